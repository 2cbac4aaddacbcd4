//! Stones that fill their points: one wide character, or several rows of blocks. Each keeps to
//! its own cells, so all are alike, and nothing about one point can hide another.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Point, Side};

use super::marks::{badge, cursor_patch, forbidden, last_dot, last_patch, shape_ground, worth};
use super::shapes::{Figure, Patch, Piece};
use super::{Geometry, Mark, Scene, bold, facets, ground, zone};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Glyphs, Look, Rgb, Tone, WIDE_STONE};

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

/// Whether a side's stone of so many rows can have a dot in its very middle.
pub(super) fn has_room_for_dot(look: Look, side: Side, rows: u16) -> bool {
    (rows > 1 && rows % 2 == 1) || facets::suit(look, side, rows)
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

    /// Whether the last move can have a dot, and so needs no ground of its own.
    fn takes_dot(&self) -> bool {
        let has_room = |side| has_room_for_dot(self.look, side, self.geometry.height);
        self.stone().is_some_and(has_room)
            && (self.has_middle() || self.mark().is_none_or(Mark::is_shape))
    }

    fn is_faceted(&self) -> bool {
        let is_faceted = |side| facets::suit(self.look, side, self.geometry.height);
        self.stone().is_some_and(is_faceted)
    }

    /// The colour behind the stone: one for the whole point, that of what matters most.
    fn ground(&self, position: Position) -> Rgb {
        let Self { look, scene, .. } = *self;
        let board = &look.theme().board;
        let bare = ground(look, self.geometry, position);
        let bare = zone::tinted(look, scene, self.point, bare);
        let is_cornered = self.geometry.height > 1 && self.stone().is_none();
        let cursor = scene.cursor_on(self.point).filter(|_| !is_cornered);
        let cursor = cursor.map(|mover| match (self.stone(), self.mark()) {
            (None, Some(_)) => board.cursor,
            (stone, _) => cursor_patch(look, stone.unwrap_or(mover)),
        });
        let light = scene.light(self.point);
        let lit = (light > 0.0).then(|| Rgb::WHITE.mix(board.lit, light));
        // A black stone's circled digit is read by what shows through it.
        let is_pale = self.mark().is_some_and(|it| matches!(it, Mark::Number(_)))
            && self
                .stone()
                .is_some_and(|side| look.theme().pieces(side).stone.is_dark());
        let depth = if is_pale { 0.5 } else { 1.0 };
        let last = (self.is_last() && !self.takes_dot() && lit.is_none())
            .then(|| bare.mix(last_patch(look), depth * scene.landed(self.point)));
        let shape = match self.mark() {
            Some(&Mark::Shape(length, tone)) => {
                Some(shape_ground(look, length, tone, self.is_faceted()))
            }
            _ => None,
        };
        match (cursor.or(shape.filter(|_| lit.is_none())), last) {
            (Some(other), Some(last)) => other.mix(last, 0.3),
            _ => cursor.or(lit).or(shape).or(last).unwrap_or(bare),
        }
    }

    /// What reads on a side's stone: gold or blue for the last move.
    fn ink(&self, side: Side) -> Style {
        let pieces = self.look.theme().pieces(side);
        // On a ring of two rows, the text takes the place of the top.
        let ring = pieces.outline.filter(|_| self.geometry.height == 2);
        let stone = ring.unwrap_or(pieces.stone);
        let ink = match (self.is_last(), stone.is_dark()) {
            (false, _) => stone.ink(),
            (true, _) => stone.bright_ink(),
        };
        bold(ink).bg(stone.into())
    }

    fn wide(&self, canvas: &mut Canvas) {
        let Self { look, scene, .. } = *self;
        let cursor = scene.cursor_on(self.point);
        let colour = |side| look.theme().pieces(side).stone;
        // A bold stone would come from another font.
        let solid = |glyph: char, side| (glyph.to_string(), Style::new().fg(colour(side).into()));
        let (text, style) = match (self.mark(), self.stone()) {
            (None | Some(Mark::Shape(..)), Some(side)) => match scene.landed(self.point) {
                ..0.3 => solid('●', side),
                _ => solid(WIDE_STONE, side),
            },
            (Some(&Mark::Number(number)), Some(side)) => match self.circled(number) {
                Some(glyph) => solid(glyph, side),
                None => (format!("{:>2}", number % 100), self.tablet(side)),
            },
            (Some(Mark::Forbidden), _) => {
                let (glyph, style) = forbidden(look);
                (glyph.to_string(), style)
            }
            (Some(mark), stone) if let Some((text, tone)) = mark.text(2) => {
                let under = self.ground(self.cells.as_position());
                let style = match (stone, cursor) {
                    (Some(side), _) => self.tablet(side),
                    (None, Some(_)) => bold(under.ink()),
                    (None, None) if let &Mark::Worth { is_best, .. } = mark => {
                        worth(look, self.point, tone, is_best)
                    }
                    (None, None) => worth(look, self.point, tone, false),
                };
                (text, style)
            }
            (_, None) if let Some(mover) = cursor => ("[]".to_owned(), bold(colour(mover))),
            _ => return,
        };
        for position in self.cells.positions() {
            let ground = Style::new().bg(self.ground(position).into());
            let ground = ground.remove_modifier(Modifier::CROSSED_OUT);
            canvas.put(position, ' ', ground.patch(style));
        }
        canvas.write(self.cells.as_position(), &self.centred(&text), style);
    }

    /// `text` for two columns, or any even number: one character stands across the middle if it can.
    fn centred(&self, text: &str) -> String {
        let single = text.parse().ok();
        match single.and_then(|it| self.look.across_two_columns(it)) {
            Some(wide) => wide.into(),
            None => text.into(),
        }
    }

    /// A number as a round stone, if all on the board can be: common fonts stop at ten.
    fn circled(&self, number: usize) -> Option<char> {
        let is_beyond = |mark: &Mark| matches!(mark, Mark::Number(11..));
        let fits = self.look.glyphs >= Glyphs::Fine && !self.scene.marks.values().any(is_beyond);
        ('➊'..='➓').nth(number.checked_sub(1).filter(|_| fits)?)
    }

    /// A wide stone that is square, to carry text. Neighbours differ in shade, or would merge.
    fn tablet(&self, side: Side) -> Style {
        let stone = self.look.theme().pieces(side).stone;
        if self.scene.cursor_on(self.point).is_some() {
            return bold(stone);
        }
        let shade = f32::from((self.point.column() + self.point.row()) % 2) * 0.19;
        self.ink(side).bg(stone.mix(stone.ink(), shade).into())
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
            None if self.is_faceted() && piece.has_landed() => {
                facets::draw(cell, look, patch, ground);
            }
            Some(outline) if cells.height == 2 && look.depth != Depth::Sixteen => {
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
        match self.scene.piece(self.point) {
            Some(piece) if piece.is_ghost => self.corners(canvas),
            Some(piece) => (cells.positions()).for_each(|at| self.paint(canvas, piece, at)),
            None => {}
        }
        let room = cells.width - 2 * u16::from(self.stone().is_some());
        match (self.mark(), self.stone()) {
            (Some(Mark::Number(number)), Some(side)) => {
                let digits = number % 10_usize.pow(room.min(3).into());
                self.inscribe(canvas, &digits.to_string(), side);
            }
            (None | Some(Mark::Shape(..)), Some(side)) if self.is_last() => self.dot(canvas, side),
            (Some(Mark::Shape(..)), Some(_)) | (None, _) => {}
            (Some(Mark::Forbidden), _) => self.cross(canvas),
            (Some(mark), Some(side)) if let Some((text, _)) = mark.text(room) => {
                self.inscribe(canvas, &text, side);
            }
            (Some(mark @ &Mark::Worth { is_best, .. }), None)
                if !self.geometry.squares
                    && let Some((text, tone)) = mark.text(room) =>
            {
                let lines = [text, mark.footnote().unwrap_or_default()];
                self.tile(canvas, &lines, worth(look, self.point, tone, is_best));
            }
            (Some(mark), None) if let Some((text, tone)) = mark.text(room) => {
                self.counter(canvas, look.theme().on_board(tone));
                self.write(canvas, &text, badge(look, tone));
            }
            _ => {}
        }
    }

    /// The cursor on a free point, which has nothing of a stone about it.
    fn corners(&self, canvas: &mut Canvas) {
        let Self { look, cells, .. } = *self;
        let arms = if cells.width > 4 { 2 } else { 1 };
        let (glyphs, colour) = match look.depth {
            Depth::Sixteen => (["┌─", "─┐", "└─", "─┘"], look.theme().board.surface.ink()),
            _ => (
                ["┏━", "━┓", "┗━", "━┛"],
                look.theme().on_board(Tone::Accent),
            ),
        };
        let style = bold(colour).remove_modifier(Modifier::UNDERLINED);
        for (y, pair) in [cells.y, cells.bottom() - 1]
            .into_iter()
            .zip(glyphs.chunks(2))
        {
            let left = (cells.x..).zip(pair[0].chars());
            let right = (0..cells.right()).rev().zip(pair[1].chars().rev());
            for (x, glyph) in left.take(arms).chain(right.take(arms)) {
                canvas.put(Position::new(x, y), glyph, style);
            }
        }
    }

    /// Writes on a large stone, in the shade that the stone has there.
    fn inscribe(&self, canvas: &mut Canvas, text: &str, side: Side) {
        let centre = self.geometry.centre(self.point);
        let shade = self.is_faceted().then(|| canvas.blend(centre));
        self.write(
            canvas,
            text,
            self.ink(side).patch(shade.unwrap_or_default()),
        );
    }

    /// Fills the point, since a round counter has no room for a second line.
    fn tile(&self, canvas: &mut Canvas, [first, second]: &[String; 2], style: Style) {
        let (middle, width) = (
            self.geometry.centre(self.point).y,
            usize::from(self.cells.width),
        );
        let style = style.remove_modifier(Modifier::UNDERLINED);
        for row in self.cells.rows() {
            let (text, style) = match row.y.checked_sub(middle) {
                Some(0) => (first.as_str(), style),
                Some(1) => (second.as_str(), style.remove_modifier(Modifier::BOLD)),
                _ => ("", style),
            };
            canvas.write(row.as_position(), &format!("{text:^width$.width$}"), style);
        }
    }

    /// Writes across the middle, or just above it where that lies between two rows.
    fn write(&self, canvas: &mut Canvas, text: &str, style: Style) {
        let centre = self.geometry.centre(self.point);
        let is_even = self.geometry.height.is_multiple_of(2);
        let mut text = if is_even {
            self.centred(text)
        } else {
            text.to_owned()
        };
        if is_even && text.width() % 2 == 1 {
            text.push(' ');
        }
        let x = self.cells.x + self.cells.width.saturating_sub(text.width() as u16) / 2;
        let style = style.remove_modifier(Modifier::UNDERLINED);
        canvas.write(Position::new(x, centre.y), &text, style);
    }

    fn dot(&self, canvas: &mut Canvas, side: Side) {
        if !self.takes_dot() || self.scene.landed(self.point) < 1.0 {
            return;
        }
        let centre = self.geometry.centre(self.point);
        let dot = last_dot(self.look, side);
        let parts: &[_] = match self.has_middle() {
            true => &[(0, 0, '●')],
            false => &facets::DOT,
        };
        for &(right, below, glyph) in parts {
            let place = Position::new(centre.x + right, centre.y + below);
            let style = canvas.blend(place).fg(dot.into());
            canvas.put(place, glyph, style);
        }
    }

    fn cross(&self, canvas: &mut Canvas) {
        let (look, centre) = (self.look, self.geometry.centre(self.point));
        let (glyph, style) = forbidden(look);
        let style = style
            .bg(self.ground(centre).into())
            .remove_modifier(Modifier::UNDERLINED);
        if self.has_middle() || look.depth == Depth::Sixteen {
            return canvas.put(centre, glyph, style);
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
