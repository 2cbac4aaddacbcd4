//! Many games, held compactly. A game becomes a [`Record`] only when it is opened.

mod filter;
pub(crate) mod parts;
mod players;
pub(crate) mod rif_details;
mod search;
pub(crate) mod store;

use wuziqi_rules::{Move, RuleSet, Side};

pub use self::filter::{Filter, RuleUse};
pub use self::players::Participant;
pub use self::search::{Continuation, Sighting, Tally};
use self::store::{Entry, PackedMove, Text, Texts};
use crate::read::text_games;
use crate::{Format, GameResult, Note, ReadError, ReadOptions, Reading, Record, limits, write_sgf};

/// The games of a file or a folder, known by their index from 0. A game with a fault keeps its index.
///
/// ```
/// use wuziqi_records::{Contents, Filter, ReadOptions, read_contents};
/// use wuziqi_rules::{Game, Point};
///
/// let file = b"(;RE[B+];B[hh];W[hg]) (;RE[W+];B[hh];W[gh])";
/// let Contents::Games(games) = read_contents(file, &ReadOptions::default())? else { panic!() };
/// let mut position = Game::new(games.summary(0)?.rules);
/// position.play(Point::new(7, 7))?;
/// // The two replies mirror each other.
/// let known = games.continuations(&games.select(&Filter::default()), &position);
/// assert_eq!((known[0].tally.games, known[0].tally.percent(position.to_move())), (2, Some(50)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Collection {
    pub(crate) format: Format,
    /// The error of a game that has one is in `faults`.
    pub(crate) entries: Vec<Option<Entry>>,
    pub(crate) faults: Vec<(usize, ReadError)>,
    pub(crate) steps: Vec<PackedMove>,
    pub(crate) texts: Texts,
    pub(crate) notes: Vec<Note>,
    pub(crate) rest: Rest,
}

/// What else it takes to make each game's record.
#[derive(Debug)]
pub(crate) enum Rest {
    Rif(rif_details::Details),
    /// The game as SGF, which holds all that any other format can, and its notes.
    Sgf(Vec<(Box<str>, Box<[Note]>)>),
    Folder(parts::Folder),
}

