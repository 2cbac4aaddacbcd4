//! The words of a move list.

use std::iter;

use wuziqi_rules::Move;

use super::text::{Line, plain};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Move(Move),
    /// A move number that is marked as one, such as `12.`.
    Ordinal,
    /// A bare number: a move number, or a move that lost its letter.
    Number(usize),
    /// A colour, or a choice in Swap2.
    Colour,
    Result,
    Other,
}

pub(super) struct Word<'a> {
    pub token: Token,
    pub text: &'a str,
    pub offset: usize,
}

const KEYWORDS: [(&str, Token); 13] = [
    ("pass", Token::Move(Move::Pass)),
    ("black", Token::Colour),
    ("white", Token::Colour),
    ("swap", Token::Colour),
    ("黑", Token::Colour),
    ("白", Token::Colour),
    ("1-0", Token::Result),
    ("0-1", Token::Result),
    ("1/2-1/2", Token::Result),
    ("½-½", Token::Result),
    ("*", Token::Result),
    ("resign", Token::Result),
    ("第", Token::Ordinal),
];

fn is_separator(character: char) -> bool {
    " ,;.:-/|>→\"'()[]【】!?".contains(plain(character))
}

pub(super) fn words(line: Line<'_>) -> impl Iterator<Item = Word<'_>> {
    let mut rest = line.text.split(" #").next().unwrap_or(line.text);
    let end = line.offset + rest.len();
    iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let offset = end - rest.len();
        let (token, length) = first_token(rest).or_else(|| {
            let length = rest.find(is_separator).unwrap_or(rest.len());
            (length > 0).then_some((Token::Other, length))
        })?;
        let text;
        (text, rest) = rest.split_at(length);
        Some(Word {
            token,
            text,
            offset,
        })
    })
}

/// The token that `text` starts with, and its length in bytes.
fn first_token(text: &str) -> Option<(Token, usize)> {
    const LONGEST: usize = 8;
    let characters = text.chars().take(LONGEST);
    let start: String = characters.map(|c| plain(c).to_ascii_lowercase()).collect();
    let bytes_of = |count: usize| text.chars().take(count).map(char::len_utf8).sum();
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    for (keyword, token) in KEYWORDS {
        let Some(after) = start.strip_prefix(keyword) else {
            continue;
        };
        // "passed" is a word, but "passh8" is two moves.
        if after.bytes().take_while(u8::is_ascii_alphabetic).count() < 2 || after.starts_with("pa")
        {
            return Some((token, bytes_of(keyword.chars().count())));
        }
    }
    if start.starts_with(|c: char| c.is_ascii_alphabetic()) {
        let length = 1 + digits(&start[1..]);
        let point = start[..length].parse().ok()?;
        return Some((Token::Move(Move::Place(point)), bytes_of(length)));
    }
    let (number, after) = start.split_at(digits(&start));
    let token = match after.chars().next() {
        Some('.' | ')' | ':') => Token::Ordinal,
        Some('手') => return Some((Token::Ordinal, bytes_of(number.len() + 1))),
        Some(next) if !is_separator(next) => return None,
        _ => Token::Number(number.parse().ok()?),
    };
    (!number.is_empty()).then(|| (token, bytes_of(number.len())))
}

/// Whether a line that is not all moves is a title or a remark, rather than mistyped moves.
pub(super) fn is_prose(line: Line) -> bool {
    if line.text.starts_with('#') || line.text.starts_with("//") {
        return true;
    }
    let (mut moves, mut others, mut real_words, mut starts_with_move) = (0, 0, 0, None);
    for Word { token, text, .. } in words(line) {
        let is_move = matches!(token, Token::Move(_));
        moves += usize::from(is_move);
        others += usize::from(token == Token::Other);
        real_words += usize::from(token == Token::Other && is_real_word(text));
        if is_move || token == Token::Other {
            starts_with_move.get_or_insert(is_move);
        }
    }
    let has_digit = line.text.chars().any(char::is_numeric);
    let is_ruler = !line.text.chars().any(char::is_alphanumeric) && line.text.len() > 2;
    is_ruler
        || !has_digit && others >= 3
        || starts_with_move == Some(false) && real_words > 0 && moves <= real_words.min(2)
}

/// Whether a word is too far from any point to be a slip of the fingers.
fn is_real_word(word: &str) -> bool {
    let letters = word.chars().take_while(char::is_ascii_alphabetic).count();
    let is_number = |text: &str| text.parse::<u8>().is_ok();
    let size = word.split_once(['x', '×']);
    letters > 3
        || letters == 3 && !is_number(&word[letters..])
        || size.is_some_and(|(width, height)| width == height && is_number(width))
        || word
            .chars()
            .any(|c| c.is_alphabetic() && !plain(c).is_ascii())
}
