//! Where news from the disk goes.

use wuziqi_records::Record;

use super::App;
use crate::features::JobId;
use crate::locale::path;
use crate::model::LiveMatch;
use crate::storage::{Kept, Stored, StudyFile, Trouble};
use crate::tr;
use crate::ui::look::Tone;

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
    pub fn awaited_errand(&self) -> Option<JobId> {
        self.shared.errands.first().copied()
    }

    pub fn take_leftovers(&mut self) -> Leftovers {
        Leftovers {
            unsaved: self.autosave.unsaved().cloned().collect(),
            unsaved_studies: (self.shared.studies.iter())
                .filter_map(StudyFile::unsaved)
                .collect(),
            timed_out: self.awaited_errand().is_some(),
            ..self.leftovers.take().unwrap_or_default()
        }
    }

    pub(super) fn take_up(&mut self, kept: Kept) {
        self.link.lacks_settings = kept.lacks_settings;
        self.shared.course = kept.course;
        self.shared.puzzles = kept.progress;
        self.shared.mistakes = kept.mistakes;
        self.career.launch(kept.past, &mut self.shared);
        if let Some((played, slot)) = kept.unfinished {
            self.begin(LiveMatch::resume(played), slot);
        }
        kept.troubles
            .into_iter()
            .for_each(|trouble| self.report(trouble));
    }

    pub(super) fn save(&mut self) {
        if let Some(live) = &mut self.shared.live
            && live.take_need_to_save()
        {
            self.autosave.changed(live);
        }
        for errand in self.autosave.take_errands() {
            self.shared.store(errand);
        }
        self.shared.unsaved = self.autosave.is_failing();
    }

    pub(super) fn stored(&mut self, stored: Stored) {
        match stored {
            Stored::Saved(ticket, Ok(slot)) => {
                self.autosave.ended(ticket, Some(slot));
                self.career.saved(&mut self.shared);
            }
            Stored::Saved(ticket, Err(trouble)) => {
                if !self.autosave.ended(ticket, None) || self.has_quit() {
                    self.report(trouble);
                }
            }
            Stored::Deleted(name) => {
                if self.autosave.deleted(&name) {
                    self.end_match();
                }
                self.shared.say("deleted", Tone::Good);
            }
            Stored::Exported(file, losses) => {
                let text = tr!(self.shared.look.language, "exported", file = path(&file));
                self.shared.say_written(text, losses);
            }
            Stored::Done => {}
            Stored::Failed(trouble) => self.report(trouble),
        }
    }

    fn report(&mut self, trouble: Trouble) {
        match &mut self.leftovers {
            Some(leftovers) => leftovers.troubles.push(trouble),
            None => self.shared.alert(&trouble),
        }
    }
}
