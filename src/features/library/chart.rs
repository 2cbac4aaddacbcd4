//! A rating over time, as a hill of blocks beside its scale.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::ui::Column;
use crate::ui::look::{Depth, Look, Tone};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The top of the hill in ASCII, from low in its cell to high.
const RIDGE: [char; 3] = ['_', '-', '"'];
/// The scale's numbers and its line.
pub(super) const SCALE_WIDTH: u16 = 6;
/// The scale ends on multiples of this.
const ROUND: f64 = 50.0;

/// Adds `height` rows that show `values`, of which there are at least two.
pub(super) fn write(column: &mut Column, values: &[f64], height: u16) {
    let (look, rows) = (column.look, usize::from(height));
    let [least, most] =
        [f64::min, f64::max].map(|pick| values.iter().copied().fold(values[0], pick));
    // Some ground stays under the lowest point.
    let low = ((least / ROUND).ceil() - 1.0) * ROUND;
    let high = (most / ROUND).ceil() * ROUND;
    let heights: Vec<_> = resampled(values, column.width.saturating_sub(SCALE_WIDTH).into())
        .map(|value| ((value - low) / (high - low) * (8 * rows) as f64).round() as usize)
        .map(|eighths| eighths.max(1))
        .collect();
    for row in (0..rows).rev() {
        let scale = match row {
            0 => format!("{low:>4} ┤"),
            _ if row + 1 == rows => format!("{high:>4} ┤"),
            _ => "     │".to_owned(),
        };
        let cells = heights
            .iter()
            .map(|it| glyph(look, it.saturating_sub(8 * row)));
        let hill = Span::styled(String::from_iter(cells), shade(look, row, rows));
        column.line(vec![column.span(scale, Tone::Dim), hill]);
    }
}

/// The line through `values`, at `count` evenly spaced places from the first to the last.
fn resampled(values: &[f64], count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |index| {
        let place = (index * (values.len() - 1)) as f64 / (count - 1).max(1) as f64;
        let [before, after] = [place.floor(), place.ceil()].map(|it| values[it as usize]);
        before + (after - before) * place.fract()
    })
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
