//! The letters and numbers along the board, and arrows after them where it goes on.

use ratatui::layout::Position;
use ratatui::style::Style;
use wuziqi_rules::Point;

use super::{Geometry, Scene, bold, grid};
use crate::ui::Canvas;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let (look, Geometry { area, view, .. }) = (canvas.look, *geometry);
    let board = &look.theme().board;
    let plain = Style::new().fg(board.labels.into());
    // A stone that fills its point leaves little of the cursor to be seen, so its coordinates point to it.
    let pointing = match look.has_wide_stones() && !geometry.squares {
        true => bold(board.cursor.ink()).bg(board.cursor.into()),
        false => bold(board.surface.ink()),
    };
    let cursor = scene.cursor.map(|(point, _)| point);
    let style = |line: u8, of: fn(Point) -> u8| match cursor.map(of) == Some(line) {
        true => pointing,
        false => plain,
    };
    let all_round = geometry.rim > 0 && look.paints();
    let left = area.x + 2 * geometry.rim + u16::from(!geometry.squares);
    for row in view.rows() {
        let y = geometry.centre(Point::new(view.columns().start, row)).y;
        let (number, style) = (format!("{:>2}", row + 1), style(row, Point::row));
        canvas.write(Position::new(left, y), &number, style);
        if all_round {
            let place = Position::new(area.right() - 3, y);
            canvas.write(place, number.trim_start(), style);
        }
    }
    let below = area.bottom() - 1 - geometry.rim;
    let is_between = grid::has_lines_between_columns(look, geometry);
    for column in view.columns() {
        let x = geometry.centre(Point::new(column, view.rows().start)).x;
        let letter = char::from(b'a' + column);
        let letter = look
            .across_two_columns(letter)
            .filter(|_| is_between)
            .unwrap_or(letter);
        for y in [Some(below), all_round.then_some(area.y + 1)]
            .into_iter()
            .flatten()
        {
            let style = style(column, Point::column);
            canvas.write(Position::new(x, y), letter.encode_utf8(&mut [0; 4]), style);
        }
    }
    // With one row to a point, every cell here is taken.
    let [[leftwards, rightwards], [downwards, upwards]] = view.goes_on();
    let arrows = [
        (leftwards, '◂', left + 2, below),
        (rightwards, '▸', area.right() - 2, below),
        (downwards, '▾', left + 1, below - 1),
        (upwards, '▴', left + 1, area.y),
    ];
    for (_, arrow, x, y) in arrows.into_iter().filter(|it| it.0 && geometry.height > 1) {
        canvas.put(Position::new(x, y), arrow, bold(board.labels));
    }
}
