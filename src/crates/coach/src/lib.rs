//! Explanations, hints, reviews and puzzles, as data for a front end to put into words.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(test)]
mod diagram;
mod reason;
mod threat;

pub use reason::{Attack, Blocked, Reason, explain, explain_last};
pub use threat::{Threat, ThreatKind, threats};
