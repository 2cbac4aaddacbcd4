//! The course that is built in, and how far the player has come in it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use wuziqi_coach::{Step, StepExercise, Syllabus, Theme};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/course");

/// The id of the step that a player needs before any renju.
pub(crate) const FOULS_STEP: &str = "fouls";

/// It is read when it is first needed, which is not at launch.
pub(crate) fn syllabus() -> &'static Syllabus {
    static SYLLABUS: LazyLock<Syllabus> = LazyLock::new(|| {
        let files = FILES.dirs().flat_map(Dir::files);
        let texts = files.filter_map(|file| file.path().to_str().zip(file.contents_utf8()));
        Syllabus::read(texts).unwrap_or_else(|error| panic!("assets/course/{error}"))
    });
    &SYLLABUS
}

pub(crate) fn exercises_of(step: &Step) -> &[StepExercise] {
    (step.exercises()).unwrap_or_else(|error| panic!("assets/course/{error}"))
}

/// One exercise of a step, as the schedule of repeats stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CourseExercise {
    step: String,
    line: String,
}

impl CourseExercise {
    pub fn new(step: &Step, exercise: &StepExercise) -> Self {
        let (step, line) = (step.id.clone(), exercise.line.clone());
        Self { step, line }
    }

    /// Those of `step` that have a right answer, and so can be asked alone.
    pub fn all_of(step: &Step) -> impl Iterator<Item = Self> {
        let judged = exercises_of(step).iter().filter(|it| it.task.has_answer());
        judged.map(|exercise| Self::new(step, exercise))
    }

    /// `None` if this release's course does not have it.
    pub fn find(&self) -> Option<(&'static Step, &'static StepExercise)> {
        let step = syllabus().step(&self.step)?;
        let exercise = exercises_of(step).iter().find(|it| it.line == self.line)?;
        Some((step, exercise))
    }
}

/// Steps are stored by their ids. One that this release's course lacks is kept, and not counted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Course {
    /// Whether the player has seen the list of its steps.
    pub offered: bool,
    done: BTreeSet<String>,
    skipped: BTreeSet<String>,
    /// How many exercises lie behind the player, in each step that they left halfway.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    reached: BTreeMap<String, usize>,
}

impl Course {
    pub fn finish(&mut self, id: &str) {
        self.skipped.remove(id);
        self.reached.remove(id);
        self.done.insert(id.to_owned());
    }

    pub fn skip(&mut self, id: &str) {
        if !self.is_done(id) {
            self.skipped.insert(id.to_owned());
        }
    }

    pub fn reach(&mut self, id: &str, exercises: usize) {
        self.reached.insert(id.to_owned(), exercises);
    }

    pub fn reached(&self, id: &str) -> usize {
        self.reached.get(id).copied().unwrap_or_default()
    }

    pub fn is_done(&self, id: &str) -> bool {
        self.done.contains(id)
    }

    pub fn is_begun(&self) -> bool {
        !(self.done.is_empty() && self.skipped.is_empty() && self.reached.is_empty())
    }

    pub fn steps_done(&self) -> usize {
        syllabus().steps().filter(|it| self.is_done(&it.id)).count()
    }

    /// Whether the step was done or skipped.
    pub fn is_past(&self, id: &str) -> bool {
        self.is_done(id) || self.skipped.contains(id)
    }

    /// Where to take the course up, unless it is over.
    pub fn next(&self) -> Option<&'static Step> {
        syllabus().steps().find(|step| !self.is_past(&step.id))
    }

    /// The themes that are still to come, in their order, for a player who is taking the course.
    /// One who skipped their latest step, or has done none, is not.
    pub fn themes_ahead(&self) -> Vec<Theme> {
        let steps = syllabus().steps();
        let latest = steps.clone().filter(|it| self.is_past(&it.id)).last();
        if !latest.is_some_and(|it| self.is_done(&it.id)) {
            return Vec::new();
        }
        let is_met = |theme| (steps.clone()).any(|it| it.theme == theme && self.is_past(&it.id));
        let mut ahead = Vec::new();
        for theme in steps.clone().map(|it| it.theme) {
            if !ahead.contains(&theme) && !is_met(theme) {
                ahead.push(theme);
            }
        }
        ahead
    }

    /// Whoever skips the fouls is taken to know them.
    pub fn knows_fouls(&self) -> bool {
        self.is_past(FOULS_STEP)
    }
}
