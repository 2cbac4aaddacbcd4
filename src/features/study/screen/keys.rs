//! The keys of a study.

use wuziqi_rules::Side;

use super::action::{Action, Edit, Walk};
use crate::ui::Heading::{Down, Left, Right, Up};
use crate::ui::Key::{Backspace, Char, Ctrl, Delete, Enter, Esc, PageDown, PageUp, ShiftArrow};

type Binding = crate::ui::Binding<Action>;

#[rustfmt::skip]
mod tables {
    use super::super::analysis::short_cuts::{ADD, DEFEND, FEWER, LINES, MORE, QUESTIONS, SOLVE};
    use super::super::proof::PROVE;
    use super::*;

    const STEP: Binding = Binding::LEFT_RIGHT.does("does-step");
    const ACTIONS: Binding = Binding::SPACE.does("does-actions");
    const PLACE: Binding = Binding::own("keys-place", "does-place-stones", &[Char('p')], &Action::Place);
    const ANALYSE: Binding = Binding::own("keys-analyse", "does-analyse", &[Char('a'), Char('*')], &Action::Analyse);
    const REVIEW_IT: Binding = Binding::own("keys-review", "does-review", &[Char('r')], &Action::Review);
    const NEXT: Binding = Binding::own("keys-variation", "does-variation", &[Char('v'), ShiftArrow(Down)], &Action::Walk(Walk::NextVariation)).quiet();
    const PREVIOUS: Binding = Binding::own("keys-variation-back", "does-variation-back", &[Char('V'), ShiftArrow(Up)], &Action::Walk(Walk::PreviousVariation)).quiet();
    const FORK_BACK: Binding = Binding::own("keys-fork-back", "does-fork-back", &[ShiftArrow(Left)], &Action::Walk(Walk::PreviousFork)).quiet();
    const FORK_ON: Binding = Binding::own("keys-fork-on", "does-fork-on", &[ShiftArrow(Right)], &Action::Walk(Walk::NextFork)).quiet();
    const BACK: Binding = Binding::own("keys-move-back", "does-move-back", &[Backspace, Char(','), PageUp], &Action::Walk(Walk::Back));
    const ON: Binding = Binding::own("keys-move-on", "does-move-on", &[Char('.'), PageDown], &Action::Walk(Walk::On)).quiet();
    const EDIT: Binding = Binding::own("keys-edit", "does-edit-menu", &[Char('e')], &Action::AskEdit).quiet();
    const COMMENT_IT: Binding = Binding::own("keys-comment", "does-comment", &[Char('c'), Char(';')], &Action::Edit(Edit::Comment)).quiet();
    const PROMOTE: Binding = Binding::own("keys-promote", "does-promote", &[Char('m')], &Action::Edit(Edit::Promote)).quiet();
    const PRUNE: Binding = Binding::own("keys-prune", "does-prune", &[Char('x')], &Action::Edit(Edit::DeleteBranch)).quiet();
    const TURN: Binding = Binding::own("keys-turn", "does-turn", &[Char('t')], &Action::Edit(Edit::Turn)).quiet();
    const INFO: Binding = Binding::own("keys-details", "does-details", &[Char('i')], &Action::Edit(Edit::Details)).quiet();
    const UNDO: Binding = Binding::own("keys-undo", "does-undo", &[Char('u')], &Action::Edit(Edit::Undo)).quiet();
    const REDO: Binding = Binding::own("keys-redo", "does-redo", &[Char('y'), Ctrl('r')], &Action::Edit(Edit::Redo)).quiet();
    const NUMBERS: Binding = Binding::own("keys-numbers", "does-numbers", &[Char('n')], &Action::Numbers).quiet();
    const COPY: Binding = Binding::copy(&Action::Copy);
    const DELETE: Binding = Binding::delete(&Action::AskDelete).does("does-delete-menu");
    const DONE: Binding = Binding::own("keys-esc", "does-done", &[Esc], &Action::Step);

