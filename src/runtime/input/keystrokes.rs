//! A Windows console's key events as the text that a Unix terminal would have sent.

/// Windows' number for the key.
const ALT: u16 = 0x12;
/// Wine's console gives these keys by their numbers alone.
const WITHOUT_TEXT: [(u16, &str); 5] = [
    (0x1b, "\x1b"),
    (0x25, "\x1b[D"),
    (0x26, "\x1b[A"),
    (0x27, "\x1b[C"),
    (0x28, "\x1b[B"),
];

pub(super) struct Keystroke {
    /// A unit of UTF-16, or zero. Sequences, pastes and answers all come unit by unit.
    pub unit: u16,
    pub key: u16,
    pub is_down: bool,
    pub repeats: u16,
}

#[derive(Default)]
pub(super) struct Keystrokes(Vec<u16>);

impl Keystrokes {
    pub fn push(&mut self, stroke: Keystroke) {
        // A character that is typed by its number comes as Alt is let go.
        if !stroke.is_down && stroke.key != ALT {
            return;
        }
        for _ in 0..stroke.repeats.max(1) {
            if stroke.unit != 0 {
                self.0.push(stroke.unit);
            } else if let Some((_, text)) = WITHOUT_TEXT.iter().find(|(key, _)| *key == stroke.key)
            {
                self.0.extend(text.encode_utf16());
            }
        }
    }

    /// The text so far, but for half a character at its end.
    pub fn take(&mut self) -> String {
        let half = self.0.pop_if(|unit| matches!(unit, 0xd800..0xdc00));
        String::from_utf16_lossy(&std::mem::replace(&mut self.0, Vec::from_iter(half)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(keystrokes: &mut Keystrokes, strokes: &[(u16, u16, bool, u16)]) -> String {
        for &(unit, key, is_down, repeats) in strokes {
            keystrokes.push(Keystroke {
                unit,
                key,
                is_down,
                repeats,
            });
        }
        keystrokes.take()
    }

    #[test]
    fn a_key_counts_as_often_as_it_repeats_and_not_when_it_is_let_go() {
        let strokes = [
            (0, 0x10, true, 1),
            (0x41, 0x41, true, 2),
            (0x41, 0x41, false, 1),
            (0, 0x26, true, 1),
            (0xe9, ALT, false, 1),
        ];
        assert_eq!(text_of(&mut Keystrokes::default(), &strokes), "AA\x1b[Aé");
    }

    #[test]
    fn a_character_may_be_split_over_two_reads() {
        let keystrokes = &mut Keystrokes::default();
        assert_eq!(
            text_of(keystrokes, &[(0x4e94, 0, true, 1), (0xd840, 0, true, 1)]),
            "五"
        );
        assert_eq!(text_of(keystrokes, &[(0xdc0b, 0, true, 1)]), "𠀋");
    }
}
