//! What a move does, read off the board.

use wuziqi_rules::{Direction, Foul, Game, Move, Point, Side};

use crate::shape::{Attack, attack, has_open_room, has_room, three_blocked_at, with_stone};

/// The most important true thing to say about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes a line, and wins.
    CompletesLine(Direction),
    /// It stops a line that the other side would have completed.
    BlocksLine(Direction),
    /// It stands in the way of stones that were not yet one short of a line.
    Blocks(Blocked, Direction),
    /// It builds a shape.
    Makes(Attack),
    /// It is forbidden to Black, and loses.
    Foul(Foul),
    /// It places no stone.
    Passes,
    /// It neither builds nor blocks anything.
    FreeChoice,
}

/// The other side's stones that a move stands in the way of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// An open three, which can no longer become an open four.
    OpenThree,
    /// Three stones with room for a five through this point.
    Three,
    /// Two stones with room for a five through this point.
    Two,
}

/// What `next` would do if the side to move played it.
///
/// ```
/// use wuziqi_coach::{Attack, Reason, explain};
/// use wuziqi_rules::{Game, Point, RuleSet};
///
/// let mut game = Game::new(RuleSet::GOMOKU);
/// for point in ["h8", "a1", "i8", "s1"] {
///     game.play(point.parse::<Point>()?)?;
/// }
/// assert_eq!(explain(&game, "j8".parse::<Point>()?), Reason::Makes(Attack::OpenThree));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(game: &Game, next: impl Into<Move>) -> Reason {
    let Move::Place(point) = next.into() else {
        return Reason::Passes;
    };
    let (board, side) = (game.board(), game.to_move());
    if !board.is_free(point) {
        return Reason::FreeChoice;
    }
    let wins_at = |point, side| direction_where(|way| board.wins_along(point, side, way));
    let stopped = || {
        wins_at(
            board.five_stopped_by(point, side.opponent())?,
            side.opponent(),
        )
    };
    let has = |side, stones| direction_where(|way| has_room(board, point, side, way, stones));
    let foul = || board.foul(point).filter(|_| side == Side::Black);
    let attack = attack(board, point, side);
    let four = attack.filter(|made| !matches!(made, Attack::DoubleThree | Attack::OpenThree));
    let blocks = |what, stones| has(side.opponent(), stones).map(|way| Reason::Blocks(what, way));
    let blocks_open_three = || {
        let three = three_blocked_at(board, point, side.opponent())?;
        Some(Reason::Blocks(Blocked::OpenThree, three.direction))
    };
    let builds = |what, stones| has(side, stones).map(|_| Reason::Makes(what));
    (wins_at(point, side).map(Reason::CompletesLine))
        .or_else(|| foul().map(Reason::Foul))
        .or_else(|| stopped().map(Reason::BlocksLine))
        .or_else(|| four.map(Reason::Makes))
        .or_else(blocks_open_three)
        .or_else(|| attack.map(Reason::Makes))
        .or_else(|| blocks(Blocked::Three, 3))
        .or_else(|| builds(Attack::Three, 2))
        .or_else(|| blocks(Blocked::Two, 2))
        .or_else(|| builds(Attack::Two, 1))
        .unwrap_or(Reason::FreeChoice)
}

impl Attack {
    /// The fours and open threes that a stone of the side to move would make on `point`. A stone
    /// that [`explain`] calls a block may make them too.
    pub fn made_at(game: &Game, point: Point) -> Option<Self> {
        attack(game.board(), point, game.to_move())
    }
}

/// Whether the two or three that [`explain`] names for `point` is open: it has the room to grow
/// into an open four. Any other reason has no such shape.
pub fn is_open(game: &Game, point: Point) -> bool {
    let (board, side) = (game.board(), game.to_move());
    let (board, side, stones) = match explain(game, point) {
        Reason::Makes(Attack::Two) => (with_stone(board, point, side), side, 2),
        Reason::Blocks(Blocked::Two, _) => (board.clone(), side.opponent(), 2),
        Reason::Blocks(..) => (board.clone(), side.opponent(), 3),
        reason => return reason == Reason::Makes(Attack::OpenThree),
    };
    direction_where(|way| has_open_room(&board, point, side, way, stones)).is_some()
}

