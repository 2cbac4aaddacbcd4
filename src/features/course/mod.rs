//! The course: units of short steps, each shown once and then played on the board.

mod contents;
mod drill;
mod ruling;
mod run;
mod scene;
mod step;
mod swap2;
#[cfg(test)]
mod tests;
mod unit;
mod view;

use wuziqi_coach::{Step, Theme};

use self::contents::Contents;
use self::run::Run;
use self::step::StepJudge;
use super::{Layer, Route, Shared, mount};
use crate::model::{CourseExercise, FOULS_STEP, syllabus};
use crate::ui::board::Scene;

/// The list of the units.
pub(crate) fn contents() -> Box<dyn Layer> {
    mount(Contents::new(None))
}

/// The same, with a row that goes on to the `puzzles`.
pub(crate) fn leading_to(puzzles: fn(&Shared) -> Route) -> Box<dyn Layer> {
    mount(Contents::new(Some(puzzles)))
}

/// One step, which then returns to whoever asked.
pub(crate) fn one_step(step: &'static Step, shared: &Shared) -> Box<dyn Layer> {
    mount(StepJudge::screen(Run::alone(step, &shared.journals.course)))
}

/// The same for the step on fouls.
pub(crate) fn fouls(shared: &Shared) -> Box<dyn Layer> {
    let step = syllabus().step(FOULS_STEP);
    step.map_or_else(contents, |step| one_step(step, shared))
}

/// One exercise, which then returns to whoever asked.
pub(crate) fn one_exercise(exercise: &CourseExercise) -> Box<dyn Layer> {
    exercise.find().map_or_else(contents, |(step, exercise)| {
        mount(StepJudge::screen(Run::repeat(step, exercise)))
    })
}

/// A position of the step that comes next.
pub(crate) fn preview(shared: &Shared) -> Scene {
    let when_over = || syllabus().teaching(Theme::FourThree);
    let step = shared.journals.course.next().or_else(when_over);
    scene::preview(step.unwrap_or(&syllabus().units[0].steps[0]))
}
