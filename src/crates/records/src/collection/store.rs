//! The compact parts of a collection: two bytes for a move, and each name only once.

use std::{collections::HashMap, sync::Arc};

use wuziqi_rules::{Move, Point, RuleSet, Side};

use crate::GameResult;

/// A side and its move: five bits for the column, five for the row and one for the side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PackedMove(u16);

impl PackedMove {
    /// Every [`index`](Self::index) is below this.
    pub const COUNT: usize = 1 << 11;
    /// Off any board.
    const PASS: Point = Point::new(31, 31);

    pub fn new(side: Side, played: Move) -> Self {
        let point = played.point().unwrap_or(Self::PASS);
        let [column, row] = [point.column(), point.row()].map(u16::from);
        Self(u16::from(side == Side::White) << 10 | row << 5 | column)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn side(self) -> Side {
        Side::ALL[self.index() >> 10]
    }

    pub fn played(self) -> Move {
        match Point::new(self.0 as u8 & 31, (self.0 >> 5) as u8 & 31) {
            Self::PASS => Move::Pass,
            point => Move::Place(point),
        }
    }
}

/// A text among [`Texts`]. The default one is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Text(u32);

impl Text {
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }
}

#[derive(Debug)]
pub(crate) struct Texts {
    all: Vec<Arc<str>>,
    known: HashMap<Arc<str>, Text>,
}

impl Default for Texts {
    fn default() -> Self {
        Self {
            all: vec!["".into()],
            known: HashMap::new(),
        }
    }
}

impl Texts {
    pub fn add(&mut self, text: &str) -> Text {
        let text = text.trim();
        if text.is_empty() {
            return Text::default();
        }
        if let Some(&known) = self.known.get(text) {
            return known;
        }
        let (new, text) = (Text(self.all.len() as u32), Arc::<str>::from(text));
        self.all.push(Arc::clone(&text));
        self.known.insert(text, new);
        new
    }

    pub fn get(&self, text: Text) -> &str {
        &self.all[text.index()]
    }

    /// No more than a list can show, so that an endless name slows nothing down.
    pub fn start_of(&self, text: Text) -> &str {
        const LONGEST: usize = 256;
        let text = self.get(text);
        &text[..text.floor_char_boundary(LONGEST)]
    }

    pub fn bytes(&self) -> usize {
        self.all.iter().map(|it| it.len()).sum()
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }
}

/// One game.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub rules: RuleSet,
    pub rule_name: Text,
    pub players: [Text; 2],
    pub native_names: [Text; 2],
    pub event: Text,
    pub round: Text,
    pub place: Text,
    pub date: Text,
    pub year: Option<u16>,
    pub result: Option<GameResult>,
    /// Where its steps begin, how many they are, and how many of the first are set-up stones.
    pub start: u32,
    pub steps: u16,
    pub set_up: u16,
    /// The side to move before the first move.
    pub first: Side,
    pub moves: u32,
}

impl Entry {
    pub fn new(rules: RuleSet, start: usize) -> Self {
        let none = Text::default();
        Self {
            rules,
            rule_name: none,
            players: [none; 2],
            native_names: [none; 2],
            event: none,
            round: none,
            place: none,
            date: none,
            year: None,
            result: None,
            start: start as u32,
            steps: 0,
            set_up: 0,
            first: Side::Black,
            moves: 0,
        }
    }
}

/// The first four digits that stand alone, however the date is written, or that begin `YYYYMMDD`.
pub(crate) fn year_in(date: &str) -> Option<u16> {
    let mut numbers = date.split(|c: char| !c.is_ascii_digit());
    let digits = numbers.find(|it| matches!(it.len(), 4 | 8))?;
    digits[..4].parse().ok().filter(|&year| year > 0)
}
