//! What Chinese needs where an argument meets the words around it.

use fluent_bundle::{FluentArgs, FluentValue};

/// Fluent puts these around each argument. Terminals would draw them as boxes.
const SEAMS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A formatted message without its seams, and with a space in each one that has a Chinese
/// character on one side and a digit or a Latin letter on the other. An argument's own text, such
/// as the name of a file, is left as it is.
pub(super) fn joined(message: &str) -> String {
    let mut text = String::with_capacity(message.len());
    for piece in message.split(SEAMS) {
        let ends = text.chars().next_back().zip(piece.chars().next());
        if ends.is_some_and(|(before, after)| need_space(before, after)) {
            text.push(' ');
        }
        text.push_str(piece);
    }
    text
}

fn need_space(before: char, after: char) -> bool {
    let is_han = |c| matches!(c, '\u{4e00}'..='\u{9fff}');
    (is_han(before) && after.is_ascii_alphanumeric())
        || (before.is_ascii_alphanumeric() && is_han(after))
}

/// `COLOUR($side)` in a message: 黑 for 黑方, as in 执黑 and 黑先.
pub(super) fn colour<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match values {
        [FluentValue::String(side)] => side.trim_end_matches('方').to_owned().into(),
        _ => FluentValue::Error,
    }
}
