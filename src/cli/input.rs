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
    Charset, Collection, Contents, Format, NodeId, Note, Progress, ReadError, ReadOptions, Reading,
    Record, limits,
};
use wuziqi_rules::{Game, Rule};

use super::destination::Destination;
use super::{Failure, output};
use crate::features::{Material, Source};
use crate::locale::{Language, path, records};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct InputArgs {
    /// A game file, a folder of them, or a text with moves, a link or a diagram; - for standard input
    file: PathBuf,
    /// Which game of several, from 1, or all
    #[arg(long, value_name = "N|all", value_parser = game_choice)]
    game: Option<GameChoice>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum GameChoice {
    Number(NonZeroUsize),
    All,
}

fn game_choice(text: &str) -> Result<GameChoice, &'static str> {
    match text.parse() {
        Ok(number) => Ok(GameChoice::Number(number)),
        Err(_) if text.eq_ignore_ascii_case("all") => Ok(GameChoice::All),
        Err(_) => Err("give a number from 1, or all"),
    }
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
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| Rule::from_name(&name.to_lowercase()).ok_or("no such rule"))
}

impl InputArgs {
    /// The same options for another file, with `size` unless they give one.
    pub(super) fn for_another(&self, file: &Path, size: Option<u8>) -> Self {
        Self {
            file: file.to_owned(),
            size: self.size.or(size),
            ..*self
        }
    }

    /// The chosen game and its notes.
    pub(super) fn read(&self, language: Language) -> Result<Reading, Failure> {
        if !self.is_folder() {
            return self.read_with(language, wuziqi_records::read);
        }
        let games = self.read_folder(language)?;
        let index = self.number().map_or(0, |number| number - 1);
        let mut opened = games.open(index).map_err(|error| {
            let text = records::read_error(language, &error);
            match index < games.len() {
                true => Failure::Failed(self.about_game(language, &games, index, text)),
                false => self.failure(language, text),
            }
        })?;
        if self.number().is_none() && games.len() > 1 {
            opened.notes.insert(0, Note::FirstOfSeveral(games.len()));
        }
        Ok(opened)
    }

    /// The chosen or only game, or else the collection.
    pub(super) fn contents(&self, language: Language) -> Result<Contents, Failure> {
        match (self.is_folder(), self.number()) {
            (false, _) => self.read_with(language, wuziqi_records::read_contents),
            (true, Some(_)) => self.read(language).map(Contents::Game),
            (true, None) => self.read_folder(language).map(Contents::Games),
        }
    }

    /// Every game, if `--game all` asks for that.
    pub(super) fn all_games(&self, language: Language) -> Result<Option<Collection>, Failure> {
        if !self.wants_all() {
            return Ok(None);
        } else if self.is_folder() {
            return self.read_folder(language).map(Some);
        }
        let games = self.read_with(language, wuziqi_records::read_collection)?;
        // The rest is told with its game.
        for note in games.notes().iter().filter(|it| it.is_of_database()) {
            output::note(&self.about(language, records::note(language, note)));
        }
        Ok(Some(games))
    }

    /// Whatever gives no game is listed on standard error.
    fn read_folder(&self, language: Language) -> Result<Collection, Failure> {
        let spinner = output::spinner(tr!(language, "loading-title", file = self.name(language)));
        let games = wuziqi_records::read_folder(&self.file, &self.options());
        spinner.finish_and_clear();
        let games =
            games.map_err(|why| self.failure(language, records::path_error(language, &why)))?;
        for (file, why) in games.unread() {
            output::note(&records::unread(language, &self.file.join(file), why));
        }
        match games.is_empty() {
            true => Err(self.failure(language, tr!(language, "folder-no-games"))),
            false => Ok(games),
        }
    }

    /// A file is read on screen, which shows the progress and can read it again. A small one is
    /// first tried here, so that a fault in it fails the command.
    pub(super) fn material(&self, language: Language) -> Result<Material, Failure> {
        self.material_for(language, |_| Ok(()))
    }

