//! Moves that are only tried. They become a study when the player writes something, or keeps them.

use wuziqi_records::Editor;

use super::Study;
use super::action::Action;
use crate::features::{Context, Route};
use crate::ui::Command::Own;
use crate::ui::look::Tone;
use crate::ui::{Menu, available};

/// More moves than this are work, which is never dropped without a question.
const FEW_MOVES: usize = 4;

/// An edit that writes nothing.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Try {
    /// A move or a line of the player's own.
    Move,
    Other,
    Undo,
    Redo,
}

pub(super) struct Trial {
    /// The editor's after the last try. Any other edit is writing.
    revision: u64,
    /// The editor's steps of undo, of which the first `done` stand.
    steps: Vec<Try>,
    done: usize,
    /// Whether it began on an empty board of its own, so that its moves are all that there is.
    pub is_from_nothing: bool,
}

impl Trial {
    pub fn new(revision: u64) -> Self {
        Self {
            revision,
            steps: Vec::new(),
            done: 0,
            is_from_nothing: false,
        }
    }

    fn moves(&self) -> usize {
        let steps = self.steps.iter().take(self.done);
        steps.filter(|&&it| it == Try::Move).count()
    }

    fn is_long(&self) -> bool {
        self.moves() > FEW_MOVES
    }

    fn note(&mut self, step: Try, revision: u64) {
        self.revision = revision;
        match step {
            Try::Undo => self.done = self.done.saturating_sub(1),
            Try::Redo => self.done += 1,
            Try::Move | Try::Other => {
                self.steps.truncate(self.done);
                self.steps.push(step);
                self.done = self.steps.len();
            }
        }
    }

    pub fn has_become_study(&self, editor: &Editor) -> bool {
        self.revision != editor.revision() || (self.is_from_nothing && self.is_long())
    }
}

impl Study {
    /// Makes an edit that leaves a trial a trial.
    pub fn try_out<T>(&mut self, step: Try, edit: impl FnOnce(&mut Editor) -> T) -> T {
        let before = self.editor.revision();
        let (result, after) = (edit(&mut self.editor), self.editor.revision());
        let trial = self.saving.trial.as_mut();
        if let Some(trial) = trial.filter(|it| it.revision == before && after != before) {
            trial.note(step, after);
        }
        result
    }

    /// Whether there are changes that no file has.
    pub fn has_trial(&self) -> bool {
        let origin = self.exports.origin();
        self.saving.trial.is_some()
            && self.editor.can_undo()
            && origin.is_none_or(|it| it.revision != self.editor.revision())
    }

    /// Whether it is a game, just as it was opened.
    pub fn is_untouched(&self) -> bool {
        self.saving.trial.is_some() && !self.editor.can_undo() && self.next_moves().is_empty()
    }

    pub fn has_long_trial(&self) -> bool {
        self.has_trial() && self.saving.trial.as_ref().is_some_and(Trial::is_long)
    }

    /// Tells the next screen of moves that go unasked, unless it has the answer to a key to show.
    pub fn mention_dropped_trial(&self, cx: &mut Context<Self>) {
        let has_moves = self.saving.trial.as_ref().is_some_and(|it| it.moves() > 0);
        if has_moves && self.has_trial() && !cx.messages.has_notice() {
            cx.say("study-trial-dropped", Tone::Plain);
        }
    }

    pub fn keep_study(&mut self, cx: &mut Context<Self>) {
        self.saving.keep(cx.now);
        cx.say("study-kept", Tone::Good);
    }

    /// Esc with nothing left to close.
    pub fn leave(&mut self, cx: &mut Context<Self>) {
        if self.saving.file.has_failed() {
            cx.confirm(
                "ask-leave-unsaved",
                Action::LeaveUnsaved,
                "item-leave-unsaved",
            );
        } else if self.has_long_trial() {
            let items = [
                (true, Own(Action::KeepAndLeave), "item-keep-study"),
                (true, Own(Action::LeaveUnsaved), "item-drop-trial"),
            ];
            let question = cx.look.label("ask-keep-trial");
            *cx.menu = Some(Menu::asking(question, available(cx.look, items)));
        } else {
            cx.go(Route::Back);
        }
    }

    pub fn leave_unsaved(&mut self, cx: &mut Context<Self>) {
        self.saving.trial.iter_mut().for_each(|it| it.steps.clear());
        cx.go(Route::Back);
    }
}
