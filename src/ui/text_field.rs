//! One line of text, edited at a caret.

use ratatui::style::Modifier;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::look::Tone;
use super::{Column, Heading, Key};
use crate::locale::printable;
use crate::model::Name;

#[derive(Clone, Debug)]
pub(crate) struct TextField {
    text: String,
    /// A byte offset, between two characters as the eye counts them.
    caret: usize,
    most_bytes: usize,
    most_chars: usize,
}

impl TextField {
    /// With the caret at the end.
    pub fn new(text: &str, most_bytes: usize) -> Self {
        let text = printable(text);
        let caret = text.len();
        Self {
            text,
            caret,
            most_bytes,
            most_chars: usize::MAX,
        }
    }

    pub fn of_name(name: Option<&Name>) -> Self {
        Self {
            most_chars: Name::LONGEST,
            ..Self::new(name.map_or("", Name::as_str), usize::MAX)
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Puts `text` at the caret, unless that would make the whole too long. A name takes what fits.
    pub fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() <= self.most_bytes {
            let room = self.most_chars.saturating_sub(self.text.chars().count());
            let text: String = printable(text).chars().take(room).collect();
            self.text.insert_str(self.caret, &text);
            self.caret += text.len();
        }
    }

    /// Takes a key that edits or moves the caret, and tells whether this was one.
    pub fn key(&mut self, key: Key) -> bool {
        let (before, after) = self.text.split_at(self.caret);
        let left = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let right = self.caret + after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Char(c) => self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Arrow(Heading::Left) => self.caret = left,
            Key::Arrow(Heading::Right) => self.caret = right,
            Key::Home | Key::Ctrl('a') => self.caret = 0,
            Key::End | Key::Ctrl('e') => self.caret = self.text.len(),
            Key::Backspace => self.remove(left..self.caret),
            Key::Delete => self.remove(self.caret..right),
            Key::Ctrl('u') => self.remove(0..self.caret),
            _ => return false,
        }
        true
    }

    /// Offers a key to the field being typed in, if any is. Esc gives it up.
    pub fn offer(typed: &mut Option<Self>, key: Key) -> bool {
        let gives_up = typed.take_if(|_| key == Key::Esc).is_some();
        gives_up || typed.as_mut().is_some_and(|typed| typed.key(key))
    }

    /// The same, for pasted text.
    pub fn offer_text(typed: &mut Option<Self>, text: &str) -> bool {
        typed.as_mut().map(|typed| typed.insert(text)).is_some()
    }

    fn remove(&mut self, part: std::ops::Range<usize>) {
        self.caret = part.start;
        self.text.replace_range(part, "");
    }

    /// Adds at most `most_rows` rows of it to `column`, the one with the caret among them.
    pub fn write(&self, column: &mut Column, most_rows: usize) {
        let at_end = (self.caret == self.text.len()).then_some((usize::MAX, "_"));
        let (mut rows, mut caret_row) = (Vec::<Vec<_>>::new(), None);
        let mut room = 0;
        for (offset, grapheme) in self.text.grapheme_indices(true).chain(at_end) {
            if grapheme.width() > room || rows.is_empty() {
                rows.push(Vec::new());
                room = column.width.into();
            }
            room = room.saturating_sub(grapheme.width());
            let mut span = column.span(grapheme, Tone::Accent);
            if offset == self.caret {
                span.style = span.style.add_modifier(Modifier::REVERSED);
                caret_row = Some(rows.len());
            }
            rows.last_mut()
                .into_iter()
                .for_each(|row| row.push(span.clone()));
        }
        let first = caret_row.unwrap_or(rows.len()).saturating_sub(most_rows);
        rows.into_iter()
            .skip(first)
            .take(most_rows)
            .for_each(|row| column.line(row));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Key = Key::Arrow(Heading::Left);

    fn edited(text: &str, keys: &[Key]) -> String {
        let mut field = TextField::new(text, 12);
        assert!(keys.iter().all(|&key| field.key(key)));
        field.text
    }

    #[test]
    fn edits_happen_at_the_caret_and_take_whole_characters() {
        assert_eq!(edited("五棋", &[LEFT, Key::Char('子')]), "五子棋");
        assert_eq!(edited("ae\u{301}b", &[LEFT, Key::Backspace]), "ab");
        assert_eq!(
            edited("abc", &[Key::Home, Key::Backspace, LEFT, Key::Delete]),
            "bc"
        );
        assert_eq!(
            edited("abc", &[LEFT, Key::Ctrl('u'), Key::End, Key::Delete]),
            "c"
        );
    }

    #[test]
    fn control_codes_and_text_past_the_limit_stay_out() {
        assert_eq!(edited("a\x1b", &[Key::Char('\u{9b}')]), "a");
        assert_eq!(edited("五子棋五", &[Key::Char('x')]), "五子棋五");
    }
}
