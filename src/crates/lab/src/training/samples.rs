//! Positions with what the network should say about them.

use anyhow::{Result, ensure};
use wuziqi_engine::{
    Score,
    lab::{self, FeatureFacts, PointFeatures, Walker, Weights},
};
use wuziqi_rules::{Game, Rule, Side};

use super::games::PlayedGame;

/// How much of a position's target comes from the next position's rather than its own search.
/// The result of the game is the last term of this blend.
const FORESIGHT: f64 = 0.7;

/// Points that look the same to the network.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct LikePoints {
    feature_count: u8,
    /// The ring, and the windows that hold stones. The others add nothing.
    features: [u16; 5],
    copies: u16,
}

impl LikePoints {
    #[inline(always)]
    pub fn features(&self) -> impl Iterator<Item = usize> {
        let features = self.features.iter().take(self.feature_count.into());
        features.map(|&feature| feature.into())
    }

    #[inline(always)]
    pub fn copies(&self) -> f32 {
        self.copies.into()
    }
}

pub struct Sample {
    /// The points that matter, the policy's candidates first.
    pub points: Box<[LikePoints]>,
    pub candidates: usize,
    /// Which candidate the search chose, unless every move lost.
    pub best: Option<usize>,
    /// The expected result for the side to move.
    pub chance: f32,
    /// What the search said, in logits.
    pub score: f32,
    pub rule: Rule,
    pub to_move: Side,
}

/// Turns games into samples.
pub struct Sampler {
    /// Each input's feature, with its facts.
    features: Vec<(u16, FeatureFacts)>,
    weights: std::sync::Arc<Weights>,
}

impl Sampler {
    pub fn new() -> Self {
        let facts = lab::feature_facts();
        let features = lab::features_of_inputs().map(|[own, _]| (own as u16, facts[own]));
        Self {
            features: features.collect(),
            weights: Weights::embedded(),
        }
    }

    /// One point, or `None` if it sees no stone and is no candidate.
    fn describe(&self, point: &PointFeatures) -> Option<LikePoints> {
        let (mut like, mut matters) = (LikePoints::default(), point.is_candidate);
        for input in point.inputs {
            let (feature, facts) = &self.features[usize::from(input)];
            like.features[usize::from(like.feature_count)] = *feature;
            like.feature_count += u8::from(facts.has_stones || facts.is_ring);
            matters |= facts.has_stones;
        }
        matters.then_some(like)
    }

    /// Appends the searched positions that are neither forced nor won by fours.
    pub fn sample(&self, game: &PlayedGame, samples: &mut Vec<Sample>) -> Result<()> {
        let mut walker = Walker::new(&Game::new(game.rules), &self.weights);
        for (turn, chance) in game.turns.iter().zip(targets(game)) {
            let to_move = walker.to_move();
            if let Some((best, score)) = turn.searched
                && let Some(features) = walker.features()
            {
                let (mut candidates, mut others, mut chosen) = (Vec::new(), Vec::new(), None);
                for point in features {
                    let like = self.describe(&point);
                    if !point.is_candidate {
                        others.extend(like);
                        continue;
                    }
                    candidates.extend(like);
                    if point.point == best && !matches!(score, Score::Loss(_)) {
                        chosen = like;
                    }
                }
                let [candidates, others] = [candidates, others].map(merge);
                let is_chosen =
                    |like: &LikePoints| Some(LikePoints { copies: 0, ..*like }) == chosen;
                samples.push(Sample {
                    candidates: candidates.len(),
                    best: candidates.iter().position(is_chosen),
                    points: [candidates, others].concat().into(),
                    chance: chance as f32,
                    score: logits(score),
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

/// Counts equal points instead of listing them, which nearly halves the work of training.
fn merge(mut points: Vec<LikePoints>) -> Vec<LikePoints> {
    // By length first, so that the trainer's loops over features are predictable.
    points.sort_unstable_by_key(|point| {
        let features = point.features.iter();
        features.fold(u128::from(point.feature_count), |all, &one| {
            all << 16 | u128::from(one)
        })
    });
    let counted = points.chunk_by(PartialEq::eq).map(|equal| LikePoints {
        copies: equal.len() as u16,
        ..equal[0]
    });
    counted.collect()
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

fn logits(score: Score) -> f32 {
    let score = match score {
        Score::Win(_) => lab::SURE,
        Score::Loss(_) => -lab::SURE,
        Score::Draw => 0,
        Score::Estimate(estimate) => estimate,
    };
    score as f32 / lab::SCORE_PER_LOGIT as f32
}

/// On the network's own scale, whatever scale players are shown.
fn own_chance(estimate: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(estimate) / f64::from(lab::SCORE_PER_LOGIT)).exp())
}
