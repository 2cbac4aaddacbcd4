//! What passes between the state and the world: events in, effects out.

use std::ffi::OsString;
use std::path::PathBuf;

use wuziqi_coach::{Hint, Judgement, MoveReview, Puzzle, PuzzleResult, Review};
use wuziqi_engine::{Clock, Report};
use wuziqi_gomocup::Failure;
use wuziqi_records::{Opened, Record};
use wuziqi_rules::{Game, Move};

use super::{
    Entry, Key, Launch, Phase, Player, Progress, Seat, Session, Settings, Slot, Step, Trouble,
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
