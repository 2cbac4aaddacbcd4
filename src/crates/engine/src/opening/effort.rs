//! How many nodes each strength gives a decision in the opening, and how random it is.

use super::turn::OpeningEffort;
use crate::{GomokuLevel, Level};

impl GomokuLevel {
    pub(crate) fn effort(self) -> OpeningEffort {
        let (nodes, randomness) = match self.number() {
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
        OpeningEffort { nodes, randomness }
    }
}

impl Level {
    /// How it takes the decisions of an opening.
    pub(crate) fn effort(self) -> OpeningEffort {
        match self {
            Self::Easy | Self::Hard => GomokuLevel::WEAKEST.effort(),
            Self::Perfect => GomokuLevel::STRONGEST.effort(),
            Self::Number(level) => level.effort(),
        }
    }
}
