//! A position that shows an idea: finding it, checking it, and judging a move in it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_rules::{Game, Point};

use super::{Idea, Kind, Remark, Ruling, Survey};
use crate::{Refutation, puzzle::id::id_of};

/// A position that shows an idea, with the right moves. [`Display`](std::fmt::Display) writes its
/// line in the course's files, and [`FromStr`](std::str::FromStr) reads one without a search.
///
/// ```
/// use wuziqi_coach::{Question, Ruling};
///
/// let question: Question = "block-four freestyle 15 white i8 e8,f8,g8,h8 d8,g7,h9".parse()?;
/// assert!(question.is_sound());
/// let ruling = question.judge("j8".parse()?, &false.into());
/// assert!(matches!(ruling, Some(Ruling::Wrong(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What it teaches.
    pub idea: Idea,
    /// The position, with no moves behind it.
    pub game: Game,
    /// The right first moves, the one to show first. There is at least one.
    pub answers: Vec<Point>,
}

/// What the test for an idea found.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The position and its answers.
    pub question: Question,
    /// The winning chance by which the estimates behind it could be off, or 1 if it needs none.
    pub margin: f64,
}

impl Survey {
    /// The test for `idea`, which may search for a second or two.
    pub fn find(&self, idea: Idea) -> Option<Finding> {
        if self.game.rules().rule() != idea.rule() || self.game.outcome().is_some() {
            return None;
        }
        let (answers, margin) = match idea.kind() {
            Kind::Sight(sight) => (sight.answers(self)?, 1.0),
            Kind::Route(route) => (route.answers(self)?, 1.0),
            Kind::Guard(guard) => guard.answers(self)?,
            Kind::Plan(plan) => plan.answers(self)?,
        };
        let game = self.game.clone();
        let question = Question {
            idea,
            game,
            answers,
        };
        Some(Finding { question, margin })
    }
}

impl Question {
    /// A number that positions share if they are the same under rotation, reflection or shift, with
    /// either colour to move, as with [`Puzzle::id`](crate::Puzzle::id).
    pub fn id(&self) -> u32 {
        id_of(&self.game)
    }

    /// Whether the position passes its idea's test, and that finds each of the answers right.
    pub fn is_sound(&self) -> bool {
        let found = Survey::of(&self.game).find(self.idea);
        found.is_some_and(|it| {
            (self.answers.iter()).all(|point| it.question.answers.contains(point))
        })
    }

    /// The lines of stones that it is about, to be lit for a hint.
    pub fn lit(&self) -> Vec<Vec<Point>> {
        let (survey, answer) = (&Survey::of(&self.game), self.answers[0]);
        let mut lines = match self.idea.kind() {
            Kind::Sight(sight) => sight.lit(survey, answer),
            Kind::Route(route) => route.lit(survey, answer),
            Kind::Guard(guard) => guard.lit(survey),
            Kind::Plan(plan) => plan.lit(survey, answer),
        };
        for line in &mut lines {
            line.retain(|&point| !self.game.board().is_free(point));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// Judges a first move on any free `point`, which may take a search. `None` if the point is
    /// not free or `stop` was raised.
    pub fn judge(&self, point: Point, stop: &AtomicBool) -> Option<Ruling> {
        if !self.game.board().is_free(point) {
            return None;
        }
        let (survey, answers) = (&Survey::of(&self.game), &self.answers[..]);
        let ruling = match self.idea.kind() {
            _ if !self.idea.is_pointed_at() && self.game.check(point).is_err() => Ruling::Wrong(
                Remark::Refuted(Refutation::of(&self.game, point.into(), &[], true)),
            ),
            Kind::Sight(sight) => sight.judge(survey, point),
            Kind::Route(route) => route.judge(survey, point, stop)?,
            Kind::Guard(guard) => guard.judge(survey, answers, point, stop),
            Kind::Plan(plan) => plan.judge(survey, answers, point, stop),
        };
        (!stop.load(Relaxed)).then_some(ruling)
    }
}
