//! The opening rules, and the boards that they are played on.

use super::{Opening, script};
use crate::{Rule, RuleSet};

/// How the first stones are placed, and how the players get their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum OpeningRule {
    /// The first player is Black, and starts anywhere.
    #[default]
    Free,
    /// One player places three stones. The other takes a colour, or adds two stones and hands
    /// the choice back.
    Swap2,
    /// One player places three stones, and the other takes a colour.
    Swap,
    /// The second player may swap after move 1.
    FirstMoveSwap,
    /// Move 1 is in the centre, and move 3 outside the central 5×5.
    Pro,
    /// Move 1 is in the centre, and move 3 outside the central 7×7.
    LongPro,
    /// One of the 26 openings, a swap, and two offers for move 5.
    Rif,
    /// One of the 26 openings with a number from 1 to 12, a swap, and that many offers.
    Yamaguchi,
    /// One of the 26 openings, a swap, move 4 with a number from 1 to 8, a swap, and that many
    /// offers.
    Soosyrv8,
    /// Five moves in growing squares with a swap after each, or ten offers for the fifth.
    Taraguchi10,
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Swap2,
        Self::Swap,
        Self::FirstMoveSwap,
        Self::Pro,
        Self::LongPro,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// Its name in lower case, such as `swap2`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::FirstMoveSwap => "first-move-swap",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// The rule that has this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// Whether the first player may end up with either colour.
    pub fn swaps_colours(self) -> bool {
        Opening::new(self).may_swap()
    }

    /// The rule and size that it comes with. A free opening and Swap2 are at home with any.
    pub fn usual_rules(self) -> Option<RuleSet> {
        let rule = match self {
            Self::Free | Self::Swap2 => return None,
            Self::FirstMoveSwap => Rule::Freestyle,
            Self::Swap | Self::Pro | Self::LongPro => Rule::Standard,
            Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10 => Rule::Renju,
        };
        RuleSet::new(rule, 15).ok()
    }

    /// The smallest board that has room for its zones and its offers.
    pub const fn least_size(self) -> u8 {
        match self {
            Self::Free => 3,
            Self::Swap2 | Self::Swap | Self::FirstMoveSwap => 5,
            Self::Pro => 7,
            Self::LongPro | Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10 => 9,
        }
    }

    /// Whether it begins on the centre point, which only a board of odd size has.
    pub fn needs_centre(self) -> bool {
        script::of(self).first().is_some_and(|it| it.is_confined())
    }

    /// Whether it can be played under `rules`. Only the size matters.
    ///
    /// ```
    /// use wuziqi_rules::{OpeningRule, Rule, RuleSet};
    ///
    /// assert!(OpeningRule::Rif.suits(RuleSet::GOMOKU));
    /// assert!(!OpeningRule::Rif.suits(RuleSet::new(Rule::Renju, 14)?));
    /// assert!(!OpeningRule::Swap2.suits(RuleSet::TIC_TAC_TOE));
    /// # Ok::<(), wuziqi_rules::UnsupportedSize>(())
    /// ```
    pub fn suits(self, rules: RuleSet) -> bool {
        rules.size() >= self.least_size() && (rules.size() % 2 == 1 || !self.needs_centre())
    }

    /// The renju rules end with move 6. It is as free as any later move, so it is no stage.
    pub(super) fn stones_before_a_pass(self) -> usize {
        match self.usual_rules().map(RuleSet::rule) {
            Some(Rule::Renju) => 6,
            _ => 0,
        }
    }
}
