//! The row of keys at the foot of every screen.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::look::Tone;
use super::{Canvas, Legend, Spot};

/// The part of the window that a screen draws in, and the footer's row.
pub(crate) fn split(window: Rect) -> [Rect; 2] {
    window.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(1),
    ]))
}

pub(crate) fn draw(canvas: &mut Canvas, row: Rect, legends: &[Legend]) {
    let look = canvas.look;
    canvas.shade(row, look.panel());
    let words = |legend: &Legend| {
        let name = Span::styled(look.label(legend.name), look.style(Tone::Strong));
        let does = Span::styled(
            format!(" {}", look.label(legend.does)),
            look.style(Tone::Dim),
        );
        (Line::from(vec![name, does]), legend.key)
    };
    let mut hints: Vec<_> = legends
        .iter()
        .filter(|it| it.in_footer)
        .map(words)
        .collect();
    let total = |hints: &[(Line, _)], gap: u16| {
        let widths = hints.iter().map(|hint| hint.0.width() as u16 + gap);
        widths.sum::<u16>().saturating_sub(gap)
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
    for (line, key) in hints {
        let cells = Rect::new(x, row.y, line.width() as u16, 1);
        canvas.line(cells, &line);
        if let Some(key) = key {
            canvas.target(cells, Spot::Key(key));
        }
        x = cells.right() + gap;
    }
}
