//! The lesson of last resort: a game that was lost without a slip went wrong at its start.

use std::{collections::BTreeSet, ops::Range, sync::atomic::AtomicBool};

use wuziqi_engine::{Engine, Limits, Options, Score, ScoredLine};
use wuziqi_rules::{Game, Move, Point, Side};

use super::{
    LessonKind,
    mistake::{Mistake, ProvedGame},
};
use crate::{
    Prospect,
    game::after,
    score::{best_line, for_last_mover},
};

/// How many stones are on the board, and the nodes of a search: early, or else as late as can be
/// called the opening, or else early again with a closer look.
const STAGES: [(Range<usize>, u64); 3] = [(1..12, NODES), (12..24, NODES), (1..12, 10 * NODES)];
const NODES: u64 = 2_000;
/// Estimates closer than this are the same: about 4 points of chance in an even game.
const SAME: i32 = 40;
/// What a proof counts as among estimates.
const SURE: i32 = 10_000;

/// The early moves of `side` that fell short of the engine's choice, the weakest of each stage
/// first.
pub(super) fn weak_moves(proved: &ProvedGame, side: Side) -> impl Iterator<Item = Mistake> {
    let in_stage = move |(stage, nodes): (Range<usize>, u64)| {
        let shortfalls = proved.turns(Some(side)).filter_map(|index| {
            let game = &proved.positions[index];
            stage
                .contains(&game.board().stones().count())
                .then_some(())?;
            let (best, loss) = shortfall(game, proved.moves[index], nodes, proved.prover.stop)?;
            Some((loss, index, best))
        });
        BTreeSet::from_iter(shortfalls).into_iter().rev()
    };
    (STAGES.into_iter().flat_map(in_stage)).map(|(_, index, best)| Mistake {
        index,
        kind: LessonKind::Opening,
        better: vec![best],
        prospect: Prospect::Holds,
        is_deep: false,
        win: None,
    })
}

/// The engine's choice and how far `next` falls short of it, if it does.
fn shortfall(game: &Game, next: Move, nodes: u64, stop: &AtomicBool) -> Option<(Point, i32)> {
    let best = fresh_search(game, nodes, stop).moves.first()?.point()?;
    let score = |next| for_last_mover(fresh_search(&after(game, next), nodes, stop).score);
    Some((best, gap(score(best.into()), score(next))?))
}

/// How far `other` falls short of `best`, unless they are about the same.
pub(super) fn gap(best: Score, other: Score) -> Option<i32> {
    let value = |score| match score {
        Score::Win(_) => SURE,
        Score::Loss(_) => -SURE,
        Score::Draw => 0,
        Score::Estimate(lead) => lead,
    };
    Some(value(best) - value(other)).filter(|&gap| gap >= SAME)
}

/// A short search that remembers nothing.
pub(super) fn quick_search(game: &Game, stop: &AtomicBool) -> ScoredLine {
    fresh_search(game, NODES, stop)
}

fn fresh_search(game: &Game, nodes: u64, stop: &AtomicBool) -> ScoredLine {
    let engine = &mut Engine::new(Options::default()).scratch(nodes);
    best_line(engine, game, &Limits::nodes(nodes), stop)
}
