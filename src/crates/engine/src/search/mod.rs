//! Iterative-deepening alpha-beta, on as many threads as asked for.
//!
//! Pruning and reductions only ever cost accuracy in an estimate. A win or a loss is returned
//! only when every defence has been refuted, so each one is a proof.

mod depth;
mod eval_cache;
mod node;
mod order;
pub mod params;
mod pv;
mod query;
mod root;
mod sharing;
pub mod table;
mod time;
mod value;
mod vct;

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use wuziqi_rules::{Game, Move, Point, Rule};

use crate::{
    Instructions, Limits, Report,
    limits::Budget,
    net::{Estimate, Evaluator, RatedMove, weights::Weights},
    position::{
        Position,
        cell::CellSet,
        fours::{QuickFours, USUAL_FOURS},
        scramble,
    },
};
use eval_cache::EvalCache;
pub use order::History;
use params::SearchParams;
use sharing::Team;
use table::TranspositionTable;
use vct::Experience;

/// Depth is counted in sixteenths of a ply, so that reductions can be fine.
const PLY: i32 = 16;
/// No line is followed further, which bounds the stack.
const MOST_PLIES: i32 = 160;
const THREAD_STACK_BYTES: usize = 4 << 20;

/// Which search is run, and how it is weakened for the lower levels.
#[derive(Clone, Copy)]
pub struct SearchConfig {
    /// The longest run of fours that is noticed without search.
    pub fours: i32,
    /// The most random error that is added to an estimate.
    pub noise: i32,
    /// Seeds those errors.
    pub seed: u64,
    pub params: &'static SearchParams,
    pub weights: fn(Rule) -> Arc<Weights>,
    /// The effort spent on wins by threats that the main search overlooks.
    pub vct_effort: VctEffort,
    /// Points that are not tried as the first move, unless there is no other.
    pub blocked: CellSet,
}

/// Nodes for the [VCT search](vct), for every 64 of the main search.
#[derive(Clone, Copy)]
pub struct VctEffort {
    /// On a win for the side to move.
    pub own: u64,
    /// In place of `own`, once the main search thinks the game decided and may well prove it.
    pub own_when_decided: u64,
    /// On a win for the opponent after the best moves.
    pub opposing: u64,
    /// Whether a long iteration is broken off, so that the VCT search never lacks its share.
    pub interrupts: bool,
}

impl VctEffort {
    const NONE: Self = Self {
        own: 0,
        own_when_decided: 0,
        opposing: 0,
        interrupts: false,
    };
    const IN_PLAY: Self = Self {
        own: 5,
        own_when_decided: 5,
        opposing: 3,
        interrupts: false,
    };
    /// For when nothing but a proof is wanted.
    pub const FOR_PROOF: Self = Self {
        own: 192,
        own_when_decided: 80,
        opposing: 6,
        interrupts: true,
    };
}

impl SearchConfig {
    /// The search that levels 1 to 9 were rated with. It has no VCT search.
    pub const RATED: Self = Self {
        fours: USUAL_FOURS,
        noise: 0,
        seed: 0,
        params: &SearchParams::RATED,
        weights: Weights::rated,
        vct_effort: VctEffort::NONE,
        blocked: CellSet::EMPTY,
    };
    /// The newest network and parameters, for level 10 and for everything that judges.
    pub const FULL_STRENGTH: Self = Self {
        params: &SearchParams::STRONGEST,
        weights: Weights::strongest,
        vct_effort: VctEffort::IN_PLAY,
        ..Self::RATED
    };
}

/// What every thread of a search shares.
#[derive(Clone, Copy)]
pub struct SharedState<'a> {
    pub weights: &'a Weights,
    pub instructions: Instructions,
    pub table: &'a TranspositionTable,
    /// The first thread's, from one search to the next.
    pub history: &'a Mutex<History>,
    pub config: SearchConfig,
}

/// What a search found.
pub struct SearchResult {
    pub report: Report,
    /// The nodes that the first thread spent on each move that is not known to lose.
    pub efforts: Vec<(Point, u64)>,
}

