//! The course: its files, and the tasks that only it sets.

mod opening;
mod playout;
mod read;
mod syllabus;
mod task;
#[cfg(test)]
mod tests;

pub use self::{
    opening::{FirstMove, Footing, Lean, Swap2Offer, WonOpening},
    playout::{Playout, Sequel},
    read::CourseError,
    syllabus::{Step, StepExercise, Syllabus, Text, Unit},
    task::Task,
};
