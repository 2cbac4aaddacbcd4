//! What is known of a position and its moves, as it is shown.

use wuziqi_rules::Move;

use crate::{Finding, Note};

/// What is known of a position, or of one move from it. Scores are for the side to move there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// What our own engine has found.
    pub ours: Option<Finding>,
    /// What another engine or an imported file says.
    pub outside: Option<Finding>,
    /// What a person has written.
    pub note: Note,
}

impl Facts {
    /// Our own finding, or else the outside one.
    pub fn finding(&self) -> Option<&Finding> {
        self.ours.as_ref().or(self.outside.as_ref())
    }
}

/// A legal move that leads to a stored position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMove {
    /// The move, with which the line of each of its findings starts.
    pub play: Move,
    /// Its findings, and the note on the position after it.
    pub facts: Facts,
}

/// All that is known of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Known {
    /// About the position itself.
    pub facts: Facts,
    /// Best first, and those without a finding last.
    pub moves: Vec<KnownMove>,
    /// The depth of the deepest search from here by the present network, or 0.
    pub searched: u32,
}

impl Known {
    /// Whether our own engine has proved the position's result.
    pub fn is_proved(&self) -> bool {
        self.facts.ours.as_ref().is_some_and(Finding::is_proof)
    }

    /// The finding of each move that has one, best first.
    pub fn candidates(&self) -> impl Iterator<Item = &Finding> {
        self.moves.iter().filter_map(|it| it.facts.finding())
    }
}
