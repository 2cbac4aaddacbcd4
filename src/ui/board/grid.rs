//! The gomoku board: a faint grid within a dark edge line, and stones in the boldest form that the
//! terminal can draw. Each point draws the lines in its own cells, so they run on for half a point
//! where the board goes on out of view.

use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};
use wuziqi_rules::Point;

use super::{Geometry, Scene, is_star, narrow, stones, zone};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Glyphs, Look};

/// How far the edge line and the stars go from the colour of the lines towards that of the coordinates. Among
/// 256 colours, the browns in between come out as olive.
const EDGE: f32 = 1.0;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let look = canvas.look;
    let large = geometry.height > 1 && look.paints();
    let lines = match (has_lines_between_columns(look, geometry), large) {
        (true, true) => lines_between_cells,
        (true, false) => lines_between_columns,
        (false, _) => lines_through_cells,
    };
    for point in geometry.points() {
        lines(canvas, geometry, Crossing::at(point, scene.board.size()));
    }
    zone::draw(canvas, scene, geometry);
    if large || look.has_wide_stones() {
        stones::draw(canvas, scene, geometry);
    } else {
        narrow::draw(canvas, scene, geometry);
    }
}

/// Whether the middle of a stone, and so the line down through it, lies between two columns.
pub(super) fn has_lines_between_columns(look: Look, geometry: &Geometry) -> bool {
    match geometry.height {
        _ if geometry.squares => false,
        1 => look.has_wide_stones() && look.glyphs >= Glyphs::Fine && !look.theme().board.dotted,
        height => look.paints() && height.is_multiple_of(2),
    }
}

/// A point, and the ways that lines leave it.
#[derive(Clone, Copy)]
struct Crossing {
    point: Point,
    left: bool,
    right: bool,
    up: bool,
    down: bool,
    is_star: bool,
}

impl Crossing {
    fn at(point: Point, size: u8) -> Self {
        Self {
            point,
            left: point.column() > 0,
            right: point.column() + 1 < size,
            up: point.row() + 1 < size,
            down: point.row() > 0,
            is_star: is_star(size, point),
        }
    }

    fn is_in_edge_row(self) -> bool {
        !(self.up && self.down)
    }

    fn is_in_edge_column(self) -> bool {
        !(self.left && self.right)
    }
}

fn ink(look: Look, strength: f32) -> Style {
    let board = &look.theme().board;
    Style::new().fg(board.lines.mix(board.labels, strength).into())
}

/// Box-drawing characters, or only a dot where lines would hide the stones.
fn lines_through_cells(canvas: &mut Canvas, geometry: &Geometry, at: Crossing) {
    const LIGHT: [[char; 3]; 3] = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
    const HEAVY: [[char; 3]; 3] = [['┗', '┷', '┛'], ['┠', '┼', '┨'], ['┏', '┯', '┓']];
    let look = canvas.look;
    let (dotted, is_console) = (look.theme().board.dotted, look.depth == Depth::Sixteen);
    // Faint lines would vanish as ASCII dots, and among the few colours of a console.
    let strength = if look.ascii || is_console { 0.7 } else { 0.0 };
    let ruled = look.paints() && (!is_console || geometry.height > 1);
    let has_edge = ruled && !dotted && !is_console;
    let (faint, edge) = (ink(look, strength), ink(look, EDGE));
    let line = |is_edge: bool, [dots, light, heavy]: [char; 3]| match is_edge && has_edge {
        true => (heavy, edge),
        false => (if dotted { dots } else { light }, faint),
    };
    let across = line(at.is_in_edge_row(), ['┄', '─', '━']);
    let down = line(at.is_in_edge_column(), ['┊', '│', '┃']);
    let third = |before: bool, after: bool| usize::from(before) + usize::from(!after);
    let (row, column) = (third(at.down, at.up), third(at.left, at.right));
    let star = ink(look, strength + (1.0 - strength) * 0.25);
    let crossing = match (at.is_star, ruled && !dotted) {
        (true, true) => ('╋', star),
        (true, false) => ('+', star),
        (false, true) if has_edge && (row, column) != (1, 1) => (HEAVY[row][column], edge),
        (false, true) => (LIGHT[row][column], faint),
        (false, false) if look.ascii => ('.', faint),
        (false, false) if ruled && geometry.height == 1 => down,
        (false, false) => ('·', faint),
    };
    let (cells, centre) = (geometry.cells(at.point), geometry.centre(at.point));
    let mut put = |x, y, (glyph, style)| canvas.put(Position::new(x, y), glyph, style);
    for x in (cells.x..cells.right()).filter(|_| ruled) {
        if if x < centre.x { at.left } else { at.right } {
            put(x, centre.y, across);
        }
    }
    for y in (cells.y..cells.bottom()).filter(|_| ruled) {
        if if y < centre.y { at.up } else { at.down } {
            put(centre.x, y, down);
        }
    }
    put(centre.x, centre.y, crossing);
}

