//! Puzzles in words.

use wuziqi_coach::{Goal, Lesson};

use super::words::Words;
use crate::tr;

impl Words {
    /// A puzzle's task in a few words.
    pub fn task(self, goal: Goal) -> String {
        match goal {
            Goal::WinByFours(moves @ ..=2) => tr!(self.language, "task-win", moves = moves),
            Goal::WinByFours(moves) => tr!(self.language, "task-fours", moves = moves),
            Goal::WinByThreats(moves) => tr!(self.language, "task-threats", moves = moves),
            Goal::Defend(_) => tr!(self.language, "task-defend"),
        }
    }

    /// An idea's name, and what it is.
    pub fn lesson(self, lesson: Lesson) -> [String; 2] {
        let key = match lesson {
            Lesson::Four => "lesson-four",
            Lesson::BlockFour => "lesson-block-four",
            Lesson::OpenThree => "lesson-open-three",
            Lesson::DoubleFour => "lesson-double-four",
            Lesson::FourThree => "lesson-four-three",
            Lesson::DoubleThree => "lesson-double-three",
            Lesson::ContinuousFours => "lesson-fours",
            Lesson::ContinuousThreats => "lesson-threats",
        };
        [self.label(key), self.label(&format!("{key}-text"))]
    }
}
