//! What the network has a vector for: every window and every ring, mirror images counting once.

use wuziqi_rules::{Rule, Side};

use crate::position::{
    ring::{RING_KEYS, RINGS, Ring},
    shape::Shape,
    window::{Tables, WINDOWS, all_windows, key_of, window_number},
};

/// The windows' numbers, and after them the rings'.
pub const FEATURES: usize = WINDOWS + RINGS;
/// How many different numbers a point's inputs can hold.
pub const INPUTS: usize = WINDOWS + RING_KEYS;

/// The summary of a window is what Black would make there times this, plus what White would.
pub const SHAPES: usize = Shape::ALL.len();
/// The least shape that is two moves from an open four.
pub const OPEN_TWO: usize = Shape::OpenTwo as usize;

fn ring_feature(ring: Ring) -> usize {
    WINDOWS + ring.number()
}

fn all_rings() -> impl Iterator<Item = Ring> {
    (0..RING_KEYS).map(Ring::from_key)
}

/// For each input, its feature as Black sees it and as White does.
pub fn features_of_inputs() -> impl Iterator<Item = [usize; 2]> {
    let windows = all_windows().map(|halves| {
        [halves, halves.map(|half| half.colours_swapped())].map(|both| window_number(both).into())
    });
    windows.chain(all_rings().map(|ring| [ring, ring.colours_swapped()].map(ring_feature)))
}

/// How a feature, seen by Black, relates to simpler ones.
#[derive(Clone, Copy, Default)]
pub struct FeatureFacts {
    /// The same feature with the colours exchanged.
    pub swapped: usize,
    /// Numbers for Black's part of it, for White's, and for a summary of both. Features that
    /// have one in common are alike in that respect.
    pub parts: [usize; 3],
    /// Whether any of its points holds a stone.
    pub has_stones: bool,
    /// Whether it is a ring rather than a window.
    pub is_ring: bool,
}

/// The facts of each feature, by number.
pub fn feature_facts() -> Vec<FeatureFacts> {
    let tables = Tables::of(Rule::Freestyle);
    let windows = all_windows().map(|halves| {
        let swapped = halves.map(|half| half.colours_swapped());
        let [own, other] = [halves, swapped]
            .map(|both| usize::from(window_number(both.map(|half| half.up_to_white()))));
        let [black, white] = tables.entries[key_of(halves) as usize].shapes;
        let mut points = halves.iter().flat_map(|half| half.points());
        FeatureFacts {
            swapped: window_number(swapped).into(),
            parts: [own, other, black as usize * SHAPES + white as usize],
            has_stones: points.any(Option::is_some),
            is_ring: false,
        }
    });
    let mut facts: Vec<_> = windows.collect();
    facts.resize(FEATURES, FeatureFacts::default());
    for ring in all_rings() {
        let [own, other] = Side::ALL.map(|side| ring.only(side).number());
        let [black, white] = Side::ALL.map(|side| ring.count(side));
        facts[ring_feature(ring)] = FeatureFacts {
            swapped: ring_feature(ring.colours_swapped()),
            parts: [own, other, 9 * black + white],
            has_stones: black + white > 0,
            is_ring: true,
        };
    }
    facts
}

/// The points along a side of the largest board.
pub const LARGEST_SIZE: usize = *Rule::Freestyle.sizes().end() as usize;
/// The lines of that board.
pub const MOST_LINES: usize = line_count(LARGEST_SIZE);

/// The rows, columns and diagonals of a board.
pub const fn line_count(size: usize) -> usize {
    6 * size - 2
}

/// The numbers of a point's lines, in the order of its windows.
#[inline(always)]
pub fn lines_through(column: usize, row: usize, size: usize) -> [usize; 4] {
    [
        row,
        size + column,
        3 * size - 1 + column - row,
        4 * size - 1 + column + row,
    ]
}

/// The points along a side of a plot. Four plots in a square make a region.
const PLOT_SIZE: usize = 3;
/// Room for the plots of the largest board, with their margin.
pub const MOST_PLOTS: usize = 128;

/// How a board is cut into plots, alike under every symmetry.
///
/// Plots are numbered in rows, within a margin of empty ones, so each lies in four regions. A
/// region has the number of its first plot.
#[derive(Clone, Copy)]
pub struct PlotGrid {
    size: usize,
    /// The plots of a row, and one for the margin that it shares with the next.
    stride: usize,
}

impl PlotGrid {
    /// For a board with `size` points along a side.
    pub const fn new(size: usize) -> Self {
        let stride = 2 * Self::steps_from_centre(0, size) + 2;
        Self { size, stride }
    }

    const fn steps_from_centre(place: usize, size: usize) -> usize {
        ((2 * place).abs_diff(size - 1) + PLOT_SIZE) / (2 * PLOT_SIZE)
    }

    /// The plot that holds a point.
    pub fn plot(self, column: usize, row: usize) -> usize {
        let along = |place| match Self::steps_from_centre(place, self.size) {
            steps if 2 * place < self.size => self.stride / 2 - steps,
            steps => self.stride / 2 + steps,
        };
        along(row) * self.stride + along(column)
    }

    /// Regions are numbered from zero up to this.
    pub const fn region_count(self) -> usize {
        self.stride * self.stride
    }

    /// The two lower plots of a region, and the two upper.
    #[inline(always)]
    pub const fn plots_of(self, region: usize) -> [usize; 4] {
        let above = region + self.stride;
        [region, region + 1, above, above + 1]
    }

    /// The regions that hold a plot of the board.
    #[inline(always)]
    pub fn regions_of(self, plot: usize) -> [usize; 4] {
        self.plots_of(plot - self.stride - 1)
    }
}

const _: () = {
    let grid = PlotGrid::new(LARGEST_SIZE);
    assert!(grid.plots_of(grid.region_count() - 1)[3] < MOST_PLOTS);
};
