//! What can be done in a replay, and the keys and items that do it.

use super::replay::Replay;
use crate::ui::Command::Own;
use crate::ui::Key::{Char, Esc};
use crate::ui::look::Look;
use crate::ui::{Item, Nav, available};

type Binding = crate::ui::Binding<Action>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Variation(usize),
    NextVariation,
    Numbers,
    ReadComment,
    Resume,
    PlayOn,
    Analyse,
    Copy,
    AskExport,
    Export(Format),
    AskDelete,
    Delete,
    Review,
    Lessons,
    StopReview,
    /// Of the move on show.
    Open(Finding),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    Sgf,
    Psq,
    Moves,
}

/// What a review has to offer about a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    SecondTry,
    BetterLine,
    Refutation,
}

#[rustfmt::skip]
mod tables {
    use super::*;

    const STEP: Binding = Binding::LEFT_RIGHT.does("does-step");
    const ACTIONS: Binding = Binding::SPACE.does("does-actions");
    const ANALYSE: Binding = Binding::own("keys-analyse", "does-analyse", &[Char('a')], &Action::Analyse).quiet();
    const FORK: Binding = Binding::own("keys-variation", "does-variation", &[Char('v')], &Action::NextVariation).quiet();
    const NUMBERS: Binding = Binding::own("keys-numbers", "does-numbers", &[Char('n')], &Action::Numbers).quiet();
    const COPY: Binding = Binding::copy(&Action::Copy);
    const DELETE: Binding = Binding::delete(&Action::AskDelete);

    pub const REPLAY: &[Binding] = &[
        STEP, Binding::UP_DOWN.does("does-ten"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, ACTIONS,
        Binding::MORE.quiet(), Binding::own("keys-review", "does-review", &[Char('r')], &Action::Review),
        ANALYSE, FORK, NUMBERS, COPY, DELETE, Binding::HELP, Binding::ESC,
    ];
    pub const REVIEW: &[Binding] = &[
        STEP, Binding::UP_DOWN.does("does-mistakes"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, ACTIONS,
        Binding::MORE.quiet(), ANALYSE, FORK, NUMBERS, COPY, DELETE, Binding::HELP,
        Binding::own("keys-esc", "does-back", &[Esc], &Action::Lessons),
    ];
}
pub(super) use tables::{REPLAY, REVIEW};

pub(super) fn formats(look: Look) -> Vec<Item<Action>> {
    available(
        look,
        [
            (true, Own(Action::Export(Format::Sgf)), "item-export-sgf"),
            (true, Own(Action::Export(Format::Psq)), "item-export-psq"),
            (
                true,
                Own(Action::Export(Format::Moves)),
                "item-export-moves",
            ),
        ],
    )
}

impl Replay {
    pub fn menu_items(&self, look: Look) -> Vec<Item<Action>> {
        let variation = |(index, next)| {
            (
                Own(Action::Variation(index)),
                look.words().variation(index, next),
            )
        };
        let mut items: Vec<_> = self.variations().into_iter().map(variation).collect();
        let reviewing = self.reviewing.as_ref();
        let running = reviewing.is_some_and(|it| it.is_running());
        let finished = reviewing
            .and_then(|it| it.review.as_ref())
            .is_some_and(|it| it.progress >= 1.0);
        let improvable = self
            .judged()
            .filter(|judged| judged.better_move().is_some());
        let refutable = improvable.is_some_and(|judged| judged.punishment().is_some());
        let resumable = self.played_match.as_ref().is_some_and(|it| it.can_go_on());
        let has_comment = self.record.comment(self.node()).is_some();
        items.extend(available(
            look,
            [
                (
                    improvable.is_some(),
                    Own(Action::Open(Finding::SecondTry)),
                    "item-try-again",
                ),
                (
                    improvable.is_some(),
                    Own(Action::Open(Finding::BetterLine)),
                    "item-better-line",
                ),
                (
                    refutable,
                    Own(Action::Open(Finding::Refutation)),
                    "item-refutation",
                ),
                (running, Own(Action::StopReview), "item-stop-review"),
                (!running && !finished, Own(Action::Review), "item-review"),
                (resumable, Own(Action::Resume), "item-resume"),
                (
                    self.game.outcome().is_none(),
                    Own(Action::PlayOn),
                    "item-play-on",
                ),
                (true, Own(Action::Analyse), "item-analyse"),
                (has_comment, Own(Action::ReadComment), "item-comment"),
                (!self.is_at_start(), Nav::First.into(), "item-first"),
                (!self.is_at_end(), Nav::Last.into(), "item-last"),
                (true, Own(Action::Numbers), "item-numbers"),
                (true, Own(Action::Copy), "item-copy"),
                (true, Own(Action::AskExport), "item-export"),
                (self.slot.is_some(), Own(Action::AskDelete), "item-delete"),
            ],
        ));
        items
    }
}
