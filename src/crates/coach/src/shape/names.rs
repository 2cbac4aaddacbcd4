//! What players call a shape.

use wuziqi_rules::{Board, Foul, Point, Rule, Side};

use super::threat::{Threat, ThreatKind, threats_made, with_stone};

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

/// What a lesson, a hint or a word of praise points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One stone short of a line. In tic-tac-toe that is two marks.
    Four,
    /// Three in a row, one move short of an open four.
    OpenThree,
    /// Three with a gap, which makes an open four when filled.
    BrokenThree,
    /// Stones with which one move makes two threats: [`Attack::DoubleFour`],
    /// [`Attack::FourThree`], [`Attack::DoubleThree`] or, in tic-tac-toe, [`Attack::Fork`].
    Fork(Attack),
    /// Stones that win by continuous fours.
    Fours,
    /// Stones that win by continuous threats.
    Threats,
    /// Black's stones that make a point forbidden.
    Foul(Foul),
    /// The stones in line with a better move in the opening.
    Opening,
    /// Stones that win by force, with a quiet move on the way.
    Force,
}

/// The threats that a stone on `point` would be part of, under their usual name.
pub(crate) fn attack(board: &Board, point: Point, side: Side) -> Option<Attack> {
    let made: Vec<_> = threats_made(board, point, side).collect();
    let count = |kind| made.iter().filter(|threat| threat.kind == kind).count();
    let is_stopped = || !with_stone(board, point, side).blocks(side).is_empty();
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
            // Where blocks count, one stone may stop two fours in one line.
            (_, 0) if is_stopped() => Attack::Four,
            _ if is_stopped() => Attack::FourThree,
            _ => Attack::DoubleFour,
        },
    )
}

/// The two threats at once that `side` would make on `point`.
pub(crate) fn fork_at(board: &Board, point: Point, side: Side) -> Option<Attack> {
    use Attack::{DoubleFour, DoubleThree, Fork, FourThree};
    let made = attack(board, point, side).filter(|_| board.winning_line(point, side).is_none());
    made.filter(|made| matches!(made, DoubleFour | FourThree | DoubleThree | Fork))
}

/// Whether an open three is solid or broken, and its stones.
pub(crate) fn three_shape(three: Threat) -> (Shape, Vec<Point>) {
    let is_solid = three.stones[0].step(three.direction, 2) == three.stones.last().copied();
    let shape = if is_solid {
        Shape::OpenThree
    } else {
        Shape::BrokenThree
    };
    (shape, three.stones)
}
