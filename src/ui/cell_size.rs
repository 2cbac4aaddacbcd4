//! Between a terminal's cells and its pixels.

use ratatui::layout::{Position, Size};

/// A place in a picture, in pixels from its top left.
pub(crate) type Pixel = (i32, i32);

/// The size of one of the terminal's cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellSize {
    pub(super) width: i32,
    pub(super) height: i32,
}

impl CellSize {
    /// None for a size that no font has.
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let is_sane = (2..=128).contains(&width) && (4..=256).contains(&height);
        is_sane.then_some(Self {
            width: width as i32,
            height: height as i32,
        })
    }

    /// The top left of a cell, or the size of so many columns and rows.
    pub fn pixels(self, cells: impl Into<(u16, u16)>) -> Pixel {
        let (x, y) = cells.into();
        (i32::from(x) * self.width, i32::from(y) * self.height)
    }

    pub fn cell_at(self, (x, y): Pixel) -> Position {
        let whole = |pixels: i32, cell: i32| (pixels / cell).clamp(0, u16::MAX.into()) as u16;
        Position::new(whole(x, self.width), whole(y, self.height))
    }

    /// The fewest columns and rows that hold `size`.
    pub fn cells_for(self, (width, height): Pixel) -> Size {
        let end = self.cell_at((width + self.width - 1, height + self.height - 1));
        Size::new(end.x, end.y)
    }
}
