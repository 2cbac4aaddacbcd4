//! The units and steps of the course.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{CourseError, Task, read};
use crate::Theme;

/// The language that every text has, and that stands in for one that it lacks.
pub(super) const ENGLISH: &str = "en";

/// Words in several languages.
#[derive(Debug)]
pub struct Text(pub(super) BTreeMap<String, String>);

impl Text {
    /// The words in the language with this tag, or else in English.
    pub fn get(&self, tag: &str) -> &str {
        self.0.get(tag).unwrap_or_else(|| &self.0[ENGLISH])
    }
}

/// One rule of thumb, and its exercises.
#[derive(Debug)]
pub struct Step {
    /// The name of its file without the number. A player's progress is stored under it.
    pub id: String,
    /// What it teaches.
    pub theme: Theme,
    /// How hard its exercises roughly are, on the scale of the puzzles' ratings.
    pub rating: Option<u16>,
    /// Whether its wins are entered while the board stays as it was.
    pub is_blind: bool,
    /// Its title.
    pub name: Text,
    /// The rule of thumb.
    pub rule: Text,
    /// What each exercise asks.
    pub ask: Text,
    /// Where to look, said while the stones that matter are lit.
    pub hint: Text,
    /// The path and the text of each of its files of exercises.
    pub(super) sources: Vec<(String, String)>,
    pub(super) exercises: OnceLock<Result<Vec<StepExercise>, CourseError>>,
}

/// A line of a file of exercises.
#[derive(Debug)]
pub struct StepExercise {
    /// The path of the file, and the number of the line.
    pub place: (String, usize),
    /// The line as it is written, by which a stored exercise is found again.
    pub line: String,
    /// What it sets.
    pub task: Task,
}

impl Step {
    /// Its exercises, which are read when they are first asked for.
    ///
    /// # Errors
    ///
    /// If a line is no exercise.
    pub fn exercises(&self) -> Result<&[StepExercise], &CourseError> {
        let read = || read::exercises(self);
        self.exercises.get_or_init(read).as_deref()
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Steps that belong together.
#[derive(Debug)]
pub struct Unit {
    /// Its title.
    pub name: Text,
    /// What it teaches, in a sentence.
    pub about: Text,
    /// There is at least one.
    pub steps: Vec<Step>,
}

/// The whole course.
#[derive(Debug)]
pub struct Syllabus {
    /// In the order in which they are taught.
    pub units: Vec<Unit>,
}

impl Syllabus {
    /// Every step, in the order in which they are taught.
    pub fn steps(&self) -> impl Iterator<Item = &Step> + Clone {
        self.units.iter().flat_map(|unit| &unit.steps)
    }

    /// The step with this id.
    pub fn step(&self, id: &str) -> Option<&Step> {
        self.steps().find(|step| step.id == id)
    }

    /// The step that teaches `theme`: the one of that name, or else the first that has it.
    pub fn teaching(&self, theme: Theme) -> Option<&Step> {
        let mut steps = self.steps().filter(|step| step.theme == theme);
        let named = steps.clone().find(|step| step.id == theme.name());
        named.or_else(|| steps.next())
    }
}
