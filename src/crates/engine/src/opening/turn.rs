//! The computer's turn under an opening rule. It knows the kinds of step, and no rule by name.

use std::{cmp::Reverse, collections::HashSet, sync::atomic::AtomicBool};

use rand::{RngExt, rngs::ChaCha8Rng, seq::SliceRandom};
use wuziqi_rules::{Act, Choice, Game, Opening, Point, Referee, Seat, Task, Zone};

use super::{
    book::{Book, canonical},
    judge::{Judge, Ranking},
    outlook::{Appraiser, sensible},
    purpose::{Purpose, free_points},
    scatter,
};
use crate::{Clock, Engine, Level, Limits, levels::generator};

/// A slow machine's speed, for fitting a turn into its share of a clock.
const NODES_PER_MS: u64 = 300;
/// The least whim for the stones that start a game, which must not always be the same.
const VARIETY: i32 = 30;
/// The same where no swap evens the game, since scores lie further apart there.
const LOPSIDED_VARIETY: i32 = 60;
/// How many of the best moves are tried for a stone that offers or a zone will follow.
const SHORTLIST: usize = 8;
/// Where the ways to place stones are too many to list, one is drawn for each so many nodes.
const NODES_PER_CLUSTER: u64 = 1_500;
const MOST_CLUSTERS: u64 = 54;

/// How a level takes one decision of an opening.
#[derive(Clone, Copy)]
pub(crate) struct OpeningEffort {
    pub nodes: u64,
    /// An option that scores this much less than another is taken about half as often.
    pub randomness: i32,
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
        strength: Level,
        seed: u64,
        clock: Option<Clock>,
        stop: &AtomicBool,
    ) -> OpeningTurn {
        let Some(seat) = opening.to_act() else {
            return OpeningTurn::default();
        };
        let mut planner = Planner::new(self, game, strength.effort(), seed, clock, stop);
        // Both players may act on the same stones, and must not draw the same random numbers.
        planner.rng.set_word_pos((seat.index() as u128) << 32);
        let mut referee = Referee::from_parts(opening.clone(), game.clone());
        let mut acts = Vec::new();
        while referee.opening().to_act() == Some(seat)
            && let Some(candidate) = planner.decide(&referee, seat)
        {
            acts.extend(candidate.acts);
            referee = candidate.referee;
        }
        let nodes = planner.judge.nodes();
        OpeningTurn { acts, nodes }
    }

    pub(crate) fn answer_lone_stone(
        &self,
        game: &Game,
        effort: OpeningEffort,
        seed: u64,
        clock: Option<Clock>,
        stop: &AtomicBool,
    ) -> Option<Point> {
        let mut planner = Planner::new(self, game, effort, seed, clock, stop);
        let ranking = planner
            .judge
            .ranking(game, Zone::Anywhere, 3, planner.effort.nodes);
        planner.order_with_noise(ranking).first().copied()
    }
}

/// Acts that the computer is considering, and the match after them.
struct Candidate {
    acts: Vec<Act>,
    referee: Referee,
}

impl Candidate {
    fn empty(referee: &Referee) -> Self {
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

struct Planner<'a> {
    judge: Judge<'a>,
    effort: OpeningEffort,
    rng: ChaCha8Rng,
}

impl<'a> Planner<'a> {
    fn new(
        engine: &Engine,
        game: &Game,
        mut effort: OpeningEffort,
        seed: u64,
        clock: Option<Clock>,
        stop: &'a AtomicBool,
    ) -> Self {
        // A turn has at most two decisions that need a search.
        if let Some(clock) = clock {
            let milliseconds = u64::try_from(clock.allowance().as_millis()).unwrap_or(u64::MAX);
            effort.nodes = (effort.nodes).min(milliseconds.saturating_mul(NODES_PER_MS) / 2);
        }
        let limits = Limits {
            clock,
            ..Limits::nodes(2 * effort.nodes)
        };
        Self {
            judge: Judge::new(engine, Book::embedded(), &limits, stop),
            effort,
            rng: generator(seed, game),
        }
    }

    fn decide(&mut self, referee: &Referee, seat: Seat) -> Option<Candidate> {
        let (start, OpeningEffort { nodes, randomness }) = (Candidate::empty(referee), self.effort);
        match referee.opening().task()? {
            Task::Place { zone, until, .. } => self.place(start, seat, zone, until),
            Task::Choose(choices) => {
                let candidates = sensible(choices).into_iter();
                let candidates: Vec<_> = candidates
                    .filter_map(|it| start.then(Act::Choose(it)))
                    .collect();
                // A choice that ends the opening leaves one position, which needs fewer nodes.
                let is_last = |candidate: &Candidate| candidate.referee.opening().task().is_none();
                let nodes = nodes / if candidates.iter().any(is_last) { 3 } else { 1 };
                let scored = candidates.into_iter().map(|candidate| {
                    let score = self.judge.outlook(&candidate.referee, seat, nodes);
                    (candidate, score + noise(randomness, &mut self.rng))
                });
                Some(scored.max_by_key(|&(_, score)| score)?.0)
            }
            Task::Offer { until, .. } => {
                let ranking = (self.judge).ranking(referee.game(), Zone::Anywhere, until, nodes);
                // The rule refuses those that have been made, their twins, and one too many.
                let offer = |candidate: Candidate, point| {
                    (candidate.then(Act::Choose(Choice::Offer(point)))).unwrap_or(candidate)
                };
                let candidate = self
                    .order_with_noise(ranking)
                    .into_iter()
                    .fold(start, offer);
                (!candidate.acts.is_empty()).then_some(candidate)
            }
            Task::Keep => {
                let candidates = referee.opening().offers().iter();
                let candidates = candidates.filter_map(|&offer| start.then(offer)).collect();
                self.best(candidates, seat, self.effort)
            }
        }
    }

