//! A rating over time: a step for each result, beside its scale, or a line where there are pixels.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::ui::Column;
use crate::ui::look::{Depth, Look, Tone};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The top of the hill in ASCII, from low in its cell to high.
const RIDGE: [char; 3] = ['_', '-', '"'];
/// The scale's numbers and its line.
pub(super) const SCALE_WIDTH: u16 = 7;
/// The scale ends on multiples of this.
const ROUND: f64 = 50.0;

/// Adds `height` rows that show `values`, and returns each in thousandths of the scale.
pub(super) fn write(column: &mut Column, values: &[f64], height: u16) -> Vec<u16> {
    let (look, rows) = (column.look, usize::from(height));
    let [least, most] =
        [f64::min, f64::max].map(|pick| values.iter().copied().fold(values[0], pick));
    // Some ground stays under the lowest point.
    let low = ((least / ROUND).ceil() - 1.0) * ROUND;
    let high = (most / ROUND).ceil() * ROUND;
    let shares = Vec::from_iter(values.iter().map(|it| (it - low) / (high - low)));
    let width = usize::from(column.width.saturating_sub(SCALE_WIDTH));
    // Nothing is drawn between two results, and the last column is the latest.
    let eighths = Vec::from_iter((1..=width).map(|it| {
        let share = shares[(it * shares.len()).div_ceil(width) - 1];
        ((share * (8 * rows) as f64).round() as usize).max(1)
    }));
    for row in (0..rows).rev() {
        let scale = match row {
            0 => format!("{low:>5} ┤"),
            _ if row + 1 == rows => format!("{high:>5} ┤"),
            _ => "      │".to_owned(),
        };
        let cells = (eighths.iter()).map(|it| glyph(look, it.saturating_sub(8 * row)));
        let hill = Span::styled(String::from_iter(cells), shade(look, row, rows));
        column.line(vec![column.span(scale, Tone::Dim), hill]);
    }
    shares.iter().map(|it| (it * 1000.0) as u16).collect()
}

/// Adds as many rows, with `words` where the chart will be.
pub(super) fn write_empty(column: &mut Column, words: &str, height: u16) {
    let lines = crate::ui::wrapped(words, column.width.saturating_sub(SCALE_WIDTH + 1));
    let height = lines.len().max(height.into());
    let above = (height - lines.len()) / 2;
    for row in 0..height {
        let line = row.checked_sub(above).and_then(|index| lines.get(index));
        let text = format!("      │ {}", line.map_or("", |line| line));
        column.line(vec![column.span(text, Tone::Dim)]);
    }
}

/// A cell in which the hill reaches this many eighths above the floor.
fn glyph(look: Look, eighths: usize) -> char {
    match eighths {
        0 => ' ',
        1..=8 if look.ascii => RIDGE[(eighths - 1) / 3],
        _ if look.ascii => ':',
        // A console's font has only the half block and the whole.
        _ if look.depth == Depth::Sixteen => EIGHTHS[eighths.min(8).div_ceil(4) * 4],
        _ => EIGHTHS[eighths.min(8)],
    }
}

/// The hill brightens as it rises, where there are colours enough.
fn shade(look: Look, row: usize, rows: usize) -> Style {
    let fade = match look.depth {
        Depth::True if !look.ascii => 0.6 * (1.0 - (row + 1) as f32 / rows as f32),
        _ => 0.0,
    };
    let colour = (look.colour(Tone::Accent)).mix(look.theme().page.background, fade);
    Style::new().fg(colour.into())
}
