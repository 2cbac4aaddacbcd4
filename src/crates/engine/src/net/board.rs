//! The layers that lie on the board: points, and the lines that join them.
//!
//! A point adds up the vectors of its inputs and rectifies them. Part of the result is summed
//! over the board and in [regions](super::regions). The rest is a signal, which the point sends along each of its four lines
//! through a gate that belongs to its window there. So a line learns whether the threats of
//! different points can work together.

use super::{
    features::{MOST_LINES, line_count, lines_through},
    regions::{Regions, Touched},
    simd::{Block, Simd},
    weights::{
        ACTIVATION_ONE, CHANNEL_ONE, GATE, GATE_ONE, InputVectors, LINE_ONE, LINES, REGION_ONE,
        REGIONS, SIGNAL, SUMMARY,
    },
};
use crate::{
    memory,
    position::{
        Change, Inputs,
        cell::{Cell, CellMap},
    },
};

/// The integer that stands for 1.0 in the result of [`BoardLayers::weigh`].
pub const WEIGHED_ONE: i32 = 1 << 15;

/// The sums over one position.
#[derive(Clone)]
#[repr(align(64))]
pub struct Sums {
    points: [Block; SIGNAL],
    /// What each line has received, not yet rectified. Any byte is an index, and needs no check.
    lines: [Block; 256],
}

impl Sums {
    pub fn of_empty_board(line_bias: Block) -> Self {
        Self {
            points: [[0; 16]; SIGNAL],
            lines: [line_bias; 256],
        }
    }
}

/// How much each channel counts in a move's rating, scaled so that every product comes out in
/// [`WEIGHED_ONE`].
pub struct Emphasis([Block; SUMMARY / 16]);

impl Emphasis {
    #[inline(always)]
    pub fn new(activations: [i16; SUMMARY]) -> Self {
        const FOR_POINTS: i32 = WEIGHED_ONE / CHANNEL_ONE / ACTIVATION_ONE;
        const FOR_LINES: i32 = WEIGHED_ONE / LINE_ONE * (1 << 15) / GATE_ONE / ACTIVATION_ONE;
        const FOR_REGIONS: i32 = WEIGHED_ONE / REGION_ONE / ACTIVATION_ONE;
        let scales = [FOR_POINTS, FOR_POINTS, FOR_LINES, FOR_REGIONS];
        let mut blocks = [[0; 16]; SUMMARY / 16];
        for (channel, (scaled, activation)) in
            (blocks.as_flattened_mut().iter_mut().zip(activations)).enumerate()
        {
            let product = i32::from(activation) * scales[channel / 16];
            *scaled = product.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        Self(blocks)
    }
}

pub struct BoardLayers<'a> {
    vectors: &'a InputVectors,
    size: usize,
    lines: Box<CellMap<[u8; 4]>>,
}

