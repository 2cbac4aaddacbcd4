//! The network in floating point, as one list of parameters.
//!
//! A feature's vector is trained as a sum of factors: one for the feature itself, one for each
//! side's part of it, and one for a summary. Rare features so learn from common ones. The engine
//! gets only the sums.

use std::{collections::HashMap, ops::Range};

use multiversion::multiversion;
use rand::{RngExt, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{
    self, ACTIVATION_ONE, CHANNEL_ONE, CONTEXTS, FEATURES, Family, GATE, GATE_ONE, HEAD, HIDDEN,
    LINE_ONE, LINE_WIDTH, OUTPUTS, PLOT_ONE, POINT_WIDTH, REGION_ONE, REGION_WIDTH, SIGNAL,
    SIGNAL_ONE, SUMMARY, WEIGHT_ONE, WIDTH, Weights, WeightsError,
};

use super::linear::{add_scaled, one_row};

/// The sums over the board are scaled by this on their way into a layer.
pub const POOL_SCALE: f32 = 0.25;

pub const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

pub const FIRST: Range<usize> = 0..SUMMARY * HIDDEN;
pub const SECOND: Range<usize> = after(FIRST, HIDDEN * HEAD);
pub const POLICY: Range<usize> = after(SECOND, HIDDEN * SUMMARY);
/// From a side's channels in a plot, and then the other side's, to its own in a region.
pub const REGION: Range<usize> = after(POLICY, 2 * POINT_WIDTH * REGION_WIDTH);
pub const FIRST_BIAS: Range<usize> = after(REGION, CONTEXTS * HIDDEN);
pub const SECOND_BIAS: Range<usize> = after(FIRST_BIAS, HEAD);
pub const POLICY_BIAS: Range<usize> = after(SECOND_BIAS, SUMMARY);
pub const OUTPUT: Range<usize> = after(POLICY_BIAS, OUTPUTS * HEAD);
pub const OUTPUT_BIAS: Range<usize> = after(OUTPUT, OUTPUTS);
pub const LINE_BIAS: Range<usize> = after(OUTPUT_BIAS, LINE_WIDTH);
pub const REGION_BIAS: Range<usize> = after(LINE_BIAS, REGION_WIDTH);
/// A factor of every ring. Each point has one ring, so this is the bias of its channels.
pub const RING_BIAS: Range<usize> = after(REGION_BIAS, WIDTH);

/// What a gate lets through before it has learnt anything, and where a window has no stones.
pub const PLAIN_GATE: f32 = 0.5;
/// Vectors are trained and stored in steps of one over this.
const GRAIN: f32 = CHANNEL_ONE as f32;

pub type Block = [f32; 16];

/// Both sides' vectors [side by side](lab::side_by_side), on whole cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [Block; 4]);

/// Each feature's vector.
pub type Vectors = Vec<Vector>;

pub fn blank_vectors() -> Vectors {
    vec![Vector([[0.0; 16]; 4]); FEATURES]
}

/// Which factors add up to which vectors.
pub struct Factors {
    /// For each view and feature, where its factors start in the parameters.
    starts: Vec<Vec<usize>>,
    /// For each view and feature, what the factors are added to: earlier weights, or plain ones.
    bases: Vec<[f32; WIDTH]>,
    /// For each half of each entry of [`Vectors`], its place in `starts`.
    places: Vec<[usize; 2]>,
    /// The factors of whole features. Those that features share follow, to the end of the list.
    pub whole_features: Range<usize>,
    pub parameter_count: usize,
}

impl Factors {
    pub fn new(family: Family) -> Self {
        let (facts, views) = (lab::feature_facts(), family.views());
        let whole_features = after(RING_BIAS, views * FEATURES * WIDTH);
        let mut shared = HashMap::new();
        let mut starts = Vec::new();
        for view in 0..views {
            for own in &facts {
                let mut list = Vec::from_iter(own.is_ring.then_some(RING_BIAS.start));
                // Points that see no stone stay at zero, so the board's size does not matter.
                if own.has_stones {
                    list.push(whole_features.start + starts.len() * WIDTH);
                    for part in own.parts.into_iter().enumerate() {
                        let next = whole_features.end + shared.len() * WIDTH;
                        list.push(*shared.entry((view, own.is_ring, part)).or_insert(next));
                    }
                }
                starts.push(list);
            }
        }
        let places = (facts.iter().enumerate())
            .map(|(feature, own)| [feature, (views - 1) * FEATURES + own.swapped]);
        let mut plain = [0.0; WIDTH];
        plain[WIDTH - LINE_WIDTH..].fill(PLAIN_GATE);
        Self {
            bases: vec![plain; starts.len()],
            starts,
            places: places.collect(),
            parameter_count: whole_features.end + shared.len() * WIDTH,
            whole_features,
        }
    }

    pub fn random_parameters(&self, rng: &mut ChaCha8Rng) -> Vec<f32> {
        let mut parameters = vec![0.0; self.parameter_count];
        let spreads = [
            (FIRST, 0.1),
            (SECOND, 0.2),
            (OUTPUT, 0.1),
            (POLICY, 0.05),
            (REGION, 0.3),
            (self.whole_features.end..self.parameter_count, 0.05),
        ];
        for (range, spread) in spreads {
            parameters[range].fill_with(|| rng.random_range(-spread..spread));
        }
        parameters
    }

    #[inline(always)]
    fn half_vector(&self, parameters: &[f32], place: usize) -> [f32; WIDTH] {
        let mut sum = self.bases[place];
        for &start in &self.starts[place] {
            add_scaled(
                &mut sum,
                one_row(&parameters[start..].as_chunks().0[0]),
                1.0,
            );
        }
        sum
    }

    /// The engine's weights file.
    pub fn quantise(&self, parameters: &[f32]) -> Vec<u8> {
        let views = (0..self.starts.len()).flat_map(|place| self.half_vector(parameters, place));
        let views = views
            .zip(vector_units())
            .map(|(number, one)| to_grain(number) * one);
        let layers = layers_in_file().map(|(index, one)| parameters[index] * one);
        let numbers = views.chain(layers);
        let rounded = numbers.map(|number| number.round_ties_even() as i16);
        Weights::encode(self.starts.len() / FEATURES, rounded)
    }

    /// Takes the vectors of a weights file as the base, and returns parameters that make the
    /// network equal to the file's.
    pub fn adopt(&mut self, file: &[u8]) -> Result<Vec<f32>, WeightsError> {
        let mut numbers = Weights::decode(file)?.into_iter().map(f32::from);
        let bases = self.bases.as_flattened_mut().iter_mut().zip(vector_units());
        for ((base, one), number) in bases.zip(&mut numbers) {
            *base = number / one;
        }
        let mut parameters = vec![0.0; self.parameter_count];
        for ((index, one), number) in layers_in_file().zip(numbers) {
            parameters[index] = number / one;
        }
        Ok(parameters)
    }
}

/// For each number of the vectors in a file, the integer that stands for 1.0.
fn vector_units() -> impl Iterator<Item = f32> {
    let parts = [
        (CHANNEL_ONE, POINT_WIDTH),
        (SIGNAL_ONE, LINE_WIDTH),
        (GATE_ONE, LINE_WIDTH),
    ];
    let units = parts
        .into_iter()
        .flat_map(|(one, count)| std::iter::repeat_n(one as f32, count));
    units.cycle()
}

#[inline(always)]
fn to_grain(number: f32) -> f32 {
    (number * GRAIN).round_ties_even() / GRAIN
}

/// The parameters that follow the vectors in a file, each with the integer that stands for 1.0.
fn layers_in_file() -> impl Iterator<Item = (usize, f32)> {
    let [channel, line, plot, region, activation, weight] = [
        CHANNEL_ONE,
        LINE_ONE,
        PLOT_ONE,
        REGION_ONE,
        ACTIVATION_ONE,
        WEIGHT_ONE,
    ]
    .map(|one| one as f32);
    let point_rows = after(0..FIRST.start, 2 * POINT_WIDTH * HIDDEN);
    let line_rows = after(point_rows.clone(), 2 * LINE_WIDTH * HIDDEN);
    let region_rows = line_rows.end..FIRST.end;
    let pooled = weight * POOL_SCALE;
    let layers = [
        (LINE_BIAS, line),
        (REGION_BIAS, region),
        (REGION, pooled * plot / channel),
        (point_rows, pooled * activation / channel),
        (line_rows, pooled * activation / line),
        (region_rows, pooled * activation / region),
        (FIRST_BIAS, activation),
        (SECOND, weight),
        (SECOND_BIAS, activation),
        (OUTPUT, weight),
        (OUTPUT_BIAS, activation),
        (POLICY, weight),
        (POLICY_BIAS, activation),
    ];
    (layers.into_iter()).flat_map(|(range, one)| range.map(move |index| (index, one)))
}

/// Adds up the factors of every vector.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn compose(factors: &Factors, parameters: &[f32], vectors: &mut Vectors) {
    for (vector, places) in vectors.iter_mut().zip(&factors.places) {
        let black = factors.half_vector(parameters, places[0]);
        vector.0 = lab::side_by_side(&black, &factors.half_vector(parameters, places[1]));
    }
}

