//! Large stones and marks, as tiles that are worked out once and kept.

use std::cell::RefCell;

use wuziqi_rules::Side;

use crate::ui::look::{Depth, Look, Rgb, Theme, ThemeName};
use crate::ui::raster::{Paint, Tile};

/// A stone's radius, where neighbouring points are 2 apart.
const STONE_RADIUS: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Solid(Side),
    /// What the cursor would put down.
    Ghost(Side),
    /// Part of the winning line.
    Lit(Side),
}

impl Piece {
    pub fn side(self) -> Side {
        match self {
            Self::Solid(side) | Self::Ghost(side) | Self::Lit(side) => side,
        }
    }
}

/// All that decides the tile of one character cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Patch {
    /// The cell lies `offset` right of and below the first of four points, given row by row.
    Stones {
        height: u16,
        offset: (u16, u16),
        around: [Option<Piece>; 4],
        /// Whether each of the upper two must keep out of the row that it shares with the one below.
        tucked: [bool; 2],
    },
    /// The cell lies at `offset` in a tic-tac-toe square.
    Mark {
        size: (u16, u16),
        offset: (u16, u16),
        piece: Piece,
    },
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
        match self {
            Self::Stones {
                height,
                offset,
                around,
                tucked,
            } => {
                let x = (f32::from(offset.0) + x - 0.5) / f32::from(height);
                let y = (f32::from(offset.1) + y - 0.5) * 2.0 / f32::from(height);
                let (right, below) = (x > 1.0, y > 1.0);
                let (x, y) = (x - 2.0 * f32::from(right), y - 2.0 * f32::from(below));
                let room_below = if !below && tucked[usize::from(right)] {
                    0.98 - 1.0 / f32::from(height)
                } else {
                    STONE_RADIUS
                };
                let y = if y > 0.0 {
                    y * STONE_RADIUS / room_below
                } else {
                    y
                };
                match around[usize::from(right) + 2 * usize::from(below)] {
                    Some(piece) => stone(look, piece, x / STONE_RADIUS, y / STONE_RADIUS),
                    None => Paint::CLEAR,
                }
            }
            Self::Mark {
                size,
                offset,
                piece,
            } => {
                let (x, y) = in_square(size, (f32::from(offset.0) + x, f32::from(offset.1) + y));
                if !mark_covers(piece.side(), x, y) {
                    return Paint::CLEAR;
                }
                let (theme, is_ghost) = (look.theme(), matches!(piece, Piece::Ghost(_)));
                let mark = theme.pieces(piece.side()).mark;
                Paint::new(
                    if is_ghost {
                        theme.board.surface.mix(mark, 0.25)
                    } else {
                        mark
                    },
                    1.0,
                )
            }
        }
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

/// A stone of radius 1 around the origin.
fn stone(look: Look, piece: Piece, x: f32, y: f32) -> Paint {
    let theme = look.theme();
    let pieces = theme.pieces(piece.side());
    let radius = x.hypot(y);
    let colour = match pieces.outline {
        _ if radius > 1.0 => return Paint::CLEAR,
        Some(outline) if radius > 0.75 => outline,
        _ if look.depth == Depth::Sixteen => pieces.stone,
        _ => shaded(theme, pieces.stone, x, y),
    };
    match piece {
        Piece::Solid(_) => Paint::new(colour, 1.0),
        Piece::Ghost(_) => Paint::new(theme.board.surface.mix(colour, 0.42), 1.0),
        Piece::Lit(_) if look.depth == Depth::Sixteen => Paint::new(colour, 1.0),
        Piece::Lit(_) => Paint::new(colour.mix(theme.board.lit, 0.5), 1.0),
    }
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
