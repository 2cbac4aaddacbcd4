//! Where each point lies on the screen. Drawing and the mouse both go by this.

use ratatui::layout::{Position, Rect, Size};
use wuziqi_rules::{Point, Rule, RuleSet};

use crate::ui::look::Look;
use crate::ui::pixels::{CellSize, Layout};

/// Columns left of the grid, which hold the row numbers.
const LABELS: u16 = 3;
const TALLEST_STONE: u16 = 5;
const TALLEST_SQUARE: u16 = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    /// The board with its margins and coordinates.
    pub area: Rect,
    /// Rows from one point to the next. There are twice as many columns.
    pub height: u16,
    pub squares: bool,
    size: u16,
    /// How many columns and rows of points are in view.
    shown: (u16, u16),
    /// How many are out of view on the left and at the top.
    skipped: (u16, u16),
    top_margin: u16,
    /// Rows of bare board outside the coordinates, where the window has them to spare.
    pub rim: u16,
    /// Where the board is a picture, its layout and the size of a cell.
    pixels: Option<(Layout, CellSize)>,
}

impl Geometry {
    /// The largest board that fits `room`, at the origin. If even the smallest does not, the
    /// part of it around `focus`.
    pub fn fit(rules: RuleSet, room: Size, focus: Point) -> Self {
        let size = u16::from(rules.size());
        let squares = rules.rule() == Rule::TicTacToe;
        let sized = |height: u16, shown: (u16, u16)| {
            let width = LABELS + 2 * height * shown.0 + if squares { 3 } else { 2 };
            let rows = height * shown.1 + 1;
            let top_margin = u16::from(rows < room.height);
            let rim = u16::from(!squares && rows + 5 <= room.height && width + 6 <= room.width);
            let area = Rect::new(0, 0, width + 6 * rim, rows + top_margin + 2 * rim);
            Self {
                area,
                height,
                squares,
                size,
                shown,
                skipped: (0, 0),
                top_margin,
                rim,
                pixels: None,
            }
        };
        let tallest = if squares {
            TALLEST_SQUARE
        } else {
            TALLEST_STONE
        };
        let whole = (1..=tallest)
            .rev()
            .map(|height| sized(height, (size, size)));
        let mut fitting =
            whole.filter(|it| it.area.width <= room.width && it.area.height <= room.height);
        fitting.next().unwrap_or_else(|| {
            let columns = (room.width.saturating_sub(LABELS + 2) / 2).clamp(1, size);
            let rows = room.height.saturating_sub(1).clamp(1, size);
            let skip = |at: u16, shown: u16| at.saturating_sub(shown / 2).min(size - shown);
            let from_top = (size - 1).saturating_sub(focus.row().into());
            Self {
                skipped: (skip(focus.column().into(), columns), skip(from_top, rows)),
                ..sized(1, (columns, rows))
            }
        })
    }

    /// The largest board that fits `room`: a picture where there can be one, and else as by
    /// [`Self::fit`].
    pub fn best(look: Look, rules: RuleSet, room: Size, focus: Point) -> Self {
        let characters = Self::fit(rules, room, focus);
        let picture = look.pixels.and_then(|cell| {
            let area = Layout::fit(rules, room, cell)?;
            Some(Self {
                area: area.into(),
                // Its stones can always carry a number.
                height: (area.height / characters.size).max(2),
                shown: (characters.size, characters.size),
                skipped: (0, 0),
                pixels: Some((Layout::new(rules, cell.pixels(area)), cell)),
                ..characters
            })
        });
        picture.unwrap_or(characters)
    }

    pub fn is_picture(&self) -> bool {
        self.pixels.is_some()
    }

    pub fn at(mut self, x: u16, y: u16) -> Self {
        (self.area.x, self.area.y) = (x, y);
        self
    }

    pub fn scrolls(&self) -> bool {
        self.shown != (self.size, self.size)
    }

    /// The points in view, row by row from the top.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let Self {
            size,
            shown,
            skipped,
            ..
        } = *self;
        (skipped.1..skipped.1 + shown.1).flat_map(move |down| {
            let columns = skipped.0..skipped.0 + shown.0;
            columns.map(move |column| Point::new(column as u8, (size - 1 - down) as u8))
        })
    }

    /// The cells that belong to a point in view.
    pub fn cells(&self, point: Point) -> Rect {
        if let Some((layout, cell)) = self.pixels {
            return layout
                .cells(point, cell)
                .offset(self.area.as_position().into());
        }
        let across = u16::from(point.column()) - self.skipped.0;
        let down = self.size - 1 - u16::from(point.row()) - self.skipped.1;
        let x = self.area.x + 3 * self.rim + LABELS + 1 + across * 2 * self.height;
        let y = self.area.y + self.rim + self.top_margin + down * self.height;
        Rect::new(x, y, 2 * self.height, self.height)
    }

    /// The cell in the middle of a point in view, or the one above and left of the middle.
    pub fn centre(&self, point: Point) -> Position {
        let cells = self.cells(point);
        let down = (self.height - 1).saturating_sub(self.squares.into()) / 2;
        Position::new(cells.x + self.height - 1, cells.y + down)
    }
}
