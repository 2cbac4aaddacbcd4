//! Short lines that leave a game by doubtful moves, as the lines of a search tree do.
//!
//! The network is asked mostly about such positions, and gains nothing when it is trained on
//! well-played games alone. A shallow search is teacher enough for them, so they come by the million.

use std::sync::Arc;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_engine::{Score, lab::Weights};
use wuziqi_rules::Game;

use super::{
    games::{PlayedGame, Turn},
    selfplay::{best, explore, small_engine},
};

const LENGTH: usize = 14;
/// How often a move is drawn from the policy: one of the first two, and a later one.
const STRAYING: [f64; 2] = [0.6, 0.3];
/// A side this far behind plays its best, or the line would only teach what is plain.
const BEHIND: i32 = -350;

/// The start of one of `games`, unsearched, and then a line searched at `nodes` a move.
pub fn play(
    games: &[PlayedGame],
    weights: &Arc<Weights>,
    nodes: u64,
    seed: u64,
) -> Result<PlayedGame> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let source = games.choose(rng).context("there are no games to leave")?;
    let kept = rng.random_range(0..source.turns.len().max(1));
    let mut turns: Vec<_> = (source.turns[..kept].iter())
        .map(|turn| Turn::unsearched(turn.played))
        .collect();
    let mut game = Game::new(source.rules);
    for turn in &turns {
        game.play(turn.played)?;
    }
    let mut engine = small_engine(weights, nodes);
    while turns.len() < kept + LENGTH
        && let Some((turn, score)) = best(&mut engine, &game, nodes)
    {
        let straying = STRAYING[usize::from(turns.len() >= kept + 2)];
        let strays = matches!(score, Score::Estimate(BEHIND..)) && rng.random_bool(straying);
        let played =
            (strays.then(|| explore(&game, weights, rng)).flatten()).unwrap_or(turn.played);
        // So short a search spreads its effort by the policy alone.
        turns.push(Turn {
            played,
            efforts: Vec::new(),
            ..turn
        });
        if matches!(score, Score::Win(_)) {
            break;
        }
        game.play(played)?;
    }
    Ok(PlayedGame {
        rules: source.rules,
        turns,
    })
}
