//! The gomoku board: stones on the crossings of a grid.

use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};
use wuziqi_rules::{Point, Side};

use super::shapes::{Patch, Piece};
use super::{Geometry, Mark, Scene, badge, bold, ground};
use crate::ui::Canvas;
use crate::ui::look::{Depth, Look, Rgb};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    lines(canvas, scene, geometry);
    if geometry.height > 1 && canvas.look.paints() {
        large_stones(canvas, scene, geometry);
        for point in geometry.points() {
            large_marks(canvas, scene, geometry, point);
        }
        return;
    }
    for point in geometry.points() {
        small_stone(canvas, scene, geometry, point);
    }
    let bracketed = geometry
        .points()
        .filter_map(|point| Some((scene.brackets(point)?, point)));
    let mut bracketed: Vec<_> = bracketed.collect();
    bracketed.sort_unstable();
    for ((_, pair), point) in bracketed {
        small_brackets(canvas, scene, geometry, point, pair);
    }
    for point in geometry.points() {
        small_mark(canvas, scene, geometry, point);
    }
}

fn is_star(size: u8, point: Point) -> bool {
    let edge = if size >= 13 { 3 } else { 2 };
    let on_side = |at: u8| size >= 9 && (at == edge || at == size - 1 - edge);
    let in_middle = |at: u8| size % 2 == 1 && at == size / 2;
    let both = |test: &dyn Fn(u8) -> bool| test(point.column()) && test(point.row());
    both(&on_side) || both(&in_middle) || (size >= 19 && both(&|at| on_side(at) || in_middle(at)))
}