    fn place(
        &mut self,
        start: Candidate,
        seat: Seat,
        zone: Zone,
        until: usize,
    ) -> Option<Candidate> {
        let (opening, game) = (start.referee.opening(), start.referee.game());
        let (stones, mut effort) = (until - opening.stones(), self.effort);
        let candidates = match Purpose::of_next_stone(&start.referee) {
            _ if stones > 1 && zone == Zone::Anywhere => self.clusters(&start, stones),
            Purpose::Balance | Purpose::Groundwork => {
                self.all_placements(start, stones, &mut effort)
            }
            _ if opening.stones() == 0 => self.all_placements(start, stones, &mut effort),
            Purpose::FreePlay | Purpose::Strength | Purpose::BalanceByOffers => {
                let ranking = self.judge.ranking(game, zone, SHORTLIST, effort.nodes / 3);
                effort.nodes -= effort.nodes / 3;
                if opening.stones() == 1 {
                    effort.randomness = effort.randomness.max(LOPSIDED_VARIETY);
                }
                let candidates = ranking.into_iter();
                candidates
                    .filter_map(|(point, _)| start.then(point))
                    .collect()
            }
        };
        self.best(candidates, seat, effort)
    }

    /// Each way to place `stones` more, in just one of its mirror images, drawn at random.
    fn all_placements(
        &mut self,
        start: Candidate,
        stones: usize,
        effort: &mut OpeningEffort,
    ) -> Vec<Candidate> {
        if start.referee.opening().stones() == 0 {
            effort.randomness = effort.randomness.max(VARIETY);
        }
        let mut candidates = vec![start];
        for _ in 0..stones {
            let mut longer = Vec::new();
            for candidate in &candidates {
                if let Some(Task::Place { zone, .. }) = candidate.referee.opening().task() {
                    longer.extend(
                        free_points(&candidate.referee, zone)
                            .filter_map(|point| candidate.then(point)),
                    );
                }
            }
            longer.shuffle(&mut self.rng);
            let mut seen = HashSet::new();
            longer.retain(|candidate| seen.insert(canonical(candidate.referee.game().board()).0));
            candidates = longer;
        }
        candidates
    }

    fn clusters(&mut self, start: &Candidate, stones: usize) -> Vec<Candidate> {
        let game = start.referee.game();
        let cluster = |_| {
            let scattered = scatter(game, stones, &mut self.rng);
            let mut moves = scattered.moves()[game.moves().len()..].iter();
            let first = start.then(Act::Move(*moves.next()?))?;
            moves.try_fold(first, |candidate, &next| candidate.then(Act::Move(next)))
        };
        let count = (self.effort.nodes / NODES_PER_CLUSTER).clamp(6, MOST_CLUSTERS);
        (0..count).filter_map(cluster).collect()
    }

    /// The candidate with the best outlook, give or take a whim.
    fn best(
        &mut self,
        mut candidates: Vec<Candidate>,
        seat: Seat,
        effort: OpeningEffort,
    ) -> Option<Candidate> {
        if candidates.len() <= 1 {
            return candidates.pop();
        }
        let with_noise = |candidate| (candidate, noise(effort.randomness, &mut self.rng));
        let field = candidates.into_iter().map(with_noise).collect();
        let finalists = (self.judge).sift(
            field,
            2,
            effort.nodes,
            |judge, (candidate, noise), nodes| {
                judge.outlook(&candidate.referee, seat, nodes) + noise
            },
        );
        finalists
            .into_iter()
            .next()
            .map(|((candidate, _), _)| candidate)
    }

    /// The moves of `ranking`, best first, give or take a whim.
    fn order_with_noise(&mut self, mut ranking: Ranking) -> Vec<Point> {
        for (_, score) in &mut ranking {
            *score += noise(self.effort.randomness, &mut self.rng);
        }
        ranking.sort_by_key(|&(_, score)| Reverse(score));
        ranking.into_iter().map(|(point, _)| point).collect()
    }
}

/// A random bonus, of which each further `randomness` is half as likely.
fn noise(randomness: i32, rng: &mut ChaCha8Rng) -> i32 {
    randomness * rng.random::<u16>().leading_zeros().cast_signed() + rng.random_range(0..randomness)
}
