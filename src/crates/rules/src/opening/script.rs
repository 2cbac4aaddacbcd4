//! Each opening rule as a list of stages.

use self::Actor::{First, Holder, Other, Same};
use self::Work::{Branch, Declare, Keep, Offer, Place, Swap};
use super::Zone::{Anywhere, Outside, Within};
use super::{Choice, OpeningRule, Zone};
use crate::Side::{self, Black, White};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub name: &'static str,
    pub actor: Actor,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Actor {
    /// The first player, before anybody has a colour.
    First,
    /// Whoever did the stage before.
    Same,
    Other,
    Holder(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    /// A stone in each of these zones.
    Place(&'static [Zone]),
    /// Take either colour.
    Swap,
    /// Make one of these choices, and go on with its stages. It ends its own list.
    Branch(&'static [(Choice, &'static [Stage])]),
    /// Name a number of offers, from 1 to this.
    Declare(u8),
    /// Make this many offers, or as many as were declared.
    Offer(Option<u8>),
    Keep,
}

impl Stage {
    const fn new(name: &'static str, actor: Actor, work: Work) -> Self {
        Self { name, actor, work }
    }

    fn branches(&self) -> &'static [(Choice, &'static [Stage])] {
        match self.work {
            Branch(branches) => branches,
            _ => &[],
        }
    }

    pub fn branch(&self, choice: Choice) -> Option<&'static [Stage]> {
        let mut branches = self.branches().iter();
        branches.find_map(|&(it, stages)| (it == choice).then_some(stages))
    }

    pub fn is_confined(&self) -> bool {
        matches!(self.work, Place([Within(_), ..]))
    }

    pub fn swaps_colours(&self) -> bool {
        let swaps = |(choice, stages): &(Choice, &[Stage])| {
            matches!(choice, Choice::Take(_)) || stages.iter().any(Self::swaps_colours)
        };
        self.work == Swap || self.branches().iter().any(swaps)
    }
}

pub(super) fn of(rule: OpeningRule) -> &'static [Stage] {
    match rule {
        OpeningRule::Free => &[],
        OpeningRule::Swap2 => SWAP2,
        OpeningRule::Swap => SWAP,
        OpeningRule::FirstMoveSwap => FIRST_MOVE_SWAP,
        OpeningRule::Pro => PRO,
        OpeningRule::LongPro => LONG_PRO,
        OpeningRule::Rif => RIF,
        OpeningRule::Yamaguchi => YAMAGUCHI,
        OpeningRule::Soosyrv8 => SOOSYRV_8,
        OpeningRule::Taraguchi10 => TARAGUCHI_10,
    }
}

/// The rule itself sets no limit. Four stones have at most four symmetries, so the 77 free points
/// of the smallest board always hold this many different offers.
const MOST_YAMAGUCHI_OFFERS: u8 = 12;

const THREE: Stage = Stage::new("three", First, Place(&[Anywhere; 3]));
const PATTERN: Stage = Stage::new("pattern", First, Place(&[Within(1), Within(3), Within(5)]));
const CENTRE: Stage = Stage::new("centre", Holder(Black), Place(&[Within(1)]));
const REPLY: Stage = Stage::new("reply", Holder(White), Place(&[Anywhere]));
const COLOUR: Stage = Stage::new("colour", Other, Swap);
const FOURTH: Stage = Stage::new("fourth", Holder(White), Place(&[Anywhere]));
const KEEP: Stage = Stage::new("keep", Holder(White), Keep);

const fn offers(count: Option<u8>) -> Stage {
    Stage::new("offers", Holder(Black), Offer(count))
}

const fn declare(most: u8) -> Stage {
    Stage::new("declare", Same, Declare(most))
}

/// One stone, after which the opponent may swap.
const fn even(side: Side, zone: &'static [Zone; 1]) -> Stage {
    Stage::new("even", Holder(side), Place(zone))
}

const fn distant(zone: &'static [Zone; 1]) -> Stage {
    Stage::new("distant", Holder(Black), Place(zone))
}

#[rustfmt::skip]
const SWAP2: &[Stage] = &[
    THREE,
    Stage::new("colour-or-two", Other, Branch(&[
        (Choice::Take(White), &[]),
        (Choice::Take(Black), &[]),
        (Choice::AddTwo, &[Stage::new("add", Same, Place(&[Anywhere; 2])), COLOUR]),
    ])),
];

const SWAP: &[Stage] = &[THREE, COLOUR];

const FIRST_MOVE_SWAP: &[Stage] = &[
    Stage::new("lone", Holder(Black), Place(&[Anywhere])),
    COLOUR,
];

const PRO: &[Stage] = &[CENTRE, REPLY, distant(&[Outside(5)])];

const LONG_PRO: &[Stage] = &[CENTRE, REPLY, distant(&[Outside(7)])];

const RIF: &[Stage] = &[PATTERN, COLOUR, FOURTH, offers(Some(2)), KEEP];

const YAMAGUCHI: &[Stage] = &[
    PATTERN,
    declare(MOST_YAMAGUCHI_OFFERS),
    COLOUR,
    FOURTH,
    offers(None),
    KEEP,
];

const SOOSYRV_8: &[Stage] = &[
    PATTERN,
    COLOUR,
    even(White, &[Anywhere]),
    declare(8),
    COLOUR,
    offers(None),
    KEEP,
];

const TARAGUCHI_10: &[Stage] = {
    const FIFTH: &[Stage] = &[even(Black, &[Within(9)]), COLOUR];
    const WAYS: &[(Choice, &[Stage])] = &[
        (Choice::Take(Black), FIFTH),
        (Choice::Take(White), FIFTH),
        (Choice::MakeOffers, &[offers(Some(10)), KEEP]),
    ];
    &[
        CENTRE,
        COLOUR,
        even(White, &[Within(3)]),
        COLOUR,
        even(Black, &[Within(5)]),
        COLOUR,
        even(White, &[Within(7)]),
        Stage::new("colour-or-offers", Other, Branch(WAYS)),
    ]
};
