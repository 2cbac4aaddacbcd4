//! Fits the engine's network to the teacher's opinions, on positions that are each seen once.
//!
//! The positions lie on lines that leave the teacher's games by the pupil's policy, and a
//! doubtful move aside from those, as the positions of a search tree do.

use std::{sync::mpsc, thread};

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_engine::lab::{Family, SCORE_PER_LOGIT, SURE, Standing, Walker, Weights};
use wuziqi_rules::{Game, RuleSet};

use super::{
    link::{Link, Opinion, Rows},
    tree::{chance_of, play_forced},
};
use crate::training::{
    backprop::Loss,
    games::PlayedGame,
    optimiser::FRESH_DECAY_SHARE,
    samples::{Sample, Sampler},
    selfplay::draw,
    trainer::{Start, Trainer},
};

const BATCH: usize = 8192;
/// A batch is drawn from this many times as many samples, since those of one game are alike.
const MIXED_BATCHES: usize = 16;
/// The positions that the teacher is asked about at once.
const QUESTIONS: usize = 2048;
/// How often a line leaves a game's position, and its most moves.
const LINES: (f64, usize) = (0.25, 10);
/// The side that is ahead strays more, which keeps a line even for longer.
const SCORE_PER_DEGREE: f64 = 500.0;
const TEMPERATURES: [f64; 2] = [0.4, 1.5];
/// How often a move aside is tried, and how doubtful it is.
const ASIDES: (f64, f64) = (0.5, 1.6);
const LOG_LINES: usize = 20;

/// Trains on `positions` samples from `games`, of which there is at least one, and returns a weights file.
pub fn run(
    link: &Link,
    family: Family,
    games: &[PlayedGame],
    start: Start,
    positions: usize,
    threads: usize,
) -> Result<Vec<u8>> {
    let (weights, rng) = (
        &Weights::from_bytes(start.file)?,
        &mut ChaCha8Rng::seed_from_u64(1),
    );
    let walkers = threads.div_ceil(3);
    let mut trainer = Trainer::starting(family, Some(start), rng, (threads - walkers).max(1))?;
    let steps = positions.div_ceil(BATCH);
    let optimiser = &mut trainer.optimiser(Some(start), BATCH, steps);
    optimiser.decay_share = FRESH_DECAY_SHARE;
    thread::scope(|scope| {
        let (sender, labelled) = mpsc::sync_channel(2 * BATCH / QUESTIONS);
        // One more than have a core, since each waits for the teacher at times.
        for sender in vec![sender; walkers + 1] {
            scope.spawn(move || {
                let (sampler, rng) = (
                    Sampler::new(),
                    &mut ChaCha8Rng::seed_from_u64(rand::random()),
                );
                while sender
                    .send(Batch::gather(games, weights, &sampler, rng).label(link))
                    .is_ok()
                {}
            });
        }
        let (mut pool, mut loss) = (Vec::new(), Loss::default());
        for step in 1..=steps {
            while pool.len() < BATCH * MIXED_BATCHES.min(steps + 1 - step) {
                pool.extend(labelled.recv().context("no positions came")??);
            }
            let drawn = (0..BATCH).map(|_| pool.swap_remove(rng.random_range(0..pool.len())));
            let batch = Vec::from_iter(drawn);
            loss += trainer.step(&Vec::from_iter(&batch), optimiser);
            if step % steps.div_ceil(LOG_LINES) == 0 || step == steps {
                eprintln!("step {step}/{steps}: {}", std::mem::take(&mut loss));
            }
        }
        Ok(trainer.weights_file())
    })
}

/// Positions of one size, as the pupil and the teacher see them.
pub struct Batch<'a> {
    sampler: &'a Sampler,
    pub samples: Vec<Sample>,
    questions: Rows,
}

impl<'a> Batch<'a> {
    /// From `games`, of which there is at least one.
    pub fn gather(
        games: &[PlayedGame],
        weights: &Weights,
        sampler: &'a Sampler,
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let size = games.choose(rng).map_or(0, |game| game.rules.size());
        let mut batch = Self {
            sampler,
            samples: Vec::new(),
            questions: Rows::new(size),
        };
        while batch.samples.len() < QUESTIONS
            && let Some(game) = games.choose(rng)
        {
            if game.rules.size() != size {
                continue;
            }
            let walker = &mut Walker::new(&Game::new(game.rules), weights);
            for turn in &game.turns {
                walker.play(turn.played);
                if rng.random_bool(LINES.0) {
                    batch.add_line(walker, game.rules, rng);
                }
            }
        }
        batch
    }

    /// Leaves the walker where it was.
    fn add_line(&mut self, walker: &mut Walker, rules: RuleSet, rng: &mut ChaCha8Rng) {
        let mut line = Vec::new();
        for _ in 0..rng.random_range(1..=LINES.1) {
            if play_forced(walker, &mut line).is_some() || !self.add(walker, rules) {
                break;
            }
            if rng.random_bool(ASIDES.0)
                && let Some(aside) = draw(walker, ASIDES.1, rng)
            {
                walker.play(aside);
                if walker.standing() == Standing::Open {
                    self.add(walker, rules);
                }
                walker.undo();
            }
            let warmth = f64::from(walker.estimate().value) / SCORE_PER_DEGREE;
            let temperature = (1.0 + warmth).clamp(TEMPERATURES[0], TEMPERATURES[1]);
            let Some(next) = draw(walker, temperature, rng) else {
                break;
            };
            walker.play(next);
            line.push(next);
        }
        line.iter().for_each(|_| walker.undo());
    }

    /// Whether there was room for the position, and it has a candidate.
    fn add(&mut self, walker: &mut Walker, rules: RuleSet) -> bool {
        let has_room = self.samples.len() < QUESTIONS;
        let sample = has_room.then(|| self.sampler.unlabelled(walker, rules));
        let sample = sample
            .flatten()
            .filter(|_| self.questions.ask(walker, rules));
        sample.map(|sample| self.samples.push(sample)).is_some()
    }

    fn label(mut self, link: &Link) -> Result<Vec<Sample>> {
        for (sample, opinion) in self.samples.iter_mut().zip(link.judge(&self.questions)?) {
            label(sample, &opinion);
        }
        Ok(self.samples)
    }
}

pub fn label(sample: &mut Sample, opinion: &Opinion) {
    const MOST_LOGITS: f32 = (SURE / SCORE_PER_LOGIT) as f32;
    let odds = (opinion.moves.iter())
        .filter_map(|&(point, logit)| Some((sample.candidate_at(point)?, logit.exp())));
    sample.targets = odds.collect();
    let total: f32 = sample.targets.iter().map(|it| it.1).sum();
    sample.targets.iter_mut().for_each(|it| it.1 /= total);
    sample.chance = chance_of(opinion.value);
    sample.score = opinion.value.clamp(-MOST_LOGITS, MOST_LOGITS);
}
