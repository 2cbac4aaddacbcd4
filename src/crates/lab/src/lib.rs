//! The workshop behind `cargo lab`: matches, training and puzzles.

mod board_args;
mod matches;
mod parallel;
mod progress;

use std::process::ExitCode;

use clap::Parser;

/// Matches, training and puzzle mining for wuziqi.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Play a match between two engines or levels
    Match(matches::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let result = match Command::parse() {
        Command::Match(args) => matches::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("lab: {error:#}");
            ExitCode::FAILURE
        }
    }
}
