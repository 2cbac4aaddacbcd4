//! The command line: its arguments, and one file per command.

mod analyse;
mod bench;
mod convert;
mod destination;
mod doctor;
mod drill;
mod each_game;
mod engine_match;
mod input;
mod interrupt;
mod manual;
mod merge;
mod online;
mod output;
mod play;
mod positions;
mod proof_file;
mod puzzles;
mod review;
mod seconds;
mod show;
mod solve;
mod words;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::locale::{Language, printable};
use crate::storage::without_tilde;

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
    #[arg(long, global = true, value_name = "NAME", ignore_case = true)]
    theme: Option<crate::ui::look::ThemeName>,
    /// How to show the board as a picture
    #[arg(long, global = true, value_name = "HOW", ignore_case = true)]
    graphics: Option<crate::model::Graphics>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Go straight into a new game
    Play(play::PlayArgs),
    /// Invite a friend who is somewhere else
    Host(online::HostArgs),
    /// Answer a friend's invitation
    Join(online::JoinArgs),
    /// Replay a record, or play on from it
    Open(play::OpenArgs),
    /// Take the course, solve puzzles, mend your mistakes and see your progress
    Learn,
    /// Solve puzzles, or the problems of your own book
    Puzzles(puzzles::PuzzlesArgs),
    /// Learn the moves of a library or a study, as one side
    Drill(drill::DrillArgs),
    /// Print the board and the result of a record
    Show(show::ShowArgs),
    /// Write a record in another format
    Convert(convert::ConvertArgs),
    /// Join libraries, games and folders into one tree
    Merge(merge::MergeArgs),
    /// Find the best moves in the last position of a record, and remember them
    Analyse(analyse::AnalyseArgs),
    /// Prove a win or a loss in the last position of a record
    Solve(solve::SolveArgs),
    /// Judge each move of a game, and name the one that lost it
    Review(review::ReviewArgs),
    /// Play a match between two levels or engines, and print the score
    Match(engine_match::MatchArgs),
    /// Import, export or forget the remembered positions
    #[command(subcommand)]
    Positions(positions::PositionsCommand),
    /// Search fixed positions, and print the node count and the speed
    Bench(bench::BenchArgs),
    /// Print what a bug report needs: the version, the terminal and the folders
    Doctor(doctor::DoctorArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// Why a command stopped, as one line for the user.
#[derive(Debug)]
enum Failure {
    /// The work could not be done: exit status 1.
    Failed(String),
    /// The arguments do not fit together: exit status 2.
    Usage(String),
    /// Like `Failed`, but the user has been told already.
    Told,
}

/// Windows' shells leave the `~` of a path to the program.
fn as_a_shell_would(argument: OsString) -> OsString {
    match cfg!(windows) && argument != "~" {
        true => without_tilde(Path::new(&argument), env::home_dir().as_deref()).into(),
        false => argument,
    }
}

/// The program's arguments. Help and bad usage end the process, quoting none of their control
/// codes.
fn arguments() -> Cli {
    Cli::try_parse_from(env::args_os().map(as_a_shell_would)).unwrap_or_else(|error| {
        let is_plain = |text: &str| printable(text) == text;
        if env::args_os().all(|argument| is_plain(&argument.to_string_lossy())) {
            error.exit();
        }
        // Clap's colours cannot be told from codes that it quotes, so both go.
        let text = output::printable_lines(&error.render().to_string());
        let _ = if error.use_stderr() {
            io::stderr().write_all(text.as_bytes())
        } else {
            io::stdout().write_all(text.as_bytes())
        };
        std::process::exit(error.exit_code())
    })
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let Cli {
        mut global,
        command,
    } = arguments();
    global.ascii |= play::locale_needs_ascii();
    let result = match command {
        None => play::start_screen(&global),
        Some(Command::Play(args)) => play::new_game(&global, args),
        Some(Command::Host(args)) => online::host(&global, args),
        Some(Command::Join(args)) => online::join(&global, args),
        Some(Command::Open(args)) => play::open(&global, args),
        Some(Command::Learn) => play::learn(&global),
        Some(Command::Puzzles(args)) => puzzles::run(&global, &args),
        Some(Command::Drill(args)) => drill::run(&global, &args),
        Some(Command::Merge(args)) => merge::run(&global, &args),
        Some(Command::Show(args)) => show::run(&global, &args),
        Some(Command::Convert(args)) => convert::run(&global, &args),
        Some(Command::Analyse(args)) => analyse::run(&global, &args),
        Some(Command::Solve(args)) => solve::run(&global, &args),
        Some(Command::Review(args)) => review::run(&global, &args),
        Some(Command::Match(args)) => engine_match::run(&global, &args),
        Some(Command::Positions(command)) => positions::run(&global, &command),
        Some(Command::Bench(args)) => bench::run(&global, &args),
        Some(Command::Doctor(args)) => doctor::run(&global, &args),
        Some(Command::Completions { shell }) => manual::completions(&global, shell),
        Some(Command::Man) => manual::man_page(&global),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Told) => return ExitCode::FAILURE,
        Err(Failure::Failed(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    output::note(&message);
    ExitCode::from(status)
}
