//! What passes between a match and its programs: the built-in computer and outside engines.

use std::time::Duration;

use wuziqi_engine::Clock;
use wuziqi_gomocup::Failure;
use wuziqi_rules::{Act, Game, Opening, Seat};

use crate::model::Terms;

/// What the match needs done with the program whose turn it is.
#[derive(Debug)]
pub(crate) enum Instruction {
    Ask(Box<TurnRequest>),
    /// Stop, and answer with what has been found so far.
    Hurry,
    /// Stop, and do not answer.
    Cancel,
}

/// A program's turn.
#[derive(Debug)]
pub(crate) struct TurnRequest {
    pub terms: Terms,
    pub seat: Seat,
    pub game: Game,
    pub opening: Opening,
    pub clock: Option<Clock>,
}

#[derive(Debug)]
pub(crate) enum ProgramReply {
    /// The program is loaded, and begins to think.
    Started,
    Searched {
        depth: u32,
        nodes: u64,
    },
    Acted(Vec<Act>),
    /// The built-in computer acted for an outside engine.
    StoodIn(Vec<Act>),
    Failed(Breakdown),
}

/// Why an outside engine gave no move.
#[derive(Debug)]
pub(crate) struct Breakdown {
    pub failure: Failure,
    /// The last line of its standard error, if it died.
    pub last_words: Option<String>,
}

impl From<Failure> for Breakdown {
    fn from(failure: Failure) -> Self {
        let last_words = None;
        Self {
            failure,
            last_words,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Thinking {
    /// When the program got to work. Until then its clock stands.
    pub since: Option<Duration>,
    /// The depth and the nodes of its search so far.
    pub progress: Option<(u32, u64)>,
    /// When to cut short a search for an opening, which takes no clock into account.
    pub(super) deadline: Option<Duration>,
}
