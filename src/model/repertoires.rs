//! What the player knows of their repertoires, and a position of one that they missed.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use wuziqi_records::{MoveKey, Record};
use wuziqi_rules::{Game, Point, Side};

use super::{KnownFile, as_sgf};

/// As many as the list has room for.
const MOST_LISTED: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Repertoires {
    /// The moves that were found at the first try when last asked, of whatever file. TOML has only
    /// signed numbers.
    known: BTreeSet<i64>,
    /// The latest first.
    pub drilled: Vec<Drilled>,
}

/// A file that was drilled, and how far the player had come when they last did.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drilled {
    #[serde(with = "WrittenSide")]
    pub side: Side,
    pub known: usize,
    pub asked: usize,
    pub file: KnownFile,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum WrittenSide {
    Black,
    White,
}

impl Repertoires {
    pub fn known(&self) -> HashSet<MoveKey> {
        (self.known.iter().map(|it| MoveKey(it.cast_unsigned()))).collect()
    }

    pub fn set_known(&mut self, moves: &[MoveKey], is_known: bool) {
        for key in moves.iter().map(|it| it.0.cast_signed()) {
            match is_known {
                true => self.known.insert(key),
                false => self.known.remove(&key),
            };
        }
    }

    pub fn list(&mut self, latest: &Drilled) {
        self.unlist(latest);
        self.drilled.insert(0, latest.clone());
        self.drilled.truncate(MOST_LISTED);
    }

    pub fn unlist(&mut self, entry: &Drilled) {
        (self.drilled).retain(|it| (&it.file, it.side) != (&entry.file, entry.side));
    }
}

/// A position in which the player left a repertoire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) struct RepertoireMiss {
    /// The repertoire's name.
    pub title: String,
    /// With no moves behind it, and turned one way whichever way it was asked.
    pub position: Game,
    /// At least one, and each legal.
    pub answers: Vec<Point>,
}

impl RepertoireMiss {
    /// A tree of nothing but this position and its answers.
    pub fn record(&self) -> Record {
        let mut record = Record::from_game(&self.position);
        for &answer in &self.answers {
            record.add_move(record.root(), self.position.to_move(), answer);
        }
        record
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    title: String,
    #[serde(with = "as_sgf")]
    position: Game,
    answers: Vec<String>,
}

impl From<RepertoireMiss> for Written {
    fn from(miss: RepertoireMiss) -> Self {
        Self {
            title: miss.title,
            position: miss.position,
            answers: miss.answers.iter().map(Point::to_string).collect(),
        }
    }
}

impl TryFrom<Written> for RepertoireMiss {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let is_legal = |&point: &Point| written.position.check(point).is_ok();
        let answers = written
            .answers
            .iter()
            .map(|it| it.parse().ok().filter(is_legal));
        let answers = answers
            .collect::<Option<Vec<_>>>()
            .filter(|it| !it.is_empty());
        Ok(Self {
            answers: answers.ok_or("the answers are legal moves, and there is at least one")?,
            title: written.title,
            position: written.position,
        })
    }
}
