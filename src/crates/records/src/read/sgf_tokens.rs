//! The punctuation, names and values of SGF.

use super::text::{is_blank, plain};
use crate::{
    Cause,
    error::{Fault, excerpt},
    property::value_end,
};

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Name(String),
    /// Still escaped.
    Value(&'a str),
}

pub(super) struct Tokens<'a> {
    pub text: &'a str,
    pub offset: usize,
}

/// The offset of the next `(` that opens a game, rather than a remark in a title.
pub(super) fn game_start(text: &str, from: usize) -> Option<usize> {
    let opens_game = |&start: &usize| {
        let rest = text[start + 1..].trim_start_matches(is_blank);
        let name = rest.bytes().take_while(u8::is_ascii_uppercase).count();
        rest.starts_with([';', '；']) || name > 0 && rest[name..].starts_with('[')
    };
    let brackets = text[from..].match_indices('(');
    brackets.map(|(index, _)| from + index).find(opens_game)
}

impl<'a> Tokens<'a> {
    /// The next token and its offset, or `None` at the end of the text.
    pub fn next(&mut self) -> Result<Option<(Token<'a>, usize)>, Fault> {
        let rest = self.text[self.offset..].trim_start_matches(is_blank);
        let start = self.text.len() - rest.len();
        let Some(first) = rest.chars().next() else {
            return Ok(None);
        };
        let (token, length) = match plain(first) {
            '(' => (Token::Open, first.len_utf8()),
            ')' => (Token::Close, first.len_utf8()),
            ';' => (Token::Node, first.len_utf8()),
            _ if first == '[' => {
                let end = value_end(rest).ok_or(Cause::Unclosed('[').at(start))?;
                (Token::Value(&rest[1..end]), end + 1)
            }
            _ if first.is_ascii_alphanumeric() => {
                let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
                let after = rest[length..].trim_start_matches(is_blank);
                if after.is_empty() {
                    return Ok(None);
                } else if !after.starts_with('[') {
                    return Err(Cause::Unexpected(excerpt(&rest[..length])).at(start));
                }
                (Token::Name(name(&rest[..length])), length)
            }
            _ => return Err(Cause::Unexpected(first.escape_debug().collect()).at(start)),
        };
        self.offset = start + length;
        Ok(Some((token, start)))
    }
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count. Typed files may
/// have no capitals at all.
fn name(written: &str) -> String {
    if written.len() > 2 && written.bytes().any(|byte| byte.is_ascii_uppercase()) {
        written.replace(|c: char| c.is_ascii_lowercase(), "")
    } else {
        written.to_ascii_uppercase()
    }
}
