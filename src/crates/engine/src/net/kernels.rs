//! The dense layers' arithmetic, for any set of vector instructions.
//!
//! Everything is inlined, and loops stand where closures might, so that all of it is compiled
//! for the caller's instruction set.

use super::{
    simd::Simd,
    weights::{Matrix, WEIGHT_ONE},
};

#[inline(always)]
pub fn dot<S: Simd, const N: usize>(simd: S, first: &[i16; N], second: &[i16; N]) -> i32 {
    let mut sum = simd.zero();
    for (first, second) in first.as_chunks().0.iter().zip(second.as_chunks().0) {
        sum = simd.multiply_add(sum, simd.load(first), simd.load(second));
    }
    simd.total(sum)
}

/// A dense layer whose outputs are kept between `floor` and the 16-bit limit.
#[inline(always)]
pub fn dense<S: Simd, const PAIRS: usize, const UNITS: usize>(
    simd: S,
    inputs: &[i16],
    matrix: &Matrix<PAIRS, UNITS>,
    bias: &[i16; UNITS],
    floor: i16,
) -> [i16; UNITS] {
    // All the sums stay in registers.
    const MOST_SUMS: usize = 8;
    const { assert!(UNITS.is_multiple_of(8) && UNITS <= 8 * MOST_SUMS) };
    let mut sums = [simd.zero(); MOST_SUMS];
    for (pair, row) in inputs.as_chunks().0.iter().zip(&matrix.0) {
        let pair = simd.repeat_pair(*pair);
        for (sum, weights) in sums.iter_mut().zip(row.as_flattened().as_chunks().0) {
            *sum = simd.multiply_add(*sum, pair, simd.load(weights));
        }
    }
    let mut totals = [0; UNITS];
    for (totals, sum) in totals.as_chunks_mut().0.iter_mut().zip(sums) {
        *totals = simd.store_wide(sum);
    }
    let mut outputs = [0; UNITS];
    for unit in 0..UNITS {
        let total = (totals[unit] >> WEIGHT_ONE.ilog2()) + i32::from(bias[unit]);
        outputs[unit] = total.clamp(floor.into(), i16::MAX.into()) as i16;
    }
    outputs
}
