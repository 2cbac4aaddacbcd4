//! SGF holds everything. The flat formats hold one line of moves, and say what they leave out.

mod diagram;
mod flat;
mod link;
mod sgf;
pub(crate) mod sgf_properties;

use thiserror::Error;

pub use self::{
    diagram::write_diagram,
    flat::{write_moves, write_psq},
    link::{has_link, write_link},
    sgf::{SgfFile, write_sgf},
};
use crate::Charset;

/// A record in a format that may not hold all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written<T = String> {
    /// The file's text or bytes.
    pub content: T,
    /// What the content does not hold.
    pub omissions: Vec<Omission>,
}

impl<T> Written<T> {
    /// Content that holds everything.
    pub fn whole(content: T) -> Self {
        let omissions = Vec::new();
        Self { content, omissions }
    }

    /// Converts the content, and keeps the omissions.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Written<U> {
        Written {
            content: change(self.content),
            omissions: self.omissions,
        }
    }
}

/// Something that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    /// Every line but the main one.
    Variations,
    /// Comments.
    Comments,
    /// Names, the result, marks or other properties.
    Properties,
    /// Passes were added so that the sides take turns.
    TurnsAsPasses,
    /// This character set lacks some characters of the text.
    Characters(Charset),
    /// A reader will assume another board size.
    Size,
    /// A reader will assume another rule.
    Rule,
    /// Set-up stones were written as moves, in an order that nobody played.
    SetUpAsMoves,
    /// Moves were written as set-up stones, which have no order.
    MovesAsSetUp,
    /// A reader will assume that the other side is to move.
    Turn,
}

/// Why a format cannot hold even the position.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum WriteError {
    /// Set-up stones that alternating moves cannot reach, or one side moving twice.
    #[error("the stones are not those of two sides taking turns")]
    NotAlternating,
    /// A library has one size.
    #[error("the format holds only a 15x15 board")]
    NotFifteen,
    /// A library can only add stones.
    #[error("the format cannot take a stone off the board")]
    RemovesStones,
    /// PSQ has no way to write a pass.
    #[error("the format has no pass")]
    Pass,
    /// An empty move list is no record.
    #[error("the game has no moves")]
    NoMoves,
    /// No site has a board of this size.
    #[error("no link holds a board of this size")]
    NoLink,
    /// The file would be past the [`limits`](crate::limits), and so could not be read again.
    #[error("the file would be too large to read again")]
    PastLimits,
}
