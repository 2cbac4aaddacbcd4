//! A study beside the reference: where its line leaves what is known, and what was known there.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use wuziqi_records::{Comparison, Landmark, NodeId, Parting, Reference, Route};

use super::next_moves::NextMove;
use super::{Study, known};
use crate::features::{Context, JobId, Lane, OpenReference, Shared, Source};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Column, Key, fitted, wrapped};

/// How many of the known moves the line about the parting names.
const MOST_NAMED: usize = 5;
/// In columns.
const LONGEST_NAME: usize = 20;

pub(crate) enum Reply {
    /// The saves before this have been made, so the file can be read. With whether the player has
    /// just chosen it.
    Ready(Source, bool),
    Read(Result<OpenReference, String>, bool),
    /// `None` if it was stopped.
    Compared(Option<Comparison>),
}

/// What a comparison is about.
struct Subject {
    known: Arc<Reference>,
    revision: u64,
    /// The line's last node, which tells the rest.
    end: NodeId,
}

#[derive(Default)]
pub(super) struct Beside {
    /// Whether the remembered reference has been sent for.
    has_asked: bool,
    subject: Option<Subject>,
    job: Option<JobId>,
    /// While the job runs it is that of the line before, so that what both share stays on show.
    comparison: Option<Comparison>,
    name: String,
    /// What is known from the cursor's position.
    rows: Vec<NextMove>,
}

impl Beside {
    pub fn rows(&self) -> &[NextMove] {
        &self.rows
    }

    /// The last position of the line that the reference knows.
    pub fn parting(&self) -> Option<&Landmark> {
        let settled = self.comparison.as_ref().filter(|_| self.job.is_none());
        settled?.landmarks.last()
    }

    pub fn heading(&self, look: Look) -> String {
        let (file, count) = (self.name.as_str(), self.rows.len());
        tr!(
            look.language,
            "reference-heading",
            file = file,
            count = count
        )
    }

    pub fn write(&self, column: &mut Column) {
        let (look, file) = (column.look, self.name.as_str());
        let Some(comparison) = &self.comparison else {
            return;
        };
        let language = look.language;
        let (text, tone) = match (comparison.parting, comparison.landmarks.last()) {
            (Some(Parting::Leaves(number, next)), Some(last)) => {
                let names = last.known.iter().map(|it| look.words().move_name(it.next));
                let mut known = Vec::from_iter(names.take(MOST_NAMED));
                known.extend((last.known.len() > MOST_NAMED).then(|| "...".to_owned()));
                let (point, known) = (look.words().move_name(next), known.join(" "));
                let left = tr!(
                    language,
                    "reference-left",
                    file = file,
                    number = number,
                    point = point
                );
                let text = left + "\n" + &tr!(language, "reference-known", points = known);
                (text, Tone::Accent)
            }
            (Some(Parting::ReferenceEnds(number)), _) => (
                tr!(language, "reference-ends", file = file, number = number),
                Tone::Good,
            ),
            (Some(_), _) => (tr!(language, "reference-within", file = file), Tone::Good),
            (None, _) => {
                return column.text(&tr!(language, "reference-lacks", file = file), Tone::Dim);
            }
        };
        for row in wrapped(&format!("^ {text}"), column.width) {
            column.button(Key::Char('^'), vec![column.span(row, tone)]);
        }
    }
}

impl Study {
    /// The file in which the tree is as it stands, or else the one that it was read from.
    pub fn own_file(&self) -> Option<Source> {
        let saved = self.saving.file.seen().map(|it| Source::of(it.path));
        saved.or_else(|| self.source.clone())
    }

    pub fn as_reference(&self) -> Option<OpenReference> {
        OpenReference::new(self.own_file()?, self.record().clone())
    }

    pub fn is_reference(&self, shared: &Shared) -> bool {
        let mut own = self.own_file().into_iter().chain(self.file().cloned());
        let open = shared.reference.as_ref();
        own.any(|own| open.is_some_and(|it| it.source.path == own.path))
    }

    /// Whether the reference's moves are the ones to list, and not the tree's or the collection's.
    pub fn lists_reference(&self) -> bool {
        self.explorer.is_none() && !self.known.is_library && !self.beside.rows.is_empty()
    }

    /// Reads the remembered reference when the first study needs it, so that no launch pays for it.
    pub fn recall_reference(&mut self, cx: &mut Context<Self>) {
        let remembered = cx.settings.reference.as_ref();
        if let Some(remembered) = remembered.filter(|_| cx.reference.is_none())
            && !std::mem::replace(&mut self.beside.has_asked, true)
        {
            read_reference(Source::from(&remembered.file), false, cx);
        }
    }

