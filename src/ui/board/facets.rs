//! Stones of two and three rows, cut from blocks with a sloping side. These are rounder than any
//! that square blocks make, and their outlines must meet from cell to cell, so they are drawn by
//! hand and not fitted.

use ratatui::buffer::Cell;
use wuziqi_rules::Side;

use super::shapes::{Patch, in_square};
use crate::ui::look::{Depth, Glyphs, Look, Rgb};

const TWO_ROWS: [[char; 4]; 2] = [['🭄', '█', '█', '🭏'], ['🭕', '█', '█', '🭠']];
/// The last row is what the stone leaves of its cells, since no block hangs from the top.
const THREE_ROWS: [[char; 5]; 3] = [
    ['🭊', '▆', '▇', '▆', '🬿'],
    ['█', '█', '█', '█', '█'],
    ['🭏', '▂', '▁', '▂', '🭄'],
];
/// The middle of a stone of two rows, as columns right and rows below the cell above and left of it.
pub(super) const DOT: [(u16, u16, char); 4] = [(0, 0, '🬞'), (1, 0, '🬏'), (0, 1, '🬁'), (1, 1, '🬀')];

/// Whether a side's stone of so many rows is drawn this way.
pub(super) fn suit(look: Look, side: Side, rows: u16) -> bool {
    let is_solid = look.theme().pieces(side).outline.is_none();
    matches!(rows, 2 | 3) && is_solid && look.glyphs >= Glyphs::Fine && look.depth != Depth::Sixteen
}

pub(super) fn draw(cell: &mut Cell, look: Look, patch: Patch, ground: Rgb) {
    let (x, y) = (usize::from(patch.offset.0), usize::from(patch.offset.1));
    let stone = shade(look, patch);
    let (glyph, front, back) = match (patch.size.1, y) {
        (2, _) => (TWO_ROWS[y][x], stone, ground),
        (_, 2) => (THREE_ROWS[y][x], ground, stone),
        _ => (THREE_ROWS[y][x], stone, ground),
    };
    // Where a terminal leaves a hair between rows, the background shows.
    let back = if glyph == '█' { stone } else { back };
    cell.set_char(glyph)
        .set_fg(front.into())
        .set_bg(back.into());
}

/// Light falls evenly from the upper left, so two stones that touch differ where they meet.
fn shade(
    look: Look,
    Patch {
        size,
        offset,
        piece,
        ..
    }: Patch,
) -> Rgb {
    let stone = look.theme().pieces(piece.side).stone;
    let (x, y) = in_square(size, (f32::from(offset.0) + 0.5, f32::from(offset.1) + 0.5));
    let away = (0.5 + (x + y) / 2.8).clamp(0.0, 1.0);
    // Even a theme without gloss needs that difference.
    let gloss = look.theme().board.gloss.max(0.6);
    match stone.is_dark() {
        true => stone.mix(Rgb::WHITE, gloss * 0.17 * (1.0 - away).powi(2)),
        false => stone.mix(Rgb::BLACK, gloss * 0.13 * away * away),
    }
}
