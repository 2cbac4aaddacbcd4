//! Looking for a move that the engine then judges: a puzzle, or a second try at a mistake.

mod attempt;
mod keys;
mod list;
mod mend;
mod picker;
mod puzzle;
mod puzzle_view;
mod view;

use wuziqi_coach::{MoveReview, PuzzleFilter};
use wuziqi_rules::Game;

use self::attempt::{Practice, Task};
use self::mend::{Mend, Occasion};
use self::picker::Picker;
use self::puzzle::{Sitting, suitable};
use super::{Door, Layer, Route, Shared, mount};
use crate::model::{Exercise, daily_puzzle};
use crate::ui::board::Scene;

pub(crate) const DOOR: Door = Door {
    label: "start-puzzles",
    open: |shared| Route::Open(due_mistake(shared).unwrap_or_else(|| next_puzzle(shared))),
    preview: |shared| {
        let next = suitable(shared, PuzzleFilter::default())?;
        Some(Scene::of(&next.puzzle().game))
    },
};

/// A second try at `original`, which has this number in its record.
pub(crate) fn retry(before: Game, original: MoveReview, number: usize) -> Box<dyn Layer> {
    mount(Practice::new(Task::Retry(original, number), before))
}

/// The list of puzzles, at today's, from which one opens as a study.
pub(crate) fn to_study(shared: &Shared) -> Box<dyn Layer> {
    mount(list::Puzzles::to_study(daily_puzzle(shared.today)))
}

pub(crate) fn mend(exercise: Exercise) -> Box<dyn Layer> {
    mount(Mend::new(exercise, Occasion::AfterLesson))
}

/// A mistake of the player's own that is due to come back, and so goes before the next puzzle.
fn due_mistake(shared: &Shared) -> Option<Box<dyn Layer>> {
    let exercise = shared.mistakes.due(shared.today)?.clone();
    Some(mount(Mend::new(exercise, Occasion::AmongPuzzles)))
}

/// What comes next for a player who has asked for nothing in particular.
fn next_puzzle(shared: &Shared) -> Box<dyn Layer> {
    next_among(PuzzleFilter::default(), shared)
}

/// The puzzle that suits the player, or the choice of others once all of these are solved.
fn next_among(filter: PuzzleFilter, shared: &Shared) -> Box<dyn Layer> {
    match suitable(shared, filter) {
        Some(next) => mount(Sitting::begin(next, filter, shared)),
        None => mount(Picker::new(filter, 0)),
    }
}
