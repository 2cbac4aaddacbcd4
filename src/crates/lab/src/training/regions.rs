//! The layer of regions in floating point, forwards and backwards.

use wuziqi_engine::lab::{MOST_PLOTS, POINT_WIDTH, PlotGrid, REGION_WIDTH};

use super::{
    linear::{add_scaled, combine, one_row, rectified, where_active},
    model::{Block, POOL_SCALE, REGION, REGION_BIAS},
};

const INPUTS: usize = 2 * POINT_WIDTH;
/// Black's channels and then White's, summed over a plot.
pub type PlotSums = [f32; INPUTS];

/// Where the weight from one of a plot's channels to one of a region's is in the parameters.
/// Both sides use the same ones.
fn weight_index(input: usize, unit: usize) -> usize {
    let seen = (input + unit / REGION_WIDTH * POINT_WIDTH) % INPUTS;
    REGION.start + seen * REGION_WIDTH + unit % REGION_WIDTH
}

/// What samples compute in their regions, with parameters that stay the same.
#[repr(C, align(64))]
pub struct RegionPass {
    matrix: [Block; INPUTS],
    transposed: [PlotSums; 16],
    bias: Block,
    by_matrix: [Block; INPUTS],
    by_bias: Block,
    /// After [`Self::backward`], the derivatives by them.
    pub plots: [PlotSums; MOST_PLOTS],
    regions: [Block; MOST_PLOTS],
    /// For each plot, the sum of its regions.
    pub around: [Block; MOST_PLOTS],
    /// The derivatives by those sums.
    pub by_around: [Block; MOST_PLOTS],
    /// The plots that hold any point of the sample, as bits.
    used: u128,
    grid: PlotGrid,
}

impl RegionPass {
    pub fn new(parameters: &[f32]) -> Box<Self> {
        use std::array::from_fn;
        let weight = |input, unit| POOL_SCALE * parameters[weight_index(input, unit)];
        Box::new(Self {
            matrix: from_fn(|input| from_fn(|unit| weight(input, unit))),
            transposed: from_fn(|unit| from_fn(|input| weight(input, unit))),
            bias: from_fn(|unit| parameters[REGION_BIAS][unit % REGION_WIDTH]),
            by_matrix: [[0.0; 16]; INPUTS],
            by_bias: [0.0; 16],
            plots: [[0.0; INPUTS]; MOST_PLOTS],
            regions: [[0.0; 16]; MOST_PLOTS],
            around: [[0.0; 16]; MOST_PLOTS],
            by_around: [[0.0; 16]; MOST_PLOTS],
            used: 0,
            grid: PlotGrid::new(1),
        })
    }

    #[inline(always)]
    pub fn begin(&mut self, grid: PlotGrid) {
        for plot in bits(std::mem::take(&mut self.used)) {
            *one_row(&mut self.plots[plot]) = [0.0; INPUTS];
        }
        self.grid = grid;
    }

    #[inline(always)]
    pub fn add(&mut self, plot: usize, channels: &PlotSums) {
        self.used |= 1 << plot;
        add_scaled(&mut self.plots[plot], channels, 1.0);
    }

    /// The regions' channels, summed over the board.
    #[inline(always)]
    pub fn forward(&mut self) -> Block {
        let regions = &mut self.regions[..self.grid.region_count()];
        regions.fill(self.bias);
        for plot in bits(self.used) {
            let share = combine([0.0; 16], &self.matrix, &self.plots[plot]);
            for region in self.grid.regions_of(plot) {
                add_scaled(one_row(&mut regions[region]), &share, 1.0);
            }
        }
        let mut total = [0.0; 16];
        for region in regions.iter_mut() {
            let region = one_row(region);
            *region = rectified(*region);
            add_scaled(&mut total, region, POOL_SCALE);
        }
        for plot in bits(self.used) {
            self.around[plot] = sum_at(regions, self.grid.regions_of(plot));
            self.by_around[plot] = [0.0; 16];
        }
        total
    }

    /// From the derivatives by every region and by `by_around` to those by the plots.
    #[inline(always)]
    pub fn backward(&mut self, by_any: &Block) {
        let mut by_regions = [*by_any; MOST_PLOTS];
        let by_regions = &mut by_regions[..self.grid.region_count()];
        for plot in bits(self.used) {
            for region in self.grid.regions_of(plot) {
                add_scaled(one_row(&mut by_regions[region]), &self.by_around[plot], 1.0);
            }
        }
        for (by_region, region) in by_regions.iter_mut().zip(&self.regions) {
            *by_region = where_active(*by_region, one_row(region));
            add_scaled(&mut self.by_bias, by_region, 1.0);
        }
        for plot in bits(self.used) {
            let by_share = sum_at(by_regions, self.grid.regions_of(plot));
            for (row, &input) in self.by_matrix.iter_mut().zip(&self.plots[plot]) {
                add_scaled(one_row(row), &by_share, input);
            }
            self.plots[plot] = combine([0.0; INPUTS], &self.transposed, &by_share);
        }
    }

    /// Adds the gradient of the layer's parameters, over all the samples so far, to `sums`.
    pub fn add_gradient(&self, sums: &mut [f32]) {
        for unit in 0..16 {
            sums[REGION_BIAS][unit % REGION_WIDTH] += self.by_bias[unit];
            for (input, row) in self.by_matrix.iter().enumerate() {
                sums[weight_index(input, unit)] += POOL_SCALE * row[unit];
            }
        }
    }
}

#[inline(always)]
fn sum_at(blocks: &[Block], numbers: [usize; 4]) -> Block {
    let mut sum = [0.0; 16];
    for number in numbers {
        add_scaled(&mut sum, one_row(&blocks[number]), 1.0);
    }
    sum
}

#[inline(always)]
fn bits(set: u128) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}
