//! The part of the board that an opening rule allows.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use wuziqi_rules::{Direction, Point, Zone};

use super::{Geometry, Scene, ground};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Look, Rgb, Tone};

const TINT: f32 = 0.3;

fn is_shaded(scene: &Scene, point: Point) -> bool {
    scene.zone != Zone::Anywhere && scene.zone.contains(point, &scene.board)
}

/// Whether the next point of the row, that way, is on the board but out of the zone.
fn ends_beside(scene: &Scene, point: Point, way: i8) -> bool {
    let next = point.step(Direction::Row, way);
    next.is_some_and(|it| scene.board.contains(it) && !is_shaded(scene, it))
}

/// The ground of `point`, which would otherwise be `bare`.
pub(super) fn tinted(look: Look, scene: &Scene, point: Point, bare: Rgb) -> Rgb {
    match is_shaded(scene, point) {
        true => bare.mix(look.theme().on_board(Tone::Good), TINT),
        false => bare,
    }
}

/// Comes after the lines, and before the stones.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let look = canvas.look;
    // Here a point's cells reach one column further to its right than to its left.
    let is_lopsided = match geometry.height {
        1 => !look.has_wide_stones(),
        height => height % 2 == 1,
    };
    let is_hatched = !look.paints() || look.depth == Depth::Sixteen;
    for point in geometry.points().filter(|&it| is_shaded(scene, it)) {
        let (cells, more) = (geometry.cells(point), u16::from(is_lopsided));
        let mut cells = Rect::new(cells.x - more, cells.y, cells.width + more, cells.height);
        if is_hatched && geometry.height == 1 {
            // Two points share the gap between them, and one that touches hatching looks allowed.
            let [left, right] = [-1, 1].map(|way| u16::from(ends_beside(scene, point, way)));
            (cells.x, cells.width) = (cells.x + left, cells.width - left - right);
        }
        for position in cells.positions() {
            let colour = tinted(look, scene, point, ground(look, geometry, position));
            canvas.tint(position, Style::new().bg(colour.into()));
            let is_gap = canvas.cell(position).is_some_and(|it| it.symbol() == " ");
            // A zone of one point has no gaps.
            if is_hatched && (is_gap || cells.width == 1) {
                hatch(canvas, position);
            }
        }
    }
}

/// Shades a cell where colour is lacking or too coarse for a tint.
fn hatch(canvas: &mut Canvas, position: Position) {
    let look = canvas.look;
    let style = Style::new().fg(look.theme().on_board(Tone::Good).into());
    canvas.put(position, if look.ascii { ':' } else { '░' }, style);
}
