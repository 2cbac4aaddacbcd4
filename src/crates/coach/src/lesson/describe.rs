//! From a mistake to what a teacher would point at. Nothing here searches.

use wuziqi_rules::{Game, Move, Outcome, Point, Side};

use super::{ExplainedMove, GameLesson, LessonKind, mistake::Mistake};
use crate::{
    game::after,
    proof::Win,
    reason::{Reason, explain},
    shape::{
        Shape, Threat, ThreatKind, attack, ignored_three, in_line_with, in_order, joined_by,
        threats_of, three_shape,
    },
};

/// `game` is the position before the move.
pub(super) fn describe(game: &Game, played: Move, mistake: Mistake) -> GameLesson {
    let Mistake {
        kind,
        mut better,
        win,
        ..
    } = mistake;
    let (side, then) = (game.to_move(), after(game, played));
    let start = if kind.is_missed_chance() { game } else { &then };
    let misblocked = misblocked_three(game, played, better[0]).filter(|_| {
        matches!(kind, LessonKind::AllowedFork | LessonKind::AllowedWin) && then.outcome().is_none()
    });
    if let Some(three) = &misblocked {
        better.retain(|point| three.answers.contains(point));
    }
    let (shape, mut stones) = match (&win, then.outcome(), ignored_three(game, played)) {
        (None, ..) => (Shape::Opening, neighbours_in_line(game, better[0])),
        _ if kind == LessonKind::MissedFive => (Shape::Four, lines_at(game, &better, side)),
        _ if kind == LessonKind::UnblockedFour => {
            (Shape::Four, lines_at(game, &better, side.opponent()))
        }
        (_, _, Some(three)) if kind == LessonKind::UnblockedThree => three_shape(three),
        (_, Some(&Outcome::Foul { foul, point }), _) if !kind.is_missed_chance() => (
            Shape::Foul(foul),
            in_line_with(game.board(), point, side, 2),
        ),
        (Some(win), ..) => match misblocked {
            Some(three) => three_shape(three),
            None if mistake.is_deep => deep_win_shape(start, win),
            None => win_shape(start, win),
        },
    };
    stones.retain(|&stone| game.board().get(stone).is_some());
    GameLesson {
        number: mistake.index + 1,
        side,
        kind,
        shape,
        stones,
        better,
        prospect: mistake.prospect,
        turning_point: None,
        earlier: None,
        is_deep: mistake.is_deep,
        moves: win.as_ref().map_or(0, |win| win.moves),
        line: win.map_or(Vec::new(), |win| explain_line(start, &win.line)),
        position: game.clone(),
        played,
    }
}

/// The open three that both `played` and `better` block.
fn misblocked_three(game: &Game, played: Move, better: Point) -> Option<Threat> {
    let blocks = [played.point()?, better];
    let mut threats = threats_of(game.board(), game.to_move().opponent());
    threats.find(|it| {
        it.kind == ThreatKind::OpenThree && blocks.iter().all(|block| it.answers.contains(block))
    })
}

/// The stones that a move on `point` builds on or hinders: the twos and threes, if there are any.
fn neighbours_in_line(game: &Game, point: Point) -> Vec<Point> {
    let lines = |least| Side::ALL.map(|side| in_line_with(game.board(), point, side, least));
    let mut stones = [2, 1].into_iter().map(|least| lines(least).concat());
    in_order(stones.find(|it| !it.is_empty()).unwrap_or_default())
}

fn lines_at(game: &Game, points: &[Point], side: Side) -> Vec<Point> {
    let lines = points
        .iter()
        .flat_map(|&point| joined_by(game.board(), point, side));
    in_order(lines.collect())
}

/// What the win of the side to move grows from.
pub(super) fn win_shape(game: &Game, win: &Win) -> (Shape, Vec<Point>) {
    let (board, side) = (game.board(), game.to_move());
    let is_three = |threat: &Threat| threat.kind == ThreatKind::OpenThree && win.moves == 2;
    let first = win.line.first().and_then(|first| first.point());
    let first_stones = first.map_or(Vec::new(), |point| joined_by(board, point, side));
    let mut threes = threats_of(board, side).filter(is_three);
    if let Some(three) = threes.find(|it| it.stones.iter().all(|s| first_stones.contains(s))) {
        return three_shape(three);
    }
    if let Some(fork) = win.fork(game) {
        return (Shape::Fork(fork), first_stones);
    }
    let (mut stones, mut by_fours, mut game) = (Vec::new(), true, game.clone());
    for &next in &win.line {
        if let Some(point) = next.point().filter(|_| game.to_move() == side) {
            stones.extend(joined_by(game.board(), point, side));
        }
        game = after(&game, next);
        let must_answer = game.outcome().is_some() || !game.board().winning_points(side).is_empty();
        by_fours &= game.to_move() == side || must_answer;
    }
    stones.retain(|&stone| board.get(stone).is_some());
    let shape = if by_fours {
        Shape::Fours
    } else {
        Shape::Threats
    };
    (shape, in_order(stones))
}

/// What a win that may have quiet moves grows from. The stones in line with those count too.
fn deep_win_shape(game: &Game, win: &Win) -> (Shape, Vec<Point>) {
    let ((mut shape, mut stones), side) = (win_shape(game, win), game.to_move());
    let mut now = game.clone();
    for &next in &win.line {
        let is_quiet = |&point: &Point| {
            let ends_a_line = |side| now.board().five_stopped_by(point, side).is_some();
            now.to_move() == side
                && !Side::ALL.into_iter().any(ends_a_line)
                && attack(now.board(), point, side).is_none()
        };
        if let Some(point) = next.point().filter(is_quiet) {
            shape = Shape::Force;
            stones.extend(in_line_with(game.board(), point, side, 1));
        }
        now = after(&now, next);
    }
    (shape, in_order(stones))
}

/// What the other side still wins with after a line is blocked on `point`.
fn unstopped(game: &Game, point: Point) -> Option<ThreatKind> {
    let (board, owner) = (game.board(), game.to_move().opponent());
    let blocked = board.winning_line(board.five_stopped_by(point, owner)?, owner)?;
    let is_open = threats_of(board, owner).any(|it| {
        it.kind == ThreatKind::OpenFour && it.stones.iter().all(|stone| blocked.contains(stone))
    });
    let kind = if is_open {
        ThreatKind::OpenFour
    } else {
        ThreatKind::Four
    };
    (!board.blocks(owner).contains(&point)).then_some(kind)
}

/// Each move of `line`, played from `game`, with what it does.
pub fn explain_line(game: &Game, line: &[Move]) -> Vec<ExplainedMove> {
    let mut game = game.clone();
    let step = |&next: &Move| {
        let (side, reason) = (game.to_move(), explain(&game, next));
        let owner = match reason {
            Reason::BlocksLine(_) | Reason::Blocks(..) => side.opponent(),
            _ => side,
        };
        let stones = next
            .point()
            .map_or(Vec::new(), |point| joined_by(game.board(), point, owner));
        let blocks_line = matches!(reason, Reason::BlocksLine(_));
        let unstopped =
            (next.point().filter(|_| blocks_line)).and_then(|point| unstopped(&game, point));
        game.replay(next).ok()?;
        Some(ExplainedMove {
            side,
            next,
            reason,
            stones,
            unstopped,
        })
    };
    line.iter().map_while(step).collect()
}
