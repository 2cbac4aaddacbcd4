//! The teacher's parameters, as rows of one width.

use std::ops::Range;

use rand::{RngExt, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{CONTEXTS, HIDDEN, OUTPUTS};

use super::graph::{LINK_KINDS, RAY_KINDS};
use crate::training::model::after;

/// The width of the base network's first layer, which is one of the inputs.
pub const CHANNELS: usize = HIDDEN;
pub const HOPS: usize = 3;

pub type Row = [f32; CHANNELS];
pub const BLANK: Row = [0.0; CHANNELS];

/// The rows of the square matrix with this number.
pub const fn matrix(number: usize) -> Range<usize> {
    number * CHANNELS..(number + 1) * CHANNELS
}

pub const INPUT: Range<usize> = matrix(0);
pub const TOP: Range<usize> = matrix(1);
/// From the points' sum, from their maximum, and from the base network's first layer.
pub const HEAD: [Range<usize>; 3] = [matrix(2), matrix(3), matrix(4)];
pub const EMPHASIS: Range<usize> = matrix(5);
pub const MATRICES: usize = 6 + 2 * HOPS;

/// What a point sends along its lines.
pub const fn sending(hop: usize) -> Range<usize> {
    matrix(6 + hop)
}

/// What it makes of all that it receives.
pub const fn receiving(hop: usize) -> Range<usize> {
    matrix(6 + HOPS + hop)
}

/// For each hop, a gate for each kind of link.
pub const LINKS: Range<usize> = after(matrix(MATRICES - 1), HOPS * LINK_KINDS);
/// For each hop and then for the input, a bias for each kind of ray.
pub const RAYS: Range<usize> = after(LINKS, (HOPS + 1) * RAY_KINDS);
pub const OUTPUT: Range<usize> = after(RAYS, OUTPUTS);
pub const HEAD_BIAS: Range<usize> = after(OUTPUT, CONTEXTS);
pub const EMPHASIS_BIAS: Range<usize> = after(HEAD_BIAS, 1);
pub const ROWS: usize = EMPHASIS_BIAS.end;

pub const fn link(hop: usize, kind: usize) -> usize {
    LINKS.start + hop * LINK_KINDS + kind
}

pub const fn ray(hop: usize, kind: usize) -> usize {
    RAYS.start + hop * RAY_KINDS + kind
}

/// The outputs start near zero, so that the teacher starts as good as its base.
pub fn random_rows(rng: &mut ChaCha8Rng) -> Vec<Row> {
    let mut rows = vec![BLANK; ROWS];
    let spreads = [
        (0..LINKS.start, 0.2),
        (receiving(0).start..LINKS.start, 0.05),
        (EMPHASIS, 0.01),
        (LINKS, 0.4),
        (RAYS, 0.1),
    ];
    for (range, spread) in spreads {
        (rows[range].as_flattened_mut()).fill_with(|| rng.random_range(-spread..spread));
    }
    rows
}

/// The matrices of `rows` turned over, each in its place, for the way back.
pub fn transposed(rows: &[Row]) -> Vec<Row> {
    let columns = |number| {
        let square = &rows[matrix(number)];
        (0..CHANNELS).map(move |column| std::array::from_fn(|row| square[row][column]))
    };
    (0..MATRICES).flat_map(columns).collect()
}
