//! What the board of a lesson shows. Moves are stones, and there are two kinds of mark: the shape
//! that was there to see, and a star on each better point.

use wuziqi_coach::{GameLesson, LessonKind, Praise};
use wuziqi_rules::Game;

use crate::model::after;
use crate::ui::Framing;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::{Look, Tone};

pub(super) fn of_lesson(lesson: &GameLesson, look: Look) -> Scene {
    let is_punished = matches!(
        lesson.kind,
        LessonKind::AllowedFork | LessonKind::AllowedWin
    );
    let reply = lesson
        .line
        .first()
        .map(|step| step.next)
        .filter(|_| is_punished);
    // Where the opponent's point is the one to take first, it has the star.
    let reply = reply.filter(|it| it.point().is_some_and(|at| !lesson.better.contains(&at)));
    let moves: Vec<_> = [lesson.played].into_iter().chain(reply).collect();
    let mut scene = bare(&after(&lesson.position, &moves));
    scene.last = lesson.played.point();
    let tone = match lesson.kind.is_missed_chance() {
        true => Tone::Good,
        false => Tone::Bad,
    };
    scene.light_shape(&lesson.stones, tone);
    scene.light_shape(reply.and_then(|it| it.point()).as_slice(), tone);
    let star = Mark::Sign(look.star(), Tone::Good);
    (scene.marks).extend(lesson.better.iter().map(|&it| (it, star.clone())));
    framed(scene)
}

/// The move that was played, and nothing that points to the better one.
pub(super) fn of_question(lesson: &GameLesson) -> Scene {
    let game = after(&lesson.position, &[lesson.played]);
    bare(&game).framed(Framing::position(&game, 1).including(lesson.better.clone()))
}

/// `game` has just had the move that is praised.
pub(super) fn of_praise(praise: &Praise, game: &Game) -> Scene {
    let mut scene = bare(game);
    scene.light_shape(&praise.stones, Tone::Good);
    framed(scene)
}

/// The stones and the last move, without forbidden points or a winning line.
fn bare(game: &Game) -> Scene {
    let mut scene = Scene::of(game);
    scene.marks.clear();
    scene.lit.clear();
    scene
}

fn framed(scene: Scene) -> Scene {
    let framing = Framing::detail(scene.marked().into_iter().chain(scene.last));
    scene.framed(framing)
}
