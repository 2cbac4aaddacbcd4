//! The course: its files, and the tasks that only it sets.

mod opening;
mod read;
mod syllabus;
mod task;

pub use self::{
    opening::{FirstMove, Footing, Lean, Swap2Offer, WonOpening},
    read::CourseError,
    syllabus::{Step, StepExercise, Syllabus, Text, Unit},
    task::Task,
};
