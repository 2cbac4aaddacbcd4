//! Games of the engine against itself, for training.

use std::{
    cmp::Reverse,
    io::Write,
    ops::{ControlFlow, RangeInclusive},
    path::Path,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::Result;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::{
    Limits, Options, Score,
    lab::{Family, POLICY_PER_LOGIT, SearchParams, TrialEngine, Walker, Weights},
};
use wuziqi_rules::{Game, Move, Point};

use super::{
    family,
    games::{self, PlayedGame, Turn},
};
use crate::{openings, parallel, progress::ProgressLog};

/// A game still open after this many stones teaches little for its cost.
const MOST_STONES: usize = 110;
/// A game ends once a win this short is proved. Longer ones teach the policy to attack.
const SHORT_WIN: u16 = 7;
/// How often a move is drawn from the policy instead of searched for, so that the network also
/// sees the mistakes that fill a search tree.
const EXPLORATION: f64 = 0.1;
pub const OPENING_STONES: RangeInclusive<usize> = 1..=9;
/// Finding an even opening gets the nodes of this many moves.
const OPENING_MOVES: u64 = 8;
/// The moves whose share of the search is kept.
const MOST_EFFORTS: usize = 8;

/// Appends to the file at `path` until it holds `total` games, each of which `play` makes from a seed.
pub fn extend(
    path: &Path,
    total: usize,
    threads: usize,
    play: impl Fn(u64) -> Result<PlayedGame> + Sync,
) -> Result<()> {
    let (mut file, earlier) = games::open_to_append(path)?;
    let missing = total.saturating_sub(earlier);
    let (progress, mut positions) = (ProgressLog::new(missing), 0);
    // A fresh seed, so that a resumed run does not play the same games again.
    let seed: u64 = rand::random();
    let new_worker = || |job: usize, _: &AtomicBool| play(seed.wrapping_add(job as u64));
    parallel::run(missing, threads, new_worker, |game: Result<PlayedGame>| {
        let game = game?;
        file.write_all(format!("{game}\n").as_bytes())?;
        positions += game.turns.len();
        progress.advance(format!("{positions} positions"));
        Ok(ControlFlow::Continue(()))
    })
}

/// An engine's network and its search.
#[derive(Clone)]
pub struct Player {
    pub weights: Arc<Weights>,
    pub params: &'static SearchParams,
}

impl Player {
    pub fn new(weights: &Arc<Weights>) -> Self {
        Self {
            weights: Arc::clone(weights),
            params: &SearchParams::STRONGEST,
        }
    }

    /// The search keeps its parameters for good, and a run makes few enough to leak them.
    pub fn with_params(&self, params: SearchParams) -> Self {
        Self {
            params: Box::leak(Box::new(params)),
            ..self.clone()
        }
    }

    /// On one thread, with room for a search of `nodes`.
    pub fn engine(&self, nodes: u64) -> TrialEngine {
        let options = Options {
            threads: 1,
            memory_bytes: 64 * nodes.min(1 << 19) as usize,
        };
        TrialEngine::new(Arc::clone(&self.weights), self.params, options)
    }
}

/// A turn that plays the best move, unless the game is over or that is a pass.
pub fn best(engine: &mut TrialEngine, game: &Game, nodes: u64) -> Option<(Turn, Score)> {
    let limits = Limits {
        hurry_when_forced: true,
        ..Limits::nodes(nodes)
    };
    let (report, mut efforts) = (game.outcome().is_none()).then(|| engine.search(game, &limits))?;
    let (played, score) = (report.best_move()?.point()?, report.score()?);
    let total: u64 = efforts.iter().map(|&(_, nodes)| nodes).sum();
    efforts.sort_by_key(|&(_, nodes)| Reverse(nodes));
    let percents = efforts
        .into_iter()
        .map(|(point, nodes)| (point, (100 * nodes / total.max(1)) as u8));
    let turn = Turn {
        played,
        searched: Some((played, score)),
        efforts: percents
            .take(MOST_EFFORTS)
            .filter(|&(_, percent)| percent > 0)
            .collect(),
    };
    Some((turn, score))
}

pub fn play(family: Family, weights: &Arc<Weights>, nodes: u64, seed: u64) -> Result<PlayedGame> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let manner = Manner {
        most_stones: MOST_STONES,
        short_win: SHORT_WIN,
        straying: |_, _| EXPLORATION,
    };
    let (rules, stones) = (
        family::board(family, seed)?,
        rng.random_range(OPENING_STONES),
    );
    let opening = openings::balanced(rules, stones, seed, OPENING_MOVES * nodes)?;
    play_on(opening, &manner, weights, nodes, rng)
}

/// How a game goes on, and when it ends.
pub struct Manner {
    pub most_stones: usize,
    /// It ends once a win in this many plies is proved.
    pub short_win: u16,
    /// The chance of a move drawn from the policy, after so many searched ones and at an estimate.
    pub straying: fn(usize, i32) -> f64,
}

/// The moves of `game`, unsearched, and then more that are searched at `nodes` each.
pub fn play_on(
    mut game: Game,
    manner: &Manner,
    weights: &Arc<Weights>,
    nodes: u64,
    rng: &mut ChaCha8Rng,
) -> Result<PlayedGame> {
    let mut engine = Player::new(weights).engine(nodes);
    let given_points = game.moves().iter().copied().filter_map(Move::point);
    let mut turns: Vec<_> = given_points.map(Turn::unsearched).collect();
    let given = turns.len();
    while turns.len() < manner.most_stones
        && let Some((turn, score)) = best(&mut engine, &game, nodes)
    {
        let strays = matches!(score, Score::Estimate(estimate)
            if rng.random_bool((manner.straying)(turns.len() - given, estimate)));
        let played =
            (strays.then(|| explore(&game, weights, rng)).flatten()).unwrap_or(turn.played);
        turns.push(Turn { played, ..turn });
        if matches!(score, Score::Win(plies) if plies <= manner.short_win) {
            break;
        }
        game.play(played)?;
    }
    Ok(PlayedGame {
        rules: game.rules(),
        turns,
    })
}

/// A move drawn from the policy, flattened so that unlikely moves turn up.
fn explore(game: &Game, weights: &Weights, rng: &mut ChaCha8Rng) -> Option<Point> {
    const TEMPERATURE: f64 = 1.4;
    draw(&mut Walker::new(game, weights), TEMPERATURE, rng)
}

/// A move drawn from the policy, unless the position is decided or the move forced.
pub fn draw(walker: &mut Walker, temperature: f64, rng: &mut ChaCha8Rng) -> Option<Point> {
    let mut noise = || gumbel(rng) * temperature * f64::from(POLICY_PER_LOGIT);
    let rated = walker.policy().into_iter();
    rated
        .max_by_key(|&(_, rating)| rating.saturating_add(noise() as i32))
        .map(|(point, _)| point)
}

/// Noise that, added to logits, makes the highest a fair draw from them.
pub fn gumbel(rng: &mut ChaCha8Rng) -> f64 {
    -(-rng.random::<f64>().ln()).ln()
}
