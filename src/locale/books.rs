//! The problems of a book, in words.

use wuziqi_coach::{Broken, ProblemSolution};
use wuziqi_records::{Kind, PassedOver, Task};

use super::words::Words;
use super::{printable, records};
use crate::tr;

fn task_key(task: Task) -> (&'static str, u8) {
    match task {
        Task::Fours => ("book-task-fours", 0),
        Task::Threats => ("book-task-threats", 0),
        Task::ThreatsIn(moves) => ("book-task-threats-in", moves),
        Task::Stones(stones) => ("book-task-stones", stones),
        Task::Win => ("book-task-win", 0),
        Task::Defend => ("book-task-defend", 0),
    }
}

impl Words {
    /// What is asked, in a few words.
    pub fn problem_task(self, task: Task) -> String {
        let (key, count) = task_key(task);
        tr!(self.language, key, count = count)
    }

    /// What that allows, in a sentence.
    pub fn problem_terms(self, task: Task) -> String {
        self.label(&format!("{}-text", task_key(task).0))
    }

    pub fn passed_over(self, why: &PassedOver) -> String {
        let language = self.language;
        match why {
            PassedOver::Kind(Kind::Cover) => self.label("book-cover"),
            PassedOver::Kind(Kind::MarkPoints) => self.label("book-mark-points"),
            PassedOver::Kind(kind) => {
                tr!(language, "book-other-kind", name = printable(&kind.name()))
            }
            PassedOver::Unreadable(error) => {
                let cause = records::read_error(language, error);
                tr!(language, "book-unreadable", cause = cause)
            }
        }
    }

    /// Whether the problem is sound, in a sentence.
    pub fn solution_state(self, solution: &ProblemSolution) -> String {
        match solution {
            ProblemSolution::Win(_) | ProblemSolution::Defences(_) => self.label("book-proved"),
            ProblemSolution::Unknown => self.label("book-too-hard"),
            &ProblemSolution::Broken(why) => self.broken(why),
        }
    }

    pub fn broken(self, why: Broken) -> String {
        self.label(match why {
            Broken::GameOver => "book-broken-over",
            Broken::NoWin => "book-broken-no-win",
            Broken::NoThreat => "book-broken-no-threat",
            Broken::NoDefence => "book-broken-no-defence",
        })
    }
}
