//! What the parts of a step show: what is asked, and how the last try went.

use wuziqi_rules::{Point, Side};

use super::aim::Aim;
use super::drill::{Drill, Miss};
use super::opening::OpeningDrill;
use crate::features::Attempt;
use crate::model::{Decider, Decision};
use crate::tr;
use crate::ui::Column;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::Tone;
use crate::ui::page::Page;

pub(super) fn drill_scene(drill: &Drill, attempt: &Attempt<Miss>) -> Scene {
    let mut scene = Scene::of(&attempt.game);
    // The move that sets the scene would be taken for part of the shape.
    if attempt.moves_made() == 0 {
        scene.last = None;
    }
    if let Some((Aim::Find(_), _)) = drill.asked() {
        scene.marks.clear();
    }
    light_lines(&mut scene, &drill.lit, drill.position.side);
    scene
}

/// Lights each line, in a warning colour unless it is of the player's `side`.
pub(super) fn light_lines(scene: &mut Scene, lines: &[Vec<Point>], side: Side) {
    for line in lines.iter().rev() {
        let is_own = line
            .iter()
            .all(|&stone| scene.board.get(stone) == Some(side));
        let mark = Mark::Shape(
            Some(line.len() as u8),
            if is_own { Tone::Good } else { Tone::Bad },
        );
        scene
            .marks
            .extend(line.iter().map(|&stone| (stone, mark.clone())));
    }
}

pub(super) fn write_drill_task(column: &mut Column, drill: &Drill) {
    let (key, tone) = match drill.asked() {
        Some((_, key)) => (key, Tone::Accent),
        None if drill.is_done() => (drill.position.conclusion, Tone::Good),
        None => ("course-right", Tone::Good),
    };
    column.text(&column.look.label(key), tone);
}

/// Why the last try will not do, and where to look.
pub(super) fn write_drill_feedback(page: &mut Page, drill: &Drill, attempt: &Attempt<Miss>) {
    let look = page.bottom.look;
    let Some((aim, _)) = drill.asked() else {
        return;
    };
    if let Some(Miss { point, why }) = attempt.verdict {
        page.mark(Some(point), '?', Tone::Accent);
        page.bottom.text(&look.label(why), Tone::Strong);
    }
    if let Some(point) = attempt.hinted_move().and_then(|it| it.point()) {
        attempt.mark_hinted_move(page);
        let text = tr!(look.language, "course-answer", point = point.to_string());
        page.bottom.text(&text, Tone::Good);
    } else if attempt.hint.is_some() {
        page.bottom
            .text(&look.label(aim.where_to_look()), Tone::Good);
    }
}

pub(super) fn write_opening_task(column: &mut Column, opening: &OpeningDrill) {
    let (words, played) = (column.look.words(), &opening.played);
    if let Some((seat, choice)) = opening.last_choice() {
        let is_stand_in = false;
        column.text(
            &words.decision(
                played,
                Decider { seat, is_stand_in },
                &Decision::Chose(choice, None),
            ),
            Tone::Strong,
        );
    }
    match words.opening_step(played) {
        None => column.text(&words.label(opening.conclusion), Tone::Good),
        Some(_) if opening.waits() => column.text(&words.label("practice-waiting"), Tone::Dim),
        Some([step, help]) => {
            column.text(&step, Tone::Accent);
            column.text(&help, Tone::Plain);
        }
    }
}
