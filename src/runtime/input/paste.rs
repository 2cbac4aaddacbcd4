//! The text between the markers of a bracketed paste.

use super::sequence::{ESC, key_of};
use crate::app::LONGEST_PASTE;
use crate::ui::Key;

const START: &[u8] = b"\x1b[200~";
const END: &[u8] = b"\x1b[201~";

/// More than the app takes, so that a paste that was cut short is refused, not half read.
const LONGEST: usize = LONGEST_PASTE + 1;

/// How much of its end an overlong paste keeps, and how far back typed keys are looked for.
const TAIL: usize = 64;

#[derive(Default)]
pub(super) struct Paste {
    bytes: Vec<u8>,
}

impl Paste {
    /// The text, if `byte` completes the end marker.
    pub fn push(&mut self, byte: u8) -> Option<String> {
        if self.bytes.len() == LONGEST + 2 * TAIL {
            self.bytes.drain(LONGEST..LONGEST + TAIL);
        }
        self.bytes.push(byte);
        self.bytes.strip_suffix(END).map(text_of)
    }

    /// Splits a paste that never ended into its text, and what was typed to get out of it.
    pub fn cut(self) -> (String, Vec<Key>) {
        let length = self.bytes.len();
        let mut tail = length.saturating_sub(TAIL)..length;
        let typed = tail.find(|&at| is_way_out(&self.bytes[at]));
        let (text, typed) = self.bytes.split_at(typed.unwrap_or(length));
        let begins_sequence = |at| matches!(typed[at..], [ESC, b'[' | b'O', ..]);
        let keys = (0..typed.len()).filter(|&at| is_way_out(&typed[at]) && !begins_sequence(at));
        (
            text_of(text),
            keys.map(|at| key_of(typed[at].into())).collect(),
        )
    }
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST)]).into_owned()
}

/// Esc, Ctrl-C or Ctrl-Z.
pub(super) fn is_way_out(byte: &u8) -> bool {
    matches!(*byte, ESC | 0x03 | 0x1a)
}

/// What follows an end marker in `bytes`, if no paste starts before it.
pub(super) fn after_stray_end(bytes: &[u8]) -> Option<&[u8]> {
    let mut windows = bytes.windows(END.len());
    bytes[windows.position(|it| it == START || it == END)?..].strip_prefix(END)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overlong_paste_stops_growing_still_ends_and_is_too_long() {
        let mut paste = Paste {
            bytes: vec![b' '; LONGEST],
        };
        // The marker straddles a trimming.
        for _ in 0..9 * TAIL - 3 {
            assert_eq!(paste.push(b' '), None);
            assert!(paste.bytes.len() <= LONGEST + 2 * TAIL);
        }
        let text = END.iter().find_map(|&byte| paste.push(byte)).unwrap();
        assert!(text.len() > LONGEST_PASTE);
    }
}
