//! How far the player has come in the course.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// A step of the course. They are declared in the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CourseStep {
    Rules,
    Four,
    OpenThree,
    DoubleFour,
    FourThree,
    DoubleThree,
    ContinuousFours,
    Defence,
    Fouls,
    Swap2,
}

impl CourseStep {
    pub const ALL: [Self; 10] = [
        Self::Rules,
        Self::Four,
        Self::OpenThree,
        Self::DoubleFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::ContinuousFours,
        Self::Defence,
        Self::Fouls,
        Self::Swap2,
    ];

    pub fn following(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Course {
    /// Whether the player has seen the list of its steps.
    pub offered: bool,
    done: BTreeSet<CourseStep>,
    skipped: BTreeSet<CourseStep>,
}

impl Course {
    pub fn finish(&mut self, step: CourseStep) {
        self.skipped.remove(&step);
        self.done.insert(step);
    }

    pub fn skip(&mut self, step: CourseStep) {
        if !self.is_done(step) {
            self.skipped.insert(step);
        }
    }

    pub fn is_done(&self, step: CourseStep) -> bool {
        self.done.contains(&step)
    }

    pub fn steps_done(&self) -> usize {
        self.done.len()
    }

    /// Whether the step was done or skipped.
    pub fn is_past(&self, step: CourseStep) -> bool {
        self.is_done(step) || self.skipped.contains(&step)
    }

    /// Where to take the course up, unless it is over.
    pub fn next(&self) -> Option<CourseStep> {
        (CourseStep::ALL.into_iter()).find(|&step| !self.is_past(step))
    }

    /// Whoever skips the fouls is taken to know them.
    pub fn knows_fouls(&self) -> bool {
        self.is_past(CourseStep::Fouls)
    }
}
