//! A review beside its game: its progress, its verdicts and its graph.

use ratatui::layout::Rect;
use wuziqi_coach::Grade;
use wuziqi_rules::Move;

use super::Study;
use super::verdicts::LineReview;
use crate::tr;
use crate::ui::graph::{Graph, progress_bar};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Canvas, Column};

/// How far the review has got, and which move lost the game.
pub(super) fn summary(column: &mut Column, study: &Study, reviewing: &LineReview, moves: &[Move]) {
    let look = column.look;
    let progress = reviewing
        .review
        .as_ref()
        .map_or(0.0, |review| review.progress);
    let percent = (progress * 100.0) as u8;
    column.gap();
    if reviewing.is_running() {
        let label = column.span(
            tr!(
                look.language,
                "review-running",
                percent = format!("{percent:>2}")
            ),
            Tone::Accent,
        );
        let bar = progress_bar(
            progress,
            usize::from(column.width).saturating_sub(label.width() + 1),
        );
        return column.line(vec![label, column.span(format!(" {bar}"), Tone::Dim)]);
    }
    if progress < 1.0 {
        return column.text(
            &tr!(look.language, "review-stopped", percent = percent),
            Tone::Accent,
        );
    }
    match reviewing
        .losing_move()
        .and_then(|number| Some((number, reviewing.of_move(number)?)))
    {
        Some((number, judged)) => {
            let key = if judged.is_proved() {
                "losing-move-proved"
            } else {
                "losing-move-estimated"
            };
            column.text(
                &tr!(
                    look.language,
                    key,
                    number = number,
                    point = look.words().move_name(moves[number - 1])
                ),
                Tone::Accent,
            );
        }
        None if study.is_at_end() && study.game().outcome().is_some() => {
            column.text(&look.words().state(study.game()), Tone::Accent)
        }
        None => column.text(&tr!(look.language, "no-losing-move"), Tone::Accent),
    }
}

/// What the review makes of the move just played.
pub(super) fn judgement(page: &mut Page, study: &Study, reviewing: &LineReview, speak: bool) {
    let (look, rule) = (page.bottom.look, study.record().rules().rule());
    let Some(judged) = study.judged() else {
        return;
    };
    let notable = reviewing
        .mistakes()
        .any(|number| number == study.editor.move_number());
    let better = look.words().better(judged).filter(|_| notable);
    if better.is_some() {
        page.mark(judged.best().point(), look.star(), Tone::Good);
    }
    if !speak {
        return;
    }
    let column = &mut page.bottom;
    let (grade, tone) = (look.words().verdict(judged), Tone::of_verdict(judged));
    let name = format!(
        " {} {} ",
        study.editor.move_number(),
        look.words().move_name(judged.played)
    );
    column.line(vec![
        column.stone(rule, judged.side),
        column.span(name, Tone::Strong),
        column.span(grade, tone),
    ]);
    column.text(&look.words().outlook_after(rule, judged), Tone::Plain);
    if let Some(better) = better {
        column.text(&better, Tone::Good);
    }
    if judged.grade > Grade::Good {
        column.text(&tr!(look.language, "review-offer"), Tone::Dim);
    }
}

/// Draws the chances at the top of `area`, and returns what is left of it.
pub(super) fn graph(
    canvas: &mut Canvas,
    area: Rect,
    study: &Study,
    reviewing: &LineReview,
) -> Rect {
    let Some(review) = &reviewing.review else {
        return area;
    };
    let height = (area.height / 4 * 2).clamp(8, 14).min(area.height);
    let marked = review.moves.iter().filter(|it| it.grade > Grade::Good);
    let mistakes = Vec::from_iter(marked.map(|it| (reviewing.offset() + it.number, it.grade)));
    let graph = Graph {
        rule: study.record().rules().rule(),
        chances: &review.chances,
        offset: reviewing.offset(),
        current: study.editor.move_number(),
        mistakes: &mistakes,
    };
    graph.draw(canvas, Rect { height, ..area });
    Rect {
        y: area.y + height,
        height: area.height - height,
        ..area
    }
}
