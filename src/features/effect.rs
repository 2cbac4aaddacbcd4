//! Work that the state asks of the world.

use std::any::Any;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use wuziqi_engine::Engine;
use wuziqi_gomocup::{Allowance, Client};
use wuziqi_remote::{Command, Plan};

use crate::model::TurnRequest;
use crate::storage::{DiskWrite, Storage};

pub(crate) enum Effect {
    Start(JobId, Job),
    /// Raises the job's stop flag.
    Stop(JobId),
    Link(LinkOrder),
    Copy(String),
    Bell,
    Redraw,
    Suspend,
    Quit,
}

/// What is to be done with the one link to a friend.
pub(crate) enum LinkOrder {
    /// In place of any other. Its events come with this number.
    Start(u64, Box<Plan>),
    Pass(Command),
    Stop,
}

/// A job belongs to whoever keeps its id: the match, a screen or the app. A reply to an id that
/// nobody keeps is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JobId(pub(super) u64);

/// A job's reply, in a type that its owner knows.
pub(crate) type Answer = Box<dyn Any + Send>;

/// A search, which may tell how it is going before it returns its last reply.
pub(super) type Thought<T> =
    dyn FnOnce(&mut T, &AtomicBool, &mut dyn FnMut(Answer)) -> Answer + Send;

/// Work for another thread.
pub(crate) enum Job {
    /// A program's turn in the match, and what it may use if it is an outside engine.
    Turn(Box<TurnRequest>, Allowance),
    Think(Lane, Box<Thought<Engine>>),
    /// Work for the outside engine at this path, in the lane of analysis.
    Consult(PathBuf, Box<Thought<Client>>),
    /// Frees what analysis has taken: its table, and its outside engine. This is its reply.
    Release(Answer),
    Read(Box<dyn FnOnce(&Storage) -> Answer + Send>),
    Write(DiskWrite),
}

/// The jobs of one lane wait for each other, and for no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    Turns,
    /// What the player is waiting for.
    Foreground,
    /// What goes on while the player does other things.
    Background,
    /// What goes on until it is stopped. Only a few of its replies a second are passed on.
    Analysis,
    /// Looking up remembered positions, which waits for no search and no save.
    Memory,
    Disk,
    /// Listing folders and reading the player's own files, which must not hold up a save.
    Files,
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Turn(..) => Lane::Turns,
            Self::Think(lane, _) => *lane,
            Self::Consult(..) | Self::Release(_) => Lane::Analysis,
            Self::Read(_) | Self::Write(_) => Lane::Disk,
        }
    }
}
