//! The rows of an analysis, in as much of the panel as they may have.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::rows::Row;
use crate::ui::look::Tone;
use crate::ui::{Column, List, Spot, fitted};

/// However small the window is.
const LEAST_ROOM: u16 = 4;
/// The columns that a list keeps for the sign of its selection.
const INDENT: usize = 3;

pub(super) struct Table<'a> {
    pub rows: &'a [Row],
    /// In lines of the panel.
    pub room: u16,
}

impl Table<'_> {
    /// The first rows in full, and those that have no room for that side by side. It is as tall as
    /// `expected` rows would make it, so that what lies below stays put while they come and go.
    pub fn write(&self, column: &mut Column, expected: usize) {
        let (room, top) = (usize::from(self.room.max(LEAST_ROOM)), column.height());
        let widths = widths(column, self.rows, |row| &row.brief);
        let across =
            usize::from(column.width + 1).saturating_sub(INDENT) / (widths.0 + widths.1 + 2);
        let (count, across) = (self.rows.len(), across.max(1));
        let fits = |&full: &usize| full + (count - full).div_ceil(across) <= room;
        let full = (0..=count).rev().find(fits);
        let (full, lines) = full.map_or((1, room - 2), |full| (full, room));
        self.write_in_full(column, 0..full, None);
        let mut rest = self.rows[full..].chunks(across);
        for rows in rest.by_ref().take(lines) {
            let mut spans = vec![column.span(" ".repeat(INDENT), Tone::Plain)];
            for row in rows {
                let brief = format!(" {} ", fitted(&row.brief, widths.1));
                spans.push(column.span(fitted(&name(column, row), widths.0), Tone::Strong));
                spans.push(column.span(brief, row.tone));
            }
            column.line(spans);
        }
        if rest.next().is_some() {
            column.text(&column.look.label("more-below"), Tone::Dim);
        }
        let written = usize::from(column.height() - top);
        (written..expected.min(room)).for_each(|_| column.line(Vec::new()));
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
        let (words, shown) = (column.look.words(), &self.rows[range.clone()]);
        let (name_width, verdict_width) = widths(column, shown, |row| &row.verdict);
        for (index, row) in range.zip(shown) {
            let taken = INDENT + name_width + 1 + verdict_width;
            let mut room = usize::from(column.width).saturating_sub(taken);
            let rest = (row.moves[1..].iter()).map(|&it| format!(" {}", words.move_name(it)));
            let fits = |name: &String| {
                room.checked_sub(name.width())
                    .map(|left| room = left)
                    .is_some()
            };
            let verdict = format!(" {}", fitted(&row.verdict, verdict_width));
            let spans = vec![
                column.span(fitted(&name(column, row), name_width), Tone::Strong),
                column.span(verdict, row.tone),
                column.span(rest.take_while(fits).collect::<String>(), Tone::Dim),
            ];
            column.item_at(Spot::Line(index), chosen == Some(index), spans);
        }
    }
}

fn name(column: &Column, row: &Row) -> String {
    column.look.words().move_name(row.moves[0])
}

/// Those of the widest first move, and of the widest `worth`.
fn widths(column: &Column, rows: &[Row], worth: fn(&Row) -> &String) -> (usize, usize) {
    let widen =
        |(a, b): (usize, usize), row| (a.max(name(column, row).width()), b.max(worth(row).width()));
    rows.iter().fold((3, 0), widen)
}