/// What a list shows of a game. Text is as the file has it, and empty where the file has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary<'a> {
    /// Black's name, then White's.
    pub players: [&'a str; 2],
    /// The players' names in their own script.
    pub native_names: [&'a str; 2],
    /// The stated result, or else the one on the board.
    pub result: Option<GameResult>,
    /// The tournament.
    pub event: &'a str,
    /// The round of the event.
    pub round: &'a str,
    /// Where it was played.
    pub place: &'a str,
    /// When, as SGF writes it.
    pub date: &'a str,
    /// The year in that date.
    pub year: Option<u16>,
    /// The rule and the size.
    pub rules: RuleSet,
    /// The file's own name for the rule, such as `Taraguchi-10`.
    pub rule_name: &'a str,
    /// How many moves the main line has.
    pub moves: usize,
}

impl Collection {
    pub(crate) fn new(format: Format, rest: Rest) -> Self {
        Self {
            format,
            entries: Vec::new(),
            faults: Vec::new(),
            steps: Vec::new(),
            texts: Texts::default(),
            notes: Vec::new(),
            rest,
        }
    }

    /// Takes in games one at a time, so that only one record exists at once.
    pub(crate) fn gather(games: impl Iterator<Item = Result<Reading, ReadError>>) -> Self {
        let mut collection = Self::new(Format::Sgf, Rest::Sgf(Vec::new()));
        let mut sources = Vec::new();
        for game in games {
            match game {
                Ok(game) => {
                    collection.add_record(&game.record);
                    collection.format = game.format;
                    let is_of_file = |it: &&Note| matches!(it, Note::AssumedEncoding(_));
                    if collection.notes.is_empty() {
                        (collection.notes).extend(game.notes.iter().find(is_of_file).cloned());
                    }
                    sources.push((write_sgf(&game.record).into(), game.notes.into()));
                }
                Err(error) => {
                    collection.add_fault(error);
                    sources.push(Default::default());
                }
            }
        }
        collection.rest = Rest::Sgf(sources);
        collection.note_faults();
        collection
    }

    /// Positions are searched along the main line, as far as no stones are set up among its moves.
    fn add_record(&mut self, record: &Record) {
        let line = record.main_line();
        let first_move = line.iter().position(|&it| record.played(it).is_some());
        let (before, after) = line.split_at(first_move.unwrap_or(line.len()));
        let mut entry = Entry::new(record.rules(), self.steps.len());
        if let Some(Ok(start)) = before.last().map(|&node| record.game_at(node)) {
            let stones = start.board().stones();
            (self.steps).extend(stones.map(|(point, side)| PackedMove::new(side, point.into())));
            entry.first = start.to_move();
        }
        entry.set_up = (self.steps.len() - entry.start as usize) as u16;
        let plain = after
            .iter()
            .take_while(|&&it| record.tree.set_up(it).is_none());
        let played = plain.filter_map(|&node| record.played(node));
        let played = played.take(limits::SEARCHED_MOVES);
        (self.steps).extend(played.map(|(side, next)| PackedMove::new(side, next)));
        entry.steps = (self.steps.len() - entry.start as usize) as u16;
        entry.moves = after.iter().filter_map(|&it| record.played(it)).count() as u32;
        entry.result = record.final_result();
        let mut text = |name| {
            let value = record.property(record.root(), name);
            let value = value.filter(|it| name != "RU" || !crate::rule_name::is_code(it));
            self.texts.add(value.as_deref().unwrap_or_default())
        };
        entry.players = [text("PB"), text("PW")];
        (entry.event, entry.round, entry.place) = (text("EV"), text("RO"), text("PC"));
        (entry.date, entry.rule_name) = (text("DT"), text("RU"));
        entry.year = store::year_in(self.texts.get(entry.date));
        self.entries.push(Some(entry));
    }

    /// For games that state no result, and whose moves are all among the steps.
    pub(crate) fn take_results_from_boards(&mut self) {
        for index in 0..self.len() {
            let Some(entry) = self.entries[index]
                .as_ref()
                .filter(|it| it.result.is_none())
            else {
                continue;
            };
            let mut record = Record::new(entry.rules);
            let root = record.root();
            self.moves_of(entry)
                .fold(root, |node, (side, it)| record.add_move(node, side, it));
            if let Some(entry) = &mut self.entries[index] {
                entry.result = record.final_result();
            }
        }
    }

    pub(crate) fn add_fault(&mut self, error: ReadError) {
        self.faults.push((self.entries.len(), error));
        self.entries.push(None);
    }

    pub(crate) fn note_faults(&mut self) {
        if let Some((index, error)) = self.faults.first() {
            self.notes.push(Note::FaultyGames {
                count: self.faults.len(),
                first: index + 1,
                error: error.clone(),
            });
        }
    }

    /// How many games there are, those with a fault included.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What was assumed or left out in the file as a whole.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The index of each game that cannot be read, and why.
    pub fn faults(&self) -> &[(usize, ReadError)] {
        &self.faults
    }

    fn entry(&self, index: usize) -> Result<&Entry, ReadError> {
        let (wanted, games) = (index.saturating_add(1), self.len());
        let found = self.entries.get(index).and_then(Option::as_ref);
        found.ok_or_else(
            || match self.faults.binary_search_by_key(&index, |it| it.0) {
                Ok(place) => self.faults[place].1.clone(),
                Err(_) => crate::Cause::NoSuchGame { wanted, games }.into(),
            },
        )
    }

    /// A game's particulars, at no cost.
    ///
    /// # Errors
    ///
    /// If there is no such game, or it has a fault.
    pub fn summary(&self, index: usize) -> Result<Summary<'_>, ReadError> {
        let entry = self.entry(index)?;
        let text = |text: Text| self.texts.start_of(text);
        Ok(Summary {
            players: entry.players.map(text),
            native_names: entry.native_names.map(text),
            result: entry.result,
            event: text(entry.event),
            round: text(entry.round),
            place: text(entry.place),
            date: text(entry.date),
            year: entry.year,
            rules: entry.rules,
            rule_name: text(entry.rule_name),
            moves: entry.moves as usize,
        })
    }

    /// A game's record, with the notes that concern it.
    ///
    /// # Errors
    ///
    /// If there is no such game, or it has a fault.
    pub fn open(&self, index: usize) -> Result<Reading, ReadError> {
        let (entry, games) = (self.entry(index)?, self.len());
        let (record, notes) = match &self.rest {
            Rest::Folder(folder) => return folder.open(index).map(|it| Reading { games, ..it }),
            Rest::Rif(details) => details.record(self, index, entry),
            Rest::Sgf(sources) => {
                let (text, notes) = &sources[index];
                let options = ReadOptions::default().with_charset(crate::Charset::UTF_8);
                let record = text_games(text.as_bytes(), &options)?
                    .chosen(&options)?
                    .record;
                (record, notes.to_vec())
            }
        };
        Ok(Reading {
            games,
            ..Reading::new(record, self.format, notes)
        })
    }

    fn steps_of(&self, entry: &Entry) -> &[PackedMove] {
        &self.steps[entry.start as usize..][..entry.steps.into()]
    }

    pub(crate) fn moves_of(&self, entry: &Entry) -> impl Iterator<Item = (Side, Move)> {
        let steps = &self.steps_of(entry)[entry.set_up.into()..];
        steps.iter().map(|step| (step.side(), step.played()))
    }
}
