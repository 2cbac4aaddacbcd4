//! The arguments of every command that reads a record.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use same_file::Handle;
use wuziqi_records::{
    Charset, Format, NodeId, Note, Progress, ReadError, ReadOptions, Reading, Record, limits,
};
use wuziqi_rules::{Game, Rule};

use super::destination::Destination;
use super::{Failure, output};
use crate::app::Launch;
use crate::locale::{Language, printable, records};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct InputArgs {
    /// A game file, or a text with moves, a link or a diagram; - for standard input
    file: PathBuf,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The board size, where the file states none
    #[arg(long, value_name = "5..22", value_parser = board_size)]
    size: Option<u8>,
    /// The rule, instead of the one that the file states or suggests
    #[arg(long, ignore_case = true, value_parser = rule_names())]
    rule: Option<Rule>,
    /// The character set of the file's text, such as gbk, big5 or shift_jis, instead of a guess
    #[arg(long, value_name = "LABEL", value_parser = charset)]
    pub encoding: Option<Charset>,
}

pub(super) fn charset(label: &str) -> Result<Charset, String> {
    Charset::from_label(label).ok_or_else(|| {
        let usual: Vec<_> = Charset::USUAL.iter().map(|set| set.name()).collect();
        format!("no character set has this label; try {}", usual.join(", "))
    })
}

/// Whether the record holds all that its file says of the game. A database holds more than games.
pub(super) fn is_all_read(game: &Reading) -> bool {
    let is_left_out = |note| matches!(note, &Note::SkippedText(_) | &Note::DroppedOccupied { .. });
    game.format != Format::Rif && !game.notes.iter().any(is_left_out)
}

fn board_size(text: &str) -> Result<u8, &'static str> {
    let fits = |size: &u8| {
        [Rule::Freestyle, Rule::TicTacToe]
            .iter()
            .any(|r| r.sizes().contains(size))
    };
    let size = text.parse().ok().filter(fits);
    size.ok_or("a board has 5 to 22 points a side, or 3 for tic-tac-toe")
}

fn rule_names() -> impl TypedValueParser<Value = Rule> {
    let rules = [
        Rule::Freestyle,
        Rule::Standard,
        Rule::Renju,
        Rule::TicTacToe,
    ];
    PossibleValuesParser::new(rules.map(Rule::name))
        .try_map(|name| Rule::from_name(&name.to_lowercase()).ok_or("no such rule"))
}

impl InputArgs {
    /// The chosen game and its notes.
    pub(super) fn read(&self, language: Language) -> Result<Reading, Failure> {
        self.read_with(language, wuziqi_records::read)
    }

    /// A file is read on screen, which shows the progress and can read it again. A small one is
    /// first tried here, so that a fault in it fails the command.
    pub(super) fn launch(&self, language: Language) -> Result<Launch, Failure> {
        const SMALL: u64 = 1 << 20;
        let try_it = || self.read_with(language, wuziqi_records::read_contents);
        match self.file.metadata() {
            Ok(file) if file.is_file() && !self.is_stdin() => {
                let is_in_limits = file.len() <= limits::BYTES.max(limits::DATABASE_BYTES) as u64;
                if file.len() < SMALL || !is_in_limits || !io::stdout().is_terminal() {
                    try_it()?;
                }
                let path = std::path::absolute(&self.file).unwrap_or(self.file.clone());
                Ok(Launch::File(path, self.options()))
            }
            _ => Ok(Launch::Contents(Box::new(try_it()?))),
        }
    }

    /// The chosen game, its notes having gone to standard error.
    pub(super) fn read_aloud(&self, language: Language) -> Result<Reading, Failure> {
        let opened = self.read(language)?;
        self.tell_notes(language, &opened, &mut HashSet::new());
        Ok(opened)
    }

