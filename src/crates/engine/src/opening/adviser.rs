//! What positions and moves are worth in free play, taken from their plain analysis.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use wuziqi_rules::{Board, Game, Point, Symmetry, Zone};

use super::{
    book::canonical,
    judge::{Ranking, are_alike},
    outlook::Appraiser,
};
use crate::{Limits, Score, ScoredLine};

/// Above any estimate.
const PROVED: i32 = 1 << 20;
/// A search with fewer nodes for a line says nothing.
const LEAST_NODES: u64 = 100;

/// Gives the best lines of a position, as many and as deep as the limits say. It gives none once
/// it has been stopped, or if it may not search and does not remember. Where one line is asked
/// for, only its score is needed, and it may have no moves.
pub type Analyst<'a> = dyn FnMut(&Game, &Limits) -> Vec<ScoredLine> + 'a;

/// Answers the questions of an opening rule from what an [`Analyst`] says of each position.
///
/// It gives a move one score, whichever question or position that move comes up in.
pub struct OpeningAdviser<'a, 'b> {
    analyst: &'a mut Analyst<'b>,
    /// The best line of each position, with the nodes that it was given.
    lines: HashMap<Board, (u64, ScoredLine)>,
    /// The best moves of each position, with the nodes and the number of lines asked for.
    best_moves: HashMap<Board, (u64, usize, Vec<Point>)>,
    /// Whether anything has been asked of it, since this was last cleared.
    pub(super) was_consulted: bool,
    is_spent: bool,
}

impl<'a, 'b> OpeningAdviser<'a, 'b> {
    /// An adviser that knows nothing yet.
    pub fn new(analyst: &'a mut Analyst<'b>) -> Self {
        Self {
            analyst,
            lines: HashMap::new(),
            best_moves: HashMap::new(),
            was_consulted: false,
            is_spent: false,
        }
    }

    /// Takes `line` as the last word on `game`.
    pub fn accept(&mut self, game: &Game, line: ScoredLine) {
        self.lines.insert(game.board().clone(), (u64::MAX, line));
    }

    /// `point` and the best play after it, scored for the side to move in `game`. `None` if the
    /// move is illegal, or the analyst has nothing to say.
    pub fn line_after(&mut self, game: &Game, point: Point, nodes: u64) -> Option<ScoredLine> {
        let rest = self.best_line(&after(game, point)?, nodes)?;
        Some(ScoredLine {
            score: turned(rest.score, 1),
            moves: [&[point.into()], &rest.moves[..]].concat(),
        })
    }

    /// The best line of `game`. One that has had so many `nodes` is not asked for again.
    pub fn best_line(&mut self, game: &Game, nodes: u64) -> Option<ScoredLine> {
        self.was_consulted = true;
        if !self.knows(game, nodes) {
            let best = self.analyse(game, 1, nodes).into_iter().next()?;
            self.note(game, nodes, best);
        }
        Some(self.lines.get(game.board())?.1.clone())
    }

    fn knows(&self, game: &Game, nodes: u64) -> bool {
        (self.lines.get(game.board())).is_some_and(|known| known.0 >= nodes)
    }

    fn note(&mut self, game: &Game, nodes: u64, line: ScoredLine) {
        if !self.knows(game, nodes) {
            self.lines.insert(game.board().clone(), (nodes, line));
        }
    }

    fn analyse(&mut self, game: &Game, lines: usize, nodes: u64) -> Vec<ScoredLine> {
        if self.is_spent {
            return Vec::new();
        }
        let nodes = nodes.max(LEAST_NODES * lines as u64);
        let limits = Limits {
            lines,
            ..Limits::nodes(nodes)
        };
        let found = (self.analyst)(game, &limits);
        self.is_spent = found.is_empty();
        found
    }

    /// The first moves of the best `count` lines. Each line is noted for the position after it.
    fn best_moves(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Point> {
        if let Some((spent, asked, points)) = self.best_moves.get(game.board())
            && (*spent >= nodes && *asked >= count)
        {
            return points.clone();
        }
        let mut points = Vec::new();
        for ScoredLine { score, mut moves } in self.analyse(game, count.max(2), nodes) {
            let Some(point) = moves.first().and_then(|first| first.point()) else {
                continue;
            };
            moves.remove(0);
            if let Some(next) = after(game, point) {
                let score = turned(score, -1);
                self.note(&next, nodes, ScoredLine { score, moves });
                points.push(point);
            }
        }
        (self.best_moves).insert(game.board().clone(), (nodes, count, points.clone()));
        points
    }

    fn score_after(&mut self, game: &Game, point: Point, nodes: u64) -> i32 {
        let line = self.line_after(game, point, nodes);
        line.map_or(-PROVED, |line| lead_of(line.score))
    }
}

impl Appraiser for OpeningAdviser<'_, '_> {
    const MOVES_FORESEEN: usize = 8;

