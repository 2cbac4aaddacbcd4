//! Positions for the teacher to label, from lines that the policy plays without a search.

use anyhow::{Context, Result};
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_engine::lab::{Walker, Weights};
use wuziqi_rules::{Game, Move, Point, RuleSet};

use super::{
    samples::{Sample, Sampler},
    selfplay::{board, draw, opening},
};

/// How often a line starts from a new opening, and not from a known position.
const NEW_OPENINGS: f64 = 0.4;
/// The most moves from each.
const LENGTHS: [usize; 2] = [36, 16];
/// The side that is ahead strays more, which keeps a line even for longer.
const SCORE_PER_DEGREE: f64 = 500.0;
const TEMPERATURES: [f64; 2] = [0.4, 1.5];

/// At least `count` positions with no targets. Some of their lines start from `known` ones.
pub fn positions(
    known: &[Sample],
    weights: &Weights,
    count: usize,
    rng: &mut ChaCha8Rng,
) -> Result<Vec<Sample>> {
    let (sampler, mut samples) = (Sampler::new(), Vec::new());
    while samples.len() < count {
        let (rules, mut stones, length) = start(known, weights, rng)?;
        let mut walker = Walker::new(&Game::new(rules), weights);
        for &stone in &stones {
            walker.play(stone);
        }
        for _ in 0..length {
            let played = walker.forced_reply().or_else(|| {
                let warmth = f64::from(walker.estimate().value) / SCORE_PER_DEGREE;
                let temperature = (1.0 + warmth).clamp(TEMPERATURES[0], TEMPERATURES[1]);
                draw(&mut walker, temperature, rng)
            });
            let Some(played) = played else {
                break;
            };
            walker.play(played);
            stones.push(played);
            samples.extend(sampler.unlabelled(&mut walker, rules, &stones));
        }
    }
    Ok(samples)
}

fn start(
    known: &[Sample],
    weights: &Weights,
    rng: &mut ChaCha8Rng,
) -> Result<(RuleSet, Vec<Point>, usize)> {
    if rng.random_bool(NEW_OPENINGS) {
        let game = opening(board(rng.random())?, weights, rng);
        let stones = game.moves().iter().copied().filter_map(Move::point);
        return Ok((game.rules(), stones.collect(), LENGTHS[0]));
    }
    let sample = known.choose(rng).context("the games have no positions")?;
    Ok((sample.rules, sample.stones.to_vec(), LENGTHS[1]))
}
