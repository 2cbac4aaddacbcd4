//! The command line: its arguments, and one file per command.

mod play;

use std::io::Write;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::locale::Language;

/// Tic-tac-toe and gomoku in the terminal. With no command, opens the start screen.
#[derive(Debug, Parser)]
#[command(name = "wuziqi", version)]
struct Cli {
    #[command(flatten)]
    global: GlobalArgs,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The options that every command takes.
#[derive(Debug, Args)]
struct GlobalArgs {
    /// Language of all text [default: the settings, else the locale]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Language>,
    /// Colours of the board
    #[arg(long, global = true, value_name = "NAME", value_parser = play::theme_names())]
    theme: Option<String>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Go straight into a new game
    Play(play::PlayArgs),
    /// Replay a record, or play on from it
    Open(play::OpenArgs),
    /// Solve puzzles
    Puzzles,
}

/// Why a command stopped, as one line for the user.
#[derive(Debug)]
enum Failure {
    /// The work could not be done: exit status 1.
    Failed(String),
    /// The arguments do not fit together: exit status 2.
    Usage(String),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let Cli { global, command } = Cli::parse();
    let result = match command {
        None => play::start_screen(&global),
        Some(Command::Play(args)) => play::new_game(&global, args),
        Some(Command::Open(args)) => play::open(&global, args),
        Some(Command::Puzzles) => play::puzzles(&global),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    // The terminal may be gone, and then there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "wuziqi: {message}");
    ExitCode::from(status)
}
