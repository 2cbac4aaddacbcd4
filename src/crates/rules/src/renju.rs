//! Black's fouls, by the definitions of the Renju International Federation.

use crate::{Board, Direction, Foul, Point, Rule, Side::Black};

impl Board {
    /// The foul that Black would commit on the free `point`. Only renju has fouls.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if self.rules().rule() == Rule::Renju && self.is_free(point) {
            foul(self, point)
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fours {
    None,
    Closed,
    Open,
    TwoInLine,
}

fn foul(board: &Board, point: Point) -> Option<Foul> {
    if board.winning_line(point, Black).is_some() {
        return None;
    }
    if board.no_win(point, Black).is_some() {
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
