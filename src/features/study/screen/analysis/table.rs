//! The rows of an analysis, in as much of the panel as they may have.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::rows::Row;
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Column, List, Spot, fitted};

/// However small the window is.
const LEAST_ROOM: u16 = 4;
/// The columns that a list keeps for the sign of its selection.
const INDENT: usize = 3;
/// The depths of this many remembered moves matter more than the moves after them.
const FOREMOST: usize = 10;

pub(super) struct Table<'a> {
    pub rows: &'a [Row],
    /// In lines of the panel.
    pub room: u16,
}

impl Table<'_> {
    /// The first rows in full, and side by side those that have no room for that or are more than
    /// `expected`. It is at least as tall as `expected` rows, so that what lies below stays put.
    pub fn write(&self, column: &mut Column, expected: Option<usize>) {
        let (room, top) = (usize::from(self.room.max(LEAST_ROOM)), column.height());
        // Side by side there is no room to say whose word a result is.
        let remarked = self.rows.iter().rposition(|it| !it.remark.is_empty());
        let wanted = (expected.unwrap_or(usize::MAX)).max(remarked.map_or(0, |last| last + 1));
        let count = self.rows.len();
        let [rich, bare] = [true, false].map(|has_depths| Grid::new(column, self.rows, has_depths));
        let has_depths = self.rows.iter().any(|it| it.depth.is_some());
        let foremost = expected.or(has_depths.then_some(FOREMOST));
        let foremost = foremost.map_or(count, |it| it.min(count));
        // If any are left out, the last line says so.
        let fit = |(grid, shown): (Grid, usize)| {
            let lines = room - usize::from(shown < count);
            let fits = |&full: &usize| full + (shown - full).div_ceil(grid.across) <= lines;
            let full = (shown.min(1)..=shown.min(wanted)).rev().find(fits)?;
            Some((grid, full, lines - full))
        };
        let layouts = [
            (rich, count),
            (rich, foremost),
            (bare, count),
            (bare, foremost),
        ];
        let (grid, full, lines) = layouts
            .into_iter()
            .find_map(fit)
            .unwrap_or((bare, 1, room - 2));
        self.write_in_full(column, 0..full, None);
        let mut rest = self.rows[full..].chunks(grid.across);
        rest.by_ref()
            .take(lines)
            .for_each(|rows| grid.write(column, rows));
        if rest.next().is_some() {
            column.text(&column.look.label("more-below"), Tone::Dim);
        }
        let written = usize::from(column.height() - top);
        (written..expected.unwrap_or(0).min(room)).for_each(|_| column.line(Vec::new()));
    }

    /// The page of rows that has the `chosen` one.
    pub fn write_page(&self, column: &mut Column, chosen: usize) {
        let (count, room) = (self.rows.len(), self.room.max(LEAST_ROOM));
        let page = List::at(chosen).page(count, room - u16::from(count > room.into()));
        self.write_in_full(column, page.clone(), Some(chosen));
        if page.end < count {
            column.text(&column.look.label("more-below"), Tone::Dim);
        }
    }

    /// A line for each: its first move, its worth, and as much of the rest as fits.
    fn write_in_full(&self, column: &mut Column, range: Range<usize>, chosen: Option<usize>) {
        let (look, shown) = (column.look, &self.rows[range.clone()]);
        let name_width = widest(shown, |row| name(look, row)).max(3);
        // A proof has no depth, so its words may run on over the depths of the others.
        let verdict_width = widest(shown.iter().filter(|it| it.depth.is_some()), |it| {
            it.verdict.clone()
        });
        let verdict = |row: &Row| fitted(&row.verdict, verdict_width.max(row.verdict.width()));
        let worth_width = widest(shown, |row| verdict(row) + &depth(look, row));
        for (index, row) in range.zip(shown) {
            let mut spans = vec![
                column.span(fitted(&name(look, row), name_width + 1), Tone::Strong),
                column.span(verdict(row), row.tone),
                column.span(
                    fitted(&depth(look, row), worth_width - verdict(row).width()),
                    Tone::Plain,
                ),
            ];
            let mut room =
                usize::from(column.width).saturating_sub(INDENT + name_width + 1 + worth_width);
            if !row.remark.is_empty() && room > 1 {
                let remark = fitted(
                    &format!(" {}", row.remark),
                    room.min(row.remark.width() + 1),
                );
                room = room.saturating_sub(remark.width());
                spans.push(column.span(remark, Tone::Plain));
            }
            let rest =
                (row.moves[1..].iter()).map(|&it| format!(" {}", look.words().move_name(it)));
            let fits = |name: &String| {
                room.checked_sub(name.width())
                    .map(|left| room = left)
                    .is_some()
            };
            spans.push(column.span(rest.take_while(fits).collect::<String>(), Tone::Dim));
            column.item_at(Spot::Line(index), chosen == Some(index), spans);
        }
    }
}

/// Rows side by side, without their lines.
#[derive(Clone, Copy)]
struct Grid {
    across: usize,
    /// The columns between two of them, from one to three.
    gap: usize,
    /// Those of the move, the worth and the depth.
    widths: [usize; 3],
}

impl Grid {
    fn new(column: &Column, rows: &[Row], has_depths: bool) -> Self {
        let look = column.look;
        let widths = [
            widest(rows, |row| name(look, row)).max(3) + 1,
            widest(rows, |row| brief(row, has_depths).to_owned()),
            widest(rows.iter().filter(|_| has_depths), |row| depth(look, row)),
        ];
        let room = usize::from(column.width).saturating_sub(INDENT) + 1;
        let width: usize = widths.iter().sum();
        let across = (room / (width + 1)).max(1);
        let gap = (room - 1).saturating_sub(across * width) / (across - 1).max(1);
        Self {
            across,
            gap: gap.clamp(1, 3),
            widths,
        }
    }

    fn write(&self, column: &mut Column, rows: &[Row]) {
        let (look, [name_width, worth_width, depth_width]) = (column.look, self.widths);
        let mut spans = vec![column.span(" ".repeat(INDENT), Tone::Plain)];
        // Without a bar, a move would pass for the answer to the one before it.
        let bar = ["│", "│ ", " │ "][self.gap - 1];
        for (place, row) in rows.iter().enumerate() {
            spans.extend((place > 0).then(|| column.span(bar, Tone::Dim)));
            let depth = if depth_width > 0 {
                depth(look, row)
            } else {
                String::new()
            };
            spans.extend([
                column.span(fitted(&name(look, row), name_width), Tone::Strong),
                column.span(fitted(brief(row, depth_width > 0), worth_width), row.tone),
                column.span(fitted(&depth, depth_width), Tone::Dim),
            ]);
        }
        column.line(spans);
    }
}

/// Where there is room for a depth, there is room for the sign of a percentage.
fn brief(row: &Row, has_depths: bool) -> &str {
    match has_depths && row.depth.is_some() && row.remark.is_empty() {
        true => &row.verdict,
        false => &row.brief,
    }
}

fn name(look: Look, row: &Row) -> String {
    match row.is_threat {
        true => look.label("defence-threat"),
        false => look.words().move_name(row.moves[0]),
    }
}

/// With a space before it, or else empty.
fn depth(look: Look, row: &Row) -> String {
    let depth = row
        .depth
        .map(|it| tr!(look.language, "memory-depth", depth = it));
    depth.map(|it| format!(" {it}")).unwrap_or_default()
}

fn widest<'a>(rows: impl IntoIterator<Item = &'a Row>, text: impl Fn(&Row) -> String) -> usize {
    rows.into_iter()
        .map(|row| text(row).width())
        .max()
        .unwrap_or(0)
}
