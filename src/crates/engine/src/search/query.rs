//! The question put to a node, and when an estimate is answer enough.

use super::{PLY, value::is_proof};
use crate::net::Estimate;

/// How far above beta an estimate must be to be trusted.
const FUTILITY: Margin = Margin {
    doubt_share: 40,
    doubt_share_per_ply: 7,
    per_ply: 25,
};
/// The same below alpha, which is risked only near the leaves.
const RAZOR: Margin = Margin {
    doubt_share: 40,
    doubt_share_per_ply: 16,
    per_ply: 60,
};
const RAZOR_DEPTH: i32 = 4 * PLY;

/// A margin that grows with the depth left and with the network's own doubt, whose shares are
/// in sixty-fourths.
struct Margin {
    doubt_share: i32,
    doubt_share_per_ply: i32,
    per_ply: i32,
}

impl Margin {
    fn at(&self, depth: i32, doubt: i32) -> i32 {
        let share = self.doubt_share * PLY + self.doubt_share_per_ply * depth;
        (doubt * share / 64 + self.per_ply * depth) / PLY
    }
}

/// The question put to a node.
#[derive(Clone, Copy)]
pub struct Query {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
}

impl Query {
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether `guess` will do: at a leaf, or so far outside the window that the depth left
    /// would not bring it back.
    pub fn is_settled_by(self, guess: i32, estimate: Estimate) -> bool {
        let Self {
            alpha, beta, depth, ..
        } = self;
        if depth <= 0 {
            return true;
        }
        if self.is_principal() || is_proof(beta) || is_proof(guess) {
            return false;
        }
        guess - FUTILITY.at(depth, estimate.downside) >= beta
            || (depth < RAZOR_DEPTH && guess + RAZOR.at(depth, estimate.upside) <= alpha)
    }

    /// Whether the estimate alone shows that the last move was too bad to matter.
    pub fn is_cut_by(self, estimate: Estimate) -> bool {
        estimate.value >= self.beta && self.is_settled_by(estimate.value, estimate)
    }

    pub fn child(self, depth: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
        }
    }

    /// Asks only whether a child beats alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self {
            alpha: -self.alpha - 1,
            ..self.child(depth)
        }
    }
}
