//! What the trainer needs to know of the network.
#![allow(missing_docs)]

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use rand::rngs::ChaCha8Rng;
use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

pub use crate::net::{Estimate, POLICY_PER_LOGIT, SCORE_PER_LOGIT, SURE, features::*, weights::*};
pub use crate::opening::{
    book::{Book, Key, canonical},
    is_lone_stone_by_edge,
};
pub use crate::search::params::{SearchParams, Tunable};
use crate::{
    Clock, Engine, Instructions, Limits, Options, Report,
    limits::Budget,
    net::Evaluator,
    position::{
        Inputs, Position,
        blocks::Blocks,
        cell::CellSet,
        fours::{QuickFours, USUAL_FOURS},
        shape::threat,
        tactics::Urgency,
    },
    search::{self, SearchConfig},
};

/// An engine with a network and a search of the lab's choice.
pub struct TrialEngine {
    engine: Engine,
    config: SearchConfig,
}

impl TrialEngine {
    pub fn new(weights: Arc<Weights>, params: &'static SearchParams, options: Options) -> Self {
        let mut engine = Engine::new(options);
        engine.weights = Some(weights);
        let config = SearchConfig {
            params,
            ..SearchConfig::FULL_STRENGTH
        };
        Self { engine, config }
    }

    /// Searches a gomoku game that is not over, on one thread. With the report come the nodes
    /// spent on each move that is not known to lose.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> (Report, Vec<(Point, u64)>) {
        let stop = AtomicBool::new(false);
        let budget = &mut Budget::start(limits, &stop);
        let searched = self.engine.with_shared_state(self.config, game, |shared| {
            search::run(game, shared, 1, limits, budget, &mut |_| {})
        });
        (searched.report, searched.efforts)
    }
}

/// What a move gets when the clock is split evenly.
pub fn even_share(clock: Clock) -> Duration {
    clock.allowance()
}

/// An opening of random stones in a loose cluster.
pub fn random_opening(rules: RuleSet, stones: usize, rng: &mut ChaCha8Rng) -> Game {
    crate::opening::scatter(&Game::new(rules), stones, rng)
}

/// A free point as the network sees it.
pub struct PointFeatures {
    pub point: Point,
    pub inputs: Inputs,
    /// Whether the search would have the policy rate it.
    pub is_candidate: bool,
}

/// How a position stands before the network is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// The result for the side to move, from 0 to 1.
    Decided(f32),
    /// The opponent has a four, and this is the only reply.
    Forced(Point),
    Open,
}

/// Steps through a game, showing the network's view of it.
pub struct Walker<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    fours: QuickFours,
}

impl<'a> Walker<'a> {
    /// After the moves of `game`, which has no set-up stones and no passes.
    pub fn new(game: &Game, weights: &'a Weights) -> Self {
        let mut position = Position::new(game.rules());
        for point in game.moves().iter().copied().filter_map(Move::point) {
            position.play(point.into());
        }
        Self {
            position,
            evaluator: Evaluator::new(weights, game.rules(), Instructions::Detect),
            fours: QuickFours::default(),
        }
    }

    pub fn to_move(&self) -> Side {
        self.position.to_move()
    }

    /// Plays `point`, unless it is not free.
    pub fn play(&mut self, point: Point) -> bool {
        let size = self.position.rules().size();
        let is_free = point.column().max(point.row()) < size && self.position.is_free(point.into());
        if is_free {
            self.position.play(point.into());
        }
        is_free
    }

    /// The free points, or `None` where the search has no need of the network.
    pub fn features(&mut self) -> Option<impl Iterator<Item = PointFeatures>> {
        let candidates = self.candidates()?;
        Some(
            self.position
                .free_cells()
                .into_iter()
                .map(move |cell| PointFeatures {
                    point: cell.into(),
                    inputs: *self.position.inputs(cell),
                    is_candidate: candidates.contains(cell),
                }),
        )
    }

    pub fn undo(&mut self) {
        self.position.undo();
    }

    /// What the shapes and a quick search of fours say.
    pub fn standing(&mut self) -> Standing {
        match self.position.urgency() {
            Urgency::Wins { .. } => Standing::Decided(1.0),
            Urgency::Lost => Standing::Decided(0.0),
            Urgency::Full => Standing::Decided(0.5),
            Urgency::Block(Blocks(cell, None)) => Standing::Forced(cell.into()),
            Urgency::Block(_) => Standing::Open,
            Urgency::Open if self.fours.find(&mut self.position, USUAL_FOURS).is_some() => {
                Standing::Decided(1.0)
            }
            Urgency::Open => Standing::Open,
        }
    }

    /// Describes an open position in a byte for each point, row by row, and says whether there
    /// is a candidate. From the lowest, the bits are a stone, a four and a three, each for the
    /// side to move and then for the other; a foul; and a legal candidate.
    pub fn mark(&mut self, marks: &mut [u8]) -> bool {
        let size = usize::from(self.position.rules().size());
        let mut candidates = self.moves_to_try();
        let position = &mut self.position;
        let us = position.to_move();
        let fouls: CellSet = (position
            .cells_making(Side::Black, threat::MAYBE_FOUL)
            .into_iter())
        .filter(|&cell| position.is_foul(cell, Side::Black))
        .collect();
        if us == Side::Black {
            candidates = candidates.without(&fouls);
        }
        let mut stones = [CellSet::EMPTY; 2];
        // Turns alternate, and the last was the other side's.
        for (back, turn) in (0..position.turns()).rev().enumerate() {
            if let (Some(cell), _) = position.turn(turn) {
                stones[1 - back % 2].insert(cell);
            }
        }
        let [fours, threes] = [threat::FOUR, threat::THREE]
            .map(|wanted| [us, us.opponent()].map(|side| position.cells_making(side, wanted)));
        marks.fill(0);
        for (bit, &cells) in [stones, fours, threes, [fouls, candidates]]
            .as_flattened()
            .iter()
            .enumerate()
        {
            for cell in cells {
                marks[cell.row() * size + cell.column()] |= 1 << bit;
            }
        }
        candidates.len() > 0
    }

    pub fn estimate(&mut self) -> Estimate {
        self.evaluator.estimate(&mut self.position)
    }

    /// The policy's rating of each legal candidate.
    pub fn policy(&mut self) -> Vec<(Point, i32)> {
        let (candidates, mut rated) = (self.candidates().unwrap_or_default(), Vec::new());
        self.evaluator
            .rate(&mut self.position, candidates, &mut rated);
        rated.retain(|rated| self.position.is_legal(rated.cell()));
        rated
            .into_iter()
            .map(|rated| (rated.cell().into(), rated.rating()))
            .collect()
    }

    fn candidates(&mut self) -> Option<CellSet> {
        (self.standing() == Standing::Open).then(|| self.moves_to_try())
    }

    fn moves_to_try(&mut self) -> CellSet {
        if let Urgency::Block(blocks) = self.position.urgency() {
            return blocks.cells();
        }
        let defences = self.fours.defences(&mut self.position, USUAL_FOURS);
        defences.map_or_else(|| self.position.near_cells(), |defences| defences.cells)
    }
}
