//! `cargo lab audit`: does a longer search agree with the review about which move lost?

use std::{num::NonZeroUsize, ops::ControlFlow, sync::atomic::AtomicBool};

use anyhow::{Result, ensure};
use wuziqi_coach::{Allowance, review};
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_rules::{Game, RuleSet};

use crate::{board_args::BoardArgs, level_game, parallel, progress::Progress};

/// No search of a review gets more than 40% of its nodes, so this is ten times the longest.
const LONGER: u64 = 4;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Games between levels 3 and 8, which take turns as Black
    #[arg(long, default_value = "100")]
    games: usize,
    /// Nodes for the review of each game
    #[arg(long, default_value = "400000")]
    nodes: u64,
    /// Games worked on at once
    #[arg(long, default_value = "1")]
    parallel: NonZeroUsize,
    /// Seeds the games
    #[arg(long, default_value = "1")]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    NoLosingMove,
    Estimated,
    Confirmed,
    /// The longer search proves the loss, but also that no other move would have held.
    LostEarlier,
    /// The longer search does not prove the loss.
    Unconfirmed,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let (progress, mut findings) = (Progress::new(args.games), Vec::new());
    let new_worker = || |number: usize, stop: &AtomicBool| audit(args, rules, number, stop);
    parallel::run(
        args.games,
        args.parallel.get(),
        new_worker,
        |(finding, game)| {
            if matches!(finding, Finding::LostEarlier | Finding::Unconfirmed) {
                let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
                progress.say(&format!("doubtful last move: {}", moves.join(" ")));
            }
            findings.push(finding);
            progress.advance(String::new());
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let count = |wanted| {
        findings
            .iter()
            .filter(|&&finding| finding == wanted)
            .count()
    };
    for (finding, label) in [
        (Finding::Confirmed, "proved, and confirmed"),
        (
            Finding::LostEarlier,
            "proved, but the game was lost already",
        ),
        (Finding::Unconfirmed, "proved, but not confirmed"),
        (Finding::Estimated, "estimated"),
        (Finding::NoLosingMove, "no losing move"),
    ] {
        println!("{:4} {label}", count(finding));
    }
    ensure!(
        count(Finding::Unconfirmed) == 0,
        "a proof was not confirmed"
    );
    Ok(())
}

/// Returns the game up to its losing move.
fn audit(args: &Args, rules: RuleSet, number: usize, stop: &AtomicBool) -> (Finding, Game) {
    let new_engine = || Engine::new(Options::default());
    let (levels, seed) = (
        [[3, 8], [8, 3]][number % 2],
        args.seed.rotate_left(32) ^ number as u64,
    );
    let mut game = level_game::play(&mut new_engine(), rules, levels, seed);
    let review = review(
        &mut new_engine(),
        &game,
        Allowance::Nodes(args.nodes),
        stop,
        &mut |_| {},
    );
    let Some(losing) = review.losing_move.and_then(|number| review.get(number)) else {
        return (Finding::NoLosingMove, game);
    };
    while game.moves().len() > losing.number {
        game.undo();
    }
    let mut before = game.clone();
    before.undo();
    let limits = Limits::nodes(args.nodes.saturating_mul(LONGER));
    let score = |game| {
        new_engine()
            .search(game, &limits, stop, &mut |_| {})
            .score()
    };
    let finding = if !losing.is_proved() {
        Finding::Estimated
    } else if game.outcome().is_none() && !matches!(score(&game), Some(Score::Win(_))) {
        Finding::Unconfirmed
    } else if matches!(score(&before), Some(Score::Loss(_))) {
        Finding::LostEarlier
    } else {
        Finding::Confirmed
    };
    (finding, game)
}
