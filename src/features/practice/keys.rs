//! What can be done in a puzzle or a second try, and the keys and items that do it.

use wuziqi_rules::Move;

use super::attempt::Practice;
use crate::ui::Command::Own;
use crate::ui::look::Look;
use crate::ui::{Advice, Common, Item, available};

type Binding = crate::ui::Binding<Action>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play(Move),
    Undo,
    StartOver,
    Hint,
    PlayOn,
    Refutation,
    NextPuzzle,
    AllPuzzles,
    MyMistakes,
}

#[rustfmt::skip]
pub(super) const PLACING: &[Binding] = &[
    Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
    Binding::undo(&Action::Undo).quiet(), Binding::hint(&Action::Hint), Binding::MORE, Binding::HELP, Binding::ESC,
];
#[rustfmt::skip]
pub(super) const CHOOSING: &[Binding] = &[
    Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, Binding::SPACE,
    Binding::undo(&Action::Undo).quiet(), Binding::MORE.quiet(), Binding::HELP.quiet(), Binding::ESC,
];

impl Practice {
    /// The choices that the screen waits for, if it waits for no stone.
    pub fn choices(&self, look: Look) -> Vec<Item<Action>> {
        if !self.is_settled() {
            return Vec::new();
        }
        let (wrong, puzzle) = (self.refutation(), self.is_puzzle());
        let goes_on = wrong.is_some() && !puzzle && self.game.outcome().is_none();
        available(
            look,
            [
                (wrong.is_some(), Own(Action::Undo), "item-try-again"),
                (
                    wrong.is_some_and(|line| !line.is_empty()),
                    Own(Action::Refutation),
                    "item-refutation",
                ),
                (goes_on, Own(Action::PlayOn), "item-play-on"),
                (puzzle, Own(Action::NextPuzzle), "item-next-puzzle"),
                (puzzle, Own(Action::AllPuzzles), "item-all-puzzles"),
                (!puzzle, Common::Back.into(), "item-back-to-review"),
                (wrong.is_none(), Own(Action::StartOver), "item-start-over"),
            ],
        )
    }

    pub fn menu_items(&self, look: Look) -> Vec<Item<Action>> {
        let can_pass = self.can_move() && self.game.check(Move::Pass).is_ok();
        available(
            look,
            [
                (true, Common::Cancel.into(), "item-back-to-game"),
                (
                    self.can_move(),
                    Own(Action::Hint),
                    Advice::item(self.advice.as_ref()),
                ),
                (self.tries() > 0, Own(Action::Undo), "item-undo"),
                (can_pass, Own(Action::Play(Move::Pass)), "item-pass"),
                (
                    self.is_puzzle(),
                    Own(Action::NextPuzzle),
                    "item-next-puzzle",
                ),
                (
                    self.is_puzzle(),
                    Own(Action::AllPuzzles),
                    "item-all-puzzles",
                ),
                (true, Common::Help.into(), "item-help"),
            ],
        )
    }
}
