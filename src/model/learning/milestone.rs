//! The next thing to aim for.

use wuziqi_coach::{Step, Unit};

use super::Learner;
use crate::model::{Level, Rating, syllabus};

/// A level that is rated up to this much above the player is beaten in one game of seven or more.
const WITHIN_REACH: f64 = 300.0;
const RATING_STEP: u16 = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Milestone {
    Beat(Level),
    /// Finish this unit of the course, in which this step is next.
    Unit(&'static Unit, &'static Step),
    PuzzleRating(u16),
}

impl Learner<'_> {
    /// The next level while that is within reach. Otherwise the course and then the puzzles are
    /// the way to it.
    pub fn milestone(&self) -> Milestone {
        let rating = self.history.ratings().pop();
        let reach = rating.unwrap_or(Rating::default().value()) + WITHIN_REACH;
        let is_near = |level: &Level| level.rating().is_some_and(|it| f64::from(it) <= reach);
        let level = self.history.next_to_beat().filter(is_near);
        let round = || (self.puzzles.rating() / RATING_STEP + 1) * RATING_STEP;
        (level.map(Milestone::Beat))
            .or_else(|| {
                let step = self.course.next()?;
                let unit = syllabus().units.iter().find(|it| it.steps.contains(step))?;
                Some(Milestone::Unit(unit, step))
            })
            .unwrap_or_else(|| Milestone::PuzzleRating(round()))
    }
}