    /// Gives `take` the chosen game, or each in turn if none is chosen. Notes go to standard error.
    pub(super) fn read_each_aloud(
        &self,
        language: Language,
        mut take: impl FnMut(Reading) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        if self.game.is_some() {
            return take(self.read_aloud(language)?);
        }
        let (mut told, mut taken) = (HashSet::new(), Ok(()));
        let next = |game: Reading| {
            self.tell_notes(language, &game, &mut told);
            taken = take(game);
            if taken.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.read_with(language, |bytes, options| {
            wuziqi_records::read_each(bytes, options, next)
        })?;
        taken
    }

    /// Whether `destination` would take the place of this very file.
    pub(super) fn is_replaced_by(&self, destination: &Destination) -> bool {
        destination.replaces(|| {
            if self.is_stdin() {
                Handle::stdin().ok()
            } else {
                // Opening a pipe again could wait for ever.
                let path = Some(&self.file).filter(|path| path.is_file())?;
                Handle::from_path(path).ok()
            }
        })
    }

    /// Every game, for a file that is to be written again, and the index of the chosen one.
    /// `--rule` is for that one alone.
    pub(super) fn read_for_rewriting(
        &self,
        language: Language,
    ) -> Result<(Vec<Reading>, usize), Failure> {
        let index = self.game.map_or(0, |number| number.get() - 1);
        let games = self.read_with(language, |bytes, options| {
            let chosen = wuziqi_records::read(bytes, options)?;
            if chosen.games == 1 || chosen.format == Format::Rif {
                return Ok(vec![chosen]);
            }
            let as_stated = options.clone().with_rule(None);
            let mut games = wuziqi_records::read_all(bytes, &as_stated)?;
            games[index] = chosen;
            Ok(games)
        })?;
        let mut told = HashSet::new();
        games
            .iter()
            .for_each(|game| self.tell_notes(language, game, &mut told));
        if !games
            .iter()
            .all(|game| game.games == games.len() && is_all_read(game))
        {
            return Err(self.would_lose(language));
        }
        Ok((games, index))
    }

    /// The refusal to write over the file.
    pub(super) fn would_lose(&self, language: Language) -> Failure {
        self.failure(language, tr!(language, "cli-would-lose"))
    }

    /// The position at a node of the record that was read.
    pub(super) fn position(
        &self,
        language: Language,
        record: &Record,
        node: NodeId,
    ) -> Result<Game, Failure> {
        record.game_at(node).map_err(|bad| {
            self.failure(
                language,
                records::illegal_move(language, bad.number, bad.reason),
            )
        })
    }

    /// A failure that names the file.
    pub(super) fn failure(&self, language: Language, text: String) -> Failure {
        Failure::Failed(self.about(language, text))
    }

    /// A message that names the file.
    pub(super) fn about(&self, language: Language, text: String) -> String {
        tr!(
            language,
            "cli-about-file",
            file = self.name(language),
            text = text
        )
    }

    fn tell_notes(&self, language: Language, game: &Reading, told: &mut HashSet<String>) {
        for note in &game.notes {
            let text = records::note(language, note);
            if told.insert(text.clone()) {
                output::note(&self.about(language, text));
            }
        }
    }

    fn read_with<T>(
        &self,
        language: Language,
        reader: impl FnOnce(&[u8], &ReadOptions) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let bytes = self.bytes().map_err(|error| {
            let (file, cause) = (self.name(language), output::io_cause(language, &error));
            Failure::Failed(tr!(language, "cli-cannot-read", file = file, cause = cause))
        })?;
        reader(&bytes, &self.options())
            .map_err(|error| self.failure(language, records::read_error(language, &error)))
    }

    fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .with_game(self.game.map(NonZeroUsize::get))
            .with_size(self.size)
            .with_rule(self.rule)
            .with_charset(self.encoding)
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.is_stdin() {
            Box::new(io::stdin())
        // Windows would say that permission is denied.
        } else if self.file.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        } else {
            Box::new(File::open(&self.file)?)
        };
        wuziqi_records::load(source, &Progress::default())
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    fn name(&self, language: Language) -> String {
        if self.is_stdin() {
            tr!(language, "cli-stdin")
        } else {
            printable(&self.file.to_string_lossy())
        }
    }
}
