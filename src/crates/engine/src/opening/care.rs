//! How many nodes each strength gives a decision in the opening, and how random it is.

use super::turn::Care;
use crate::{Level, Strength};

impl Level {
    pub(crate) fn care(self) -> Care {
        let (nodes, whim) = match self.number() {
            1 => (300, 200),
            2 => (600, 140),
            3 => (1_500, 100),
            4 => (4_000, 60),
            5 => (10_000, 35),
            6 => (30_000, 18),
            7 => (80_000, 8),
            8 => (250_000, 6),
            9 => (600_000, 5),
            _ => (1_100_000, 4),
        };
        Care { nodes, whim }
    }
}

impl Strength {
    /// How it takes the decisions of an opening.
    pub(crate) fn care(self) -> Care {
        match self {
            Self::Easy | Self::Hard => Level::WEAKEST.care(),
            Self::Perfect => Level::STRONGEST.care(),
            Self::Level(level) => level.care(),
        }
    }
}
