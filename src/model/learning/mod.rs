//! One picture of the player: every result, the estimates that follow, and what comes back when.

mod diary;
mod exercise;
mod report;
mod schedule;

pub(crate) use diary::Diary;
pub(crate) use exercise::Exercise;
pub(crate) use report::{Answered, Report};
pub(crate) use schedule::Schedule;