/// One thread's search.
struct Searcher<'a, 'b> {
    position: Position,
    evaluator: Evaluator<'a>,
    table: &'a TranspositionTable,
    /// `None` for a thread that works alone.
    team: Option<&'a Team>,
    config: SearchConfig,
    budget: Budget<'b>,
    fours: QuickFours,
    history: History,
    eval_cache: EvalCache,
    /// The estimate at each ply of the current path, where there is one.
    path: [Option<i32>; MOST_PLIES as usize],
    /// The move lists of the nodes on the current path, end to end.
    moves: Vec<RatedMove>,
    /// Whether a pass at the root is allowed and not yet refuted.
    pass_may_hold: bool,
    /// The nodes that the VCT search has spent for the side to move, and for its opponent.
    vct_nodes: [u64; 2],
    /// What it has learnt of each side's attacks.
    experience: [Experience; 2],
}

impl<'a, 'b> Searcher<'a, 'b> {
    fn new(
        game: &Game,
        shared: SharedState<'a>,
        team: Option<&'a Team>,
        budget: Budget<'b>,
    ) -> Self {
        Self {
            position: Position::from_game(game),
            evaluator: Evaluator::new(shared.weights, game.rules(), shared.instructions),
            table: shared.table,
            team,
            config: shared.config,
            budget,
            fours: QuickFours::new(shared.config.params.has_foul_zones),
            history: History::default(),
            eval_cache: EvalCache::default(),
            path: [None; MOST_PLIES as usize],
            moves: Vec::new(),
            pass_may_hold: false,
            vct_nodes: [0; 2],
            experience: Default::default(),
        }
    }

    fn estimate(&mut self) -> Estimate {
        let SearchConfig { noise, seed, .. } = self.config;
        let mut estimate = self.evaluator.estimate(&mut self.position);
        if noise > 0 {
            let random = scramble(self.position.hash() ^ seed) as i16;
            let noisy = estimate.value + ((i32::from(random) * noise) >> 15);
            estimate.value = noisy.clamp(-value::SURE, value::SURE);
        }
        estimate
    }
}

/// Searches a game that is not over. Helper threads search the same tree, and their results
/// reach the first thread through the table.
pub fn run(
    game: &Game,
    shared: SharedState,
    threads: usize,
    limits: &Limits,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Report),
) -> SearchResult {
    let (done, helper_nodes) = (&AtomicBool::new(false), &AtomicU64::new(0));
    let team = (threads > 1).then(Team::new);
    let team = team.as_ref();
    let mut searched = thread::scope(|scope| {
        for helper in 1..threads {
            let help = move || {
                let mut searcher =
                    Searcher::new(game, shared, team, Budget::start(&Limits::default(), done));
                searcher.search_as_helper(helper, helper_nodes);
            };
            // Where the system refuses a thread, the search goes on with fewer.
            let _ = thread::Builder::new()
                .stack_size(THREAD_STACK_BYTES)
                .spawn_scoped(scope, help);
        }
        let _release_helpers = SetOnDrop(done);
        let mut searcher = Searcher::new(game, shared, team, budget.clone());
        let mut history = (shared.history.lock()).unwrap_or_else(PoisonError::into_inner);
        std::mem::swap(&mut searcher.history, &mut history);
        let searched = searcher.search_as_main(limits, &mut |mut report| {
            report.nodes += helper_nodes.load(Relaxed);
            progress(&report);
        });
        (*budget, *history) = (searcher.budget, searcher.history.for_next_move());
        searched
    });
    searched.report.nodes += helper_nodes.load(Relaxed);
    searched
}

/// Runs the VCT search alone for about `nodes`, and gives the line of a win.
pub fn search_vct(
    game: &Game,
    shared: SharedState,
    nodes: u64,
    budget: &mut Budget,
) -> Option<Vec<Move>> {
    let mut searcher = Searcher::new(game, shared, None, budget.clone());
    let win = searcher.search_vct(nodes);
    let line = win.map(|(cell, plies)| searcher.line(cell, value::win_at(plies), true));
    *budget = searcher.budget;
    line.map(|line| line.moves)
}

/// Sets the flag even in a panic, which would otherwise wait for the helpers for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
