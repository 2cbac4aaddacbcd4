//! Positions with what the network should say about them.

use anyhow::{Result, ensure};
use wuziqi_engine::{
    Score,
    lab::{self, FeatureFacts, PlotGrid, PointFeatures, Walker, Weights},
};
use wuziqi_rules::{Game, Point, RuleSet, Side};

use super::games::PlayedGame;

/// How much of a position's target comes from the next position's rather than its own search.
/// The result of the game is the last term of this blend.
const FORESIGHT: f64 = 0.7;
/// How much of the policy's target is spread over the moves as the search's effort was.
const SOFTNESS: f32 = 0.5;
/// Sorts a point after every candidate.
const NO_CANDIDATE: u8 = 1 << 5;

/// The numbers of a free point's features, and where it is.
#[derive(Clone, Copy)]
pub struct SamplePoint {
    features: [u16; 5],
    pub point: Point,
    pub plot: u8,
}

impl SamplePoint {
    #[inline(always)]
    pub fn windows(&self) -> [usize; 4] {
        let [a, b, c, d, _] = self.features;
        [a.into(), b.into(), c.into(), d.into()]
    }

    #[inline(always)]
    pub fn ring(&self) -> usize {
        self.features[4].into()
    }

    /// As on the largest board, since lines without stones add nothing.
    #[inline(always)]
    pub fn lines(&self) -> [usize; 4] {
        let (column, row) = (self.point.column().into(), self.point.row().into());
        lab::lines_through(column, row, lab::LARGEST_SIZE)
    }
}

pub struct Sample {
    /// The points that matter, the policy's candidates first.
    pub points: Box<[SamplePoint]>,
    pub candidates: usize,
    /// Candidates with their shares of the policy's target, the best first. It is
    /// empty if every move lost.
    pub targets: Box<[(u16, f32)]>,
    /// The expected result for the side to move.
    pub chance: f32,
    /// What the search or the teacher said, in logits.
    pub score: f32,
    pub rules: RuleSet,
    pub to_move: Side,
}

impl Sample {
    /// The window with no stones and no edge. It stands for all those with no stones, which
    /// have nothing to learn.
    pub const BARE_WINDOW: usize = 0;

    /// The number of the candidate on `point`, if there is one.
    pub fn candidate_at(&self, point: Point) -> Option<u16> {
        let mut candidates = self.points[..self.candidates].iter();
        Some(candidates.position(|it| it.point == point)? as u16)
    }
}

/// Turns games into samples.
pub struct Sampler {
    /// Each input's feature, with its facts.
    features: Vec<(u16, FeatureFacts)>,
}

impl Sampler {
    pub fn new() -> Self {
        let facts = lab::feature_facts();
        let features = lab::features_of_inputs().map(|[own, _]| (own as u16, facts[own]));
        Self {
            features: features.collect(),
        }
    }

    /// A point with its place in a sample's order, unless it sees no stone and is no candidate.
    fn describe(&self, point: PointFeatures, grid: PlotGrid) -> Option<(u8, SamplePoint)> {
        // Sorting by which features have stones makes the trainer's branches predictable.
        let mut with_stones = 0;
        let features = point.inputs.map(|input| {
            let (feature, facts) = &self.features[usize::from(input)];
            with_stones = 2 * with_stones + u8::from(facts.has_stones);
            if facts.has_stones || facts.is_ring {
                *feature
            } else {
                Sample::BARE_WINDOW as u16
            }
        });
        let order = with_stones + if point.is_candidate { 0 } else { NO_CANDIDATE };
        (order != NO_CANDIDATE).then_some((
            order,
            SamplePoint {
                features,
                point: point.point,
                plot: grid.plot(point.point.column().into(), point.point.row().into()) as u8,
            },
        ))
    }

    /// The position that `walker` has reached, with no targets yet. There is none
    /// where the move is forced or fours win.
    pub fn unlabelled(&self, walker: &mut Walker, rules: RuleSet) -> Option<Sample> {
        let (to_move, grid) = (walker.to_move(), PlotGrid::new(rules.size().into()));
        let mut points: Vec<_> = (walker.features()?)
            .filter_map(|point| self.describe(point, grid))
            .collect();
        points.sort_unstable_by_key(|&(order, _)| order);
        Some(Sample {
            points: points.iter().map(|&(_, point)| point).collect(),
            candidates: points.partition_point(|&(order, _)| order < NO_CANDIDATE),
            targets: Box::default(),
            chance: 0.5,
            score: 0.0,
            rules,
            to_move,
        })
    }

    /// Appends the searched positions that are neither forced nor won by fours.
    pub fn sample(&self, game: &PlayedGame, samples: &mut Vec<Sample>) -> Result<()> {
        let weights = Weights::strongest(game.rules.rule());
        let mut walker = Walker::new(&Game::new(game.rules), &weights);
        for (turn, chance) in game.turns.iter().zip(targets(game)) {
            if let Some((best, score)) = turn.searched
                && let Some(sample) = self.unlabelled(&mut walker, game.rules)
            {
                let number = |point| sample.candidate_at(point);
                samples.push(Sample {
                    targets: policy_targets((best, score), &turn.efforts, number),
                    chance: chance as f32,
                    score: logits(score),
                    ..sample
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

/// A move that took much of the search was hard to refute, and so is nearly as good as the best.
fn policy_targets(
    (best, score): (Point, Score),
    efforts: &[(Point, u8)],
    number: impl Fn(Point) -> Option<u16>,
) -> Box<[(u16, f32)]> {
    let Some(best) = number(best).filter(|_| !matches!(score, Score::Loss(_))) else {
        return Box::default();
    };
    let spread = efforts
        .iter()
        .filter_map(|&(point, percent)| Some((number(point)?, f32::from(percent))));
    let total: f32 = spread.clone().map(|(_, percent)| percent).sum();
    if total == 0.0 || !matches!(score, Score::Estimate(_)) {
        return [(best, 1.0)].into();
    }
    let spread = spread.map(|(candidate, percent)| (candidate, SOFTNESS * percent / total));
    [(best, 1.0 - SOFTNESS)].into_iter().chain(spread).collect()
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
