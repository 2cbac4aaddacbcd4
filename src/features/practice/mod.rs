//! Exercises that the engine judges: puzzles and runs of them, the player's own mistakes, a second
//! try at a move of a review, and guessing a winner's moves.
//! Each is a judge for the one exercise screen.

mod challenges;
mod guess;
mod launcher;
mod list;
mod mistake;
mod picker;
mod puzzle;
mod puzzle_view;
mod rating;
mod retry;
mod run;
mod solution;

use wuziqi_coach::{MoveReview, PuzzleFilter};
use wuziqi_rules::Game;

use self::launcher::suitable_puzzle;
use self::list::PuzzleList;
use self::mistake::{MistakeJudge, Origin};
use self::retry::RetryJudge;
use super::{GuessRequest, Layer, Route, Shared, StartEntry, mount};
use crate::model::{Mistake, PUZZLES, daily_puzzle, puzzle_with_id};
use crate::ui::board::Scene;

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-puzzles",
    open: |shared| Route::Open(puzzle::next_exercise(PuzzleFilter::default(), shared)),
    preview: |shared| {
        let next = suitable_puzzle(shared, PuzzleFilter::default())?;
        Some(Scene::of(&next.game))
    },
};

pub(crate) const BY_THEME: StartEntry = StartEntry {
    label: "learn-by-theme",
    open: |_| {
        Route::Open(mount(picker::Picker::new(puzzle::launcher(
            PuzzleFilter::default(),
        ))))
    },
    preview: |_| None,
};

pub(crate) const CHALLENGES: StartEntry = StartEntry {
    label: "learn-challenges",
    open: |_| Route::Open(mount(challenges::Challenges::default())),
    preview: |_| None,
};

pub(crate) fn guess(request: GuessRequest) -> Box<dyn Layer> {
    mount(guess::GuessJudge::screen(request))
}

/// A second try at the move `original`, which has this number in its record.
pub(crate) fn retry(before: Game, original: MoveReview, number: usize) -> Box<dyn Layer> {
    mount(RetryJudge::screen(before, original, number))
}

/// The list of puzzles, with today's selected, from which one opens as a study.
pub(crate) fn to_study(shared: &Shared) -> Box<dyn Layer> {
    mount(PuzzleList::new(None, Some(daily_puzzle(shared.today))))
}

/// The player's unsolved mistakes, one after another.
pub(crate) fn my_mistakes(first: Mistake) -> Box<dyn Layer> {
    mount(MistakeJudge::screen(first, Origin::Menu))
}

/// One mistake, as part of a series.
pub(crate) fn one_mistake(mistake: Mistake) -> Box<dyn Layer> {
    mount(MistakeJudge::screen(mistake, Origin::Series))
}

/// One puzzle, as part of a series.
pub(crate) fn one_puzzle(id: u32, shared: &Shared) -> Box<dyn Layer> {
    puzzle::in_series(puzzle_with_id(id).unwrap_or(&PUZZLES[0]), shared)
}

/// What a lesson asks.
pub(crate) fn retry_mistake(mistake: Mistake) -> Box<dyn Layer> {
    mount(MistakeJudge::screen(mistake, Origin::Lesson))
}

pub(crate) fn turning_point(mistake: Mistake) -> Box<dyn Layer> {
    mount(MistakeJudge::screen(mistake, Origin::TurningPoint))
}
