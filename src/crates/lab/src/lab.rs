//! The workshop behind `cargo lab`: matches, training and puzzles.

mod audit;
mod board_args;
mod book;
mod casual;
mod course;
mod level_game;
mod matches;
mod mining;
mod openings;
mod parallel;
mod progress;
mod proofs;
mod training;

use std::process::ExitCode;

use clap::Parser;

/// Matches, training and puzzle mining for wuziqi.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Play a match between two engines or levels
    Match(matches::Args),
    /// Add openings that are even to a deep search to a file, until it has enough
    Openings(openings::Args),
    /// Play a level against a scripted person, and measure how near the fight it stays
    Casual(casual::Args),
    /// Add the lines that the engine's opening book lacks
    Book(book::Args),
    /// Count the won renju openings that the engine gives to the right side
    Verdicts(book::verdicts::Args),
    /// Add puzzles from games between our levels to the set
    Puzzles(mining::Args),
    /// Mine the exercises of the course's unit on openings
    Course(course::Args),
    /// Add exercises from our own games to the course
    Exercises(mining::exercises::Args),
    /// Prove every puzzle of the set, and every exercise of the course
    Prove(mining::prove::Args),
    /// Check whole proofs, by the rules alone
    CheckProofs(proofs::Args),
    /// Check the coach's lessons and reviews on games of weak players
    Audit(audit::Args),
    #[command(flatten)]
    Training(training::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(args) => matches::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Casual(args) => casual::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Verdicts(args) => book::verdicts::run(&args),
        Command::Puzzles(args) => mining::run(&args),
        Command::Course(args) => course::run(&args),
        Command::Exercises(args) => mining::exercises::run(&args),
        Command::Prove(args) => mining::prove::run(&args),
        Command::CheckProofs(args) => proofs::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Training(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("lab: {error:#}");
            ExitCode::FAILURE
        }
    }
}
