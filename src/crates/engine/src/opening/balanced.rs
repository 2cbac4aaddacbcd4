//! Even positions from random clusters of stones, for matches and the protocol's Swap2.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

use super::distance;
use crate::{Engine, Limits, Score, levels::generator};

/// An answer to a Swap2 offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Choice {
    /// Play this colour from here on.
    Take(Side),
    /// Add a white and then a black stone, and let the opponent choose.
    AddTwo([Point; 2]),
}

/// How many random candidates there are for each one that reaches the last round.
const CANDIDATES_PER_FINALIST: usize = 16;
/// The nodes that Swap2 spends on an offer, and on a choice.
const SWAP2_NODES: u64 = 500_000;
/// An offer this close to even is answered with two more stones.
const TOO_EVEN_TO_CHOOSE: i32 = 25;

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

    /// Three stones to open a Swap2 game of gomoku: black, white, black.
    pub fn swap2_offer(&self, rules: RuleSet, seed: u64, stop: &AtomicBool) -> [Point; 3] {
        let stones = self.balanced_moves(&Game::new(rules), 3, seed, SWAP2_NODES, stop);
        [stones[0], stones[1], stones[2]]
    }

    /// The answer to an offer of three stones, or of five, when only a colour can be taken.
    pub fn swap2_choice(&self, game: &Game, seed: u64, stop: &AtomicBool) -> Swap2Choice {
        let lead = self.lead_of_mover(game, SWAP2_NODES, stop);
        if game.board().stones().count() == 3
            && lead.abs() < TOO_EVEN_TO_CHOOSE
            && let [white, black] = self.balanced_moves(game, 2, seed, SWAP2_NODES, stop)[..]
        {
            return Swap2Choice::AddTwo([white, black]);
        }
        Swap2Choice::Take(if lead >= 0 {
            game.to_move()
        } else {
            game.to_move().opponent()
        })
    }

    fn lead_of_mover(&self, game: &Game, nodes: u64, stop: &AtomicBool) -> i32 {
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
            |&point: &Point| distance(point, anchor) <= radius && game.check(point).is_ok();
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