impl<'a> BoardLayers<'a> {
    pub fn new(vectors: &'a InputVectors, size: usize) -> Self {
        const { assert!(MOST_LINES <= 256) };
        let mut lines = Box::<CellMap<[u8; 4]>>::default();
        for (column, row) in (0..size * size).map(|index| (index % size, index / size)) {
            lines[Cell::new(column, row)] = lines_through(column, row, size).map(|line| line as u8);
        }
        Self {
            vectors,
            size,
            lines,
        }
    }

    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, input: u16, block: usize) -> S::Narrow {
        simd.load(&self.vectors[usize::from(input) % self.vectors.len()].0[block])
    }

    /// One block of a point's channels, not yet rectified.
    #[inline(always)]
    fn raw<S: Simd>(&self, simd: S, inputs: &Inputs, block: usize) -> S::Narrow {
        let mut sum = self.block(simd, inputs[0], block);
        for &input in &inputs[1..] {
            sum = simd.add(sum, self.block(simd, input, block));
        }
        sum
    }

    /// One block of a point's channels before a change and after it.
    #[inline(always)]
    fn changed<S: Simd>(&self, simd: S, change: &Change, block: usize) -> [S::Narrow; 2] {
        let old = self.raw(simd, change.old_inputs(), block);
        let kept = simd.subtract(old, self.block(simd, change.old_input, block));
        let new = simd.add(kept, self.block(simd, change.new_input, block));
        [simd.rectify(old), simd.rectify(new)]
    }

    #[inline(always)]
    fn lines(&self, cell: Cell) -> [usize; 4] {
        self.lines[cell].map(usize::from)
    }

    #[inline(always)]
    pub fn copy(&self, from: &Sums, to: &mut Sums) {
        let count = line_count(self.size);
        to.points = from.points;
        to.lines[..count].copy_from_slice(&from.lines[..count]);
    }

    /// The vectors of new inputs are seldom in the cache, and come sooner if asked for together.
    #[inline(always)]
    pub fn prefetch(&self, changes: &[Change]) {
        for change in changes {
            let blocks = &self.vectors[usize::from(change.new_input) % self.vectors.len()].0;
            memory::prefetch(&blocks[0]);
            memory::prefetch(&blocks[SIGNAL]);
        }
    }

    /// Accounts for a stone on `cell`, whose inputs were `covered`.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &self,
        simd: S,
        (sums, regions): (&mut Sums, &mut Regions),
        (cell, covered): (Cell, &Inputs),
        changes: &[Change],
    ) {
        let mut touched = Touched::default();
        let mut gains = [simd.load(&[0; 16]); 2];
        for (block, gain) in gains.iter_mut().enumerate() {
            *gain = simd.subtract(*gain, simd.rectify(self.raw(simd, covered, block)));
        }
        regions.add(simd, cell, gains, &mut touched);
        let signal = simd.rectify(self.raw(simd, covered, SIGNAL));
        let own_lines = self.lines(cell);
        for (line, &window) in own_lines.into_iter().zip(covered) {
            let sent = simd.scale(signal, self.block(simd, window, GATE));
            sums.lines[line] = simd.store(simd.subtract(simd.load(&sums.lines[line]), sent));
        }
        for change in changes {
            for (block, gain) in gains.iter_mut().enumerate() {
                let [old, new] = self.changed(simd, change, block);
                *gain = simd.subtract(new, old);
            }
            regions.add(simd, change.cell, gains, &mut touched);
            let [old, new] = self.changed(simd, change, SIGNAL);
            for (line, &window) in self.lines(change.cell).into_iter().zip(change.old_inputs()) {
                let gate = self.block(simd, window, GATE);
                let gain = simd.subtract(simd.scale(new, gate), simd.scale(old, gate));
                sums.lines[line] = simd.store(simd.add(simd.load(&sums.lines[line]), gain));
            }
            // On the line that it shares with the stone, the point has a new gate too.
            if let Some(&line) = own_lines.get(change.slot()) {
                let was = simd.scale(new, self.block(simd, change.old_input, GATE));
                let is = simd.scale(new, self.block(simd, change.new_input, GATE));
                let line = &mut sums.lines[line % 256];
                *line = simd.store(simd.add(simd.load(line), simd.subtract(is, was)));
            }
        }
        for (sum, gain) in sums.points.iter_mut().zip(regions.end_turn(simd, touched)) {
            *sum = simd.store(simd.add(simd.load(sum), gain));
        }
    }

    /// The points' channels, the lines' and the regions', each summed over the board.
    #[inline(always)]
    pub fn summary<S: Simd>(&self, simd: S, sums: &Sums, regions: &mut Regions) -> [i16; SUMMARY] {
        // There is an even number of lines, and two running sums hide the adder's latency.
        let mut totals = [simd.load(&[0; 16]); 2];
        for pair in sums.lines[..line_count(self.size)].as_chunks::<2>().0 {
            for (total, line) in totals.iter_mut().zip(pair) {
                *total = simd.saturating_add(*total, simd.rectify(simd.load(line)));
            }
        }
        let lines = simd.store(simd.saturating_add(totals[0], totals[1]));
        let mut summary = [0; SUMMARY];
        let blocks = [sums.points[0], sums.points[1], lines, regions.total(simd)];
        summary.copy_from_slice(blocks.as_flattened());
        summary
    }

    /// A point's own channels, what reaches it through its gates, and its regions, weighted and added up.
    #[inline(always)]
    pub fn weigh<S: Simd>(
        &self,
        simd: S,
        (sums, regions): (&Sums, &Regions),
        (cell, inputs): (Cell, &Inputs),
        Emphasis(emphasis): &Emphasis,
    ) -> i32 {
        let around = regions.around(simd, cell);
        let mut sum = simd.multiply_add(simd.zero(), around, simd.load(&emphasis[REGIONS]));
        for (block, weights) in emphasis[..LINES].iter().enumerate() {
            let channels = simd.rectify(self.raw(simd, inputs, block));
            sum = simd.multiply_add(sum, channels, simd.load(weights));
        }
        for (line, &window) in self.lines(cell).into_iter().zip(inputs) {
            let gate = self.block(simd, window, GATE);
            let weights = simd.scale(gate, simd.load(&emphasis[LINES]));
            sum = simd.multiply_add(sum, simd.rectify(simd.load(&sums.lines[line])), weights);
        }
        simd.total(sum)
    }
}
