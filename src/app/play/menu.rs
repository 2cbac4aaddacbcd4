//! What the game under way offers besides placing a stone.

use wuziqi_rules::{Rule, Side};

use super::Play;
use crate::app::{Action, Item, Phase, Swap, available};

impl Play {
    /// The choices that the game waits for, if it waits for no stone.
    pub fn choices(&self) -> Vec<Item> {
        match self.session.phase() {
            _ if self.failure.is_some() => {
                vec![
                    (Action::UseBuiltIn, "item-built-in"),
                    (Action::RetryEngine, "item-retry-engine"),
                ]
            }
            Phase::Over(_) => available([
                (true, (Action::Rematch, "item-rematch")),
                (
                    !self.session.game().moves().is_empty(),
                    (Action::Review, "item-review"),
                ),
                (self.session.can_undo(), (Action::Undo, "item-undo")),
                (true, (Action::Back, "item-menu")),
            ]),
            Phase::Choosing { may_add } if self.humans_turn() => available([
                (
                    true,
                    (Action::Swap(Swap::Take(Side::White)), "item-take-second"),
                ),
                (
                    true,
                    (Action::Swap(Swap::Take(Side::Black)), "item-take-first"),
                ),
                (may_add, (Action::Swap(Swap::AddTwo), "item-add-two")),
            ]),
            _ => Vec::new(),
        }
    }

    pub(super) fn menu(&self, threats_shown: bool) -> Vec<Item> {
        let threats = if threats_shown {
            "item-hide-threats"
        } else {
            "item-show-threats"
        };
        available([
            (true, (Action::Cancel, "item-back-to-game")),
            (self.can_hurry(), (Action::MoveNow, "item-move-now")),
            (self.session.can_undo(), (Action::Undo, "item-undo")),
            (self.session.can_redo(), (Action::Redo, "item-redo")),
            (self.can_hint(), (Action::Hint, "item-hint")),
            (true, (Action::Threats, threats)),
            (
                self.can_hint() && self.rule() == Rule::Renju,
                (Action::Pass, "item-pass"),
            ),
            (
                !self.session.game().moves().is_empty(),
                (Action::Copy, "item-copy"),
            ),
            (
                self.resigner().is_some(),
                (Action::AskResign, "item-resign"),
            ),
            (true, (Action::Help, "item-help")),
        ])
    }
}
