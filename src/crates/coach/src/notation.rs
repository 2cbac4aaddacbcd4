//! A position in a line of text, as puzzles and the course have it:
//! `RULE SIZE SIDE POINTS BLACK WHITE`, where the points are the answer.

use std::{fmt, str::FromStr};

use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side};

const fn side_name(side: Side) -> &'static str {
    match side {
        Side::Black => "black",
        Side::White => "white",
    }
}

/// Items with commas between them. There is at least one.
pub(crate) fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split(',').map(|item| item.parse().ok()).collect()
}

pub(crate) fn joined(points: impl Iterator<Item = Point>) -> String {
    Vec::from_iter(points.map(|point| point.to_string())).join(",")
}

/// The position, and the text of its points. No two stones may share a point.
pub(crate) fn read_position(fields: [&str; 6]) -> Option<(Game, &str)> {
    let [rule, size, side, points, black, white] = fields;
    let mut board = Board::new(RuleSet::new(Rule::from_name(rule)?, size.parse().ok()?).ok()?);
    for (side, stones) in [(Side::Black, black), (Side::White, white)] {
        for stone in list(stones)? {
            board.is_free(stone).then_some(())?;
            board.set(stone, Some(side)).ok()?;
        }
    }
    let side = Side::ALL.into_iter().find(|&it| side_name(it) == side)?;
    Some((Game::from_board(board, side), points))
}

pub(crate) fn write_position(f: &mut fmt::Formatter<'_>, game: &Game, points: &str) -> fmt::Result {
    let [black, white] = Side::ALL.map(|side| {
        let own = game.board().stones().filter(|&(_, owner)| owner == side);
        joined(own.map(|(point, _)| point))
    });
    let (rule, size) = (game.rules().rule(), game.rules().size());
    let side = side_name(game.to_move());
    write!(f, "{rule} {size} {side} {points} {black} {white}")
}
