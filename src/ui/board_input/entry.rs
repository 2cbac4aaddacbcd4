//! A move typed in place of moving the cursor.

use wuziqi_rules::{Move, Point};

use crate::locale::{Words, printable};
use crate::model::half_width;
use crate::tr;

/// Why what was typed is no move.
#[derive(Debug, PartialEq)]
pub(crate) enum Slip {
    /// This text, on a board of this size.
    Nonsense(String, u8),
    OffBoard(String),
    /// Any text, while a choice is awaited.
    ChoiceFirst,
}

impl Slip {
    pub fn words(&self, words: Words) -> String {
        let language = words.language;
        match self {
            Self::Nonsense(text, size) => {
                let example = Point::new(size / 2, size / 2).to_string();
                tr!(
                    language,
                    "refused-nonsense",
                    text = printable(text),
                    example = example
                )
            }
            Self::OffBoard(text) => tr!(language, "refused-off-board", point = printable(text)),
            Self::ChoiceFirst => tr!(language, "refused-choice-first"),
        }
    }
}

/// Reads `k10`, a row and a column such as `2 3`, or `pass`.
pub(super) fn parse_move(typed: &str, size: u8) -> Result<Move, Slip> {
    let text = typed
        .trim()
        .chars()
        .map(half_width)
        .collect::<String>()
        .to_ascii_lowercase();
    if text == "pass" {
        return Ok(Move::Pass);
    }
    let number = |digits: &str| digits.trim().parse::<i64>().ok();
    let place = match text.as_bytes().first() {
        Some(letter @ b'a'..=b'z') => number(&text[1..]).zip(Some(i64::from(letter - b'a') + 1)),
        _ => text
            .split_once([' ', ','])
            .and_then(|(row, column)| number(row).zip(number(column))),
    };
    let (row, column) = place.ok_or_else(|| Slip::Nonsense(typed.trim().to_owned(), size))?;
    let index = |n: i64| (1..=size.into()).contains(&n).then(|| n as u8 - 1);
    match (index(column), index(row)) {
        (Some(column), Some(row)) => Ok(Point::new(column, row).into()),
        _ => Err(Slip::OffBoard(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_in_either_form() {
        for text in ["c2", "C2", "2 3", "2,3", "2, 3", "ｃ２", "2，3"] {
            assert_eq!(parse_move(text, 3), Ok(Point::new(2, 1).into()), "{text}");
        }
    }

    #[test]
    fn nonsense_differs_from_a_point_off_the_board() {
        for text in ["", "k", "5", "abc", "五", "1 2 3", "a1b"] {
            assert!(
                matches!(parse_move(text, 19), Err(Slip::Nonsense(..))),
                "{text}"
            );
        }
        for text in ["t1", "a0", "a20", "a999", "0 1", "4 300", "-1 2"] {
            assert!(
                matches!(parse_move(text, 19), Err(Slip::OffBoard(_))),
                "{text}"
            );
        }
    }
}