fn lines(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    const CROSSINGS: [[char; 3]; 3] = [['└', '┴', '┘'], ['├', '┼', '┤'], ['┌', '┬', '┐']];
    let look = canvas.look;
    let board = &look.theme().board;
    let size = scene.board.size();
    // Faint lines would vanish as ASCII dots, and among the few colours of a console.
    let colour = if look.ascii || look.depth == Depth::Sixteen {
        board.labels
    } else {
        board.lines
    };
    let style = Style::new().fg(colour.into());
    // Lines as strong as the stones would hide them.
    let ruled = look.paints() && (look.depth != Depth::Sixteen || geometry.height > 1);
    let (across, down) = if board.dotted {
        ('┄', '┊')
    } else {
        ('─', '│')
    };
    let third = |at: u8| usize::from(at > 0) + usize::from(at == size - 1);
    for point in geometry.points() {
        let centre = geometry.centre(point);
        match (is_star(size, point), ruled && !board.dotted) {
            (true, true) => canvas.put(centre, '╋', style),
            (true, false) => canvas.put(centre, '+', style),
            (false, true) => canvas.put(
                centre,
                CROSSINGS[third(point.row())][third(point.column())],
                style,
            ),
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
}

fn beside(centre: Position) -> [Position; 2] {
    [centre.x - 1, centre.x + 1].map(|x| Position::new(x, centre.y))
}

fn small_stone(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point) {
    let Some(side) = scene.board.get(point) else {
        return;
    };
    let (look, rule) = (canvas.look, scene.board.rules().rule());
    let centre = geometry.centre(point);
    canvas.put(
        centre,
        look.glyph(rule, side),
        bold(look.glyph_colour(rule, side)),
    );
    // Many fonts draw a stone wider than its column.
    for position in beside(centre) {
        canvas.put(position, ' ', Style::new());
    }
}

fn small_brackets(
    canvas: &mut Canvas,
    scene: &Scene,
    geometry: &Geometry,
    point: Point,
    pair: [char; 2],
) {
    let look = canvas.look;
    let board = &look.theme().board;
    let centre = geometry.centre(point);
    let (style, patch) = match scene.cursor_on(point) {
        Some(side) => {
            let colour = look.glyph_colour(scene.board.rules().rule(), side);
            (bold(colour), Some(cursor_patch(look, side)))
        }
        None if scene.lit.contains(&point) => {
            (bold(board.lit.mix(board.lit.ink(), 0.4)), Some(board.lit))
        }
        None => (bold(board.last), None),
    };
    let patch = patch.map_or(Style::new(), |colour| Style::new().bg(colour.into()));
    for (position, bracket) in beside(centre).into_iter().zip(pair) {
        canvas.put(position, bracket, style.patch(patch));
    }
    if scene.board.is_free(point) {
        canvas.tint(centre, style.patch(patch));
    } else if scene.lit.contains(&point) {
        canvas.tint(centre, patch);
    }
}

/// The ground under the cursor, against which the colour of the side to move stands out.
fn cursor_patch(look: Look, side: Side) -> Rgb {
    let theme = look.theme();
    let pieces = theme.pieces(side);
    let stone = pieces.outline.unwrap_or(pieces.stone);
    if stone.is_dark() != theme.board.cursor.is_dark() {
        theme.board.cursor
    } else {
        theme.board.surface.mix(theme.board.labels, 0.6)
    }
}

fn small_mark(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point) {
    let look = canvas.look;
    let centre = geometry.centre(point);
    let mark = scene.marks.get(&point);
    match (mark, mark.and_then(Mark::sign), scene.board.get(point)) {
        (Some(Mark::Number(number)), _, Some(side)) => {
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
        (_, Some((sign, tone)), None) => canvas.put(centre, sign, badge(look, tone)),
        (_, Some((sign, tone)), Some(_)) if scene.cursor_on(point).is_none() => {
            canvas.put(beside(centre)[1], sign, badge(look, tone));
        }
        (Some(Mark::Forbidden), ..) => {
            canvas.put(centre, forbidden(look), bold(look.theme().board.last))
        }
        _ => {}
    }
}

/// Not an `x`, which would pass for the first player's stone.
fn forbidden(look: Look) -> char {
    if look.ascii { '#' } else { '×' }
}

/// Paints the space between each four neighbouring points, the margins included.
fn large_stones(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let look = canvas.look;
    let (size, height) = (i32::from(scene.board.size()), geometry.height);
    let piece = |across: i32, down: i32| {
        let on_board = (0..size).contains(&across) && (0..size).contains(&down);
        let piece =
            on_board.then(|| scene.piece(Point::new(across as u8, (size - 1 - down) as u8)))??;
        (look.depth == Depth::True || !matches!(piece, Piece::Ghost(_))).then_some(piece)
    };
    let corner = geometry.centre(Point::new(0, size as u8 - 1));
    for (across, down) in (-1..size).flat_map(|down| (-1..size).map(move |across| (across, down))) {
        let around = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| piece(across + x, down + y));
        if around == [None; 4] {
            continue;
        }
        // A cell has two colours: too few for two unlike stones and the wood between them.
        let tucked = [0, 1].map(|i| {
            height.is_multiple_of(2) && around[i + 2].is_some_and(|below| Some(below) != around[i])
        });
        for offset in (0..height).flat_map(|y| (0..2 * height).map(move |x| (x, y))) {
            let around = reaching(around, tucked, height, offset);
            if around == [None; 4] {
                continue;
            }
            let x = i32::from(corner.x + offset.0) + across * 2 * i32::from(height);
            let y = i32::from(corner.y + offset.1) + down * i32::from(height);
            let position = Position::new(x as u16, y as u16);
            if let Some(tile) = (Patch::Stones {
                height,
                offset,
                around,
                tucked,
            })
            .tile(look)
                && let Some(cell) = canvas.cell(position)
            {
                tile.draw(cell, ground(look, geometry, position));
            }
        }
    }
}

/// Drops the stones that cannot touch a cell, so that fewer tiles differ.
fn reaching(
    around: [Option<Piece>; 4],
    tucked: [bool; 2],
    height: u16,
    (x, y): (u16, u16),
) -> [Option<Piece>; 4] {
    std::array::from_fn(|i| {
        let across = if i % 2 == 0 { x <= height } else { x >= height };
        let down = if i < 2 {
            2 * y + u16::from(tucked[i]) <= height
        } else {
            2 * y >= height
        };
        around[i].filter(|_| across && down)
    })
}

fn large_marks(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point) {
    let look = canvas.look;
    let board = &look.theme().board;
    let centre = geometry.centre(point);
    let stone = scene
        .board
        .get(point)
        .map(|side| look.theme().pieces(side).stone);
    let is_last = scene.last == Some(point);
    let ink = stone.unwrap_or(board.surface).ink();
    let red = Rgb(if stone.is_some_and(|it| it.is_dark()) {
        [255, 120, 100]
    } else {
        [205, 30, 15]
    });
    let mut label = |position: Position, glyph: char, style: Style| {
        let behind = canvas.blend(position);
        canvas.put(position, glyph, behind.patch(style));
    };
    match scene.marks.get(&point) {
        Some(Mark::Number(number)) => {
            let digits = number.to_string();
            let left = centre.x - digits.len() as u16 / 2;
            for (x, digit) in (left..).zip(digits.chars()) {
                label(
                    Position::new(x, centre.y),
                    digit,
                    bold(if is_last { red } else { ink }),
                );
            }
        }
        Some(mark) if let Some((sign, tone)) = mark.sign() => {
            if stone.is_none() {
                beside(centre)
                    .into_iter()
                    .for_each(|side| label(side, ' ', badge(look, tone)));
            }
            label(centre, sign, badge(look, tone));
        }
        Some(Mark::Forbidden) => label(centre, forbidden(look), bold(board.last)),
        Some(_) => {}
        None if scene.lit.contains(&point) => label(centre, '★', bold(ink)),
        None if is_last => label(centre, '●', bold(red)),
        None => {
            if let Some(side) = scene.cursor_on(point).filter(|_| stone.is_none()) {
                let rule = scene.board.rules().rule();
                label(
                    centre,
                    look.glyph(rule, side),
                    bold(look.glyph_colour(rule, side)),
                );
            }
        }
    }
    if scene.cursor_on(point).is_some() {
        for (position, bracket) in beside(centre).into_iter().zip(['[', ']']) {
            label(position, bracket, bold(ink));
        }
    }
}
