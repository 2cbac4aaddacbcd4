//! SGF holds everything. The flat formats hold one line of moves, and say what they leave out.

mod flat;
mod sgf;
mod sgf_properties;

use thiserror::Error;

pub use self::{
    flat::{write_moves, write_psq},
    sgf::write_sgf,
};

/// A record in a format that may not hold all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The file's content.
    pub text: String,
    /// What the text does not hold.
    pub losses: Vec<Loss>,
}

/// Something that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Every line but the main one.
    Variations,
    /// Comments.
    Comments,
    /// Names, the result, marks or other properties.
    Properties,
    /// A reader will assume another board size.
    Size,
    /// A reader will assume another rule.
    Rule,
    /// Set-up stones were written as moves, in an order that nobody played.
    SetUpAsMoves,
}

/// Why a format cannot hold even the position.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum WriteError {
    /// Set-up stones that alternating moves cannot reach, or one side moving twice.
    #[error("the stones are not those of two sides taking turns")]
    NotAlternating,
    /// PSQ has no way to write a pass.
    #[error("the format has no pass")]
    Pass,
    /// An empty move list is no record.
    #[error("the game has no moves")]
    NoMoves,
}
