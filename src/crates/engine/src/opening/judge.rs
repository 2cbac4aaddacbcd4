//! What positions and moves are worth in free play, from the book or else by search.

use std::{cmp::Reverse, collections::HashMap, sync::atomic::AtomicBool};

use wuziqi_rules::{Board, Game, Point, Symmetry, Zone};

use super::{book::Book, is_lone_stone_by_edge, lone_stone, outlook::Appraiser};
use crate::{
    Engine, Limits, Score,
    limits::Budget,
    net::{Evaluator, SURE},
    position::Position,
    search::SearchConfig,
};

/// Moves, best first, with their scores for the side that plays them.
pub type Ranking = Vec<(Point, i32)>;

/// Setting up a search takes as long as about this many nodes.
const NODES_TO_START: u64 = 50;
/// A ranking looks at one more move for each so many nodes, up to a limit.
const NODES_PER_CANDIDATE: u64 = 400;
const MOST_CANDIDATES: usize = 60;
/// The policy is trusted this far from a stone.
const REACH: u8 = 3;

/// Remembers its answers, since the ways through an opening rule meet in the same positions.
pub(super) struct Judge<'a> {
    engine: Engine,
    book: &'a Book,
    budget: Budget<'a>,
    /// Each with the nodes that it was given.
    leads: HashMap<Board, (u64, i32)>,
    rankings: HashMap<Board, (u64, Zone, Ranking)>,
}

impl<'a> Judge<'a> {
    /// `limits` are for all of its searches together.
    pub fn new(engine: &Engine, book: &'a Book, limits: &Limits, stop: &'a AtomicBool) -> Self {
        Self {
            engine: engine.scratch(limits.nodes.unwrap_or(u64::MAX) / 2),
            book,
            budget: Budget::start(limits, stop),
            leads: HashMap::new(),
            rankings: HashMap::new(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes
    }
}

impl Appraiser for Judge<'_> {
    const MOVES_FORESEEN: usize = 3;

    fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    fn foresees_offers(&self, game: &Game) -> bool {
        self.book.get(game).is_some()
    }

    fn lead(&mut self, game: &Game, nodes: u64) -> i32 {
        if let Some(lead) = self.lead_in_book(game) {
            return lead;
        }
        // The search tries only points near the stones.
        if is_lone_stone_by_edge(game) {
            let best = self.ranking(game, Zone::Anywhere, 1, nodes);
            return best.first().map_or(0, |&(_, score)| score);
        }
        if let Some(&(spent, lead)) = self.leads.get(game.board())
            && spent >= nodes
        {
            return lead;
        }
        self.budget.nodes += NODES_TO_START;
        let report = (self.budget).lend(nodes.saturating_sub(NODES_TO_START).max(1), |budget| {
            (self.engine).search_with(
                game,
                &Limits::default(),
                budget,
                SearchConfig::FULL_STRENGTH,
                &mut |_| {},
            )
        });
        let lead = match report.score() {
            Some(Score::Estimate(lead)) => lead,
            Some(Score::Win(plies)) => 2 * SURE - i32::from(plies),
            Some(Score::Loss(plies)) => i32::from(plies) - 2 * SURE,
            Some(Score::Draw) | None => 0,
        };
        self.leads.insert(game.board().clone(), (nodes, lead));
        lead
    }

    fn ranking(&mut self, game: &Game, zone: Zone, wanted: usize, nodes: u64) -> Ranking {
        if let Some((spent, searched, ranking)) = self.rankings.get(game.board())
            && (*spent >= nodes && *searched == zone && ranking.len() >= wanted)
        {
            return ranking.clone();
        }
        let mut known = self.book.get(game).unwrap_or_default();
        let is_enough = known.len() >= wanted;
        known.retain(|&(point, _)| zone.contains(point, game.board()));
        let (spent, ranking) = if is_enough && !known.is_empty() {
            (u64::MAX, known)
        } else {
            (nodes, self.search_ranking(game, zone, wanted, nodes))
        };
        (self.rankings).insert(game.board().clone(), (spent, zone, ranking.clone()));
        ranking
    }
}

impl Judge<'_> {
    fn lead_in_book(&self, game: &Game) -> Option<i32> {
        if let Some(ranking) = self.book.get(game) {
            return Some(ranking.first()?.1);
        }
        let mut before = game.clone();
        let last = before.undo()?.point()?;
        let ranking = self.book.get(&before)?;
        let is_last = |&&(point, _): &&_| are_alike(&before, point, last);
        Some(-ranking.iter().find(is_last)?.1)
    }

    fn search_ranking(&mut self, game: &Game, zone: Zone, wanted: usize, nodes: u64) -> Ranking {
        let spare = if self.budget.is_spent() { 0 } else { nodes };
        let count = (wanted + (spare / NODES_PER_CANDIDATE) as usize).min(MOST_CANDIDATES);
        let mut candidates = Vec::new();
        for point in self.likeliest_first(game, zone) {
            if candidates.len() == count.max(wanted) {
                break;
            }
            if !candidates.iter().any(|&it| are_alike(game, it, point)) {
                candidates.push(point);
            }
        }
        // The centre answers a stone by the edge, however little the policy thinks of it.
        let centre = game.board().centre();
        if is_lone_stone_by_edge(game)
            && zone.contains(centre, game.board())
            && !candidates.contains(&centre)
        {
            candidates.push(centre);
        }
        let mut ranking = self.sift(candidates, wanted + 2, nodes, |judge, &point, nodes| {
            let mut after = game.clone();
            match after.play(point) {
                Ok(_) => -judge.lead(&after, nodes),
                Err(_) => -2 * SURE,
            }
        });
        ranking.truncate(wanted);
        ranking
    }

    /// The legal points of `zone`: the policy's favourites near the stones, then those further off.
    fn likeliest_first(&self, game: &Game, zone: Zone) -> Vec<Point> {
        let board = game.board();
        let cells = game.legal_points().filter(|&it| zone.contains(it, board));
        let (weights, mut rated) = (
            self.engine.weights(SearchConfig::FULL_STRENGTH, game),
            Vec::new(),
        );
        Evaluator::new(&weights, game.rules(), self.engine.instructions).rate(
            &mut Position::from_game(game),
            cells.map(Into::into).collect(),
            &mut rated,
        );
        let stones: Vec<_> = board.stones().map(|(stone, _)| stone).collect();
        rated.sort_by_cached_key(|&rated| {
            let point = rated.cell().into();
            let gap = stones.iter().map(|&stone| stone.distance(point)).min();
            let remoteness = match gap {
                Some(gap) if gap <= REACH => 0,
                _ => point.distance(board.centre()) + 1,
            };
            (remoteness, Reverse(rated))
        });
        rated.iter().map(|rated| rated.cell().into()).collect()
    }
}

/// Whether two moves give one shape. Beside a lone stone, what tells them apart is the edge.
pub(super) fn are_alike(game: &Game, one: Point, other: Point) -> bool {
    let size = game.rules().size();
    match lone_stone(game) {
        Some(stone) => Symmetry::ALL
            .iter()
            .any(|it| it.apply(stone, size) == Some(stone) && it.apply(one, size) == Some(other)),
        None => game.board().are_twins(one, other),
    }
}
