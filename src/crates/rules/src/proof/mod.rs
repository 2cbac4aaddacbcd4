//! A whole proof as a tree of moves, and a check of it that trusts no engine.

mod check;
mod fours;
mod stones;

use std::{error::Error, fmt};

use crate::{IllegalMove, Move, Side};

/// A forced win, as RenLib's proof libraries write it: the winner has one move in each position,
/// and the loser a variation for every reply that matters.
///
/// - A reply is left out only if it is illegal, loses to continuous fours, or is a four after
///   whose block the same variations still win.
/// - A pass, under any rule, stands for all the replies that its variation answers.
/// - A line may stop where the winner has continuous fours.
///
/// ```
/// use wuziqi_rules::{Game, Point, ProofTree, RuleSet, Side, Variation};
///
/// let mut game = Game::new(RuleSet::GOMOKU);
/// for point in ["j10", "a1", "k10", "a19", "l11", "s1", "l12", "s19"] {
///     game.play(point.parse::<Point>()?)?;
/// }
/// let by = |point: Point| ProofTree {
///     winner: Side::Black,
///     variations: Variation::line(&[point.into()]),
/// };
/// assert!(by("l10".parse()?).check(&game).is_ok());
/// assert!(by("i10".parse()?).check(&game).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofTree {
    /// Who wins. Either side may be to move.
    pub winner: Side,
    /// The moves from the position that is proved, the main one first.
    pub variations: Vec<Variation>,
}

/// A move of a [`ProofTree`], and all that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The move.
    pub played: Move,
    /// The other side's moves after it.
    pub next: Vec<Variation>,
}

impl ProofTree {
    /// The moves in the whole tree.
    pub fn move_count(&self) -> usize {
        fn count(variations: &[Variation]) -> usize {
            variations.iter().map(|it| 1 + count(&it.next)).sum()
        }
        count(&self.variations)
    }

    /// The lines from the start of the tree to each of its ends.
    pub fn variation_count(&self) -> usize {
        fn count(variations: &[Variation]) -> usize {
            variations.iter().map(|it| count(&it.next).max(1)).sum()
        }
        count(&self.variations)
    }

    /// The first variation at every fork.
    pub fn main_line(&self) -> Vec<Move> {
        let line = std::iter::successors(self.variations.first(), |it| it.next.first());
        line.map(|it| it.played).collect()
    }
}

impl Variation {
    /// One variation that plays `moves` in turn, or none if there are none.
    pub fn line(moves: &[Move]) -> Vec<Self> {
        (moves.iter().rev()).fold(Vec::new(), |next, &played| vec![Self { played, next }])
    }
}

/// Why a [`ProofTree`] proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The moves from the start of the proof to the position with the gap.
    pub line: Vec<Move>,
    /// What is wrong there.
    pub gap: Gap,
}

/// What is wrong in one position of a [`ProofTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The rules refuse one of its moves.
    Illegal(IllegalMove),
    /// The winner has more than one move.
    SeveralAttacks,
    /// The line ends, but the winner has neither won nor continuous fours.
    NoWin,
    /// This reply matters, and has no answer.
    Unanswered(Move),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.line.is_empty() {
            "at the start"
        } else {
            "after"
        })?;
        self.line.iter().try_for_each(|next| write!(f, " {next}"))?;
        match self.gap {
            Gap::Illegal(illegal) => write!(f, ", a move is illegal: {illegal}"),
            Gap::SeveralAttacks => f.write_str(", the winner has more than one move"),
            Gap::NoWin => f.write_str(", the line ends without a win"),
            Gap::Unanswered(reply) => write!(f, ", the reply {reply} has no answer"),
        }
    }
}

impl Error for Flaw {}
