//! A replay, and its review.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use wuziqi_coach::Grade;
use wuziqi_rules::{Move, Side};

use super::replay::Replay;
use super::review::Reviewing;
use crate::features::Shared;
use crate::locale::{printable, records};
use crate::ui::board::{Mark, Scene};
use crate::ui::graph::{Graph, progress_bar};
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};
use crate::ui::{Canvas, Column, fitted, move_list, wrapped};
use crate::{locale, tr};

/// The most rows of the panel that a comment may take. The menu opens all of it.
const COMMENT_ROWS: usize = 7;
const LABEL_ROWS: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, replay: &Replay) {
    let look = canvas.look;
    let (moves, played): (Vec<Move>, _) = (
        replay.moves().map(|played| played.1).collect(),
        replay.played(),
    );
    let mut page = Page::new(look, area, Scene::of(&replay.game));
    if replay.reviewing.is_none() {
        page = page.gathered();
    }
    if replay.shows_numbers(look, area) {
        page.scene().number(&moves[..played]);
        page.scene()
            .marks
            .retain(|&point, mark| *mark == Mark::Forbidden || !replay.game.board().is_free(point));
    }
    for (index, next) in replay.variations() {
        page.mark(
            next.and_then(Move::point),
            locale::variation_letter(index),
            Tone::Accent,
        );
    }
    // A file's own label says more than a variation's letter.
    for (point, text) in replay.record.labels(replay.node()) {
        page.scene()
            .marks
            .insert(point, Mark::Label(text, Tone::Accent));
    }
    heading(&mut page.top, replay, moves.len());
    let answered = shared.messages.write(&mut page.bottom);
    match &replay.reviewing {
        Some(reviewing) => {
            summary(&mut page.top, replay, reviewing, &moves);
            judgement(&mut page, replay, reviewing, !answered);
        }
        None if answered => {}
        None => annotations(&mut page.bottom, replay),
    }
    let mut middle = page.draw(canvas, title(look, replay.record.rules()));
    let reviewing = replay.reviewing.as_ref();
    if let Some((reviewing, review)) = reviewing.and_then(|it| Some((it, it.review.as_ref()?))) {
        let height = (middle.height / 4 * 2).clamp(8, 14).min(middle.height);
        let mistakes: Vec<_> = reviewing.mistakes().collect();
        let graph = Graph {
            rule: replay.record.rules().rule(),
            chances: &review.chances,
            offset: reviewing.offset(),
            current: played,
            mistakes: &mistakes,
        };
        graph.draw(canvas, Rect { height, ..middle });
        middle = Rect {
            y: middle.y + height,
            height: middle.height - height,
            ..middle
        };
    }
    move_list::draw(canvas, middle, &moves, played, |number| {
        Some(reviewing?.of_move(number)?.grade)
    });
}

fn heading(column: &mut Column, replay: &Replay, total: usize) {
    let (look, rule) = (column.look, replay.record.rules().rule());
    for side in Side::ALL {
        let ours = replay
            .played_match
            .as_ref()
            .and_then(|played| Some((played, played.seat_of(side)?)));
        let name = match ours {
            Some((played, seat)) if !played.terms.player(seat).is_program() => {
                look.words().seat_name(played, seat)
            }
            Some((played, seat)) => look.words().program(played.terms.player(seat)),
            None => replay.record.player(side).map_or_else(
                || look.words().side_name(rule, side),
                |name| printable(&name),
            ),
        };
        column.line(vec![
            column.stone(rule, side),
            column.span(format!(" {name}"), Tone::Plain),
        ]);
    }
    if replay.reviewing.is_none() {
        column.gap();
        column.text(
            &tr!(
                look.language,
                "replay-place",
                number = replay.played(),
                total = total
            ),
            Tone::Dim,
        );
        column.text(&standing(column, replay), Tone::Accent);
    }
}

/// The result as the rules read the board, or at the end as the record states it.
fn standing(column: &Column, replay: &Replay) -> String {
    let look = column.look;
    let stated = replay
        .record
        .result()
        .filter(|_| replay.is_at_end() && replay.is_on_main_line());
    match stated.filter(|_| replay.game.outcome().is_none()) {
        None => look.words().state(&replay.game),
        Some(result) => look
            .words()
            .stated_result(replay.record.rules().rule(), result),
    }
}

/// Long labels, variations, the comment, and at the end of the record what was assumed in reading it.
fn annotations(column: &mut Column, replay: &Replay) {
    let look = column.look;
    if replay.is_at_end() {
        for note in replay.notes.iter().take(4) {
            column.text(&records::note(look.language, note), Tone::Dim);
        }
    }
    let labels = replay.record.labels(replay.node());
    // A point may have room for only two columns of its label.
    for (point, text) in labels.iter().filter(|it| it.1.width() > 2).take(LABEL_ROWS) {
        let row = fitted(
            &format!(
                "{point} {}",
                printable(text).chars().take(100).collect::<String>()
            ),
            column.width.into(),
        );
        column.text(&row, Tone::Accent);
    }
    let variations = replay.variations();
    if !variations.is_empty() {
        column.text(
            &tr!(look.language, "replay-variations", count = variations.len()),
            Tone::Accent,
        );
    }
    let Some(comment) = replay.record.comment(replay.node()) else {
        return;
    };
    let start: String = comment.chars().take(COMMENT_ROWS * 100).collect();
    let lines: Vec<_> = start.lines().map(printable).collect();
    let rows: Vec<_> = lines
        .iter()
        .flat_map(|line| wrapped(line, column.width))
        .collect();
    rows.iter()
        .take(COMMENT_ROWS)
        .for_each(|row| column.text(row, Tone::Plain));
    if rows.len() > COMMENT_ROWS {
        column.text(&tr!(look.language, "replay-more-comment"), Tone::Dim);
    }
}

/// How far the review has got, and which move lost the game.
fn summary(column: &mut Column, replay: &Replay, reviewing: &Reviewing, moves: &[Move]) {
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
        None if replay.is_at_end() && replay.game.outcome().is_some() => {
            column.text(&look.words().state(&replay.game), Tone::Accent)
        }
        None => column.text(&tr!(look.language, "no-losing-move"), Tone::Accent),
    }
}

/// What the review makes of the move just played.
fn judgement(page: &mut Page, replay: &Replay, reviewing: &Reviewing, speak: bool) {
    let (look, rule) = (page.bottom.look, replay.record.rules().rule());
    let Some(judged) = replay.judged() else {
        return;
    };
    let notable = reviewing.mistakes().any(|number| number == replay.played());
    let better = look.words().better(judged).filter(|_| notable);
    if better.is_some() {
        page.mark(
            judged.best().point(),
            if look.ascii { '!' } else { '★' },
            Tone::Good,
        );
    }
    if !speak {
        return;
    }
    let column = &mut page.bottom;
    let (grade, tone) = (look.words().verdict(judged), Tone::of_verdict(judged));
    let name = format!(
        " {} {} ",
        replay.played(),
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
