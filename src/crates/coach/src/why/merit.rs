//! Why a right move works.

use wuziqi_rules::{Game, Move, Point};

use super::Finish;
use crate::shape::{Attack, fork_at, three_blocked_at};

/// What makes a move right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It completes a line.
    Completes,
    /// It begins a forced win. If the line shows how that ends, this is its finish, which may be
    /// the move itself.
    Wins(Option<Finish>),
    /// It takes the point where the other side would complete a line.
    BlocksFour,
    /// It stops a four from a distance: a five would now be blocked at both ends.
    ClosesFive,
    /// It blocks an open three, and makes these threats of its own.
    BlocksThree(Option<Attack>),
    /// It takes the point where the other side would make this fork.
    TakesFork(Attack),
    /// It stops a win in some other way.
    Defends,
}

impl Merit {
    /// That of the first move of `line`, with which the side to move wins.
    pub fn of_win(game: &Game, line: &[Move]) -> Self {
        let fives = game.board().winning_points(game.to_move());
        match line.first().and_then(|first| first.point()) {
            Some(point) if fives.contains(&point) => Self::Completes,
            _ => Self::Wins(Finish::of(game, line)),
        }
    }

    /// What can be said of it where only the first `shown` moves of its line are on the board.
    #[must_use]
    pub fn within(self, shown: usize) -> Self {
        match self {
            Self::Wins(finish) => Self::Wins(finish.filter(|it| it.index < shown)),
            other => other,
        }
    }

    /// That of a stone on `point`, which is known to stop the other side's win.
    pub fn of_defence(game: &Game, point: Point) -> Self {
        let (board, them) = (game.board(), game.to_move().opponent());
        if let Some(five) = board.five_stopped_by(point, them) {
            match five == point {
                true => Self::BlocksFour,
                false => Self::ClosesFive,
            }
        } else if three_blocked_at(board, point, them).is_some() {
            Self::BlocksThree(Attack::made_at(game, point))
        } else {
            fork_at(board, point, them).map_or(Self::Defends, Self::TakesFork)
        }
    }
}
