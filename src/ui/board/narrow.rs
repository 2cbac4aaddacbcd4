//! Stones of one column, with the columns between them left for brackets. This needs neither
//! colour nor more than ASCII.

use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};
use wuziqi_rules::{Direction, Point, Side};

use super::marks::{BEST, badge, cursor_patch, forbidden, last_ink, shape_patch, worth};
use super::{Geometry, Mark, Scene, bold};
use crate::ui::Canvas;
use crate::ui::look::Depth;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for point in geometry.points() {
        stone(canvas, scene, geometry, point);
        if makes_way(scene, geometry, point) {
            canvas.put(geometry.centre(point), ' ', Style::new());
        }
    }
    for point in geometry.points() {
        band(canvas, scene, geometry, point);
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

/// How many digits a free point is labelled with, if that is one or two and nothing else.
fn digits(scene: &Scene, point: Point) -> Option<usize> {
    let Some(Mark::Label(text, _)) = scene.marks.get(&point) else {
        return None;
    };
    let is_number = text.bytes().all(|it| it.is_ascii_digit()) && scene.board.is_free(point);
    Some(text.len()).filter(|count| is_number && matches!(count, 1 | 2))
}

/// Whether a point's number starts a column early. One of two digits does so to keep clear of what
/// follows it, and the numbers just before it then do too.
fn makes_way(scene: &Scene, geometry: &Geometry, point: Point) -> bool {
    let Some(next) = point
        .step(Direction::Row, 1)
        .filter(|_| geometry.height == 1)
    else {
        return false;
    };
    match digits(scene, point) {
        Some(2) => scene.marks.contains_key(&next) || scene.cursor_on(next).is_some(),
        Some(_) => makes_way(scene, geometry, next),
        None => false,
    }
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

/// The ground under a stone of a shape, which runs on to the next such stone in its row.
fn band(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point) {
    let shape = |at: Point| match scene.marks.get(&at) {
        Some(&Mark::Shape(length, tone)) if !scene.board.is_free(at) => Some((length, tone)),
        _ => None,
    };
    let Some((length, tone)) = shape(point) else {
        return;
    };
    let style = match canvas.look.depth {
        Depth::None => Style::new().add_modifier(Modifier::REVERSED),
        _ => Style::new().bg(shape_patch(canvas.look, length, tone).into()),
    };
    let centre = geometry.centre(point);
    canvas.tint(centre, style);
    let next = Point::new(point.column() + 1, point.row());
    if geometry.height == 1 && shape(next) == shape(point) {
        canvas.tint(beside(centre)[1], style);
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
        Some(mover) => {
            let side = scene.board.get(point).unwrap_or(mover);
            let colour = look.glyph_colour(scene.board.rules().rule(), side);
            (bold(colour), Some(cursor_patch(look, side)))
        }
        None if is_lit => (bold(board.lit.mix(board.lit.ink(), 0.4)), Some(board.lit)),
        None => (bold(last_ink(look)), None),
    };
    let patch = patch.map_or(Style::new(), |colour| Style::new().bg(colour.into()));
    // Brackets must not cut a shape's band in two.
    let band = canvas.cell(centre).map_or(Style::new(), |cell| {
        Style::new()
            .bg(cell.bg)
            .add_modifier(cell.modifier & Modifier::REVERSED)
    });
    let [mut before, mut after] = beside(centre);
    if makes_way(scene, geometry, point) {
        before.x -= 1;
        after.x -= u16::from(digits(scene, point) == Some(1));
    }
    for (position, bracket) in [before, after].into_iter().zip(pair) {
        let style = band.patch(style).patch(patch);
        canvas.put(position, bracket, style);
    }
    if scene.board.is_free(point) {
        canvas.tint(centre, style.patch(patch));
    } else {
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
            // Numbers of two digits may cover both of the cursor's brackets.
            if holds_cursor(point) {
                style = style.add_modifier(Modifier::UNDERLINED);
            }
            let digits = match geometry.height {
                1 if is_crowded => (number % 100).to_string(),
                1 => format!("{:<2}", number % 100),
                _ => number.to_string(),
            };
            canvas.write(centre, &digits, style);
        }
        (Mark::Forbidden, _) => {
            let (glyph, style) = forbidden(look);
            canvas.put(centre, glyph, style);
        }
        (Mark::Shape(..), Some(_)) => {}
        // Half a figure would mislead, so it goes over the cursor's bracket.
        (&Mark::Worth { is_best, .. }, None) if let Some((text, tone)) = mark.text(room + 1) => {
            let mut style = worth(look, point, tone, is_best);
            if holds_cursor(point) {
                let patch = look.theme().board.cursor;
                style = style.fg(patch.ink().into()).bg(patch.into());
            }
            let before = beside(centre)[0];
            let is_gap = canvas
                .cell(before)
                .is_some_and(|it| " ─┄".contains(it.symbol()));
            if is_best && is_gap && !text.starts_with(BEST) {
                canvas.put(before, BEST, style);
            }
            canvas.write(centre, &format!("{text:<2}"), style);
        }
        // Half of a number would be another number, and so would two that touch.
        (Mark::Label(text, tone), None) if room == 1 && digits(scene, point).is_some() => {
            let is_moved = makes_way(scene, geometry, point);
            let start = if is_moved { beside(centre)[0] } else { centre };
            // Two of two digits must touch, and only their shades set them apart.
            let style = match text.len() {
                1 => badge(look, *tone),
                _ => worth(look, point, *tone, false),
            };
            canvas.write(start, text, style);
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
