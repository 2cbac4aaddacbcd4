//! Saving a study as it changes. What it was opened from is left as it is.

use std::time::Duration;

use wuziqi_records::{NodeId, Record};
use wuziqi_rules::Side;

use super::Study;
use super::mode::Writing;
use super::trial::Trial;
use super::trunk::Trunk;
use crate::features::{Context, ExportOrigin, Shared};
use crate::model::named_opening;
use crate::storage::{BOOKMARK, Draft, FileStamp, ORIGIN, StudyFile, title_of};
use crate::tr;
use crate::ui::TextField;
use crate::ui::export::ExportFormat;

/// A file of more bytes than this is written only once the edits pause, and so is a comment
/// that is still being typed.
const LARGE: u64 = 1 << 20;
const PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Saving {
    pub file: StudyFile,
    /// Until it is a study.
    pub trial: Option<Trial>,
    /// Until it has one, a study is named after its players, its opening or the day.
    pub title: Option<String>,
    /// The record as it was opened, unless that was a study: undoing every edit leaves no file.
    as_opened: Option<Record>,
    /// At the last look: the editor's revision, the edits to a comment, and the origin.
    revision: u64,
    typed: u64,
    origin: Option<String>,
    due: Option<Duration>,
}

impl Saving {
    pub fn new(record: &Record, revision: u64) -> Self {
        Self {
            file: StudyFile::default(),
            trial: Some(Trial::new(revision)),
            title: None,
            as_opened: Some(record.clone()),
            revision,
            typed: 0,
            origin: None,
            due: None,
        }
    }

    pub fn rename(&mut self, title: String, now: Duration) {
        self.title = Some(title);
        self.keep(now);
    }

    /// Makes it a study, whatever is edited or undone.
    pub fn keep(&mut self, now: Duration) {
        (self.trial, self.as_opened, self.due) = (None, None, Some(now));
    }

    /// Saves a change that is no edit, if the study already has a file.
    pub fn touch(&mut self, now: Duration) {
        self.due = self.due.or(self.file.seen().map(|_| now));
    }

    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn delete(&mut self, cx: &mut Context<Study>) {
        self.due = None;
        cx.store(self.file.deleting());
    }
}

fn bookmarked(record: &Record, places: &str) -> Option<NodeId> {
    let child = |node, place: &str| {
        record
            .children(node)
            .get(place.parse::<usize>().ok()?)
            .copied()
    };
    places.split(' ').skip(1).try_fold(record.root(), child)
}

impl Study {
    /// A study from the folder of studies, at the node where it was last changed.
    pub fn of_file(record: Record, seen: FileStamp) -> Self {
        let [places, origin] = [BOOKMARK, ORIGIN].map(|name| record.property(record.root(), name));
        let node = places
            .and_then(|it| bookmarked(&record, &it))
            .unwrap_or(record.end());
        let mut study = Self::new(record, Vec::new())
            .at(node)
            .titled(title_of(&seen.path));
        let origin = origin.as_deref().and_then(ExportOrigin::from_words);
        study.known.is_library = (origin.as_ref()).is_some_and(|it| it.format == ExportFormat::Lib);
        study.exports.set_origin(origin);
        (study.saving.as_opened, study.saving.origin) = (None, study.exports.origin_words());
        (study.saving.file, study.saving.trial) = (StudyFile::opened(seen), None);
        // The file does not say where a game ended and the player went on.
        let has_players = (Side::ALL.iter()).any(|&side| study.record().player(side).is_some());
        study.trunk = match has_players {
            true => Trunk::Game(None),
            false => Trunk::Line,
        };
        study
    }

    pub fn title(&self, shared: &Shared) -> String {
        let language = shared.look.language;
        let by_players = || {
            let [one, other] = self.names(shared.look);
            Some(tr!(language, "games-versus", one = one?, other = other?))
        };
        let by_opening = || {
            let record = self.record();
            let named = named_opening(&record.game_at(record.end()).ok()?)?;
            Some(shared.look.words().named_in_full(named))
        };
        (self
            .saving
            .title
            .clone()
            .or_else(by_players)
            .or_else(by_opening))
        .unwrap_or_else(|| tr!(language, "study-untitled", date = shared.today.to_string()))
    }

    pub fn save_when_due(&mut self, cx: &mut Context<Study>) {
        let (origin, typed) = (
            self.exports.origin_words(),
            self.comment_typed().map_or(0, TextField::edits),
        );
        let (saving, revision) = (&mut self.saving, self.editor.revision());
        (saving.trial).take_if(|it| typed > 0 || it.has_become_study(&self.editor));
        if saving.trial.is_some() {
            return;
        }
        if std::mem::replace(&mut saving.typed, typed) != typed {
            saving.due = Some(cx.now + PAUSE);
        }
        if saving.origin != origin {
            saving.origin = origin;
            saving.touch(cx.now);
        }
        if std::mem::replace(&mut saving.revision, revision) != revision {
            let is_large = saving.file.seen().is_some_and(|it| it.bytes > LARGE);
            saving.due = Some(cx.now + PAUSE * u32::from(is_large));
        }
        if saving.due.is_some_and(|due| due <= cx.now) {
            self.save(cx);
        }
    }

    fn comment_typed(&self) -> Option<&TextField> {
        let (writing, field) = self.typing.as_ref()?;
        (*writing == Writing::Comment && field.edits() > 0).then_some(field)
    }

    /// Saves without waiting for a pause. A long trial is kept, since nobody said to drop it.
    pub fn finish_saving(&mut self, cx: &mut Context<Study>) {
        if self.has_long_trial() {
            self.saving.keep(cx.now);
        }
        self.save_when_due(cx);
        if self.saving.due.is_some() {
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context<Study>) {
        let mut record = self.record_with_review();
        let places = std::iter::once(0).chain(self.path_to_cursor());
        let bookmark: Vec<_> = places.map(|place| place.to_string()).collect();
        record.set_property(record.root(), BOOKMARK, &bookmark.join(" "));
        if let Some(origin) = &self.saving.origin {
            record.set_property(record.root(), ORIGIN, origin);
        }
        let (title, mut as_opened) = (self.title(cx), self.saving.as_opened.clone());
        if let Some(field) = self.comment_typed() {
            record.set_property(self.editor.node(), "C", field.text());
            as_opened = None;
        }
        self.saving.file.change(Draft {
            title,
            record,
            is_needless_if_equal: as_opened.map(|then| [self.editor.record().clone(), then]),
        });
        self.saving.due = None;
        cx.save_study(&self.saving.file);
    }
}
