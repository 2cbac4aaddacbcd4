//! Saving a study as it changes. What it was opened from is left as it is.

use std::time::Duration;

use wuziqi_records::{NodeId, Record};

use super::screen::Study;
use crate::features::Shared;
use crate::storage::{Draft, Seen, StudyFile, title_of};
use crate::tr;

/// Where the cursor stood: the place among its siblings of each node on the way.
const BOOKMARK: &str = "WZAT";
/// A file of more bytes than this is written only once the edits pause.
const LARGE: u64 = 1 << 20;
const PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Saving {
    pub file: StudyFile,
    /// Until it has one, a study is named after its players or the day.
    pub title: Option<String>,
    /// The record as it was opened, unless that was a study: undoing every edit leaves no file.
    as_opened: Option<Record>,
    /// That of the editor at the last look.
    revision: u64,
    due: Option<Duration>,
}

impl Saving {
    pub fn new(record: &Record, revision: u64) -> Self {
        Self {
            file: StudyFile::default(),
            title: None,
            as_opened: Some(record.clone()),
            revision,
            due: None,
        }
    }

    /// Goes on in a file from the folder of studies.
    pub fn take_up(&mut self, seen: Seen) {
        (self.title, self.as_opened) = (Some(title_of(&seen.path)), None);
        self.file = StudyFile::opened(seen);
    }

    pub fn rename(&mut self, title: String, now: Duration) {
        (self.title, self.as_opened, self.due) = (Some(title), None, Some(now));
    }

    /// For a change that is no edit, and so is no reason to begin a file.
    pub fn touch(&mut self, now: Duration) {
        self.due = self.due.or(self.file.seen().map(|_| now));
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn delete(&mut self, shared: &mut Shared) {
        self.due = None;
        shared.store(self.file.deleting());
    }
}

/// Takes the bookmark out of a study's record, and returns the node that it leads to.
pub(super) fn take_bookmark(record: &mut Record) -> Option<NodeId> {
    let places = record.property(record.root(), BOOKMARK)?;
    record.remove_property(record.root(), BOOKMARK);
    let child = |node, place: &str| {
        record
            .children(node)
            .get(place.parse::<usize>().ok()?)
            .copied()
    };
    places.split(' ').skip(1).try_fold(record.root(), child)
}

impl Study {
    pub fn title(&self, shared: &Shared) -> String {
        let language = shared.look.language;
        let by_players = || {
            let [one, other] = self.names(shared.look);
            Some(tr!(language, "games-versus", one = one?, other = other?))
        };
        (self.saving.title.clone().or_else(by_players))
            .unwrap_or_else(|| tr!(language, "study-untitled", date = shared.today.to_string()))
    }

    pub fn save_when_due(&mut self, shared: &mut Shared) {
        let (saving, revision) = (&mut self.saving, self.editor.revision());
        if std::mem::replace(&mut saving.revision, revision) != revision {
            let is_large = saving.file.seen().is_some_and(|it| it.bytes > LARGE);
            saving.due = Some(shared.now + PAUSE * u32::from(is_large));
        }
        if saving.due.is_some_and(|due| due <= shared.now) {
            self.save(shared);
        }
    }

    /// Saves without waiting for a pause.
    pub fn finish_saving(&mut self, shared: &mut Shared) {
        self.save_when_due(shared);
        if self.saving.due.is_some() {
            self.save(shared);
        }
    }

    fn save(&mut self, shared: &mut Shared) {
        let mut record = self.record_with_review();
        let places = std::iter::once(0).chain(self.way());
        let bookmark: Vec<_> = places.map(|place| place.to_string()).collect();
        record.set_property(record.root(), BOOKMARK, &bookmark.join(" "));
        let (title, as_opened) = (self.title(shared), self.saving.as_opened.clone());
        self.saving.file.change(Draft {
            title,
            record,
            is_needless_if_equal: as_opened.map(|then| [self.editor.record().clone(), then]),
        });
        self.saving.due = None;
        shared.save_study(&self.saving.file);
    }
}
