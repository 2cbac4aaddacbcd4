//! What the host proposes, and the guest accepts.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_rules::{OpeningRule, Rule, RuleSet, Seat, TimeControl};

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

/// The terms of every game of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The game, its rule and its size.
    pub rules: RuleSet,
    /// How it opens.
    pub opening: OpeningRule,
    /// Its clock, if it has one.
    pub clock: Option<TimeControl>,
    /// The host's seat in the first game. [`OnlineMatch::seat`](crate::OnlineMatch::seat) follows
    /// rematches.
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
            clock: clock.map(|[start, increment]| TimeControl { start, increment }),
            host_seat: Seat::ALL[usize::from(!self.host_first)],
        };
        (terms.opening.suits(terms.rules) && terms.clock.is_none_or(is_allowed)).then_some(terms)
    }
}

/// We never propose less than [`TimeControl::MIN_START`], but the protocol allows a peer to.
fn is_allowed(clock: TimeControl) -> bool {
    !clock.start.is_zero()
        && clock.start <= TimeControl::MAX_START
        && clock.increment <= TimeControl::MAX_INCREMENT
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peers_clock_is_taken_as_sent_or_not_at_all() {
        let terms = Terms::new(RuleSet::GOMOKU, OpeningRule::Free, None, Seat::First);
        for (clock, is_known) in [
            ([1, 0], true),
            ([36_000_000, 600_000], true),
            ([0, 0], false),
            ([36_000_001, 0], false),
            ([60_000, 600_001], false),
        ] {
            let sent = NamedTerms {
                clock: Some(clock),
                ..NamedTerms::from(&terms)
            };
            let echoed = sent.known().map(|it| NamedTerms::from(&it));
            assert_eq!(echoed, is_known.then_some(sent));
        }
    }
}
