//! Shows a frame's pictures in a terminal that has them.

mod kitty;
mod query;
mod sheet;
mod sixel;
mod terminals;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::io::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use self::kitty::Kitty;
pub(super) use self::kitty::REMOVE_ALL;
pub(crate) use self::query::Pictures;
pub(super) use self::query::{Abilities, Protocol};
use self::sheet::Sheet;
use self::sixel::Sixel;
use super::painter::repaint;
use crate::ui::look::Look;
use crate::ui::pixels::{CellSize, FigureCache, Layout, Pixel};
use crate::ui::{Frame, Subject};

/// The terminal shows all that lies between these at once, so nothing flickers.
const SYNCHRONIZED: [&[u8]; 2] = [b"\x1b[?2026h", b"\x1b[?2026l"];

enum Transport {
    Kitty(Kitty),
    Sixel(Sixel),
}

/// What the terminal has on show, cells and pictures, and the bytes that change it.
#[derive(Default)]
pub(super) struct Display {
    cells: Option<Buffer>,
    /// How the pictures on show were sent.
    transport: Option<Transport>,
    figure_cache: FigureCache,
    /// The board on show, unless something lies on it.
    board: Option<(Rect, Layout)>,
}

impl Display {
    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.cells = None;
    }

    /// The cell that stands for a pixel of the window. A cell may show parts of two points, so on
    /// the board it is one that belongs to the point at that very pixel.
    pub fn cell_for(&self, (x, y): Pixel, cell: CellSize) -> Position {
        let on_board = self.board.and_then(|(area, layout)| {
            let (left, top) = cell.pixels(area.as_position());
            let own = layout.cells(layout.point_at((x - left, y - top))?, cell);
            Some(Position::new(area.x + own.x, area.y + own.y))
        });
        on_board.unwrap_or(cell.cell_at((x, y)))
    }

    /// The bytes that put `frame` on show. Without a `protocol`, that is its cells alone.
    pub fn show(&mut self, frame: &Frame, look: Look, protocol: Option<Protocol>) -> Vec<u8> {
        let mut cells = Cow::Borrowed(&frame.cells);
        self.board = None;
        let mut sheets = Vec::new();
        for picture in &frame.pictures {
            let Some(cell) = protocol.and(look.pixels) else {
                break;
            };
            if let Subject::Board(scene) = &picture.subject {
                let (rules, size) = (scene.board.rules(), picture.area.as_size());
                // A board that has too few cells is characters, which scroll.
                if Layout::fit(rules, size, cell).is_none() {
                    continue;
                }
                let layout = Layout::showing(rules, scene.view, cell.pixels(size));
                self.board = picture.covered.is_empty().then_some((picture.area, layout));
            }
            sheets.extend(Sheet::lay(picture, look, cells.to_mut()));
        }

        let goes_on = match (&self.transport, protocol) {
            (Some(Transport::Kitty(_)), Some(Protocol::Kitty)) | (None, None) => true,
            (Some(Transport::Sixel(sixel)), Some(Protocol::Sixel(grain))) => {
                sixel.grain == grain && sixel.can_show(&sheets)
            }
            _ => false,
        };
        let shown = self
            .cells
            .take()
            .filter(|it| goes_on && it.area == cells.area);
        let mut out = Vec::new();
        if shown.is_none() {
            // Clearing the screen takes Sixel away, but not Kitty's images in every terminal.
            if let Some(Transport::Kitty(kitty)) = &mut self.transport {
                kitty.show(&[], &mut self.figure_cache, &mut out);
            }
            self.transport = protocol.map(|protocol| match protocol {
                Protocol::Kitty => Transport::Kitty(Kitty::default()),
                Protocol::Sixel(grain) => Transport::Sixel(Sixel::new(grain)),
            });
        }
        out.extend(repaint(shown.as_ref(), &cells, look.depth).bytes());
        let kept = self.cells.insert(shown.unwrap_or_default());
        kept.area = cells.area;
        kept.content.clone_from(&cells.content);

        // Before anything is drawn, so that two large boards are never held at once.
        let stamps = sheets.iter().flat_map(|sheet| &sheet.drawing.stamps);
        self.figure_cache.tidy(stamps);
        match &mut self.transport {
            Some(Transport::Kitty(kitty)) => kitty.show(&sheets, &mut self.figure_cache, &mut out),
            Some(Transport::Sixel(sixel)) => sixel.show(sheets, &mut self.figure_cache, &mut out),
            None => return out,
        }
        if out.is_empty() {
            return out;
        }
        [SYNCHRONIZED[0], &out, SYNCHRONIZED[1]].concat()
    }
}

fn move_to(cell: Position, out: &mut Vec<u8>) {
    let _ = write!(out, "\x1b[{};{}H", cell.y + 1, cell.x + 1);
}
