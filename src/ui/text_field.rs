//! Text that is edited at a caret.

use std::cell::Cell;
use std::ops::Range;

use ratatui::style::Modifier;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::look::Tone;
use super::{Column, Heading, Key};
use crate::locale::printable;
use crate::model::Name;

/// What became of text that a field has no room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TooLong {
    /// The field took its start, and now has this many characters.
    Cut(usize),
    /// The field took none of it, and holds at most this many bytes.
    Refused(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct TextField {
    text: String,
    /// A byte offset, between two characters as the eye counts them.
    caret: usize,
    most_bytes: usize,
    most_chars: usize,
    /// Whether Enter begins a line.
    has_lines: bool,
    edits: u64,
    /// The width at which it was last drawn, which up and down go by.
    width: Cell<u16>,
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
            has_lines: false,
            edits: 0,
            width: Cell::new(u16::MAX),
        }
    }

    pub fn of_lines(text: &str, most_bytes: usize) -> Self {
        let text = printable_lines(text);
        Self {
            caret: text.len(),
            text,
            has_lines: true,
            ..Self::new("", most_bytes)
        }
    }

    pub fn of_chars(text: &str, most_chars: usize) -> Self {
        Self {
            most_chars,
            ..Self::new(text, usize::MAX)
        }
    }

    /// With room for any path or address.
    pub fn of_path(text: &str) -> Self {
        Self::new(text, 4096)
    }

    pub fn of_name(name: Option<&Name>) -> Self {
        Self::of_chars(name.map_or("", Name::as_str), Name::LONGEST)
    }

    /// How often the text has been changed.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Puts `text` at the caret, unless that would make the whole too long. A name takes what fits.
    pub fn insert(&mut self, text: &str) -> Result<(), TooLong> {
        if self.text.len() + text.len() > self.most_bytes {
            return Err(TooLong::Refused(self.most_bytes));
        }
        let room = self.most_chars.saturating_sub(self.text.chars().count());
        let whole = if self.has_lines {
            printable_lines(text)
        } else {
            printable(text)
        };
        let text: String = whole.chars().take(room).collect();
        self.edits += 1;
        self.text.insert_str(self.caret, &text);
        self.caret += text.len();
        (text == whole)
            .then_some(())
            .ok_or(TooLong::Cut(self.most_chars))
    }

    /// Takes a key that edits or moves the caret, and tells whether this was one.
    pub fn key(&mut self, key: Key) -> bool {
        let (before, after) = self.text.split_at(self.caret);
        let left = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let right = self.caret + after.graphemes(true).next().map_or(0, str::len);
        match key {
            // Whoever types sees that the field is full.
            Key::Char(c) => _ = self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Arrow(Heading::Left) => self.caret = left,
            Key::Arrow(Heading::Right) => self.caret = right,
            Key::Enter if self.has_lines => _ = self.insert("\n"),
            Key::Arrow(way) if self.has_lines => self.change_row(way == Heading::Down),
            Key::Home if self.has_lines => self.caret = before.rfind('\n').map_or(0, |at| at + 1),
            Key::End if self.has_lines => self.caret += after.find('\n').unwrap_or(after.len()),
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

    fn remove(&mut self, part: Range<usize>) {
        (self.caret, self.edits) = (part.start, self.edits + 1);
        self.text.replace_range(part, "");
    }

    /// Each place for the caret, with what is drawn there, row by row.
    fn rows(&self) -> Vec<Vec<(usize, &str)>> {
        let at_end =
            (self.caret == self.text.len() || self.has_lines).then_some((self.text.len(), "_"));
        let (mut rows, mut row, mut used) = (Vec::new(), Vec::<(usize, &str)>::new(), 0);
        for (offset, grapheme) in self.text.grapheme_indices(true).chain(at_end) {
            let is_unseen = grapheme == "\n" || offset == self.text.len() && offset != self.caret;
            let shown = if is_unseen { " " } else { grapheme };
            if used + shown.width() > self.width.get().into() && !row.is_empty() {
                // A row may end after a space, and anywhere in Chinese.
                let may_end = |it: &(usize, &str)| it.1 == " " || it.1.width() > 1;
                let end = row.iter().rposition(may_end);
                let carried = row.split_off(end.map_or(row.len(), |end| end + 1));
                used = carried.iter().map(|it| it.1.width()).sum();
                rows.push(std::mem::replace(&mut row, carried));
            }
            row.push((offset, shown));
            used += shown.width();
            if grapheme == "\n" {
                rows.push(std::mem::take(&mut row));
                used = 0;
            }
        }
        rows.push(row);
        rows
    }

    fn caret_row(&self, rows: &[Vec<(usize, &str)>]) -> usize {
        let is_past = |row: &Vec<(usize, &str)>| row.last().is_some_and(|it| it.0 >= self.caret);
        rows.iter().position(is_past).unwrap_or_default()
    }

    fn change_row(&mut self, down: bool) {
        let rows = self.rows();
        let index = self.caret_row(&rows);
        let before = rows[index].iter().filter(|it| it.0 < self.caret);
        let (wanted, mut used) = (before.map(|it| it.1.width()).sum::<usize>(), 0);
        let next = rows.get(if down {
            index + 1
        } else {
            index.wrapping_sub(1)
        });
        let places = next.into_iter().flatten();
        let reached = places.take_while(|it| {
            used += it.1.width();
            used - it.1.width() <= wanted
        });
        self.caret = reached.last().map_or(self.caret, |it| it.0);
    }

    /// Adds at most `most_rows` rows of it to `column`, the one with the caret among them.
    pub fn write(&self, column: &mut Column, most_rows: usize) {
        self.width.set(column.width);
        let rows = self.rows();
        let first = (self.caret_row(&rows) + 1).saturating_sub(most_rows);
        for row in rows.iter().skip(first).take(most_rows) {
            let span = |&(offset, shown): &(usize, &str)| {
                let mut span = column.span(shown, Tone::Accent);
                if offset == self.caret && (self.has_lines || offset < self.text.len()) {
                    span.style = span.style.add_modifier(Modifier::REVERSED);
                }
                span
            };
            column.line(row.iter().map(span).collect());
        }
    }
}

/// Terminals send a pasted line break as a carriage return.
fn printable_lines(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).map(printable).collect();
    lines.join("\n")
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
    fn lines_break_between_words_and_the_caret_moves_by_rows() {
        let mut field = TextField::of_lines("one two three\r\n五子棋\x1b", 99);
        field.width.set(9);
        let rows: Vec<_> = field
            .rows()
            .iter()
            .map(|row| row.iter().map(|it| it.1).collect::<String>())
            .collect();
        assert_eq!(rows, ["one two ", "three ", "五子棋_"]);
        let up = Key::Arrow(Heading::Up);
        for key in [LEFT, up, Key::Char('!'), up, Key::Enter] {
            assert!(field.key(key));
        }
        assert_eq!(field.text, "one t\nwo thre!e\n五子棋");
    }

    #[test]
    fn control_codes_and_text_past_the_limit_stay_out() {
        assert_eq!(edited("a\x1b", &[Key::Char('\u{9b}')]), "a");
        assert_eq!(edited("五子棋五", &[Key::Char('x')]), "五子棋五");
    }
}
