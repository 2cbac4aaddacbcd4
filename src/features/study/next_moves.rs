//! The moves that are known from a position: ranks on the board, and a table in the panel.

use ratatui::layout::Rect;
use ratatui::text::Span;
use wuziqi_records::Tally;
use wuziqi_rules::{Game, Move};

use super::keys::Action;
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, Command, Item, Spot, fitted};

/// Each has one digit.
const MOST_RANKED: usize = 9;
const MOST_OFFERED: usize = 40;
const WIDEST_BAR: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct NextMove {
    pub next: Move,
    /// The games in which it was played.
    pub tally: Option<Tally>,
}

fn rank(place: usize) -> char {
    char::from_digit(place as u32 + 1, 10).unwrap_or(' ')
}

/// What is on a point already says more.
pub(super) fn mark(scene: &mut Scene, moves: &[NextMove]) {
    for (place, known) in moves.iter().take(MOST_RANKED).enumerate() {
        if let Some(point) = known.next.point() {
            (scene.marks.entry(point)).or_insert(Mark::Sign(rank(place), Tone::Good));
        }
    }
}

/// A menu that plays one of them.
pub(super) fn items(look: Look, game: &Game, moves: &[NextMove]) -> Vec<Item<Action>> {
    let item = |known: &NextMove| {
        let label = fitted(&look.words().move_name(known.next), 5) + &figures(known, game);
        (Command::Own(Action::Play(known.next)), label)
    };
    moves.iter().take(MOST_OFFERED).map(item).collect()
}

fn percent(known: &NextMove, game: &Game) -> Option<u8> {
    known.tally?.percent(game.to_move())
}

/// The number of games, and the score.
fn figures(known: &NextMove, game: &Game) -> String {
    let games = known.tally.map(|it| it.games.to_string());
    let percent = percent(known, game).map(|it| format!("{it}%"));
    format!(
        "{:>7}  {:>4}",
        games.unwrap_or_default(),
        percent.unwrap_or_default()
    )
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
    for (place, known) in moves.iter().take(room).enumerate() {
        if let Some(point) = known.next.point() {
            let row = Rect::new(area.x, area.y + column.height(), area.width, 1);
            canvas.target(row, Spot::Point(point));
        }
        let mut spans = vec![
            column.span(format!("{} ", rank(place)), Tone::Good),
            column.span(fitted(&look.words().move_name(known.next), 5), Tone::Strong),
            column.span(figures(known, game) + " ", Tone::Plain),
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
    column.draw(canvas, area);
    let used = (column.height() + 1).min(area.height);
    Rect {
        y: area.y + used,
        height: area.height - used,
        ..area
    }
}
