//! The layer of regions, which tells threats that lie together from threats that lie apart.
//!
//! The points' channels are summed in small plots, and each sum goes through one shared matrix.
//! A region adds up four neighbouring plots and is rectified, so regions overlap.

use super::{
    features::{MOST_PLOTS, PlotGrid},
    kernels::dense,
    simd::{Block, Simd},
    weights::{PLOT_ONE, REGION_ONE, Weights},
};
use crate::position::cell::{Cell, CellMap};

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Plot {
    /// Black's channels and White's.
    sums: [Block; 2],
    /// What it gives to each of its regions.
    share: Block,
}

#[repr(align(64))]
struct Grid<T>([T; MOST_PLOTS]);

impl<T: Copy + Default> Grid<T> {
    fn new() -> Box<Self> {
        Box::new(Self([T::default(); MOST_PLOTS]))
    }
}

/// The plots of one position. A turn changes few of them, so it is taken back from a journal.
pub struct Regions<'a> {
    weights: &'a Weights,
    grid: PlotGrid,
    plot_of: Box<CellMap<u8>>,
    plots: Box<Grid<Plot>>,
    /// What each plot has gained in the turn under way.
    gains: Box<Grid<[Block; 2]>>,
    /// Plots as they were before each change, and their numbers. Pairs would be copied slowly.
    journal: Vec<Plot>,
    journal_numbers: Vec<usize>,
    /// The journal's length before each turn.
    turn_starts: Vec<usize>,
    /// Each region, rectified.
    regions: Box<Grid<Block>>,
    /// Their sum, unless a plot has changed since.
    total: Option<Block>,
}

/// The plots that a turn has changed, as bits.
#[derive(Default)]
pub struct Touched(u128);

impl<'a> Regions<'a> {
    pub fn new(weights: &'a Weights, size: usize) -> Self {
        let (grid, mut plot_of) = (PlotGrid::new(size), Box::<CellMap<u8>>::default());
        for (column, row) in (0..size * size).map(|index| (index % size, index / size)) {
            plot_of[Cell::new(column, row)] = grid.plot(column, row) as u8;
        }
        Self {
            weights,
            grid,
            plot_of,
            plots: Grid::new(),
            gains: Grid::new(),
            journal: Vec::new(),
            journal_numbers: Vec::new(),
            turn_starts: Vec::new(),
            regions: Grid::new(),
            total: None,
        }
    }

    /// Takes back all but the first `turns`.
    #[inline(always)]
    pub fn rewind(&mut self, turns: usize) {
        if let Some(&start) = self.turn_starts.get(turns) {
            let changes = self.journal_numbers[start..]
                .iter()
                .zip(&self.journal[start..]);
            for (number, plot) in changes.rev() {
                self.plots.0[number % MOST_PLOTS] = *plot;
            }
            self.journal_numbers.truncate(start);
            self.journal.truncate(start);
            self.turn_starts.truncate(turns);
            self.total = None;
        }
    }

    /// Notes what a point's channels gain in this turn.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        cell: Cell,
        gains: [S::Narrow; 2],
        touched: &mut Touched,
    ) {
        let number = usize::from(self.plot_of[cell]) % MOST_PLOTS;
        touched.0 |= 1 << number;
        for (sum, gain) in self.gains.0[number].iter_mut().zip(gains) {
            *sum = simd.store(simd.add(simd.load(sum), gain));
        }
    }

    /// Moves the turn's gains into the plots, and returns their sum.
    #[inline(always)]
    pub fn end_turn<S: Simd>(&mut self, simd: S, Touched(mut touched): Touched) -> [S::Narrow; 2] {
        const ROUNDING: Block = [((REGION_ONE << 15) / PLOT_ONE) as i16; 16];
        self.turn_starts.push(self.journal.len());
        self.total = None;
        let mut totals = [simd.load(&[0; 16]); 2];
        while touched != 0 {
            let number = touched.trailing_zeros() as usize % MOST_PLOTS;
            touched &= touched - 1;
            let plot = &mut self.plots.0[number];
            self.journal.extend_from_slice(std::slice::from_ref(plot));
            self.journal_numbers.push(number);
            let gains = std::mem::take(&mut self.gains.0[number]);
            for side in 0..2 {
                let gain = simd.load(&gains[side]);
                totals[side] = simd.add(totals[side], gain);
                plot.sums[side] = simd.store(simd.add(simd.load(&plot.sums[side]), gain));
            }
            let (sums, matrix) = (plot.sums.as_flattened(), &self.weights.region);
            let share = dense(simd, sums, matrix, &[0; 16], -i16::MAX);
            plot.share = simd.store(simd.scale(simd.load(&share), simd.load(&ROUNDING)));
        }
        totals
    }

    /// The sum of all the regions. It also brings [`Self::around`] up to date.
    #[inline(always)]
    pub fn total<S: Simd>(&mut self, simd: S) -> Block {
        if let Some(total) = self.total {
            return total;
        }
        let (bias, mut total) = (simd.load(&self.weights.region_bias), simd.load(&[0; 16]));
        // A region's right-hand plots are the left-hand ones of the next. The first has none.
        let mut left = bias;
        for region in 0..self.grid.region_count() {
            let [_, lower, _, upper] = self.grid.plots_of(region);
            let right = simd.saturating_add(
                simd.load(&self.plots.0[lower % MOST_PLOTS].share),
                simd.load(&self.plots.0[upper % MOST_PLOTS].share),
            );
            let channels = simd.rectify(simd.saturating_add(left, right));
            self.regions.0[region % MOST_PLOTS] = simd.store(channels);
            total = simd.saturating_add(total, channels);
            left = simd.saturating_add(bias, right);
        }
        *self.total.insert(simd.store(total))
    }

    /// The sum of the four regions that hold `cell`.
    #[inline(always)]
    pub fn around<S: Simd>(&self, simd: S, cell: Cell) -> S::Narrow {
        let mut sum = simd.load(&[0; 16]);
        for region in self.grid.regions_of(self.plot_of[cell].into()) {
            sum = simd.saturating_add(sum, simd.load(&self.regions.0[region % MOST_PLOTS]));
        }
        sum
    }
}
