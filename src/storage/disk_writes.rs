//! Changes to the disk. The program waits for these when it quits.

use std::ffi::OsString;
use std::path::PathBuf;

use wuziqi_records::Record;

use super::{Backlog, Slot, Storage, Trouble};

type Change = dyn FnOnce(&Storage) -> Result<(), Trouble> + Send;
type Write = dyn FnOnce() -> Result<PathBuf, Trouble> + Send;

pub(crate) enum DiskWrite {
    Save {
        /// Comes back with the answer.
        ticket: u64,
        record: Box<Record>,
        slot: Option<Slot>,
        /// Whether this is the game to offer at the next launch.
        is_latest: bool,
    },
    CatchUp(Backlog),
    Change(Box<Change>),
    Delete(OsString),
    /// What writes a file and returns its path, and what its format could not hold, in words.
    Export(Box<Write>, Vec<String>),
}

/// How a write went.
pub(crate) enum WriteOutcome {
    Saved(u64, Result<Slot, Trouble>),
    Deleted(OsString),
    /// The new file, and what its format could not hold.
    Exported(PathBuf, Vec<String>),
    /// The backlog has been gone through, with these troubles.
    CaughtUp(Vec<Trouble>),
    Done,
    Failed(Trouble),
}

impl Storage {
    pub fn run(&self, write: DiskWrite) -> WriteOutcome {
        let result = match write {
            DiskWrite::Save {
                ticket,
                record,
                slot,
                is_latest,
            } => Ok(WriteOutcome::Saved(
                ticket,
                self.save(*record, slot, is_latest),
            )),
            DiskWrite::CatchUp(backlog) => Ok(WriteOutcome::CaughtUp(backlog.write(self))),
            DiskWrite::Change(change) => change(self).map(|()| WriteOutcome::Done),
            DiskWrite::Delete(name) => self.delete(&name).map(|()| WriteOutcome::Deleted(name)),
            DiskWrite::Export(write, losses) => {
                write().map(|file| WriteOutcome::Exported(file, losses))
            }
        };
        result.unwrap_or_else(WriteOutcome::Failed)
    }
}