    fn is_spent(&self) -> bool {
        self.is_spent
    }

    fn foresees_offers(&self, _: &Game) -> bool {
        true
    }

    fn lead(&mut self, game: &Game, nodes: u64) -> i32 {
        (self.best_line(game, nodes)).map_or(0, |line| lead_of(line.score))
    }

    fn ranking(&mut self, game: &Game, zone: Zone, wanted: usize, nodes: u64) -> Ranking {
        self.was_consulted = true;
        let mut points = match zone {
            // The best moves of free play are just those that this zone rules out.
            Zone::Outside(_) => Vec::new(),
            _ => self.best_moves(game, wanted * likenesses(game.board()), nodes),
        };
        points.retain(|&point| zone.contains(point, game.board()));
        let scored = match points.is_empty() {
            true => self.sift(
                placements(game, zone),
                wanted,
                nodes,
                |it, &point, nodes| it.score_after(game, point, nodes),
            ),
            false => {
                let score = |point| (point, self.score_after(game, point, nodes));
                let mut scored: Ranking = points.into_iter().map(score).collect();
                scored.sort_by_key(|&(_, score)| Reverse(score));
                scored
            }
        };
        let mut ranking = Ranking::new();
        for (point, score) in scored {
            if ranking.len() < wanted && !ranking.iter().any(|it| are_alike(game, it.0, point)) {
                ranking.push((point, score));
            }
        }
        ranking
    }
}

fn after(game: &Game, point: Point) -> Option<Game> {
    let mut game = game.clone();
    game.play(point).ok()?;
    Some(game)
}

/// The legal points of `zone`, with one for all that are mirror images on the board.
pub(super) fn placements(game: &Game, zone: Zone) -> Vec<Point> {
    let mut seen = HashSet::new();
    let inside = (game.legal_points()).filter(|&point| zone.contains(point, game.board()));
    let is_new =
        |&point: &Point| after(game, point).is_some_and(|it| seen.insert(canonical(it.board()).0));
    inside.filter(is_new).collect()
}

/// How many turns and reflections leave the shape of the stones as it is, wherever it then lies.
/// So many moves at most are alike.
fn likenesses(board: &Board) -> usize {
    let shape = |symmetry: Symmetry| {
        let turn = |(point, side)| Some((symmetry.apply(point, board.size())?, side));
        let stones: Vec<_> = board.stones().filter_map(turn).collect();
        let left = stones.iter().map(|it| it.0.column()).min().unwrap_or(0);
        let bottom = stones.iter().map(|it| it.0.row()).min().unwrap_or(0);
        let shift = |&(at, side): &(Point, _)| (at.column() - left, at.row() - bottom, side);
        stones.iter().map(shift).collect::<HashSet<_>>()
    };
    let shapes = Symmetry::ALL.map(shape);
    shapes.iter().filter(|&it| *it == shapes[0]).count()
}

/// The score for the other side, so many plies earlier.
fn turned(score: Score, earlier: i16) -> Score {
    match score {
        Score::Win(plies) => Score::Loss(plies.saturating_add_signed(earlier)),
        Score::Loss(plies) => Score::Win(plies.saturating_add_signed(earlier)),
        Score::Draw => Score::Draw,
        Score::Estimate(lead) => Score::Estimate(-lead),
    }
}

pub(super) fn lead_of(score: Score) -> i32 {
    match score {
        Score::Win(plies) => 2 * PROVED - i32::from(plies),
        Score::Loss(plies) => i32::from(plies) - 2 * PROVED,
        Score::Draw => 0,
        Score::Estimate(lead) => lead,
    }
}

/// The score of a step that further steps follow. A look ahead tries only some of those, so it
/// proves nothing.
pub(super) fn foreseen(lead: i32) -> Score {
    Score::Estimate(lead.clamp(-2 * crate::net::SURE, 2 * crate::net::SURE))
}

/// `score`, which is for the side to move, as that side or its opponent sees it.
pub(super) fn seen_by(is_to_move: bool, score: Score) -> Score {
    if is_to_move { score } else { turned(score, 0) }
}
