//! The board of either game, at any size.

mod coordinates;
mod facets;
mod geometry;
mod grid;
pub(super) mod key;
mod marks;
mod narrow;
mod shapes;
mod squares;
mod stones;
#[cfg(test)]
mod tests;
mod zone;

pub(crate) use geometry::Geometry;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use shapes::Piece;
use wuziqi_rules::{Point, Side};

pub(crate) use super::scene::{Mark, Scene, is_star};
use super::{Canvas, Spot, Subject};
use crate::ui::look::{Depth, Look, Rgb};

/// How many cells of a row share one shade of the grain.
const STREAK: u16 = 7;

impl Scene {
    fn cursor_on(&self, point: Point) -> Option<Side> {
        self.cursor
            .and_then(|(at, side)| (at == point).then_some(side))
    }

    fn piece(&self, point: Point) -> Option<Piece> {
        let stone = self.board.get(point);
        let side = stone.or_else(|| self.cursor_on(point))?;
        Some(Piece::new(side, stone.is_none(), self.landed(point)))
    }

    /// The characters on either side of a point, which say without colour what is special
    /// about it. The higher rank wins a column that two points share.
    fn brackets(&self, point: Point) -> Option<(u8, [char; 2])> {
        if self.cursor_on(point).is_some() {
            Some((2, ['[', ']']))
        } else if self.light(point) > 0.0 {
            Some((1, ['*', '*']))
        } else {
            (self.last == Some(point)).then_some((0, ['(', ')']))
        }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let shown = Scene {
        view: geometry.view,
        ..scene.clone()
    };
    canvas.picture(geometry.area, Subject::Board(shown));
    if geometry.is_picture() {
        return;
    }
    let look = canvas.look;
    for row in geometry.area.rows() {
        for x in (row.x..row.right()).step_by(STREAK.into()) {
            let streak = Rect {
                x,
                width: STREAK.min(row.right() - x),
                ..row
            };
            canvas.shade(streak, ground(look, geometry, streak.as_position()));
        }
    }
    if geometry.squares {
        squares::draw(canvas, scene, geometry);
    } else {
        grid::draw(canvas, scene, geometry);
    }
    coordinates::draw(canvas, scene, geometry);
}

/// Makes each point answer the mouse.
pub(crate) fn listen(canvas: &mut Canvas, geometry: &Geometry) {
    for point in geometry.points() {
        // Following the mouse would scroll the board away from under it.
        canvas.hover_target(geometry.cells(point), Spot::Point(point), geometry.is_still);
    }
}

/// The bare surface at a cell: long streaks that drift slowly across the board.
fn ground(look: Look, geometry: &Geometry, position: Position) -> Rgb {
    let board = &look.theme().board;
    if look.depth != Depth::True || board.grain == 0.0 {
        return board.surface;
    }
    let (x, y) = (position.x - geometry.area.x, position.y - geometry.area.y);
    let row = u32::from(y + 1)
        .wrapping_mul(0x9e37_79b9)
        .rotate_left(13)
        .wrapping_mul(0x85eb_ca6b)
        >> 20;
    let wave = ((row + u32::from(x / STREAK)) % 12).abs_diff(6);
    board
        .surface
        .mix(board.labels, board.grain * wave as f32 / 3.0)
}

fn bold(colour: Rgb) -> Style {
    Style::new().fg(colour.into()).add_modifier(Modifier::BOLD)
}