    /// Like [`Self::material`], where what is tried must also pass `check`.
    pub(super) fn material_for(
        &self,
        language: Language,
        check: fn(&Contents) -> Result<(), ReadError>,
    ) -> Result<Material, Failure> {
        const SMALL: u64 = 1 << 20;
        let try_it = || {
            let contents = self.contents(language)?;
            let refusal = |error| self.failure(language, records::read_error(language, &error));
            check(&contents).map(|()| contents).map_err(refusal)
        };
        let on_screen = || {
            let path = std::path::absolute(&self.file).unwrap_or(self.file.clone());
            let options = self.options();
            Ok(Material::File(Source { path, options }))
        };
        match self.file.metadata() {
            _ if self.is_folder() => on_screen(),
            Ok(file) if file.is_file() && !self.is_stdin() => {
                let is_in_limits = file.len() <= limits::BYTES.max(limits::DATABASE_BYTES) as u64;
                if file.len() < SMALL || !is_in_limits || !io::stdout().is_terminal() {
                    try_it()?;
                }
                on_screen()
            }
            _ => Ok(Material::Contents(Box::new(try_it()?))),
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
        if self.number().is_some() {
            return take(self.read_aloud(language)?);
        }
        let (mut told, mut taken) = (HashSet::new(), Ok(()));
        let mut next = |game: Reading| {
            taken = take(game);
            if taken.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        if self.is_folder() {
            let games = self.read_folder(language)?;
            for (index, error) in games.faults() {
                let text = records::read_error(language, error);
                output::note(&self.about_game(language, &games, *index, text));
            }
            let mut sound = (0..games.len()).filter_map(|it| Some((it, games.open(it).ok()?)));
            let _ = sound.try_for_each(|(index, game)| {
                let notes =
                    self.notes_about_game(language, (&games, index), &game.notes, &mut told);
                notes.iter().for_each(|it| output::note(it));
                next(game)
            });
        } else {
            self.read_with(language, |bytes, options| {
                wuziqi_records::read_each(bytes, options, |game| {
                    self.tell_notes(language, &game, &mut told);
                    next(game)
                })
            })?;
        }
        taken
    }

    /// Whether `destination` would take the place of this very file, or of one in this folder.
    pub(super) fn is_replaced_by(&self, destination: &Destination) -> bool {
        if let (Destination::File(file), true) = (destination, self.is_folder()) {
            return wuziqi_records::folder_holds(&self.file, file);
        }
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
        let index = self.number().map_or(0, |number| number - 1);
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

    /// A message that names a game and its file.
    pub(super) fn about_game(
        &self,
        language: Language,
        games: &Collection,
        index: usize,
        text: String,
    ) -> String {
        let (key, file) = match games.file_of(index) {
            Some(file) => ("each-game-about-folder", path(&self.file.join(file))),
            None => ("each-game-about", self.name(language)),
        };
        tr!(language, key, file = file, number = index + 1, text = text)
    }

    /// The words for the `notes` of one game of several. What was assumed of one was probably
    /// assumed of thousands, and is left out if it is among those that were `told`.
    pub(super) fn notes_about_game(
        &self,
        language: Language,
        (games, index): (&Collection, usize),
        notes: &[Note],
        told: &mut HashSet<String>,
    ) -> Vec<String> {
        let words = |note: &Note| {
            let is_general = match note {
                Note::AssumedEncoding(_) => true,
                Note::ResultDisagrees { .. } => false,
                _ => note.is_harmless(),
            };
            let text = records::note(language, note);
            (!is_general || told.insert(text.clone()))
                .then(|| self.about_game(language, games, index, text))
        };
        notes.iter().filter_map(words).collect()
    }

    /// Each once, on standard error.
    pub(super) fn tell_notes(
        &self,
        language: Language,
        game: &Reading,
        told: &mut HashSet<String>,
    ) {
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
            .with_game(self.number())
            .with_size(self.size)
            .with_rule(self.rule)
            .with_charset(self.encoding)
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.is_stdin() {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.file)?)
        };
        wuziqi_records::load(source, &Progress::default())
    }

    pub(super) fn number(&self) -> Option<usize> {
        match self.game? {
            GameChoice::Number(number) => Some(number.get()),
            GameChoice::All => None,
        }
    }

    pub(super) fn wants_all(&self) -> bool {
        self.game == Some(GameChoice::All)
    }

    pub(super) fn is_folder(&self) -> bool {
        !self.is_stdin() && self.file.is_dir()
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    fn name(&self, language: Language) -> String {
        if self.is_stdin() {
            tr!(language, "cli-stdin")
        } else {
            path(&self.file)
        }
    }
}
