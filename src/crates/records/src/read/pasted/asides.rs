//! Remarks inside a line of moves, whose points were not played: a comment at its end, words in
//! brackets, and offers for the fifth move.

use super::{
    mention::has_point,
    tokens::{Token, is_comment, unreadable, words},
};
use crate::read::text::{TextLine, plain};

/// From ` # ` to the end of the line.
pub(super) fn comment(line: TextLine<'_>) -> Option<TextLine<'_>> {
    let starts = line
        .text
        .match_indices(" #")
        .chain(line.text.match_indices(" //"));
    let rests = starts.map(|(at, _)| &line.text[at + 1..]);
    // `h8 i9 // j10 k11` is a list with a sign in it.
    let is_remark = |rest: &&str| {
        !has_point(rest)
            || is_comment(rest) && {
                unreadable(TextLine::whole(rest.trim_start_matches('#'))).is_some()
            }
    };
    rests.take(8).find(is_remark).map(|rest| line.rest(rest))
}

/// Brackets that hold words, such as `(5A: g9)` or `{good move}`, and follow a move.
pub(super) fn in_brackets(line: TextLine<'_>, follows_move: bool) -> Vec<TextLine<'_>> {
    let first_move = words(line).find(|it| it.is_move()).map(|it| it.offset);
    let parts = line.split(|c| ")]}".contains(plain(c)));
    let brackets = parts.filter_map(|part| {
        let start = part.text.rfind(|c| "([{".contains(plain(c)))?;
        let is_closed = part.text.ends_with(|c| ")]}".contains(plain(c)));
        is_closed.then(|| part.rest(&part.text[start..]))
    });
    let is_aside = |it: &TextLine| {
        (follows_move || first_move.is_some_and(|at| at < it.offset)) && unreadable(*it).is_some()
    };
    brackets.filter(is_aside).collect()
}

/// `5A: i7 5B: h9`: one point after each label.
pub(super) fn offers(line: TextLine<'_>) -> Option<TextLine<'_>> {
    let is_label = |text: &str| matches!(text.as_bytes(), [b'5', b'A'..=b'L' | b'a'..=b'l']);
    let mut words = words(line)
        .skip_while(|it| it.token != Token::Other)
        .peekable();
    let (start, mut end) = (words.peek()?.offset, None);
    while words.next_if(|it| is_label(it.text)).is_some() {
        end = Some(words.next().filter(|it| it.is_move())?.end());
    }
    Some(line.part(start - line.offset..end? - line.offset))
}
