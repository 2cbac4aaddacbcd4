//! The learned evaluation and move policy.
//!
//! Each free point turns its four line windows and its ring into channels. Their sum over the
//! board, kept up move by move, feeds two small layers that give the value. The first of them
//! also chooses how to weigh a point's channels as a move.

pub mod features;
mod kernels;
mod lanes;
pub mod weights;

use wuziqi_rules::{Rule, Side};

use crate::position::{
    Position,
    cell::{Cell, CellSet},
};
use kernels::{PointLayer, dense, dot};
use lanes::{Lanes, Portable};
use weights::{
    ACTIVATION_ONE, CHANNEL_ONE, CHANNELS, Channels, HIDDEN, OUTPUTS, WEIGHT_ONE, WIDTH, Weights,
};

/// The score that multiplies the odds of winning in self-play by e.
pub const SCORE_PER_LOGIT: i32 = 200;
/// No estimate is further from zero. Positions this good all count the same, so that the search
/// turns from admiring them to proving them.
pub const SURE: i32 = 5 * SCORE_PER_LOGIT;
/// The policy's lead for a move that is e times as likely to be best.
pub const POLICY_PER_LOGIT: i32 = 256;

/// Which vector instructions the network runs on. The results are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instructions {
    /// The best that the processor has.
    #[default]
    Detect,
    /// Only those that every processor of its kind has.
    Portable,
}

/// How good a position is for the side to move, and how far a short search might disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// Zero is even.
    pub value: i32,
    /// One search in eight would come out at least this much lower.
    pub downside: i32,
    /// The same for higher.
    pub upside: i32,
}

/// A move and its policy score in one number that sorts by score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RatedMove(i32);

impl RatedMove {
    #[inline(always)]
    pub fn new(cell: Cell, rating: i32) -> Self {
        Self(rating << Cell::BITS | cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_bits(self.0.cast_unsigned())
    }

    pub fn rating(self) -> i32 {
        self.0 >> Cell::BITS
    }
}

/// Evaluates one position as it changes.
pub struct Evaluator<'a> {
    weights: &'a Weights,
    points: PointLayer<'a>,
    /// The sum of channels after each number of turns. An empty board sums to zero.
    sums: Vec<Channels>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<lanes::Avx2>,
}

/// Calls a generic method with the evaluator's instruction set.
macro_rules! dispatch {
    ($self:ident.$method:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = $self.avx2 {
            return avx2.run(#[inline(always)] || $self.$method(avx2, $($argument),*));
        }
        $self.$method(Portable, $($argument),*)
    }};
}

impl<'a> Evaluator<'a> {
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn new(weights: &'a Weights, rule: Rule, instructions: Instructions) -> Self {
        Self {
            weights,
            points: PointLayer(weights.input_vectors(rule)),
            sums: vec![Channels([0; CHANNELS])],
            #[cfg(target_arch = "x86_64")]
            avx2: lanes::Avx2::detect().filter(|_| instructions == Instructions::Detect),
        }
    }

    pub fn estimate(&mut self, position: &mut Position) -> Estimate {
        dispatch!(self.estimate_with(position))
    }

    /// Appends each of `cells` with its policy score.
    pub fn rate(&mut self, position: &mut Position, cells: CellSet, rated: &mut Vec<RatedMove>) {
        dispatch!(self.rate_with(position, cells, rated))
    }

    #[inline(always)]
    fn estimate_with(&mut self, lanes: impl Lanes, position: &mut Position) -> Estimate {
        let weights = self.weights;
        let first = self.first_layer(lanes, position);
        let second = dense(lanes, &first, &weights.second, &weights.second_bias, 0);
        let mut scores = [0; OUTPUTS];
        for (output, score) in scores.iter_mut().enumerate() {
            let sum = dot(lanes, &second, &weights.outputs[output]) / WEIGHT_ONE;
            let logit = sum + i32::from(weights.output_bias[output]);
            *score = (logit * SCORE_PER_LOGIT / ACTIVATION_ONE).clamp(-SURE, SURE);
        }
        let [value, low, high] = scores;
        Estimate {
            value,
            downside: (value - low).max(0),
            upside: (high - value).max(0),
        }
    }

    #[inline(always)]
    fn rate_with(
        &mut self,
        lanes: impl Lanes,
        position: &mut Position,
        cells: CellSet,
        rated: &mut Vec<RatedMove>,
    ) {
        let first = self.first_layer(lanes, position);
        let emphasis = dense(
            lanes,
            &first,
            &self.weights.policy,
            &self.weights.policy_bias,
            i16::MIN,
        );
        let emphasis = Channels(swap_sides_for(position.to_move(), &emphasis));
        for cell in cells {
            let logit = self.points.weigh(lanes, position.inputs(cell), &emphasis);
            let rating = logit / (CHANNEL_ONE * ACTIVATION_ONE / POLICY_PER_LOGIT);
            rated.push(RatedMove::new(cell, rating));
        }
    }

    #[inline(always)]
    fn first_layer(&mut self, lanes: impl Lanes, position: &mut Position) -> [i16; HIDDEN] {
        self.sums.truncate(position.take_unchanged_turns() + 1);
        for turn in self.sums.len() - 1..position.turns() {
            let before = &self.sums[turn];
            let after = match position.turn(turn) {
                (Some(cell), changes) => {
                    self.points
                        .advance(lanes, before, position.inputs(cell), changes)
                }
                (None, _) => *before,
            };
            self.sums.push(after);
        }
        let inputs = swap_sides_for(position.to_move(), &self.sums[position.turns()].0);
        let context = weights::context(position.rules().rule(), position.to_move());
        dense(
            lanes,
            &inputs,
            &self.weights.first,
            &self.weights.first_bias[context],
            0,
        )
    }
}

/// Turns channels with Black's first into channels with the mover's first, or back.
#[inline(always)]
fn swap_sides_for(to_move: Side, channels: &[i16; CHANNELS]) -> [i16; CHANNELS] {
    let halves = channels.as_chunks::<WIDTH>().0;
    let mut swapped = [0; CHANNELS];
    swapped[..WIDTH].copy_from_slice(&halves[to_move as usize]);
    swapped[WIDTH..].copy_from_slice(&halves[to_move.opponent() as usize]);
    swapped
}
