//! The one entry point to the search.

use std::{
    sync::{Arc, LazyLock, Mutex, atomic::AtomicBool},
    thread,
    time::Duration,
};

use wuziqi_rules::{Board, Game, Move, Point, Rule, RuleSet};

use crate::{
    Instructions, Limits, Report,
    limits::Budget,
    net::weights::Weights,
    position::cell::Cell,
    search::{self, History, SearchConfig, SharedState, table::TranspositionTable},
    tictactoe,
};

/// What an [`Engine`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Search threads, from 1 to [`Options::MOST_THREADS`]. A search with a time limit uses at
    /// most one for each core.
    pub threads: usize,
    /// The size of the transposition table. The rest of the engine needs under 10 MB, and
    /// about 1 MB more for each thread.
    pub memory_bytes: usize,
}

impl Options {
    /// More threads than this are not started.
    pub const MOST_THREADS: usize = 256;
    /// A larger table than this is not allocated.
    pub const MOST_MEMORY_BYTES: usize = 1 << 30;

    /// The default memory, and one thread for each core.
    pub fn all_cores() -> Self {
        Self {
            threads: thread::available_parallelism().map_or(1, usize::from),
            ..Self::default()
        }
    }

    /// With a table that holds what its threads find in `time`: from the default to 512 MB.
    #[must_use]
    pub fn with_table_for(self, time: Duration) -> Self {
        const BYTES_PER_THREAD_SECOND: f64 = (4 << 20) as f64;
        let wanted = BYTES_PER_THREAD_SECOND * self.threads as f64 * time.as_secs_f64();
        let bytes = (wanted as usize).clamp(Self::default().memory_bytes, 512 << 20);
        Self {
            // In steps, so that a slightly different time keeps the table and what is in it.
            memory_bytes: bytes.next_power_of_two(),
            ..self
        }
    }
}

impl Default for Options {
    /// One thread and 32 MB.
    fn default() -> Self {
        Self {
            threads: 1,
            memory_bytes: 32 << 20,
        }
    }
}

/// Searches positions, and remembers what it learns from one search to the next.
///
/// Making one costs nothing: tables and weights are set up at their first use.
pub struct Engine {
    pub(crate) options: Options,
    pub(crate) instructions: Instructions,
    pub(crate) weights: Option<Arc<Weights>>,
    /// What [`Self::search`] runs. Levels, openings and the solver pass their own.
    config: SearchConfig,
    memory: Option<Memory>,
}

/// What one search leaves to the next.
struct Memory {
    table: TranspositionTable,
    history: Mutex<History>,
    /// What was last searched. Going on with it makes nothing in the table stale.
    board: Board,
}

impl Engine {
    /// An engine with nothing remembered.
    pub fn new(options: Options) -> Self {
        let options = Options {
            threads: options.threads.clamp(1, Options::MOST_THREADS),
            memory_bytes: options.memory_bytes.min(Options::MOST_MEMORY_BYTES),
        };
        Self {
            options,
            instructions: Instructions::Detect,
            weights: None,
            config: SearchConfig::FULL_STRENGTH,
            memory: None,
        }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.memory = None;
    }

    /// Loads the weights and tables for `rule` now, so that the first [`search`](Self::search)
    /// loses no time to them.
    pub fn prepare(&mut self, rule: Rule) {
        let game = Game::new(RuleSet::usual(rule));
        self.search(
            &game,
            &Limits::nodes(1),
            &AtomicBool::new(false),
            &mut |_| {},
        );
    }

