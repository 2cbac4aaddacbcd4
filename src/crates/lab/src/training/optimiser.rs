//! Turns gradients into steps: Muon for the dense matrices, and AdamW for everything else.
//!
//! The sums over the board are large and move together, so the gradient of a dense matrix lies
//! mostly along a few directions. Muon steps equally far along all of them.

use std::ops::Range;

use multiversion::multiversion;
use wuziqi_engine::lab::{HEAD, HIDDEN, REGION_WIDTH, SUMMARY};

use super::{
    linear::combine,
    model::{FIRST, FIRST_BIAS, Factors, LINE_BIAS, POLICY, REGION, RING_BIAS, SECOND},
};

const ADAM_RATE: f32 = 0.03;
const MUON_RATE: f32 = 0.02;
const DECAY: f32 = 0.02;
const MATRIX_DECAY: f32 = 0.05;
/// Most whole features are rare, so their factors are held close to zero.
const WHOLE_FEATURE_DECAY: f32 = 0.3;
/// The decays are for samples that are seen several times. Fresh ones need this share of them.
pub const FRESH_DECAY_SHARE: f32 = 0.1;
const WARM_UP_STEPS: f32 = 40.0;

/// Some of the parameters, and how they move.
struct Stride {
    range: Range<usize>,
    rate: f32,
    decay: f32,
}

impl Stride {
    fn new(range: Range<usize>, rate: f32, decay: f32) -> Self {
        Self { range, rate, decay }
    }
}

/// Large beside the gradient of a rare feature, which therefore takes small steps.
pub fn epsilon_for(batch: usize) -> f32 {
    0.0044 * (batch as f32).sqrt()
}

pub struct Optimiser {
    means: Vec<f32>,
    squares: Vec<f32>,
    whole_features: Range<usize>,
    epsilon: f32,
    /// The share of the full rates that the run peaks at.
    peak: f32,
    /// The share of the usual decay that the vectors get.
    pub decay_share: f32,
    steps: usize,
    total_steps: usize,
}

impl Optimiser {
    pub fn new(factors: &Factors, epsilon: f32, total_steps: usize, peak: f32) -> Self {
        Self {
            means: vec![0.0; factors.parameter_count],
            squares: vec![0.0; factors.parameter_count],
            whole_features: factors.whole_features.clone(),
            epsilon,
            peak,
            decay_share: 1.0,
            steps: 0,
            total_steps,
        }
    }

    /// Begins a step.
    fn advance(&mut self) {
        self.steps += 1;
    }

    /// The share of the full rates: a short rise, then a straight fall to nothing.
    fn pace(&self) -> f32 {
        let left = 1.0 - (self.steps - 1) as f32 / self.total_steps as f32;
        self.peak * left.min(self.steps as f32 / WARM_UP_STEPS)
    }

    #[inline(always)]
    fn adam(&mut self, parameters: &mut [f32], gradient: &[f32], stride: Stride) {
        const MEAN_MEMORY: f32 = 0.9;
        const SQUARE_MEMORY: f32 = 0.995;
        let Stride { range, rate, decay } = stride;
        let (rate, epsilon) = (rate * self.pace(), self.epsilon);
        let correction = 1.0 / (1.0 - SQUARE_MEMORY.powi(self.steps as i32));
        let moments = self.means[range.clone()]
            .iter_mut()
            .zip(&mut self.squares[range.clone()]);
        let numbers = parameters[range.clone()].iter_mut().zip(&gradient[range]);
        for ((parameter, slope), (mean, square)) in numbers.zip(moments) {
            *mean = flush(MEAN_MEMORY * *mean + (1.0 - MEAN_MEMORY) * slope);
            *square = flush(SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * slope * slope);
            let direction = *mean / ((*square * correction).sqrt() + epsilon);
            *parameter = flush(*parameter - rate * (direction + decay * *parameter));
        }
    }

