//! A picture at its place on the screen.

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tiny_skia::IntRect;
use unicode_width::UnicodeWidthStr;

use crate::ui::Picture;
use crate::ui::look::Look;
use crate::ui::pixels::{Caption, CellSize, Drawing, Pixel};

pub(super) struct Sheet {
    pub area: Rect,
    pub cell: CellSize,
    pub drawing: Drawing,
    /// The parts of the area where the terminal's own text shows.
    pub covered: Vec<Rect>,
    /// The rest of the area.
    pub open: Vec<Rect>,
}

impl Sheet {
    /// Blanks the cells that the picture takes, and writes its captions.
    pub fn lay(picture: &Picture, look: Look, cells: &mut Buffer) -> Option<Self> {
        let (area, cell) = (picture.area, look.pixels?);
        // A picture that reaches the last row scrolls the screen.
        let screen = Rect {
            height: cells.area.height.saturating_sub(1),
            ..cells.area
        };
        let visible = Some(area.intersection(screen)).filter(|it| !it.is_empty())?;
        let mut sheet = Self {
            area,
            cell,
            drawing: Drawing::of(
                &picture.subject,
                cell.pixels(area.as_size()),
                look.theme_name,
            ),
            covered: Vec::new(),
            open: vec![visible],
        };
        picture.covered.iter().for_each(|&part| sheet.cover(part));
        for caption in std::mem::take(&mut sheet.drawing.captions) {
            sheet.write(&caption, cells);
        }
        for position in sheet.open.iter().flat_map(|part| part.positions()) {
            let blank = &mut cells[position];
            blank.reset();
            blank.bg = look.theme().page.background.into();
            blank.set_diff_option(CellDiffOption::Skip);
        }
        Some(sheet)
    }

    fn cover(&mut self, part: Rect) {
        self.covered.push(part);
        self.open = self.open.iter().flat_map(|&it| without(it, part)).collect();
    }

    fn write(&mut self, caption: &Caption, cells: &mut Buffer) {
        let width = caption.text.width() as u16;
        let half = self.cell.pixels((width.saturating_sub(1), 0)).0 / 2;
        let start = self.cell_at((caption.centre.0 - half, caption.centre.1));
        let row = Rect::new(start.x, start.y, width, 1).clamp(self.area);
        let shared = self.open.iter().map(|open| open.intersection(row).area());
        if !row.is_empty() && shared.sum::<u32>() == row.area() {
            let style = Style::reset()
                .fg(caption.ground.ink().into())
                .bg(caption.ground.into());
            cells.set_style(row, style);
            cells.set_stringn(row.x, row.y, &caption.text, row.width.into(), style);
            self.cover(row);
        }
    }

    /// The cell of the screen that shows a pixel of the picture.
    pub fn cell_at(&self, pixel: Pixel) -> Position {
        let Position { x, y } = self.cell.cell_at(pixel);
        Position::new(self.area.x + x, self.area.y + y)
    }

    /// The cells of the screen that show a part of the picture.
    pub fn cells(&self, part: IntRect) -> Rect {
        let start = self.cell_at((part.left(), part.top()));
        let end = self.cell_at((part.right() - 1, part.bottom() - 1));
        Rect::new(start.x, start.y, end.x + 1 - start.x, end.y + 1 - start.y)
    }

    /// The part of the picture that some cells of the screen show, if any.
    pub fn pixels(&self, cells: Rect) -> Option<IntRect> {
        let cells = cells.intersection(self.area);
        let (x, y) = self
            .cell
            .pixels((cells.x - self.area.x, cells.y - self.area.y));
        let (width, height) = self.cell.pixels(cells.as_size());
        IntRect::from_xywh(x, y, width as u32, height as u32)
    }
}

/// What is left of `whole` above, beside and below `hole`.
fn without(whole: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersection(whole);
    if hole.is_empty() {
        return vec![whole];
    }
    let between = |left, top, right, bottom| Rect::new(left, top, right - left, bottom - top);
    let parts = [
        between(whole.x, whole.y, whole.right(), hole.y),
        between(whole.x, hole.y, hole.x, hole.bottom()),
        between(hole.right(), hole.y, whole.right(), hole.bottom()),
        between(whole.x, hole.bottom(), whole.right(), whole.bottom()),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}
