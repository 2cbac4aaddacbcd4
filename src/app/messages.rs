//! What passes between the state and the world: events in, effects out.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use wuziqi_coach::{Hint, Judgement, MoveReview, Puzzle, PuzzleResult, Review};
use wuziqi_engine::{Clock, Report};
use wuziqi_gomocup::Failure;
use wuziqi_records::{Opened, ReadError, Record};
use wuziqi_rules::{Game, Move};

use super::{
    Entry, Key, Launch, NotASession, Phase, Player, Progress, Seat, Session, Settings, Step,
};

pub(crate) enum Event {
    Launch(Launch),
    Key(Key),
    Pointer(crate::ui::Pointer),
    Paste(String),
    Tick,
    Reply(JobId, Reply),
    Stored(Stored),
    /// A signal, or the end of the terminal.
    Terminate,
}

#[derive(Debug)]
pub(crate) enum Effect {
    /// Gives the worker a job, and stops the one before.
    Start(JobId, Box<Job>),
    Stop,
    Save(Box<Record>, Option<Slot>),
    /// The settings before and after a change.
    SaveSettings(Box<[Settings; 2]>),
    SaveResult(PuzzleResult),
    List,
    Load(OsString),
    Delete(OsString),
    Export {
        extension: &'static str,
        text: String,
    },
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId(pub(super) u64);

/// Work for the thread that owns the engine.
#[derive(Debug)]
pub(crate) enum Job {
    Act(Request),
    Hint(Game),
    Review(Game),
    Analyse(Game),
    /// Judges a move in `before`, in place of the one that was played there.
    Retry {
        before: Game,
        original: MoveReview,
        attempt: Move,
    },
    Judge {
        before: Game,
        puzzle: &'static Puzzle,
        attempt: Move,
    },
}

/// A program's turn.
#[derive(Debug)]
pub(crate) struct Request {
    pub game: Game,
    pub phase: Phase,
    pub seat: Seat,
    pub player: Player,
    pub seed: u64,
    pub clock: Option<Clock>,
}

#[derive(Debug)]
pub(crate) enum Reply {
    /// The program is loaded, and begins to think.
    Started,
    Searched(Report),
    Acted(Result<Vec<Step>, Failure>),
    Hint(Option<Hint>),
    Reviewed(Review),
    Retried(Option<MoveReview>),
    Judged(Option<Judgement>),
    /// An analysis or a review has nothing more to add.
    Done,
}

/// A saved game's file, and a fingerprint that tells whether anybody else has changed it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    pub name: OsString,
    pub fingerprint: u64,
}

/// News from the disk.
pub(crate) enum Stored {
    Saved(Result<Slot, Trouble>),
    /// The unfinished game from the last run.
    Latest(Box<Session>, Option<Slot>),
    Progress(Progress),
    Listed(Vec<Entry>),
    Loaded(Box<Opened>, Slot),
    Deleted(OsString),
    Exported(PathBuf),
    Trouble(Trouble),
}

#[derive(Debug)]
pub(crate) struct Trouble {
    pub file: PathBuf,
    pub problem: Problem,
}

#[derive(Debug)]
pub(crate) enum Problem {
    Reading(io::Error),
    Writing(io::Error),
    Syntax { line: usize, message: String },
    Record(ReadError),
    Session(NotASession),
}

impl Trouble {
    pub fn reading(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self {
            file: file.to_owned(),
            problem: Problem::Reading(error),
        }
    }

    pub fn writing(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self {
            file: file.to_owned(),
            problem: Problem::Writing(error),
        }
    }
}
