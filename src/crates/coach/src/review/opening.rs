//! How good the choices and offers of an opening rule were.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_engine::{Engine, Limits, OpeningAdviser, OpeningAnswer, Score, ScoredLine};
use wuziqi_records::ReplayedAct;
use wuziqi_rules::{Act, Choice, Game, Point, Referee, Task};

use super::{Allowance, Grade, Review, Scope};
use crate::game::{after, positions};
use crate::score::is_better;

/// Each step may search this fraction of what the moves of the game were allowed.
const STEPS_PER_ALLOWANCE: u64 = 4;

/// A choice, a whole set of offers, or the keeping of one, judged. Scores are for the player who
/// took the step. Offers are worth what the weakest of them is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepReview {
    /// The match before the step.
    pub before: Referee,
    /// What was done: one act, or the offers with the weakest last.
    pub played: Vec<Act>,
    /// Its score.
    pub score: Score,
    /// The best that could be done, in the same form.
    pub best: Vec<Act>,
    /// The score of that.
    pub best_score: Score,
    /// How good the step was.
    pub grade: Grade,
}

type Scored = (Vec<Act>, Score);

impl StepReview {
    fn new(before: &Referee, played: Scored, best: Scored) -> Self {
        let (best, best_score) = match is_better(best.1, played.1) {
            true => best,
            false => played.clone(),
        };
        Self {
            before: before.clone(),
            grade: Grade::of(best_score, played.1),
            score: played.1,
            played: played.0,
            best,
            best_score,
        }
    }

    /// The number of the move that the step followed. A kept offer is a move, and has its own.
    pub fn number(&self) -> usize {
        self.before.opening().stones() + usize::from(matches!(self.played[..], [Act::Move(_)]))
    }

    /// Whether it gave something away.
    pub fn is_notable(&self) -> bool {
        self.grade > Grade::Good
    }
}

/// Judges the steps among `acts`, the opening of the game that has the finished `review`. Left out
/// are the steps that the record does not tell, and those at which nothing was at stake.
///
/// Like a review it is the same on every machine, and returns what it has if `stop` is raised.
pub fn review_opening(
    engine: &Engine,
    acts: &[ReplayedAct],
    scope: &Scope,
    review: &Review,
    allowance: Allowance,
    stop: &AtomicBool,
) -> Vec<StepReview> {
    let nodes = allowance.nodes() / STEPS_PER_ALLOWANCE;
    let mut engine = engine.scratch(nodes);
    let analyst = &mut |game: &Game, limits: &Limits| {
        let lines = engine.search(game, limits, stop, &mut |_| {}).lines;
        if stop.load(Ordering::Relaxed) {
            Vec::new()
        } else {
            lines
        }
    };
    let mut adviser = OpeningAdviser::new(analyst);
    // The opening ends in the position where the review begins.
    if let Some(first) = review.get(1) {
        let (score, moves) = (first.before, first.better.clone());
        adviser.accept(&positions(scope.game())[0], ScoredLine { score, moves });
    }
    let is_offer = |it: &ReplayedAct| matches!(it.act, Act::Choose(Choice::Offer(_)));
    let steps = acts.chunk_by(|one, next| is_offer(one) && is_offer(next));
    let recorded = steps.filter(|step| step[0].is_recorded);
    recorded
        .filter_map(|step| judge(&mut adviser, step, nodes))
        .collect()
}

fn judge(adviser: &mut OpeningAdviser, step: &[ReplayedAct], nodes: u64) -> Option<StepReview> {
    let ReplayedAct { before, act, .. } = step.first()?;
    let is_judged = match before.opening().task()? {
        Task::Choose(_) => true,
        Task::Offer { until } => step.len() == until,
        Task::Keep => before.opening().offers().len() > 1,
        Task::Place { .. } => false,
    };
    let options: Vec<Scored> = match is_judged.then(|| adviser.answer(before, nodes))?? {
        OpeningAnswer::Offers(best) => {
            let line = |it: &ReplayedAct| match it.act {
                Act::Choose(Choice::Offer(point)) => {
                    adviser.line_after(before.game(), point, nodes / step.len() as u64)
                }
                _ => None,
            };
            let mut made: Vec<_> = step.iter().map(line).collect::<Option<_>>()?;
            made.sort_by(|a, b| is_better(b.score, a.score).cmp(&is_better(a.score, b.score)));
            return Some(StepReview::new(
                before,
                as_offers(&made)?,
                as_offers(&best)?,
            ));
        }
        OpeningAnswer::Choices(choices) => {
            let option = |(choice, score)| (vec![Act::Choose(choice)], score);
            choices.into_iter().map(option).collect()
        }
        answer => {
            let option = |line: &ScoredLine| {
                let reply = adviser.best_line(&after(before.game(), line.moves[0]), 0)?;
                Some((vec![Act::Move(line.moves[0])], reply.score))
            };
            answer.lines().iter().filter_map(option).collect()
        }
    };
    let played = options.iter().find(|option| option.0 == [*act])?;
    Some(StepReview::new(before, played.clone(), options[0].clone()))
}

/// `lines`, best first, as a set of offers.
fn as_offers(lines: &[ScoredLine]) -> Option<Scored> {
    let points = lines.iter().filter_map(|line| line.moves[0].point());
    let offer = |point: Point| Act::Choose(Choice::Offer(point));
    Some((points.map(offer).collect(), lines.last()?.score))
}
