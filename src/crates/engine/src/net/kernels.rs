//! The network's arithmetic, for any set of vector instructions.
//!
//! Everything is inlined, and loops stand where closures might, so that all of it is compiled
//! for the caller's instruction set.

use super::{
    lanes::{Block, Lanes},
    weights::{CHANNELS, Channels, InputVectors, Matrix, WEIGHT_ONE},
};
use crate::position::{Change, Inputs};

const BLOCKS: usize = CHANNELS / 16;

/// The first layer: a point's channels are the rectified sum of its inputs' vectors.
#[derive(Clone, Copy)]
pub struct PointLayer<'a>(pub &'a InputVectors);

#[inline(always)]
fn blocks(channels: &Channels) -> &[Block] {
    channels.0.as_chunks().0
}

impl PointLayer<'_> {
    #[inline(always)]
    fn vector(&self, input: u16) -> &[Block] {
        blocks(&self.0[usize::from(input) % self.0.len()])
    }

    /// One block of a point's channels, not yet rectified.
    #[inline(always)]
    fn raw<L: Lanes>(&self, lanes: L, inputs: &Inputs, block: usize) -> L::Narrow {
        let mut sum = lanes.load(&self.vector(inputs[0])[block]);
        for &input in &inputs[1..] {
            sum = lanes.add(sum, lanes.load(&self.vector(input)[block]));
        }
        sum
    }

    /// The sum over all free points after a stone covers the point with the inputs `covered`.
    #[inline(always)]
    pub fn advance<L: Lanes>(
        &self,
        lanes: L,
        before: &Channels,
        covered: &Inputs,
        changes: &[Change],
    ) -> Channels {
        let mut sums = [lanes.load(&[0; 16]); BLOCKS];
        for (block, sum) in sums.iter_mut().enumerate() {
            let lost = lanes.rectify(self.raw(lanes, covered, block));
            *sum = lanes.subtract(lanes.load(&blocks(before)[block]), lost);
        }
        for change in changes {
            let (gone, come) = (self.vector(change.old_input), self.vector(change.new_input));
            for (block, sum) in sums.iter_mut().enumerate() {
                let old = self.raw(lanes, change.old_inputs(), block);
                let step = lanes.subtract(lanes.load(&come[block]), lanes.load(&gone[block]));
                let new = lanes.add(old, step);
                *sum = lanes.add(*sum, lanes.subtract(lanes.rectify(new), lanes.rectify(old)));
            }
        }
        let mut after = Channels([0; CHANNELS]);
        for (block, sum) in after.0.as_chunks_mut().0.iter_mut().zip(sums) {
            *block = lanes.store(sum);
        }
        after
    }

    /// A point's channels, weighted and added up.
    #[inline(always)]
    pub fn weigh<L: Lanes>(&self, lanes: L, inputs: &Inputs, weights: &Channels) -> i32 {
        let mut sum = lanes.zero();
        for (block, weights) in blocks(weights).iter().enumerate() {
            let channels = lanes.rectify(self.raw(lanes, inputs, block));
            sum = lanes.multiply_add(sum, channels, lanes.load(weights));
        }
        lanes.store_wide(sum).into_iter().fold(0, i32::wrapping_add)
    }
}

#[inline(always)]
pub fn dot<L: Lanes, const N: usize>(lanes: L, first: &[i16; N], second: &[i16; N]) -> i32 {
    let mut sum = lanes.zero();
    for (first, second) in first.as_chunks().0.iter().zip(second.as_chunks().0) {
        sum = lanes.multiply_add(sum, lanes.load(first), lanes.load(second));
    }
    lanes.store_wide(sum).into_iter().fold(0, i32::wrapping_add)
}

/// A dense layer whose outputs are kept between `floor` and the 16-bit limit.
#[inline(always)]
pub fn dense<L: Lanes, const PAIRS: usize, const OUTPUTS: usize>(
    lanes: L,
    inputs: &[i16],
    matrix: &Matrix<PAIRS, OUTPUTS>,
    bias: &[i16; OUTPUTS],
    floor: i16,
) -> [i16; OUTPUTS] {
    // Four registers of sums at a time hide the latency of the multiplier.
    const GROUP: usize = 32;
    const { assert!(OUTPUTS.is_multiple_of(GROUP)) };
    let mut outputs = [0; OUTPUTS];
    for start in (0..OUTPUTS).step_by(GROUP) {
        let mut sums = [lanes.zero(); GROUP / 8];
        for (pair, row) in inputs.as_chunks().0.iter().zip(&matrix.0) {
            let pair = lanes.repeat_pair(*pair);
            let weights = row[start..start + GROUP].as_flattened().as_chunks().0;
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = lanes.multiply_add(*sum, pair, lanes.load(weights));
            }
        }
        for (eighth, sum) in sums.into_iter().enumerate() {
            for (lane, total) in lanes.store_wide(sum).into_iter().enumerate() {
                let output = start + 8 * eighth + lane;
                let total = (total >> WEIGHT_ONE.ilog2()) + i32::from(bias[output]);
                outputs[output] = total.clamp(floor.into(), i16::MAX.into()) as i16;
            }
        }
    }
    outputs
}
