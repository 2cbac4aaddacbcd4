use std::{error::Error, fmt};

use crate::{Foul, Point, Side};

/// How the rules ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A side completed a line.
    Line {
        /// Whose line it is.
        winner: Side,
        /// Its points, in order.
        line: Vec<Point>,
    },
    /// Black played a forbidden point, so White wins. Only [`Game::replay`](crate::Game::replay)
    /// lets this happen.
    Foul {
        /// Which foul it was.
        foul: Foul,
        /// Where it was played.
        point: Point,
    },
    /// The board is full, or both renju players passed in turn.
    Draw,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Line { winner, .. } => Some(*winner),
            Self::Foul { .. } => Some(Side::White),
            Self::Draw => None,
        }
    }
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The point is not on the board.
    OffBoard(Point),
    /// The point already holds a stone.
    Occupied(Point),
    /// Renju forbids the point to Black.
    Forbidden(Point, Foul),
    /// Only renju allows a pass.
    PassNotAllowed,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(point) => write!(f, "{point} is off the board"),
            Self::Occupied(point) => write!(f, "{point} is occupied"),
            Self::Forbidden(point, foul) => write!(f, "{point} is forbidden to Black: {foul}"),
            Self::PassNotAllowed => f.write_str("only renju allows a pass"),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl Error for IllegalMove {}
