//! The network in floating point, as one list of parameters.
//!
//! A window's vector is trained as a sum of factors: one for the window itself, one for each
//! side's part of it, and one for its shapes. Rare windows so learn from common ones, and renju,
//! which adds factors of its own, learns from gomoku. The engine gets only the sums.

use std::{collections::HashMap, ops::Range};

use rand::{RngExt, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{
    self, ACTIVATION_ONE, CHANNELS, CONTEXTS, HIDDEN, VIEWS, WEIGHT_ONE, WIDTH, WINDOWS, Weights,
};
use wuziqi_rules::{Rule, Side};

/// The sums over the board are scaled by this on their way into the first layer.
pub const POOL_SCALE: f32 = 0.25;

const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

pub const POINT_BIAS: Range<usize> = 0..WIDTH;
pub const FIRST: Range<usize> = after(POINT_BIAS, CHANNELS * HIDDEN);
pub const FIRST_BIAS: Range<usize> = after(FIRST, CONTEXTS * HIDDEN);
pub const SECOND: Range<usize> = after(FIRST_BIAS, HIDDEN * HIDDEN);
pub const SECOND_BIAS: Range<usize> = after(SECOND, HIDDEN);
pub const VALUE: Range<usize> = after(SECOND_BIAS, HIDDEN);
pub const VALUE_BIAS: Range<usize> = after(VALUE, 1);
pub const POLICY: Range<usize> = after(VALUE_BIAS, HIDDEN * CHANNELS);
pub const POLICY_BIAS: Range<usize> = after(POLICY, CHANNELS);
/// The factors of whole windows. Those that windows share follow, to the end of the list.
pub const WHOLE_WINDOWS: Range<usize> = after(POLICY_BIAS, WINDOWS * WIDTH);

/// For gomoku and then renju, each window's vector for Black and then White.
pub type Vectors = Vec<[f32; CHANNELS]>;

pub fn blank_vectors() -> Vectors {
    vec![[0.0; CHANNELS]; 2 * WINDOWS]
}

/// Where a rule's windows are in [`Vectors`].
pub fn windows_of(rule: Rule) -> Range<usize> {
    after(0..usize::from(rule == Rule::Renju) * WINDOWS, WINDOWS)
}

/// Which factors add up to which vectors.
pub struct Factors {
    /// For each view and window, where its factors start in the parameters.
    starts: Vec<Vec<usize>>,
    /// For each half of each entry of [`Vectors`], its place in `starts`.
    places: Vec<usize>,
    pub parameter_count: usize,
}

impl Factors {
    pub fn new() -> Self {
        let facts = lab::window_facts();
        let mut shared = HashMap::new();
        let mut starts = Vec::new();
        for view in 0..VIEWS {
            for (window, own) in facts.iter().enumerate() {
                let other = &facts[usize::from(own.swapped)];
                let parts = [
                    own.black_part.into(),
                    other.black_part.into(),
                    own.shapes[0] * lab::SHAPES + own.shapes[1],
                ];
                let mut list = vec![WHOLE_WINDOWS.start + window * WIDTH];
                for owner in [Some(0), (view > 0).then_some(view)].into_iter().flatten() {
                    for part in parts.into_iter().enumerate() {
                        let next = WHOLE_WINDOWS.end + shared.len() * WIDTH;
                        list.push(*shared.entry((owner, part)).or_insert(next));
                    }
                }
                // Points that see no stone stay at zero, so the board's size does not matter.
                starts.push(if own.has_stones { list } else { Vec::new() });
            }
        }
        let places = [Rule::Freestyle, Rule::Renju].into_iter().flat_map(|rule| {
            let [black, white] = Side::ALL.map(|side| lab::view(rule, side) * WINDOWS);
            facts
                .iter()
                .enumerate()
                .flat_map(move |(window, own)| [black + window, white + usize::from(own.swapped)])
        });
        Self {
            starts,
            places: places.collect(),
            parameter_count: WHOLE_WINDOWS.end + shared.len() * WIDTH,
        }
    }

    pub fn random_parameters(&self, rng: &mut ChaCha8Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.parameter_count];
        let spreads = [
            (FIRST, 0.1),
            (SECOND, 0.3),
            (VALUE, 0.1),
            (POLICY, 0.05),
            (WHOLE_WINDOWS.end..self.parameter_count, 0.05),
        ];
        for (range, spread) in spreads {
            parameters[range].fill_with(|| rng.random_range(-spread..spread));
        }
        parameters
    }

    #[inline(always)]
    fn vector(&self, parameters: &[f32], place: usize) -> [f32; WIDTH] {
        let mut sum = [0.0; WIDTH];
        for &start in &self.starts[place] {
            sum.iter_mut()
                .zip(&parameters[start..start + WIDTH])
                .for_each(|(sum, part)| *sum += part);
        }
        sum
    }

    pub fn compose(&self, parameters: &[f32], vectors: &mut Vectors) {
        for (half, &place) in vectors
            .as_flattened_mut()
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&self.places)
        {
            *half = self.vector(parameters, place);
        }
    }

    /// Moves the gradient of the vectors to their factors, leaving zeros.
    pub fn distribute(&self, vectors: &mut Vectors, gradient: &mut [f32]) {
        for (half, &place) in vectors
            .as_flattened_mut()
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(&self.places)
        {
            let half = std::mem::replace(half, [0.0; WIDTH]);
            if half.iter().fold(0, |all, part| all | part.to_bits()) != 0 {
                for &start in &self.starts[place] {
                    gradient[start..start + WIDTH]
                        .iter_mut()
                        .zip(half)
                        .for_each(|(sum, part)| *sum += part);
                }
            }
        }
    }

    /// The engine's weights file.
    pub fn quantise(&self, parameters: &[f32]) -> Vec<u8> {
        let (activation, weight) = (ACTIVATION_ONE as f32, WEIGHT_ONE as f32);
        let views = (0..self.starts.len()).flat_map(|place| self.vector(parameters, place));
        let layers = [
            (POINT_BIAS, activation),
            (FIRST, weight * POOL_SCALE),
            (FIRST_BIAS, activation),
            (SECOND, weight),
            (SECOND_BIAS, activation),
            (VALUE, weight),
            (VALUE_BIAS, activation),
            (POLICY, weight),
            (POLICY_BIAS, activation),
        ];
        let layers = layers
            .into_iter()
            .flat_map(|(range, one)| parameters[range].iter().map(move |number| number * one));
        Weights::encode(
            views
                .map(|number| number * activation)
                .chain(layers)
                .map(|number| number.round() as i16),
        )
    }
}
