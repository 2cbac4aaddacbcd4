//! Which moves of a game were good, and which one lost it.

mod annotate;
mod grade;
mod kept;
mod old_comments;
mod opening;
mod schedule;
mod scope;
mod summary;

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, Ordering},
};

use wuziqi_engine::{Engine, Limits, Score, ScoredLine};
use wuziqi_rules::{Game, Move, Side};

pub use self::{
    annotate::{annotate, introduce, replace_comment},
    grade::Grade,
    kept::{KeptReview, NotKept},
    opening::{StepReview, review_opening},
    schedule::{Allowance, review},
    scope::Scope,
};
use crate::{
    Judge, Prospect,
    game::after,
    score::{best_line, for_last_mover, is_proof, through},
};

/// Below this winning chance nothing that a player does is called good.
const HOPELESS: f64 = 0.02;

/// A review, finished or under way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Black's winning chance, from 0 to 1, before the first move and after each, where known.
    pub chances: Vec<Option<f64>>,
    /// The moves judged so far, in order.
    pub moves: Vec<MoveReview>,
    /// The number of the move after which the loser never again had a fair chance.
    pub losing_move: Option<usize>,
    /// How much of the work is done, from 0 to 1. It stays below 1 if the review is stopped.
    pub progress: f64,
}

impl Review {
    /// From the best line before each move and after the last, with no losing move named.
    fn of_lines(first: Side, moves: &[Move], lines: &[Option<ScoredLine>], progress: f64) -> Self {
        let side = |index: usize| [first, first.opponent()][index % 2];
        let judge = |(index, pair): (usize, &[Option<ScoredLine>])| {
            let (best, reply) = pair[0].as_ref().zip(pair[1].as_ref())?;
            let (played, after) = (moves[index], for_last_mover(reply.score));
            let is_best = best.moves.first() == Some(&played);
            Some(MoveReview {
                is_doubted: false,
                number: index + 1,
                side: side(index),
                played,
                grade: if is_best {
                    Grade::Best
                } else {
                    Grade::of(best.score, after)
                },
                before: best.score,
                after,
                better: best.moves.clone(),
                refutation: reply.moves.clone(),
            })
        };
        let for_black = |(index, line): (usize, &Option<ScoredLine>)| {
            let chance = line.as_ref()?.score.win_chance();
            Some(if side(index) == Side::Black {
                chance
            } else {
                1.0 - chance
            })
        };
        Self {
            chances: lines.iter().enumerate().map(for_black).collect(),
            moves: lines.windows(2).enumerate().filter_map(judge).collect(),
            losing_move: None,
            progress,
        }
    }

    /// The move with this number, once it is judged.
    pub fn get(&self, number: usize) -> Option<&MoveReview> {
        self.moves.iter().find(|judged| judged.number == number)
    }

    /// The moves worth a second look, in order: those that gave something away or missed a win.
    pub fn notable(&self) -> impl Iterator<Item = &MoveReview> {
        self.moves.iter().filter(|judged| judged.is_notable())
    }

    /// The move to look at first: the losing move, or else the first of the gravest notable ones.
    pub fn worst(&self) -> Option<&MoveReview> {
        let losing = self.losing_move.and_then(|number| self.get(number));
        losing.or_else(|| self.notable().min_by_key(|judged| Reverse(judged.grade)))
    }
}

/// One move, judged. Scores are for the side that played it, and count plies from before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveReview {
    /// Its place among the game's moves, from 1.
    pub number: usize,
    /// Who played it.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// How good it was.
    pub grade: Grade,
    /// The score of the best move.
    pub before: Score,
    /// Whether the [`Judge`] gave the best move a poor chance, whatever its score.
    pub is_doubted: bool,
    /// The score of this move.
    pub after: Score,
    /// The best move and what follows it. It starts with this move if none was better.
    pub better: Vec<Move>,
    /// The best play after this move, the opponent first.
    pub refutation: Vec<Move>,
}

impl MoveReview {
    /// The best move.
    pub fn best(&self) -> Move {
        self.better.first().copied().unwrap_or(self.played)
    }

    /// The move to name as better, if this one is worth a second look. A finished review has
    /// searched that move as deeply as this one, and the [`Judge`] has checked it.
    pub fn better_move(&self) -> Option<Move> {
        Some(self.best()).filter(|&best| best != self.played && self.is_notable())
    }

    /// The line that punishes this move. There is none if the move is sound, or still wins.
    pub fn punishment(&self) -> Option<&[Move]> {
        let is_punished = self.is_notable() && self.after.win_chance() < grade::STILL_WINNING;
        Some(&self.refutation[..]).filter(|line| is_punished && !line.is_empty())
    }

    /// Whether to say that the game was lost already, in place of calling this move best or good.
    pub fn is_in_lost_game(&self) -> bool {
        self.grade <= Grade::Good
            && self.before.win_chance().max(self.after.win_chance()) < HOPELESS
    }

    /// What is to be expected after the best move.
    pub fn prospect(&self) -> Prospect {
        Prospect::told(self.before).doubted_if(self.is_doubted)
    }

    /// Whether it is worth a second look: it gave something away, or missed a win.
    pub fn is_notable(&self) -> bool {
        self.grade > Grade::Good || self.missed_win().is_some()
    }

    /// Whether the result after this move is proved, rather than estimated.
    pub fn is_proved(&self) -> bool {
        is_proof(self.after)
    }

    /// The length in moves of a proved win that was there before this move, unless one is proved
    /// after it too. A five that was not made is always a missed win.
    pub fn missed_win(&self) -> Option<usize> {
        match (self.before, self.after) {
            (Score::Win(1), Score::Win(2..)) => Some(1),
            (_, Score::Win(_)) => None,
            (Score::Win(plies), _) => Some(crate::moves_to_win(plies)),
            _ => None,
        }
    }
}

/// Judges `attempt` in place of the move `original`, where `before` is the game up to that move.
/// The refutation's first move is the engine's reply. `None` if the attempt is illegal or `stop`
/// was raised.
pub fn try_again(
    engine: &mut Engine,
    before: &Game,
    original: &MoveReview,
    attempt: Move,
    limits: &Limits,
    stop: &AtomicBool,
) -> Option<MoveReview> {
    before.check(attempt).ok()?;
    if attempt == original.played {
        return Some(original.clone());
    }
    let reply = best_line(engine, &after(before, attempt), limits, stop);
    let is_best = attempt == original.best();
    let line = Judge::quick(stop).confirm(before, through(attempt, reply), &mut Vec::new());
    let after = match line.score {
        // The review may have proved more than this search had time to.
        Score::Estimate(_) if is_best && is_proof(original.before) => original.before,
        score => score,
    };
    // A deeper look may find fault even with the move that was recommended.
    let is_refuted = matches!(after, Score::Loss(_)) && !matches!(original.before, Score::Loss(_));
    (!stop.load(Ordering::Relaxed)).then(|| MoveReview {
        played: attempt,
        grade: if is_best && !is_refuted {
            Grade::Best
        } else {
            Grade::of(original.before, after)
        },
        after,
        refutation: line.moves[1..].to_vec(),
        ..original.clone()
    })
}
