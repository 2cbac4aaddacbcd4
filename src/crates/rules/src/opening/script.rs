//! Each opening rule as a list of stages.

use super::{Choice, OpeningRule, Zone};
use crate::Side;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub name: &'static str,
    pub actor: Actor,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(test), expect(dead_code, reason = "only Swap2 is offered"))]
pub(super) enum Actor {
    /// The first player, before anybody has a colour.
    First,
    /// Whoever did the stage before.
    Same,
    Other,
    Holder(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(test), expect(dead_code, reason = "only Swap2 is offered"))]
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
    pub const fn new(name: &'static str, actor: Actor, work: Work) -> Self {
        Self { name, actor, work }
    }

    fn branches(&self) -> &'static [(Choice, &'static [Stage])] {
        match self.work {
            Work::Branch(branches) => branches,
            _ => &[],
        }
    }

    pub fn branch(&self, choice: Choice) -> Option<&'static [Stage]> {
        let mut branches = self.branches().iter();
        branches.find_map(|&(it, stages)| (it == choice).then_some(stages))
    }

    pub fn swaps_colours(&self) -> bool {
        let swaps = |(choice, stages): &(Choice, &[Stage])| {
            matches!(choice, Choice::Take(_)) || stages.iter().any(Self::swaps_colours)
        };
        self.work == Work::Swap || self.branches().iter().any(swaps)
    }
}

pub(super) fn of(rule: OpeningRule) -> &'static [Stage] {
    match rule {
        OpeningRule::Free => &[],
        OpeningRule::Swap2 => SWAP2,
    }
}

#[rustfmt::skip]
const SWAP2: &[Stage] = &[
    Stage::new("offer", Actor::First, Work::Place(&[Zone::Anywhere; 3])),
    Stage::new("first-choice", Actor::Other, Work::Branch(&[
        (Choice::Take(Side::White), &[]),
        (Choice::Take(Side::Black), &[]),
        (Choice::AddTwo, &[
            Stage::new("add", Actor::Same, Work::Place(&[Zone::Anywhere; 2])),
            Stage::new("last-choice", Actor::Other, Work::Swap),
        ]),
    ])),
];
