//! Iterative-deepening alpha-beta, on as many threads as asked for.
//!
//! Pruning and reductions only ever cost accuracy in an estimate. A win or a loss is returned
//! only when every defence has been refuted, so each one is a proof.

mod depth;
mod hunt;
mod leaves;
mod line;
mod node;
mod order;
mod pace;
mod query;
mod root;
mod sharing;
mod style;
pub mod table;
mod value;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use wuziqi_rules::{Game, Move, Point};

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
use leaves::Leaves;
use order::History;
use sharing::Claims;
use style::Style;
use table::Table;

/// Depth is counted in sixteenths of a ply, so that reductions can be fine.
const PLY: i32 = 16;
/// No line is followed further, which bounds the stack.
const MOST_PLIES: i32 = 160;
const THREAD_STACK_BYTES: usize = 4 << 20;

/// How well the search sees. The weaker levels see less.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The longest run of fours that is noticed without search.
    pub fours: i32,
    /// The most by which an estimate is misjudged.
    pub blur: i32,
    /// Chooses the misjudgements.
    pub seed: u64,
    pub style: &'static Style,
    pub weights: fn() -> Arc<Weights>,
    /// The effort spent on wins by threats that the main search overlooks.
    pub hunting: Hunting,
    /// Points that are not tried as the first move, unless there is no other.
    pub blocked: CellSet,
}

/// Nodes for the hunt, for every 64 of the main search.
#[derive(Clone, Copy)]
pub struct Hunting {
    /// On a win for the side to move.
    pub own: u64,
    /// The same, once the main search thinks the game decided and may well prove it.
    pub own_when_decided: u64,
    /// On a win for the opponent after the best moves.
    pub opposing: u64,
    /// Whether a long iteration is broken off, so that the hunt has had its share at any time.
    pub interrupts: bool,
}

impl Hunting {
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

impl Sight {
    /// The main search alone, by which the levels and their openings are measured.
    pub const PLAIN: Self = Self {
        fours: USUAL_FOURS,
        blur: 0,
        seed: 0,
        style: &Style::RATED,
        weights: Weights::rated,
        hunting: Hunting::NONE,
        blocked: CellSet::EMPTY,
    };
    /// That search with the hunt, by which the lessons are audited. It proves more problems in
    /// a second than full strength does.
    pub const STEADY: Self = Self {
        hunting: Hunting::IN_PLAY,
        ..Self::PLAIN
    };
    /// Full strength.
    pub const CLEAR: Self = Self {
        style: &Style::STRONGEST,
        weights: Weights::embedded,
        ..Self::STEADY
    };
}

/// What every thread of a search shares.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub weights: &'a Weights,
    pub instructions: Instructions,
    pub table: &'a Table,
    pub sight: Sight,
}

/// What a search found.
pub struct Searched {
    pub report: Report,
    /// The nodes that the first thread spent on each move that is not known to lose.
    pub efforts: Vec<(Point, u64)>,
}

/// One thread's search.
struct Searcher<'a, 'b> {
    position: Position,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    /// `None` for a thread that works alone.
    claims: Option<&'a Claims>,
    sight: Sight,
    budget: Budget<'b>,
    fours: QuickFours,
    history: History,
    leaves: Leaves,
    /// The estimate at each ply of the current path, where there is one.
    path: [Option<i32>; MOST_PLIES as usize],
    /// The move lists of the nodes on the current path, end to end.
    moves: Vec<RatedMove>,
    /// Whether a pass at the root is allowed and not yet refuted.
    pass_may_hold: bool,
    /// The nodes that went to the hunt for the side to move, and to that for its opponent.
    hunted: [u64; 2],
}

impl<'a, 'b> Searcher<'a, 'b> {
    fn new(game: &Game, setup: Setup<'a>, claims: Option<&'a Claims>, budget: Budget<'b>) -> Self {
        Self {
            position: Position::from_game(game),
            evaluator: Evaluator::new(setup.weights, game.rules(), setup.instructions),
            table: setup.table,
            claims,
            sight: setup.sight,
            budget,
            fours: QuickFours::default(),
            history: History::default(),
            leaves: Leaves::default(),
            path: [None; MOST_PLIES as usize],
            moves: Vec::new(),
            pass_may_hold: false,
            hunted: [0; 2],
        }
    }

    fn estimate(&mut self) -> Estimate {
        let Sight { blur, seed, .. } = self.sight;
        let mut estimate = self.evaluator.estimate(&mut self.position);
        if blur > 0 {
            let random = scramble(self.position.hash() ^ seed) as i16;
            let blurred = estimate.value + ((i32::from(random) * blur) >> 15);
            estimate.value = blurred.clamp(-value::SURE, value::SURE);
        }
        estimate
    }
}

/// Searches a game that is not over. Helper threads search the same tree, and their results
/// reach the first thread through the table.
pub fn run(
    game: &Game,
    setup: Setup,
    threads: usize,
    limits: &Limits,
    budget: &mut Budget,
    progress: &mut dyn FnMut(&Report),
) -> Searched {
    let (done, helper_nodes) = (&AtomicBool::new(false), &AtomicU64::new(0));
    let claims = (threads > 1).then(Claims::new);
    let claims = claims.as_ref();
    let mut searched = thread::scope(|scope| {
        for helper in 1..threads {
            let help = move || {
                let mut searcher =
                    Searcher::new(game, setup, claims, Budget::start(&Limits::default(), done));
                searcher.help(helper, helper_nodes);
            };
            // Where the system refuses a thread, the search goes on with fewer.
            let _ = thread::Builder::new()
                .stack_size(THREAD_STACK_BYTES)
                .spawn_scoped(scope, help);
        }
        let _release_helpers = SetOnDrop(done);
        let mut searcher = Searcher::new(game, setup, claims, budget.clone());
        let searched = searcher.lead(limits, &mut |mut report| {
            report.nodes += helper_nodes.load(Relaxed);
            progress(&report);
        });
        *budget = searcher.budget;
        searched
    });
    searched.report.nodes += helper_nodes.load(Relaxed);
    searched
}

/// Runs the hunt alone for about `nodes`, and gives the line of a win.
pub fn hunt(game: &Game, setup: Setup, nodes: u64, budget: &mut Budget) -> Option<Vec<Move>> {
    let mut searcher = Searcher::new(game, setup, None, budget.clone());
    let win = searcher.hunt(nodes);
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
