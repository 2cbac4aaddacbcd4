//! Points in the text around a game. Skipping one could lose a move, so it must have a stone in the
//! game, or stand in a form that shows it to be no move.

use wuziqi_rules::Point;

use super::{
    address,
    phrases::{compact, is_among},
    tokens::{Token, is_comment, is_opening_code, words},
};
use crate::read::text::{TextLine, plain};

/// Labels of a line whose points were not played.
const LABELS: &str = "solution answer hint lastmove 答案 正解 解答 提示";
/// Parts of the names of the 26 openings, whose codes look like points.
const OPENING_WORDS: &str = "opening getsu setsu sei 月 星 开局 開局";

/// The points of a skipped line that may be moves, with their offsets.
pub(super) fn unexplained(line: TextLine) -> Vec<(Point, usize)> {
    let label = line.text.split_once(|c| plain(c) == ':');
    let is_labelled = label.is_some_and(|it| is_among(&compact(it.0), LABELS));
    if is_labelled || is_comment(line.text) {
        return Vec::new();
    }
    let mut text = line.text.to_owned();
    address::addresses(line).for_each(|address| line.blank(&mut text, address));
    let line = TextLine {
        text: &text,
        ..line
    };
    let lower = text.to_lowercase();
    let names_opening = OPENING_WORDS.split(' ').any(|it| lower.contains(it));
    let statements = line.split(|c| ".!?".contains(plain(c)) && c != '、');
    let statements = statements.filter(|it| !it.text.ends_with(|c| plain(c) == '?'));
    let mut points = statements.flat_map(points).peekable();
    points.next_if(|it| names_opening && is_opening_code(it.text));
    let placed = points.flat_map(words).filter_map(|word| match word.token {
        Token::Move(next) => Some((next.point()?, word.offset)),
        _ => None,
    });
    placed.collect()
}

pub(super) fn has_point(text: &str) -> bool {
    points(TextLine::whole(text)).next().is_some()
}

/// The words that are points of the largest board, or several of them run together.
fn points(line: TextLine<'_>) -> impl Iterator<Item = TextLine<'_>> {
    let is_gap = |c| !plain(c).is_ascii_alphanumeric();
    let words = line.split(is_gap).map(move |word| TextLine {
        text: word.text.trim_end_matches(is_gap),
        ..word
    });
    words.filter(|word| {
        let letters: String = word.text.chars().map(plain).collect();
        let mut rows = letters.split(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='v'));
        let is_row = |row: &str| matches!(row.parse(), Ok(1..=22_u8));
        !letters.is_empty() && rows.next() == Some("") && rows.all(is_row)
    })
}
