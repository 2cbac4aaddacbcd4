//! What the trainer needs to know of the network. It changes with the network, and is no part
//! of the stable interface.
#![allow(missing_docs)]

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;
use wuziqi_rules::{Game, Point, Rule, RuleSet, Side};

use crate::{
    Engine, Instructions, Options,
    net::Evaluator,
    position::{
        Position,
        cell::CellSet,
        shape::Shape,
        tactics::{QuickFours, USUAL_FOURS, Urgency},
        window::{Tables, all_windows, key_of, window_number},
    },
};
pub use crate::{
    net::{POLICY_PER_LOGIT, SCORE_PER_LOGIT, weights::*},
    position::window::WINDOWS,
};

pub const SHAPES: usize = Shape::ALL.len();

pub fn engine_with(weights: Arc<Weights>, options: Options) -> Engine {
    let mut engine = Engine::new(options);
    engine.weights = Some(weights);
    engine
}

/// An opening of random stones in a loose cluster.
pub fn random_opening(rules: RuleSet, stones: usize, rng: &mut ChaCha8Rng) -> Game {
    crate::opening::scatter(&Game::new(rules), stones, rng)
}

/// How a window, seen by Black, relates to simpler ones.
pub struct WindowFacts {
    /// The same window with the colours exchanged.
    pub swapped: u16,
    /// The part of it in which Black could make a line.
    pub black_part: u16,
    /// What Black and White would make there.
    pub shapes: [usize; 2],
    pub has_stones: bool,
}

/// The facts of each window, by number.
pub fn window_facts() -> Vec<WindowFacts> {
    let tables = Tables::of(Rule::Freestyle);
    let facts = all_windows().map(|halves| WindowFacts {
        swapped: window_number(halves.map(|half| half.colours_swapped())),
        black_part: window_number(halves.map(|half| half.up_to_white())),
        shapes: tables.entries[key_of(halves) as usize]
            .shapes
            .map(|shape| shape as usize),
        has_stones: halves
            .iter()
            .any(|half| half.points().iter().any(Option::is_some)),
    });
    facts.collect()
}

/// A free point as the network sees it.
pub struct PointFeatures {
    pub point: Point,
    pub windows: [u16; 4],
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
        let evaluator = Evaluator::new(weights, game.rules().rule(), Instructions::Detect);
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
                    windows: *self.position.windows(cell),
                    is_candidate: candidates.contains(cell),
                }),
        )
    }

    pub fn value(&mut self) -> i32 {
        self.evaluator.value(&mut self.position)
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
