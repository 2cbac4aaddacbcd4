//! Short lines that leave a game by doubtful moves, as the lines of a search tree do.
//!
//! The network is asked mostly about such positions, and gains nothing when it is trained on
//! well-played games alone. A shallow search is teacher enough for them, so they come by the million.

use std::sync::Arc;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_engine::lab::Weights;
use wuziqi_rules::Game;

use super::{
    games::PlayedGame,
    selfplay::{Manner, play_on},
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
    let mut game = Game::new(source.rules);
    for turn in &source.turns[..kept] {
        game.play(turn.played)?;
    }
    let manner = Manner {
        most_stones: kept + LENGTH,
        short_win: u16::MAX,
        straying: |searched, estimate| match estimate {
            BEHIND.. => STRAYING[usize::from(searched >= 2)],
            _ => 0.0,
        },
    };
    let mut line = play_on(game, &manner, weights, nodes, rng)?;
    // So short a search spreads its effort by the policy alone.
    line.turns.iter_mut().for_each(|turn| turn.efforts.clear());
    Ok(line)
}
