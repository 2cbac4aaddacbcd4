//! What a key, a click or a menu item asks for.

use wuziqi_rules::Point;

use super::{Heading, Swap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    // Everywhere.
    Step(Heading),
    Jump(Heading),
    First,
    Last,
    Confirm,
    Back,
    Help,
    Menu,
    Quit,
    Suspend,
    Redraw,
    /// Closes a menu without doing anything.
    Cancel,

    // The mouse.
    Select(usize),
    Pick(usize),
    /// Changes the value in a row of a form.
    Adjust(usize, Heading),
    PointAt(Point),
    PlaceAt(Point),
    /// Goes to the position after this many moves.
    GoTo(usize),
    Wheel(Heading),

    // In a game.
    Undo,
    Redo,
    Hint,
    Threats,
    Pass,
    MoveNow,
    AskResign,
    Resign,
    Swap(Swap),
    Rematch,
    Review,
    Copy,
    RetryEngine,
    UseBuiltIn,

    // In a replay.
    Variation(usize),
    NextVariation,
    Numbers,
    ReadComment,
    Resume,
    PlayOn,
    Analyse,
    StopReview,
    BetterLine,
    Refutation,
    TryAgain,
    AskExport,
    Export(Export),
    AskDelete,
    Delete,

    // In a puzzle.
    NextPuzzle,
    AllPuzzles,
}

/// A format that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Sgf,
    Psq,
    Moves,
}

impl Action {
    /// Where the action takes the selection in a list of `count` rows, if it moves it at all.
    pub(super) fn select(self, selected: usize, count: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let last = count.checked_sub(1)?;
        Some(match self {
            Self::Step(Heading::Up | Heading::Left) => (selected + last) % count,
            Self::Step(Heading::Down | Heading::Right) => (selected + 1) % count,
            Self::Wheel(Heading::Up) => selected.saturating_sub(1),
            Self::Wheel(_) => (selected + 1).min(last),
            Self::Jump(Heading::Up | Heading::Left) => selected.saturating_sub(PAGE),
            Self::Jump(_) => (selected + PAGE).min(last),
            Self::First => 0,
            Self::Last => last,
            Self::Select(index) | Self::Pick(index) if index < count => index,
            _ => return None,
        })
    }

    /// Moves the selection in a list, and returns the row if the action chooses it.
    pub(super) fn choose<T: Copy>(self, selected: &mut usize, rows: &[T]) -> Option<T> {
        let moved = self.select(*selected, rows.len());
        *selected = moved.unwrap_or(*selected).min(rows.len().saturating_sub(1));
        let chosen = self == Self::Confirm || (matches!(self, Self::Pick(_)) && moved.is_some());
        rows.get(*selected).copied().filter(|_| chosen)
    }

    /// The same for a form, where left and right change a row's value. Returns the row, with
    /// the way to turn its value, or with none if it was chosen.
    pub(super) fn fill_in<T: Copy>(
        self,
        selected: &mut usize,
        rows: &[T],
    ) -> Option<(T, Option<Heading>)> {
        match self {
            Self::Step(way @ (Heading::Left | Heading::Right)) => {
                Some((*rows.get(*selected)?, Some(way)))
            }
            Self::Adjust(row, way) => Some((Self::Pick(row).choose(selected, rows)?, Some(way))),
            _ => Some((self.choose(selected, rows)?, None)),
        }
    }
}

/// The value before or after `current`, going round at the ends.
pub(super) fn turned<T: Clone + PartialEq>(values: &[T], current: &T, way: Heading) -> T {
    let index = values.iter().position(|value| value == current);
    let next = index.and_then(|index| Action::Step(way).select(index, values.len()));
    values
        .get(next.unwrap_or_default())
        .unwrap_or(current)
        .clone()
}
