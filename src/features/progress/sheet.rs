//! A page of one or two columns, whose rows lead somewhere.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;

use super::{Link, chart};
use crate::features::Shared;
use crate::ui::look::Tone;
use crate::ui::{Canvas, Column, Heading, Subject, within_margins};

const GAP: u16 = 2;
const WIDEST: u16 = 100;
/// The page's height when it is in two columns.
const TALLEST: u16 = 32;
const LEAST_FOR_TWO_COLUMNS: u16 = 74;

/// A place on the sheet: a column, and a row of that.
#[derive(Clone, Copy)]
struct Spot {
    column: usize,
    row: u16,
}

pub(super) struct Sheet {
    /// The title and any messages, which do not scroll.
    head: Column,
    area: Rect,
    columns: Vec<Column>,
    selected: usize,
    links: Vec<(Link, Spot)>,
    /// Each chart's top, its rows and its heights.
    charts: Vec<(Spot, u16, Vec<u16>)>,
}

impl Sheet {
    pub fn new(shared: &Shared, area: Rect, title: &str, selected: usize) -> Self {
        let (look, area) = (shared.look, within_margins(area, WIDEST));
        let is_wide = area.width >= LEAST_FOR_TWO_COLUMNS;
        let area = area.centered_vertically(Constraint::Max(TALLEST * (2 - u16::from(is_wide))));
        let mut head = Column::new(look, area.width);
        let title = head.span(format!("   {}", look.label(title)), Tone::Accent);
        let days = head.span(shared.days_in_a_row() + " ", Tone::Good);
        head.line(Column::spread(vec![title], vec![days], area.width));
        shared.messages.write(&mut head);
        head.gap();
        let width = match is_wide {
            true => (area.width - GAP) / 2,
            false => area.width,
        };
        Self {
            head,
            area,
            columns: vec![Column::new(look, width)],
            selected,
            links: Vec::new(),
            charts: Vec::new(),
        }
    }

    /// What the columns have under the head.
    pub fn body(&self) -> Rect {
        let taken = self.head.height().min(self.area.height / 2);
        Rect {
            y: self.area.y + taken,
            height: self.area.height - taken,
            ..self.area
        }
    }

    /// The column that is being written.
    pub fn column(&mut self) -> &mut Column {
        self.columns.last_mut().expect("there is always one")
    }

    /// Goes on in the second column, where there is room for one.
    pub fn turn(&mut self) {
        let &mut Column { look, width, .. } = self.column();
        if width < self.area.width {
            self.columns.push(Column::new(look, width));
        }
    }

    fn spot(&mut self) -> Spot {
        Spot {
            column: self.columns.len() - 1,
            row: self.column().height(),
        }
    }

    pub fn link(&mut self, link: Link, spans: Vec<Span<'static>>) {
        let (index, spot) = (self.links.len(), self.spot());
        let is_selected = index == self.selected;
        self.links.push((link, spot));
        self.column().item(index, is_selected, spans);
    }

    /// Text that leads nowhere, in line with the links.
    pub fn note(&mut self, text: &str, tone: Tone) {
        let column = self.column();
        for line in crate::ui::wrapped(text, column.width.saturating_sub(3)) {
            column.line(vec![column.span(format!("   {line}"), tone)]);
        }
    }

    /// Adds empty rows until the column has so many and a gap.
    pub fn fill_to(&mut self, rows: u16) {
        let column = self.column();
        (column.height()..=rows).for_each(|_| column.line(Vec::new()));
    }

    pub fn chart(&mut self, values: &[f64], rows: u16) {
        let spot = self.spot();
        let heights = chart::write(self.column(), values, rows);
        self.charts.push((spot, rows, heights));
    }

    pub fn links(&self) -> usize {
        self.links.len()
    }

    pub fn link_at(&self, index: usize) -> Option<Link> {
        self.links.get(index).map(|it| it.0)
    }

    /// The link in the column to that side which is most nearly level with the selected one.
    pub fn beside(&self, way: Heading) -> Option<usize> {
        let from = self.links.get(self.selected)?.1;
        let column = usize::from(way == Heading::Right);
        let there = (0..self.links.len()).filter(|&it| self.links[it].1.column == column);
        there.min_by_key(|&it| self.links[it].1.row.abs_diff(from.row))
    }

    /// A column that is too long keeps its selected row in the middle.
    pub fn draw(&self, canvas: &mut Canvas) {
        let body = self.body();
        let height = self.area.height - body.height;
        self.head.draw(
            canvas,
            Rect {
                height,
                ..self.area
            },
        );
        let selected = self.links.get(self.selected).map(|it| it.1);
        for (index, column) in self.columns.iter().enumerate() {
            let row = selected
                .filter(|it| it.column == index)
                .map_or(0, |it| it.row);
            let hidden = column.height().saturating_sub(body.height);
            let skip = row.saturating_sub(body.height / 2).min(hidden);
            let (x, width) = (body.x + index as u16 * (column.width + GAP), column.width);
            column.draw_from(canvas, Rect { x, width, ..body }, skip.into());
            for (spot, rows, heights) in self.charts.iter().filter(|it| it.0.column == index) {
                let top = spot.row.checked_sub(skip);
                if let Some(top) = top.filter(|top| top + rows <= body.height) {
                    let width = width.saturating_sub(chart::SCALE_WIDTH);
                    let area = Rect::new(x + chart::SCALE_WIDTH, body.y + top, width, *rows);
                    canvas.picture(area, Subject::Trend(heights.clone()));
                }
            }
        }
    }
}
