//! Stones that fill their points: one wide character, or several rows of blocks. Each keeps to
//! its own cells, so all are alike, and nothing about one point can hide another.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Point, Side};

use super::marks::{badge, cursor_patch, forbidden, shape_patch};
use super::shapes::{Figure, Patch, Piece};
use super::{Geometry, Mark, Scene, bold, ground};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Look, Rgb, WIDE_STONE};

/// A hollow stone of two rows, which is too fine to be fitted from its shape.
const RING: [[char; 4]; 2] = [['▗', '▅', '▅', '▖'], ['▝', '▃', '▃', '▘']];

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for point in geometry.points() {
        if scene.piece(point).is_none() && !scene.marks.contains_key(&point) {
            continue;
        }
        let mut cells = geometry.cells(point);
        // The lines of an odd height cross in the middle of a cell, and so must the stone.
        cells.width -= u16::from(geometry.height > 1 && geometry.height % 2 == 1);
        let place = Place {
            look: canvas.look,
            scene,
            geometry,
            point,
            cells,
        };
        if geometry.height == 1 {
            place.wide(canvas);
        } else {
            place.large(canvas);
        }
    }
}

/// A point with something on it.
struct Place<'a> {
    look: Look,
    scene: &'a Scene,
    geometry: &'a Geometry,
    point: Point,
    cells: Rect,
}

