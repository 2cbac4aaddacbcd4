//! Explanations, hints, reviews and puzzles, as data for a front end to put into words.
//!
//! Whatever searches takes the caller's engine and a stop flag.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(test)]
mod diagram;
mod hint;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod threat;

pub use hint::{Hint, Proof, hint};
pub use outlook::moves_to_win;
pub use puzzle::{Goal, Judgement, Lesson, ParsePuzzleError, Puzzle, PuzzleResult, next_puzzle};
pub use reason::{Attack, Blocked, Reason, explain, explain_last};
pub use review::{Allowance, Grade, MoveReview, Review, Scope, annotate, review, try_again};
pub use threat::{Threat, ThreatKind, threats};
