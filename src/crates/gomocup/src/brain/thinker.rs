//! The engine, kept to the host's limits.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use wuziqi_engine::{Clock, Engine, Limits, Options, Report, Strength, Swap2Choice};
use wuziqi_rules::{Act, Game, Move, Opening, Point, Rule, Side};

/// Iterations that end sooner than this are not worth a message each.
const FIRST_MESSAGE: Duration = Duration::from_millis(300);
/// A slow machine's speed, for fitting a node count into a time.
const NODES_PER_MS: u64 = 200;
const MOST_OFFER_NODES: u64 = 1_000_000;
const STOP_CHECK: Duration = Duration::from_millis(5);

pub(super) struct Thinker {
    engine: Engine,
    options: Options,
    seed: u64,
}

impl Thinker {
    pub fn new(seed: u64) -> Self {
        let options = Options::default();
        let engine = Engine::new(options);
        Self {
            engine,
            options,
            seed,
        }
    }

    pub fn configure(&mut self, options: Options) {
        if options != self.options {
            (self.engine, self.options) = (Engine::new(options), options);
        }
    }

    /// Does now what would otherwise count against the first move.
    pub fn new_game(&mut self, rule: Rule) {
        self.seed = self.seed.wrapping_add(1);
        self.engine.prepare(rule);
    }

    pub fn forget(&mut self) {
        self.engine.clear();
    }

    pub fn choose(
        &mut self,
        game: &Game,
        blocked: &[Point],
        limits: &Limits,
        stop: &AtomicBool,
        tell: &mut dyn FnMut(&Report),
    ) -> Result<Move, String> {
        let centre = game.board().centre();
        if game.board().stones().next().is_none() && !blocked.contains(&centre) {
            return Ok(centre.into());
        }
        // The search reads the clock only every so many nodes, which is too seldom while the
        // system clears the pages of a large table. It reads the flag at each.
        let report = within(limits.time.unwrap_or(Duration::MAX), stop, |stop| {
            self.engine
                .search_without(game, blocked, limits, stop, &mut |report| {
                    if report.elapsed >= FIRST_MESSAGE {
                        tell(report);
                    }
                })
        });
        let best = report.best_move().ok_or("the game is over")?;
        tell(&report);
        Ok(best)
    }

    /// `stones` more that leave the game even.
    pub fn balance(
        &self,
        game: &Game,
        stones: usize,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Vec<Point> {
        let time = time_for_opening(limits);
        let nodes = (time.as_millis() as u64)
            .saturating_mul(NODES_PER_MS)
            .min(MOST_OFFER_NODES);
        within(time, stop, |stop| {
            self.engine
                .balanced_moves(game, stones, self.seed, nodes, stop)
        })
    }

    pub fn opening_turn(
        &self,
        opening: &Opening,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Vec<Act> {
        let for_nodes = (limits.nodes).map(|nodes| Duration::from_millis(nodes / NODES_PER_MS));
        let time = time_for_opening(limits).min(for_nodes.unwrap_or(Duration::MAX));
        // The engine fits its plan to a clock, of which it takes less than this share.
        let clock = Clock {
            remaining: time.saturating_mul(14),
            increment: Duration::ZERO,
        };
        let (strength, seed) = (Strength::Perfect, self.seed);
        within(time, stop, |stop| {
            (self.engine)
                .opening_turn(opening, game, strength, seed, Some(clock), stop)
                .acts
        })
    }

    pub fn choose_colour(&self, game: &Game, limits: &Limits, stop: &AtomicBool) -> Swap2Choice {
        within(time_for_opening(limits), stop, |stop| {
            match self.engine.swap2_choice(game, self.seed, stop) {
                // The position is even, and two stones placed in haste would not be.
                Swap2Choice::AddTwo(_) if stop.load(Relaxed) => Swap2Choice::Take(Side::White),
                choice => choice,
            }
        })
    }
}

/// Half of the turn, since taking White needs a move as well.
fn time_for_opening(limits: &Limits) -> Duration {
    let from_clock = limits.clock.map(|clock| clock.remaining / 10);
    limits
        .time
        .into_iter()
        .chain(from_clock)
        .min()
        .unwrap_or(Duration::MAX)
        / 2
}

/// Runs `work` with a flag that is raised after `time`, or with `stop`.
fn within<T>(time: Duration, stop: &AtomicBool, work: impl FnOnce(&AtomicBool) -> T) -> T {
    let (started, flag) = (Instant::now(), &AtomicBool::new(stop.load(Relaxed)));
    thread::scope(|scope| {
        // Dropping the sender wakes the watcher, also in a panic.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while let Some(left) = time.checked_sub(started.elapsed())
                && !stop.load(Relaxed)
                && done.recv_timeout(left.min(STOP_CHECK)) == Err(RecvTimeoutError::Timeout)
            {
            }
            flag.store(true, Relaxed);
        });
        work(flag)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flag_rises_at_the_time_or_with_stop_and_not_before() {
        let rises = |flag: &AtomicBool| {
            (0..60_000).any(|_| {
                thread::sleep(Duration::from_millis(1));
                flag.load(Relaxed)
            })
        };
        let stop = &AtomicBool::new(false);
        assert!(within(Duration::from_millis(2), stop, rises));
        assert!(!within(Duration::MAX, stop, |flag| flag.load(Relaxed)));
        assert!(within(Duration::MAX, stop, |flag| {
            stop.store(true, Relaxed);
            rises(flag)
        }));
    }
}
