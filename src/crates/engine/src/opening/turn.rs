//! The computer's turn under an opening rule. It knows the kinds of step, and no rule by name.

use std::{cmp::Reverse, collections::HashSet, sync::atomic::AtomicBool};

use rand::{RngExt, rngs::ChaCha8Rng, seq::SliceRandom};
use wuziqi_rules::{Act, Choice, Game, Opening, Point, Referee, Seat, Task, Zone};

use super::{
    book::{Book, canonical},
    judge::{Judge, Ranking},
    outlook::sensible,
    scatter,
    stand::{Purpose, free_points},
};
use crate::{Clock, Engine, Limits, Strength, levels::generator};

/// A slow machine's speed, for fitting a turn into its share of a clock.
const NODES_PER_MS: u64 = 300;
/// The least whim for the stones that start a game, which must not always be the same.
const VARIETY: i32 = 30;
/// How many of the best moves are tried for a stone that offers or a zone will follow.
const SHORTLIST: usize = 8;
/// Where the ways to place stones are too many to list, one is drawn for each so many nodes.
const NODES_PER_CLUSTER: u64 = 1_500;
const MOST_CLUSTERS: u64 = 54;

/// How a level takes one decision of an opening.
#[derive(Clone, Copy)]
pub(crate) struct Care {
    pub nodes: u64,
    /// An option that scores this much less than another is taken about half as often.
    pub whim: i32,
}

/// What the computer does in one turn of an opening.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpeningTurn {
    /// Its steps, until the other player must act or the opening is over.
    pub acts: Vec<Act>,
    /// The positions that it searched.
    pub nodes: u64,
}

impl Engine {
    /// The turn of whoever must act in `opening`, which has led to `game`. It may start at any
    /// step, and is empty once the opening is over. Setting `stop` means "decide now".
    ///
    /// It depends only on the arguments, unless `stop` or the `clock` cuts the search short.
    pub fn opening_turn(
        &self,
        opening: &Opening,
        game: &Game,
        strength: Strength,
        seed: u64,
        clock: Option<Clock>,
        stop: &AtomicBool,
    ) -> OpeningTurn {
        let Some(seat) = opening.to_act() else {
            return OpeningTurn::default();
        };
        let mut mind = Mind::new(self, game, strength.care(), seed, clock, stop);
        // Both players may act on the same stones, and must not share their whims.
        mind.rng.set_word_pos((seat.index() as u128) << 32);
        let mut referee = Referee::from_parts(opening.clone(), game.clone());
        let mut acts = Vec::new();
        while referee.opening().to_act() == Some(seat)
            && let Some(step) = mind.decide(&referee, seat)
        {
            acts.extend(step.acts);
            referee = step.referee;
        }
        let nodes = mind.judge.nodes();
        OpeningTurn { acts, nodes }
    }

    pub(crate) fn answer_lone_stone(
        &self,
        game: &Game,
        care: Care,
        seed: u64,
        clock: Option<Clock>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let mut mind = Mind::new(self, game, care, seed, clock, stop);
        let ranking = mind.judge.ranking(game, Zone::Anywhere, 3, mind.care.nodes);
        mind.loosely(ranking).first().copied()
    }
}

/// Some acts, and where they lead.
struct Step {
    acts: Vec<Act>,
    referee: Referee,
}

impl Step {
    fn none(referee: &Referee) -> Self {
        let (acts, referee) = (Vec::new(), referee.clone());
        Self { acts, referee }
    }

    fn then(&self, act: impl Into<Act>) -> Option<Self> {
        let act = act.into();
        let referee = self.referee.after(act).ok()?;
        let acts = [&self.acts[..], &[act]].concat();
        Some(Self { acts, referee })
    }
}

struct Mind<'a> {
    judge: Judge<'a>,
    care: Care,
    rng: ChaCha8Rng,
}

impl<'a> Mind<'a> {
    fn new(
        engine: &Engine,
        game: &Game,
        mut care: Care,
        seed: u64,
        clock: Option<Clock>,
        stop: &'a AtomicBool,
    ) -> Self {
        // A turn has at most two decisions that need a search.
        if let Some(clock) = clock {
            let milliseconds = u64::try_from(clock.allowance().as_millis()).unwrap_or(u64::MAX);
            care.nodes = (care.nodes).min(milliseconds.saturating_mul(NODES_PER_MS) / 2);
        }
        let limits = Limits {
            clock,
            ..Limits::nodes(2 * care.nodes)
        };
        Self {
            judge: Judge::new(engine, Book::embedded(), &limits, stop),
            care,
            rng: generator(seed, game),
        }
    }

