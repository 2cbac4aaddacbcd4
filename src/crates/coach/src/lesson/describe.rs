//! From a mistake to what a teacher would point at. Nothing here searches.

use wuziqi_rules::{Game, Move, Outcome, Point, Side};

use super::{
    GameLesson, LessonKind, Shape, Step,
    mistake::{Mistake, ignored_three},
    proof::Win,
};
use crate::{
    Reason, Threat, ThreatKind, explain,
    outlook::after,
    shape::{in_line_with, in_order, joined_by, winning_points},
    threat::threats_of,
};

/// `game` is the position before the move.
pub(super) fn describe(game: &Game, played: Move, mistake: Mistake) -> GameLesson {
    let Mistake {
        kind, better, win, ..
    } = mistake;
    let (side, then) = (game.to_move(), after(game, played));
    let start = if kind.is_missed_chance() { game } else { &then };
    let (shape, mut stones) = match (&win, then.outcome(), ignored_three(game, played)) {
        (None, ..) => (
            Shape::Opening,
            game.board().stones().map(|it| it.0).collect(),
        ),
        _ if kind == LessonKind::MissedFive => (Shape::Four, lines_at(game, &better, side)),
        _ if kind == LessonKind::UnblockedFour => {
            (Shape::Four, lines_at(game, &better, side.opponent()))
        }
        (_, _, Some(three)) if kind == LessonKind::UnblockedThree => three_shape(three),
        (_, Some(&Outcome::Foul { foul, point }), _) if !kind.is_missed_chance() => (
            Shape::Foul(foul),
            in_line_with(game.board(), point, side, 2),
        ),
        (Some(win), ..) => win_shape(start, win),
    };
    stones.retain(|&stone| game.board().get(stone).is_some());
    GameLesson {
        number: mistake.index + 1,
        side,
        kind,
        shape,
        stones,
        better,
        only_delays: mistake.only_delays,
        moves: win.as_ref().map_or(0, |win| win.moves),
        line: win.map_or(Vec::new(), |win| steps(start, &win.line)),
        position: game.clone(),
        played,
    }
}

fn lines_at(game: &Game, points: &[Point], side: Side) -> Vec<Point> {
    let lines = points
        .iter()
        .flat_map(|&point| joined_by(game.board(), point, side));
    in_order(lines.collect())
}

pub(crate) fn three_shape(three: Threat) -> (Shape, Vec<Point>) {
    let is_solid = three.stones[0].step(three.direction, 2) == three.stones.last().copied();
    let shape = if is_solid {
        Shape::OpenThree
    } else {
        Shape::BrokenThree
    };
    (shape, three.stones)
}

/// What the win of the side to move grows from.
pub(super) fn win_shape(game: &Game, win: &Win) -> (Shape, Vec<Point>) {
    let (board, side) = (game.board(), game.to_move());
    let is_three = |threat: &Threat| threat.kind == ThreatKind::OpenThree && win.moves == 2;
    let first = win.line.first().and_then(|first| first.point());
    let first_stones = first.map_or(Vec::new(), |point| joined_by(board, point, side));
    let mut threes = threats_of(board, side).into_iter().filter(is_three);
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
        let must_answer =
            game.outcome().is_some() || !winning_points(game.board(), side).is_empty();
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

/// Each move of `line`, played from `game`, with what it does.
pub fn steps(game: &Game, line: &[Move]) -> Vec<Step> {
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
        game.replay(next).ok()?;
        Some(Step {
            side,
            next,
            reason,
            stones,
        })
    };
    line.iter().map_while(step).collect()
}
