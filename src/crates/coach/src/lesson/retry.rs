//! A second try at a lesson's position.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move, Point};

use super::{
    ExplainedMove, GameLesson, LessonKind, deep::punishment, describe::explain_line, opening,
    prover::FORK_ATTACKS,
};
use crate::{
    Grade, Judge, Prospect,
    game::after,
    proof::{ANY_LENGTH, Prover, Standing, Win},
    score::is_better,
};

/// What a second try deserves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retry {
    /// It mends the mistake.
    Right,
    /// It wins, but there is a much quicker way.
    Slower,
    /// It is a four, and once that is blocked the danger is still there.
    OnlyDelays,
    /// It loses to this line, which starts with the opponent's move.
    Loses(Vec<ExplainedMove>),
    /// It lets the chance go.
    Misses,
}

/// All that judging a second try needs of a lesson. Only the stones and the turn of its position
/// matter.
#[derive(Clone, Copy, Debug)]
pub struct SecondTry<'a> {
    /// Before the mistake.
    pub position: &'a Game,
    /// What was wrong.
    pub kind: LessonKind,
    /// Whether the lesson [is deep](GameLesson::is_deep).
    pub is_deep: bool,
    /// The answers that the lesson names.
    pub answers: &'a [Point],
    /// The mistake, which it may take a whole review to refute.
    pub played: Option<Move>,
}

impl SecondTry<'_> {
    /// Judges `attempt`. Any move that mends the mistake is right, named in the lesson or not,
    /// unless the [`Judge`] refutes it and not the lesson's answer. `None` if the attempt is
    /// illegal or `stop` was raised.
    pub fn judge(self, attempt: Move, stop: &AtomicBool) -> Option<Retry> {
        self.position.check(attempt).ok()?;
        if attempt.point().is_some_and(|it| self.answers.contains(&it)) {
            return Some(Retry::Right);
        }
        let verdict = match self.kind.mends(self.position, attempt, self.is_deep, stop) {
            Retry::Right => self.beside_the_answer(attempt, stop)?,
            wrong => wrong,
        };
        (!stop.load(Ordering::Relaxed)).then_some(verdict)
    }

    fn beside_the_answer(self, attempt: Move, stop: &AtomicBool) -> Option<Retry> {
        if self.kind.is_missed_chance() && !self.is_deep {
            return Some(Retry::Right);
        }
        let check = |next| Judge::thorough(stop).check(self.position, next).line;
        let (tried, answer) = (check(attempt), check((*self.answers.first()?).into()).score);
        let is_repeated = self.played == Some(attempt);
        let falls_short = match (self.kind, tried.score) {
            (_, Score::Win(_)) => false,
            (kind, score) if kind.is_estimate() => opening::gap(answer, score).is_some(),
            (_, score) if Prospect::of(score) < Prospect::of(answer) => true,
            _ if !self.is_deep => false,
            // Where everything loses, it is right unless the answer lasts longer.
            (_, score @ Score::Loss(_)) => is_better(answer, score),
            (_, score) => Grade::of(answer, score) > Grade::Good,
        };
        Some(match punishment(self.position, tried.score, &tried.moves) {
            _ if !falls_short && !is_repeated => Retry::Right,
            Some(win) => Retry::Loses(explain_line(&after(self.position, attempt), &win.line)),
            None => Retry::Misses,
        })
    }
}

impl GameLesson {
    /// Judges `attempt` in place of the move that was played, as [`SecondTry::judge`] does.
    pub fn judge(&self, attempt: Move, stop: &AtomicBool) -> Option<Retry> {
        let second_try = SecondTry {
            position: &self.position,
            kind: self.kind,
            is_deep: self.is_deep,
            answers: &self.better,
            played: Some(self.played),
        };
        second_try.judge(attempt, stop)
    }
}

impl LessonKind {
    /// What the short search by threats makes of `attempt` in a lesson of this kind.
    fn mends(self, position: &Game, attempt: Move, is_deep: bool, stop: &AtomicBool) -> Retry {
        let (prover, side, then) = (
            Prover::for_lessons(stop),
            position.to_move(),
            after(position, attempt),
        );
        let not_taken = || match prover.win_within(&then, side, ANY_LENGTH) {
            Ok(_) => Retry::Slower,
            Err(_) => Retry::Misses,
        };
        let defends = |most, is_enough: &dyn Fn(&Win) -> bool| match prover
            .within(most)
            .standing(position, attempt)
        {
            Standing::Safe(_) => Retry::Right,
            Standing::Delayed => Retry::OnlyDelays,
            Standing::Loses(win) if is_enough(&win) => Retry::Right,
            Standing::Loses(win) => Retry::Loses(explain_line(&then, &win.line)),
        };
        match self {
            _ if then.winner() == Some(side) => Retry::Right,
            // The short search can only rule out what loses to a three or a four.
            Self::Opening | Self::LostGround => defends(2, &|_| false),
            _ if is_deep => defends(2, &|_| false),
            Self::MissedFive => not_taken(),
            Self::MissedWin => match prover.win_within(position, side, ANY_LENGTH) {
                Ok(win) if prover.keeps(position, attempt, &win) == Some(true) => Retry::Right,
                _ => not_taken(),
            },
            Self::UnblockedFour => match prover.win_within(&then, side.opponent(), 1) {
                Ok(win) => Retry::Loses(explain_line(&then, &win.line)),
                Err(_) => Retry::Right,
            },
            Self::UnblockedThree => defends(2, &|_| false),
            Self::AllowedFork => defends(ANY_LENGTH, &|win| win.attacks > FORK_ATTACKS),
            // Where everything loses, it is right unless something is known to last longer.
            Self::AllowedWin => defends(ANY_LENGTH, &|win| {
                let best = prover.best_defences(position, win.moves, 1);
                best.points.is_empty() || best.lose_to.is_some_and(|most| most <= win.attacks)
            }),
        }
    }
}