/// Rounds as the engine's file will. One vector can count dozens of times in a board's sum, so
/// the network has to learn with the error in place.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn round(vectors: &mut Vectors) {
    for vector in vectors {
        for number in one_row(vector).0.as_flattened_mut() {
            *number = to_grain(*number);
        }
    }
}

/// Moves the gradient of the vectors to their factors, leaving zeros.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn distribute(factors: &Factors, vectors: &mut Vectors, gradient: &mut [f32]) {
    for (vector, places) in vectors.iter_mut().zip(&factors.places) {
        let numbers = vector.0.as_flattened();
        if numbers.iter().fold(0, |all, part| all | part.to_bits()) == 0 {
            continue;
        }
        for (side, &place) in places.iter().enumerate() {
            let half = &one_side(vector, side);
            for &start in &factors.starts[place] {
                add_scaled(
                    one_row(&mut gradient[start..].as_chunks_mut().0[0]),
                    half,
                    1.0,
                );
            }
        }
        vector.0 = [[0.0; 16]; 4];
    }
}

/// The reverse of [`lab::side_by_side`].
#[inline(always)]
fn one_side(Vector(blocks): &Vector, side: usize) -> [f32; WIDTH] {
    let mut half = [0.0; WIDTH];
    let (point, line) = half.split_at_mut(POINT_WIDTH);
    point.copy_from_slice(&blocks[side]);
    line[..LINE_WIDTH].copy_from_slice(&blocks[SIGNAL][side * LINE_WIDTH..][..LINE_WIDTH]);
    line[LINE_WIDTH..].copy_from_slice(&blocks[GATE][side * LINE_WIDTH..][..LINE_WIDTH]);
    half
}
