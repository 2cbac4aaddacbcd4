//! Lines of play: the three best in a position, or one to step through.

use ratatui::layout::Rect;
use wuziqi_rules::Game;

use super::page::Page;
use crate::app::{Analysis, App, Line};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::{Canvas, Column, move_list};
use crate::{locale, tr};

/// As many moves of a line as fit two rows.
const MOVES_SHOWN: usize = 12;

pub(super) fn turn(column: &mut Column, game: &Game) {
    let side = game.winner().unwrap_or(game.to_move());
    let state = column.span(
        format!(" {}", column.look.words().state(game)),
        Tone::Strong,
    );
    column.line(vec![column.stone(game.rules().rule(), side), state]);
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, app: &App, analysis: &Analysis) {
    let (look, game) = (canvas.look, &analysis.game);
    let mut scene = Scene::of(game);
    scene.cursor = Some((analysis.cursor.point, game.to_move()));
    scene.number(&game.moves()[analysis.given..]);
    let mut page = Page::new(look, area, scene);
    turn(&mut page.top, game);
    for (index, line) in analysis
        .report
        .iter()
        .flat_map(|report| &report.lines)
        .enumerate()
    {
        let Some((&first, rest)) = line.moves.split_first() else {
            continue;
        };
        let (letter, tone) = (
            locale::variation_letter(index),
            if index == 0 { Tone::Good } else { Tone::Accent },
        );
        page.mark(first.point(), letter, tone);
        let column = &mut page.top;
        column.gap();
        let name = vec![
            column.span(format!("{letter} "), tone),
            column.span(look.words().move_name(first), Tone::Strong),
        ];
        column.line(Column::spread(
            name,
            vec![column.span(look.words().score(line.score), tone)],
            column.width,
        ));
        let rest: Vec<_> = rest
            .iter()
            .take(MOVES_SHOWN)
            .map(|&made| look.words().move_name(made))
            .collect();
        column.text(&rest.join(" "), Tone::Dim);
    }
    if !page.prompt(app, &analysis.cursor) && game.outcome().is_none() {
        page.bottom.text(
            &look.label(if analysis.searching {
                "analysis-running"
            } else {
                "analysis-done"
            }),
            Tone::Accent,
        );
        if let Some(report) = &analysis.report {
            let seconds = format!("{:.1}", report.elapsed.as_secs_f32());
            page.bottom.text(
                &super::play::progress(look, seconds, Some((report.depth, report.nodes))),
                Tone::Dim,
            );
        }
    }
    page.draw(
        canvas,
        [
            look.label("analysis"),
            look.words().goal(game.rules().rule()),
        ],
    );
}

pub(super) fn line(canvas: &mut Canvas, area: Rect, app: &App, line: &Line) {
    let (look, game) = (canvas.look, line.position());
    let mut scene = Scene::of(&game);
    scene.number(&line.moves[..line.shown]);
    let mut page = Page::new(look, area, scene);
    turn(&mut page.top, &game);
    page.top.gap();
    page.top.text(&line.caption, Tone::Plain);
    let mut before = game.clone();
    if !super::messages(&mut page.bottom, app)
        && let Some(made) = before.undo().filter(|_| line.shown > 0)
    {
        let (rule, side) = (game.rules().rule(), before.to_move());
        let reason = look.words().reason(
            rule,
            wuziqi_coach::explain(&before, made),
            Some(side.opponent()),
        );
        let text = tr!(
            look.language,
            "played",
            name = look.words().side_name(rule, side),
            point = look.words().move_name(made),
            reason = reason
        );
        page.bottom.text(&text, Tone::Plain);
    }
    let place = tr!(
        look.language,
        "replay-place",
        number = line.shown,
        total = line.moves.len()
    );
    let middle = page.draw(canvas, [line.title.clone(), place]);
    move_list::draw(canvas, middle, &line.moves, line.shown, |_| None);
}
