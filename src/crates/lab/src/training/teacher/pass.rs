//! One sample's way through the teacher, forwards and backwards.

use wuziqi_engine::lab::{self, CONTEXTS, SUMMARY, swap_sides_for};

use super::{graph::Graph, layout::*};
use crate::training::{
    backprop::{Net, Pass},
    linear::{add_scaled, combine, dot, one_row, product, rectified, where_active},
    samples::Sample,
};

/// These keep the points' sum, and the change to a policy logit, near 1.
const POOL_SCALE: f32 = 0.03;
const POLICY_SCALE: f32 = 0.2;

/// What the nodes compute in one hop.
#[derive(Default)]
struct Hop {
    active: Vec<Row>,
    sent: Vec<Row>,
    rays: Vec<[Row; 4]>,
    received: Vec<Row>,
}

pub struct TeacherPass {
    /// The base network's pass, to whose outputs the teacher adds.
    pub base: Pass,
    graph: Graph,
    inputs: Vec<Row>,
    hops: [Hop; HOPS],
    states: Vec<Row>,
    top: Vec<Row>,
    pooled: [Row; 3],
    head: Row,
    emphasis: Row,
}

impl TeacherPass {
    pub fn new() -> Self {
        Self {
            base: Pass::new(),
            graph: Graph::new(),
            inputs: Vec::new(),
            hops: Default::default(),
            states: Vec::new(),
            top: Vec::new(),
            pooled: [BLANK; 3],
            head: BLANK,
            emphasis: BLANK,
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, base: &Net, rows: &[Row], sample: &Sample) {
        self.base.forward(base, sample);
        self.base.finish_board(base, sample);
        self.graph.describe(sample);
        self.take_inputs(rows, sample);
        for number in 0..HOPS {
            self.hop(rows, number);
        }
        self.top.clear();
        let (mut sum, mut most) = (BLANK, BLANK);
        for state in &self.states {
            let top = rectified(combine(BLANK, &rows[TOP], state));
            add_scaled(&mut sum, &top, POOL_SCALE);
            most = std::array::from_fn(|channel| most[channel].max(top[channel]));
            self.top.push(top);
        }
        self.pooled = [sum, most, self.base.first];
        let mut head = rows[head_bias(sample)];
        for (pooled, matrix) in self.pooled.iter().zip(HEAD) {
            head = combine(head, &rows[matrix], pooled);
        }
        self.head = rectified(head);
        for (output, row) in self.base.outputs.iter_mut().zip(&rows[OUTPUT]) {
            *output += dot(&self.head, row);
        }
        self.emphasis = combine(rows[EMPHASIS_BIAS.start], &rows[EMPHASIS], &self.head);
        for (&point, top) in self.graph.nodes.iter().zip(&self.top) {
            if let Some(logit) = self.base.policy_logits.get_mut(point) {
                *logit += POLICY_SCALE * dot(top, &self.emphasis);
            }
        }
    }

    #[inline(always)]
    fn take_inputs(&mut self, rows: &[Row], sample: &Sample) {
        self.inputs.clear();
        self.states.clear();
        for (node, &point) in self.graph.nodes.iter().enumerate() {
            let mut input = BLANK;
            let (channels, facts) = input.split_at_mut(SUMMARY);
            channels.copy_from_slice(&swap_sides_for(
                sample.to_move,
                self.base.board.channels(point),
            ));
            facts[lab::context(sample.rules.rule(), sample.to_move)] = 1.0;
            facts[CONTEXTS..][..2].copy_from_slice(&[1.0, f32::from(point < sample.candidates)]);
            let mut state = combine(BLANK, &rows[INPUT], &input);
            for direction in 0..4 {
                let (kind, _) = self.graph.ray(node, direction);
                add_scaled(&mut state, &rows[ray(HOPS, kind)], 1.0);
            }
            self.inputs.push(input);
            self.states.push(state);
        }
    }

    #[inline(always)]
    fn hop(&mut self, rows: &[Row], number: usize) {
        let hop = &mut self.hops[number];
        for list in [&mut hop.active, &mut hop.sent, &mut hop.received] {
            list.clear();
        }
        hop.rays.clear();
        for &state in &self.states {
            let active = rectified(state);
            hop.sent
                .push(combine(BLANK, &rows[sending(number)], &active));
            hop.active.push(active);
        }
        for (node, state) in self.states.iter_mut().enumerate() {
            let (mut received, mut rays) = (hop.sent[node], [BLANK; 4]);
            for (direction, sum) in rays.iter_mut().enumerate() {
                let (kind, links) = self.graph.ray(node, direction);
                *sum = rows[ray(number, kind)];
                for [other, kind] in links {
                    let gate = one_row(&rows[link(number, kind)]);
                    add_scaled(sum, &product(hop.sent[other], gate), 1.0);
                }
                add_scaled(&mut received, &rectified(*sum), 1.0);
            }
            let received = rectified(received);
            *state = combine(*state, &rows[receiving(number)], &received);
            hop.rays.push(rays);
            hop.received.push(received);
        }
    }

    /// Adds to `sums` the gradient of the loss that the base pass has just compared. `turned`
    /// holds the [`transposed`] matrices.
    #[inline(always)]
    pub fn backward(&self, rows: &[Row], turned: &[Row], sample: &Sample, sums: &mut [Row]) {
        let slope_at = |point: &usize| self.base.policy_logits.get(*point).unwrap_or(&0.0);
        let by_logits: Vec<_> = (self.graph.nodes.iter())
            .map(|point| POLICY_SCALE * slope_at(point))
            .collect();
        let by_emphasis = combine(BLANK, &self.top, &by_logits);
        add_scaled(&mut sums[EMPHASIS_BIAS.start], &by_emphasis, 1.0);
        let mut through = |matrix: std::ops::Range<usize>, inputs: &[Row], slopes: &[Row]| {
            back_through(inputs, slopes, &turned[matrix.clone()], &mut sums[matrix])
        };
        let by_head = through(EMPHASIS, &[self.head], &[by_emphasis])[0];
        let by_head = combine(by_head, &rows[OUTPUT], &self.base.outputs);
        let by_head = where_active(by_head, &self.head);
        let [by_sum, by_most, _] =
            [0, 1, 2].map(|it| through(HEAD[it].clone(), &[self.pooled[it]], &[by_head])[0]);
        let mut by_tops = Vec::new();
        for (top, &by_logit) in self.top.iter().zip(&by_logits) {
            let is_most = |channel: usize| f32::from(top[channel] == self.pooled[1][channel]);
            let mut by_top = product(std::array::from_fn(is_most), &by_most);
            add_scaled(&mut by_top, &by_sum, POOL_SCALE);
            add_scaled(&mut by_top, &self.emphasis, by_logit);
            by_tops.push(where_active(by_top, top));
        }
        let mut by_states = through(TOP, &self.states, &by_tops);

        add_scaled(&mut sums[head_bias(sample)], &by_head, 1.0);
        for (sum, slope) in sums[OUTPUT].iter_mut().zip(self.base.outputs) {
            add_scaled(sum, &self.head, slope);
        }
        for number in (0..HOPS).rev() {
            self.hop_back((rows, turned), number, &mut by_states, sums);
        }
        back_through(&self.inputs, &by_states, &[], &mut sums[INPUT]);
        for (node, by_state) in by_states.iter().enumerate() {
            for direction in 0..4 {
                let (kind, _) = self.graph.ray(node, direction);
                add_scaled(&mut sums[ray(HOPS, kind)], by_state, 1.0);
            }
        }
    }

    #[inline(always)]
    fn hop_back(
        &self,
        (rows, turned): (&[Row], &[Row]),
        number: usize,
        by_states: &mut [Row],
        sums: &mut [Row],
    ) {
        let (hop, matrix) = (&self.hops[number], receiving(number));
        let by_received = back_through(
            &hop.received,
            by_states,
            &turned[matrix.clone()],
            &mut sums[matrix],
        );
        let mut by_sent = vec![BLANK; by_states.len()];
        for (node, by_received) in by_received.into_iter().enumerate() {
            let by_received = where_active(by_received, &hop.received[node]);
            add_scaled(&mut by_sent[node], &by_received, 1.0);
            for (direction, sum) in hop.rays[node].iter().enumerate() {
                let ((kind, links), by_ray) = (
                    self.graph.ray(node, direction),
                    where_active(by_received, sum),
                );
                add_scaled(&mut sums[ray(number, kind)], &by_ray, 1.0);
                for [other, kind] in links {
                    let gate = link(number, kind);
                    let by_other = product(by_ray, one_row(&rows[gate]));
                    add_scaled(&mut by_sent[other], &by_other, 1.0);
                    add_scaled(&mut sums[gate], &product(by_ray, &hop.sent[other]), 1.0);
                }
            }
        }
        let matrix = sending(number);
        let by_active = back_through(
            &hop.active,
            &by_sent,
            &turned[matrix.clone()],
            &mut sums[matrix],
        );
        for (node, by_active) in by_active.into_iter().enumerate() {
            let slope = where_active(by_active, &hop.active[node]);
            add_scaled(&mut by_states[node], &slope, 1.0);
        }
    }
}

fn head_bias(sample: &Sample) -> usize {
    HEAD_BIAS.start + lab::context(sample.rules.rule(), sample.to_move)
}

/// Adds a matrix's gradient to `sums`, and returns the derivative by each of its `inputs`.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn back_through(inputs: &[Row], slopes: &[Row], turned: &[Row], sums: &mut [Row]) -> Vec<Row> {
    let mut column = Vec::new();
    for (channel, sum) in sums.iter_mut().enumerate() {
        column.clear();
        column.extend(inputs.iter().map(|input| input[channel]));
        *sum = combine(*sum, slopes, &column);
    }
    let mut by_inputs = vec![BLANK; slopes.len()];
    for (by_input, slope) in by_inputs.iter_mut().zip(slopes) {
        *by_input = combine(BLANK, turned, slope);
    }
    by_inputs
}