    pub const STEPPING: &[Binding] = &[
        STEP, Binding::UP_DOWN.does("does-ten").quiet(), Binding::LETTERS, Binding::PAGES, Binding::ENDS, ACTIONS,
        Binding::MORE.quiet(), PLACE, ANALYSE, REVIEW_IT, NEXT, PREVIOUS, FORK_BACK, FORK_ON, BACK.quiet(), ON,
        EDIT, COMMENT_IT, PROMOTE, PRUNE, TURN, INFO, UNDO, REDO,
        LINES, ADD, MORE, FEWER, SOLVE, PROVE, DEFEND, QUESTIONS, NUMBERS, COPY, DELETE, Binding::HELP,
        Binding::own("keys-esc", "does-back", &[Esc], &Action::Leave),
    ];
    pub const REVIEW: &[Binding] = &[
        STEP, Binding::UP_DOWN.does("does-mistakes"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, ACTIONS,
        Binding::MORE.quiet(), PLACE.quiet(), ANALYSE.quiet(), NEXT, PREVIOUS, FORK_BACK, FORK_ON, BACK.quiet(), ON,
        EDIT, COMMENT_IT, PROMOTE, PRUNE, UNDO, REDO, LINES, ADD, MORE, FEWER, SOLVE, PROVE, DEFEND, QUESTIONS, NUMBERS, COPY, DELETE, Binding::HELP,
        Binding::own("keys-esc", "does-back", &[Esc], &Action::Lessons),
    ];
    /// Most letters name columns here.
    pub const PLACING: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
        BACK, ON, Binding::ENDS, Binding::own("keys-variation-letter", "does-variation", &[Char('v')], &Action::Walk(Walk::NextVariation)).quiet(),
        Binding::own("keys-analyse-sign", "does-analyse", &[Char('*')], &Action::Analyse).quiet(),
        Binding::own("keys-comment-sign", "does-comment", &[Char(';')], &Action::Edit(Edit::Comment)).quiet(),
        LINES, ADD, MORE, FEWER, SOLVE, PROVE, DEFEND, QUESTIONS, PRUNE, UNDO, REDO, COPY, DELETE, Binding::MORE, Binding::HELP, DONE,
    ];
    pub const MARKING: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-change"),
        Binding::own("keys-prune", "does-wipe", &[Char('x'), Delete], &Action::Edit(Edit::Wipe)),
        BACK.quiet(), ON, UNDO, REDO, Binding::MORE.quiet(), Binding::HELP, DONE,
    ];
    pub const SETTING_UP: &[Binding] = &[
        Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-change"),
        Binding::own("keys-black", "does-black", &[Char('b')], &Action::Edit(Edit::Stone(Some(Side::Black)))).quiet(),
        Binding::own("keys-white", "does-white", &[Char('w')], &Action::Edit(Edit::Stone(Some(Side::White)))).quiet(),
        Binding::own("keys-prune", "does-wipe", &[Char('x'), Delete, Backspace], &Action::Edit(Edit::Stone(None))).quiet(),
        Binding::own("keys-turn", "does-swap-turn", &[Char('t')], &Action::Edit(Edit::SwapTurn)),
        UNDO, REDO, Binding::MORE.quiet(), Binding::HELP, DONE,
    ];
    pub const DETAILS: &[Binding] = &[
        Binding::UP_DOWN, Binding::LEFT_RIGHT, Binding::LETTERS, Binding::SPACE.does("does-edit"), UNDO, REDO, DONE,
    ];
    pub const TYPING: &[Binding] = &[
        Binding::own("keys-enter", "does-accept", &[Enter], &Action::Accept),
        Binding::own("keys-esc", "does-cancel", &[Esc], &Action::GiveUp),
    ];
    /// The field itself takes Enter, for a new line.
    pub const COMMENT: &[Binding] = &[
        Binding::own("keys-enter", "does-new-line", &[Enter], &Action::Accept),
        Binding::own("keys-esc", "does-done", &[Esc], &Action::Accept),
    ];
}
pub(super) use tables::{COMMENT, DETAILS, MARKING, PLACING, REVIEW, SETTING_UP, STEPPING, TYPING};
