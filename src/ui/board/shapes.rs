//! Large stones and marks, as tiles that are worked out once and kept.

use std::cell::RefCell;

use wuziqi_rules::Side;

use crate::ui::look::{Depth, Look, Rgb, Theme, ThemeName};
use crate::ui::raster::{Paint, Tile};

/// The steps in which a piece grows as it lands.
const STEPS: f32 = 4.0;

/// A stone, an X or an O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub side: Side,
    /// Whether it is only what the cursor would put down.
    pub is_ghost: bool,
    steps: u8,
}

impl Piece {
    /// A piece that has `landed`, from 0 to 1.
    pub fn new(side: Side, is_ghost: bool, landed: f32) -> Self {
        let steps = (landed * STEPS) as u8;
        Self {
            side,
            is_ghost,
            steps,
        }
    }

    pub fn has_landed(self) -> bool {
        f32::from(self.steps) >= STEPS
    }

    fn scale(self) -> f32 {
        0.64 + 0.36 * f32::from(self.steps) / STEPS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    Stone,
    /// The X or O of tic-tac-toe.
    Letter,
}

/// All that decides the tile of one character cell, which lies at `offset` in `size` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Patch {
    pub figure: Figure,
    pub size: (u16, u16),
    pub offset: (u16, u16),
    pub piece: Piece,
}

impl Patch {
    pub fn tile(self, look: Look) -> Option<Tile> {
        type Tiles = rustc_hash::FxHashMap<(Patch, ThemeName, Depth), Option<Tile>>;
        thread_local!(static TILES: RefCell<Tiles> = RefCell::default());
        TILES.with_borrow_mut(|tiles| {
            let fit = || Tile::fit(look.depth, |x, y| self.paint(look, x, y));
            *tiles
                .entry((self, look.theme_name, look.depth))
                .or_insert_with(fit)
        })
    }

    fn paint(self, look: Look, x: f32, y: f32) -> Paint {
        let Self {
            size,
            offset,
            piece,
            ..
        } = self;
        let (x, y) = in_square(size, (f32::from(offset.0) + x, f32::from(offset.1) + y));
        let (x, y) = (x / piece.scale(), y / piece.scale());
        let theme = look.theme();
        let colour = match self.figure {
            Figure::Stone => stone(look, piece.side, size.1, x, y),
            Figure::Letter => {
                let mark = theme.pieces(piece.side).mark;
                mark_covers(piece.side, x, y).then_some(mark)
            }
        };
        let faintness = if piece.is_ghost { 0.75 } else { 0.0 };
        colour.map_or(Paint::CLEAR, |colour| {
            Paint::new(colour.mix(theme.board.surface, faintness), 1.0)
        })
    }
}

/// A place in a square of `size` cells, from -1 to 1 down and in the same units across.
pub(super) fn in_square(size: (u16, u16), (x, y): (f32, f32)) -> (f32, f32) {
    let (width, height) = (f32::from(size.0), f32::from(size.1));
    ((x - width / 2.0) / height, (2.0 * y - height) / height)
}

/// Whether the side's X or O covers a place [`in_square`].
pub(super) fn mark_covers(side: Side, x: f32, y: f32) -> bool {
    const STROKE: f32 = 0.15;
    match side {
        Side::Black => {
            let along = ((x.abs() + y.abs()) / 2.0).min(0.58);
            (x.abs() - along).hypot(y.abs() - along) < STROKE
        }
        Side::White => (x.hypot(y) - 0.63).abs() < STROKE,
    }
}

/// The colour of a stone of `rows` at a place [`in_square`], if it reaches there.
fn stone(look: Look, side: Side, rows: u16, x: f32, y: f32) -> Option<Rgb> {
    let theme = look.theme();
    let pieces = theme.pieces(side);
    // With two rows, a larger stone would be square.
    let radius = if rows == 2 { 0.86 } else { 0.9 };
    let (x, y) = (x / radius, y / radius);
    Some(match pieces.outline {
        _ if x.hypot(y) > 1.0 => return None,
        Some(outline) if x.hypot(y) > 0.72 => outline,
        _ if look.depth == Depth::Sixteen => pieces.stone,
        _ => shaded(theme, pieces.stone, x, y),
    })
}

/// Light falls from the upper left.
fn shaded(theme: &Theme, colour: Rgb, x: f32, y: f32) -> Rgb {
    let from_light = (x + 0.35).hypot(y + 0.45);
    let gloss = theme.board.gloss;
    if colour.is_dark() {
        colour.mix(
            Rgb::WHITE,
            gloss * 0.3 * (1.0 - from_light).max(0.0).powi(2),
        )
    } else {
        colour.mix(Rgb::BLACK, gloss * 0.1 * from_light * from_light)
    }
}
