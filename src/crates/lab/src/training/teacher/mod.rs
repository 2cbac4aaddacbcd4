//! A network too slow to play with, which labels positions for the engine's.
//!
//! It corrects a base network that stays as it is. Points pass messages along their lines three
//! times, so it can follow a threat further than the base can. Its labels are less noisy than a
//! short search's, rate every move, and come several times as fast.

mod graph;
mod layout;
mod pass;
#[cfg(test)]
mod tests;

use std::{ops::Range, thread};

use multiversion::multiversion;
use rand::{rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    backprop::{Loss, Net},
    optimiser::{Optimiser, Stride},
    samples::Sample,
};
use layout::*;
use pass::TeacherPass;

const BATCH: usize = 512;
const EPOCHS: usize = 2;
const EPSILON: f32 = 0.001;
/// How much of a searched position's targets the teacher replaces.
const VALUE_SHARE: f32 = 0.5;
const POLICY_SHARE: f32 = 0.7;
/// Moves this many logits behind the best are left out of a target, to save memory.
const WIDEST_GAP: f32 = 9.0;

pub struct Teacher<'a> {
    base: &'a Net,
    rows: Vec<Row>,
}

impl<'a> Teacher<'a> {
    pub fn fit(
        base: &'a Net,
        [training, held_out]: [&[Sample]; 2],
        threads: usize,
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let mut teacher = Self {
            base,
            rows: random_rows(rng),
        };
        let [mut training, held_out] = [training, held_out].map(Vec::from_iter);
        let steps = EPOCHS * training.len().div_ceil(BATCH);
        let optimiser = &mut Optimiser::new(ROWS * CHANNELS, EPSILON, steps, 1.0);
        for epoch in 1..=EPOCHS {
            training.shuffle(rng);
            for batch in training.chunks(BATCH) {
                let gradient = teacher.differentiate(batch, threads);
                let parameters = teacher.rows.as_flattened_mut();
                step(optimiser, parameters, gradient.as_flattened());
            }
            let check = run(&teacher, &held_out, None);
            eprintln!("teacher's epoch {epoch}/{EPOCHS}: held out: {check}");
        }
        teacher
    }

    /// The gradient of the batch's summed loss.
    fn differentiate(&self, batch: &[&Sample], threads: usize) -> Vec<Row> {
        let mut gradients = vec![vec![BLANK; ROWS]; threads];
        thread::scope(|scope| {
            let shares = batch.chunks(batch.len().div_ceil(threads));
            for (share, gradient) in shares.zip(&mut gradients) {
                scope.spawn(move || run(self, share, Some(gradient)));
            }
        });
        let mut total = gradients.swap_remove(0);
        for gradient in gradients {
            let sums = total.as_flattened_mut().iter_mut();
            (sums.zip(gradient.as_flattened())).for_each(|(sum, part)| *sum += part);
        }
        total
    }

    /// Blends its opinion into the targets. A position that was not searched gets that alone.
    pub fn label(&self, samples: &mut [Sample], threads: usize) {
        thread::scope(|scope| {
            for share in samples.chunks_mut(samples.len().div_ceil(threads).max(1)) {
                scope.spawn(move || label(self, share));
            }
        });
    }
}

/// The loss of `samples`. Its gradient is added to `gradient`, if that is given.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn run(teacher: &Teacher, samples: &[&Sample], mut gradient: Option<&mut [Row]>) -> Loss {
    let (mut loss, mut pass) = (Loss::default(), TeacherPass::new());
    let turned = transposed(&teacher.rows);
    for sample in samples {
        pass.forward(teacher.base, &teacher.rows, sample);
        loss += pass.base.compare(sample);
        if let Some(gradient) = &mut gradient {
            pass.backward(&teacher.rows, &turned, sample, gradient);
        }
    }
    loss
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn label(teacher: &Teacher, samples: &mut [Sample]) {
    let mut pass = TeacherPass::new();
    for sample in samples {
        pass.forward(teacher.base, &teacher.rows, sample);
        let (value_share, policy_share) = match sample.score {
            None => (1.0, 1.0),
            // Every move lost, so none is worth learning.
            Some(_) if sample.targets.is_empty() => (VALUE_SHARE, 0.0),
            Some(_) => (VALUE_SHARE, POLICY_SHARE),
        };
        let chance = 1.0 / (1.0 + (-pass.base.outputs[0]).exp());
        sample.chance += value_share * (chance - sample.chance);

        let logits = &pass.base.policy_logits;
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let mut likely: Vec<_> = ((0..).zip(logits).filter(|it| *it.1 > top - WIDEST_GAP))
            .map(|(candidate, logit)| (candidate, (logit - top).exp()))
            .collect();
        likely.sort_by(|first, second| second.1.total_cmp(&first.1));
        let total: f32 = likely.iter().map(|(_, odds)| odds).sum();
        let taught =
            (likely.into_iter()).map(|(candidate, odds)| (candidate, policy_share * odds / total));
        let searched = (sample.targets.iter())
            .map(|&(candidate, share)| (candidate, (1.0 - policy_share) * share));
        sample.targets = searched.chain(taught).filter(|it| it.1 > 0.0).collect();
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn step(optimiser: &mut Optimiser, parameters: &mut [f32], gradient: &[f32]) {
    let numbers = |rows: Range<usize>| rows.start * CHANNELS..rows.end * CHANNELS;
    optimiser.advance();
    for number in 0..MATRICES {
        let stride = Stride::new(numbers(matrix(number)), 0.012, 0.05);
        optimiser.muon::<CHANNELS>(parameters, gradient, stride);
    }
    for (rows, rate) in [(LINKS.start..RAYS.end, 0.006), (RAYS.end..ROWS, 0.002)] {
        optimiser.adam(parameters, gradient, Stride::new(numbers(rows), rate, 0.02));
    }
}
