//! Scores inside the search: estimates near zero, proofs near the two ends.

use crate::Score;
pub use crate::net::SURE;

pub const INFINITE: i32 = 32_000;
const MATE: i32 = 31_000;
/// Everything from here up is a proved win.
const PROVED: i32 = 30_000;

/// A five on the given ply, counted from the root.
pub fn win_at(ply: i32) -> i32 {
    MATE - ply
}

pub fn loss_at(ply: i32) -> i32 {
    ply - MATE
}

pub fn is_win(value: i32) -> bool {
    value >= PROVED
}

pub fn is_loss(value: i32) -> bool {
    value <= -PROVED
}

pub fn is_proof(value: i32) -> bool {
    value.abs() >= PROVED
}

/// The value with a proof's length counted from `plies` further down the tree.
pub fn seen_from(value: i32, plies: i32) -> i32 {
    if is_proof(value) {
        value + value.signum() * plies
    } else {
        value
    }
}

pub fn to_score(value: i32) -> Score {
    match value {
        PROVED.. => Score::Win((MATE - value) as u16),
        _ if is_loss(value) => Score::Loss((MATE + value) as u16),
        _ => Score::Estimate(value),
    }
}
