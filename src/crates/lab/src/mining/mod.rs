//! `cargo lab puzzles`: plays games between our levels and keeps their best positions.

mod candidates;
mod selection;

use std::{fmt::Write, fs, num::NonZeroUsize, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result};
use wuziqi_engine::{Engine, Options};
use wuziqi_rules::{Rule, RuleSet};

use crate::{level_game, parallel, progress::Progress};

const HEADER: &str = "\
# Mined from games between wuziqi's levels by `cargo lab puzzles`.
# lesson goal moves rule size side solution black white
";
const SIZE: u8 = 15;
/// Weak players leave short wins on the board, and strong ones long wins.
const PAIRINGS: [[u8; 2]; 7] = [[2, 1], [3, 4], [5, 5], [4, 6], [6, 5], [6, 6], [5, 7]];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Games to look through
    #[arg(long, default_value = "900")]
    games: usize,
    /// Games worked on at once
    #[arg(long, default_value = "1")]
    parallel: NonZeroUsize,
    /// Seeds the games
    #[arg(long, default_value = "1")]
    seed: u64,
    /// The file to write
    #[arg(long, default_value = "assets/puzzles/puzzles.txt")]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let rules = [Rule::Renju, Rule::Standard, Rule::Freestyle].map(|rule| RuleSet::new(rule, SIZE));
    let rules: Vec<_> = rules.into_iter().collect::<Result<_, _>>()?;
    let new_worker = || {
        |number: usize, _: &_| {
            let engine = &mut Engine::new(Options::default());
            let (rules, levels) = (
                rules[(number % 8).min(2)],
                PAIRINGS[number % PAIRINGS.len()],
            );
            let game = level_game::play(
                engine,
                rules,
                levels,
                args.seed.rotate_left(32) ^ number as u64,
            );
            (number, candidates::in_game(engine, game))
        }
    };
    let (progress, mut games) = (Progress::new(args.games), vec![Vec::new(); args.games]);
    parallel::run(
        args.games,
        args.parallel.get(),
        new_worker,
        |(number, found)| {
            games[number] = found;
            progress.advance(String::new());
            Ok(ControlFlow::Continue(()))
        },
    )?;
    let puzzles = selection::select(games)?;
    let mut text = HEADER.to_owned();
    puzzles
        .iter()
        .try_for_each(|puzzle| writeln!(text, "{puzzle}"))?;
    fs::write(&args.output, text).with_context(|| args.output.display().to_string())?;
    println!("{} puzzles in {}", puzzles.len(), args.output.display());
    Ok(())
}
