//! Even positions from random clusters of stones, for matches and the protocol's Swap2.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_rules::{Game, Move, Point};

use crate::{Engine, Limits, Score, levels::generator};

/// How many random candidates there are for each one that reaches the last round.
const CANDIDATES_PER_FINALIST: usize = 16;

impl Engine {
    /// `stones` more moves that leave `game` as even as about `nodes` of search can find.
    ///
    /// The same seed gives the same moves unless `stop` cuts the search short. Fewer come back
    /// only where the board has no room for them.
    pub fn balanced_moves(
        &self,
        game: &Game,
        stones: usize,
        seed: u64,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<Point> {
        const FINALISTS: usize = 3;
        const ROUNDS: u64 = 3;
        let rng = &mut generator(seed, game);
        let mut candidates: Vec<_> = (0..FINALISTS * CANDIDATES_PER_FINALIST)
            .map(|_| scatter(game, stones, rng))
            .collect();
        // Each round looks four times as deep at the most even quarter.
        for round in 0..ROUNDS {
            let each = nodes / ROUNDS / candidates.len() as u64;
            let mut ranked = candidates.clone();
            ranked.sort_by_cached_key(|candidate| self.lead_of_mover(candidate, each, stop).abs());
            // A round cut short knows less than the one before it, but more than none.
            if round > 0 && stop.load(Relaxed) {
                break;
            }
            ranked.truncate(ranked.len().div_ceil(4));
            candidates = ranked;
        }
        candidates[0].moves()[game.moves().len()..]
            .iter()
            .copied()
            .filter_map(Move::point)
            .collect()
    }

    /// How far the side to move is ahead, by about `nodes` of search with nothing remembered.
    /// A proved win is `i32::MAX`, and a loss its negative.
    pub fn lead_of_mover(&self, game: &Game, nodes: u64, stop: &AtomicBool) -> i32 {
        match self
            .scratch(nodes)
            .search(game, &Limits::nodes(nodes), stop, &mut |_| {})
            .score()
        {
            Some(Score::Estimate(lead)) => lead,
            Some(Score::Draw) => 0,
            Some(Score::Win(_)) => i32::MAX,
            Some(Score::Loss(_)) | None => -i32::MAX,
        }
    }
}

/// `game` after random moves in a loose cluster, around its last stone or anywhere.
pub(crate) fn scatter(game: &Game, stones: usize, rng: &mut ChaCha8Rng) -> Game {
    let mut game = game.clone();
    let size = game.board().size();
    let last_stone = game.board().stones().last().map(|(point, _)| point);
    let anchor = last_stone.unwrap_or_else(|| {
        Point::new(rng.random_range(1..size - 1), rng.random_range(1..size - 1))
    });
    let radius = rng.random_range(2..=4);
    for _ in 0..stones {
        let is_close =
            |&point: &Point| point.distance(anchor) <= radius && game.check(point).is_ok();
        let close: Vec<_> = game.board().points().filter(is_close).collect();
        if close
            .choose(rng)
            .is_none_or(|&point| game.play(point).is_err())
        {
            break;
        }
    }
    game
}
