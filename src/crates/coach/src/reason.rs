//! What a move does, read off the board.

use wuziqi_rules::{Board, Direction, Foul, Game, Move, Point, Rule, Side};

use crate::threat::{ThreatKind, threats_of, wins_along, with_stone};

/// The most important true thing to say about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes a line, and wins.
    CompletesLine(Direction),
    /// It takes a point where the other side would have completed a line.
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

/// A shape that a move builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Four in a row that win at either end.
    OpenFour,
    /// Two fours at once.
    DoubleFour,
    /// A four and an open three.
    FourThree,
    /// One stone short of five.
    Four,
    /// Two open threes at once.
    DoubleThree,
    /// Three stones that can become an open four.
    OpenThree,
    /// Three stones with room for a five.
    Three,
    /// Two stones with room for a line.
    Two,
    /// In tic-tac-toe, two ways to win at once.
    Fork,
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
    let wins_for = |side| direction_where(|way| wins_along(board, point, side, way));
    let has = |side, stones| direction_where(|way| has_room(board, point, side, way, stones));
    let foul = || board.foul(point).filter(|_| side == Side::Black);
    let attack = attack(board, point, side);
    let four = attack.filter(|made| !matches!(made, Attack::DoubleThree | Attack::OpenThree));
    let blocks = |what, stones| has(side.opponent(), stones).map(|way| Reason::Blocks(what, way));
    let builds = |what, stones| has(side, stones).map(|_| Reason::Makes(what));
    (wins_for(side).map(Reason::CompletesLine))
        .or_else(|| foul().map(Reason::Foul))
        .or_else(|| wins_for(side.opponent()).map(Reason::BlocksLine))
        .or_else(|| four.map(Reason::Makes))
        .or_else(|| blocked_open_three(board, point, side.opponent()))
        .or_else(|| attack.map(Reason::Makes))
        .or_else(|| blocks(Blocked::Three, 3))
        .or_else(|| builds(Attack::Three, 2))
        .or_else(|| blocks(Blocked::Two, 2))
        .or_else(|| builds(Attack::Two, 1))
        .unwrap_or(Reason::FreeChoice)
}

/// What the last move of `game` did, if it has one.
pub fn explain_last(game: &Game) -> Option<Reason> {
    let mut before = game.clone();
    let last = before.undo()?;
    Some(explain(&before, last))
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
    let six_wins = board.rules().rule().wins(side, 6);
    Direction::ALL.into_iter().any(|direction| {
        let at = |steps| point.step(direction, steps);
        let own = |steps| at(steps).and_then(|p| board.get(p)) == Some(side);
        let free = |steps| at(steps).is_some_and(|p| board.is_free(p));
        // Six points through this one, of which the middle four could be an open four.
        (-5..=0).any(|start| {
            let middle = start + 1..start + 5;
            free(start)
                && free(start + 5)
                && middle.clone().all(|steps| own(steps) || free(steps))
                && middle.filter(|&steps| own(steps)).count() == stones
                && (six_wins || !(own(start - 1) || own(start + 6)))
        })
    })
}

fn direction_where(holds: impl Fn(Direction) -> bool) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| holds(way))
}

/// The threats that a stone on `point` would be part of, under their usual name.
pub(crate) fn attack(board: &Board, point: Point, side: Side) -> Option<Attack> {
    let mut made = threats_of(&with_stone(board, point, side), side);
    made.retain(|threat| threat.stones.contains(&point));
    let count = |kind| made.iter().filter(|threat| threat.kind == kind).count();
    let tic_tac_toe = board.rules().rule() == Rule::TicTacToe;
    Some(
        match (count(ThreatKind::Four), count(ThreatKind::OpenThree)) {
            _ if count(ThreatKind::OpenFour) > 0 => Attack::OpenFour,
            (0, 0) => return None,
            (1, _) if tic_tac_toe => Attack::Two,
            _ if tic_tac_toe => Attack::Fork,
            (0, 1) => Attack::OpenThree,
            (0, _) => Attack::DoubleThree,
            (1, 0) => Attack::Four,
            (1, _) => Attack::FourThree,
            _ => Attack::DoubleFour,
        },
    )
}

fn blocked_open_three(board: &Board, point: Point, owner: Side) -> Option<Reason> {
    threats_of(board, owner)
        .into_iter()
        .find(|threat| threat.kind == ThreatKind::OpenThree && threat.answers.contains(&point))
        .map(|threat| Reason::Blocks(Blocked::OpenThree, threat.direction))
}

/// Whether five points in a row, the free `point` among them, hold just `stones` of `side`, none
/// of the other side, and would win when filled.
fn has_room(board: &Board, point: Point, side: Side, direction: Direction, stones: usize) -> bool {
    let at = |steps| point.step(direction, steps);
    let own = |steps| at(steps).and_then(|p| board.get(p)) == Some(side);
    let free = |steps| at(steps).is_some_and(|p| board.is_free(p));
    let six_wins = board.rules().rule().wins(side, 6);
    (-4..=0).any(|start| {
        (start..start + 5).all(|steps| own(steps) || free(steps))
            && (start..start + 5).filter(|&steps| own(steps)).count() == stones
            && (six_wins || !(own(start - 1) || own(start + 5)))
    })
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
    fn the_last_move_is_explained_from_the_position_before_it() {
        let mut game = position(Freestyle, "e8 f8 g8", "", Side::White);
        assert_eq!(explain_last(&game), None);
        game.play(point("h8")).unwrap();
        assert_eq!(explain_last(&game), Some(Blocks(Blocked::OpenThree, Row)));
    }
}
