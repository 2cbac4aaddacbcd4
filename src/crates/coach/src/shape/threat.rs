//! Fours and open threes, derived from what the rules count as a win.

use wuziqi_rules::{Board, Direction, Game, Move, Point, Rule, Side};

use crate::game::after;

/// How urgent a threat is, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// Four in a row that win at either end, so that one stone cannot stop them.
    OpenFour,
    /// One stone short of a line. In tic-tac-toe that is two marks.
    Four,
    /// One legal move short of an open four.
    OpenThree,
}

/// Stones in one line that demand an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Whose stones they are.
    pub side: Side,
    /// What they form.
    pub kind: ThreatKind,
    /// The way they run.
    pub direction: Direction,
    /// The stones, in order.
    pub stones: Vec<Point>,
    /// The points in that line where a legal move of the other side ends the threat. An open
    /// four has none, and neither has a four whose gap is forbidden to Black.
    pub answers: Vec<Point>,
}

/// Every four and open three of both sides, the most urgent first.
pub fn threats(board: &Board) -> Vec<Threat> {
    let mut all: Vec<_> = Side::ALL
        .into_iter()
        .flat_map(|side| threats_of(board, side))
        .collect();
    all.sort_by_key(|threat| threat.kind);
    all
}

/// Every four and open three of `side`, the most urgent first.
pub fn threats_of(board: &Board, side: Side) -> impl Iterator<Item = Threat> + use<> {
    let mut found: Vec<Threat> = Vec::new();
    for point in board.points().filter(|&point| board.is_free(point)) {
        for direction in Direction::ALL {
            found.extend(threat_completed_at(board, point, side, direction));
        }
    }
    found.sort_by_key(|threat| threat.kind);
    // One shape is found from each of its ends, and a four may hold a three.
    let mut distinct: Vec<Threat> = Vec::new();
    for threat in found {
        let shared = |other: &Threat| {
            let common = threat.stones.iter().filter(|s| other.stones.contains(s));
            common.count() >= threat.stones.len().min(other.stones.len())
        };
        if !distinct.iter().any(shared) {
            distinct.push(threat);
        }
    }
    distinct.into_iter()
}

/// The threats that a stone of `side` on `point` would be part of, the most urgent first.
pub fn threats_made(
    board: &Board,
    point: Point,
    side: Side,
) -> impl Iterator<Item = Threat> + use<> {
    threats_of(&with_stone(board, point, side), side).filter(move |it| it.stones.contains(&point))
}

/// The open three of `owner` that the other side would block on `point`.
pub(crate) fn three_blocked_at(board: &Board, point: Point, owner: Side) -> Option<Threat> {
    threats_of(board, owner)
        .find(|it| it.kind == ThreatKind::OpenThree && it.answers.contains(&point))
}

/// An open three of the other side that `played` leaves standing, unless it is a four or a foul.
pub(crate) fn ignored_three(game: &Game, played: Move) -> Option<Threat> {
    let (side, then) = (game.to_move(), after(game, played));
    if then.outcome().is_some() || !then.board().winning_points(side).is_empty() {
        return None;
    }
    let threes = |game: &Game| {
        threats_of(game.board(), side.opponent()).filter(|it| it.kind == ThreatKind::OpenThree)
    };
    let left: Vec<_> = threes(&then).map(|three| three.stones).collect();
    threes(game).find(|three| left.contains(&three.stones))
}

pub(crate) fn with_stone(board: &Board, point: Point, side: Side) -> Board {
    let mut board = board.clone();
    // A point off the board leaves it as it is, which is what callers want.
    let _ = board.set(point, Some(side));
    board
}

fn may_play(board: &Board, point: Point, side: Side) -> bool {
    board.is_free(point) && (side == Side::White || board.foul(point).is_none())
}

/// The threat whose next step, a win or an open four, is a stone on `point`.
fn threat_completed_at(
    board: &Board,
    point: Point,
    side: Side,
    direction: Direction,
) -> Option<Threat> {
    let is_own = |steps| point.step(direction, steps).and_then(|at| board.get(at)) == Some(side);
    if !is_own(-1) && !is_own(1) {
        return None;
    }
    let mut stones = board.run(point, side, direction);
    stones.retain(|&stone| stone != point);
    let defender = side.opponent();
    let (kind, answers) = if board.wins_along(point, side, direction) {
        let both_ends = (stones.iter()).find_map(|&it| winning_ends(board, it, side, direction));
        let mut blocks = board.blocks_of(&both_ends.map_or(vec![point], Vec::from), side);
        let kind = match blocks.is_empty() {
            true => ThreatKind::OpenFour,
            false => ThreatKind::Four,
        };
        blocks.retain(|&block| may_play(board, block, defender));
        (kind, blocks)
    } else if makes_open_four(board, point, side, direction) {
        let ends_it = |&answer: &Point| {
            let after = with_stone(board, answer, defender);
            let mut line = around(stones[1], direction);
            let extends = |next| {
                makes_open_four(&after, next, side, direction)
                    && after.run(next, side, direction).contains(&stones[1])
            };
            may_play(board, answer, defender) && !line.any(extends)
        };
        let answers = around(stones[1], direction).filter(ends_it).collect();
        (ThreatKind::OpenThree, answers)
    } else {
        return None;
    };
    Some(Threat {
        side,
        kind,
        direction,
        stones,
        answers,
    })
}