    /// Finds the best moves, calling `progress` after each iteration.
    ///
    /// However soon it is stopped it has a legal move, which makes or blocks a five if there is
    /// one. A new or [cleared](Self::clear) engine on one thread gives the same answer at the
    /// same node limit on every machine. Tic-tac-toe is solved exactly.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.search_without(game, &[], limits, stop, progress)
    }

    /// A gomoku [`search`](Self::search) among the moves that are not `blocked`, or among all if
    /// that leaves none. A loss is then a loss after those moves only.
    pub fn search_without(
        &mut self,
        game: &Game,
        blocked: &[Point],
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let blocked = blocked
            .iter()
            .filter(|&&point| game.board().contains(point));
        let config = SearchConfig {
            blocked: blocked.map(|&point| point.into()).collect(),
            ..self.config
        };
        let budget = &mut Budget::paced(limits, stop);
        self.search_with(game, limits, budget, config, progress)
    }

    pub(crate) fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        budget: &mut Budget,
        config: SearchConfig,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        if game.outcome().is_some() {
            return Report::default();
        }
        if game.rules().rule() == Rule::TicTacToe {
            let report = tictactoe::analyse(game, limits.lines);
            progress(&report);
            return report;
        }
        let threads = self.threads_for(limits);
        self.with_shared_state(config, game, |shared| {
            search::run(game, shared, threads, limits, budget, progress).report
        })
    }

    /// Threads beyond the cores would keep the one that minds the time waiting.
    fn threads_for(&self, limits: &Limits) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| Options::all_cores().threads);
        match self.options.threads {
            threads @ 2.. if limits.time.is_some() || limits.clock.is_some() => threads.min(*CORES),
            threads => threads,
        }
    }

    /// Spends about `nodes` more on a win by threats in a gomoku game, and gives its line.
    pub(crate) fn search_vct(
        &mut self,
        game: &Game,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Vec<Move>> {
        self.with_shared_state(SearchConfig::FULL_STRENGTH, game, |shared| {
            search::search_vct(game, shared, nodes, budget)
        })
    }

    /// The winning move that the table holds for the position with this hash.
    pub(crate) fn proved_move(&self, hash: u64) -> Option<Cell> {
        let entry = self.memory.as_ref()?.table.get(hash)?;
        entry.best.filter(|_| entry.is_proof() && entry.value > 0)
    }

    pub(crate) fn with_shared_state<T>(
        &mut self,
        config: SearchConfig,
        game: &Game,
        work: impl FnOnce(SharedState) -> T,
    ) -> T {
        let weights = self.weights(config, game);
        let memory = self.memory.get_or_insert_with(|| Memory {
            table: TranspositionTable::new(self.options.memory_bytes),
            history: Mutex::default(),
            board: game.board().clone(),
        });
        if memory.board != *game.board() {
            memory.board = game.board().clone();
            memory.table.age();
        }
        work(SharedState {
            weights: &weights,
            instructions: self.instructions,
            table: &memory.table,
            history: &memory.history,
            config,
        })
    }

    pub(crate) fn weights(&self, config: SearchConfig, game: &Game) -> Arc<Weights> {
        (self.weights.clone()).unwrap_or_else(|| (config.weights)(game.rules().rule()))
    }

    /// A one-thread engine with the same weights and no memories, with room for `nodes`. What
    /// it finds depends on neither the machine nor earlier searches.
    #[must_use]
    pub fn scratch(&self, nodes: u64) -> Self {
        let memory_bytes = 16 * nodes.min(1 << 20) as usize;
        Self {
            weights: self.weights.clone(),
            config: self.config,
            ..Self::new(Options {
                threads: 1,
                memory_bytes,
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_grows_with_the_threads_and_the_time() {
        let megabytes = |threads, time| {
            let options = Options {
                threads,
                ..Options::default()
            };
            options.with_table_for(time).memory_bytes >> 20
        };
        let [short, long] = [2, 30].map(Duration::from_secs);
        let sizes = [(1, short), (8, short), (1, long), (256, Duration::MAX)];
        assert_eq!(sizes.map(|it| megabytes(it.0, it.1)), [32, 64, 128, 512]);
    }

    #[test]
    fn a_timed_search_has_no_more_threads_than_cores() {
        let threads = Options::MOST_THREADS;
        let engine = Engine::new(Options {
            threads,
            ..Options::default()
        });
        let timed = engine.threads_for(&Limits::time(Duration::from_secs(1)));
        assert_eq!(timed, Options::all_cores().threads.min(threads));
        assert_eq!(engine.threads_for(&Limits::nodes(1)), threads);
    }
}
