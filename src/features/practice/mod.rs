//! Looking for a move that the engine then judges: a puzzle, or a second try at a mistake.

mod attempt;
mod keys;
mod list;
mod view;

use wuziqi_coach::MoveReview;
use wuziqi_rules::Game;

use self::attempt::{Practice, Task};
use self::list::Puzzles;
use super::{Door, Layer, Route, Shared, mount};
use crate::model::PUZZLES;
use crate::ui::board::Scene;

pub(crate) const DOOR: Door = Door {
    label: "start-puzzles",
    open: |shared| Route::Open(next_puzzle(shared)),
    preview: |shared| Some(Scene::of(&PUZZLES[shared.puzzles.next()?].game)),
};

/// A second try at `original`, which has this number in its record.
pub(crate) fn retry(before: Game, original: MoveReview, number: usize) -> Box<dyn Layer> {
    mount(Practice::new(Task::Retry(original, number), before))
}

/// The puzzle that suits the player, or the list once all are solved.
fn next_puzzle(shared: &Shared) -> Box<dyn Layer> {
    match shared.puzzles.next() {
        Some(index) => mount(Practice::puzzle(index)),
        None => mount(Puzzles::new(&shared.puzzles, None)),
    }
}
