//! What the end of a game does to the player's rating and level.

use super::Level;

/// What a game that has just ended means for the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    /// Before and after.
    pub rating: Result<[f64; 2], Unrated>,
    /// The level, if this is the first rated win over it.
    pub first_win: Option<Level>,
    pub offer: Option<Offer>,
    /// Whether it is a loss that follows another, so that a teaching game may help.
    pub is_losing_run: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unrated {
    Helped,
    SmallBoard,
    CountedBefore,
}

/// Another level to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Harder(Level),
    Easier(Level),
}
