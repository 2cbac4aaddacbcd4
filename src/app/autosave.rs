//! Keeps each match until the disk has it. One save of a match is under way at a time, since the
//! next needs the slot that it returns; changes made meanwhile go out together.

use std::ffi::OsStr;

use wuziqi_records::Record;

use crate::model::Match;
use crate::storage::{DiskWrite, Slot};

#[derive(Debug, Default)]
pub(super) struct Autosave {
    /// The match under way last, after any earlier ones that the disk still lacks.
    files: Vec<File>,
    /// The ticket of the match under way.
    ticket: u64,
}

#[derive(Debug)]
struct File {
    ticket: u64,
    slot: Option<Slot>,
    /// The match as it stands, until that is known to be on disk.
    unsaved: Option<Record>,
    /// Whether `unsaved` is to be written.
    is_due: bool,
    is_writing: bool,
    has_failed: bool,
}

impl Autosave {
    /// Another match is under way.
    pub fn begin(&mut self, slot: Option<Slot>) {
        self.files.retain(|file| file.unsaved.is_some());
        self.ticket += 1;
        self.files.push(File {
            ticket: self.ticket,
            slot,
            unsaved: None,
            is_due: false,
            is_writing: false,
            has_failed: false,
        });
    }

    /// The match under way has changed. One without a step gets no file, unless a friend
    /// may come back to it.
    pub fn changed(&mut self, played: &Match) {
        if let Some(file) = self.files.last_mut()
            && (file.slot.is_some()
                || file.unsaved.is_some()
                || !played.steps().is_empty()
                || played.online_info.is_some())
        {
            (file.unsaved, file.is_due) = (Some(played.to_record()), true);
        }
    }

    /// The match under way is not to be kept.
    pub fn abandon(&mut self) {
        self.files.retain(|file| file.ticket != self.ticket);
    }

    /// Gives each save that failed another try.
    pub fn retry(&mut self) {
        for file in &mut self.files {
            file.is_due |= file.has_failed;
        }
    }

    /// The saves to set going now.
    pub fn take_writes(&mut self) -> Vec<DiskWrite> {
        let ready = self
            .files
            .iter_mut()
            .filter(|file| file.is_due && !file.is_writing);
        let write = |file: &mut File| {
            let record = Box::new(file.unsaved.clone()?);
            (file.is_due, file.is_writing) = (false, true);
            Some(DiskWrite::Save {
                ticket: file.ticket,
                record,
                slot: file.slot.clone(),
                is_latest: file.ticket == self.ticket,
            })
        };
        ready.filter_map(write).collect()
    }

    /// A save has ended, in `slot` or in failure. Tells whether the one before it had failed.
    pub fn ended(&mut self, ticket: u64, slot: Option<Slot>) -> bool {
        let Some(file) = self.files.iter_mut().find(|file| file.ticket == ticket) else {
            return false;
        };
        let had_failed = std::mem::replace(&mut file.has_failed, slot.is_none());
        file.is_writing = false;
        if slot.is_some() {
            file.slot = slot;
            file.unsaved.take_if(|_| !file.is_due);
        }
        had_failed
    }

    /// Forgets the match in a file that was deleted, and tells whether it was the one under way.
    pub fn deleted(&mut self, name: &OsStr) -> bool {
        let is_in_it = |file: &mut File| file.slot.as_ref().is_some_and(|slot| slot.name == name);
        let gone: Vec<_> = self.files.extract_if(.., is_in_it).collect();
        gone.iter().any(|file| file.ticket == self.ticket)
    }

    /// Whether the last save of the match under way failed.
    pub fn is_failing(&self) -> bool {
        self.files
            .last()
            .is_some_and(|file| file.ticket == self.ticket && file.has_failed)
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Record> {
        self.files.iter().filter_map(|file| file.unsaved.as_ref())
    }
}