fn around(point: Point, direction: Direction) -> impl Iterator<Item = Point> {
    (-4..=4).filter_map(move |steps| point.step(direction, steps))
}

fn makes_open_four(board: &Board, point: Point, side: Side, direction: Direction) -> bool {
    board.is_free(point)
        && board.run(point, side, direction).len() == 4
        && is_open_four(&with_stone(board, point, side), point, side, direction)
        && may_play(board, point, side)
}

fn is_open_four(board: &Board, stone: Point, side: Side, direction: Direction) -> bool {
    let ends = winning_ends(board, stone, side, direction);
    ends.is_some_and(|ends| board.blocks_of(&ends, side).is_empty())
}

/// The two ends of four in a row, if a stone on either would win.
fn winning_ends(board: &Board, stone: Point, side: Side, way: Direction) -> Option<[Point; 2]> {
    let wins = |&end: &Point| board.is_free(end) && board.wins_along(end, side, way);
    match board.run(stone, side, way)[..] {
        [first, _, _, last] if board.rules().rule() != Rule::TicTacToe => Some([
            first.step(way, -1).filter(wins)?,
            last.step(way, 1).filter(wins)?,
        ]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{ThreatKind::*, *};
    use crate::diagram::{points, position};

    fn found(rule: Rule, black: &str, white: &str) -> Vec<(ThreatKind, Vec<Point>)> {
        let game = position(rule, black, white, Side::Black);
        let summary = |threat: Threat| (threat.kind, threat.answers);
        threats(game.board()).into_iter().map(summary).collect()
    }

    #[test]
    fn an_open_three_is_answered_only_where_no_open_four_remains() {
        let three = |answers| vec![(OpenThree, points(answers))];
        assert_eq!(found(Rule::Freestyle, "f8 g8 h8", ""), three("e8 i8"));
        assert_eq!(found(Rule::Freestyle, "f8 g8 h8", "d8"), three("e8 i8 j8"));
        assert_eq!(found(Rule::Freestyle, "f8 g8 i8", ""), three("e8 h8 j8"));
        assert_eq!(found(Rule::Freestyle, "f8 g8 h8", "d8 j8"), []);
    }

    #[test]
    fn each_four_is_listed_once() {
        let open = found(Rule::Freestyle, "c8 e8 f8 g8 h8", "");
        assert_eq!(open, [(OpenFour, vec![])]);
        let split = found(Rule::Freestyle, "d8 f8 g8 h8", "");
        assert_eq!(split, [(Four, points("e8"))]);
        let two_in_line = found(Rule::Freestyle, "d8 f8 g8 h8 j8", "");
        assert_eq!(two_in_line, [(Four, points("e8")), (Four, points("i8"))]);
    }

    #[test]
    fn an_overline_is_no_threat_where_it_does_not_win() {
        assert_eq!(found(Rule::Standard, "c8 d8 f8 g8 h8", "i8"), []);
        let freestyle = found(Rule::Freestyle, "c8 d8 f8 g8 h8", "i8");
        assert_eq!(freestyle, [(Four, points("e8"))]);
    }

    #[test]
    fn a_caro_line_is_also_answered_from_a_distance() {
        let caro = |black, white| found(Rule::Caro, black, white);
        assert_eq!(caro("e8 f8 g8 h8", "d8"), [(Four, points("i8 j8"))]);
        assert_eq!(caro("e8 f8 g8 h8", "c8"), [(Four, points("i8"))]);
        assert_eq!(caro("e8 f8 g8 h8", "d8 j8"), []);
        assert_eq!(caro("f8 g8 h8", ""), [(OpenThree, points("d8 e8 i8 j8"))]);
        assert_eq!(caro("f8 g8 h8", "d8"), []);
    }

    #[test]
    fn a_forbidden_point_is_no_answer() {
        let black = "f8 g8 h9 h10 c3";
        assert_eq!(found(Rule::Renju, black, "d4 e5 f6 g7"), [(Four, vec![])]);
    }

    #[test]
    fn two_marks_threaten_in_tic_tac_toe() {
        assert_eq!(
            found(Rule::TicTacToe, "a1 c3", "a2"),
            [(Four, points("b2"))]
        );
    }
}
