//! Fits the network to games by AdamW.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    backprop::{self, Loss, Net},
    games,
    model::{self, Factors, POINT_BIAS, WHOLE_WINDOWS},
    samples::{Sample, Sampler},
};

const BATCH: usize = 2048;
const PEAK_RATE: f32 = 0.025;
const DECAY: f32 = 0.02;
/// Most whole windows are rare, so their factors are held close to zero.
const WHOLE_WINDOW_DECAY: f32 = 0.5;
/// One game in this many is held out. Positions of one game are too alike to be split.
const GAMES_PER_HELD_OUT: usize = 40;

/// Trains from nothing on the games in `files`, and returns a weights file.
pub fn train(files: &[PathBuf], epochs: usize) -> Result<Vec<u8>> {
    let (sampler, mut training, mut held_out) = (Sampler::new(), Vec::new(), Vec::new());
    for file in files {
        let games = games::read(file)?;
        ensure!(!games.is_empty(), "{} has no games", file.display());
        for (game, number) in games.iter().zip(1..) {
            sampler.sample(
                game,
                if number % GAMES_PER_HELD_OUT == 0 {
                    &mut held_out
                } else {
                    &mut training
                },
            )?;
        }
    }
    eprintln!(
        "{} positions to train on, {} held out",
        training.len(),
        held_out.len()
    );
    let (mut training, held_out): (Vec<_>, Vec<_>) =
        (training.iter().collect(), held_out.iter().collect());

    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut trainer = Trainer::new(rng, epochs * training.len().div_ceil(BATCH));
    for epoch in 1..=epochs {
        training.shuffle(rng);
        let mut loss = Loss::default();
        training
            .chunks(BATCH)
            .for_each(|batch| loss += trainer.step(batch));
        let check = backprop::run(&trainer.net, &held_out, None);
        eprintln!(
            "epoch {epoch}/{epochs}: {}; held out: {}",
            describe(loss),
            describe(check)
        );
    }
    Ok(trainer.factors.quantise(&trainer.net.parameters))
}

fn describe(loss: Loss) -> String {
    let (samples, moves) = (
        loss.samples.max(1) as f64,
        loss.policy_samples.max(1) as f64,
    );
    let (value, policy, hits) = (
        loss.value / samples,
        loss.policy / moves,
        loss.policy_hits as f64 / moves,
    );
    format!(
        "loss {:.4}, value {value:.4}, policy {policy:.3}, best move first {:.1}%",
        loss.total() / samples,
        100.0 * hits
    )
}

pub struct Trainer {
    pub factors: Factors,
    pub net: Net,
    pub gradient: Net,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: usize,
    total_steps: usize,
}

impl Trainer {
    pub fn new(rng: &mut ChaCha8Rng, total_steps: usize) -> Self {
        let factors = Factors::new();
        let zeros = vec![0.0; factors.parameter_count];
        let mut net = Net {
            parameters: factors.random_parameters(rng),
            vectors: model::blank_vectors(),
        };
        factors.compose(&net.parameters, &mut net.vectors);
        let gradient = Net {
            parameters: zeros.clone(),
            vectors: model::blank_vectors(),
        };
        Self {
            factors,
            net,
            gradient,
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
            total_steps,
        }
    }

    /// Leaves the gradient of the batch's summed loss in `self.gradient.parameters`.
    pub fn differentiate(&mut self, batch: &[&Sample]) -> Loss {
        self.gradient.parameters.fill(0.0);
        let loss = backprop::run(&self.net, batch, Some(&mut self.gradient));
        self.factors
            .distribute(&mut self.gradient.vectors, &mut self.gradient.parameters);
        loss
    }

    pub fn step(&mut self, batch: &[&Sample]) -> Loss {
        const MEAN_MEMORY: f32 = 0.9;
        const SQUARE_MEMORY: f32 = 0.995;
        // Large beside the gradient of a rare window, which therefore takes small steps.
        const EPSILON: f32 = 0.2;
        const WARM_UP_STEPS: f32 = 40.0;

        let loss = self.differentiate(batch);
        let left = 1.0 - self.steps as f32 / self.total_steps as f32;
        self.steps += 1;
        let rate = PEAK_RATE * left.min(self.steps as f32 / WARM_UP_STEPS);
        let square_correction = 1.0 / (1.0 - SQUARE_MEMORY.powi(self.steps as i32));
        let shared_factors = WHOLE_WINDOWS.end..self.factors.parameter_count;
        for (range, decay) in [
            (0..WHOLE_WINDOWS.start, DECAY),
            (WHOLE_WINDOWS, WHOLE_WINDOW_DECAY),
            (shared_factors, DECAY),
        ] {
            let moments = self.means[range.clone()]
                .iter_mut()
                .zip(&mut self.squares[range.clone()]);
            let numbers = self.net.parameters[range.clone()]
                .iter_mut()
                .zip(&self.gradient.parameters[range]);
            for ((parameter, slope), (mean, square)) in numbers.zip(moments) {
                *mean = flush(MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * slope);
                *square = flush(SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * slope * slope);
                let direction = *mean / ((*square * square_correction).sqrt() + EPSILON);
                *parameter = flush(*parameter - rate * (direction + decay * *parameter));
            }
        }
        // The engine relies on a point that sees no stone having no active channel.
        self.net.parameters[POINT_BIAS]
            .iter_mut()
            .for_each(|bias| *bias = bias.min(0.0));
        self.factors
            .compose(&self.net.parameters, &mut self.net.vectors);
        loss
    }
}

/// Numbers that fade towards zero would become subnormal, and those are very slow.
fn flush(number: f32) -> f32 {
    if number.abs() < 1e-15 { 0.0 } else { number }
}