    #[inline(always)]
    fn muon<const COLUMNS: usize>(
        &mut self,
        parameters: &mut [f32],
        gradient: &[f32],
        stride: Stride,
    ) {
        const MEMORY: f32 = 0.95;
        let Stride { range, rate, decay } = stride;
        let rate = rate * self.pace();
        let mut direction = gradient[range.clone()].to_vec();
        for (slope, mean) in direction.iter_mut().zip(&mut self.means[range.clone()]) {
            *mean = flush(MEMORY * *mean + *slope);
            *slope += MEMORY * *mean;
        }
        orthogonalise::<COLUMNS>(direction.as_chunks_mut().0);
        for (parameter, direction) in parameters[range].iter_mut().zip(direction) {
            *parameter = flush(*parameter - rate * (direction + decay * *parameter));
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn step(optimiser: &mut Optimiser, parameters: &mut [f32], gradient: &[f32]) {
    optimiser.advance();
    let matrix = |range| Stride::new(range, MUON_RATE, MATRIX_DECAY);
    optimiser.muon::<HIDDEN>(parameters, gradient, matrix(FIRST));
    optimiser.muon::<HEAD>(parameters, gradient, matrix(SECOND));
    optimiser.muon::<SUMMARY>(parameters, gradient, matrix(POLICY));
    optimiser.muon::<REGION_WIDTH>(parameters, gradient, matrix(REGION));
    let whole = optimiser.whole_features.clone();
    for (range, decay) in [
        (FIRST_BIAS.start..whole.start, DECAY),
        (whole.clone(), WHOLE_FEATURE_DECAY),
        (whole.end..parameters.len(), DECAY),
    ] {
        optimiser.adam(
            parameters,
            gradient,
            Stride::new(range, ADAM_RATE, decay * optimiser.decay_share),
        );
    }
    // The engine relies on points, lines and regions far from any stone having no active channel.
    for bias in &mut parameters[LINE_BIAS.start..RING_BIAS.end] {
        *bias = bias.min(0.0);
    }
}

/// Brings every singular value close to 1, by Newton–Schulz iteration with Keller Jordan's
/// coefficients.
#[inline(always)]
fn orthogonalise<const N: usize>(rows: &mut [[f32; N]]) {
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let [linear, cubic, quintic] = COEFFICIENTS;
    let numbers = rows.as_flattened_mut();
    let size = numbers.iter().map(|x| x * x).sum::<f32>().sqrt() + 1e-7;
    for number in numbers {
        // Products of anything smaller would be subnormal.
        *number = if number.abs() < 1e-7 * size {
            0.0
        } else {
            *number / size
        };
    }
    let (mut gram, mut factor) = ([[0.0; N]; N], [[0.0; N]; N]);
    for _ in 0..5 {
        for column in 0..N {
            let weights: Vec<_> = rows.iter().map(|row| row[column]).collect();
            gram[column] = combine([0.0; N], rows, &weights);
        }
        for (factor, row) in factor.iter_mut().zip(&gram) {
            *factor = combine(row.map(|x| cubic * x), &gram, &row.map(|x| quintic * x));
        }
        for row in rows.iter_mut() {
            *row = combine(row.map(|x| linear * x), &factor, row);
        }
    }
}

/// Numbers that fade towards zero would become subnormal, and those are very slow.
#[inline(always)]
fn flush(number: f32) -> f32 {
    if number.abs() < 1e-15 { 0.0 } else { number }
}

#[cfg(test)]
mod tests {
    use super::{super::linear::dot, *};

    #[test]
    fn rows_of_very_different_lengths_come_out_alike() {
        let mut rows = [[30.0, 40.0], [-0.8, 0.6]];
        orthogonalise(&mut rows);
        assert!(rows.iter().all(|row| (0.4..1.5).contains(&dot(row, row))));
        assert!(dot(&rows[0], &rows[1]).abs() < 0.01, "{rows:?}");
    }
}
