//! The tic-tac-toe board: large marks in squares.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Point, Rule, Side};

use super::marks::{badge, last_ink};
use super::shapes::{Figure, Patch, in_square, mark_covers};
use super::{Geometry, Mark, Scene, bold, ground};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Tone};

/// The fewest rows in which a drawn mark can be told from the other.
const LARGE: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for point in geometry.points() {
        let cells = geometry.cells(point);
        let inside = Rect {
            width: cells.width - 1,
            height: (cells.height - 1).max(1),
            ..cells
        };
        if geometry.height > 1 {
            walls(canvas, point, inside);
        }
        square(canvas, scene, geometry, point, inside);
        frame(canvas, scene, point, inside);
        let corner = Position::new(inside.x + inside.width / 2, inside.y);
        match scene.marks.get(&point) {
            Some(mark)
                if let Some((sign, tone)) = mark.text(inside.width.saturating_sub(2).max(1)) =>
            {
                let at = if scene.board.is_free(point) {
                    geometry.centre(point)
                } else {
                    corner
                };
                canvas.write(
                    Position::new(at.x - 1 - sign.width() as u16 / 2, at.y),
                    &format!(" {sign} "),
                    badge(canvas.look, tone),
                );
            }
            Some(Mark::Number(number)) if inside.height >= LARGE => {
                canvas.write(
                    inside.as_position(),
                    &number.to_string(),
                    badge(canvas.look, Tone::Plain),
                );
            }
            _ => {}
        }
    }
}

/// The lines right of and below a square.
fn walls(canvas: &mut Canvas, point: Point, inside: Rect) {
    let board = &canvas.look.theme().board;
    let style = Style::new().fg(board.labels.into());
    let (across, down) = if board.dotted {
        ('┅', '┋')
    } else {
        ('━', '┃')
    };
    let (right, below) = (point.column() < 2, point.row() > 0);
    for y in (inside.y..inside.bottom()).filter(|_| right) {
        canvas.put(Position::new(inside.right(), y), down, style);
    }
    for x in (inside.x..inside.right()).filter(|_| below) {
        canvas.put(Position::new(x, inside.bottom()), across, style);
    }
    if right && below {
        canvas.put(Position::new(inside.right(), inside.bottom()), '╋', style);
    }
}

fn square(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point, inside: Rect) {
    let look = canvas.look;
    let board = &look.theme().board;
    let Some(piece) = scene.piece(point) else {
        if geometry.height == 1 {
            canvas.put(
                geometry.centre(point),
                '.',
                Style::new().fg(board.labels.into()),
            );
        }
        return;
    };
    let side = piece.side;
    let style = bold(look.glyph_colour(Rule::TicTacToe, side));
    let size = (inside.width, inside.height);
    let is_ghost = piece.is_ghost;
    for position in inside.positions() {
        let offset = (position.x - inside.x, position.y - inside.y);
        let ground = ground(look, geometry, position).mix(board.lit, scene.light(point));
        canvas.tint(position, Style::new().bg(ground.into()));
        if inside.height < LARGE || (is_ghost && !(look.paints() && look.depth == Depth::True)) {
            continue;
        }
        if !look.paints() {
            canvas.put(position, plain_cell(look.ascii, side, size, offset), style);
        } else if let Some(tile) = (Patch {
            figure: Figure::Letter,
            size,
            offset,
            piece,
        })
        .tile(look)
            && let Some(cell) = canvas.cell(position)
        {
            tile.draw(cell, ground);
        }
    }
    let letter = look.glyph(Rule::TicTacToe, side);
    if is_ghost && !(look.paints() && look.depth == Depth::True && inside.height >= LARGE) {
        canvas.put(geometry.centre(point), letter.to_ascii_lowercase(), style);
    } else if inside.height < LARGE {
        canvas.put(geometry.centre(point), letter, style);
    }
}

/// A cell of a mark where there is no colour to paint it with, or no block characters.
fn plain_cell(ascii: bool, side: Side, size: (u16, u16), offset: (u16, u16)) -> char {
    let covers = |down: f32| {
        let (x, y) = in_square(
            size,
            (f32::from(offset.0) + 0.5, f32::from(offset.1) + down),
        );
        mark_covers(side, x, y)
    };
    match (covers(0.25), covers(0.75)) {
        (false, false) => ' ',
        _ if ascii && side == Side::Black => 'X',
        _ if ascii => 'O',
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
    }
}

/// Corners around the cursor, and brackets around the last move and the winning line.
fn frame(canvas: &mut Canvas, scene: &Scene, point: Point, inside: Rect) {
    let look = canvas.look;
    let Some((_, pair)) = scene.brackets(point) else {
        return;
    };
    let cursor = scene.cursor_on(point);
    let colour = match cursor {
        Some(side) => look.glyph_colour(Rule::TicTacToe, side),
        None if scene.light(point) > 0.0 => look.theme().board.lit.ink(),
        None => last_ink(look),
    };
    let sides = if inside.width < 3 {
        [inside.x - 1, inside.right()]
    } else {
        [inside.x, inside.right() - 1]
    };
    let mut put = |y: u16, glyphs: [char; 2]| {
        for (x, glyph) in sides.into_iter().zip(glyphs) {
            let position = Position::new(x, y);
            let behind = canvas.blend(position);
            canvas.put(position, glyph, behind.patch(bold(colour)));
        }
    };
    if cursor.is_some() && inside.height >= LARGE && !look.ascii {
        put(inside.y, ['┏', '┓']);
        put(inside.bottom() - 1, ['┗', '┛']);
    } else {
        put(inside.y + (inside.height - 1) / 2, pair);
    }
}
