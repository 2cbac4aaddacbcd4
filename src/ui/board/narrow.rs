//! Stones of one column, with the columns between them left for brackets. This needs neither
//! colour nor more than ASCII.

use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};
use wuziqi_rules::{Point, Side};

use super::marks::{badge, cursor_patch, forbidden, shape_patch};
use super::{Geometry, Mark, Scene, bold};
use crate::ui::Canvas;
use crate::ui::look::Depth;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for point in geometry.points() {
        stone(canvas, scene, geometry, point);
    }
    let bracketed = geometry
        .points()
        .filter_map(|point| Some((scene.brackets(point)?, point)));
    let mut bracketed: Vec<_> = bracketed.collect();
    bracketed.sort_unstable();
    for ((_, pair), point) in bracketed {
        brackets(canvas, scene, geometry, point, pair);
    }
    for point in geometry.points() {
        mark(canvas, scene, geometry, point);
    }
}

fn beside(centre: Position) -> [Position; 2] {
    [centre.x - 1, centre.x + 1].map(|x| Position::new(x, centre.y))
}

fn stone(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point) {
    let Some(side) = scene.board.get(point) else {
        return;
    };
    let (look, rule) = (canvas.look, scene.board.rules().rule());
    let (board, centre) = (&look.theme().board, geometry.centre(point));
    let mut style = bold(look.glyph_colour(rule, side));
    if scene.landed(point) < 1.0 {
        style = style.bg(board.last.mix(board.surface, scene.landed(point)).into());
    }
    // The cursor can take the place of both its brackets.
    if scene.last == Some(point) && scene.cursor_on(point).is_some() {
        style = style.add_modifier(Modifier::UNDERLINED);
    }
    canvas.put(centre, look.glyph(rule, side), style);
    // Many fonts draw a stone wider than its column.
    for position in beside(centre) {
        canvas.put(position, ' ', Style::new());
    }
}

fn brackets(
    canvas: &mut Canvas,
    scene: &Scene,
    geometry: &Geometry,
    point: Point,
    pair: [char; 2],
) {
    let look = canvas.look;
    let board = &look.theme().board;
    let centre = geometry.centre(point);
    let is_lit = scene.light(point) > 0.0;
    let (style, patch) = match scene.cursor_on(point) {
        Some(side) => {
            let colour = look.glyph_colour(scene.board.rules().rule(), side);
            (bold(colour), Some(cursor_patch(look, side)))
        }
        None if is_lit => (bold(board.lit.mix(board.lit.ink(), 0.4)), Some(board.lit)),
        None => (bold(board.last), None),
    };
    let patch = patch.map_or(Style::new(), |colour| Style::new().bg(colour.into()));
    for (position, bracket) in beside(centre).into_iter().zip(pair) {
        canvas.put(position, bracket, style.patch(patch));
    }
    if scene.board.is_free(point) {
        canvas.tint(centre, style.patch(patch));
    } else if is_lit {
        canvas.tint(centre, patch);
    }
}

fn mark(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point) {
    let Some(mark) = scene.marks.get(&point) else {
        return;
    };
    let (look, centre) = (canvas.look, geometry.centre(point));
    let after = beside(centre)[1];
    let holds_cursor = |at: Point| scene.cursor_on(at).is_some();
    let next = Point::new(point.column() + 1, point.row());
    // The column after a point may hold a bracket of the cursor.
    let is_crowded = holds_cursor(point) || (geometry.height == 1 && holds_cursor(next));
    let room = 2 * geometry.height - 1;
    match (mark, scene.board.get(point)) {
        (Mark::Number(number), Some(side)) => {
            let stone = look.theme().pieces(side).stone;
            let mut style = bold(stone.ink()).bg(stone.into());
            if look.depth == Depth::None && side == Side::Black {
                style = style.add_modifier(Modifier::REVERSED);
            }
            let digits = if geometry.height == 1 {
                format!("{:<2}", number % 100)
            } else {
                number.to_string()
            };
            canvas.write(centre, &digits, style);
        }
        (Mark::Forbidden, _) => canvas.put(centre, forbidden(look), bold(look.theme().board.last)),
        (&Mark::Shape(length, tone), Some(_)) if look.depth != Depth::None => {
            let patch = shape_patch(look, length, tone);
            canvas.tint(centre, Style::new().bg(patch.into()));
        }
        (_, None) if let Some((text, tone)) = mark.text(room + u16::from(!is_crowded)) => {
            canvas.write(centre, &text, badge(look, tone));
        }
        (_, Some(_)) if let Some((text, tone)) = mark.text(room).filter(|_| !is_crowded) => {
            canvas.write(after, &text, badge(look, tone));
        }
        _ => {}
    }
}
