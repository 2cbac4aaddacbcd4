//! Explanations, hints, reviews and puzzles, as data for a front end to put into words.
//!
//! Whatever searches takes a stop flag.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod clue;
mod defence;
#[cfg(test)]
mod diagram;
mod hint;
mod lesson;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod shape;
mod threat;

pub use clue::{Clue, Topic};
pub use defence::{Danger, Defence, Defences, Fate, defences};
pub use hint::{Hint, Proof, hint};
pub use lesson::{
    Depth, GameLesson, LessonKind, Lessons, PlainMistake, Praise, Pupil, Retry, Shape, Step,
    lessons, steps,
};
pub use outlook::{cut_line, moves_to_win};
pub use puzzle::{
    Assessment, Band, Goal, Judgement, Lesson, ParsePuzzleError, Puzzle, PuzzleFilter,
    PuzzleResult, PuzzleSet, RatedPuzzle, Theme, next_puzzle,
};
pub use reason::{Attack, Blocked, Reason, explain, explain_last, is_open};
pub use review::{
    Allowance, Grade, KeptReview, MoveReview, NotKept, Review, Scope, annotate, introduce, review,
    try_again,
};
pub use threat::{Threat, ThreatKind, threats};
