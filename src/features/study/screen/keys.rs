//! The keys of a study. A letter means the same in every mode: a small one up to `t` begins the
//! name of a point, and the commands have capitals and signs.

use wuziqi_rules::Side;

use super::action::{Action, Chore, Edit, Walk};
use crate::ui::Heading::{Left, Right};
use crate::ui::Key::{Backspace, Char, Ctrl, Delete, Enter, Esc, PageDown, PageUp, ShiftArrow};

type Binding = crate::ui::Binding<Action>;

#[rustfmt::skip]
mod tables {
    use super::super::analysis::short_cuts::{ADD, DEFEND, FEWER, LINES, MORE, QUESTIONS, SOLVE};
    use super::super::proof::PROVE;
    use super::*;

    const STEP: Binding = Binding::LEFT_RIGHT.does("does-step");
    const ACROSS: Binding = Binding::UP_DOWN.does("does-variations");
    const ACTIONS: Binding = Binding::SPACE.does("does-actions");
    const PLACE: Binding = Binding::own("keys-place", "does-place-stones", &[Char('P')], &Action::Place).quiet();
    const ANALYSE: Binding = Binding::own("keys-analyse", "does-analyse", &[Char('A'), Char('*')], &Action::Analyse);
    const REVIEW_IT: Binding = Binding::own("keys-review", "does-review", &[Char('R')], &Action::Review);
    pub const TO_TRUNK: Binding = Binding::own("keys-trunk", "does-trunk", &[Char('<')], &Action::Walk(Walk::Trunk)).quiet();
    const PARTING: Binding = Binding::own("keys-parting", "does-parting", &[Char('^')], &Action::Chore(Chore::GoToParting)).quiet();
    const KEEP: Binding = Binding::own("keys-keep", "does-keep-study", &[Ctrl('s')], &Action::Keep).quiet();
    const NEXT: Binding = Binding::own("keys-variation", "does-variation", &[Char('v')], &Action::Walk(Walk::NextVariation)).quiet();
    const PREVIOUS: Binding = Binding::own("keys-variation-back", "does-variation-back", &[Char('V')], &Action::Walk(Walk::PreviousVariation)).quiet();
    const FORK_BACK: Binding = Binding::own("keys-fork-back", "does-fork-back", &[ShiftArrow(Left)], &Action::Walk(Walk::PreviousFork)).quiet();
    const FORK_ON: Binding = Binding::own("keys-fork-on", "does-fork-on", &[ShiftArrow(Right)], &Action::Walk(Walk::NextFork)).quiet();
    const BACK: Binding = Binding::own("keys-move-back", "does-move-back", &[Backspace, Char(','), PageUp], &Action::Walk(Walk::Back));
    const ON: Binding = Binding::own("keys-move-on", "does-move-on", &[Char('.'), PageDown], &Action::Walk(Walk::On)).quiet();
    const EDIT: Binding = Binding::own("keys-edit", "does-edit-menu", &[Char('E')], &Action::AskEdit).quiet();
    const COMMENT_IT: Binding = Binding::own("keys-comment", "does-comment", &[Char('C'), Char(';')], &Action::Edit(Edit::Comment)).quiet();
    const PROMOTE: Binding = Binding::own("keys-promote", "does-promote", &[Char('M')], &Action::Edit(Edit::Promote)).quiet();
    const PRUNE: Binding = Binding::own("keys-prune", "does-prune", &[Char('x')], &Action::Edit(Edit::DeleteBranch)).quiet();
    const TURN: Binding = Binding::own("keys-turn", "does-turn", &[Char('T')], &Action::Edit(Edit::Turn)).quiet();
    const INFO: Binding = Binding::own("keys-details", "does-details", &[Char('I')], &Action::Edit(Edit::Details)).quiet();
    const UNDO: Binding = Binding::own("keys-undo", "does-undo", &[Char('u')], &Action::Edit(Edit::Undo)).quiet();
    const REDO: Binding = Binding::own("keys-redo", "does-redo", &[Char('y'), Ctrl('r')], &Action::Edit(Edit::Redo)).quiet();
    const NUMBERS: Binding = Binding::own("keys-numbers", "does-numbers", &[Char('N')], &Action::Numbers).quiet();
    const ZOOM: Binding = Binding::own("keys-zoom", "does-zoom", &[Char('z')], &Action::Zoom).quiet();
    const COPY: Binding = Binding::copy(&Action::Copy);
    const DELETE: Binding = Binding::delete(&Action::AskDelete).does("does-delete-menu");
    const CURSOR: Binding = Binding::LETTERS.does("does-cursor");
    const CHANGE: Binding = Binding::SPACE.does("does-change");
    const LEAVE: Binding = Binding::own("keys-esc", "does-back", &[Esc], &Action::Leave);
    const DONE: Binding = Binding::own("keys-esc", "does-done", &[Esc], &Action::Step);

