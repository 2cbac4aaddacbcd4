//! The lesson of last resort: a game that was lost without a slip went wrong at its start.

use std::{ops::Range, sync::atomic::AtomicBool};

use wuziqi_engine::{Engine, Limits, Score, ScoredLine};
use wuziqi_rules::{Game, Move, Point, Side};

use super::{
    LessonKind,
    mistake::{Mistake, ProvedGame},
};
use crate::{
    game::after,
    score::{best_line, for_last_mover},
};

/// How many stones are on the board: early, or else as late as can be called the opening.
const STAGES: [Range<usize>; 2] = [1..12, 12..24];
const NODES: u64 = 2_000;
/// Estimates closer than this are the same: about 4 points of chance in an even game.
const SAME: i32 = 40;
/// What a proof counts as among estimates.
const SURE: i32 = 10_000;

/// The early move of `side` that fell furthest short of the engine's choice.
pub(super) fn weakest_move(proved: &ProvedGame, side: Side) -> Option<Mistake> {
    let (_, index, best) = STAGES.iter().find_map(|stage| {
        let shortfalls = proved.turns(Some(side)).filter_map(|index| {
            let game = &proved.positions[index];
            stage
                .contains(&game.board().stones().count())
                .then_some(())?;
            let (best, loss) = shortfall(game, proved.moves[index], proved.prover.stop)?;
            Some((loss, index, best))
        });
        shortfalls.max()
    })?;
    Some(Mistake {
        index,
        kind: LessonKind::Opening,
        better: vec![best],
        only_delays: false,
        is_deep: false,
        win: None,
    })
}

/// The engine's choice and how far `next` falls short of it, if it does.
pub(super) fn shortfall(game: &Game, next: Move, stop: &AtomicBool) -> Option<(Point, i32)> {
    let best = quick_search(game, stop).moves.first()?.point()?;
    let value = |next| match for_last_mover(quick_search(&after(game, next), stop).score) {
        Score::Win(_) => SURE,
        Score::Loss(_) => -SURE,
        Score::Draw => 0,
        Score::Estimate(lead) => lead,
    };
    let loss = value(best.into()) - value(next);
    (loss >= SAME).then_some((best, loss))
}

/// A short search that remembers nothing.
pub(super) fn quick_search(game: &Game, stop: &AtomicBool) -> ScoredLine {
    let engine = &mut Engine::rated(NODES);
    best_line(engine, game, &Limits::nodes(NODES), stop)
}
