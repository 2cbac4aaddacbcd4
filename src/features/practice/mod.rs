//! Looking for a move that the engine then judges: a puzzle, or a second try at a mistake.

mod attempt;
mod keys;
mod list;
mod mend;
mod view;

use wuziqi_coach::MoveReview;
use wuziqi_rules::Game;

use self::attempt::{Practice, Task};
use self::list::Puzzles;
use self::mend::{Mend, Occasion};
use super::{Door, Layer, Route, Shared, mount};
use crate::model::{Exercise, PUZZLES};
use crate::ui::board::Scene;

pub(crate) const DOOR: Door = Door {
    label: "start-puzzles",
    open: |shared| Route::Open(due_mistake(shared).unwrap_or_else(|| next_puzzle(shared))),
    preview: |shared| Some(Scene::of(&PUZZLES[shared.puzzles.next()?].game)),
};

/// A second try at `original`, which has this number in its record.
pub(crate) fn retry(before: Game, original: MoveReview, number: usize) -> Box<dyn Layer> {
    mount(Practice::new(Task::Retry(original, number), before))
}

pub(crate) fn mend(exercise: Exercise) -> Box<dyn Layer> {
    mount(Mend::new(exercise, Occasion::AfterLesson))
}

/// A mistake of the player's own that is due to come back, and so goes before the next puzzle.
fn due_mistake(shared: &Shared) -> Option<Box<dyn Layer>> {
    let exercise = shared.mistakes.due(shared.today)?.clone();
    Some(mount(Mend::new(exercise, Occasion::AmongPuzzles)))
}

/// The puzzle that suits the player, or the list once all are solved.
fn next_puzzle(shared: &Shared) -> Box<dyn Layer> {
    match shared.puzzles.next() {
        Some(index) => mount(Practice::puzzle(index)),
        None => mount(Puzzles::new(&shared.puzzles, None)),
    }
}
