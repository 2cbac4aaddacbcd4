//! One picture of the player: every result, the estimates that follow, what comes back when, and
//! what to do today.

mod choice;
mod diary;
mod exercise;
mod learner;
mod milestone;
mod report;
mod schedule;
#[cfg(test)]
mod simulation;
mod skills;
mod today;

pub(crate) use diary::Diary;
pub(crate) use exercise::Exercise;
pub(crate) use learner::Learner;
pub(crate) use milestone::Milestone;
pub(crate) use report::{Answered, Report, theme_of};
pub(crate) use schedule::Schedule;
pub(crate) use skills::{Skill, Skills};
pub(crate) use today::{Part, Stage, Task};
