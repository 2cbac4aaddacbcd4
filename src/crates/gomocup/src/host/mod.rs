//! The host's end: runs an outside engine and asks it for moves.

mod allowance;
mod analysis;
mod client;
mod effort;
#[cfg_attr(unix, path = "guard/unix.rs")]
#[cfg_attr(windows, path = "guard/windows.rs")]
mod guard;
mod insight;
mod last_words;
mod messages;
mod opening;
mod position;
mod process;
mod session;

use std::{path::PathBuf, time::Duration};

use thiserror::Error;
use wuziqi_rules::{IllegalMove, Move, Point};

pub use self::{
    allowance::Allowance,
    client::Client,
    effort::Effort,
    insight::{Evaluation, Insight, RunnerUp},
};

/// How to run an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    /// Its executable. It runs in that folder, where engines look for their files.
    pub path: PathBuf,
    /// Its command line.
    pub arguments: Vec<String>,
    /// Keys and values to send as `INFO`, such as `thread_num`.
    pub info: Vec<(String, String)>,
    /// How long it may take to answer `START`.
    pub start_timeout: Duration,
}

impl Launch {
    /// The engine at `path`, with its own defaults.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            info: Vec::new(),
            start_timeout: Duration::from_secs(15),
        }
    }
}

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The most that the move may take.
    pub turn: Duration,
    /// What is left on the engine's clock, if it has one.
    pub clock: Option<Duration>,
    /// How much longer to wait before calling it a hang.
    pub grace: Duration,
}

impl Budget {
    /// This long for the move, with no clock and three seconds of grace.
    pub fn per_move(turn: Duration) -> Self {
        Self {
            turn,
            clock: None,
            grace: Duration::from_secs(3),
        }
    }
}

/// An engine's legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reply {
    /// The move.
    pub played: Move,
    /// The time from the question to the answer, without the engine's start.
    pub elapsed: Duration,
    /// What it said about its search.
    pub effort: Effort,
}

/// An engine's answer in a Swap2 opening. The stones are legal, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swap2Reply {
    /// It takes Black.
    TakeBlack,
    /// It takes White, and plays this.
    TakeWhite(Point),
    /// It places the first three stones, or the next two, and leaves the choice to the other.
    Place(Vec<Point>),
    /// It does not know `SWAP2BOARD`, so the host must decide for it.
    NotSupported,
}

/// Why an engine gave no move. Its own words are short and free of control codes.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Failure {
    /// There is no such file.
    #[error("the engine was not found")]
    Missing,
    /// The system would not run it, for this reason.
    #[error("the engine could not be started: {0}")]
    CannotStart(String),
    /// It answered `ERROR`, as to a size or a rule that it lacks.
    #[error("the engine refused: {0}")]
    Refused(String),
    /// It exited, or closed its output.
    #[error("the engine crashed")]
    Crashed,
    /// It did not answer in time.
    #[error("the engine did not answer in time")]
    Hung,
    /// It wrote megabytes without answering.
    #[error("the engine flooded its output")]
    Flooded,
    /// It answered with these numbers, which are not a move on this board.
    #[error("the engine answered \"{0}\", which is not a move on this board")]
    NotAMove(String),
    /// It played a move that the rules refuse.
    #[error("the engine played an illegal move: {0}")]
    Illegal(IllegalMove),
    /// The stop flag was raised.
    #[error("the engine was stopped")]
    Stopped,
}