fn direction_where(holds: impl Fn(Direction) -> bool) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| holds(way))
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Direction::*, Rule::*};

    use super::{Reason::*, *};
    use crate::diagram::{point, position};

    #[test]
    fn names_what_black_does() {
        let cases = [
            (
                Freestyle,
                "d8 e8 f8 g8",
                "h4 h5 h6 h7",
                "h8",
                CompletesLine(Row),
            ),
            (
                Freestyle,
                "e8 f8 g8",
                "h4 h5 h6 h7",
                "h8",
                BlocksLine(Column),
            ),
            (Freestyle, "e8 f8 g8", "", "h8", Makes(Attack::OpenFour)),
            (Freestyle, "e8 f8 g8", "d8", "h8", Makes(Attack::Four)),
            (
                Freestyle,
                "e8 f8 g8 h6 h7",
                "d8",
                "h8",
                Makes(Attack::FourThree),
            ),
            (
                Freestyle,
                "e8 f8 g8 h5 h6 h7",
                "d8 h4",
                "h8",
                Makes(Attack::DoubleFour),
            ),
            (
                Freestyle,
                "f8 g8 h6 h7",
                "",
                "h8",
                Makes(Attack::DoubleThree),
            ),
            (
                Renju,
                "f8 g8 h6 h7",
                "",
                "h8",
                Foul(wuziqi_rules::Foul::DoubleThree),
            ),
            (
                Freestyle,
                "",
                "e5 f6 g7",
                "h8",
                Blocks(Blocked::OpenThree, Rising),
            ),
            (
                Freestyle,
                "",
                "e5 f6 g7",
                "i9",
                Blocks(Blocked::Three, Rising),
            ),
            (Freestyle, "", "f10 g9", "h8", Blocks(Blocked::Two, Falling)),
            (Freestyle, "f8 g8", "e8", "h8", Makes(Attack::Three)),
            (Freestyle, "e11 i7", "f10 g9", "c8", FreeChoice),
            (Standard, "b8 i8", "c8 d8 e8 f8 h8", "g8", FreeChoice),
            (TicTacToe, "a1 a2", "b1 b2", "a3", CompletesLine(Column)),
            (TicTacToe, "a1 c2", "b1 b2", "b3", BlocksLine(Column)),
            (TicTacToe, "a1 c3", "b2 b1", "a3", Makes(Attack::Fork)),
            (TicTacToe, "a1", "b2", "a2", Makes(Attack::Two)),
            (TicTacToe, "", "", "b2", FreeChoice),
        ];
        for (rule, black, white, next, expected) in cases {
            let game = position(rule, black, white, Side::Black);
            assert_eq!(explain(&game, point(next)), expected, "{game:?} {next}");
        }
    }

    #[test]
    fn tells_an_open_shape_from_a_closed_one() {
        for (black, white, next, open) in [
            ("g8", "", "h8", true),
            ("g8", "f8", "h8", false),
            ("d8", "", "h8", false),
            ("a8", "", "b8", false),
            ("", "f8 g8", "h8", true),
            ("e8", "f8 g8", "h8", false),
            ("", "e8 f8 g8", "i8", true),
            ("d8", "e8 f8 g8", "h8", false),
        ] {
            let game = position(Freestyle, black, white, Side::Black);
            assert_eq!(is_open(&game, point(next)), open, "{black} / {white}");
        }
    }

    #[test]
    fn names_what_white_does() {
        let game = position(Freestyle, "e8 f8 g8", "", Side::White);
        assert_eq!(explain(&game, point("h8")), Blocks(Blocked::OpenThree, Row));
    }
}
