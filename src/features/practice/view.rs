//! What a puzzle and a second try have in common on screen, and the words of a second try.

use ratatui::layout::Rect;
use wuziqi_coach::{Assessment, Grade, MoveReview, cut_line};
use wuziqi_rules::{Move, Rule};

use super::attempt::{Practice, Task, Verdict};
use super::puzzle_view;
use crate::features::Shared;
use crate::model::after;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Advice, Canvas, Column};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, practice: &Practice) {
    let (look, game) = (canvas.look, &practice.game);
    let (rule, choices) = (game.rules().rule(), practice.choices(look));
    let (line, left_off) = line(practice);
    let mut scene = Scene {
        last: Scene::of(game).last,
        ..Scene::of(&after(game, line))
    };
    scene.number(line);
    scene.cursor = choices
        .is_empty()
        .then_some((practice.input.cursor, practice.side));
    let mut page = Page::new(look, area, scene).gathered();

    let key = if practice.is_puzzle() {
        "puzzle-to-play"
    } else {
        "you-play"
    };
    let side = look.words().side_name(rule, practice.side);
    let you = tr!(look.language, key, side = side);
    // Puzzles follow one another under different rules.
    let unusual_rule = match practice.is_puzzle() && rule != Rule::Freestyle {
        true => format!(" · {}", look.label(&format!("rule-{rule}"))),
        false => String::new(),
    };
    page.top.line(vec![
        page.top.stone(rule, practice.side),
        page.top.span(format!(" {you}{unusual_rule}"), Tone::Strong),
    ]);
    page.top.gap();
    let name = match &practice.task {
        Task::Puzzle(sitting) => {
            puzzle_view::brief(&mut page, practice, sitting);
            puzzle_view::title(look, sitting)
        }
        Task::Retry(original, number) => {
            let point = look.words().move_name(original.played);
            page.top.text(
                &tr!(look.language, "retry-task", number = *number, point = point),
                Tone::Accent,
            );
            look.label("item-try-again")
        }
    };
    let answered = page.prompt(&shared.messages, &practice.input);
    let advice = practice.advice.as_ref().filter(|_| practice.can_move());
    let advises = matches!(advice, Some(Advice::Searching)) || practice.verdict.is_none();
    if let Some(advice) = advice {
        page.advise(advice, game, advises && !answered);
    }
    if !(answered || advises && advice.is_some()) {
        verdict(&mut page.bottom, practice);
        if left_off > 0 {
            let text = tr!(look.language, "line-is-cut", count = left_off);
            page.bottom.text(&text, Tone::Dim);
        }
    }
    page.choices(&choices, practice.list);
    page.draw(canvas, [name, look.words().goal(rule)]);
}

/// The moves to put on the board as numbered stones, and how many more can be stepped through.
fn line(practice: &Practice) -> (&[Move], usize) {
    match &practice.verdict {
        // What follows an escape is anybody's guess.
        Some(Verdict::Puzzle(Assessment::Wrong {
            refutation,
            loses: false,
            ..
        })) => (refutation.get(..1).unwrap_or_default(), 0),
        // The defences are marked instead, since there may be several.
        Some(Verdict::Solution(_))
            if (practice.sitting()).is_some_and(|it| !it.rated.defences().is_empty()) =>
        {
            (&[], 0)
        }
        _ => cut_line(practice.refutation().or(practice.solution()).unwrap_or(&[])),
    }
}

fn verdict(column: &mut Column, practice: &Practice) {
    let (look, game) = (column.look, &practice.game);
    match (&practice.verdict, practice.sitting()) {
        (Some(Verdict::Retry(judged)), _) => retried(column, practice, judged),
        (Some(Verdict::Puzzle(assessment)), Some(sitting)) => {
            puzzle_view::assessed(column, practice, sitting, assessment);
        }
        (Some(Verdict::Solution(line)), Some(sitting)) => {
            puzzle_view::solution(column, practice, sitting, line);
        }
        _ if practice.waits() => column.text(&look.label("practice-waiting"), Tone::Dim),
        _ if game.outcome().is_some() => column.banner(&look.words().state(game), Tone::Accent),
        _ => {}
    }
}

fn retried(column: &mut Column, practice: &Practice, judged: &MoveReview) {
    let (look, game) = (column.look, &practice.game);
    let (grade, tone) = (look.words().verdict(judged), Tone::of_verdict(judged));
    column.banner(
        &format!("{} · {grade}", look.words().move_name(judged.played)),
        tone,
    );
    column.text(
        &look.words().outlook_after(game.rules().rule(), judged),
        Tone::Plain,
    );
    if judged.grade <= Grade::Good && game.outcome().is_none() {
        column.text(&tr!(look.language, "retry-plays-on"), Tone::Dim);
    }
}