    /// If this study is the reference, later games are held against it as it has been edited.
    pub fn renew_reference(&self, cx: &mut Context<Self>) {
        let saved = self
            .saving
            .file
            .seen()
            .filter(|_| self.editor.revision() > 0);
        let open = cx.reference.as_ref().zip(saved);
        if open.is_some_and(|(open, saved)| open.source.path == saved.path) {
            cx.set_reference(self.as_reference());
        }
    }

    pub fn follow_reference(&mut self, cx: &mut Context<Self>) {
        // It would be help in a game that is not over.
        let is_wanted = |_: &&OpenReference| {
            !self.is_reference(cx) && !self.bars_help(cx) && self.unhelped_games(cx).is_empty()
        };
        let open = cx.reference.as_ref().filter(is_wanted).cloned();
        let (beside, editor) = (&mut self.beside, &self.editor);
        let Some(OpenReference { source, known, .. }) = open else {
            beside.job.take().into_iter().for_each(|job| cx.stop(job));
            (beside.subject, beside.comparison, beside.rows) = (None, None, Vec::new());
            return;
        };
        let (revision, line) = (editor.revision(), editor.line());
        let end = line[line.len() - 1];
        let before = (beside.subject.as_ref()).filter(|it| Arc::ptr_eq(&it.known, &known));
        if before.is_none() {
            let name = fitted(&source.name(), LONGEST_NAME);
            (beside.comparison, beside.name) = (None, name.trim_end().to_owned());
        }
        if before.is_none_or(|it| (it.revision, it.end) != (revision, end)) {
            beside.job.take().into_iter().for_each(|job| cx.stop(job));
            let (record, line, asked) = (editor.record().clone(), line.to_vec(), known.clone());
            beside.job = Some(cx.think(Lane::Files, move |_, stop, _| {
                let comparison = asked.compare(&record, &line, || stop.load(Relaxed));
                super::Reply::Reference(Reply::Compared(comparison))
            }));
            beside.subject = Some(Subject {
                known,
                revision,
                end,
            });
        }
        let mut landmarks = beside.comparison.iter().flat_map(|it| &it.landmarks);
        let here = landmarks.find(|it| it.game == *editor.game());
        let known = here.iter().flat_map(|it| &it.known).enumerate();
        let rows = known.map(|(place, it)| match it.tally {
            Some(tally) => NextMove::ranked(place, it.next, tally),
            None => NextMove {
                next: it.next,
                sign: known::ELSEWHERE,
                label: known::shown_label(it.label.as_deref()),
                route: Route::Direct,
                tally: None,
            },
        });
        beside.rows = rows.collect();
    }

    pub fn reference_replied(&mut self, reply: Reply, cx: &mut Context<Self>) {
        let language = cx.look.language;
        match reply {
            Reply::Ready(source, is_chosen) => {
                let progress = source.options.progress.clone();
                self.chores.watch(progress);
                cx.think(Lane::Files, move |_, _, _| {
                    let read = source.read(language).and_then(|contents| {
                        let empty = tr!(language, "reference-empty", file = source.name());
                        OpenReference::new(source, contents).ok_or(empty)
                    });
                    super::Reply::Reference(Reply::Read(read, is_chosen))
                });
            }
            Reply::Read(Ok(reference), true) => cx.choose_reference(reference),
            Reply::Read(Err(why), true) => cx.refuse(why),
            Reply::Read(read, false) => take_remembered(read, cx),
            Reply::Compared(comparison) => {
                (self.beside.comparison, self.beside.job) = (comparison, None);
            }
        }
    }
}

pub(super) fn read_reference(source: Source, is_chosen: bool, cx: &mut Context<Study>) {
    cx.read(move |_| super::Reply::Reference(Reply::Ready(source, is_chosen)));
}

/// A file that is missing is said once, and is the reference again when it is back.
fn take_remembered(read: Result<OpenReference, String>, cx: &mut Context<Study>) {
    let remembered = cx.settings.reference.clone();
    // The player may have closed it, or chosen another, in the meantime.
    let Some(mut remembered) = remembered.filter(|_| cx.reference.is_none()) else {
        return;
    };
    match read {
        Ok(open) => {
            let rules = remembered.rules().unwrap_or(open.rules);
            cx.set_reference(Some(OpenReference { rules, ..open }));
        }
        Err(_) if remembered.missing => {}
        Err(cause) => {
            let (text, now) = (
                tr!(cx.look.language, "reference-missing", cause = cause),
                cx.now,
            );
            cx.messages_mut().alert(text, now);
            remembered.missing = true;
            cx.change_settings(|settings| settings.reference = Some(remembered));
        }
    }
}
