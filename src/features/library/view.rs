//! My games: the score against each level, and a row for each game.

use ratatui::layout::Rect;
use wuziqi_rules::Seat;

use super::{ACTIONS, Games};
use crate::features::Shared;
use crate::locale::{path, printable};
use crate::model::{Player, Summary};
use crate::storage::{Entry, Unusable};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, List, fitted};

const WIDEST: u16 = 96;
const SCORE_WIDTH: usize = 19;
/// From this width a row has its date.
const WIDE: u16 = 74;
/// From this width it has room for an opening's name beside everything else.
const WIDE_WITH_OPENINGS: u16 = 92;
const OPENING_WIDTH: usize = 14;

/// How the rows share their width.
#[derive(Clone, Copy, PartialEq)]
enum Columns {
    /// No game has a named opening.
    Plain,
    WithOpenings,
    /// The openings take the room of the time of day, and a star stands for "assisted".
    Tight,
}

impl Columns {
    fn of(entries: &[Entry], width: u16) -> Self {
        let is_named = |entry: &Entry| entry.summary.as_ref().is_ok_and(|it| it.opening.is_some());
        match entries.iter().any(is_named) {
            false => Self::Plain,
            true if width >= WIDE_WITH_OPENINGS => Self::WithOpenings,
            true => Self::Tight,
        }
    }
}

pub(super) fn within_margins(area: Rect) -> Rect {
    crate::ui::within_margins(area, WIDEST)
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, games: &Games) {
    let look = canvas.look;
    let area = within_margins(area);
    let entries = games.entries();
    let selected = games.place();
    let mut column = Column::new(look, area.width);
    let place = selected.map_or_else(String::new, |index| {
        format!(" · {}/{}", index + 1, entries.len())
    });
    let columns = Columns::of(entries, area.width);
    let is_assisted = |entry: &Entry| entry.summary.as_ref().is_ok_and(|it| it.assisted);
    let legend = (columns == Columns::Tight && entries.iter().any(is_assisted))
        .then(|| column.span(format!("* {}", look.label("games-assisted")), Tone::Dim));
    let heading = vec![
        column.span(look.label("start-games"), Tone::Accent),
        column.span(place, Tone::Dim),
    ];
    column.line(Column::spread(
        heading,
        legend.into_iter().collect(),
        area.width,
    ));
    column.gap();
    if area.height >= 18 {
        scores(&mut column, games);
    }
    shared.messages.write(&mut column);
    column.gap();
    if games.entries.is_some() {
        actions(&mut column, shared, games.list.selected(games.rows()));
        column.gap();
    }
    match &games.entries {
        None => column.text(&tr!(look.language, "games-loading"), Tone::Dim),
        Some(entries) if entries.is_empty() => {
            column.text(&tr!(look.language, "games-none"), Tone::Plain)
        }
        Some(_) => {}
    }
    let room = area.height.saturating_sub(column.height() + 1);
    for index in List::at(selected.unwrap_or_default()).page(entries.len(), room) {
        row(
            &mut column,
            ACTIONS.len() + index,
            Some(index) == selected,
            &entries[index],
            columns,
        );
    }
    column.draw(canvas, area);
}

/// The rows that lead to the games as a collection, and to the progress page.
fn actions(column: &mut Column, shared: &Shared, selected: usize) {
    let look = column.look;
    let detail = match shared.journals.history.ratings().last() {
        Some(rating) => tr!(look.language, "progress-rated", rating = rating.round()),
        None => look.label("progress-unrated"),
    };
    let rows = [
        (
            "games-as-collection",
            look.label("games-as-collection-text"),
        ),
        ("progress-title", detail),
    ];
    for (index, (key, detail)) in rows.into_iter().enumerate() {
        let tone = if index == selected {
            Tone::Accent
        } else {
            Tone::Strong
        };
        let spans = vec![
            column.span(fitted(&look.label(key), 17), tone),
            column.span(detail, Tone::Dim),
        ];
        column.item(index, index == selected, spans);
    }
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

fn row(column: &mut Column, index: usize, selected: bool, entry: &Entry, columns: Columns) {
    let look = column.look;
    let (wide, is_tight) = (column.width >= WIDE, columns == Columns::Tight);
    let mut spans = Vec::new();
    let begun = match entry.begun {
        Some((day, Some(time))) if !is_tight => format!("{day} {}", time.strftime("%H:%M")),
        Some((day, _)) => day.to_string(),
        None => String::new(),
    };
    let begun = fitted(&begun, if is_tight { 11 } else { 17 });
    spans.extend(wide.then(|| column.span(begun, Tone::Dim)));
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(unusable) => {
            let key = match unusable {
                Unusable::DamagedOrForeign => "games-unknown",
                Unusable::Newer => "games-newer",
            };
            let text = tr!(look.language, key, file = path(entry.name.as_ref()));
            spans.push(column.span(text, Tone::Bad));
            return column.item(index, selected, spans);
        }
    };
    let (result, tone) = result(look, summary);
    let mut result = fitted(&result, 10);
    if is_tight {
        let star = if summary.assisted { "*" } else { "" };
        result = fitted(&(result.trim_end().to_owned() + star), 11);
    }
    let game = column.span(
        fitted(&look.words().game_name(summary.rules), 15),
        Tone::Plain,
    );
    let (against, result) = (
        column.span(fitted(&against(look, summary), 12) + " ", Tone::Plain),
        column.span(result + " ", tone),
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
    if columns != Columns::Plain {
        let name = summary.opening.map(|it| look.words().bare_name(it));
        spans.push(column.span(
            fitted(&name.unwrap_or_default(), OPENING_WIDTH),
            Tone::Plain,
        ));
    }
    spans.extend(
        (summary.assisted && !is_tight)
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
    let terms = &summary.terms;
    let named = Seat::ALL
        .into_iter()
        .filter(|&seat| terms.lone_human() != Some(seat));
    let names: Vec<_> = named
        .filter_map(|seat| terms.name(seat))
        .map(|name| printable(name.as_str()))
        .collect();
    match &terms.players {
        _ if let [one, other] = &names[..] => {
            tr!(look.language, "games-versus", one = one, other = other)
        }
        _ if let ([name], Some(_)) = (&names[..], terms.lone_human()) => name.clone(),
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