    fn decide(&mut self, referee: &Referee, seat: Seat) -> Option<Step> {
        let (start, Care { nodes, whim }) = (Step::none(referee), self.care);
        match referee.opening().task()? {
            Task::Place { zone, until, .. } => self.place(start, seat, zone, until),
            Task::Choose(choices) => {
                let steps = sensible(choices).into_iter();
                let steps: Vec<_> = steps.filter_map(|it| start.then(Act::Choose(it))).collect();
                // One position needs less than a field of them.
                let is_last = |step: &Step| step.referee.opening().task().is_none();
                let nodes = nodes / if steps.iter().any(is_last) { 3 } else { 1 };
                let scored = steps.into_iter().map(|step| {
                    let score = self.judge.outlook(&step.referee, seat, nodes);
                    (step, score + fancy(whim, &mut self.rng))
                });
                Some(scored.max_by_key(|&(_, score)| score)?.0)
            }
            Task::Offer { until, .. } => {
                let ranking = (self.judge).ranking(referee.game(), Zone::Anywhere, until, nodes);
                // The rule refuses those that have been made, their twins, and one too many.
                let offer = |step: Step, point| {
                    (step.then(Act::Choose(Choice::Offer(point)))).unwrap_or(step)
                };
                let step = self.loosely(ranking).into_iter().fold(start, offer);
                (!step.acts.is_empty()).then_some(step)
            }
            Task::Keep => {
                let steps = referee.opening().offers().iter();
                let steps = steps.filter_map(|&offer| start.then(offer)).collect();
                self.best(steps, seat, self.care)
            }
        }
    }

    fn place(&mut self, start: Step, seat: Seat, zone: Zone, until: usize) -> Option<Step> {
        let (opening, game) = (start.referee.opening(), start.referee.game());
        let (stones, mut care) = (until - opening.stones(), self.care);
        let steps = match Purpose::of_next_stone(&start.referee) {
            _ if stones > 1 && zone == Zone::Anywhere => self.clusters(&start, stones),
            Purpose::Balance | Purpose::Groundwork => self.every_way(start, stones, &mut care),
            _ if opening.stones() == 0 => self.every_way(start, stones, &mut care),
            Purpose::FreePlay | Purpose::Strength | Purpose::BalanceByOffers => {
                let ranking = self.judge.ranking(game, zone, SHORTLIST, care.nodes / 3);
                care.nodes -= care.nodes / 3;
                if opening.stones() == 1 {
                    care.whim = care.whim.max(VARIETY);
                }
                let steps = ranking.into_iter();
                steps.filter_map(|(point, _)| start.then(point)).collect()
            }
        };
        self.best(steps, seat, care)
    }

    /// Each way to place `stones` more, in just one of its mirror images, drawn at random.
    fn every_way(&mut self, start: Step, stones: usize, care: &mut Care) -> Vec<Step> {
        if start.referee.opening().stones() == 0 {
            care.whim = care.whim.max(VARIETY);
        }
        let mut steps = vec![start];
        for _ in 0..stones {
            let mut longer = Vec::new();
            for step in &steps {
                if let Some(Task::Place { zone, .. }) = step.referee.opening().task() {
                    longer.extend(
                        free_points(&step.referee, zone).filter_map(|point| step.then(point)),
                    );
                }
            }
            longer.shuffle(&mut self.rng);
            let mut seen = HashSet::new();
            longer.retain(|step| seen.insert(canonical(step.referee.game().board()).0));
            steps = longer;
        }
        steps
    }

    fn clusters(&mut self, start: &Step, stones: usize) -> Vec<Step> {
        let game = start.referee.game();
        let cluster = |_| {
            let scattered = scatter(game, stones, &mut self.rng);
            let mut moves = scattered.moves()[game.moves().len()..].iter();
            let first = start.then(Act::Move(*moves.next()?))?;
            moves.try_fold(first, |step, &next| step.then(Act::Move(next)))
        };
        let count = (self.care.nodes / NODES_PER_CLUSTER).clamp(6, MOST_CLUSTERS);
        (0..count).filter_map(cluster).collect()
    }

    /// The step with the best outlook, give or take a whim.
    fn best(&mut self, mut steps: Vec<Step>, seat: Seat, care: Care) -> Option<Step> {
        if steps.len() <= 1 {
            return steps.pop();
        }
        let fancied = |step| (step, fancy(care.whim, &mut self.rng));
        let field = steps.into_iter().map(fancied).collect();
        let finalists = (self.judge).sift(field, 2, care.nodes, |judge, (step, fancy), nodes| {
            judge.outlook(&step.referee, seat, nodes) + fancy
        });
        finalists.into_iter().next().map(|((step, _), _)| step)
    }

    /// The moves of `ranking`, best first, give or take a whim.
    fn loosely(&mut self, mut ranking: Ranking) -> Vec<Point> {
        for (_, score) in &mut ranking {
            *score += fancy(self.care.whim, &mut self.rng);
        }
        ranking.sort_by_key(|&(_, score)| Reverse(score));
        ranking.into_iter().map(|(point, _)| point).collect()
    }
}

/// A random bonus, of which each further `whim` is half as likely.
fn fancy(whim: i32, rng: &mut ChaCha8Rng) -> i32 {
    whim * rng.random::<u16>().leading_zeros().cast_signed() + rng.random_range(0..whim)
}
