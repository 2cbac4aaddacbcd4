//! The board of a step.

use wuziqi_coach::{Merit, Step};
use wuziqi_rules::{Move, Point, Side};

use super::drill::{Drill, Miss, Turn};
use super::run::parts_of;
use super::step::ActivePart;
use crate::features::Attempt;
use crate::model::after;
use crate::ui::Framing;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::Tone;

/// A run of eight fours is shown whole. A longer example only begins, and can be stepped through.
pub(super) const MOST_NUMBERED: usize = 15;

pub(super) fn of(part: &ActivePart, attempt: &Attempt<Miss>) -> Scene {
    match part {
        ActivePart::Stones(drill) => of_drill(drill, attempt),
        ActivePart::Offer(offer, _) => {
            let reply = attempt.is_solved().then_some(offer.reply.into());
            let game = after(&attempt.game, reply.as_slice());
            let mut scene = Scene::of(&game);
            scene.number(game.moves());
            scene
        }
        ActivePart::Swap2(_) => Scene::of(&attempt.game),
    }
}

fn of_drill(drill: &Drill, attempt: &Attempt<Miss>) -> Scene {
    let (start, is_over) = (drill.task().game(), matches!(drill.turn, Turn::Over));
    let miss = attempt.verdict.as_ref().map(|it| it.point);
    let (tried, numbered) = match drill.turn {
        Turn::Over if drill.part.is_example => (None, example(drill)),
        Turn::Judging(point, _) if !drill.part.is_example => (Some(point), &[][..]),
        _ => (miss.filter(|_| attempt.is_wrong()), attempt.line()),
    };
    let tried = tried.filter(|_| drill.shows_moves()).map(Move::from);
    let game = after(&attempt.game, tried.as_slice());
    let mut scene = Scene {
        last: Scene::of(&game).last,
        ..Scene::of(&after(&game, numbered))
    };
    if drill.task().is_pointed_at() && !is_over {
        scene.marks.clear();
    }
    if !attempt.is_wrong() {
        light_lines(&mut scene, &drill.lit, attempt.side);
    }
    if is_over && drill.played().len() > 1 && drill.task().is_win() {
        scene.number(&drill.played()[..drill.played().len().min(MOST_NUMBERED)]);
    } else if drill.played().is_empty() && tried.is_none() && numbered.is_empty() {
        // The stones of an opening are told by their numbers.
        scene.number(start.moves());
    }
    scene.number(numbered);
    let block = drill
        .forbidden_block()
        .filter(|&it| scene.board.is_free(it));
    // It would have become forbidden, and is not so now.
    (scene.marks).extend(block.map(|it| (it, Mark::Sign('x', Tone::Bad))));
    let sign = miss.filter(|_| tried.is_none());
    (scene.marks).extend(sign.map(|point| (point, Mark::Sign('?', Tone::Accent))));
    scene
}

/// The moves of an example that are put on the board: up to the one that decides it.
fn example(drill: &Drill) -> &[Move] {
    let length = match Merit::of_win(drill.task().game(), &drill.known) {
        _ if drill.task().is_pointed_at() => 0,
        Merit::Wins(Some(finish)) if finish.index < MOST_NUMBERED => finish.index + 1,
        _ => 1,
    };
    &drill.known[..length]
}

/// The points that must be in view.
pub(super) fn points_in_play(drill: &Drill, attempt: &Attempt<Miss>) -> Vec<Point> {
    let ahead = drill.known.iter().take(MOST_NUMBERED);
    let moves = ahead.chain(attempt.line().iter().take(MOST_NUMBERED));
    let points = moves.chain(drill.played()).filter_map(|it| it.point());
    points
        .chain(drill.task().answer())
        .chain(drill.forbidden_block())
        .collect()
}

/// The step's example before its answer, with its shape lit.
pub(super) fn preview(step: &'static Step) -> Scene {
    let shown = parts_of(step).max_by_key(|part| part.is_example);
    let task = &shown.expect("a step has an exercise").exercise.task;
    let mut scene = Scene::of(task.game()).framed(Framing::position(task.game(), 0));
    scene.last = None;
    light_lines(&mut scene, &task.lit(), task.game().to_move());
    scene
}

/// Lights each line, in a warning colour unless it is of the player's `side`.
fn light_lines(scene: &mut Scene, lines: &[Vec<Point>], side: Side) {
    for line in lines.iter().rev() {
        let is_own = (line.iter()).all(|&stone| scene.board.get(stone) == Some(side));
        scene.light_shape(line, if is_own { Tone::Good } else { Tone::Bad });
    }
}
