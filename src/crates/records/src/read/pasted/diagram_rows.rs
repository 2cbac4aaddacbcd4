//! The lines of a diagram, and the cells in them.

use wuziqi_rules::Side;

use crate::read::text::{TextLine, plain};

/// Symbols in one group stand in for each other. Two groups for one side mean that one is a mark.
const BLACK: [&str; 4] = ["Xx✕✖❌Хх", "●⚫⬤◉◆■⬛", "@", "Bb黑"];
const WHITE: [&str; 2] = ["Oo0○⚪◯〇◎◇⭕Оо", "Ww白"];
const EMPTY: &str = ".,+_·・･∙⋅‧˙十□⬜➕🟨🟫🟧┼╋╬┌┬┐├┤└┴┘┏┳┓┣┫┗┻┛┯┠┨┷╔╤╗╟╢╚╧╝╦╠╣╩";
/// A black stone where nothing else is one, and otherwise a star point or a forbidden one.
const UNSURE: &str = "*#•";
const DASHES: &str = "-─━═=";
const BARS: &str = "|│┃║";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    /// With the index of its group.
    Stone(Side, usize),
    Empty,
    Unsure,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub character: char,
    pub offset: usize,
    /// It stands in brackets, as the last move does.
    pub is_last: bool,
}

impl Cell {
    pub fn symbol(self) -> Symbol {
        symbol(self.character)
    }
}

fn symbol(character: char) -> Symbol {
    let character = plain(character);
    let among = |side, groups: &[&str]| {
        let group = groups.iter().position(|it| it.contains(character))?;
        Some(Symbol::Stone(side, group))
    };
    match among(Side::Black, &BLACK).or_else(|| among(Side::White, &WHITE)) {
        Some(stone) => stone,
        None if UNSURE.contains(character) => Symbol::Unsure,
        None if character == ' ' || is_dash(character) || EMPTY.contains(character) => {
            Symbol::Empty
        }
        None => Symbol::Unknown,
    }
}

fn is_dash(character: char) -> bool {
    DASHES.contains(plain(character))
}

fn is_bar(character: char) -> bool {
    BARS.contains(plain(character))
}

/// Spaces, brackets, and what asks for a character to be drawn as an emoji.
fn is_gap(character: char) -> bool {
    " ()[]<>\"'`;\u{fe0e}\u{fe0f}".contains(plain(character))
}

/// A way to draw a board.
#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub(super) enum RowLayout {
    /// A symbol for each point. Dashes join points or draw a frame.
    Framed,
    /// The same, but a line of only crosses and dashes is a row of empty points.
    Lined,
    /// A dash is an empty point.
    Dashed,
    /// Commas divide the points.
    Listed,
    /// A full stop follows the number of each row.
    Dotted,
    /// Bars stand around each cell, which may be blank.
    Boxed,
    /// Bars stand only between the cells.
    Open,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub number: Option<u8>,
    /// Without the numbers.
    pub body: TextLine<'a>,
}

impl<'a> Row<'a> {
    /// `None` unless most of the line is what boards are drawn with.
    pub fn of(line: TextLine<'a>) -> Option<Self> {
        const LONGEST: usize = 400;
        let margin = |c| is_gap(c) && !"([".contains(c) || is_bar(c) || c == '$';
        let is_digit = |c| plain(c).is_ascii_digit();
        let start = line.text.trim_start_matches(margin);
        let after_number = start.trim_start_matches(is_digit);
        let digits = &start[..start.len() - after_number.len()];
        let digits: String = digits.chars().map(plain).collect();
        let number = digits.parse().ok();
        let mut body = line;
        if number.is_some() {
            body = line.rest(after_number.trim_start_matches([':', ')']));
            let end = body.text.trim_end_matches(|c| plain(c) == ' ' || is_bar(c));
            if let Some(rest) = end.strip_suffix(&digits) {
                body.text = rest;
            }
        }
        let text = body.text.trim_start_matches('$');
        let drawn = text.chars().filter(|&c| !is_gap(c));
        let is_known = |&c: &char| is_bar(c) || symbol(c) != Symbol::Unknown;
        let (all, known) = (drawn.clone().count(), drawn.filter(is_known).count());
        let mut pairs = text.chars().zip(text.chars().skip(1));
        let has_move = pairs.any(|(a, b)| a.is_ascii_alphabetic() && matches!(b, '1'..='9'));
        // RenLib's `----- Text Board -----` is mostly dashes.
        let is_word = |it: &str| it.len() > 3 && it.chars().filter(|c| !is_known(c)).count() > 1;
        let has_word = text.split(|c: char| !c.is_ascii_alphabetic()).any(is_word);
        let is_drawn = known >= 2 && 3 * known >= 2 * all;
        let is_row = text.len() < LONGEST && is_drawn && !has_move && !has_word;
        // The lines of SAV are mostly commas and noughts at times.
        let is_numbers =
            || !text.contains(is_bar) && line.numbers().is_some_and(|it| matches!(it.len(), 1..=3));
        (is_row && !is_numbers()).then(|| Self {
            number,
            body: body.rest(text),
        })
    }

