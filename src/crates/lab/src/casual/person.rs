//! A script that plays as an unpractised person does: it sees only unbroken rows, looks no move
//! ahead, and does not always look at the other side's stones.

use rand::{RngExt, rngs::ChaCha8Rng};
use wuziqi_rules::{Board, Direction, Game, Move, Point, Side};

const FIVE: u32 = 1_000_000;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Person {
    /// Sees 85% of fours and 60% of lesser rows, and one line through a point at a time
    FirstTimer,
    /// Sees 97% of fours and 85% of lesser rows, and adds up the lines through a point
    Casual,
}

impl Person {
    pub fn choose(self, game: &Game, rng: &mut ChaCha8Rng) -> Move {
        let (fours_percent, rows_percent) = match self {
            Self::FirstTimer => (85, 60),
            Self::Casual => (97, 85),
        };
        let (board, side) = (game.board(), game.to_move());
        let lapse = rng.random_range(0..100);
        let worth = |point, side| {
            let rows = Direction::ALL.map(|way| row_worth(board, point, side, way));
            match self {
                Self::FirstTimer => rows.into_iter().max().unwrap_or(0),
                Self::Casual => rows.into_iter().sum(),
            }
        };
        let appeal = |point: Point| {
            let theirs = worth(point, side.opponent());
            let sees = lapse
                < if theirs >= FIVE {
                    fours_percent
                } else {
                    rows_percent
                };
            let appeal = 2 * worth(point, side) + if sees { theirs } else { 0 };
            let off_centre = point.distance(board.centre());
            let fancied = appeal + rng.random_range(0..=appeal / 2);
            ((fancied, u8::MAX - off_centre, rng.random::<u16>()), point)
        };
        let best = game.legal_points().map(appeal).max_by_key(|pair| pair.0);
        best.map_or(Move::Pass, |(_, point)| point.into())
    }
}

/// What the unbroken row is worth that a stone of `side` on `point` would be part of.
fn row_worth(board: &Board, point: Point, side: Side, way: Direction) -> u32 {
    let (mut length, mut open_ends) = (1, 0);
    for sign in [-1, 1] {
        let mut onward = (1..).map_while(|steps| point.step(way, sign * steps));
        let end = onward.find(|&next| {
            let is_own = board.get(next) == Some(side);
            length += usize::from(is_own);
            !is_own
        });
        open_ends += usize::from(end.is_some_and(|end| board.is_free(end)));
    }
    match (length, open_ends) {
        _ if board
            .rules()
            .rule()
            .wins(side, wuziqi_rules::Run::open(length)) =>
        {
            FIVE
        }
        (4, 2) => 20_000,
        (3, 2) | (4, 1) => 400,
        (2, 2) | (3, 1) => 40,
        (2, 1) => 5,
        _ => 0,
    }
}
