//! The board's marks as they appear in the sentence beside it, which is then their key.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use wuziqi_rules::Point;

use super::marks::{badge, last_patch, shape_ground};
use super::{Geometry, Mark, Scene, facets, stones};
use crate::ui::look::{Depth, Tone};
use crate::ui::{Column, wrapped};

/// These hold the places of a shape's stone and of a sign while a sentence is wrapped. No line
/// breaks within or after either.
const STONE: &str = "◙◙◙";
const SIGN: char = '★';

/// Writes `text` after a stone of the shape that is lit, with each point that has a sign written
/// as it is on the board.
pub(crate) fn explain(
    column: &mut Column,
    scene: &Scene,
    board: &Geometry,
    text: &str,
    tone: Tone,
) {
    let look = column.look;
    let stone = shape(column, scene, board);
    let lead = stone
        .as_ref()
        .map_or(String::new(), |_| format!("{STONE} "));
    let is_name = |glyph: char| glyph.is_ascii_alphanumeric();
    let sign_of = |word: &str| match scene.marks.get(&word.parse::<Point>().ok()?)? {
        &Mark::Sign(sign, tone) if word.starts_with(char::is_alphabetic) => Some((sign, tone)),
        _ => None,
    };
    let mut keyed = lead;
    for piece in text.split_inclusive(|it| !is_name(it)) {
        keyed.extend(sign_of(piece.trim_end_matches(|it| !is_name(it))).map(|_| SIGN));
        keyed.push_str(piece);
    }
    for row in wrapped(&keyed, column.width) {
        let rest = row.strip_prefix(STONE);
        let mut spans: Vec<_> = rest.and(stone.clone()).into_iter().collect();
        let mut parts = rest.unwrap_or(&row).split(SIGN);
        spans.extend(parts.next().map(|start| column.span(start, tone)));
        for part in parts {
            let (name, rest) = part.split_at(part.find(|it| !is_name(it)).unwrap_or(part.len()));
            spans.push(match sign_of(name) {
                Some((sign, tone)) => Span::styled(format!("{sign}{name}"), badge(look, tone)),
                None => column.span(format!("{SIGN}{name}"), tone),
            });
            spans.push(column.span(rest, tone));
        }
        column.line(spans);
    }
}

/// One of the stones that are lit, on its ground.
fn shape(column: &Column, scene: &Scene, board: &Geometry) -> Option<Span<'static>> {
    let look = column.look;
    scene.marks.iter().find_map(|(&point, mark)| {
        let &Mark::Shape(length, tone) = mark else {
            return None;
        };
        let side = scene.board.get(point)?;
        let is_faceted = facets::suit(look, side, board.height);
        let ground = match look.depth {
            Depth::None => Style::new().add_modifier(Modifier::REVERSED),
            _ => Style::new().bg(shape_ground(look, length, tone, is_faceted).into()),
        };
        let stone = column.stone(scene.board.rules().rule(), side);
        Some(stone.patch_style(ground))
    })
}

/// The stone of the last move, marked as this board marks it.
pub(crate) fn last_move(column: &Column, scene: &Scene, board: &Geometry) -> Option<Span<'static>> {
    let (look, rule) = (column.look, scene.board.rules().rule());
    let side = scene.board.get(scene.last?)?;
    let stone = column.stone(rule, side);
    let is_filled = look.has_wide_stones() || (look.paints() && board.height > 1);
    Some(if board.squares || !(is_filled || board.is_picture()) {
        stone.content(format!("({})", look.glyph(rule, side)))
    } else if board.is_picture() || stones::has_room_for_dot(look, side, board.height) {
        stone.content(" ◉ ")
    } else {
        stone.patch_style(Style::new().bg(last_patch(look).into()))
    })
}
