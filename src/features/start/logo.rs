//! The name at the top of the start screen, as large as there is room for.

use unicode_width::UnicodeWidthStr;

use crate::locale::Language;
use crate::ui::Column;
use crate::ui::look::Tone;

const LETTERS: &[&str] = &[
    "█   █ █  █ ▀▀▀█ ▀█▀ ▄▀▀▀▄ ▀█▀",
    "█ ▄ █ █  █  ▄▀   █  █ ▄ █  █ ",
    "▀▄▀▄▀ ▀▄▄▀ █▄▄▄ ▄█▄ ▀▄▄▀▄ ▄█▄",
];
/// It runs down the side of the letters.
const SEAL: [&str; 3] = [" 五", " 子", " 棋"];
const CHARACTERS: &[&str] = &[
    " ▀▀█▀▀▀   ▀▀▀▀▀█     █   ▄█▄▄█▄",
    "   █         ▄▀    ▀▀█▀▀  █▄▄█ ",
    " ▀▀█▀▀█   ▀▀▀█▀▀▀  ▄▀█▀▄  █▄▄█ ",
    "  █   █      █       █   ▄█▄▄█▄",
    "▄▄█▄▄▄█▄   ▄▄█       █   ▄▀  ▀▄",
];

/// Writes it in at most `room` rows, or else in one.
pub(super) fn write(column: &mut Column, room: u16) {
    let (look, width) = (column.look, usize::from(column.width));
    let (rows, seal) = match look.language {
        Language::English => (LETTERS, &SEAL[..]),
        Language::SimplifiedChinese | Language::TraditionalChinese => (CHARACTERS, &[][..]),
    };
    if look.ascii || rows.len() > room.into() || rows[0].width() > width {
        return column.text(&look.label("logo-plain"), Tone::Accent);
    }
    for (index, &row) in rows.iter().enumerate() {
        let seal = seal
            .get(index)
            .filter(|it| row.width() + it.width() <= width);
        let mut spans = vec![column.span(row, Tone::Accent)];
        spans.extend(seal.map(|&it| column.span(it, Tone::Plain)));
        column.line(spans);
    }
}
