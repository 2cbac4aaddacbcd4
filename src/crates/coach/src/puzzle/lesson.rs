//! The ideas that the first puzzles teach by name.

use strum::{EnumString, IntoStaticStr};

/// An idea of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    /// A four becomes five.
    Four,
    /// The opponent's four must be blocked.
    BlockFour,
    /// An open three becomes an open four.
    OpenThree,
    /// Two fours at once.
    DoubleFour,
    /// A four and an open three at once.
    FourThree,
    /// Two open threes at once.
    DoubleThree,
    /// One four after another.
    ContinuousFours,
    /// Threes and fours, each of which must be answered.
    ContinuousThreats,
}
