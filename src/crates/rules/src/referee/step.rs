//! What the players of a match do, why they may be refused, and how the match ends.

use std::{error::Error, fmt};

use super::clock::Clocks;
use crate::{Act, Choice, IllegalMove, Move, OpeningError, Seat};

/// Anything that changes a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A stone, a pass or an answer to the opening rule. Only the player to act may take it.
    Act(Act),
    /// The player gives up.
    Resign,
    /// The player's time has run out.
    OutOfTime,
    /// The player accepts a draw. An offer alone changes nothing, so it is not a step.
    AgreeDraw,
}

impl From<Move> for Step {
    fn from(made: Move) -> Self {
        Self::Act(Act::Move(made))
    }
}

impl From<Choice> for Step {
    fn from(choice: Choice) -> Self {
        Self::Act(Act::Choose(choice))
    }
}

/// A step in the history of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakenStep {
    /// Who took it.
    pub seat: Seat,
    /// What it was.
    pub step: Step,
    /// Both clocks after it, with any increment. They are zero in a match without a clock.
    pub clocks_after: Clocks,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The game has an [`Outcome`](crate::Outcome), with this winner or a draw.
    OnBoard(Option<Seat>),
    /// This player gave up.
    Resigned(Seat),
    /// This player's time ran out.
    OutOfTime(Seat),
    /// The players agreed to a draw.
    DrawAgreed,
}

impl Ending {
    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::OnBoard(winner) => winner,
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
            Self::DrawAgreed => None,
        }
    }
}

/// Why a step cannot be taken. A refused step changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules of the game forbid it, or the match is over.
    Illegal(IllegalMove),
    /// The opening rule forbids it.
    Opening(OpeningError),
    /// The other player must act.
    NotYourTurn,
}

impl Refusal {
    /// The refusal of every step after the end.
    pub const GAME_OVER: Self = Self::Illegal(IllegalMove::GameOver);
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<OpeningError> for Refusal {
    fn from(error: OpeningError) -> Self {
        Self::Opening(error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::Opening(error) => error.fmt(f),
            Self::NotYourTurn => f.write_str("it is the other player's turn"),
        }
    }
}

impl Error for Refusal {}
