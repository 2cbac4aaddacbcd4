//! How long a search may run.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// The time left for the rest of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What is on the clock now.
    pub remaining: Duration,
    /// What each move adds.
    pub increment: Duration,
}

impl Clock {
    /// The moves over which what is left is spread.
    pub const SHARES: u32 = 14;

    /// An even share for one move.
    pub fn allowance(self) -> Duration {
        (self.usable() / Self::SHARES)
            .saturating_add(self.increment / 4 * 3)
            .min(self.usable() / 2)
    }

    /// The most that the hardest move may take.
    fn longest(self) -> Duration {
        self.allowance().saturating_mul(4).min(self.usable() / 2)
    }

    /// No move takes over half of this, so the clock never runs out however long the game is.
    fn usable(self) -> Duration {
        const RESERVE: Duration = Duration::from_millis(300);
        self.remaining.saturating_sub(RESERVE)
    }
}

/// When a search ends: at the first limit reached, or else when it is stopped or has a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The time for this search. It may overrun by a fraction of a millisecond.
    pub time: Option<Duration>,
    /// The game clock, from which the engine takes a safe share. [`Engine::search`] takes more
    /// for a hard move, and less for a plain one.
    ///
    /// [`Engine::search`]: crate::Engine::search
    pub clock: Option<Clock>,
    /// Positions to visit, on the first thread.
    pub nodes: Option<u64>,
    /// Iterations to complete.
    pub depth: Option<u32>,
    /// How many of the best moves get a line and a score.
    pub lines: usize,
    /// Answer early when only one move avoids defeat: right for play, wrong for analysis.
    pub hurry_when_forced: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            clock: None,
            nodes: None,
            depth: None,
            lines: 1,
            hurry_when_forced: false,
        }
    }
}

impl Limits {
    /// A time limit and no other.
    pub fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::default()
        }
    }

    /// A node limit and no other.
    pub fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..Self::default()
        }
    }

    /// The time limit or a `part` of the clock, whichever is less.
    fn time_or(&self, part: fn(Clock) -> Duration) -> Option<Duration> {
        self.time.into_iter().chain(self.clock.map(part)).min()
    }
}

/// Counts nodes and notices when a limit is reached.
#[derive(Clone)]
pub(crate) struct Budget<'a> {
    started: Instant,
    time: Option<Duration>,
    /// An even share of the clock, for a search that decides how many of them to take.
    share: Option<Duration>,
    most_nodes: u64,
    stop: &'a AtomicBool,
    pub nodes: u64,
    next_look: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    /// Few enough to stop within a fraction of a millisecond.
    const NODES_BETWEEN_LOOKS: u64 = 128;

    pub fn start(limits: &Limits, stop: &'a AtomicBool) -> Self {
        Self {
            started: Instant::now(),
            time: limits.time_or(Clock::allowance),
            share: None,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            stop,
            nodes: 0,
            next_look: 0,
            is_spent: false,
        }
    }

    /// For a search that asks [`Self::has_used`], and may take more than an even share.
    pub fn paced(limits: &Limits, stop: &'a AtomicBool) -> Self {
        Self {
            time: limits.time_or(Clock::longest),
            share: limits.clock.map(Clock::allowance),
            ..Self::start(limits, stop)
        }
    }

    /// Whether it is paced by a clock, and has taken this many even shares of it.
    pub fn has_used(&self, shares: f64) -> bool {
        (self.share).is_some_and(|share| self.elapsed().div_duration_f64(share) >= shares)
    }

    /// Runs `work` with at most `nodes` of this budget, and charges what it used.
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = self.part(nodes);
        let result = work(&mut part);
        self.charge(&part);
        result
    }

    /// At most `nodes` of this budget.
    pub fn part(&self, nodes: u64) -> Self {
        Self {
            most_nodes: self.most_nodes.min(self.nodes.saturating_add(nodes)),
            next_look: 0,
            ..self.clone()
        }
    }

    /// Counts what a [`Self::part`] has used.
    pub fn charge(&mut self, part: &Self) {
        self.nodes = part.nodes;
        self.look();
    }

    /// Leaves at most `nodes` more.
    pub fn allow_only(&mut self, nodes: u64) {
        self.most_nodes = self.most_nodes.min(self.nodes + nodes);
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Counts a node, and tells whether the search must end.
    #[inline]
    pub fn visit(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_look || self.stop.load(Relaxed) {
            self.look();
        }
        self.is_spent
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    fn look(&mut self) {
        // The first nodes can each take a millisecond, while the system clears the table's pages.
        let interval = (1 + self.nodes / 16).min(Self::NODES_BETWEEN_LOOKS);
        self.next_look = self.most_nodes.min(self.nodes + interval);
        self.is_spent |= self.nodes >= self.most_nodes
            || self.stop.load(Relaxed)
            || self.time.is_some_and(|time| self.elapsed() >= time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_outlasts_the_longest_game() {
        for (seconds, increment) in [(1, 0), (60, 0), (1, 30), (300, 3)] {
            let [remaining, increment] = [seconds, increment].map(Duration::from_secs);
            let mut clock = Clock {
                remaining,
                increment,
            };
            for _ in 0..22 * 22 / 2 {
                assert!(clock.allowance() <= clock.longest());
                let spent = clock.longest() + Duration::from_millis(1);
                assert!(spent < clock.remaining, "{clock:?}");
                clock.remaining = clock.remaining - spent + increment;
            }
        }
    }

    #[test]
    fn the_longest_clock_does_not_overflow() {
        let clock = Clock {
            remaining: Duration::MAX,
            increment: Duration::MAX,
        };
        assert!(clock.longest() < Duration::MAX);
    }
}
