//! Arithmetic on short vectors, inlined so that it is compiled for the caller's instruction set.

use std::ops::Range;

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], part: &[f32; N], scale: f32) {
    // On a copy, so that the compiler need not fear that the two overlap.
    let mut total = *sum;
    for index in 0..N {
        total[index] += part[index] * scale;
    }
    *sum = total;
}

#[inline(always)]
pub fn where_active<const N: usize>(mut numbers: [f32; N], activations: &[f32; N]) -> [f32; N] {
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
pub fn rectified<const N: usize>(numbers: [f32; N]) -> [f32; N] {
    where_active(numbers, &numbers)
}

/// Keeps the compiler from vectorising across rows, which is several times slower than along them.
#[inline(always)]
pub fn one_row<T>(row: T) -> T {
    std::hint::black_box(row)
}

#[inline(always)]
pub fn product<const N: usize>(mut first: [f32; N], second: &[f32; N]) -> [f32; N] {
    for index in 0..N {
        first[index] *= second[index];
    }
    first
}

/// Summed in stages, because the compiler may not reorder one long sum.
#[inline(always)]
pub fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    let [a, b, c, d] = fold(&fold::<16>(&product(*first, second)));
    (a + c) + (b + d)
}

/// Cuts `numbers` into rows of `N`, and adds them up.
#[inline(always)]
fn fold<const N: usize>(numbers: &[f32]) -> [f32; N] {
    let (rows, rest) = numbers.as_chunks();
    let mut sum = [0.0; N];
    sum[..rest.len()].copy_from_slice(rest);
    for row in rows {
        add_scaled(&mut sum, row, 1.0);
    }
    *one_row(&sum)
}

/// The rows added up, each times its weight.
#[inline(always)]
pub fn combine<const N: usize>(mut sum: [f32; N], rows: &[[f32; N]], weights: &[f32]) -> [f32; N] {
    for (row, &weight) in rows.iter().zip(weights) {
        add_scaled(&mut sum, one_row(row), weight);
    }
    sum
}

#[inline(always)]
pub fn dense<const I: usize, const O: usize>(
    inputs: &[f32; I],
    parameters: &[f32],
    matrix: Range<usize>,
    bias: Range<usize>,
) -> [f32; O] {
    let rows = parameters[matrix].as_chunks().0;
    combine(parameters[bias].as_chunks().0[0], rows, inputs)
}

/// Adds a layer's gradient to `sums`, and returns the derivative by its inputs.
#[inline(always)]
pub fn dense_backward<const I: usize, const O: usize>(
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
