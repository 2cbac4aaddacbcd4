//! Opponents of every strength.

use std::fmt;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_rules::Game;

/// A gomoku level, from 1 to 10. The default is 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// One that a child can beat.
    pub const WEAKEST: Self = Self(1);
    /// Full strength on all of the engine's threads, at about two seconds a move.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its gomoku rating on the Glicko scale, from matches between neighbouring levels. Level 1 is
    /// set at 600, so this is no federation's scale.
    pub const fn rating(self) -> u16 {
        [600, 950, 1160, 1500, 1810, 2140, 2490, 2870, 3170, 3790][self.0 as usize - 1]
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well the computer plays. The first three are meant for tic-tac-toe, and levels for gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    /// Plays at random.
    Easy,
    /// Wins if it can, else blocks, else plays at random.
    Hard,
    /// Never loses at tic-tac-toe, and wins as fast as it can. At gomoku it is level 10.
    Perfect,
    /// A gomoku level. At tic-tac-toe every level is perfect.
    Level(Level),
}

/// A named generator, so that a seed means the same in every release of `rand`. Each turn has
/// its own stream, so undoing a move does not shift the ones before it.
pub(crate) fn generator(seed: u64, game: &Game) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game.board().stones().count() as u64);
    rng
}
