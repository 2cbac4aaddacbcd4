//! The words of a move list.

use std::iter;

use wuziqi_rules::{Move, Side};

use crate::{
    Cause,
    error::{Fault, excerpt},
    read::text::{TextLine, plain},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Move(Move),
    /// A move number that is marked as one, such as `12.`.
    Ordinal,
    /// A bare number: a move number, or a move that lost its letter.
    Number(usize),
    /// Whose move follows, or a choice in Swap2.
    Colour(Side),
    Swap,
    /// `Moves:`, which ends the lists of stones.
    Label,
    /// So many hyphens in a row, which join moves or stand for passes.
    Dashes(u8),
    LongDash,
    /// Yixin-Board's command, which a whole game follows.
    Command,
    Score,
    Resign,
    Other,
}

pub(super) struct Word<'a> {
    pub token: Token,
    pub text: &'a str,
    pub offset: usize,
}

const KEYWORDS: [(Token, &str); 8] = [
    (
        Token::Move(Move::Pass),
        "pass 停一手 停着 停著 虚着 虛著 パス",
    ),
    (Token::Colour(Side::Black), "black b: 黑方 黑棋 黑子 黑"),
    (Token::Colour(Side::White), "white w: 白方 白棋 白子 白"),
    (Token::Swap, "swap2 swap 交换 交換"),
    (Token::Command, "putpos getpos"),
    (Token::Score, "1-0 0-1 1:0 0:1 1/2-1/2 ½-½ 0.5-0.5"),
    (Token::Resign, "resigned resigns resign 认输 認輸"),
    (Token::Ordinal, "第"),
];

fn is_separator(character: char) -> bool {
    " ,;.:-/\\|<>→\"'`()[]{}【】「」!?_*=~+$".contains(plain(character))
}

