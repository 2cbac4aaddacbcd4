//! The loss of the network on samples, and its gradient.

use std::ops::{AddAssign, Range};

use multiversion::multiversion;
use wuziqi_engine::lab::{self, CHANNELS, HIDDEN, WIDTH};
use wuziqi_rules::Side;

use super::{
    model::{
        self, FIRST, FIRST_BIAS, POINT_BIAS, POLICY, POLICY_BIAS, POOL_SCALE, SECOND, SECOND_BIAS,
        VALUE, VALUE_BIAS, Vectors,
    },
    samples::Sample,
};

/// The policy's loss is the larger and noisier, so it counts for less.
const POLICY_SHARE: f32 = 0.15;

/// Sums over samples. Both losses are cross-entropies.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
    pub samples: usize,
    pub policy_samples: usize,
    pub policy_hits: usize,
}

impl Loss {
    /// What the gradient is the gradient of.
    pub fn total(&self) -> f64 {
        self.value + f64::from(POLICY_SHARE) * self.policy
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.samples += other.samples;
        self.policy_samples += other.policy_samples;
        self.policy_hits += other.policy_hits;
    }
}

/// Parameters and the window vectors made of them, or the gradients of both.
pub struct Net {
    pub parameters: Vec<f32>,
    pub vectors: Vectors,
}

/// Everything that one sample computes on its way through the network.
pub struct Pass {
    channels: Vec<[f32; CHANNELS]>,
    pooled: [f32; CHANNELS],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    emphasis: [f32; CHANNELS],
    pub value_logit: f32,
    pub policy_logits: Vec<f32>,
}

/// The loss of `samples`. Its gradient is added to `gradient`, if that is given.
#[multiversion(targets("x86_64+avx2"))]
pub fn run(net: &Net, samples: &[&Sample], mut gradient: Option<&mut Net>) -> Loss {
    let (mut loss, mut pass) = (Loss::default(), Pass::new());
    for sample in samples {
        pass.forward(net, sample);
        loss += pass.compare(sample);
        if let Some(gradient) = &mut gradient {
            pass.backward(net, sample, gradient);
        }
    }
    loss
}

impl Pass {
    pub fn new() -> Self {
        Self {
            channels: Vec::new(),
            pooled: [0.0; CHANNELS],
            first: [0.0; HIDDEN],
            second: [0.0; HIDDEN],
            emphasis: [0.0; CHANNELS],
            value_logit: 0.0,
            policy_logits: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, net: &Net, sample: &Sample) {
        let (parameters, vectors) = (
            &net.parameters[..],
            &net.vectors[model::windows_of(sample.rule)],
        );
        let bias: [f32; CHANNELS] =
            std::array::from_fn(|channel| parameters[POINT_BIAS][channel % WIDTH]);
        let mut sum = [0.0; CHANNELS];
        self.channels.resize(
            sample.points.len().max(self.channels.len()),
            [0.0; CHANNELS],
        );
        for (windows, channels) in sample.points.iter().zip(&mut self.channels) {
            let mut raw = bias;
            for window in windows.iter() {
                add_scaled(&mut raw, &vectors[window], 1.0);
            }
            *channels = rectified(raw);
            add_scaled(&mut sum, channels, POOL_SCALE);
        }
        self.pooled = swap_sides_for(sample.to_move, sum);
        self.first = rectified(dense(&self.pooled, parameters, FIRST, first_bias(sample)));
        self.second = rectified(dense(&self.first, parameters, SECOND, SECOND_BIAS));
        [self.value_logit] = dense(&self.second, parameters, VALUE, VALUE_BIAS);
        self.emphasis = swap_sides_for(
            sample.to_move,
            dense(&self.first, parameters, POLICY, POLICY_BIAS),
        );
        self.policy_logits.clear();
        for channels in &self.channels[..sample.candidates] {
            self.policy_logits
                .push(dot(one_row(channels), &self.emphasis));
        }
    }

    /// Returns the loss, and replaces each logit with the loss's derivative by it.
    #[inline(always)]
    fn compare(&mut self, sample: &Sample) -> Loss {
        let logit = self.value_logit;
        let value = logit.max(0.0) + (-logit.abs()).exp().ln_1p() - sample.chance * logit;
        self.value_logit = 1.0 / (1.0 + (-logit).exp()) - sample.chance;
        let mut loss = Loss {
            value: value.into(),
            samples: 1,
            ..Loss::default()
        };
        let logits = &mut self.policy_logits;
        let Some(best) = sample.best else {
            logits.clear();
            return loss;
        };
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let shortfall = top - logits[best];
        logits
            .iter_mut()
            .for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let total: f32 = logits.iter().sum();
        logits
            .iter_mut()
            .for_each(|share| *share *= POLICY_SHARE / total);
        logits[best] -= POLICY_SHARE;
        (loss.policy, loss.policy_samples, loss.policy_hits) = (
            (total.ln() + shortfall).into(),
            1,
            usize::from(shortfall == 0.0),
        );
        loss
    }

    #[inline(always)]
    fn backward(&self, net: &Net, sample: &Sample, gradient: &mut Net) {
        let (parameters, sums) = (&net.parameters[..], &mut gradient.parameters[..]);
        let mut by_emphasis = [0.0; CHANNELS];
        for (channels, &by_logit) in self.channels.iter().zip(&self.policy_logits) {
            add_scaled(&mut by_emphasis, one_row(channels), by_logit);
        }
        let by_emphasis = swap_sides_for(sample.to_move, by_emphasis);
        let by_second = dense_backward(
            &self.second,
            &[self.value_logit],
            parameters,
            sums,
            VALUE,
            VALUE_BIAS,
        );
        let by_second = where_active(by_second, &self.second);
        let mut by_first = dense_backward(
            &self.first,
            &by_second,
            parameters,
            sums,
            SECOND,
            SECOND_BIAS,
        );
        add_scaled(
            &mut by_first,
            &dense_backward(
                &self.first,
                &by_emphasis,
                parameters,
                sums,
                POLICY,
                POLICY_BIAS,
            ),
            1.0,
        );
        let by_first = where_active(by_first, &self.first);
        let by_pooled = dense_backward(
            &self.pooled,
            &by_first,
            parameters,
            sums,
            FIRST,
            first_bias(sample),
        );
        let by_any_point =
            swap_sides_for(sample.to_move, by_pooled).map(|slope| slope * POOL_SCALE);

        let vectors = &mut gradient.vectors[model::windows_of(sample.rule)];
        let mut by_bias = [0.0; CHANNELS];
        for (index, (windows, channels)) in sample.points.iter().zip(&self.channels).enumerate() {
            let mut by_point = by_any_point;
            if let Some(&by_logit) = self.policy_logits.get(index) {
                add_scaled(&mut by_point, &self.emphasis, by_logit);
            }
            let by_point = where_active(by_point, channels);
            add_scaled(&mut by_bias, &by_point, 1.0);
            for window in windows.iter() {
                add_scaled(&mut vectors[window], &by_point, 1.0);
            }
        }
        for (channel, slope) in by_bias.into_iter().enumerate() {
            sums[POINT_BIAS][channel % WIDTH] += slope;
        }
    }
}

fn first_bias(sample: &Sample) -> Range<usize> {
    let start = FIRST_BIAS.start + lab::context(sample.rule, sample.to_move) * HIDDEN;
    start..start + HIDDEN
}

#[inline(always)]
fn swap_sides_for(to_move: Side, mut channels: [f32; CHANNELS]) -> [f32; CHANNELS] {
    if to_move == Side::White {
        let (black, white) = channels.split_at_mut(WIDTH);
        black.swap_with_slice(white);
    }
    channels
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], part: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += part[index] * scale;
    }
}

