//! Puzzles and second tries.

use ratatui::layout::Rect;
use wuziqi_coach::{Goal, Grade, Judgement, Puzzle};
use wuziqi_rules::Move;

use super::attempt::{Practice, Task, Verdict};
use crate::features::Shared;
use crate::model::{PUZZLES, after};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Canvas, Column};

/// How much of a refutation goes on the board at once. The rest can be stepped through.
const REFUTATION_SHOWN: usize = 9;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, practice: &Practice) {
    let (look, game) = (canvas.look, &practice.game);
    let (rule, choices) = (game.rules().rule(), practice.choices(look));
    let refutation: Vec<Move> = practice
        .refutation()
        .unwrap_or_default()
        .iter()
        .copied()
        .take(REFUTATION_SHOWN)
        .collect();
    let mut scene = Scene {
        last: Scene::of(game).last,
        ..Scene::of(&after(game, &refutation))
    };
    scene.number(&refutation);
    scene.cursor = choices
        .is_empty()
        .then_some((practice.input.cursor, practice.side));
    let mut page = Page::new(look, area, scene).gathered();

    let you = tr!(
        look.language,
        "you-play",
        side = look.words().side_name(rule, practice.side)
    );
    page.top.line(vec![
        page.top.stone(rule, practice.side),
        page.top.span(format!(" {you}"), Tone::Strong),
    ]);
    page.top.gap();
    let name = match &practice.task {
        Task::Puzzle(index) => {
            brief(&mut page.top, &PUZZLES[*index], choices.is_empty());
            tr!(
                look.language,
                "puzzle-number",
                number = index + 1,
                total = PUZZLES.len()
            )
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
    match &practice.advice {
        Some(advice) => page.advise(advice, game, !answered),
        None if answered => {}
        None => verdict(&mut page.bottom, practice),
    }
    page.choices(&choices, practice.list);
    page.draw(canvas, [name, look.words().goal(rule)]);
}

fn brief(column: &mut Column, puzzle: &Puzzle, teach: bool) {
    let look = column.look;
    column.text(&look.words().task(puzzle.goal), Tone::Accent);
    if let Goal::Defend(moves) = puzzle.goal {
        column.text(
            &tr!(look.language, "task-defend-text", moves = moves),
            Tone::Plain,
        );
    }
    column.text(
        &tr!(
            look.language,
            "puzzle-difficulty",
            number = puzzle.difficulty()
        ),
        Tone::Dim,
    );
    if let Some([name, text]) = puzzle.lesson.map(|lesson| look.words().lesson(lesson)) {
        column.gap();
        column.text(&name, Tone::Strong);
        if teach {
            column.text(&text, Tone::Plain);
        }
    }
}

fn verdict(column: &mut Column, practice: &Practice) {
    let (look, game) = (column.look, &practice.game);
    let language = look.language;
    match &practice.verdict {
        Some(Verdict::Puzzle(Judgement::Solved)) => {
            column.banner(&tr!(language, "puzzle-solved"), Tone::Good)
        }
        Some(Verdict::Puzzle(Judgement::Right { reply, moves_left })) => {
            column.text(
                &tr!(
                    language,
                    "puzzle-right",
                    point = look.words().move_name(*reply),
                    moves = *moves_left
                ),
                Tone::Good,
            );
        }
        Some(Verdict::Puzzle(Judgement::Wrong { loses, .. })) => {
            column.banner(&tr!(language, "puzzle-wrong"), Tone::Bad);
            let side = look
                .words()
                .side_name(game.rules().rule(), practice.side.opponent());
            column.text(
                &tr!(
                    language,
                    if *loses {
                        "puzzle-loses"
                    } else {
                        "puzzle-escapes"
                    },
                    side = side
                ),
                Tone::Plain,
            );
        }
        Some(Verdict::Puzzle(Judgement::Unproved)) => {
            column.text(&tr!(language, "puzzle-unproved"), Tone::Accent)
        }
        Some(Verdict::Retry(judged)) => {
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
                column.text(&tr!(language, "retry-plays-on"), Tone::Dim);
            }
        }
        None if practice.waits() => column.text(&tr!(language, "practice-waiting"), Tone::Dim),
        None if game.outcome().is_some() => column.banner(&look.words().state(game), Tone::Accent),
        None => {}
    }
}
