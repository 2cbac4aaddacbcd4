//! What the trainer needs to know of the network. It changes with the network, and is no part
//! of the stable interface.
#![allow(missing_docs)]

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use rand::rngs::ChaCha8Rng;
use wuziqi_rules::{Game, Point, RuleSet, Side};

pub use crate::net::{Estimate, POLICY_PER_LOGIT, SCORE_PER_LOGIT, SURE, features::*, weights::*};
pub use crate::opening::{
    book::{Book, Key, canonical},
    is_lone_stone_by_edge,
};
use crate::{
    Clock, Engine, Instructions, Limits, Options, Report,
    limits::Budget,
    net::Evaluator,
    position::{
        Inputs, Position,
        cell::CellSet,
        fours::{QuickFours, USUAL_FOURS},
        tactics::Urgency,
    },
    search::{self, SearchConfig},
};

pub fn engine_with(weights: Arc<Weights>, options: Options) -> Engine {
    let mut engine = Engine::new(options);
    engine.weights = Some(weights);
    engine
}

/// Searches a gomoku game that is not over, on one thread. With the report come the nodes spent
/// on each move that is not known to lose.
pub fn search_with_efforts(
    engine: &mut Engine,
    game: &Game,
    limits: &Limits,
) -> (Report, Vec<(Point, u64)>) {
    let stop = AtomicBool::new(false);
    let budget = &mut Budget::start(limits, &stop);
    let searched = engine.with_shared_state(SearchConfig::FULL_STRENGTH, |shared| {
        search::run(game, shared, 1, limits, budget, &mut |_| {})
    });
    (searched.report, searched.efforts)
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

/// Steps through a game, showing the network's view of it.
pub struct Walker<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    fours: QuickFours,
}

impl<'a> Walker<'a> {
    pub fn new(game: &Game, weights: &'a Weights) -> Self {
        let evaluator = Evaluator::new(weights, game.rules(), Instructions::Detect);
        Self {
            position: Position::from_game(game),
            evaluator,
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

    /// The only reply, where the opponent has a four.
    pub fn forced_reply(&mut self) -> Option<Point> {
        match self.position.urgency() {
            Urgency::Block(cell) => Some(cell.into()),
            _ => None,
        }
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
        let position = &mut self.position;
        if position.urgency() != Urgency::Open || self.fours.find(position, USUAL_FOURS).is_some() {
            return None;
        }
        let defences = self.fours.defences(position, USUAL_FOURS);
        Some(defences.map_or_else(|| position.near_cells(), |defences| defences.cells))
    }
}
