//! A column of text, built line by line before it is placed.

use std::borrow::Cow;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Game, Rule, Side};

use super::{Canvas, Item, Key, List, Spot};
use crate::ui::look::{Depth, Look, Tone};

struct Row {
    line: Line<'static>,
    /// The row's place in a list, and whether it is the selected one.
    item: Option<(Spot, bool)>,
    /// The column of the arrow that turns the row's value back.
    back_arrow: Option<u16>,
}

pub(crate) struct Column {
    pub look: Look,
    pub width: u16,
    rows: Vec<Row>,
}

impl Column {
    pub fn new(look: Look, width: u16) -> Self {
        Self {
            look,
            width,
            rows: Vec::new(),
        }
    }

    pub fn height(&self) -> u16 {
        self.rows.len().min(u16::MAX.into()) as u16
    }

    pub fn span(&self, text: impl Into<String>, tone: Tone) -> Span<'static> {
        Span::styled(text.into(), self.look.style(tone))
    }

    /// A side's stone on a scrap of board, so that it shows on any background.
    pub fn stone(&self, rule: Rule, side: Side) -> Span<'static> {
        let colour = self.look.glyph_colour(rule, side);
        let style = Style::new()
            .fg(colour.into())
            .bg(self.look.theme().board.surface.into());
        Span::styled(
            format!(" {} ", self.look.glyph(rule, side)),
            style.add_modifier(Modifier::BOLD),
        )
    }

    pub fn line(&mut self, spans: Vec<Span<'static>>) {
        self.rows.push(Row {
            line: spans.into(),
            item: None,
            back_arrow: None,
        });
    }

    /// Its first row, to make part of another column's.
    pub fn into_spans(self) -> Vec<Span<'static>> {
        (self.rows.into_iter().next()).map_or_else(Vec::new, |row| row.line.spans)
    }

    /// An empty line, unless there is one already or nothing above it.
    pub fn gap(&mut self) {
        if self.rows.last().is_some_and(|row| row.line.width() > 0) {
            self.line(Vec::new());
        }
    }

    /// Puts this many empty lines above everything.
    pub fn lower(&mut self, rows: u16) {
        (0..rows).for_each(|_| self.line(Vec::new()));
        self.rows.rotate_right(rows.into());
    }

    /// Text wrapped to the width.
    pub fn text(&mut self, text: &str, tone: Tone) {
        for line in wrapped(text, self.width) {
            self.line(vec![self.span(line, tone)]);
        }
    }

    /// At most `most_rows` of `parts` with dots between them. A row ends between two if it can.
    pub fn parts(&mut self, parts: &[impl AsRef<str>], most_rows: usize, tone: Tone) {
        let mut rows = Vec::<String>::new();
        for part in parts.iter().map(AsRef::as_ref).filter(|it| !it.is_empty()) {
            match rows.last_mut() {
                Some(row) if row.width() + 3 + part.width() <= self.width.into() => {
                    *row = format!("{row} · {part}");
                }
                _ => rows.extend(wrapped(part, self.width).into_iter().map(Cow::into_owned)),
            }
        }
        for row in rows.into_iter().take(most_rows) {
            self.line(vec![self.span(row, tone)]);
        }
    }

    /// Whose turn it is, or who has won, beside that side's stone.
    pub fn turn(&mut self, game: &Game) {
        let side = game.winner().unwrap_or(game.to_move());
        let state = self.span(format!(" {}", self.look.words().state(game)), Tone::Strong);
        self.line(vec![self.stone(game.rules().rule(), side), state]);
    }

    /// A headline on a bar of colour across the whole width.
    pub fn banner(&mut self, text: &str, tone: Tone) {
        let width = usize::from(self.width);
        let indent = " ".repeat(width.saturating_sub(text.width()) / 2);
        let style = self
            .look
            .style(tone)
            .add_modifier(Modifier::BOLD | Modifier::REVERSED);
        self.line(vec![Span::styled(fitted(&(indent + text), width), style)]);
    }

    /// `left` and `right` pushed to the two ends of a row `width` wide.
    pub fn spread(
        mut left: Vec<Span<'static>>,
        right: Vec<Span<'static>>,
        width: u16,
    ) -> Vec<Span<'static>> {
        let used: usize = left.iter().chain(&right).map(Span::width).sum();
        left.push(
            " ".repeat(usize::from(width).saturating_sub(used).max(1))
                .into(),
        );
        left.extend(right);
        left
    }

    /// A row of a list, which the mouse can pick.
    pub fn item(&mut self, index: usize, selected: bool, spans: Vec<Span<'static>>) {
        self.item_at(Spot::Row(index), selected, spans);
    }

    pub fn item_at(&mut self, spot: Spot, selected: bool, mut spans: Vec<Span<'static>>) {
        spans.insert(
            0,
            self.span(if selected { " ▸ " } else { "   " }, Tone::Accent),
        );
        self.rows.push(Row {
            line: spans.into(),
            item: Some((spot, selected)),
            back_arrow: None,
        });
    }

    /// A row on which a click stands for `key`.
    pub fn button(&mut self, key: Key, spans: Vec<Span<'static>>) {
        self.rows.push(Row {
            line: spans.into(),
            item: Some((Spot::Key(key), false)),
            back_arrow: None,
        });
    }

    /// A line for each row. The labels are on the left, and are cut so that `width` is enough. The
    /// other cells are on the right of their columns, which get a second space if there is room.
    pub fn table<const N: usize>(rows: &[[String; N]], width: usize) -> Vec<String> {
        let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
        let widths: [_; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        let figures = |gap: usize| widths[1..].iter().map(|it| it + gap).sum::<usize>();
        let gap = if widths[0] + figures(2) <= width {
            2
        } else {
            1
        };
        let label = widths[0].min(width.saturating_sub(figures(gap)));
        let line = |row: &[String; N]| {
            let cells = row.iter().zip(widths).skip(1);
            let padded = cells.map(|(cell, width)| " ".repeat(gap + width - cell.width()) + cell);
            fitted(&row[0], label) + &padded.collect::<String>()
        };
        rows.iter().map(line).collect()
    }

    /// A list row that is one label.
    pub fn choice(&mut self, index: usize, selected: bool, label: String) {
        let tone = if selected { Tone::Accent } else { Tone::Plain };
        self.item(index, selected, vec![self.span(label, tone)]);
    }

    /// A list row with a label, and at its far end a detail if there is room for that.
    pub fn entry(&mut self, index: usize, selected: bool, label: String, detail: &str) {
        let width = self.width.saturating_sub(4);
        let fits = label.width() + detail.width() <= width.into();
        let label = self.span(label, if selected { Tone::Accent } else { Tone::Plain });
        let detail = self.span(if fits { detail } else { "" }, Tone::Dim);
        self.item(
            index,
            selected,
            Self::spread(vec![label], vec![detail], width),
        );
    }

    /// A row for each item.
    pub fn choices<A>(&mut self, items: &[Item<A>], list: List) {
        for (index, (_, label)) in items.iter().enumerate() {
            self.choice(index, index == list.selected(items.len()), label.clone());
        }
    }

    /// A list row with a value that left and right change.
    pub fn field(&mut self, index: usize, selected: bool, label: String, value: &str) {
        let label = self.span(label, if selected { Tone::Strong } else { Tone::Dim });
        let room = usize::from(self.width).saturating_sub(label.width() + 9);
        let value = fitted(value, value.width().min(room));
        let back_arrow = self.width.saturating_sub(value.width() as u16 + 5);
        let value = match selected {
            true => self.span(format!("◂ {value} ▸"), Tone::Accent),
            false => self.span(format!("  {value}  "), Tone::Plain),
        };
        self.item(
            index,
            selected,
            Self::spread(vec![label], vec![value], self.width.saturating_sub(4)),
        );
        if let Some(row) = self.rows.last_mut() {
            row.back_arrow = Some(back_arrow);
        }
    }

    /// Draws from the top of `area`, scrolled as far as the selected row needs.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let selected = self
            .rows
            .iter()
            .position(|row| matches!(row.item, Some((_, true))));
        let skip = selected.map_or(0, |row| (row + 1).saturating_sub(area.height.into()));
        self.draw_from(canvas, area, skip);
    }

    /// Draws from the top of `area`, and `foot` at its bottom, over whatever is there.
    pub fn draw_over(&self, foot: &Self, canvas: &mut Canvas, area: Rect) {
        let [top, bottom] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(foot.height().min(area.height / 2)),
        ]));
        self.draw(canvas, top);
        foot.draw(canvas, bottom);
    }

    pub fn draw_from(&self, canvas: &mut Canvas, area: Rect, skip: usize) {
        for (row, cells) in self.rows.iter().skip(skip).zip(area.rows()) {
            canvas.line(cells, &row.line);
            let Some((spot, selected)) = row.item else {
                continue;
            };
            canvas.hover_target(cells, spot, skip == 0);
            if let (Some(x), Spot::Row(index)) = (row.back_arrow, spot) {
                let arrow = Rect::new(cells.x + x.saturating_sub(1), cells.y, 3, 1);
                canvas.target(arrow, Spot::RowBack(index));
            }
            if selected {
                let style = match self.look.depth {
                    Depth::None => Style::new().add_modifier(Modifier::REVERSED),
                    _ => Style::new().bg(self.look.theme().page.raised.into()),
                };
                cells
                    .positions()
                    .for_each(|position| canvas.tint(position, style));
            }
        }
    }
}

/// The middle of `area`, at most `widest` columns of it, for a screen that is one list.
pub(crate) fn within_margins(area: Rect, widest: u16) -> Rect {
    area.centered_horizontally(Constraint::Length(widest.min(area.width.saturating_sub(2))))
}

/// `text` made exactly `width` columns wide, with spaces or by cutting it short.
pub(crate) fn fitted(text: &str, width: usize) -> String {
    let mut text = text.to_owned();
    if text.width() > width {
        let ends = text.char_indices().map(|(end, _)| end);
        let end = ends.take_while(|&end| text[..end].width() < width).last();
        text.truncate(end.unwrap_or_default());
        text.push('…');
    }
    let padding = width.saturating_sub(text.width());
    text + &" ".repeat(padding)
}

/// `text` broken into lines where Unicode allows, which suits Chinese too.
pub(crate) fn wrapped(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let separator = WordSeparator::Custom(|line| {
        let mut start = 0;
        let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
        Box::new(ends.map(move |end| Word::from(&line[std::mem::replace(&mut start, end)..end])))
    });
    textwrap::wrap(
        text,
        textwrap::Options::new(width.max(1).into()).word_separator(separator),
    )
}
