//! The question put to a node, and when an estimate is answer enough.

use super::{params::SearchParams, table::Bound, value::is_proof};
use crate::net::Estimate;

/// The question put to a node.
#[derive(Clone, Copy)]
pub struct NodeQuery {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    /// Whether a move that reaches beta is expected, as it is after a doubtful one.
    pub is_refuting: bool,
}

impl NodeQuery {
    pub fn at_root(alpha: i32, beta: i32, depth: i32) -> Self {
        Self {
            alpha,
            beta,
            depth,
            ply: 0,
            is_refuting: false,
        }
    }

    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// What an answer of `value` says about the true one.
    pub fn bound_of(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::AtLeast,
            _ if value <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }

    /// Whether `guess` will do: at a leaf, or so far outside the window that the depth left
    /// would not bring it back.
    pub fn is_settled_by(self, guess: i32, estimate: Estimate, params: &SearchParams) -> bool {
        let Self {
            alpha, beta, depth, ..
        } = self;
        if depth <= 0 {
            return true;
        }
        if self.is_principal() || is_proof(beta) || is_proof(guess) {
            return false;
        }
        guess - params.futility.at(depth, estimate.downside) >= beta
            || (depth < params.razor_depth
                && guess + params.razor.at(depth, estimate.upside) <= alpha)
    }

    /// Whether the estimate alone shows that the last move was too bad to matter.
    pub fn is_cut_by(self, estimate: Estimate, params: &SearchParams) -> bool {
        estimate.value >= self.beta && self.is_settled_by(estimate.value, estimate, params)
    }

    pub fn child(self, depth: i32) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            is_refuting: !self.is_refuting && !self.is_principal(),
        }
    }

    /// Asks only whether a child beats alpha.
    pub fn scout(self, depth: i32) -> Self {
        Self {
            alpha: -self.alpha - 1,
            is_refuting: !self.is_refuting,
            ..self.child(depth)
        }
    }
}
