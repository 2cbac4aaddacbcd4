//! The engine, kept to the host's limits.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use wuziqi_engine::{Clock, Engine, Level, Limits, Options, Report};
use wuziqi_rules::{Act, Game, Move, Opening, Point, Rule, Side};

/// Iterations that end sooner than this are not worth a message each.
const FIRST_MESSAGE: Duration = Duration::from_millis(300);
/// A slow machine's speed, for fitting a node count into a time.
const NODES_PER_MS: u64 = 200;
const MOST_OFFER_NODES: u64 = 1_000_000;
/// The nodes for weighing a Swap2 offer, and again for adding to it.
const SWAP2_NODES: u64 = 500_000;
/// An offer this close to even is answered with two more stones.
const TOO_EVEN_TO_CHOOSE: i32 = 25;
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

    /// Fills the table for the next move.
    pub fn ponder(&mut self, game: &Game, stop: &AtomicBool) {
        (self.engine).search(game, &Limits::default(), stop, &mut |_| {});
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
            remaining: time.saturating_mul(Clock::SHARES),
            increment: Duration::ZERO,
        };
        let (strength, seed) = (Level::Perfect, self.seed);
        within(time, stop, |stop| {
            (self.engine)
                .opening_turn(opening, game, strength, seed, Some(clock), stop)
                .acts
        })
    }

    /// Answers a Swap2 offer of three stones or five: the stones to add, and the colour to play.
    /// Adding two leaves the choice to the opponent, who is taken to choose White.
    pub fn answer_swap2(
        &self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> (Vec<Point>, Side) {
        within(time_for_opening(limits), stop, |stop| {
            let lead = self.engine.lead_of_mover(game, SWAP2_NODES, stop);
            if game.board().stones().count() == 3 && lead.abs() < TOO_EVEN_TO_CHOOSE {
                let stones = self
                    .engine
                    .balanced_moves(game, 2, self.seed, SWAP2_NODES, stop);
                match stones.len() {
                    // The position is even, and two stones placed in haste would not be.
                    2 if stop.load(Relaxed) => return (Vec::new(), Side::White),
                    2 => return (stones, Side::Black),
                    _ => {}
                }
            }
            let mover = game.to_move();
            (Vec::new(), if lead >= 0 { mover } else { mover.opponent() })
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
    use wuziqi_rules::RuleSet;

    use super::*;

    #[test]
    fn a_lopsided_swap2_offer_is_taken() {
        let answer = |stones: &str| {
            let mut game = Game::new(RuleSet::GOMOKU);
            for stone in stones.split(' ') {
                game.play(stone.parse::<Point>().unwrap()).unwrap();
            }
            Thinker::new(1).answer_swap2(&game, &Limits::default(), &false.into())
        };
        assert_eq!(answer("j10 a1 k11"), (vec![], Side::Black));
        assert_eq!(answer("a1 j10 s1 k11 a19"), (vec![], Side::White));
    }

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
