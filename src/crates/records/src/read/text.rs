//! What the line-based formats share.

/// White space, and the invisible characters that editors and old systems leave behind.
#[inline]
pub(crate) fn is_blank(character: char) -> bool {
    !character.is_ascii_graphic()
        && (character.is_whitespace()
            || matches!(character, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}'))
}

/// The ASCII twin of a character typed on a Chinese keyboard or changed by a word processor.
pub(crate) fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '、' | '。' => '.',
        '‐'..='―' | '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '×' => 'x',
        _ if is_blank(character) => ' ',
        _ => character,
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub offset: usize,
    pub text: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = TextLine<'_>> {
    // A spreadsheet writes an empty row as its separators.
    every_line(text).filter(|line| !line.text.chars().all(is_separator))
}

/// All but blank lines and the fences of a block of code.
pub(super) fn every_line(text: &str) -> impl Iterator<Item = TextLine<'_>> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        let rest = line.trim_start_matches(is_blank);
        let line = TextLine {
            offset: end - rest.len(),
            text: rest.trim_end_matches(is_blank),
        };
        let fence = line.text.strip_prefix("```");
        let is_fence = fence.is_some_and(|it| it.chars().all(|c| c.is_ascii_alphabetic()));
        (!line.text.is_empty() && !is_fence).then_some(line)
    })
}

fn is_separator(character: char) -> bool {
    character == '、' || matches!(plain(character), ' ' | ',' | ';' | '"' | '|')
}

impl<'a> TextLine<'a> {
    /// A text that is not part of the file.
    pub fn whole(text: &'a str) -> Self {
        Self { offset: 0, text }
    }

    /// The end of this line that `text` is.
    pub fn rest(self, text: &'a str) -> Self {
        let offset = self.offset + self.text.len() - text.len();
        Self { offset, text }
    }

    /// A copy of this line in which parts have become spaces.
    pub fn with_text(self, text: &str) -> TextLine<'_> {
        let rest = text.trim_start();
        TextLine {
            offset: self.offset + text.len() - rest.len(),
            text: rest.trim_end(),
        }
    }

    /// The parts up to and including each character that `ends` one.
    pub fn split(self, ends: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut end = self.offset;
        self.text.split_inclusive(ends).map(move |text| {
            end += text.len();
            let offset = end - text.len();
            Self { offset, text }
        })
    }

    /// These bytes of the line.
    pub fn part(self, bytes: std::ops::Range<usize>) -> Self {
        let offset = self.offset + bytes.start;
        let text = &self.text[bytes];
        Self { offset, text }
    }

    /// Puts spaces in the place of `part` in a `copy` of this line, so that offsets hold.
    pub fn blank(self, copy: &mut String, part: TextLine) {
        let (start, length) = (part.offset - self.offset, part.text.len());
        copy.replace_range(start..start + length, &" ".repeat(length));
    }

    /// This line of a part that starts at `start` in the file.
    pub fn after(self, start: usize) -> Self {
        let offset = start + self.offset;
        Self { offset, ..self }
    }

    /// The first few fields. No line of these formats has more.
    pub fn fields(&self) -> Vec<String> {
        let fields = self.text.split(is_separator).filter(|f| !f.is_empty());
        let plain_field = |field: &str| field.chars().map(plain).collect();
        fields.take(8).map(plain_field).collect()
    }

    /// The fields, if all are whole numbers.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.fields().iter().map(|f| f.parse().ok()).collect()
    }
}