    /// A mode's own keys, those of every mode, and its way out.
    macro_rules! at_board {
        ($($own:expr),*; $way_out:expr) => {&[
            $($own,)* Binding::TYPE, CURSOR, PLACE, TO_TRUNK, PARTING, KEEP, ON, Binding::ENDS, NEXT, PREVIOUS,
            EDIT, COMMENT_IT, PROMOTE, PRUNE, TURN, INFO, UNDO, REDO,
            LINES, ADD, MORE, FEWER, SOLVE, PROVE, DEFEND, QUESTIONS, NUMBERS, ZOOM, COPY, Binding::HELP, $way_out,
        ]};
    }

    macro_rules! stepping {
        ($up_down:expr, $analyse:expr, $review:expr; $way_out:expr) => {at_board![
            STEP, $up_down, Binding::PAGES.does("does-ten"), ACTIONS, Binding::MORE.quiet(), $analyse, $review,
            FORK_BACK, FORK_ON, BACK.quiet(), DELETE; $way_out
        ]};
    }

    macro_rules! with_cursor {
        ($($own:expr),*) => {at_board![
            Binding::ARROWS, Binding::JUMPS, $($own,)* Binding::MORE, ANALYSE.quiet(), REVIEW_IT.quiet(); DONE
        ]};
    }

    pub const STEPPING: &[Binding] = stepping![ACROSS.quiet(), ANALYSE, REVIEW_IT; LEAVE];
    pub const AMONG_VARIATIONS: &[Binding] = stepping![ACROSS, ANALYSE, REVIEW_IT; LEAVE];
    pub const REVIEW: &[Binding] = stepping![
        Binding::UP_DOWN.does("does-mistakes"), ANALYSE.quiet(), REVIEW_IT.quiet();
        Binding::own("keys-esc", "does-back", &[Esc], &Action::Lessons)
    ];
    pub const PLACING: &[Binding] = with_cursor![Binding::SPACE.does("does-place"), BACK, DELETE];
    pub const MARKING: &[Binding] = with_cursor![
        CHANGE, Binding::own("keys-delete", "does-wipe", &[Delete], &Action::Edit(Edit::Wipe)), BACK.quiet()
    ];
    pub const SETTING_UP: &[Binding] = with_cursor![
        CHANGE,
        Binding::own("keys-black", "does-black", &[Char('B')], &Action::Edit(Edit::Stone(Some(Side::Black)))).quiet(),
        Binding::own("keys-white", "does-white", &[Char('W')], &Action::Edit(Edit::Stone(Some(Side::White)))).quiet(),
        Binding::own("keys-delete", "does-wipe", &[Delete, Backspace], &Action::Edit(Edit::Stone(None))).quiet(),
        Binding::own("keys-side", "does-swap-turn", &[Char('S')], &Action::Edit(Edit::SwapTurn))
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
pub(super) use tables::{
    AMONG_VARIATIONS, COMMENT, DETAILS, MARKING, PLACING, REVIEW, SETTING_UP, STEPPING, TO_TRUNK,
    TYPING,
};
