//! The loss of the network on samples, and its gradient.

use std::ops::{AddAssign, Range};

use multiversion::multiversion;
use wuziqi_engine::lab::{self, HEAD, HIDDEN, LINE_WIDTH, OUTPUTS, SUMMARY, swap_sides_for};

use super::{
    board::{BoardPass, Summary},
    linear::{add_scaled, combine, dense, dense_backward, dot, rectified, where_active},
    model::{
        FIRST, FIRST_BIAS, LINE_BIAS, OUTPUT, OUTPUT_BIAS, POLICY, POLICY_BIAS, SECOND,
        SECOND_BIAS, Vectors,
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

impl std::fmt::Display for Loss {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (samples, moves) = (
            self.samples.max(1) as f64,
            self.policy_samples.max(1) as f64,
        );
        let (value, policy, hits) = (
            self.value / samples,
            self.policy / moves,
            self.policy_hits as f64 / moves,
        );
        write!(
            f,
            "loss {:.4}, value {value:.4}, range {:.4}, policy {policy:.3}, best move first {:.1}%",
            self.total() / samples,
            self.range / samples,
            100.0 * hits
        )
    }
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
    board: BoardPass,
    pooled: Summary,
    first: [f32; HIDDEN],
    second: [f32; HEAD],
    emphasis: Summary,
    /// The value, and the low and high guesses.
    pub outputs: [f32; OUTPUTS],
    pub policy_logits: Vec<f32>,
}

/// The loss of `samples`. Its gradient is added to `gradient`, if that is given.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn run(net: &Net, samples: &[&Sample], mut gradient: Option<&mut Net>) -> Loss {
    let (mut loss, mut pass) = (Loss::default(), Pass::new(net));
    for sample in samples {
        pass.forward(net, sample);
        loss += pass.compare(sample);
        if let Some(gradient) = &mut gradient {
            pass.backward(net, sample, gradient);
        }
    }
    if let Some(gradient) = gradient {
        pass.board.regions.add_gradient(&mut gradient.parameters);
    }
    loss
}

impl Pass {
    pub fn new(net: &Net) -> Self {
        Self {
            board: BoardPass::new(&net.parameters),
            pooled: [0.0; SUMMARY],
            first: [0.0; HIDDEN],
            second: [0.0; HEAD],
            emphasis: [0.0; SUMMARY],
            outputs: [0.0; OUTPUTS],
            policy_logits: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, net: &Net, sample: &Sample) {
        let parameters = &net.parameters[..];
        let summary = self.board.forward(parameters, &net.vectors, sample);
        self.pooled = swap_sides_for(sample.to_move, summary);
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
        for candidate in 0..sample.candidates {
            self.policy_logits
                .push(self.board.logit(sample, candidate, &self.emphasis));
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
            let excess = *guess - sample.score;
            let slope = f32::from(excess > 0.0) - quantile;
            loss.range += f64::from(slope * excess);
            *guess = RANGE_SHARE * slope;
        }
        let logits = &mut self.policy_logits;
        let Some(&(best, _)) = sample.targets.first() else {
            logits.clear();
            return loss;
        };
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let is_hit = logits[usize::from(best)] == top;
        let shortfall: f32 = (sample.targets.iter())
            .map(|&(candidate, share)| share * (top - logits[usize::from(candidate)]))
            .sum();
        for logit in logits.iter_mut() {
            *logit = (*logit - top).max(-30.0).exp();
        }
        let total: f32 = logits.iter().sum();
        logits
            .iter_mut()
            .for_each(|share| *share *= POLICY_SHARE / total);
        for &(candidate, share) in &sample.targets {
            logits[usize::from(candidate)] -= POLICY_SHARE * share;
        }
        (loss.policy, loss.policy_samples, loss.policy_hits) =
            ((total.ln() + shortfall).into(), 1, usize::from(is_hit));
        loss
    }

    #[inline(always)]
    fn backward(&mut self, net: &Net, sample: &Sample, gradient: &mut Net) {
        let (parameters, sums) = (&net.parameters[..], &mut gradient.parameters[..]);
        let mut by_emphasis = [0.0; SUMMARY];
        for (candidate, &by_logit) in self.policy_logits.iter().enumerate() {
            add_scaled(
                &mut by_emphasis,
                &self.board.channels(sample, candidate),
                by_logit,
            );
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
        let by_line_bias = self.board.backward(
            (&net.vectors, &mut gradient.vectors),
            sample,
            &swap_sides_for(sample.to_move, by_pooled),
            (&self.emphasis, &self.policy_logits),
        );
        for (lane, slope) in by_line_bias.into_iter().enumerate() {
            sums[LINE_BIAS][lane % LINE_WIDTH] += slope;
        }
    }
}

fn first_bias(sample: &Sample) -> Range<usize> {
    let start = FIRST_BIAS.start + lab::context(sample.rules.rule(), sample.to_move) * HIDDEN;
    start..start + HIDDEN
}
