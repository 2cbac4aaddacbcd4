//! My games: the score against each level, and a row for each game.

use ratatui::layout::{Constraint, Rect};

use crate::app::{App, Entry, Games, Player, Summary};
use crate::locale::path;
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, fitted};

const WIDEST: u16 = 96;
const SCORE_WIDTH: usize = 19;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, app: &App, games: &Games) {
    let look = canvas.look;
    let area = area.centered_horizontally(Constraint::Length(WIDEST.min(area.width - 2)));
    let entries = games.entries.as_deref().unwrap_or_default();
    let mut column = Column::new(look, area.width);
    let place = if entries.is_empty() {
        String::new()
    } else {
        format!(" · {}/{}", games.selected + 1, entries.len())
    };
    column.line(vec![
        column.span(look.label("start-games"), Tone::Accent),
        column.span(place, Tone::Dim),
    ]);
    column.gap();
    if area.height >= 18 {
        scores(&mut column, games);
    }
    super::messages(&mut column, app);
    column.gap();
    match &games.entries {
        None => column.text(&tr!(look.language, "games-loading"), Tone::Dim),
        Some(entries) if entries.is_empty() => {
            column.text(&tr!(look.language, "games-none"), Tone::Plain)
        }
        Some(_) => {}
    }
    // Whole pages, so that rows stay where they are under the mouse.
    let room = usize::from(area.height.saturating_sub(column.height() + 1).max(1));
    for (index, entry) in entries
        .iter()
        .enumerate()
        .skip(games.selected / room * room)
        .take(room)
    {
        row(&mut column, index, index == games.selected, entry);
    }
    column.draw(canvas, area);
}

fn scores(column: &mut Column, games: &Games) {
    let look = column.look;
    let scores: Vec<_> = games.scores.iter().collect();
    if !scores.is_empty() {
        column.text(&tr!(look.language, "games-scores"), Tone::Dim);
    }
    for row in scores.chunks((usize::from(column.width) / SCORE_WIDTH).max(1)) {
        let spans = row.iter().flat_map(|(level, tally)| {
            let score = format!("{}–{}–{} ", tally.wins[0], tally.draws, tally.wins[1]);
            [
                column.span(fitted(&look.words().level(**level), 9), Tone::Plain),
                column.span(format!("{score:<10}"), Tone::Strong),
            ]
        });
        column.line(spans.collect());
    }
}

fn row(column: &mut Column, index: usize, selected: bool, entry: &Entry) {
    let look = column.look;
    let wide = column.width >= 74;
    let mut spans = Vec::new();
    spans.extend(wide.then(|| column.span(fitted(&entry.date, 17), Tone::Dim)));
    let Some(summary) = &entry.summary else {
        spans.push(column.span(
            tr!(
                look.language,
                "games-unknown",
                file = path(entry.name.as_ref())
            ),
            Tone::Bad,
        ));
        return column.item(index, selected, spans);
    };
    let (result, tone) = result(look, summary);
    let game = column.span(
        fitted(&look.words().game_name(summary.rules), 15),
        Tone::Plain,
    );
    let (against, result) = (
        column.span(fitted(&against(look, summary), 13), Tone::Plain),
        column.span(fitted(&result, 11), tone),
    );
    spans.extend(if wide {
        [game, against, result]
    } else {
        [result, against, game]
    });
    spans.push(column.span(
        fitted(
            &tr!(look.language, "games-moves", count = summary.moves),
            10,
        ),
        Tone::Dim,
    ));
    spans.extend(
        summary
            .assisted
            .then(|| column.span(tr!(look.language, "games-assisted"), Tone::Dim)),
    );
    column.item(index, selected, spans);
}

fn against(look: Look, summary: &Summary) -> String {
    let short = |player: &Player| {
        if let Player::Computer(level) = player {
            level.to_string()
        } else {
            look.words().program(player)
        }
    };
    match &summary.terms.players {
        [Player::Human, Player::Human] => look.label("opponent-human"),
        [Player::Human, program] | [program, Player::Human] => look.words().program(program),
        [first, second] => tr!(
            look.language,
            "games-versus",
            one = short(first),
            other = short(second)
        ),
    }
}

fn result(look: Look, summary: &Summary) -> (String, Tone) {
    let Some(ending) = summary.ending else {
        return (tr!(look.language, "games-unfinished"), Tone::Dim);
    };
    let (terms, rule) = (&summary.terms, summary.rules.rule());
    let result = look
        .words()
        .result(terms, ending, rule, summary.winning_side);
    (result, Tone::of_result(terms, ending))
}
