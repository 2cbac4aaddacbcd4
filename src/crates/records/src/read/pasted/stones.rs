//! A position on one line: lfz084's `h8i9{f6g7}{e9j5}`, and quintet's `G8,H8/G9,H10`.

use wuziqi_rules::{Move, Side};

use super::{
    Pasted,
    tokens::{Token, has_move, words},
};
use crate::{
    Cause,
    error::{Fault, excerpt},
    read::text::{TextLine, plain},
};

/// Black's and White's stones, and the rest of their line.
pub(super) struct Stones<'a> {
    pub before: TextLine<'a>,
    lists: [TextLine<'a>; 2],
    pub after: TextLine<'a>,
}

/// The text before the first `sign`, and that after it.
fn split_at(line: TextLine<'_>, sign: char) -> Option<(TextLine<'_>, TextLine<'_>)> {
    let (text, rest) = line.text.split_once(|c| plain(c) == sign)?;
    Some((TextLine { text, ..line }, line.rest(rest)))
}

impl<'a> Stones<'a> {
    /// Moves may come before the braces.
    pub fn in_braces(line: TextLine<'a>) -> Option<Self> {
        let (before, rest) = split_at(line, '{')?;
        let (black, rest) = split_at(rest, '}')?;
        let (between, rest) = split_at(rest, '{')?;
        let (white, after) = split_at(rest, '}')?;
        let is_next = between.text.chars().all(|c| " ,".contains(plain(c)));
        let lists = [black, white];
        is_next.then_some(Self {
            before,
            lists,
            after,
        })
    }

    /// `line` is nothing but points. Two with a slash between them are two moves, and `h8/i9 j10`
    /// may be a pair and a half.
    pub fn around_slash(line: TextLine<'a>) -> Option<Self> {
        let (black, white) = split_at(line, '/').filter(|it| split_at(it.1, '/').is_none())?;
        let counts = [black, white].map(|it| words(it).count());
        let is_unclear = counts == [1, 1] || counts == [1, 2] && !white.text.contains(',');
        let is_points = has_move(line) && words(line).all(|it| it.is_move());
        (is_points && !is_unclear).then(|| Self {
            before: line.part(0..0),
            lists: [black, white],
            after: line.rest(""),
        })
    }

    /// Returns how many there are.
    pub fn set_up(&self, game: &mut Pasted) -> Result<usize, Fault> {
        for (side, list) in Side::ALL.into_iter().zip(self.lists) {
            super::signs::check(list)?;
            for word in words(list) {
                let Token::Move(Move::Place(point)) = word.token else {
                    return Err(Cause::NotAMove(excerpt(word.text)).at(word.offset));
                };
                game.set_stone(point, side, word.offset)?;
            }
        }
        Ok(game.stones.len())
    }
}
