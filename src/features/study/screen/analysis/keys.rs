//! The keys and menu items of the analysis.

use wuziqi_engine::Method;

use super::super::action::{Action as StudyAction, AnalysisAction as Action, OpeningAction};
use super::super::keys::TO_TRUNK;
use super::super::proof::PROVE;
use super::Analysis;
use super::work::Task;
use crate::features::Shared;
use crate::model::MOST_CANDIDATES;
use crate::tr;
use crate::ui::Key::{Char, Esc};
use crate::ui::look::Look;
use crate::ui::{Item, available};

/// What the menu offers. The keys reach those in between.
const COUNTS: [u8; 13] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, MOST_CANDIDATES];

type Binding = crate::ui::Binding<StudyAction>;

#[rustfmt::skip]
pub(in super::super) mod tables {
    use super::StudyAction::Analysis as Ask;
    use super::*;

    // None is a letter or a digit, which name points while stones are placed.
    pub const LINES: Binding = Binding::own("keys-lines", "does-lines", &[Char('/')], &Ask(Action::Preview(0))).quiet();
    pub const ADD: Binding = Binding::own("keys-add-line", "does-add-line", &[Char('>')], &Ask(Action::Add)).quiet();
    pub const MORE: Binding = Binding::own("keys-more-lines", "does-more-lines", &[Char('+'), Char('=')], &Ask(Action::More)).quiet();
    pub const FEWER: Binding = Binding::own("keys-fewer-lines", "does-fewer-lines", &[Char('-')], &Ask(Action::Fewer)).quiet();
    pub const SOLVE: Binding = Binding::own("keys-hint", "does-solve", &[Char('!')], &Ask(Action::AskMethod)).quiet();
    /// No board is wide enough for a column `w`.
    pub const DEFEND: Binding = Binding::own("keys-threats", "does-defend", &[Char('w')], &Ask(Action::Defend)).quiet();
    pub const QUESTIONS: Binding = Binding::own("keys-questions", "does-questions", &[Char('Q')], &StudyAction::Opening(OpeningAction::AskQuestion)).quiet();
    const BACK: Binding = Binding::own("keys-esc", "does-back", &[Esc], &Ask(Action::Back));
    const STOP: Binding = BACK.does("does-stop");
    const CHOOSE: Binding = Binding::UP_DOWN.does("does-lines");

    pub const PREVIEWING: &[Binding] = &[
        Binding::UP_DOWN, Binding::LEFT_RIGHT.does("does-step"), Binding::LETTERS, Binding::PAGES, Binding::ENDS,
        Binding::SPACE.does("does-add-to-tree"), ADD, SOLVE, PROVE, DEFEND, TO_TRUNK, Binding::MORE.quiet(), Binding::HELP, BACK,
    ];
    pub const WORKING: &[Binding] = &[CHOOSE, Binding::LETTERS, Binding::SPACE.quiet(), SOLVE, PROVE, DEFEND, TO_TRUNK, Binding::MORE, Binding::HELP, STOP];
    pub const ANSWERED: &[Binding] = &[CHOOSE, Binding::LETTERS, Binding::SPACE.quiet(), SOLVE, PROVE, DEFEND, TO_TRUNK, Binding::MORE, Binding::HELP, BACK];
}

impl Analysis {
    /// The keys in force while it has the focus.
    pub fn keys(&self, shared: &Shared) -> &'static [Binding] {
        let table = match &self.work {
            _ if self.preview.is_some() => return tables::PREVIEWING,
            Some(work) if work.is_running() => tables::WORKING,
            _ => tables::ANSWERED,
        };
        // With no rows, there is nothing to choose.
        &table[if self.rows(shared).is_empty() { 2 } else { 0 }..]
    }

    pub fn menu(&self, shared: &Shared) -> Vec<Item<StudyAction>> {
        let (look, has_rows) = (shared.look, !self.rows(shared).is_empty());
        let is_outside = matches!(Task::usual(&shared.settings), Task::Outside(..));
        #[rustfmt::skip]
        let [before, after] = [
            vec![
                (has_rows && self.preview.is_none(), Action::Preview(0).into(), "item-preview-lines"),
                (has_rows, Action::Add.into(), "item-add-line"),
            ],
            vec![
                (true, Action::Defend.into(), "item-defences"),
                (true, Action::AskCount.into(), "item-candidates"),
                (!is_outside, Action::Outside(true).into(), "item-outside-engine"),
                (is_outside, Action::Outside(false).into(), "item-own-engine"),
                (is_outside, Action::AskPath.into(), "item-engine-path"),
                (!self.is_on && !self.has_focus() && !self.hides_memory, Action::Hide(true).into(), "item-hide-memory"),
                (!self.is_on && self.hides_memory, Action::Hide(false).into(), "item-show-memory"),
            ],
        ].map(|items| available(look, items));
        [before, methods(look), after].concat()
    }
}

pub(super) fn methods(look: Look) -> Vec<Item<StudyAction>> {
    let item = |(method, key)| (Action::Solve(method).into(), look.label(key));
    let methods = [
        (Method::Fours, "item-solve-fours"),
        (Method::Threats, "item-solve-threats"),
        (Method::All, "item-solve-all"),
    ];
    methods.map(item).into()
}

pub(super) fn counts(look: Look) -> Vec<Item<StudyAction>> {
    let label = |count| tr!(look.language, "analysis-count", count = count);
    let item = |count| (Action::Count(count).into(), label(count));
    COUNTS.map(item).into()
}
