//! A step of the course: its idea, what is asked, and how the last try went.

use ratatui::layout::Rect;
use wuziqi_rules::{Point, Side};

use super::aim::Aim;
use super::drill::{Drill, Help};
use super::rehearsal::Rehearsal;
use super::step::{StepScreen, Work};
use super::syllabus;
use crate::features::Shared;
use crate::model::{CourseStep, Decider, Decision};
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Canvas, Column};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, screen: &StepScreen) {
    let (look, game) = (canvas.look, screen.work.game());
    let (syllabus, choices) = (syllabus::of(screen.step), screen.choices(look));
    let (mut scene, side) = match &screen.work {
        Work::Drill(drill) => (scene_of(drill), Some(drill.position.side)),
        Work::Rehearsal(it) => (Scene::of(game), it.played.side_of(it.seat)),
    };
    scene.cursor =
        (choices.is_empty()).then_some((screen.input.cursor, side.unwrap_or(game.to_move())));
    let mut page = Page::new(look, area, scene).gathered();
    heading(&mut page.top, screen, side);
    page.top
        .text(&look.label(&format!("{}-text", syllabus.name)), Tone::Plain);

    if screen.work.is_done() && screen.is_last_part() {
        page.bottom
            .banner(&look.label("course-step-done"), Tone::Good);
    }
    match &screen.work {
        Work::Drill(drill) => task(&mut page.bottom, drill),
        Work::Rehearsal(rehearsal) => opening(&mut page.bottom, rehearsal),
    }
    page.bottom.gap();
    if !page.prompt(&shared.messages, &screen.input)
        && let Work::Drill(drill) = &screen.work
    {
        advice(&mut page, drill);
        // The tip waits until there is a stone to press Space on.
        let is_new = screen.step == CourseStep::Rules && !game.moves().is_empty();
        if is_new && drill.asked().is_some() && drill.help == Help::None {
            page.bottom.text(&look.label("course-menu-tip"), Tone::Dim);
        }
    }
    page.choices(&choices, screen.list);
    let place = if screen.is_alone {
        String::new()
    } else {
        let (number, total) = (screen.step as usize + 1, CourseStep::ALL.len());
        tr!(
            look.language,
            "course-place",
            number = number,
            total = total
        )
    };
    page.draw(canvas, [look.label(syllabus.name), place]);
}

/// The player's colour, if they have one yet, and which part of the step this is.
fn heading(column: &mut Column, screen: &StepScreen, side: Option<Side>) {
    let (look, rule) = (column.look, screen.work.game().rules().rule());
    let you = match side {
        Some(side) => {
            let you = tr!(
                look.language,
                "you-play",
                side = look.words().side_name(rule, side)
            );
            vec![
                column.stone(rule, side),
                column.span(format!(" {you}"), Tone::Strong),
            ]
        }
        None => vec![column.span(look.label("course-no-colour"), Tone::Strong)],
    };
    let parts = syllabus::of(screen.step).parts.len();
    let part = (parts > 1).then(|| column.span(format!("{}/{parts}", screen.part + 1), Tone::Dim));
    column.line(Column::spread(you, Vec::from_iter(part), column.width));
    column.gap();
}

fn scene_of(drill: &Drill) -> Scene {
    let mut scene = Scene::of(&drill.game);
    // The move that sets the scene would be taken for part of the shape.
    if drill.is_untouched() {
        scene.last = None;
    }
    if let Some((Aim::Find(_), _)) = drill.asked() {
        scene.marks.clear();
    }
    light(&mut scene, &drill.lit, drill.position.side);
    scene
}

/// Lights each line, in a warning colour unless it is of the player's `side`.
pub(super) fn light(scene: &mut Scene, lines: &[Vec<Point>], side: Side) {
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

fn task(column: &mut Column, drill: &Drill) {
    let (key, tone) = match drill.asked() {
        Some((_, key)) => (key, Tone::Accent),
        None if drill.is_done() => (drill.position.moral, Tone::Good),
        None => ("course-right", Tone::Good),
    };
    column.text(&column.look.label(key), tone);
}

/// Why the last try will not do, and where to look.
fn advice(page: &mut Page, drill: &Drill) {
    let look = page.bottom.look;
    let Some((aim, _)) = drill.asked() else {
        return;
    };
    if let Some((point, why)) = drill.miss {
        page.mark(Some(point), '?', Tone::Accent);
        page.bottom.text(&look.label(why), Tone::Strong);
    }
    if let Some(point) = drill.shown_answer() {
        page.mark(Some(point), if look.ascii { '!' } else { '★' }, Tone::Good);
        let text = tr!(look.language, "course-answer", point = point.to_string());
        page.bottom.text(&text, Tone::Good);
    } else if drill.help == Help::Shape {
        page.bottom
            .text(&look.label(aim.where_to_look()), Tone::Good);
    }
}

fn opening(column: &mut Column, rehearsal: &Rehearsal) {
    let (words, played) = (column.look.words(), &rehearsal.played);
    if let Some((seat, choice)) = rehearsal.last_choice() {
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
        None => column.text(&words.label(rehearsal.moral), Tone::Good),
        Some(_) if rehearsal.waits() => column.text(&words.label("practice-waiting"), Tone::Dim),
        Some([step, help]) => {
            column.text(&step, Tone::Accent);
            column.text(&help, Tone::Plain);
        }
    }
}
