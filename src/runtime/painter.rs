//! Sends the terminal what changed between two frames.
//!
//! This stands in for ratatui's back end for two reasons. Colours must be reduced to what the
//! terminal has, and to none without losing bold and reverse. And `●`, `·` and `┼` are two
//! columns wide in some East Asian set-ups, so the cursor is placed afresh after each of them.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::ui::look::{Depth, Rgb};

/// The bytes that turn the frame `shown` into `next`. Without one of the same size, the screen
/// is cleared and drawn whole.
pub(crate) fn repaint(shown: Option<&Buffer>, next: &Buffer, depth: Depth) -> String {
    let shown = shown.filter(|shown| shown.area == next.area);
    let mut pen = Pen {
        out: String::new(),
        depth,
        place: None,
        style: None,
    };
    if shown.is_none() {
        pen.out.push_str("\x1b[0m\x1b[2J");
    }
    let width = usize::from(next.area.width.max(1));
    for (y, row) in next.content.chunks(width).enumerate() {
        let differs = |&x: &usize| shown.is_none_or(|shown| shown.content[y * width + x] != row[x]);
        if let (Some(first), Some(last)) = ((0..width).find(differs), (0..width).rfind(differs)) {
            // Writing under a Sixel picture would cut a hole in it.
            let is_spared = |x: usize| row[x].diff_option == CellDiffOption::Skip && !differs(&x);
            // A neighbour may have spilled into a changed cell, or a changed cell into it.
            pen.row(
                y,
                row,
                first.saturating_sub(1)..(last + 2).min(width),
                is_spared,
            );
        }
    }
    pen.out
}

fn is_stone(glyph: char) -> bool {
    matches!(glyph, '●' | '○' | '◉' | '⬤' | '➊'..='➓')
}

fn is_ambiguous(symbol: &str) -> bool {
    !symbol.is_ascii() && symbol.width() != symbol.width_cjk()
}

struct Pen {
    out: String,
    depth: Depth,
    /// Where the terminal's cursor is, if that is certain.
    place: Option<(usize, usize)>,
    style: Option<(Color, Color, Modifier)>,
}

impl Pen {
    fn row(
        &mut self,
        y: usize,
        row: &[Cell],
        span: std::ops::Range<usize>,
        is_spared: impl Fn(usize) -> bool,
    ) {
        // A stone that spills over must come after its neighbour, which would otherwise erase it.
        let mut stones = Vec::new();
        let mut x = 0;
        while x < span.end {
            let symbol = row[x].symbol();
            let width = if symbol.is_ascii() {
                1
            } else {
                symbol.width().max(1)
            };
            if x + width > span.start && !is_spared(x) {
                if symbol.starts_with(is_stone) {
                    stones.push(x);
                } else {
                    self.cell((x, y), &row[x], width);
                }
            }
            x += width;
        }
        for x in stones {
            self.cell((x, y), &row[x], 1);
        }
    }

    fn cell(&mut self, (x, y): (usize, usize), cell: &Cell, width: usize) {
        if self.place != Some((x, y)) {
            let _ = write!(self.out, "\x1b[{};{}H", y + 1, x + 1);
        }
        self.restyle(cell);
        self.out.push_str(cell.symbol());
        self.place = (!is_ambiguous(cell.symbol())).then_some((x + width, y));
    }

    fn restyle(&mut self, cell: &Cell) {
        let kept = self
            .style
            .filter(|&(_, _, modifier)| modifier == cell.modifier);
        if kept.is_none() {
            self.out.push_str("\x1b[0");
            for (modifier, code) in [
                (Modifier::BOLD, ";1"),
                (Modifier::UNDERLINED, ";4"),
                (Modifier::REVERSED, ";7"),
                (Modifier::CROSSED_OUT, ";9"),
            ] {
                if cell.modifier.contains(modifier) {
                    self.out.push_str(code);
                }
            }
            self.out.push('m');
        }
        if kept.is_none_or(|(front, _, _)| front != cell.fg) {
            self.colour(cell.fg, false);
        }
        if kept.is_none_or(|(_, back, _)| back != cell.bg) {
            self.colour(cell.bg, true);
        }
        self.style = Some((cell.fg, cell.bg, cell.modifier));
    }

    fn colour(&mut self, colour: Color, background: bool) {
        let base = if background { 40 } else { 30 };
        let _ = match (colour, self.depth) {
            (_, Depth::None) => Ok(()),
            (Color::Rgb(r, g, b), Depth::True) => {
                write!(self.out, "\x1b[{};2;{r};{g};{b}m", base + 8)
            }
            (Color::Rgb(r, g, b), Depth::Indexed) => {
                write!(
                    self.out,
                    "\x1b[{};5;{}m",
                    base + 8,
                    Rgb([r, g, b]).nearest_of_256()
                )
            }
            (Color::Rgb(r, g, b), Depth::Sixteen) => {
                let index = Rgb([r, g, b]).nearest_of_16(background);
                write!(self.out, "\x1b[{}m", base + index % 8 + 60 * (index / 8))
            }
            _ => write!(self.out, "\x1b[{}m", base + 9),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_keep_their_columns_where_glyphs_are_wide() {
        let painted = repaint(None, &Buffer::with_lines(["· ● x"]), Depth::None);
        assert!(
            painted.ends_with("·\x1b[1;2H \x1b[1;4H x\x1b[1;3H●"),
            "{painted:?}"
        );
    }

    #[test]
    fn an_unchanged_frame_sends_nothing() {
        let frame = Buffer::with_lines(["五子棋 ●"]);
        assert_eq!(repaint(Some(&frame), &frame, Depth::True), "");
    }

    #[test]
    fn any_frame_follows_any_other() {
        let rows = ["五子棋 ab", "a五子棋●b", "ab五 ·子x", "●○ 五子棋"];
        for (first, second) in rows.iter().flat_map(|a| rows.iter().map(move |b| (a, b))) {
            let frames = [first, second].map(|row| Buffer::with_lines([*row]));
            let mut terminal = vt100::Parser::new(2, 12, 0);
            terminal.process(repaint(None, &frames[0], Depth::True).as_bytes());
            terminal.process(repaint(Some(&frames[0]), &frames[1], Depth::True).as_bytes());
            assert_eq!(terminal.screen().contents().trim_end(), *second);
        }
    }
}
