//! What a puzzle is about, and roughly how hard it is.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// What a puzzle, a step of the course or a mistake is about. A puzzle has one or more.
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
    /// A three or a four with a gap in it.
    SplitShapes,
    /// Six in a row is no win, under the rules that ask for exactly five.
    ExactlyFive,
    /// Of the blocks of an open three, split or not, only some hold.
    WhichEnd,
    /// The block that holds makes a threat of its own.
    AttackingBlock,
    /// Take the point where the opponent would fork.
    CrossingPoint,
    /// Read the opponent's fours before making a three.
    TheirFours,
    /// One move alone holds, and it is not the block of a four.
    OnlyDefence,
    /// Build with open twos, and with stones that serve two lines.
    TwoLines,
    /// Keep the attack going, and spend no forcing move for nothing.
    Initiative,
    /// A move that is neither a three nor a four threatens a four-three.
    QuietMove,
    /// Play where lines have room, away from the edge.
    Room,
    /// Win with one four after another.
    ContinuousFours,
    /// The same fours win in one order, and not in another.
    MoveOrder,
    /// The block of a four or a three makes a four itself.
    CounterFour,
    /// Win with threes and fours, each of which must be answered.
    ContinuousThreats,
    /// The first moves of a game.
    Opening,
    /// Making and judging an offer under Swap2.
    Swap2,
    /// In renju, see which points are forbidden to Black.
    Foul,
    /// In renju, a three that cannot become an open four does not count towards a foul.
    FalseThree,
    /// In renju, Black stops a win by a forced foul.
    EscapeTrap,
    /// In renju, White wins with a four that Black is forbidden to block.
    ForcedFoul,
}

impl Theme {
    /// Every theme, in the order in which a player would learn them.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Those that puzzles have, in the same order. Only the course asks about the others.
    pub const OF_PUZZLES: &[Self] = &[
        Self::Five,
        Self::BlockFour,
        Self::OpenFour,
        Self::BlockThree,
        Self::DoubleFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::SplitShapes,
        Self::WhichEnd,
        Self::AttackingBlock,
        Self::OnlyDefence,
        Self::Initiative,
        Self::QuietMove,
        Self::ContinuousFours,
        Self::MoveOrder,
        Self::CounterFour,
        Self::ContinuousThreats,
        Self::ForcedFoul,
    ];

    /// Whether it arises only under renju.
    pub const fn is_renju(self) -> bool {
        matches!(
            self,
            Self::Foul | Self::FalseThree | Self::EscapeTrap | Self::ForcedFoul
        )
    }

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
