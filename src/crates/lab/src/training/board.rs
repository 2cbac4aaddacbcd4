//! The layers of points and lines in floating point, forwards and backwards.

use wuziqi_engine::lab::{GATE, LINE_WIDTH, LINES, MOST_LINES, PlotGrid, REGIONS, SIGNAL, SUMMARY};

use super::{
    linear::{add_scaled, dot, one_row, product, rectified, where_active},
    model::{Block, LINE_BIAS, POOL_SCALE, Vector},
    regions::RegionPass,
    samples::Sample,
};

pub type Summary = [f32; SUMMARY];
/// Both sides' channels of a point, and its signal.
type Channels = [f32; 16 * GATE];

/// What one sample computes on the board.
pub struct BoardPass {
    /// Each point's rectified channels and signal. A candidate's last block is what reaches it
    /// through its gates.
    points: Vec<Vector>,
    lines: Box<Lines>,
    by_lines: Box<Lines>,
    pub regions: Box<RegionPass>,
}

#[repr(align(64))]
struct Lines([Block; MOST_LINES]);

impl BoardPass {
    pub fn new(parameters: &[f32]) -> Self {
        let lines = || Box::new(Lines([[0.0; 16]; MOST_LINES]));
        Self {
            points: Vec::new(),
            lines: lines(),
            by_lines: lines(),
            regions: RegionPass::new(parameters),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, parameters: &[f32], vectors: &[Vector], sample: &Sample) -> Summary {
        let lines = &mut self.lines.0;
        lines.fill(std::array::from_fn(|lane| {
            parameters[LINE_BIAS][lane % LINE_WIDTH]
        }));
        let mut points = [0.0; 16 * SIGNAL];
        self.points.clear();
        self.regions
            .begin(PlotGrid::new(sample.rules.size().into()));
        for point in &sample.points {
            let mut raw = *first_blocks(&vectors[point.ring()]);
            for window in point.windows() {
                add_scaled(&mut raw, one_row(first_blocks(&vectors[window])), 1.0);
            }
            let channels = rectified(raw);
            add_scaled(&mut points, &channels.as_chunks().0[0], POOL_SCALE);
            self.regions
                .add(point.plot.into(), &channels.as_chunks().0[0]);
            let blocks: &[Block] = channels.as_chunks().0;
            for (line, window) in point.lines().into_iter().zip(point.windows()) {
                let sent = product(blocks[SIGNAL], one_row(&vectors[window].0[GATE]));
                add_scaled(&mut lines[line], &sent, 1.0);
            }
            self.points
                .push(Vector([blocks[0], blocks[1], blocks[SIGNAL], [0.0; 16]]));
        }
        let mut total = [0.0; 16];
        for line in lines.iter_mut() {
            let line = one_row(line);
            *line = rectified(*line);
            add_scaled(&mut total, line, POOL_SCALE);
        }
        let mut summary = [0.0; SUMMARY];
        summary[..16 * LINES].copy_from_slice(&points);
        summary[16 * LINES..].copy_from_slice([total, self.regions.forward()].as_flattened());
        self.receive(vectors, sample);
        summary
    }

    /// Works out what reaches the candidates through their gates.
    #[inline(always)]
    fn receive(&mut self, vectors: &[Vector], sample: &Sample) {
        let lines = &self.lines.0;
        for (point, state) in (sample.points[..sample.candidates].iter()).zip(&mut self.points) {
            let mut received = [0.0; 16];
            for (line, window) in point.lines().into_iter().zip(point.windows()) {
                let gated = product(lines[line], one_row(&vectors[window].0[GATE]));
                add_scaled(&mut received, &gated, 1.0);
            }
            state.0[GATE] = received;
        }
    }

    /// What the policy weighs for a candidate.
    #[inline(always)]
    pub fn channels(&self, sample: &Sample, candidate: usize) -> Summary {
        let Vector(blocks) = one_row(&self.points[candidate]);
        let mut channels = [0.0; SUMMARY];
        let around = self.regions.around[usize::from(sample.points[candidate].plot)];
        channels.copy_from_slice([blocks[0], blocks[1], blocks[GATE], around].as_flattened());
        channels
    }

    #[inline(always)]
    pub fn logit(&self, sample: &Sample, candidate: usize, emphasis: &Summary) -> f32 {
        dot(&self.channels(sample, candidate), emphasis)
    }

    /// Adds the gradient of the vectors to `sums`, and returns that of the lines' bias.
    #[inline(always)]
    pub fn backward(
        &mut self,
        (vectors, sums): (&[Vector], &mut [Vector]),
        sample: &Sample,
        by_summary: &Summary,
        (emphasis, by_logits): (&Summary, &[f32]),
    ) -> Block {
        let by_any = product(*by_summary, &[POOL_SCALE; SUMMARY]);
        let line_emphasis: &Block = &emphasis.as_chunks().0[LINES];
        let (lines, by_lines) = (&self.lines.0, &mut self.by_lines.0);
        by_lines.fill(by_any.as_chunks().0[LINES]);
        for (point, &by_logit) in sample.points.iter().zip(by_logits) {
            for (line, window) in point.lines().into_iter().zip(point.windows()) {
                let weights = product(*line_emphasis, one_row(&vectors[window].0[GATE]));
                add_scaled(&mut by_lines[line], &weights, by_logit);
            }
            let by_around = &mut self.regions.by_around[usize::from(point.plot)];
            add_scaled(by_around, &emphasis.as_chunks().0[REGIONS], by_logit);
        }
        self.regions.backward(&by_any.as_chunks().0[REGIONS]);
        let mut by_bias = [0.0; 16];
        for (by_line, line) in by_lines.iter_mut().zip(lines) {
            *by_line = where_active(*by_line, one_row(line));
            add_scaled(&mut by_bias, by_line, 1.0);
        }

        for (index, (point, state)) in sample.points.iter().zip(&self.points).enumerate() {
            let by_logit = by_logits.get(index).copied().unwrap_or(0.0);
            let mut by_signal = [0.0; 16];
            for (line, window) in point.lines().into_iter().zip(point.windows()) {
                let gated = product(by_lines[line], one_row(&vectors[window].0[GATE]));
                add_scaled(&mut by_signal, &gated, 1.0);
            }
            let mut by_channels = self.regions.plots[usize::from(point.plot)];
            add_scaled(&mut by_channels, &by_any.as_chunks().0[0], 1.0);
            add_scaled(&mut by_channels, &emphasis.as_chunks().0[0], by_logit);
            let mut by_point: Channels = [0.0; _];
            by_point[..16 * SIGNAL].copy_from_slice(&by_channels);
            by_point[16 * SIGNAL..].copy_from_slice(&by_signal);
            let by_point = where_active(by_point, first_blocks(state));
            add_scaled(first_blocks_mut(&mut sums[point.ring()]), &by_point, 1.0);
            for (line, window) in point.lines().into_iter().zip(point.windows()) {
                if window != Sample::BARE_WINDOW {
                    let sum = one_row(&mut sums[window]);
                    add_scaled(first_blocks_mut(sum), &by_point, 1.0);
                    let mut by_gate = product(by_lines[line], &state.0[SIGNAL]);
                    add_scaled(&mut by_gate, &product(lines[line], line_emphasis), by_logit);
                    add_scaled(&mut sum.0[GATE], &by_gate, 1.0);
                }
            }
        }
        by_bias
    }
}

/// All but the gates.
#[inline(always)]
fn first_blocks(vector: &Vector) -> &Channels {
    &vector.0.as_flattened().as_chunks().0[0]
}

#[inline(always)]
fn first_blocks_mut(vector: &mut Vector) -> &mut Channels {
    &mut vector.0.as_flattened_mut().as_chunks_mut().0[0]
}