pub(super) fn words(line: TextLine<'_>) -> impl Iterator<Item = Word<'_>> {
    let mut rest = line.text;
    let end = line.offset + rest.len();
    let mut is_after_word = false;
    iter::from_fn(move || {
        let (token, length) = loop {
            let next = rest.chars().next()?;
            if is_after_word && rest == " *" {
                // PlayOK's result of an unfinished game.
                break (Token::Score, rest.len());
            } else if let Some(dashes) = dashes(rest) {
                break dashes;
            } else if !is_separator(next) {
                break first_token(rest).unwrap_or_else(|| (Token::Other, other_length(rest)));
            }
            let is_arrow = plain(next) == '-';
            rest = &rest[next.len_utf8()..];
            rest = rest.trim_start_matches(|c| is_arrow && plain(c) == '-');
        };
        let (text, offset);
        offset = end - rest.len();
        (text, rest) = rest.split_at(length);
        is_after_word = true;
        Some(Word {
            token,
            text,
            offset,
        })
    })
}

/// The dashes that `text` starts with, unless they are the shaft of an arrow.
fn dashes(text: &str) -> Option<(Token, usize)> {
    let rest = text.trim_start_matches(|c| plain(c) == '-');
    let run = &text[..text.len() - rest.len()];
    let count = u8::try_from(run.chars().count()).unwrap_or(u8::MAX);
    let token = if run.contains(['–', '—', '―']) && count <= 2 {
        Token::LongDash
    } else {
        Token::Dashes(count)
    };
    (count > 0 && !rest.starts_with(|c| plain(c) == '>')).then_some((token, run.len()))
}

/// The length of a word that means nothing here. Chinese runs into the moves without a space.
fn other_length(text: &str) -> usize {
    let is_chinese = text.starts_with(|c: char| c >= '\u{2e80}' && !plain(c).is_ascii());
    let ends = |c| is_separator(c) || is_chinese && plain(c).is_ascii_alphabetic();
    text.find(ends).unwrap_or(text.len())
}

pub(super) fn has_move(line: TextLine) -> bool {
    words(line).any(|word| word.is_move())
}

pub(super) fn unreadable(line: TextLine<'_>) -> Option<Word<'_>> {
    words(line).find(|word| word.token == Token::Other)
}

pub(in crate::read) fn is_all_moves(line: TextLine) -> bool {
    has_move(line) && unreadable(line).is_none()
}

impl Word<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.token, Token::Move(_))
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// The lists in backticks that a sentence has. One point is no list.
pub(super) fn quoted_lists(line: TextLine<'_>) -> Result<Vec<TextLine<'_>>, Fault> {
    let (mut lists, mut rest) = (Vec::new(), line.text);
    while let Some((_, opened)) = rest.split_once('`') {
        let opened = opened.trim_start_matches('`');
        let (text, after) = opened.split_once('`').unwrap_or((opened, ""));
        let span = TextLine {
            text,
            ..line.rest(opened)
        };
        let moves = words(span).filter(Word::is_move).count();
        let is_wrong = |word: &Word| matches!(word.token, Token::Other | Token::Number(_));
        match words(span).find(is_wrong) {
            Some(wrong) if moves > 0 => {
                return Err(Cause::NotAMove(excerpt(wrong.text)).at(wrong.offset));
            }
            None if moves > 1 => lists.push(span),
            _ => {}
        }
        rest = after.trim_start_matches('`');
    }
    Ok(lists)
}

/// The first list in a sentence such as `what about h8i9j10 here?`, between the words around it.
pub(super) fn run_in_sentence(line: TextLine<'_>) -> Option<[TextLine<'_>; 3]> {
    let is_other = |word: &Word| matches!(word.token, Token::Other | Token::Number(_));
    let end_of = |word: &Word| word.end() - line.offset;
    let mut rest = words(line).peekable();
    let before = iter::from_fn(|| rest.next_if(|it| !it.is_move()));
    let before = before.filter(is_other).last();
    let (mut moves, mut end) = (0, 0);
    while let Some(word) = rest.next_if(|it| !is_other(it)) {
        moves += usize::from(word.is_move());
        let is_pass = matches!(word.token, Token::Dashes(_)) && word.offset == line.offset + end;
        if word.is_move() || word.token == Token::Score || is_pass {
            end = end_of(&word);
        }
    }
    let after = rest.next();
    let later = rest.filter(Word::is_move).count();
    // A word beside the list that could be a mistyped move is one.
    let is_prose =
        |word: &Word| word.text.len() > 1 && !word.text.contains(|c| plain(c).is_ascii_digit());
    let is_real = |word: &Word| word.token == Token::Other && is_real_word(word.text);
    let is_list = match (&before, &after) {
        (_, Some(after)) if is_about_a_move(after.text) => {
            moves > 2 && before.as_ref().is_none_or(is_prose)
        }
        (Some(before), _) => {
            let is_sentence = words(line).any(|it| is_real(&it)) && later < 2;
            moves > 2 && is_sentence && is_prose(before) && after.as_ref().is_none_or(is_prose)
        }
        (None, Some(after)) => moves > 1 && later == 0 && is_prose(after) && is_real(after),
        (None, None) => false,
    };
    let start = before.as_ref().map_or(0, end_of);
    is_list.then(|| [0..start, start..end, end..line.text.len()].map(|it| line.part(it)))
}

/// `5th`, as in "5th at i7?".
fn is_about_a_move(word: &str) -> bool {
    let ending = word.trim_start_matches(|c: char| c.is_ascii_digit());
    ending.len() < word.len() && ["st", "nd", "rd", "th"].contains(&ending)
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ') || text.starts_with("//")
}

/// `D1` to `D13`, and `I1` to `I13`.
pub(super) fn is_opening_code(word: &str) -> bool {
    let number = word.strip_prefix(['D', 'I']).and_then(|it| it.parse().ok());
    matches!(number, Some(1..=13_u8))
}

/// Splits the code of an opening, which looks like a point, off `D4 Kagetsu` or `I7: h8`.
pub(super) fn split_opening_code(line: TextLine<'_>) -> Option<(&str, TextLine<'_>)> {
    let mut words = words(line);
    let code = words.next().filter(|it| is_opening_code(it.text))?;
    let rest = &line.text[code.end() - line.offset..];
    let has_name =
        (words.next()).is_some_and(|it| it.token == Token::Other && is_real_word(it.text));
    let is_label = rest.trim_start().starts_with(|c| plain(c) == ':');
    (has_name || is_label).then(|| (code.text, line.rest(rest)))
}

/// The token that `text` starts with, and its length in bytes.
fn first_token(text: &str) -> Option<(Token, usize)> {
    const LONGEST: usize = 10;
    /// May follow a colour.
    const STONES: &str = " stones";
    let characters = text.chars().take(LONGEST);
    let start: String = characters.map(|c| plain(c).to_ascii_lowercase()).collect();
    let bytes_of = |count: usize| text.chars().take(count).map(char::len_utf8).sum();
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let spellings = |(token, words): (_, &'static str)| words.split(' ').map(move |it| (token, it));
    // Nearly every word is a point, and no keyword starts like one.
    let is_point = matches!(start.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    if !is_point && let Some(length) = label_length(text) {
        return Some((Token::Label, length));
    }
    for (token, keyword) in KEYWORDS
        .into_iter()
        .filter(|_| !is_point)
        .flat_map(spellings)
    {
        let Some(after) = start.strip_prefix(keyword) else {
            continue;
        };
        if token == Token::Score && after.starts_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        // "passed" is a word, but "passh8" is two moves.
        if after.bytes().take_while(u8::is_ascii_alphabetic).count() < 2 || after.starts_with("pa")
        {
            let length: usize = bytes_of(keyword.chars().count());
            let noun = text[length..].get(..STONES.len());
            let has_noun = noun.is_some_and(|it| it.eq_ignore_ascii_case(STONES));
            return Some((token, length + usize::from(has_noun) * STONES.len()));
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

/// The length of `Moves:` at the start of `text`, unless a count of moves follows.
fn label_length(text: &str) -> Option<usize> {
    const LABELS: [&str; 8] = [
        "moves", "move", "sequence", "着法", "著法", "走法", "手顺", "手順",
    ];
    let is_start = |it: &&str| (text.get(..it.len())).is_some_and(|s| s.eq_ignore_ascii_case(it));
    let rest = text[LABELS.into_iter().find(is_start)?.len()..].trim_start_matches([' ', '*']);
    let rest = rest.strip_prefix(|c| ":=".contains(plain(c)))?;
    let value = rest.trim_start_matches([' ', '*']);
    let after_count = value.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_count = after_count.len() < value.len() && !after_count.starts_with(['.', ')']);
    (!is_count).then_some(text.len() - rest.len())
}

/// Whether a line that is not all moves is a title or a remark, rather than mistyped moves.
pub(super) fn is_prose(line: TextLine) -> bool {
    if is_comment(line.text) || line.text.starts_with('#') && !has_move(line) {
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
