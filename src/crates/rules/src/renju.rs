//! Black's fouls, by the definitions of the Renju International Federation.

use std::fmt;

use crate::{Board, Direction, Point, Side::Black};

/// A move that renju forbids to Black, unless it also makes exactly five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Two threes at once, each of which a legal move could turn into an open four.
    DoubleThree,
    /// Two fours at once, even in one line.
    DoubleFour,
    /// Six or more in a row.
    Overline,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DoubleThree => "double three",
            Self::DoubleFour => "double four",
            Self::Overline => "overline",
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fours {
    None,
    Closed,
    Open,
    TwoInLine,
}

pub(crate) fn foul(board: &Board, point: Point) -> Option<Foul> {
    if board.winning_line(point, Black).is_some() {
        return None;
    }
    if board.is_overline(point, Black) {
        return Some(Foul::Overline);
    }
    let board = board.with(point, Black);
    let mut four_count = 0;
    let mut threes = Vec::new();
    for direction in Direction::ALL {
        match fours(&board, point, direction) {
            Fours::Closed | Fours::Open => four_count += 1,
            Fours::TwoInLine => four_count += 2,
            Fours::None => threes.push(open_four_points(&board, point, direction)),
        }
    }
    if four_count >= 2 {
        return Some(Foul::DoubleFour);
    }
    // Recursion is costly, so it waits until two lines look like threes.
    threes.retain(|points| !points.is_empty());
    if threes.len() < 2 {
        return None;
    }
    let playable =
        |&next: &Point| board.winning_line(next, Black).is_none() && foul(&board, next).is_none();
    let real_threes = threes
        .iter()
        .filter(|points| points.iter().any(playable))
        .count();
    (real_threes >= 2).then_some(Foul::DoubleThree)
}

/// The free points at the two ends of the run through `point`.
fn free_ends(board: &Board, point: Point, direction: Direction) -> impl Iterator<Item = Point> {
    [-1, 1].into_iter().filter_map(move |sign| {
        let steps = board.reach(point, Black, direction, sign) + 1;
        point
            .step(direction, sign * steps)
            .filter(|&end| board.is_free(end))
    })
}

/// The fours along `direction` that the stone on `point` belongs to.
fn fours(board: &Board, point: Point, direction: Direction) -> Fours {
    let makes_five = |&end: &Point| board.run_length(end, Black, direction) == 5;
    match free_ends(board, point, direction)
        .filter(makes_five)
        .count()
    {
        0 => Fours::None,
        1 => Fours::Closed,
        _ if board.run_length(point, Black, direction) == 4 => Fours::Open,
        _ => Fours::TwoInLine,
    }
}

/// The points that would put the stone on `point` into an open four along `direction`.
fn open_four_points(board: &Board, point: Point, direction: Direction) -> Vec<Point> {
    free_ends(board, point, direction)
        .filter(|&end| board.run_length(end, Black, direction) == 4)
        .filter(|&end| fours(&board.with(end, Black), point, direction) == Fours::Open)
        .collect()
}
