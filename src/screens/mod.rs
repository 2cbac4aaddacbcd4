//! Draws the state. Each screen has a file; this one adds the footer, alerts and menus.

mod analysis;
mod forms;
mod games;
mod page;
mod play;
mod practice;
mod reader;
mod replay;
mod samples;
mod start;

use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::{App, Binding, Menu, Mode, Screen};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, Frame, Spot};

const LEAST_WIDTH: u16 = 30;
const LEAST_HEIGHT: u16 = 12;

/// Draws one frame.
pub(crate) fn draw(app: &App, mode: Mode, window: Size, frame: &mut Frame) {
    let mut canvas = Canvas::new(frame, window, app.cx.look);
    let window = canvas.area();
    if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
        let mut column = Column::new(canvas.look, window.width);
        column.text(
            &tr!(
                canvas.look.language,
                "too-small",
                width = LEAST_WIDTH,
                height = LEAST_HEIGHT
            ),
            Tone::Plain,
        );
        column.draw(&mut canvas, window);
        return canvas.finish();
    }
    let (cx, area) = (
        &app.cx,
        Rect {
            height: window.height - 1,
            ..window
        },
    );
    match (app.stack.last(), &app.play) {
        (Some(Screen::Play), Some(game)) => play::draw(&mut canvas, area, app, game),
        (None | Some(Screen::Play), _) => start::draw(&mut canvas, area, app),
        (Some(Screen::SetUp(screen)), _) => forms::set_up(&mut canvas, area, app, screen),
        (Some(Screen::Options(screen)), _) => forms::options(&mut canvas, area, app, screen),
        (Some(Screen::Games(screen)), _) => games::draw(&mut canvas, area, app, screen),
        (Some(Screen::Replay(screen)), _) => replay::draw(&mut canvas, area, app, screen),
        (Some(Screen::Line(screen)), _) => analysis::line(&mut canvas, area, app, screen),
        (Some(Screen::Analysis(screen)), _) => analysis::draw(&mut canvas, area, app, screen),
        (Some(Screen::Practice(screen)), _) => practice::draw(&mut canvas, area, app, screen),
        (Some(Screen::Puzzles(screen)), _) => practice::list(&mut canvas, area, app, screen),
        (Some(Screen::Reader(screen)), _) => reader::draw(&mut canvas, area, screen),
    }
    if let Some(menu) = &cx.menu {
        popup(&mut canvas, area, menu);
    }
    footer(
        &mut canvas,
        Rect {
            y: area.bottom(),
            height: 1,
            ..window
        },
        mode,
    );
    canvas.finish()
}

/// The names of a binding's keys, and what they do.
fn binding_words(look: Look, binding: &Binding) -> [String; 2] {
    [look.label(binding.name), look.label(binding.does)]
}

fn footer(canvas: &mut Canvas, row: Rect, mode: Mode) {
    let look = canvas.look;
    let mut hints: Vec<_> = mode
        .bindings()
        .filter(|it| it.in_footer)
        .map(|it| (binding_words(look, it), it.key()))
        .collect();
    let width_of = |[name, does]: &[String; 2]| (name.width() + 1 + does.width()) as u16;
    let total = |hints: &[([String; 2], _)], gap: u16| {
        hints.iter().map(|it| width_of(&it.0) + gap).sum::<u16>() - gap
    };
    // The last two are help and the way out, which must stay.
    while hints.len() > 2 && total(&hints, 2) > row.width {
        hints.remove(hints.len() - 3);
    }
    let gap = if total(&hints, 3) + 2 <= row.width {
        3
    } else {
        2
    };
    let mut x = row.x + row.width.saturating_sub(total(&hints, gap)) / 2;
    for (words, key) in hints {
        let cells = Rect::new(x, row.y, width_of(&words), 1);
        let [name, does] = words;
        let spans = [
            Span::styled(name, look.style(Tone::Strong)),
            Span::styled(format!(" {does}"), look.style(Tone::Dim)),
        ];
        canvas.line(cells, &Line::from(spans.to_vec()));
        if let Some(key) = key {
            canvas.target(cells, Spot::Key(key));
        }
        x = cells.right() + gap;
    }
}

fn popup(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let look = canvas.look;
    let widest = menu
        .items
        .iter()
        .map(|item| item.1.width())
        .max()
        .unwrap_or_default() as u16;
    let mut column = Column::new(look, (widest + 5).max(26).min(area.width - 4));
    if let Some(question) = &menu.question {
        column.text(question, Tone::Strong);
        column.gap();
    }
    for (index, (_, label)) in menu.items.iter().enumerate() {
        column.choice(index, index == menu.selected, label.clone());
    }
    let frame = area.centered(
        Constraint::Length(column.width + 4),
        Constraint::Length(column.height() + 2),
    );
    canvas.target(area, Spot::Backdrop);
    canvas.clear(
        frame,
        look.style(Tone::Plain)
            .bg(look.theme().page.background.into()),
    );
    let border = Style::new().fg(look.colour(Tone::Accent).into());
    for row in frame.rows() {
        let [left, middle, right] = match row.y {
            y if y == frame.y => ['╭', '─', '╮'],
            y if y + 1 == frame.bottom() => ['╰', '─', '╯'],
            _ => ['│', ' ', '│'],
        };
        row.positions()
            .for_each(|position| canvas.put(position, middle, border));
        canvas.put(row.as_position(), left, border);
        canvas.put(Position::new(row.right() - 1, row.y), right, border);
    }
    column.draw(canvas, frame.inner(Margin::new(2, 1)));
}

/// Adds trouble with a file and the answer to the last key, and tells whether there was an answer.
fn messages(column: &mut Column, app: &App) -> bool {
    if let Some((alert, _)) = &app.alert {
        column.text(alert, Tone::Bad);
    }
    if let Some(notice) = &app.cx.notice {
        column.text(&notice.text, notice.tone);
    }
    app.cx.notice.is_some()
}
