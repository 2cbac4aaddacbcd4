//! The learned evaluation and move policy.
//!
//! Sums over the board's points, lines and regions, kept up move by move, feed two small layers that give
//! the value. The first of them also chooses how to weigh a point and its lines as a move.

mod board;
pub mod features;
mod kernels;
mod regions;
mod simd;
pub mod weights;

use wuziqi_rules::RuleSet;

use crate::position::{
    Position,
    cell::{Cell, CellSet},
};
use board::{BoardLayers, Emphasis, Sums, WEIGHED_ONE};
use kernels::{dense, dot};
use regions::{Regions, Touched};
use simd::{Native, Portable, Simd};
use weights::{ACTIVATION_ONE, HIDDEN, OUTPUTS, WEIGHT_ONE, Weights, swap_sides_for};

/// The score for one logit of the network's outputs.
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

impl Instructions {
    /// What they are on this processor: `AVX2`, `NEON` or `portable`.
    pub fn name(self) -> &'static str {
        self.native().map_or(Portable::NAME, |_| Native::NAME)
    }

    fn native(self) -> Option<Native> {
        Native::detect().filter(|_| self == Self::Detect)
    }
}

/// How good a position is for the side to move, and how far a short search might disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    /// Zero is even.
    pub value: i32,
    /// One search in eight would come out at least this much lower.
    pub downside: i32,
    /// One search in eight would come out at least this much higher.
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
    board: BoardLayers<'a>,
    /// As they are after `known_turns`.
    regions: Regions<'a>,
    /// The sums after each number of turns. Those after `known_turns` are stale.
    sums: Vec<Sums>,
    known_turns: usize,
    /// The first layer over each of those sums, once the value or the policy has needed it.
    firsts: Vec<Option<[i16; HIDDEN]>>,
    native: Option<Native>,
}

/// Calls a generic method with the evaluator's instruction set.
macro_rules! dispatch {
    ($self:ident.$method:ident($($argument:expr),*)) => {{
        if let Some(native) = $self.native {
            return native.run(#[inline(always)] || $self.$method(native, $($argument),*));
        }
        $self.$method(Portable, $($argument),*)
    }};
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, rules: RuleSet, instructions: Instructions) -> Self {
        Self {
            weights,
            board: BoardLayers::new(&weights.vectors, rules.size().into()),
            regions: Regions::new(weights, rules.size().into()),
            sums: vec![Sums::of_empty_board(weights.line_bias)],
            known_turns: 0,
            firsts: vec![None],
            native: instructions.native(),
        }
    }

    pub fn estimate(&mut self, position: &mut Position) -> Estimate {
        dispatch!(self.estimate_with(position))
    }

    /// Appends each of `cells` with its policy score.
    pub fn rate(&mut self, position: &mut Position, cells: CellSet, rated: &mut Vec<RatedMove>) {
        self.rate_plus(position, cells, |_| 0, rated);
    }

    /// Appends each of `cells` with its policy score plus a `bonus`, which the processor works
    /// out beside the vector sums.
    pub fn rate_plus(
        &mut self,
        position: &mut Position,
        cells: CellSet,
        bonus: impl Fn(Cell) -> i32,
        rated: &mut Vec<RatedMove>,
    ) {
        dispatch!(self.rate_with(position, cells, bonus, rated))
    }

    /// Where the highest of `rated` is.
    pub fn find_best(&self, rated: &[RatedMove]) -> Option<usize> {
        dispatch!(self.find_best_with(rated))
    }

    #[inline(always)]
    fn find_best_with(&self, _: impl Simd, rated: &[RatedMove]) -> Option<usize> {
        // Two passes without an early end, which the compiler turns into vector instructions.
        let best = rated.iter().fold(i32::MIN, |best, it| best.max(it.0));
        let places =
            (rated.iter().zip(0..)).map(|(it, place)| if it.0 == best { place } else { 0 });
        (!rated.is_empty()).then(|| places.sum::<u32>() as usize)
    }

    #[inline(always)]
    fn estimate_with(&mut self, simd: impl Simd, position: &mut Position) -> Estimate {
        let weights = self.weights;
        let first = self.first_layer(simd, position);
        let second = dense(simd, &first, &weights.second, &weights.second_bias, 0);
        let mut scores = [0; OUTPUTS];
        for (output, score) in scores.iter_mut().enumerate() {
            let sum = dot(simd, &second, &weights.outputs[output]) / WEIGHT_ONE;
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
        simd: impl Simd,
        position: &mut Position,
        cells: CellSet,
        bonus: impl Fn(Cell) -> i32,
        rated: &mut Vec<RatedMove>,
    ) {
        let first = self.first_layer(simd, position);
        let emphasis = dense(
            simd,
            &first,
            &self.weights.policy,
            &self.weights.policy_bias,
            i16::MIN,
        );
        let emphasis = Emphasis::new(swap_sides_for(position.to_move(), emphasis));
        self.regions.total(simd);
        let sums = (&self.sums[position.turns()], &self.regions);
        // Room is made first, so that nothing in the loop can move what it reads.
        let (start, position) = (rated.len(), &*position);
        rated.resize(start + cells.len(), RatedMove(0));
        for (rated, cell) in rated[start..].iter_mut().zip(cells) {
            let logit = self
                .board
                .weigh(simd, sums, (cell, position.inputs(cell)), &emphasis);
            let rating = logit >> (WEIGHED_ONE / POLICY_PER_LOGIT).ilog2();
            *rated = RatedMove::new(cell, rating + bonus(cell));
        }
    }

    #[inline(always)]
    fn catch_up(&mut self, simd: impl Simd, position: &mut Position) {
        let kept_turns = self.known_turns.min(position.take_unchanged_turns());
        self.regions.rewind(kept_turns);
        for turn in kept_turns..position.turns() {
            if self.sums.len() == turn + 1 {
                self.sums.extend_from_within(turn..);
                self.firsts.push(None);
            }
            self.firsts[turn + 1] = None;
            let (earlier, later) = self.sums.split_at_mut(turn + 1);
            let (stone, changes) = position.turn(turn);
            self.board.prefetch(changes);
            self.board.copy(&earlier[turn], &mut later[0]);
            if let Some(cell) = stone {
                let sums = (&mut later[0], &mut self.regions);
                self.board
                    .advance(simd, sums, (cell, position.inputs(cell)), changes);
            } else {
                self.regions.end_turn(simd, Touched::default());
            }
        }
        self.known_turns = position.turns();
    }

    #[inline(always)]
    fn first_layer(&mut self, simd: impl Simd, position: &mut Position) -> [i16; HIDDEN] {
        self.catch_up(simd, position);
        if let Some(first) = self.firsts[position.turns()] {
            return first;
        }
        let summary = self
            .board
            .summary(simd, &self.sums[position.turns()], &mut self.regions);
        let inputs = swap_sides_for(position.to_move(), summary);
        let context = weights::context(position.rules().rule(), position.to_move());
        let first = dense(
            simd,
            &inputs,
            &self.weights.first,
            &self.weights.first_bias[context],
            0,
        );
        *self.firsts[position.turns()].insert(first)
    }
}
