//! Today: ten minutes that are chosen for the player. Only what has been done is stored. What is
//! left is worked out afresh, so each result bears on the next exercise.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use wuziqi_coach::Step;

use super::{Exercise, Learner};
use crate::model::daily_puzzle;

const MOST_REPEATS: usize = 5;
const PUZZLES_A_DAY: usize = 6;

/// The parts of Today, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Repeats,
    Step,
    Weakest,
    Daily,
    Game,
}

/// How far a part has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub part: Part,
    pub done: usize,
    pub left: usize,
}

/// The parts that today has. There are always some.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan(pub Vec<Stage>);

impl Plan {
    pub fn done(&self) -> usize {
        self.0.iter().map(|it| it.done).sum()
    }

    pub fn left(&self) -> usize {
        self.0.iter().map(|it| it.left).sum()
    }

    /// The first part that is not over.
    pub fn current(&self) -> Option<Stage> {
        self.0.iter().copied().find(|it| it.left > 0)
    }
}

/// One screenful of Today.
#[derive(Clone, Debug)]
pub(crate) enum Task {
    Exercise(Exercise),
    Step(&'static Step),
}

impl Learner<'_> {
    pub fn plan(&self) -> Plan {
        let stages = Part::VARIANTS.iter().map(|&part| self.stage(part));
        Plan(stages.filter(|it| it.done + it.left > 0).collect())
    }

    /// How many repeats Today begins with.
    pub fn repeats_waiting(&self) -> usize {
        self.schedule.count_due(self.today).min(MOST_REPEATS)
    }

    fn stage(&self, part: Part) -> Stage {
        let noted = self.diary.done_on(self.today).iter();
        let noted = noted.filter(|&&it| it == part).count();
        // The daily puzzle and the game count wherever they were played.
        let (done, wanted, on_hand) = match part {
            Part::Repeats => (noted, MOST_REPEATS, self.repeats_waiting()),
            Part::Step => (noted, 1, self.course.next().iter().count()),
            Part::Weakest => (noted, PUZZLES_A_DAY, PUZZLES_A_DAY),
            Part::Daily => {
                let daily = self.daily();
                let is_tried = self.diary.recent(self.today).any(|it| *it == daily);
                (usize::from(is_tried || noted > 0), 1, 1)
            }
            Part::Game => (self.history.first_on(self.today).iter().count(), 1, 1),
        };
        let left = wanted.saturating_sub(done).min(on_hand);
        Stage { part, done, left }
    }

    /// What comes next, unless that is the game or nothing.
    pub fn next_task(&self) -> Option<(Part, Task)> {
        let plan = self.plan();
        let mut open = plan.0.iter().filter(|it| it.left > 0);
        open.find_map(|it| Some((it.part, self.task(it.part)?)))
    }

    fn daily(&self) -> Exercise {
        Exercise::Puzzle(daily_puzzle(self.today).id())
    }

    fn task(&self, part: Part) -> Option<Task> {
        let exercise = match part {
            Part::Repeats => {
                let order = |&(it, day): &(&Exercise, _)| (it.as_mistake().is_none(), day);
                self.schedule.due(self.today).min_by_key(order)?.0.clone()
            }
            Part::Step => return self.course.next().map(Task::Step),
            Part::Weakest => self.weakest_exercise()?.1,
            Part::Daily => self.daily(),
            Part::Game => return None,
        };
        Some(Task::Exercise(exercise))
    }
}
