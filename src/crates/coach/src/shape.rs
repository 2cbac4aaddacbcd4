//! The stones that a move has to do with, for lighting up.

use wuziqi_rules::{Board, Direction, Point, Side};

use crate::threat::{threats_of, with_stone};

/// The free points where `side` would complete a line.
pub(crate) fn winning_points(board: &Board, side: Side) -> Vec<Point> {
    let wins = |&point: &Point| board.is_free(point) && board.winning_line(point, side).is_some();
    board.points().filter(wins).collect()
}

/// The other stones of the line, or else of the threats, that `side` would make on `point`.
pub(crate) fn joined_by(board: &Board, point: Point, side: Side) -> Vec<Point> {
    let mut stones = board.winning_line(point, side).unwrap_or_else(|| {
        let made = threats_of(&with_stone(board, point, side), side).into_iter();
        let made = made.filter(|threat| threat.stones.contains(&point));
        made.flat_map(|threat| threat.stones).collect()
    });
    stones.retain(|&stone| stone != point);
    in_order(stones)
}

/// The stones of `side` that share room for a line with `point`: of each direction that has
/// `least` or more, the most.
pub(crate) fn in_line_with(board: &Board, point: Point, side: Side, least: usize) -> Vec<Point> {
    let fullest = |direction| rooms(board, point, side, direction).max_by_key(Vec::len);
    let lines = Direction::ALL.into_iter().filter_map(fullest);
    in_order(
        lines
            .filter(|stones| stones.len() >= least)
            .flatten()
            .collect(),
    )
}

/// The free points with room for a line that holds two stones of `side`, the busiest first. On a
/// board as small as tic-tac-toe's, every free point.
pub(crate) fn points_of_interest(board: &Board, side: Side) -> Vec<Point> {
    let weight = |point| -> usize {
        let rooms = (Direction::ALL.into_iter()).flat_map(|way| rooms(board, point, side, way));
        rooms
            .map(|stones| stones.len() * stones.len().saturating_sub(1))
            .sum()
    };
    let free = board.points().filter(|&point| board.is_free(point));
    let mut weighed: Vec<_> = free.map(|point| (weight(point), point)).collect();
    weighed.retain(|&(weight, _)| weight > 0 || board.size() == 3);
    weighed.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
    weighed.into_iter().map(|(_, point)| point).collect()
}

/// Sorted, each once.
pub(crate) fn in_order(mut points: Vec<Point>) -> Vec<Point> {
    points.sort();
    points.dedup();
    points
}

/// The stones of `side` in each stretch through `point` that is as long as a line and holds none
/// of the other side's.
fn rooms(
    board: &Board,
    point: Point,
    side: Side,
    direction: Direction,
) -> impl Iterator<Item = Vec<Point>> {
    let length = board.rules().rule().line_length() as i8;
    (1 - length..=0).filter_map(move |start| {
        let mut stones = Vec::new();
        for steps in start..start + length {
            let at = point
                .step(direction, steps)
                .filter(|&at| board.contains(at))?;
            match board.get(at) {
                Some(owner) if owner == side => stones.push(at),
                Some(_) => return None,
                None => {}
            }
        }
        Some(stones)
    })
}
