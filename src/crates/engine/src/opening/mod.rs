//! The first stones of a game, with an opening rule or without.

mod adviser;
mod answer;
mod balanced;
pub(crate) mod book;
mod book_search;
mod effort;
mod judge;
mod outlook;
mod purpose;
mod turn;

use wuziqi_rules::{Game, Point, Rule, Side};

pub(crate) use self::balanced::scatter;
pub use self::{
    adviser::{Analyst, OpeningAdviser},
    answer::OpeningAnswer,
    turn::OpeningTurn,
};

/// Whether the next stone is the first of a game of renju.
pub(crate) fn starts_on_the_centre(game: &Game) -> bool {
    game.rules().rule() == Rule::Renju
        && game.to_move() == Side::Black
        && game.board().stones().next().is_none()
}

fn lone_stone(game: &Game) -> Option<Point> {
    let mut stones = game.board().stones();
    let (stone, _) = stones.next()?;
    stones.next().is_none().then_some(stone)
}

/// Whether the only stone lies so far out that the best answer may not be beside it.
pub fn is_lone_stone_by_edge(game: &Game) -> bool {
    const OUTER_LINES: u8 = 4;
    let board = game.board();
    let inner = (board.size() / 2).saturating_sub(OUTER_LINES).max(2);
    lone_stone(game).is_some_and(|stone| stone.distance(board.centre()) > inner)
}

/// Equally good choices for the first two stones, which vary the games of every level.
pub(crate) fn first_moves(game: &Game) -> Option<Vec<Point>> {
    let board = game.board();
    let anchor = match board.stones().next() {
        None => board.centre(),
        Some(_) => lone_stone(game)?,
    };
    let farthest = anchor.distance(board.centre()).max(1);
    let is_good =
        |&point: &Point| point.distance(anchor) <= 1 && point.distance(board.centre()) <= farthest;
    Some(game.legal_points().filter(is_good).collect())
}
