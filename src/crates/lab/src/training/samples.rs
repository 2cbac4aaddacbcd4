//! Positions with what the network should say about them.

use anyhow::{Result, ensure};
use wuziqi_engine::{
    Score,
    lab::{self, Walker, Weights},
};
use wuziqi_rules::{Game, Rule, Side};

use super::games::PlayedGame;

/// How much of a position's target comes from the next position's rather than its own search.
/// The result of the game is the last term of this blend.
const FORESIGHT: f64 = 0.7;

/// The windows of a point that hold stones. The others add nothing.
#[derive(Clone, Copy, Default)]
pub struct Windows {
    numbers: [u16; 4],
    count: u16,
}

impl Windows {
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.numbers
            .iter()
            .take(self.count.into())
            .map(|&number| number.into())
    }
}

pub struct Sample {
    /// The windows of each point that matters, the policy's candidates first.
    pub points: Box<[Windows]>,
    pub candidates: usize,
    /// Which candidate the search chose, unless every move lost.
    pub best: Option<usize>,
    /// The expected result for the side to move.
    pub chance: f32,
    pub rule: Rule,
    pub to_move: Side,
}

/// Turns games into samples.
pub struct Sampler {
    has_stones: Vec<bool>,
    weights: std::sync::Arc<Weights>,
}

impl Sampler {
    pub fn new() -> Self {
        let has_stones = lab::window_facts()
            .iter()
            .map(|facts| facts.has_stones)
            .collect();
        Self {
            has_stones,
            weights: Weights::embedded(),
        }
    }

    fn with_stones(&self, all: [u16; 4]) -> Windows {
        let mut windows = Windows::default();
        for number in all
            .into_iter()
            .filter(|&number| self.has_stones[usize::from(number)])
        {
            windows.numbers[usize::from(windows.count)] = number;
            windows.count += 1;
        }
        windows
    }

    /// Appends the searched positions that are neither forced nor won by fours.
    pub fn sample(&self, game: &PlayedGame, samples: &mut Vec<Sample>) -> Result<()> {
        let mut walker = Walker::new(&Game::new(game.rules), &self.weights);
        for (turn, chance) in game.turns.iter().zip(targets(game)) {
            let to_move = walker.to_move();
            if let Some((best, score)) = turn.searched
                && let Some(features) = walker.features()
            {
                let mut points: Vec<_> = features
                    .map(|point| (self.with_stones(point.windows), point))
                    .collect();
                points.retain(|(windows, point)| point.is_candidate || windows.count > 0);
                // Points with as many windows come together, so the trainer's branches are predictable.
                points.sort_by_key(|(windows, point)| (!point.is_candidate, windows.count));
                let best = points
                    .iter()
                    .position(|(_, point)| point.is_candidate && point.point == best);
                samples.push(Sample {
                    points: points.iter().map(|&(windows, _)| windows).collect(),
                    candidates: points.partition_point(|(_, point)| point.is_candidate),
                    best: best.filter(|_| !matches!(score, Score::Loss(_))),
                    chance: chance as f32,
                    rule: game.rules.rule(),
                    to_move,
                });
            }
            ensure!(
                walker.play(turn.played),
                "{} is not free in the game {game}",
                turn.played
            );
        }
        Ok(())
    }
}

/// The expected result at each turn. It looks ahead only while the best moves were played.
fn targets(game: &PlayedGame) -> Vec<f64> {
    let mut later: Option<f64> = None;
    let backwards = game.turns.iter().rev().map(|turn| {
        later = turn.searched.map(|(best, score)| match (score, later) {
            (Score::Estimate(estimate), Some(later)) if best == turn.played => {
                (1.0 - FORESIGHT) * own_chance(estimate) + FORESIGHT * (1.0 - later)
            }
            (Score::Estimate(estimate), _) => own_chance(estimate),
            _ => score.win_chance(),
        });
        later.unwrap_or(0.5)
    });
    let mut targets: Vec<_> = backwards.collect();
    targets.reverse();
    targets
}

/// On the network's own scale, whatever scale players are shown.
fn own_chance(estimate: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(estimate) / f64::from(lab::SCORE_PER_LOGIT)).exp())
}