impl Place<'_> {
    fn stone(&self) -> Option<Side> {
        self.scene.board.get(self.point)
    }

    fn mark(&self) -> Option<&Mark> {
        self.scene.marks.get(&self.point)
    }

    fn is_last(&self) -> bool {
        self.scene.last == Some(self.point)
    }

    /// Whether a stone has a cell in its very middle, with more of the stone around it.
    fn has_middle(&self) -> bool {
        self.geometry.height > 1 && self.geometry.height % 2 == 1
    }

    /// The colour behind the stone. Where two things are to be said, each has a half.
    fn ground(&self, position: Position) -> Rgb {
        let Self { look, scene, .. } = *self;
        let board = &look.theme().board;
        let bare = ground(look, self.geometry, position);
        let cursor = scene.cursor_on(self.point);
        let cursor = cursor.map(|mover| cursor_patch(look, self.stone().unwrap_or(mover)));
        let light = scene.light(self.point);
        let lit = (light > 0.0).then(|| Rgb::WHITE.mix(board.lit, light));
        let last = (self.is_last() && !self.has_middle() && lit.is_none())
            .then(|| Rgb::WHITE.mix(board.last, scene.landed(self.point)));
        let shape = match self.mark() {
            Some(&Mark::Shape(length, tone)) => Some(shape_patch(look, length, tone)),
            _ => None,
        };
        let mut colours = [cursor, lit, last, shape].into_iter().flatten();
        let first = colours.next();
        let is_right = position.x >= self.cells.x + self.cells.width / 2;
        colours
            .next()
            .filter(|_| is_right)
            .or(first)
            .unwrap_or(bare)
    }

    /// What reads on a side's stone: red for the last move.
    fn ink(&self, side: Side) -> Style {
        let pieces = self.look.theme().pieces(side);
        // On a ring of two rows, the text takes the place of the top.
        let ring = pieces.outline.filter(|_| self.geometry.height == 2);
        let stone = ring.unwrap_or(pieces.stone);
        let ink = match (self.is_last(), stone.is_dark()) {
            (false, _) => stone.ink(),
            (true, true) if stone.0[0] > 127 => Rgb([255, 255, 85]),
            (true, true) => Rgb([255, 110, 90]),
            (true, false) => Rgb([215, 30, 15]),
        };
        bold(ink).bg(stone.into())
    }

    fn wide(&self, canvas: &mut Canvas) {
        let Self { look, scene, .. } = *self;
        let [left, right] = [0, 1].map(|x| Position::new(self.cells.x + x, self.cells.y));
        let mut pair = |glyphs: [char; 2], colour: Rgb| {
            for (position, glyph) in [left, right].into_iter().zip(glyphs) {
                let style = Style::new().fg(colour.into());
                // A bold stone would come from another font.
                let style = if glyph == '[' || glyph == ']' {
                    bold(colour)
                } else {
                    style
                };
                canvas.put(position, glyph, style.bg(self.ground(position).into()));
            }
        };
        let colour = |side| look.theme().pieces(side).stone;
        let cursor = scene.cursor_on(self.point);
        match (self.stone(), cursor) {
            (Some(side), _) if scene.landed(self.point) < 0.3 => pair(['●', ' '], colour(side)),
            (Some(side), _) => pair([WIDE_STONE, ' '], colour(side)),
            (None, Some(mover)) => pair(['[', ']'], colour(mover)),
            (None, None) => {}
        }
        let room = 2 - u16::from(cursor.is_some());
        match (self.mark(), self.stone()) {
            (Some(Mark::Shape(..)), Some(_)) | (None, _) => {}
            (Some(Mark::Number(number)), Some(side)) => {
                let mut style = self.ink(side);
                if cursor.is_some() {
                    style = style
                        .bg(cursor_patch(look, side).into())
                        .fg(colour(side).into());
                }
                canvas.write(left, &format!("{:>2}", number % 100), style);
            }
            (Some(Mark::Forbidden), _) => {
                canvas.put(left, forbidden(look), bold(look.theme().board.last));
            }
            (Some(mark), stone) if let Some((text, tone)) = mark.text(room) => {
                let padding = " ".repeat(usize::from(room).saturating_sub(text.width()));
                let style = stone.map_or(badge(look, tone), |side| self.ink(side));
                canvas.write(left, &(text + &padding), style);
            }
            _ => {}
        }
    }

    /// One cell of a large stone.
    fn paint(&self, canvas: &mut Canvas, piece: Piece, position: Position) {
        let Self { look, cells, .. } = *self;
        let (x, y) = (position.x - cells.x, position.y - cells.y);
        let (ground, pieces) = (self.ground(position), look.theme().pieces(piece.side));
        let Some(cell) = canvas.cell(position) else {
            return;
        };
        cell.set_char(' ').set_bg(ground.into());
        cell.modifier = Modifier::empty();
        let patch = Patch {
            figure: Figure::Stone,
            size: (cells.width, cells.height),
            offset: (x, y),
            piece,
        };
        match pieces.outline {
            _ if piece.is_ghost && self.mark().is_some() => {}
            // A console has no colour between the stone's and the board's.
            _ if piece.is_ghost && look.depth == Depth::Sixteen => {}
            Some(outline) if cells.height == 2 && look.depth != Depth::Sixteen => {
                let outline = outline.mix(ground, if piece.is_ghost { 0.6 } else { 0.0 });
                let glyph = RING[usize::from(y)][usize::from(x)];
                let (front, back) = match glyph {
                    '▅' => (pieces.stone, outline),
                    '▃' => (outline, pieces.stone),
                    _ => (outline, ground),
                };
                cell.set_char(glyph)
                    .set_fg(front.into())
                    .set_bg(back.into());
            }
            _ if let Some(tile) = patch.tile(look) => tile.draw(cell, ground),
            _ => {}
        }
    }

    fn large(&self, canvas: &mut Canvas) {
        let Self { look, cells, .. } = *self;
        if let Some(piece) = self.scene.piece(self.point) {
            for position in cells.positions() {
                self.paint(canvas, piece, position);
            }
        }
        let room = cells.width - 2 * u16::from(self.stone().is_some());
        match (self.mark(), self.stone()) {
            (Some(Mark::Number(number)), Some(side)) => {
                let digits = number % 10_usize.pow(room.min(3).into());
                self.write(canvas, &digits.to_string(), self.ink(side));
            }
            (None | Some(Mark::Shape(..)), Some(side)) if self.is_last() => self.dot(canvas, side),
            (None, None) if look.depth == Depth::Sixteen => {
                self.write(canvas, "[]", bold(look.theme().board.surface.ink()));
            }
            (Some(Mark::Shape(..)), Some(_)) | (None, _) => {}
            (Some(Mark::Forbidden), _) => self.cross(canvas),
            (Some(mark), Some(side)) if let Some((text, _)) = mark.text(room) => {
                self.write(canvas, &text, self.ink(side));
            }
            (Some(mark), None) if let Some((text, tone)) = mark.text(room) => {
                self.counter(canvas, look.theme().on_board(tone));
                self.write(canvas, &text, badge(look, tone));
            }
            _ => {}
        }
    }

    /// Writes across the middle, or just above it where that lies between two rows.
    fn write(&self, canvas: &mut Canvas, text: &str, style: Style) {
        let centre = self.geometry.centre(self.point);
        let is_even = self.geometry.height.is_multiple_of(2);
        let text = match is_even && text.width() % 2 == 1 {
            true => format!("{text} "),
            false => text.to_owned(),
        };
        let x = self.cells.x + self.cells.width.saturating_sub(text.width() as u16) / 2;
        let style = style.remove_modifier(Modifier::UNDERLINED);
        canvas.write(Position::new(x, centre.y), &text, style);
    }

    fn dot(&self, canvas: &mut Canvas, side: Side) {
        if self.has_middle() && self.scene.landed(self.point) == 1.0 {
            self.write(canvas, "●", self.ink(side));
        }
    }

    fn cross(&self, canvas: &mut Canvas) {
        let (look, centre) = (self.look, self.geometry.centre(self.point));
        let style = bold(look.theme().board.last)
            .bg(self.ground(centre).into())
            .remove_modifier(Modifier::UNDERLINED);
        if self.has_middle() || look.depth == Depth::Sixteen {
            return canvas.put(centre, forbidden(look), style);
        }
        canvas.write(centre, "╲╱", style);
        canvas.write(Position::new(centre.x, centre.y + 1), "╱╲", style);
    }

    /// The ground for a sign on an empty point, which covers the crossing.
    fn counter(&self, canvas: &mut Canvas, colour: Rgb) {
        let centre = self.geometry.centre(self.point);
        let style = Style::new()
            .bg(colour.into())
            .remove_modifier(Modifier::UNDERLINED);
        if self.has_middle() {
            return canvas.write(Position::new(centre.x - 1, centre.y), "   ", style);
        }
        for x in [centre.x, centre.x + 1] {
            let below = Position::new(x, centre.y + 1);
            let style = Style::new().fg(self.ground(below).into()).bg(colour.into());
            canvas.put(below, '▄', style);
        }
    }
}
