//! A second try at a lesson's position.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_rules::{Game, Move};

use super::{
    ExplainedMove, GameLesson, LessonKind, deep::DeepProver, describe::explain_line, opening,
    prover::FORK_ATTACKS,
};
use crate::{
    game::after,
    proof::{ANY_LENGTH, Prover, Standing, Win},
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

impl Retry {
    /// Judges `attempt` in the `position` of a lesson that [is deep](GameLesson::is_deep). `None`
    /// if it is illegal or `stop` was raised.
    pub fn of_deep_lesson(position: &Game, attempt: Move, stop: &AtomicBool) -> Option<Self> {
        position.check(attempt).ok()?;
        let (mut deep, then) = (DeepProver::new(stop), after(position, attempt));
        let verdict = match deep.punishment(position, attempt) {
            // Where everything loses, it is right unless something is known to last longer.
            Some(win) => match deep.defence(position).and_then(|best| best.loses_in) {
                Some(most) if most <= win.moves => Self::Right,
                _ => Self::Loses(explain_line(&then, &win.line)),
            },
            None => match Prover::for_lessons(stop)
                .within(2)
                .standing(position, attempt)
            {
                Standing::Safe(_) => Self::Right,
                Standing::Delayed => Self::OnlyDelays,
                Standing::Loses(win) => Self::Loses(explain_line(&then, &win.line)),
            },
        };
        (!stop.load(Ordering::Relaxed)).then_some(verdict)
    }
}

impl GameLesson {
    /// Judges `attempt` in place of the move that was played. `None` if it is illegal or `stop`
    /// was raised.
    pub fn judge(&self, attempt: Move, stop: &AtomicBool) -> Option<Retry> {
        match self.is_deep {
            true => Retry::of_deep_lesson(&self.position, attempt, stop),
            false => self.kind.judge(&self.position, attempt, stop),
        }
    }
}

impl LessonKind {
    /// Judges `attempt` in the `position` of a lesson of this kind. Any move that mends the
    /// mistake is right, named in the lesson or not. Only the stones and the turn matter, so a
    /// lesson that is not [deep](GameLesson::is_deep) can be stored as its position and its kind.
    /// `None` if the attempt is illegal or `stop` was raised.
    pub fn judge(self, position: &Game, attempt: Move, stop: &AtomicBool) -> Option<Retry> {
        position.check(attempt).ok()?;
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
        let verdict = match self {
            _ if then.winner() == Some(side) => Retry::Right,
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
            Self::Opening => {
                let falls_short = opening::shortfall(position, attempt, stop).is_some();
                // Even the engine's choice may lose in the end, but not to a three or a four.
                let most = if falls_short { ANY_LENGTH } else { 2 };
                match prover.win_within(&then, side.opponent(), most) {
                    Ok(win) => Retry::Loses(explain_line(&then, &win.line)),
                    Err(_) if falls_short => Retry::Misses,
                    Err(_) => Retry::Right,
                }
            }
        };
        (!stop.load(Ordering::Relaxed)).then_some(verdict)
    }
}
