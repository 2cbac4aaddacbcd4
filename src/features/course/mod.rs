//! The course: ten short steps, each played on the board.

mod aim;
mod contents;
mod drill;
mod opening;
mod step;
mod syllabus;
#[cfg(test)]
mod tests;
mod view;

use self::contents::Contents;
use self::step::StepJudge;
use super::{Layer, Route, Shared, mount};
use crate::model::{CourseStep, PuzzleResults};

/// The list of the steps.
pub(crate) fn contents() -> Box<dyn Layer> {
    mount(Contents::new(None))
}

/// The step on fouls alone, which then returns to whoever asked.
pub(crate) fn fouls() -> Box<dyn Layer> {
    mount(StepJudge::screen(CourseStep::Fouls, true, 0))
}

/// Goes to the `puzzles`, but first offers the course to a newcomer, once.
pub(crate) fn offer_before(puzzles: fn(&Shared) -> Route, shared: &Shared) -> Route {
    if shared.journals.course.offered || shared.journals.puzzles != PuzzleResults::default() {
        return puzzles(shared);
    }
    Route::Open(mount(Contents::new(Some(puzzles))))
}
