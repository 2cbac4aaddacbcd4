//! What can be written on a point, and the colours that set a point apart.

use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;
use wuziqi_records::Mark as Symbol;
use wuziqi_rules::{Point, Side};

use super::Mark;
use crate::locale::printable;
use crate::ui::look::{Depth, Look, Rgb, Tone};

/// Stands before the worth of the best move, where there is room.
pub(super) const BEST: char = '*';

/// Between the [lightness](Rgb::lightness) of a stone and that of its ground.
const LEAST_CONTRAST: u32 = 700;

impl Mark {
    /// As much of a sign, a label or a shape's length as fits in `width` columns.
    pub(super) fn text(&self, width: u16) -> Option<(String, Tone)> {
        let (whole, tone) = match *self {
            Self::Sign(sign, tone) => (sign.to_string(), tone),
            Self::Symbol(symbol) => {
                let sign = match symbol {
                    Symbol::Square => "■",
                    Symbol::Circle => "◎",
                    Symbol::Cross => "✕",
                    _ => "▲",
                };
                (sign.to_owned(), Tone::Accent)
            }
            Self::Label(ref label, tone) => (printable(label), tone),
            Self::Shape(length, tone) => (length.map_or("*".to_owned(), |it| it.to_string()), tone),
            Self::Worth {
                ref text,
                tone,
                is_best,
                ..
            } => {
                let starred = is_best.then(|| format!("{BEST}{text}"));
                let mut forms = starred.into_iter().chain([text.clone()]);
                let fitting = forms.find(|it| it.width() <= width.into());
                (
                    fitting.unwrap_or_else(|| text.chars().take(1).collect()),
                    tone,
                )
            }
            Self::Number(_) | Self::Forbidden => return None,
        };
        let ends = whole.char_indices().map(|(at, last)| at + last.len_utf8());
        let starts = ends.map(|end| &whole[..end]);
        let start = starts.take(16).filter(|it| it.width() <= width.into());
        Some((start.last().unwrap_or("…").to_owned(), tone))
    }
}

/// A sign on its own patch of colour, so that it reads on any board.
pub(super) fn badge(look: Look, tone: Tone) -> Style {
    let colour = look.theme().on_board(tone);
    let style = Style::new().fg(colour.ink().into()).bg(colour.into());
    style.add_modifier(Modifier::BOLD)
}

/// The badge of a move's worth, which fills its point. Neighbours differ in shade, or would merge,
/// and the best is told apart without colour.
pub(super) fn worth(look: Look, point: Point, tone: Tone, is_best: bool) -> Style {
    let colour = look.theme().on_board(tone);
    let is_odd = (point.column() + point.row()) % 2 == 1;
    // Away from the ink, so that it reads no worse.
    let ground = colour.mix(colour.ink().ink(), if is_odd { 0.35 } else { 0.0 });
    let style = badge(look, tone).bg(ground.into());
    match look.depth {
        Depth::None if is_best => style.add_modifier(Modifier::REVERSED),
        Depth::None if is_odd => style.add_modifier(Modifier::UNDERLINED),
        _ if is_best => style.add_modifier(Modifier::UNDERLINED),
        _ => style,
    }
}

/// Not an `x`, which would pass for the first player's stone.
pub(super) fn forbidden(look: Look) -> (char, Style) {
    let glyph = if look.ascii { '#' } else { '×' };
    (glyph, super::bold(look.theme().on_board(Tone::Bad)))
}

/// The ground under the cursor, against which a side's colour stands out.
pub(super) fn cursor_patch(look: Look, side: Side) -> Rgb {
    let theme = look.theme();
    let pieces = theme.pieces(side);
    let stone = pieces.outline.unwrap_or(pieces.stone);
    if stone.lightness().abs_diff(theme.board.cursor.lightness()) > LEAST_CONTRAST {
        theme.board.cursor
    } else if look.depth == Depth::Sixteen {
        // A console's nearest to dark brown is a threat's red.
        theme.board.surface.ink()
    } else {
        theme.board.surface.mix(theme.board.labels, 0.85)
    }
}

/// The dot on a large stone that was the last move.
pub(super) fn last_dot(look: Look, side: Side) -> Rgb {
    look.theme().pieces(side).stone.bright_ink()
}

/// The ground under the last move.
pub(super) fn last_patch(look: Look) -> Rgb {
    let board = &look.theme().board;
    let is_lost = || board.last.nearest_of_16(true) == board.surface.nearest_of_16(true);
    match look.depth {
        // A console has one brown.
        Depth::Sixteen if is_lost() => Rgb([170, 0, 170]),
        _ => board.last,
    }
}

/// The colour of the brackets around the last move, which are too thin for that of its ground.
pub(super) fn last_ink(look: Look) -> Rgb {
    let board = &look.theme().board;
    match look.depth {
        Depth::Sixteen => board.surface.ink(),
        _ => board.last.mix(Rgb::BLACK, 0.3),
    }
}

/// The ground under the stones of a shape, which is deeper for a four than for a three.
pub(super) fn shape_patch(look: Look, length: Option<u8>, tone: Tone) -> Rgb {
    let depth = if look.depth == Depth::Sixteen {
        // A paler one would come out as the board's own colour.
        1.0
    } else if length.is_none_or(|it| it >= 4) {
        0.45
    } else {
        0.2
    };
    look.colour(tone).mix(look.theme().on_board(tone), depth)
}

/// The same, but deeper if the stone `is_faceted` and leaves only the corners of its point.
pub(super) fn shape_ground(look: Look, length: Option<u8>, tone: Tone, is_faceted: bool) -> Rgb {
    match is_faceted && length.is_none_or(|it| it >= 4) {
        true => look.theme().on_board(tone),
        false => shape_patch(look, length, tone),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_cut_to_its_room_and_stays_text() {
        let text = |label: &str, width| {
            Mark::Label(label.into(), Tone::Plain)
                .text(width)
                .unwrap()
                .0
        };
        assert_eq!(text("best", 2), "be");
        assert_eq!(text("妙手", 3), "妙");
        assert_eq!(text("妙手", 1), "…");
        assert!(!text("\x1b[2J", 9).contains('\x1b'));
    }

    #[test]
    fn a_worth_is_never_cut_to_another_number() {
        let (text, tone, is_best) = ("✓12".to_owned(), Tone::Good, true);
        let mark = Mark::Worth {
            text,
            tone,
            is_best,
            depth: None,
        };
        assert_eq!(
            [2, 3, 4].map(|it| mark.text(it).unwrap().0),
            ["✓", "✓12", "*✓12"]
        );
    }
}
