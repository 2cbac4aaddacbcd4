//! The exercises that one visit asks, and what they count for.

use rand::Rng;
use rand::seq::IndexedRandom;
use wuziqi_coach::{Step, StepExercise, Unit};

use crate::model::{Course, exercises_of, syllabus};

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub step: &'static Step,
    pub exercise: &'static StepExercise,
    /// Whether it is shown with its answer, and not asked.
    pub is_example: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A step, after which the next one begins.
    InCourse,
    /// A step that another screen asked for.
    Alone,
    /// One exercise that another screen asked for.
    Repeat,
    /// An exercise of each step of the unit. One that is `passed` counts for its step.
    Test { unit: &'static Unit, passed: usize },
}

pub(super) struct Run {
    pub purpose: Purpose,
    parts: Vec<Part>,
    index: usize,
    /// Where the player was, while they look at the example again.
    left_at: Option<usize>,
}

/// How many exercises a step shows or asks, not counting those that have no wrong answer. The rest
/// are for tests and for practice.
const IN_A_STEP: usize = 6;

/// The example is the first exercise that has an answer to show.
pub(super) fn parts_of(step: &'static Step) -> impl Iterator<Item = Part> {
    let exercises = exercises_of(step);
    let example = exercises.iter().position(|it| it.task.has_answer());
    (exercises.iter().enumerate()).map(move |(index, exercise)| Part {
        step,
        exercise,
        is_example: Some(index) == example,
    })
}

impl Run {
    /// The step, from where it was left.
    pub fn in_course(step: &'static Step, course: &Course) -> Self {
        let mut judged = 0;
        let fits = |part: &Part| {
            judged += usize::from(part.exercise.task.has_answer());
            judged <= IN_A_STEP
        };
        let parts: Vec<_> = parts_of(step).take_while(fits).collect();
        Self {
            purpose: Purpose::InCourse,
            index: course.reached(&step.id).min(parts.len() - 1),
            left_at: None,
            parts,
        }
    }

    pub fn alone(step: &'static Step, course: &Course) -> Self {
        let purpose = Purpose::Alone;
        Self {
            purpose,
            ..Self::in_course(step, course)
        }
    }

    pub fn repeat(step: &'static Step, exercise: &'static StepExercise) -> Self {
        let part = Part {
            step,
            exercise,
            is_example: false,
        };
        Self {
            purpose: Purpose::Repeat,
            parts: vec![part],
            index: 0,
            left_at: None,
        }
    }

    /// A test of the steps that are not done. `None` if none of them has anything to ask.
    pub fn test(unit: &'static Unit, course: &Course, rng: &mut impl Rng) -> Option<Self> {
        let open = unit.steps.iter().filter(|step| !course.is_done(&step.id));
        let drawn = open.filter_map(|step| {
            let asked = parts_of(step).filter(|it| !it.is_example && it.exercise.task.has_answer());
            Vec::from_iter(asked).choose(rng).copied()
        });
        let parts: Vec<_> = drawn.collect();
        (!parts.is_empty()).then_some(Self {
            purpose: Purpose::Test { unit, passed: 0 },
            parts,
            index: 0,
            left_at: None,
        })
    }

    pub fn part(&self) -> Part {
        self.parts[self.index]
    }

    /// How many parts lie behind, once this one is over.
    pub fn reached(&self) -> usize {
        self.index + 1
    }

    /// The number of this part among those that are asked, and how many those are.
    pub fn place(&self) -> (usize, usize) {
        let asked = |parts: &[Part]| parts.iter().filter(|it| !it.is_example).count();
        (asked(&self.parts[..=self.index]), asked(&self.parts))
    }

    pub fn is_last(&self) -> bool {
        self.reached() == self.parts.len()
    }

    pub fn is_step(&self) -> bool {
        matches!(self.purpose, Purpose::InCourse | Purpose::Alone)
    }

    pub fn is_test(&self) -> bool {
        matches!(self.purpose, Purpose::Test { .. })
    }

    /// Goes to the next part. There must be one.
    pub fn advance(&mut self) {
        self.index = self.left_at.take().unwrap_or(self.index + 1);
    }

    /// Goes back to the step's example.
    pub fn show_example(&mut self) {
        let example = self.parts.iter().position(|it| it.is_example);
        self.left_at = Some(self.index);
        self.index = example.unwrap_or(self.index);
    }

    pub fn next_step(&self) -> Option<&'static Step> {
        let mut rest = syllabus().steps().skip_while(|&it| it != self.part().step);
        rest.nth(1)
            .filter(|_| matches!(self.purpose, Purpose::InCourse))
    }
}
