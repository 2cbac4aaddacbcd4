//! The commands that open the full-screen game.

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};

use super::{Failure, GlobalArgs};
use crate::locale::Language;
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum GameName {
    Gomoku,
    Tictactoe,
}

#[derive(Debug, Args)]
pub(super) struct PlayArgs {
    /// The game to play
    game: GameName,
    /// Play by the Swap2 opening rule
    #[arg(long)]
    swap2: bool,
}

#[derive(Debug, Args)]
pub(super) struct OpenArgs {
    /// The record to open
    file: PathBuf,
}

pub(super) fn theme_names() -> PossibleValuesParser {
    PossibleValuesParser::new(["wood", "classic", "contrast"])
}

impl GlobalArgs {
    /// The language to speak: `--lang`, else the settings, else the locale.
    pub(super) fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }
}

pub(super) fn start_screen(global: &GlobalArgs) -> Result<(), Failure> {
    if std::io::stdin().is_terminal() && std::io::stdout().is_terminal() {
        return Ok(());
    }
    Err(Failure::Failed(tr!(global.language(), "needs-terminal")))
}

pub(super) fn new_game(global: &GlobalArgs, args: PlayArgs) -> Result<(), Failure> {
    if args.swap2 && args.game == GameName::Tictactoe {
        let message = tr!(global.language(), "gomoku-only", option = "--swap2");
        return Err(Failure::Usage(message));
    }
    start_screen(global)
}

pub(super) fn open(global: &GlobalArgs, _args: OpenArgs) -> Result<(), Failure> {
    start_screen(global)
}

pub(super) fn puzzles(global: &GlobalArgs) -> Result<(), Failure> {
    start_screen(global)
}
