//! Tic-tac-toe, solved on the rules crate by trying everything.

use std::{cmp::Reverse, collections::HashMap};

use wuziqi_rules::{Board, Game, Move, Point, Side};

use crate::{Report, Score, ScoredLine};

/// A win is worth this, less the plies it takes.
const WIN: i32 = 100;

#[derive(Default)]
struct Minimax {
    values: HashMap<(Board, Side), i32>,
}

impl Minimax {
    /// Each legal move with its value for the side to move, best first.
    fn ranked_moves(&mut self, game: &mut Game) -> Vec<(Point, i32)> {
        let points: Vec<_> = game.legal_points().collect();
        let mut ranked: Vec<_> = points
            .into_iter()
            .filter_map(|point| Some((point, self.value_of(game, point)?)))
            .collect();
        ranked.sort_by_key(|&(_, value)| Reverse(value));
        ranked
    }

    fn value_of(&mut self, game: &mut Game, point: Point) -> Option<i32> {
        game.play(point).ok()?;
        let key = (game.board().clone(), game.to_move());
        let for_opponent = match self.values.get(&key) {
            Some(&value) => value,
            None if game.winner().is_some() => -WIN,
            None => self
                .ranked_moves(game)
                .first()
                .map_or(0, |&(_, value)| value),
        };
        self.values.insert(key, for_opponent);
        game.undo();
        Some(-for_opponent + for_opponent.signum())
    }

    fn line(&mut self, mut game: Game, first: Point, value: i32) -> ScoredLine {
        let mut moves = Vec::new();
        let mut next = Some(first);
        while let Some(point) = next.filter(|&point| game.play(point).is_ok()) {
            moves.push(Move::Place(point));
            next = self
                .ranked_moves(&mut game)
                .first()
                .map(|&(point, _)| point);
        }
        let plies = (WIN - value.abs()) as u16;
        let score = match value {
            1.. => Score::Win(plies),
            0 => Score::Draw,
            _ => Score::Loss(plies),
        };
        ScoredLine { score, moves }
    }
}

/// The best `lines` moves with their exact scores: the fastest win first, the slowest loss last.
pub fn analyse(game: &Game, lines: usize) -> Report {
    let mut minimax = Minimax::default();
    let ranked = minimax.ranked_moves(&mut game.clone());
    let depth = ranked.len() as u32;
    let best = ranked.into_iter().take(lines.max(1));
    let lines = best
        .map(|(point, value)| minimax.line(game.clone(), point, value))
        .collect();
    Report {
        lines,
        depth,
        nodes: minimax.values.len() as u64,
        ..Report::default()
    }
}

/// Every move that is as good as the best.
pub fn best_moves(game: &Game) -> Vec<Point> {
    let ranked = Minimax::default().ranked_moves(&mut game.clone());
    let best = ranked.iter().take_while(|(_, value)| *value == ranked[0].1);
    best.map(|&(point, _)| point).collect()
}
