//! The signs between the points of a list. One that stands in every gap, or around every pair, only
//! divides moves. Anywhere else it may mean a colour, a range or a move that was left out.

use super::tokens::{Token, words};
use crate::{
    Cause,
    error::{Fault, excerpt},
    read::text::{TextLine, plain},
};

/// `)` stands for a bracket that closes just before another opens.
const SIGNS: &str = "/\\|;:.=+~<>→-)";

/// What stands between two moves of a line.
#[derive(Clone, Copy, Default)]
struct Gap {
    /// A bit for each of [`SIGNS`].
    signs: u16,
    /// A number, a colour or a pass in it accounts for any sign.
    is_explained: bool,
    start: usize,
    end: usize,
}

fn bit(sign: char) -> u16 {
    SIGNS
        .chars()
        .position(|it| it == sign)
        .map_or(0, |it| 1 << it)
}

fn signs_in(text: &str) -> u16 {
    if text.trim().is_empty() {
        return 0;
    }
    // Markdown escapes these two, and a Chinese comma is no full stop.
    let text = text.replace("\\_", "").replace("\\*", "").replace('、', "");
    let text: String = text.chars().map(plain).collect();
    let reopens = (text.split_once([')', ']'])).is_some_and(|it| it.1.contains(['(', '[']));
    let signs = text.chars().filter(|&c| c != '-' && (c != ')' || reopens));
    (signs.chain(reopens.then_some(')'))).fold(0, |all, sign| all | bit(sign))
}

fn gaps(line: TextLine) -> Vec<Gap> {
    let (mut gaps, mut open, mut seen) = (Vec::new(), None::<Gap>, 0);
    for word in words(line) {
        let (start, end) = (word.offset - line.offset, word.end() - line.offset);
        if let Some(gap) = &mut open {
            gap.signs |= signs_in(&line.text[seen..start]);
            match word.token {
                Token::Move(_) => gaps.push(Gap { end: start, ..*gap }),
                Token::Dashes(1) => gap.signs |= bit('-'),
                _ => gap.is_explained = true,
            }
        }
        if word.is_move() {
            let start = end;
            open = Some(Gap {
                start,
                ..Gap::default()
            });
        }
        seen = end;
    }
    gaps
}

pub(super) fn check(line: TextLine) -> Result<(), Fault> {
    let refuse = |part: TextLine| Err(Cause::StraySign(excerpt(part.text)).at(part.offset));
    if let Some((at, brace)) = line.text.match_indices(|c| "{}".contains(plain(c))).next() {
        return refuse(line.part(at..at + brace.len()));
    }
    let all = gaps(line);
    let gaps = || all.iter().enumerate().filter(|it| !it.1.is_explained);
    let text = |gap: &Gap| line.part(gap.start..gap.end);
    let is_omission = |gap: &Gap| ["..", "~~"].iter().any(|it| text(gap).text.contains(it));
    let used = gaps().fold(0, |all, (_, gap)| all | gap.signs);
    let is_regular = |sign: u16| {
        let has = |gap: &Gap| gap.signs & sign != 0;
        // One slash among several points is the line between the colours.
        let is_lone_slash = sign == bit('/') && gaps().filter(|it| has(it.1)).count() == 1;
        gaps().all(|it| has(it.1)) && (!is_lone_slash || all.len() == 1)
            || !is_lone_slash
                && (0..2).any(|turn| gaps().all(|(at, gap)| has(gap) == (at % 2 == turn)))
    };
    let odd = SIGNS
        .chars()
        .map(bit)
        .filter(|&it| used & it != 0 && !is_regular(it));
    let odd = odd.fold(0, |all, sign| all | sign);
    match gaps().find(|(_, gap)| gap.signs & odd != 0 || is_omission(gap)) {
        Some((_, gap)) => refuse(text(gap).with_text(text(gap).text)),
        None => Ok(()),
    }
}
