//! `cargo lab prove`: proves the course and every puzzle of the set, and counts what that holds.

use std::{num::NonZeroUsize, ops::ControlFlow, path::PathBuf};

use anyhow::{Result, ensure};
use wuziqi_coach::{Band, Puzzle, PuzzleSet, Theme};

use wuziqi_rules::Rule;

use crate::{course, parallel, progress::ProgressLog};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The set to prove
    #[arg(long, default_value = super::SET)]
    file: PathBuf,
    /// Puzzles worked on at once
    #[arg(long, default_value = "1")]
    parallel: NonZeroUsize,
    /// The course to prove
    #[arg(long, default_value = course::FOLDER)]
    course: PathBuf,
    /// Leave out the other
    #[arg(long)]
    only: Option<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Course,
    Puzzles,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    if args.only != Some(Part::Puzzles) {
        course::prove::run(&args.course)?;
    }
    if args.only == Some(Part::Course) {
        return Ok(());
    }
    let set = super::load(&args.file)?;
    let row = |name: &str, holds: &dyn Fn(&Puzzle) -> bool| {
        let held = set.puzzles().iter().filter(|puzzle| holds(puzzle));
        let renju = held.clone().filter(|puzzle| puzzle.rule() == Rule::Renju);
        println!("{name:<20}{:>6}{:>6}", held.count(), renju.count());
    };
    println!("{:>26}{:>6}", "all", "renju");
    row("puzzles", &|_| true);
    row("defences", &|puzzle| !puzzle.defences().is_empty());
    for theme in Theme::ALL {
        row(theme.name(), &|puzzle| puzzle.themes().contains(theme));
    }
    for &band in Band::ALL {
        row(&format!("{band:?}"), &|puzzle| puzzle.band() == band);
    }
    let unproved = unproved(&set, args.parallel.get())?;
    ensure!(unproved.is_empty(), "not proved:\n{}", unproved.join("\n"));
    println!("All {} are proved.", set.puzzles().len());
    Ok(())
}

/// The lines of the puzzles that cannot be proved.
pub(super) fn unproved(set: &PuzzleSet, threads: usize) -> Result<Vec<String>> {
    let (puzzles, mut lines) = (set.puzzles(), Vec::new());
    let progress = ProgressLog::new(puzzles.len());
    let new_worker = || |index: usize, _: &_| Some(&puzzles[index]).filter(|p| !p.is_proved());
    parallel::run(puzzles.len(), threads, new_worker, |unproved| {
        lines.extend(unproved.map(ToString::to_string));
        progress.advance(format!("{} not proved", lines.len()));
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(lines)
}
