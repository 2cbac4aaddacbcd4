//! A position: the number of moves, and a byte for each.

use wuziqi_rules::{Move, Point, Side};

use super::SIZE;
use crate::tree::{ROOT, Tree};

const PASS: u8 = 0xf0;
const POINTS: u8 = SIZE * SIZE;

/// The format has no header, so a file is one only if every byte fits.
pub(super) fn read(bytes: &[u8]) -> Option<Tree> {
    let (&count, moves) = bytes.split_first()?;
    if !(1..=POINTS).contains(&count)
        || moves.len() != usize::from(count)
        || is_text_with_moves(bytes)
    {
        return None;
    }
    let (mut tree, mut node) = (Tree::default(), ROOT);
    for (index, &byte) in moves.iter().enumerate() {
        let played = match byte {
            PASS => Move::Pass,
            ..POINTS if !moves[..index].contains(&byte) => {
                Point::new(byte % SIZE, SIZE - 1 - byte / SIZE).into()
            }
            _ => return None,
        };
        node = tree.add_child(node, Some((Side::ALL[index % 2], played)));
    }
    Some(tree)
}

/// A short list that starts with a line break or a tab can have just the right length.
fn is_text_with_moves(bytes: &[u8]) -> bool {
    let is_shown = |c: char| !c.is_control() || matches!(c, '\t' | '\n' | '\r');
    let is_point = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    str::from_utf8(bytes).is_ok_and(|text| text.chars().all(is_shown))
        && bytes.windows(2).any(|pair| is_point(pair) || pair == b"(;")
}
