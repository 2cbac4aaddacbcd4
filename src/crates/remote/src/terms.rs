//! What the host proposes, and the guest accepts.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_rules::{OpeningRule, Rule, RuleSet, Seat};

use crate::clock::millis;

/// Which end of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Made the invitation, and keeps the clock.
    Host,
    /// Was invited.
    Guest,
}

/// Time for the game, and time added after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// What each player starts with.
    pub start: Duration,
    /// What the end of a turn earns.
    pub increment: Duration,
}

impl TimeControl {
    /// In whole milliseconds: from one to ten hours' worth, and at most ten minutes a turn.
    pub fn new(start: Duration, increment: Duration) -> Self {
        Self {
            start: Duration::from_millis(millis(start).clamp(1, 36_000_000)),
            increment: Duration::from_millis(millis(increment).min(600_000)),
        }
    }
}

/// The terms of every game of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The game, its rule and its size.
    pub rules: RuleSet,
    /// How it opens.
    pub opening: OpeningRule,
    /// Its clock, if it has one.
    pub clock: Option<TimeControl>,
    /// The host's seat in the first game. [`Table::seat`](crate::Table::seat) follows rematches.
    pub host_seat: Seat,
}

impl Terms {
    /// Terms with these fields.
    pub fn new(
        rules: RuleSet,
        opening: OpeningRule,
        clock: Option<TimeControl>,
        host_seat: Seat,
    ) -> Self {
        Self {
            rules,
            opening,
            clock,
            host_seat,
        }
    }
}

/// Terms as they are sent and stored. Rules go by name, so a new one needs no new version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NamedTerms {
    rule: String,
    size: u8,
    opening: String,
    clock: Option<[u64; 2]>,
    host_first: bool,
}

impl NamedTerms {
    /// The terms, if this release can play them.
    pub fn known(&self) -> Option<Terms> {
        let clock = self.clock.map(|it| it.map(Duration::from_millis));
        let terms = Terms {
            rules: RuleSet::new(Rule::from_name(&self.rule)?, self.size).ok()?,
            opening: OpeningRule::from_name(&self.opening)?,
            clock: clock.map(|[start, increment]| TimeControl::new(start, increment)),
            host_seat: Seat::ALL[usize::from(!self.host_first)],
        };
        (terms.opening.suits(terms.rules) && Self::from(&terms) == *self).then_some(terms)
    }
}

impl From<&Terms> for NamedTerms {
    fn from(terms: &Terms) -> Self {
        Self {
            rule: terms.rules.rule().name().to_owned(),
            size: terms.rules.size(),
            opening: terms.opening.name().to_owned(),
            clock: terms.clock.map(|it| [it.start, it.increment].map(millis)),
            host_first: terms.host_seat == Seat::First,
        }
    }
}
