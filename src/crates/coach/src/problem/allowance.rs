//! Which moves a task allows, and how many it has left.

use wuziqi_records::Task;
use wuziqi_rules::{Direction, Game, Move};

use crate::{game::positions, shape::with_stone};

/// What the attacker may still use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Allowance {
    Fours,
    Threats,
    /// Threats, of which a run of fours is one and the last must be such a run.
    Moves {
        left: u8,
        /// Whether a run has begun, so that more fours cost nothing.
        in_run: bool,
    },
    Stones(u8),
}

/// What the cost of an attacking move depends on.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub is_four: bool,
    /// It meets a four of the defender's.
    pub is_block: bool,
}

impl Stroke {
    pub fn of(game: &Game, next: Move) -> Self {
        let side = game.to_move();
        let blocks = |point| {
            game.board()
                .five_stopped_by(point, side.opponent())
                .is_some()
        };
        Self {
            is_four: makes_four(game, next),
            is_block: next.point().is_some_and(blocks),
        }
    }
}

/// Whether the side to move could make five after `next`, through that stone.
pub(super) fn makes_four(game: &Game, next: Move) -> bool {
    let (Move::Place(point), side) = (next, game.to_move()) else {
        return false;
    };
    let board = &with_stone(game.board(), point, side);
    Direction::ALL.into_iter().any(|direction| {
        let run = board.run(point, side, direction).len() as i8;
        let mut near = (-run..=run).filter_map(|steps| point.step(direction, steps));
        near.any(|gap| board.is_free(gap) && board.wins_along(gap, side, direction))
    })
}

impl Allowance {
    /// What is left of `task` in `game`, whose moves are those made at it. `None` if it limits
    /// nothing, or the moves were not allowed.
    pub fn of(task: Task, game: &Game) -> Option<Self> {
        let whole = match task {
            Task::Fours => Self::Fours,
            Task::Threats => Self::Threats,
            Task::ThreatsIn(left) => Self::moves(left, false),
            Task::Stones(stones) => Self::Stones(stones),
            Task::Win | Task::Defend => return None,
        };
        let mut own = positions(game).into_iter().zip(game.moves()).step_by(2);
        own.try_fold(whole, |left, (game, &next)| {
            left.after(Stroke::of(&game, next))
        })
    }

    fn moves(left: u8, in_run: bool) -> Self {
        Self::Moves { left, in_run }
    }

    /// What is left after a move that does not make five. `None` if it is not allowed.
    pub fn after(self, Stroke { is_four, is_block }: Stroke) -> Option<Self> {
        match self {
            Self::Fours => is_four.then_some(self),
            Self::Threats => Some(self),
            Self::Stones(stones) => (stones > 1).then(|| Self::Stones(stones - 1)),
            Self::Moves { in_run: true, .. } if is_four => Some(self),
            Self::Moves { left, .. } if is_block => Some(Self::moves(left, false)),
            // No room for a threat and another run after this one.
            Self::Moves { left: ..=2, .. } if is_four => Some(Self::Fours),
            Self::Moves { left, .. } => (left > 1).then(|| Self::moves(left - 1, is_four)),
        }
    }
}
