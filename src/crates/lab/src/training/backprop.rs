//! The loss of the network on samples, and its gradient.

use std::ops::{AddAssign, Range};

use multiversion::multiversion;
use wuziqi_engine::lab::{self, CHANNELS, HEAD, HIDDEN, OUTPUTS, WIDTH};
use wuziqi_rules::Side;

use super::{
    linear::{add_scaled, combine, dense, dense_backward, dot, one_row, rectified, where_active},
    model::{
        self, FIRST, FIRST_BIAS, OUTPUT, OUTPUT_BIAS, POLICY, POLICY_BIAS, POOL_SCALE, SECOND,
        SECOND_BIAS, Vector, Vectors,
    },
    samples::Sample,
};

/// The policy's loss is the larger and noisier, so it counts for less.
const POLICY_SHARE: f32 = 0.15;
/// The shares of search scores that should lie below the low guess and below the high one.
const QUANTILES: [f32; 2] = [0.125, 0.875];
const RANGE_SHARE: f32 = 0.08;

/// Sums over samples: cross-entropies for value and policy, and the pinball loss for the range.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: f64,
    pub range: f64,
    pub policy: f64,
    pub samples: usize,
    pub policy_samples: usize,
    pub policy_hits: usize,
}

impl Loss {
    /// What the gradient is the gradient of.
    pub fn total(&self) -> f64 {
        self.value + f64::from(RANGE_SHARE) * self.range + f64::from(POLICY_SHARE) * self.policy
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.range += other.range;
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
    channels: Vec<Vector>,
    pooled: [f32; CHANNELS],
    first: [f32; HIDDEN],
    second: [f32; HEAD],
    emphasis: [f32; CHANNELS],
    /// The value, and the low and high guesses.
    pub outputs: [f32; OUTPUTS],
    pub policy_logits: Vec<f32>,
}

/// The loss of `samples`. Its gradient is added to `gradient`, if that is given.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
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
            second: [0.0; HEAD],
            emphasis: [0.0; CHANNELS],
            outputs: [0.0; OUTPUTS],
            policy_logits: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, net: &Net, sample: &Sample) {
        let (parameters, vectors) = (
            &net.parameters[..],
            &net.vectors[model::features_of(sample.rule)],
        );
        let mut sum = [0.0; CHANNELS];
        self.channels.clear();
        for point in &sample.points {
            let mut raw = [0.0; CHANNELS];
            for feature in point.features() {
                add_scaled(&mut raw, &vectors[feature].0, 1.0);
            }
            let channels = rectified(raw);
            add_scaled(&mut sum, &channels, point.copies() * POOL_SCALE);
            self.channels.push(Vector(channels));
        }
        self.pooled = swap_sides_for(sample.to_move, sum);
        self.first = rectified(dense(&self.pooled, parameters, FIRST, first_bias(sample)));
        self.second = rectified(dense(&self.first, parameters, SECOND, SECOND_BIAS));
        let rows = parameters[OUTPUT].as_chunks().0;
        for (index, output) in self.outputs.iter_mut().enumerate() {
            *output = dot(&rows[index], &self.second) + parameters[OUTPUT_BIAS][index];
        }
        self.emphasis = swap_sides_for(
            sample.to_move,
            dense(&self.first, parameters, POLICY, POLICY_BIAS),
        );
        self.policy_logits.clear();
        for channels in &self.channels[..sample.candidates] {
            self.policy_logits
                .push(dot(one_row(&channels.0), &self.emphasis));
        }
    }

    /// Returns the loss, and replaces each logit with the loss's derivative by it.
    #[inline(always)]
    fn compare(&mut self, sample: &Sample) -> Loss {
        let logit = self.outputs[0];
        let value = logit.max(0.0) + (-logit.abs()).exp().ln_1p() - sample.chance * logit;
        self.outputs[0] = 1.0 / (1.0 + (-logit).exp()) - sample.chance;
        let mut loss = Loss {
            value: value.into(),
            samples: 1,
            ..Loss::default()
        };
        for (guess, quantile) in self.outputs[1..].iter_mut().zip(QUANTILES) {
            let slope = f32::from(*guess > sample.score) - quantile;
            loss.range += f64::from(slope * (*guess - sample.score));
            *guess = RANGE_SHARE * slope;
        }
        let logits = &mut self.policy_logits;
        let Some(best) = sample.best else {
            logits.clear();
            return loss;
        };
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let shortfall = top - logits[best];
        for (logit, point) in logits.iter_mut().zip(&sample.points) {
            *logit = (*logit - top).max(-30.0).exp() * point.copies();
        }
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
            add_scaled(&mut by_emphasis, one_row(&channels.0), by_logit);
        }
        let by_emphasis = swap_sides_for(sample.to_move, by_emphasis);
        add_scaled(
            &mut sums[OUTPUT_BIAS].as_chunks_mut().0[0],
            &self.outputs,
            1.0,
        );
        for (row, slope) in sums[OUTPUT].as_chunks_mut().0.iter_mut().zip(self.outputs) {
            add_scaled(row, &self.second, slope);
        }
        let by_second = combine([0.0; HEAD], parameters[OUTPUT].as_chunks().0, &self.outputs);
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

        let vectors = &mut gradient.vectors[model::features_of(sample.rule)];
        for (index, (point, channels)) in sample.points.iter().zip(&self.channels).enumerate() {
            let mut by_point = [0.0; CHANNELS];
            add_scaled(&mut by_point, &by_any_point, point.copies());
            if let Some(&by_logit) = self.policy_logits.get(index) {
                add_scaled(&mut by_point, &self.emphasis, by_logit);
            }
            let by_point = where_active(by_point, &channels.0);
            for feature in point.features() {
                add_scaled(&mut vectors[feature].0, &by_point, 1.0);
            }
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
