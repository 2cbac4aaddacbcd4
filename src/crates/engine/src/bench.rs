//! A fixed amount of search, to compare builds and machines.

use std::{sync::atomic::AtomicBool, time::Duration};

use wuziqi_rules::{Game, Point, Rule, RuleSet};

use crate::{Engine, Instructions, Limits, Options, limits::Budget, search::SearchConfig};

const POSITIONS: [(Rule, &str); 6] = [
    (Rule::Freestyle, "e4 g6 d7 f5 h4"),
    (Rule::Freestyle, "j10 k11 m8 j11 h14 k9"),
    (Rule::Freestyle, "q15 o14 r12 p13 o17 n15 q12"),
    (Rule::Standard, "c10 e11 d13 f9 b8"),
    (Rule::Renju, "h8 i9 j6 i7 i8 g8"),
    (Rule::Renju, "d4 e6 g3 f5 c7"),
];

/// The outcome of [`bench()`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bench {
    /// Positions visited. It is the same on every machine, and changes when the search does.
    pub nodes: u64,
    /// The time spent searching.
    pub elapsed: Duration,
}

impl Bench {
    /// The depth at which figures are quoted.
    pub const USUAL_DEPTH: u32 = 14;

    /// The speed of the search.
    pub fn nodes_per_second(self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(f64::MIN_POSITIVE)) as u64
    }
}

/// Searches fixed positions to `depth` on one thread.
pub fn bench(depth: u32, instructions: Instructions) -> Bench {
    bench_with(depth, instructions, SearchConfig::FULL_STRENGTH)
}

fn bench_with(depth: u32, instructions: Instructions, config: SearchConfig) -> Bench {
    let mut total = Bench::default();
    for (rule, moves) in POSITIONS {
        let mut game = Game::new(RuleSet::usual(rule));
        for point in moves.split(' ') {
            game.play(point.parse::<Point>().expect("a point"))
                .expect("a legal move");
        }
        let mut engine = Engine::new(Options::default());
        engine.instructions = instructions;
        engine.prepare(rule);
        let limits = Limits {
            depth: Some(depth),
            ..Limits::default()
        };
        let stop = AtomicBool::new(false);
        let budget = &mut Budget::start(&limits, &stop);
        let report = engine.search_with(&game, &limits, budget, config, &mut |_| {});
        total.nodes += report.nodes;
        total.elapsed += report.elapsed;
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where this count changes, the levels' ladder and ratings must be measured again.
    #[test]
    fn the_levels_keep_the_search_that_they_were_rated_with() {
        let bench = bench_with(
            Bench::USUAL_DEPTH,
            Instructions::Detect,
            SearchConfig::RATED,
        );
        assert_eq!(bench.nodes, 734_192);
    }
}
