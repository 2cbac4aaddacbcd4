//! `cargo lab verdicts`: a check of the engine against renju theory, of which it knows nothing.

use std::sync::atomic::AtomicBool;

use anyhow::{Result, bail};
use wuziqi_engine::{Engine, Level, Limits, Options};
use wuziqi_rules::{Act, Choice, Game, NamedOpening, OpeningRule, Referee, Side};

use super::game_of;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Nodes for the search of each opening
    #[arg(long, default_value = "2000000")]
    nodes: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut won, mut by_search, mut by_book) = (0, 0, 0);
    for opening in NamedOpening::ALL {
        let Some(winner) = opening.winner_under_rif() else {
            continue;
        };
        let game = game_of(opening);
        let (chance, taken) = (blacks_chance(&game, args.nodes), colour_taken(&game)?);
        let percent = 100.0 * chance;
        println!("{opening}: theory {winner:?}, search {percent:.0}% for Black, takes {taken:?}");
        won += 1;
        by_search += u32::from((chance > 0.5) == (winner == Side::Black));
        by_book += u32::from(taken == winner);
    }
    let nodes = args.nodes;
    println!(
        "A search of {nodes} nodes, with no offers, favours the winner of {by_search} of {won}"
    );
    println!("Under RIF classic, level 10 takes the winner's colour in {by_book} of {won}");
    Ok(())
}

fn blacks_chance(game: &Game, nodes: u64) -> f64 {
    let (mut engine, never) = (Engine::new(Options::default()), AtomicBool::new(false));
    let report = engine.search(game, &Limits::nodes(nodes), &never, &mut |_| {});
    (report.score()).map_or(0.5, |for_white| 1.0 - for_white.win_chance())
}

fn colour_taken(opened: &Game) -> Result<Side> {
    let mut referee = Referee::untimed(OpeningRule::Rif, opened.rules());
    for &stone in opened.moves() {
        referee.play(Act::Move(stone))?;
    }
    let (opening, game) = (referee.opening(), referee.game());
    let (engine, never) = (Engine::new(Options::default()), AtomicBool::new(false));
    let turn = engine.opening_turn(opening, game, Level::Perfect, 1, None, &never);
    match turn.acts.first() {
        Some(&Act::Choose(Choice::Take(side))) => Ok(side),
        _ => bail!("the engine took no colour"),
    }
}
