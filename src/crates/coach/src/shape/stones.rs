//! The stones that a point has to do with, and the room that they have to grow.

use wuziqi_rules::{Board, Direction, Point, Side};

use super::threat::threats_made;

/// The lines of five or more, or else the threats, that a stone of `side` on `point` would be part
/// of. The most urgent comes first.
pub fn lines_made(board: &Board, point: Point, side: Side) -> Vec<Vec<Point>> {
    let runs = Direction::ALL.map(|direction| board.run(point, side, direction));
    let long: Vec<_> = runs.into_iter().filter(|run| run.len() >= 5).collect();
    if !long.is_empty() {
        return long;
    }
    let made = threats_made(board, point, side);
    made.map(|threat| threat.stones).collect()
}

/// The other stones of the line that `side` would make on `point` or that a stone there stops, or
/// else of the threats that `side` would make there.
pub(crate) fn joined_by(board: &Board, point: Point, side: Side) -> Vec<Point> {
    let point = board.five_stopped_by(point, side).unwrap_or(point);
    let mut stones = board.winning_line(point, side).unwrap_or_else(|| {
        let made = threats_made(board, point, side);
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

/// Whether five points in a row, the free `point` among them, hold just `stones` of `side`, none
/// of the other side, and would win when filled.
pub(crate) fn has_room(
    board: &Board,
    point: Point,
    side: Side,
    direction: Direction,
    stones: usize,
) -> bool {
    has_stretch(board, point, side, direction, stones, false)
}

/// Whether six points in a row, `point` among them, are free at both ends, and hold just `stones`
/// of `side` that could grow into an open four.
pub(crate) fn has_open_room(
    board: &Board,
    point: Point,
    side: Side,
    direction: Direction,
    stones: usize,
) -> bool {
    has_stretch(board, point, side, direction, stones, true)
}

fn has_stretch(
    board: &Board,
    point: Point,
    side: Side,
    direction: Direction,
    stones: usize,
    is_open: bool,
) -> bool {
    let at = |steps| point.step(direction, steps);
    let own = |steps| at(steps).and_then(|p| board.get(p)) == Some(side);
    let free = |steps| at(steps).is_some_and(|p| board.is_free(p));
    let other = |steps| at(steps).and_then(|p| board.get(p)) == Some(side.opponent());
    let rule = board.rules().rule();
    let length = 5 + i8::from(is_open);
    (1 - length..=0).any(|start| {
        let end = start + length - 1;
        (start..=end).all(|steps| own(steps) || free(steps))
            && (start..=end).filter(|&steps| own(steps)).count() == stones
            && (!is_open || free(start) && free(end))
            && (rule.counts_overlines(side) || !(own(start - 1) || own(end + 1)))
            && !(rule.counts_blocks()
                && (other(start - 1) as u8 + other(end + 1) as u8 + is_open as u8) >= 2)
    })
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
