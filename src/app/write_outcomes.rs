//! Where news from the disk goes.

use std::time::Duration;

use wuziqi_records::Record;

use super::App;
use crate::features::{Job, JobId};
use crate::locale::path;
use crate::model::LiveMatch;
use crate::storage::{Kept, StudyFile, Trouble, WriteOutcome};
use crate::tr;
use crate::ui::look::Tone;

/// How long a change that could not be written waits for its next try.
const RETRY: Duration = Duration::from_secs(2);

/// What the player must be told after the screen has gone.
#[derive(Debug, Default)]
pub(crate) struct Leftovers {
    pub troubles: Vec<Trouble>,
    /// The games that the disk does not have.
    pub unsaved: Vec<Record>,
    pub unsaved_studies: Vec<Record>,
    /// Whether the disk was still at work.
    pub timed_out: bool,
}

impl App {
    /// The next change to the disk that is still to be done.
    pub fn awaited_write(&self) -> Option<JobId> {
        self.shared.outbox.disk_writes.first().copied()
    }

    pub fn take_leftovers(&mut self) -> Leftovers {
        Leftovers {
            unsaved: self.autosave.unsaved().cloned().collect(),
            unsaved_studies: (self.shared.outbox.studies.iter())
                .filter_map(StudyFile::unsaved)
                .collect(),
            timed_out: self.awaited_write().is_some(),
            ..self.leftovers.take().unwrap_or_default()
        }
    }

    pub(super) fn take_up(&mut self, kept: Kept) {
        self.link.lacks_settings = kept.lacks_settings;
        self.shared.journals.books = kept.books;
        self.shared.journals.course = kept.course;
        self.shared.journals.puzzles = kept.puzzles;
        self.shared.journals.schedule = kept.schedule;
        self.shared.journals.diary = kept.diary;
        let journals = &self.shared.journals;
        if journals.diary.is_empty() && journals.puzzles.each_try().next().is_some() {
            let puzzles = journals.puzzles.clone();
            (self.shared).record(|it| &mut it.diary, move |it| it.carry_over(&puzzles));
        }
        self.shared.journals.scores = kept.scores;
        self.history
            .launch(kept.past, kept.last_result, &mut self.shared);
        self.shared.start(Job::Read(Box::new(|storage| {
            storage.tidy();
            Box::new(())
        })));
        if let Some((played, slot)) = kept.unfinished {
            self.begin(LiveMatch::resume(played), slot);
        }
        kept.troubles
            .into_iter()
            .for_each(|trouble| self.report(trouble));
    }

    pub(super) fn save(&mut self) {
        if let Some(live) = &mut self.shared.current.live
            && live.take_need_to_save()
        {
            self.autosave.changed(live);
        }
        for write in self.autosave.take_writes() {
            self.shared.store(write);
        }
        if self
            .catch_up_at
            .take_if(|at| *at <= self.shared.now)
            .is_some()
        {
            self.shared.catch_up();
        }
        self.forget_keys_once_saved();
        self.shared.current.unsaved = self.autosave.is_failing();
    }

    pub(super) fn stored(&mut self, stored: WriteOutcome) {
        match stored {
            WriteOutcome::Saved(ticket, Ok(slot)) => {
                self.autosave.ended(ticket, Some(slot));
                self.history.saved(&mut self.shared);
            }
            WriteOutcome::Saved(ticket, Err(trouble)) => {
                if !self.autosave.ended(ticket, None) || self.has_quit() {
                    self.report(trouble);
                }
            }
            WriteOutcome::Deleted(name) => {
                if self.autosave.deleted(&name) {
                    self.end_match();
                }
                self.shared.say("deleted", Tone::Good);
            }
            WriteOutcome::Exported(file, losses) => {
                let text = tr!(self.shared.look.language, "exported", file = path(&file));
                self.shared.say_written(text, losses);
            }
            WriteOutcome::CaughtUp(troubles) => {
                let is_behind = troubles.iter().any(Trouble::may_pass);
                let was_told =
                    std::mem::replace(&mut self.is_behind, is_behind) && !self.has_quit();
                let tries_again = is_behind && !self.has_quit();
                self.catch_up_at = tries_again.then_some(self.shared.now + RETRY);
                let news = troubles
                    .into_iter()
                    .filter(|it| !(was_told && it.may_pass()));
                news.for_each(|trouble| self.report(trouble));
            }
            WriteOutcome::Done => {}
            WriteOutcome::Failed(trouble) => self.report(trouble),
        }
    }

    fn report(&mut self, trouble: Trouble) {
        match &mut self.leftovers {
            Some(leftovers) => leftovers.troubles.push(trouble),
            None => self.shared.alert(&trouble),
        }
    }
}
