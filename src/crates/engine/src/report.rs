//! What a search found.

use std::time::Duration;

use wuziqi_rules::Move;

/// The estimate at which the odds of winning are e to 1, fitted to self-play results.
const SCORE_PER_LOGIT: f64 = 170.0;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Proved: the side to move makes its line within this many plies, both sides' counted.
    Win(u16),
    /// Proved: the opponent makes a line within this many plies.
    Loss(u16),
    /// Proved: best play draws.
    Draw,
    /// Not proved. Zero is even, and more is better.
    Estimate(i32),
}

impl Score {
    /// The expected result from 0 to 1, a draw counting half.
    pub fn win_chance(self) -> f64 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Draw => 0.5,
            Self::Estimate(score) => 1.0 / (1.0 + (-f64::from(score) / SCORE_PER_LOGIT).exp()),
        }
    }
}

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredLine {
    /// The score for the side that plays the first move.
    pub score: Score,
    /// Legal moves, at least one. A proved line is played out to the end of the game.
    pub moves: Vec<Move>,
}

/// The state of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The best moves, best first. Empty only when the game is over.
    pub lines: Vec<ScoredLine>,
    /// How many of the last lines are not to be relied on. The search ended when the first of them
    /// had taken a refuted line's place, and was not yet searched.
    pub unfinished: usize,
    /// Iterations completed.
    pub depth: u32,
    /// Positions visited, on all threads.
    pub nodes: u64,
    /// Time since the search began.
    pub elapsed: Duration,
}

impl Report {
    /// The lines that can be relied on.
    pub fn finished_lines(&self) -> &[ScoredLine] {
        &self.lines[..self.lines.len() - self.unfinished]
    }

    /// The best move, unless the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The score of the best move, unless the game is over.
    pub fn score(&self) -> Option<Score> {
        Some(self.lines.first()?.score)
    }
}
