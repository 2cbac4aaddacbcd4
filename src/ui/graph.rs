//! Winning chances over a game: the first player's colour rises from below, as far as its chance.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use wuziqi_rules::Side;

use super::{Canvas, Spot};
use crate::ui::look::{Depth, Rgb, Tone};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(crate) struct Graph<'a> {
    /// Black's chance before the first move and after each, where known.
    pub chances: &'a [Option<f64>],
    /// The move number of the first chance.
    pub offset: usize,
    pub current: usize,
    pub mistakes: &'a [usize],
}

impl Graph<'_> {
    /// The last row of `area` marks the mistakes and the move on show.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (width, count) = (usize::from(area.width), self.chances.len());
        if area.height < 2 || width < 2 || count < 2 {
            return;
        }
        for (column, cells) in area.columns().enumerate() {
            let place = (column * (count - 1)) as f64 / (width - 1) as f64;
            let [before, after] =
                [place.floor(), place.ceil()].map(|index| self.chances[index as usize]);
            let between = before
                .zip(after)
                .map(|(before, after)| before + (after - before) * place.fract());
            bar(
                canvas,
                Rect {
                    height: cells.height - 1,
                    ..cells
                },
                between.or(before).or(after),
            );
            canvas.target(cells, Spot::Move(self.offset + place.round() as usize));
        }
        let look = canvas.look;
        let marks = self.mistakes.iter().map(|&number| (number, '?', Tone::Bad));
        for (number, sign, tone) in marks.chain([(self.current, '▴', Tone::Accent)]) {
            if let Some(index) = number
                .checked_sub(self.offset)
                .filter(|&index| index < count)
            {
                let x = area.x + ((index * (width - 1) + (count - 1) / 2) / (count - 1)) as u16;
                canvas.put(Position::new(x, area.bottom() - 1), sign, look.style(tone));
            }
        }
    }
}

fn bar(canvas: &mut Canvas, cells: Rect, chance: Option<f64>) {
    let look = canvas.look;
    let theme = look.theme();
    // Lifted a little, so that black shows against a dark page.
    let colour = |side| theme.pieces(side).stone.mix(Rgb([128; 3]), 0.35);
    let style = Style::new()
        .fg(colour(Side::Black).into())
        .bg(colour(Side::White).into());
    for (rows_below, position) in cells
        .positions()
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .enumerate()
    {
        let Some(chance) = chance else {
            canvas.put(position, '·', look.style(Tone::Dim));
            continue;
        };
        let eighths = (chance * f64::from(8 * cells.height)).round() as usize;
        let mut filled = eighths.saturating_sub(8 * rows_below).min(8);
        if look.ascii {
            filled = (filled + 4) / 8 * 8;
        } else if look.depth == Depth::Sixteen {
            filled = (filled + 2) / 4 * 4;
        }
        canvas.put(position, EIGHTHS[filled], style);
    }
}

/// A progress bar `width` wide.
pub(crate) fn progress_bar(share: f64, width: usize) -> String {
    let done = ((share * width as f64) as usize).min(width);
    "█".repeat(done) + &"░".repeat(width - done)
}
