//! What a puzzle is about, and roughly how hard it is.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// An idea that a puzzle's solution uses. A puzzle has one or more.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Make five at once.
    Five,
    /// Block the opponent's four.
    BlockFour,
    /// Win in two with an open four.
    OpenFour,
    /// Answer the opponent's open three.
    BlockThree,
    /// The win has a move that makes two fours.
    DoubleFour,
    /// The win has a move that makes a four and an open three.
    FourThree,
    /// The win has a move that makes two open threes.
    DoubleThree,
    /// Win with one four after another.
    ContinuousFours,
    /// Win with threes and fours, each of which must be answered.
    ContinuousThreats,
    /// One move alone holds, and it is not the block of a four.
    OnlyDefence,
    /// In renju, White wins with a four that Black is forbidden to block.
    ForcedFoul,
}

impl Theme {
    /// Every theme, in the order in which a player would learn them.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in a puzzle file, such as `four-three`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A range of puzzle ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, VariantArray)]
pub enum Band {
    /// Under 800: one shape to see.
    Beginner,
    /// From 800.
    Easy,
    /// From 1200.
    Medium,
    /// From 1600.
    Hard,
    /// From 2000.
    Expert,
}

impl Band {
    /// Every band, the easiest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The band that holds `rating`.
    pub const fn of(rating: u16) -> Self {
        match rating {
            ..800 => Self::Beginner,
            800..1200 => Self::Easy,
            1200..1600 => Self::Medium,
            1600..2000 => Self::Hard,
            2000.. => Self::Expert,
        }
    }
}
