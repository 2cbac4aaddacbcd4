//! Positions to solve.

mod format;
mod grading;
pub(crate) mod id;
mod judge;
mod proof;
mod rated;
mod set;
mod theme;

pub(crate) use self::judge::judge_attack;
pub use self::{
    format::ParsePuzzleError,
    judge::Assessment,
    rated::Puzzle,
    set::{PuzzleFilter, PuzzleResult, PuzzleSet},
    theme::{Band, Theme},
};

/// What a puzzle asks for. Counts are of the winner's own moves, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    /// Win in this many moves, with nothing but fours.
    WinByFours(usize),
    /// Win in this many moves, where fours alone will not do.
    WinByThreats(usize),
    /// Find one of [the defences](Puzzle::defences): after any other move the opponent wins
    /// within this many.
    Defend(usize),
}
