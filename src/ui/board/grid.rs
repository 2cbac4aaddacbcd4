//! The gomoku board: a faint grid, and stones in the boldest form that the terminal can draw.

use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};
use wuziqi_rules::Point;

use super::{Geometry, Scene, is_star, narrow, stones, zone};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Glyphs};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let (look, size) = (canvas.look, scene.board.size());
    let large = geometry.height > 1 && look.paints();
    let struck =
        look.has_wide_stones() && look.glyphs == Glyphs::Fine && !look.theme().board.dotted;
    for point in geometry.points() {
        if struck && !large {
            lines_between_columns(canvas, geometry, size, point);
        } else if large && geometry.height.is_multiple_of(2) {
            lines_between_cells(canvas, geometry, size, point);
        } else {
            lines_through_cells(canvas, geometry, size, point);
        }
    }
    zone::draw(canvas, scene, geometry);
    if large || look.has_wide_stones() {
        stones::draw(canvas, scene, geometry);
    } else {
        narrow::draw(canvas, scene, geometry);
    }
}

/// A point's crossing, and the lines from it to the right and down.
fn lines_through_cells(canvas: &mut Canvas, geometry: &Geometry, size: u8, point: Point) {
    const CROSSINGS: [[char; 3]; 3] = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
    let look = canvas.look;
    let board = &look.theme().board;
    // Faint lines would vanish as ASCII dots, and among the few colours of a console.
    let colour = if look.ascii || look.depth == Depth::Sixteen {
        board.lines.mix(board.labels, 0.7)
    } else {
        board.lines
    };
    let style = Style::new().fg(colour.into());
    let star = Style::new().fg(colour.mix(board.labels, 0.25).into());
    // Lines as strong as the stones would hide them.
    let ruled = look.paints() && (look.depth != Depth::Sixteen || geometry.height > 1);
    let (across, down) = if board.dotted {
        ('┄', '┊')
    } else {
        ('─', '│')
    };
    let third = |at: u8| usize::from(at > 0) + usize::from(at == size - 1);
    let centre = geometry.centre(point);
    let crossing = CROSSINGS[third(point.row())][third(point.column())];
    match (is_star(size, point), ruled && !board.dotted) {
        (true, true) => canvas.put(centre, '╋', star),
        (true, false) => canvas.put(centre, '+', star),
        (false, true) => canvas.put(centre, crossing, style),
        (false, false) if look.ascii => canvas.put(centre, '.', style),
        (false, false) if ruled && geometry.height == 1 => canvas.put(centre, down, style),
        (false, false) => canvas.put(centre, '·', style),
    }
    if ruled && point.column() + 1 < size {
        for step in 1..2 * geometry.height {
            canvas.put(Position::new(centre.x + step, centre.y), across, style);
        }
    }
    if ruled && point.row() > 0 {
        for step in 1..geometry.height {
            canvas.put(Position::new(centre.x, centre.y + step), down, style);
        }
    }
}

/// The same for a wide stone, whose middle lies between two columns. No character has a crossing
/// on its edge, so the lines across are striking through. A line down cannot end in the middle of
/// a row, so all lines run on for half a point, towards their coordinates.
fn lines_between_columns(canvas: &mut Canvas, geometry: &Geometry, size: u8, point: Point) {
    let board = &canvas.look.theme().board;
    let strength = if is_star(size, point) { 0.75 } else { 0.15 };
    let style = Style::new().fg(board.lines.mix(board.labels, strength).into());
    let style = style.add_modifier(Modifier::CROSSED_OUT);
    for (position, glyph) in geometry.cells(point).positions().zip([' ', '▏']) {
        canvas.put(position, glyph, style);
    }
}

/// The same for a stone of an even number of rows, whose middle is a corner of four cells. No
/// character has a line along two edges, so the lines across are underlining.
fn lines_between_cells(canvas: &mut Canvas, geometry: &Geometry, size: u8, point: Point) {
    let look = canvas.look;
    let board = &look.theme().board;
    // These lines are the thinnest there are, and need more colour to show.
    let strength = match look.depth {
        Depth::Sixteen => 1.0,
        _ => 0.2,
    };
    let style = Style::new().fg(board.lines.mix(board.labels, strength).into());
    let (across, down, underline) = match look.depth {
        // A console shows underlining as a colour.
        Depth::Sixteen => ('_', '│', Modifier::empty()),
        _ if board.dotted => ('.', '┊', Modifier::empty()),
        _ => (' ', '▏', Modifier::UNDERLINED),
    };
    let centre = geometry.centre(point);
    let corner = Position::new(centre.x + 1, centre.y);
    for step in (0..2 * geometry.height).filter(|_| point.column() + 1 < size) {
        let position = Position::new(corner.x + step, corner.y);
        // Underlining lies a little above a cell's edge, where the lines down end.
        if underline == Modifier::UNDERLINED && point.row() + 1 == size {
            canvas.put(position, '▁', style);
            continue;
        }
        if underline == Modifier::UNDERLINED && point.row() == 0 {
            canvas.put(Position::new(position.x, position.y + 1), '▔', style);
            continue;
        }
        // The line from above has come down into the first of them.
        if step > 0 || point.row() + 1 == size {
            canvas.put(position, across, style);
        }
        canvas.tint(position, style.add_modifier(underline));
    }
    for step in (1..=geometry.height).filter(|_| point.row() > 0) {
        canvas.put(Position::new(corner.x, corner.y + step), down, style);
    }
    if is_star(size, point) {
        let star = Style::new().fg(board.lines.mix(board.labels, 0.75).into());
        for (right, below) in [(0, 0), (1, 0), (1, 1)] {
            canvas.tint(Position::new(centre.x + right, centre.y + below), star);
        }
    }
}
