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
    Solution,
    StepThrough,
    PlayOn,
    Refutation,
    Study,
    NextPuzzle,
    Daily,
    ChoosePuzzles,
    AllPuzzles,
    Course,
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
    Binding::undo(&Action::Undo).quiet(), Binding::hint(&Action::Hint).quiet(), Binding::MORE.quiet(), Binding::HELP.quiet(), Binding::ESC,
];

impl Practice {
    /// The choices that the screen waits for, if it waits for no stone.
    pub fn choices(&self, look: Look) -> Vec<Item<Action>> {
        if !self.is_settled() {
            return Vec::new();
        }
        let (is_wrong, puzzle) = (self.refutation().is_some(), self.is_puzzle());
        let is_refuted = self.refutation().is_some_and(|line| !line.is_empty());
        let goes_on = is_wrong && !puzzle && self.game.outcome().is_none();
        let is_shown = self.solution().is_some();
        let has_steps = self.solution().is_some_and(|line| line.len() > 1);
        let offers_daily = self.is_solved() && self.sitting().is_some_and(|it| it.offers_daily);
        #[rustfmt::skip]
        let items = [
            (is_wrong, Own(Action::Undo), "item-try-again"),
            (is_wrong, Own(Action::Hint), Advice::item(self.advice.as_ref())),
            (is_refuted, Own(Action::Refutation), "item-refutation"),
            (is_wrong && puzzle, Own(Action::Solution), "item-show-solution"),
            (has_steps, Own(Action::StepThrough), "item-step-through"),
            (is_shown, Own(Action::Undo), "item-play-it"),
            (goes_on, Own(Action::PlayOn), "item-play-on"),
            (puzzle, Own(Action::NextPuzzle), "item-next-puzzle"),
            (offers_daily, Own(Action::Daily), "puzzle-daily"),
            (puzzle && !is_wrong, Own(Action::ChoosePuzzles), "puzzles-choose"),
            (!puzzle, Common::Back.into(), "item-back-to-review"),
            (!is_wrong && !is_shown, Own(Action::StartOver), "item-start-over"),
        ];
        available(look, items)
    }

    pub fn menu_items(&self, look: Look) -> Vec<Item<Action>> {
        let can_pass = self.can_move() && self.game.check(Move::Pass).is_ok();
        let (sitting, puzzle) = (self.sitting(), self.is_puzzle());
        let next = match sitting.is_some_and(|it| it.change.is_none()) {
            true => "item-skip-puzzle",
            false => "item-next-puzzle",
        };
        #[rustfmt::skip]
        let items = [
            (true, Common::Cancel.into(), "item-back-to-game"),
            (self.can_help(), Own(Action::Hint), Advice::item(self.advice.as_ref())),
            (self.can_help() && puzzle, Own(Action::Solution), "item-show-solution"),
            (self.tries() > 0, Own(Action::Undo), "item-undo"),
            (can_pass && !puzzle, Own(Action::Play(Move::Pass)), "item-pass"),
            (puzzle, Own(Action::NextPuzzle), next),
            (sitting.is_some_and(|it| it.change.is_some()), Own(Action::Study), "item-study"),
            (sitting.is_some_and(|it| !it.is_daily), Own(Action::Daily), "puzzle-daily"),
            (puzzle, Own(Action::ChoosePuzzles), "puzzles-choose"),
            (puzzle, Own(Action::AllPuzzles), "item-all-puzzles"),
            (puzzle, Own(Action::Course), "puzzles-course"),
        ];
        available(look, items)
    }
}