#[inline(always)]
fn where_active<const N: usize>(mut numbers: [f32; N], activations: &[f32; N]) -> [f32; N] {
    for index in 0..N {
        numbers[index] = if activations[index] > 0.0 {
            numbers[index]
        } else {
            0.0
        };
    }
    numbers
}

#[inline(always)]
fn rectified<const N: usize>(numbers: [f32; N]) -> [f32; N] {
    where_active(numbers, &numbers)
}

/// Keeps the compiler from vectorising across rows, which is several times slower than along them.
#[inline(always)]
fn one_row<T>(row: T) -> T {
    std::hint::black_box(row)
}

/// Eight running sums, because the compiler may not reorder one.
#[inline(always)]
fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    let ((first, first_rest), (second, second_rest)) =
        (first.as_chunks::<8>(), second.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (first, second) in first.iter().zip(second) {
        for lane in 0..8 {
            sums[lane] += first[lane] * second[lane];
        }
    }
    let rest = first_rest
        .iter()
        .zip(second_rest)
        .map(|(first, second)| first * second);
    one_row(sums).into_iter().chain(rest).sum()
}

#[inline(always)]
fn dense<const I: usize, const O: usize>(
    inputs: &[f32; I],
    parameters: &[f32],
    matrix: Range<usize>,
    bias: Range<usize>,
) -> [f32; O] {
    let mut outputs = parameters[bias].as_chunks().0[0];
    for (row, &input) in parameters[matrix].as_chunks().0.iter().zip(inputs) {
        add_scaled(&mut outputs, one_row(row), input);
    }
    outputs
}

/// Adds a layer's gradient to `sums`, and returns the derivative by its inputs.
#[inline(always)]
fn dense_backward<const I: usize, const O: usize>(
    inputs: &[f32; I],
    by_outputs: &[f32; O],
    parameters: &[f32],
    sums: &mut [f32],
    matrix: Range<usize>,
    bias: Range<usize>,
) -> [f32; I] {
    add_scaled(&mut sums[bias].as_chunks_mut().0[0], by_outputs, 1.0);
    let (rows, row_sums) = (
        parameters[matrix.clone()].as_chunks().0,
        sums[matrix].as_chunks_mut().0,
    );
    let mut by_inputs = [0.0; I];
    for index in 0..I {
        add_scaled(one_row(&mut row_sums[index]), by_outputs, inputs[index]);
        by_inputs[index] = dot(&rows[index], by_outputs);
    }
    by_inputs
}