/// For a wide stone, whose middle lies between two columns. No character has a crossing on its
/// edge, so the lines across are striking through. A line down cannot end in the middle of a row,
/// so those run on past the edge line as ticks, towards their letters.
fn lines_between_columns(canvas: &mut Canvas, geometry: &Geometry, at: Crossing) {
    let strength = match at.is_in_edge_row() || at.is_star {
        true => EDGE,
        false => 0.15,
    };
    let struck = ink(canvas.look, strength).add_modifier(Modifier::CROSSED_OUT);
    let edge = ink(canvas.look, EDGE);
    let halves = match (at.left, at.right) {
        (false, _) => [('▕', edge), (' ', struck)],
        (_, false) => [(' ', struck), ('▎', edge)],
        _ => [(' ', struck), ('▏', struck)],
    };
    for (position, (glyph, style)) in geometry.cells(at.point).positions().zip(halves) {
        canvas.put(position, glyph, style);
    }
}

/// For a stone of an even number of rows, whose middle is a corner of four cells. No character has
/// a line along two edges, so the lines across are underlining. The edge line has the cells just
/// outside the grid to itself.
fn lines_between_cells(canvas: &mut Canvas, geometry: &Geometry, at: Crossing) {
    let look = canvas.look;
    // These lines are the thinnest there are, and need more colour to show.
    let (strength, across, down, underline) = match look.depth {
        // A console shows underlining as a colour.
        Depth::Sixteen => (1.0, '_', '│', Modifier::empty()),
        _ if look.theme().board.dotted => (0.2, '.', '┊', Modifier::empty()),
        _ => (0.2, ' ', '▏', Modifier::UNDERLINED),
    };
    let (has_edge, edge) = (!underline.is_empty(), ink(look, EDGE));
    let faint = ink(look, strength);
    let (cells, centre) = (geometry.cells(at.point), geometry.centre(at.point));
    let mut put = |x, y, glyph, style| canvas.put(Position::new(x, y), glyph, style);
    let reaches = |x: &u16| if *x <= centre.x { at.left } else { at.right };
    for x in (cells.x..cells.right()).filter(reaches) {
        match (at.up, at.down) {
            (false, _) if has_edge => put(x, centre.y, '▁', edge),
            (_, false) if has_edge => put(x, centre.y + 1, '▔', edge),
            _ => put(x, centre.y, across, faint.add_modifier(underline)),
        }
    }
    let reaches = |y: &u16| if *y <= centre.y { at.up } else { at.down };
    for y in (cells.y..cells.bottom()).filter(reaches) {
        match (at.left, at.right) {
            (false, _) if has_edge => put(centre.x, y, '▕', edge),
            (_, false) if has_edge => put(centre.x + 1, y, '▎', edge),
            _ => put(centre.x + 1, y, down, faint),
        }
    }
    for (right, below) in [(0, 0), (1, 0), (1, 1)].into_iter().filter(|_| at.is_star) {
        let position = Position::new(centre.x + right, centre.y + below);
        canvas.tint(position, ink(look, EDGE));
    }
}
