//! How a result corrects the positions before it.

use std::collections::BTreeMap;

use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_rules::{Game, Rule};

use crate::{
    Bound, Finding,
    entry::Search,
    family::{Family, Found},
    key::{Key, Stones},
    table::Table,
};

/// Enough to refute the fours that only put a loss off.
const DEFENCE_NODES: u64 = 1_000;
/// The most parents that are corrected at each step up, so that a write stays short.
const MOST_PARENTS: usize = 32;

/// Corrects the positions before `game`, for as long as that changes anything.
pub fn climb(table: &Table, game: &Game) -> rusqlite::Result<()> {
    let mut changed = vec![game.clone()];
    while !changed.is_empty() {
        let mut parents = BTreeMap::new();
        for child in changed.drain(..) {
            add_parents(table, &child, &mut parents)?;
        }
        for parent in parents.into_values() {
            if conclude(table, &parent)? {
                changed.push(parent);
            }
        }
    }
    Ok(())
}

/// Adds the position that the game came from, and each other stored one that leads here.
fn add_parents(
    table: &Table,
    game: &Game,
    parents: &mut BTreeMap<Key, Game>,
) -> rusqlite::Result<()> {
    let mut played = game.clone();
    if played.undo().is_some() {
        parents.insert(Stones::in_game(&played).place().key, played);
    }
    let mover = game.to_move().opponent();
    let stones = Stones {
        to_move: mover,
        is_after_pass: false,
        ..Stones::in_game(game)
    };
    for index in 0..stones.of[mover as usize].len() {
        let mut before = stones.clone();
        let point = before.of[mover as usize].swap_remove(index);
        let key = before.place().key;
        let is_wanted = parents.len() < MOST_PARENTS && !parents.contains_key(&key);
        if is_wanted && table.get(&key)?.is_some_and(|it| it.ours().is_some()) {
            let mut board = game.board().clone();
            if board.set(point, None).is_ok() {
                parents.insert(key, Game::from_board(board, mover));
            }
        }
    }
    Ok(())
}

/// Brings a position into line with its moves, and tells whether that changed it.
pub fn conclude(table: &Table, game: &Game) -> rusqlite::Result<bool> {
    let family = Family::read(table, game)?;
    let moves = family.known().moves.into_iter();
    let moves: Vec<_> = moves.filter_map(|it| it.facts.ours).collect();
    let (Some(best), entry) = (moves.first(), family.entry()) else {
        return Ok(false);
    };
    let mut after = entry.clone();
    match best.score {
        Score::Win(_) => after.take_in(&family.place.key, best.clone()),
        _ if entry.proof().is_some() => {}
        _ if moves.iter().all(Finding::is_proof) => {
            if let Some(proof) = proof_by_exhaustion(game, &moves) {
                after.take_in(&family.place.key, proof);
            }
        }
        _ => {}
    }
    // Without a search of this position, its known moves may be any that a player tried.
    if let (None, Some(search)) = (after.proof(), &entry.search) {
        after.conclusion = corrected(search, best).filter(|it| *it != search.best);
    }
    let has_changed = after != entry;
    if has_changed {
        table.put(&family.place.key, &after.turned(family.place.turn))?;
    }
    Ok(has_changed)
}

/// The position's result, if no move but those `proved` is a defence.
fn proof_by_exhaustion(game: &Game, proved: &[Finding]) -> Option<Finding> {
    let tried: Vec<_> = proved.iter().filter_map(Finding::point).collect();
    let may_pass = game.rules().rule() == Rule::Renju;
    if !may_pass && game.legal_points().all(|point| tried.contains(&point)) {
        return proved.first().cloned();
    }
    // The engine lists the defences before it searches, and calls every other move lost.
    let mut engine = Engine::new(Options::default()).scratch(DEFENCE_NODES);
    let limits = Limits::nodes(DEFENCE_NODES);
    let rest = engine.search_without(game, &tried, &limits, &false.into(), &mut |_| {});
    Found::new(&rest, proved).proof
}

/// A search's estimate, now that `best` is the best move known. It is never shallower than the
/// search, which it would otherwise give way to.
fn corrected(search: &Search, best: &Finding) -> Option<Finding> {
    let value = match best.score {
        Score::Estimate(value) => value,
        Score::Draw => 0,
        Score::Win(_) | Score::Loss(_) => {
            return Some(Finding {
                score: Score::Estimate(search.ceiling),
                bound: Bound::Upper,
                line: Vec::new(),
                ..search.best.clone()
            });
        }
    };
    // A search that left no line has nothing to be corrected but by a deeper one.
    if search.best.line.is_empty() && best.standing() < search.best.standing() {
        return None;
    }
    let (depth, bound) = match value < search.ceiling {
        true => (search.best.depth, Bound::Lower),
        false if search.best.is_old() => (best.depth, best.bound),
        false => (best.depth.max(search.best.depth), best.bound),
    };
    Some(Finding {
        score: Score::Estimate(value),
        depth,
        bound,
        ..best.clone()
    })
}
