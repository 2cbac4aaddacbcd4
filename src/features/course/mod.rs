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
use crate::model::CourseStep;
use crate::ui::board::Scene;

/// The list of the steps.
pub(crate) fn contents() -> Box<dyn Layer> {
    mount(Contents::new(None))
}

/// The step on fouls alone, which then returns to whoever asked.
pub(crate) fn fouls() -> Box<dyn Layer> {
    mount(StepJudge::screen(CourseStep::Fouls, true, 0))
}

/// The list of the steps, with a row that goes on to the `puzzles`.
pub(crate) fn leading_to(puzzles: fn(&Shared) -> Route) -> Box<dyn Layer> {
    mount(Contents::new(Some(puzzles)))
}

/// A position of the step that comes next.
pub(crate) fn preview(shared: &Shared) -> Scene {
    contents::preview(
        CourseStep::next(&shared.journals.course).unwrap_or(contents::SHOWN_WHEN_OVER),
    )
}

/// One step alone, which then returns to whoever asked.
pub(crate) fn one_step(step: &wuziqi_coach::Step) -> Box<dyn Layer> {
    let found = CourseStep::ALL.into_iter().find(|it| it.id() == step.id);
    mount(StepJudge::screen(
        found.unwrap_or(CourseStep::Four),
        true,
        0,
    ))
}

/// One exercise alone, which then returns to whoever asked.
pub(crate) fn one_exercise(exercise: &crate::model::CourseExercise) -> Box<dyn Layer> {
    exercise
        .find()
        .map_or_else(contents, |(step, _)| one_step(step))
}
