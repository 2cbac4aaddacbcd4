//! The moves that are known from a position, in a collection or in a library: a table in the panel.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;
use wuziqi_records::{Route, Tally};
use wuziqi_rules::{Game, Move};

use super::action::Action;
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, Command, Item, Spot, fitted};

/// Each has one digit.
const MOST_RANKED: usize = 9;
const MOST_OFFERED: usize = 225;
const WIDEST_BAR: usize = 12;
const WIDEST_LABEL: usize = 14;

#[derive(Clone, Debug)]
pub(super) struct NextMove {
    pub next: Move,
    /// What stands for it on the board.
    pub sign: char,
    /// Printable, and empty for none.
    pub label: String,
    pub route: Route,
    /// The games in which it was played.
    pub tally: Option<Tally>,
}

impl NextMove {
    /// The move in this `place` among a collection's.
    pub fn ranked(place: usize, next: Move, tally: Tally) -> Self {
        Self {
            next,
            sign: char::from_digit(place as u32 + 1, 10).unwrap_or(' '),
            label: String::new(),
            route: Route::Direct,
            tally: Some(tally),
        }
    }

    /// The tone of a variation's letter if the move is one, and else that of a known move.
    pub fn tone(&self) -> Tone {
        match (self.route, self.tally) {
            (Route::Direct, None) => Tone::Accent,
            _ => Tone::Good,
        }
    }
}

/// What is on a point already says more.
pub(super) fn mark(scene: &mut Scene, moves: &[NextMove]) {
    for known in moves.iter().take(MOST_RANKED) {
        if let Some(point) = known.next.point() {
            (scene.marks.entry(point)).or_insert(Mark::Sign(known.sign, known.tone()));
        }
    }
}

/// A menu of moves, each with what choosing it does.
pub(super) fn items<'a>(
    look: Look,
    game: &Game,
    moves: impl Iterator<Item = (Action, &'a NextMove)>,
) -> Vec<Item<Action>> {
    let (actions, moves): (Vec<_>, Vec<_>) = moves.take(MOST_OFFERED).unzip();
    let width = label_width(moves.iter().copied());
    let item = |(action, known): (Action, &NextMove)| {
        let name = fitted(&look.words().move_name(known.next), 5);
        (
            Command::Own(action),
            name + &details(look, known, game, width),
        )
    };
    actions.into_iter().zip(moves).map(item).collect()
}

fn label_width<'a>(moves: impl Iterator<Item = &'a NextMove>) -> usize {
    let widest = moves.map(|it| it.label.width()).max();
    widest.unwrap_or(0).min(WIDEST_LABEL)
}

fn percent(known: &NextMove, game: &Game) -> Option<u8> {
    known.tally?.percent(game.to_move())
}

/// The number of games and the score, or else the label and how the move is known.
fn details(look: Look, known: &NextMove, game: &Game, label_width: usize) -> String {
    if let Some(tally) = known.tally {
        let percent = percent(known, game).map(|it| format!("{it}%"));
        return format!("{:>7}  {:>4}", tally.games, percent.unwrap_or_default());
    }
    let route = match known.route {
        Route::Direct => String::new(),
        Route::Transposed => look.label("known-transposed"),
        _ => look.label("known-mirrored"),
    };
    match label_width {
        0 => route,
        _ => format!("{} {route}", fitted(&known.label, label_width)),
    }
}

/// Draws `heading` and as many moves as fit, and returns the rows that are left.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    heading: &str,
    moves: &[NextMove],
) -> Rect {
    let look = canvas.look;
    let mut column = Column::new(look, area.width);
    let width = usize::from(area.width);
    column.line(vec![column.span(fitted(heading, width), Tone::Strong)]);
    if moves.iter().any(|it| it.tally.is_some()) && area.height > 2 {
        let side = look.words().side_name(game.rules().rule(), game.to_move());
        let games = look.label("next-games");
        let padding = " ".repeat(14_usize.saturating_sub(Span::raw(&games).width()));
        let score = tr!(look.language, "next-score", side = side);
        column.line(vec![
            column.span(format!("{padding}{games}  {score}"), Tone::Dim),
        ]);
    }
    let room = usize::from(area.height.saturating_sub(column.height())).min(MOST_RANKED);
    // The last row counts those that are left out.
    let room = room - usize::from(room > 1 && moves.len() > room && room < MOST_RANKED);
    let label_width = label_width(moves.iter().take(room));
    for known in moves.iter().take(room) {
        if let Some(point) = known.next.point() {
            let row = Rect::new(area.x, area.y + column.height(), area.width, 1);
            canvas.target(row, Spot::Point(point));
        }
        let mut spans = vec![
            column.span(format!("{} ", known.sign), known.tone()),
            column.span(fitted(&look.words().move_name(known.next), 5), Tone::Strong),
            column.span(details(look, known, game, label_width) + " ", Tone::Plain),
        ];
        if let Some(percent) = percent(known, game) {
            let length = width.saturating_sub(21).min(WIDEST_BAR);
            let won = (length * usize::from(percent) + 50) / 100;
            spans.push(column.span("▄".repeat(won), Tone::Accent));
            let lost = if look.ascii { "." } else { "▁" };
            spans.push(column.span(lost.repeat(length - won), Tone::Dim));
        }
        column.line(spans);
    }
    if moves.len() > room {
        let text = tr!(look.language, "next-more", count = moves.len() - room);
        column.line(vec![column.span(fitted(&text, width), Tone::Dim)]);
    }
    column.draw(canvas, area);
    let used = (column.height() + 1).min(area.height);
    Rect {
        y: area.y + used,
        height: area.height - used,
        ..area
    }
}
