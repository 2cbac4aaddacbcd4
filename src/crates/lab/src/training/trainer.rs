//! Fits the network to games.

use std::{collections::BTreeMap, ops::ControlFlow, path::PathBuf, thread};

use anyhow::Result;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use wuziqi_engine::lab::Family;

use super::{
    backprop::{self, Loss, Net},
    games,
    model::{self, Factors},
    optimiser::{self, Optimiser},
    samples::{Sample, Sampler},
};
use crate::parallel;

/// Batches grow with the data, so that even a small set makes this many steps an epoch.
const BATCHES_WANTED: usize = 400;
const BATCH_SIZES: [usize; 2] = [256, 4096];
/// One game in this many is held out. Positions of one game are too alike to be split.
const GAMES_PER_HELD_OUT: usize = 40;

/// Weights to go on from.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub file: &'a [u8],
    /// The size of the steps, where 1 is that for new weights. Gentler ones keep more of what
    /// was learnt from other games.
    pub rate: f32,
}

/// Trains on the games in `files`, from `start` or else from nothing, and returns a weights file.
pub fn train(
    family: Family,
    files: &[PathBuf],
    start: Option<Start>,
    epochs: usize,
    threads: usize,
) -> Result<Vec<u8>> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut trainer = Trainer::starting(family, start, rng, threads)?;
    let [training, held_out] = load(family, files, threads)?;
    eprintln!(
        "{} positions to train on, {} held out",
        training.len(),
        held_out.len()
    );
    let (mut training, held_out): (Vec<_>, Vec<_>) =
        (training.iter().collect(), held_out.iter().collect());

    let batch = (training.len() / BATCHES_WANTED).clamp(BATCH_SIZES[0], BATCH_SIZES[1]);
    let steps = epochs * training.len().div_ceil(batch);
    let optimiser = &mut trainer.optimiser(start, batch, steps);
    for epoch in 1..=epochs {
        training.shuffle(rng);
        let mut loss = Loss::default();
        training
            .chunks(batch)
            .for_each(|batch| loss += trainer.step(batch, optimiser));
        let check = backprop::run(&trainer.net, &held_out, None);
        eprintln!("epoch {epoch}/{epochs}: {}; held out: {}", loss, check);
    }
    Ok(trainer.weights_file())
}

/// The samples to train on and those held out.
pub fn load(family: Family, files: &[PathBuf], threads: usize) -> Result<[Vec<Sample>; 2]> {
    let (sampler, mut sets) = (&Sampler::new(), [Vec::new(), Vec::new()]);
    for file in files {
        let games = &games::read_of(family, file)?;
        let sample = |number: usize, _: &_| {
            let mut samples = Vec::new();
            sampler.sample(&games[number], &mut samples)?;
            anyhow::Ok((number, samples))
        };
        // In the file's order, so that the same games always give the same weights.
        let mut by_game = BTreeMap::new();
        parallel::run(
            games.len(),
            threads,
            || sample,
            |sampled| {
                by_game.extend([sampled?]);
                Ok(ControlFlow::Continue(()))
            },
        )?;
        for (number, samples) in by_game {
            let is_held_out = (number + 1).is_multiple_of(GAMES_PER_HELD_OUT);
            sets[usize::from(is_held_out)].extend(samples);
        }
    }
    Ok(sets)
}

pub struct Trainer {
    pub factors: Factors,
    pub net: Net,
    /// One for each thread.
    pub gradients: Vec<Net>,
}

impl Trainer {
    pub fn new(family: Family, rng: &mut ChaCha8Rng, threads: usize) -> Self {
        let factors = Factors::new(family);
        let with_vectors = |parameters| Net {
            parameters,
            vectors: model::blank_vectors(),
        };
        let mut trainer = Self {
            net: with_vectors(factors.random_parameters(rng)),
            gradients: (0..threads)
                .map(|_| with_vectors(vec![0.0; factors.parameter_count]))
                .collect(),
            factors,
        };
        trainer.refresh_vectors();
        trainer
    }

    /// With the weights of `start`, or else random ones.
    pub fn starting(
        family: Family,
        start: Option<Start>,
        rng: &mut ChaCha8Rng,
        threads: usize,
    ) -> Result<Self> {
        let mut trainer = Self::new(family, rng, threads);
        if let Some(start) = start {
            trainer.net.parameters = trainer.factors.adopt(start.file)?;
            trainer.refresh_vectors();
        }
        Ok(trainer)
    }

    pub fn optimiser(&self, start: Option<Start>, batch: usize, steps: usize) -> Optimiser {
        let peak = start.map_or(1.0, |start| start.rate);
        let epsilon = optimiser::epsilon_for(batch);
        Optimiser::new(&self.factors, epsilon, steps, peak)
    }

    pub fn weights_file(&self) -> Vec<u8> {
        self.factors.quantise(&self.net.parameters)
    }

    fn refresh_vectors(&mut self) {
        model::compose(&self.factors, &self.net.parameters, &mut self.net.vectors);
        model::round(&mut self.net.vectors);
    }

    /// Leaves the gradient of the batch's summed loss in the first gradient's parameters.
    pub fn differentiate(&mut self, batch: &[&Sample]) -> Loss {
        let (net, factors, threads) = (&self.net, &self.factors, self.gradients.len());
        let work = |share: usize, gradient: &mut Net| {
            let [start, end] = [share, share + 1].map(|share| share * batch.len() / threads);
            gradient.parameters.fill(0.0);
            let loss = backprop::run(net, &batch[start..end], Some(gradient));
            model::distribute(factors, &mut gradient.vectors, &mut gradient.parameters);
            loss
        };
        let mut losses = vec![Loss::default(); threads];
        let (first, others) = self.gradients.split_at_mut(1);
        let mut total = thread::scope(|scope| {
            for ((gradient, loss), share) in others.iter_mut().zip(&mut losses).zip(1..) {
                scope.spawn(move || *loss = work(share, gradient));
            }
            work(0, &mut first[0])
        });
        for (gradient, loss) in others.iter().zip(losses) {
            total += loss;
            let sums = first[0].parameters.iter_mut();
            sums.zip(&gradient.parameters)
                .for_each(|(sum, part)| *sum += part);
        }
        total
    }

    pub fn step(&mut self, batch: &[&Sample], optimiser: &mut Optimiser) -> Loss {
        let loss = self.differentiate(batch);
        optimiser::step(
            optimiser,
            &mut self.net.parameters,
            &self.gradients[0].parameters,
        );
        self.refresh_vectors();
        loss
    }
}