    pub fn has_stone(&self) -> bool {
        (self.body.text.chars()).any(|c| matches!(symbol(c), Symbol::Stone(..)))
    }

    /// No cells, if in this style it is only part of the frame.
    pub fn cells(&self, style: RowLayout) -> Vec<Cell> {
        let TextLine { text, offset } = self.body;
        let dashes = text.chars().filter(|&c| is_dash(c)).count();
        let is_bare = self.number.is_none()
            && text
                .chars()
                .all(|c| is_gap(c) || is_bar(c) || ":_".contains(c) || symbol(c) == Symbol::Empty);
        let is_frame = is_bare && dashes > 2 && !text.contains(['.', '·']);
        if is_frame && !matches!(style, RowLayout::Lined | RowLayout::Dashed) {
            return Vec::new();
        }
        let is_skipped = |c| match style {
            RowLayout::Dashed => is_gap(c),
            RowLayout::Listed => is_gap(c) || plain(c) == ',',
            _ => is_gap(c) || is_dash(c),
        };
        let cells_in = |part: &'a str, start: usize| {
            let kept = part
                .char_indices()
                .filter(move |&(_, c)| !is_skipped(c) && !is_bar(c));
            kept.map(move |(at, character)| Cell {
                character,
                offset: start + at,
                is_last: part[..at].ends_with(|c| "([".contains(plain(c)))
                    && part[at..]
                        .chars()
                        .nth(1)
                        .is_some_and(|c| ")]".contains(plain(c))),
            })
        };
        if !matches!(style, RowLayout::Boxed | RowLayout::Open) {
            let stops =
                style == RowLayout::Dotted && self.number.is_some() && text.starts_with('.');
            return cells_in(text, offset).skip(stops.into()).collect();
        }
        let mut boxes: Vec<_> = text.split(is_bar).collect();
        if style == RowLayout::Boxed {
            boxes.pop();
            boxes.drain(..boxes.len().min(1));
        }
        let blank = Cell {
            character: ' ',
            offset,
            is_last: false,
        };
        let filled = |part: &'a str| {
            let start = offset + (part.as_ptr() as usize - text.as_ptr() as usize);
            let cells: Vec<_> = cells_in(part, start).collect();
            if cells.is_empty() { vec![blank] } else { cells }
        };
        boxes.into_iter().flat_map(filled).collect()
    }
}

/// The first column's index and how many there are, if `line` names the columns.
pub(super) fn columns(line: TextLine) -> Option<(u8, usize)> {
    let text: String = line.text.chars().take(200).map(plain).collect();
    let is_padding = |c| is_gap(c) || is_bar(c) || c == ',';
    let numbers = text.split(is_padding).filter(|word| !word.is_empty());
    let numbers: Option<Vec<u8>> = numbers.map(|word| word.parse().ok()).collect();
    if let Some(numbers) = numbers {
        let counts_on = |pair: &[u8]| pair[0].checked_add(1) == Some(pair[1]) || pair == [9, 0];
        let is_header = numbers.len() > 2 && numbers[0] < 2 && numbers.windows(2).all(counts_on);
        return is_header.then_some((0, numbers.len()));
    }
    let letters = text
        .to_ascii_lowercase()
        .replace(is_padding, "")
        .into_bytes();
    // Go boards have no column `i`.
    let follows = |pair: &[u8]| pair[0].checked_add(1) == Some(pair[1]) || pair == b"hj";
    let is_header = letters.len() > 2
        && letters.iter().all(u8::is_ascii_lowercase)
        && letters.windows(2).all(follows);
    is_header.then(|| (letters[0] - b'a', letters.len()))
}
