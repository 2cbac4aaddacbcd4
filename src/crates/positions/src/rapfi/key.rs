//! A record's key: the rule, the size and the stones.

use wuziqi_rules::{Point, RuleSet, Side};

use crate::key::{Stones, Turn, numbered_rule, push_points, rule_number};

/// It numbers freestyle, standard and renju as we do.
const RULES_OF_RAPFI: u8 = 3;
/// The key of the record that names the character set.
pub const CHARSET: [u8; 3] = [0; 3];
const PASS: [u8; 2] = [0xff; 2];

pub enum Subject {
    Charset,
    Position(Stones),
    /// A position on a board that we cannot play on.
    OtherBoard,
}

/// What a record is about, unless its key makes no sense.
pub fn read(key: &[u8]) -> Option<Subject> {
    let (&[rule @ ..RULES_OF_RAPFI, width, height], pairs) = key.split_first_chunk()? else {
        return None;
    };
    let (pairs, []) = pairs.as_chunks::<2>() else {
        return None;
    };
    let is_on_board = |&[x, y]: &[u8; 2]| [x, y] == PASS || (x < width && y < height);
    if key == CHARSET || !pairs.iter().all(is_on_board) {
        return (key == CHARSET).then_some(Subject::Charset);
    }
    let rules = RuleSet::new(numbered_rule(rule)?, width);
    let Some(rules) = rules.ok().filter(|_| width == height) else {
        return Some(Subject::OtherBoard);
    };
    let (black, white) = pairs.split_at(pairs.len().div_ceil(2));
    let of = [black, white].map(|pairs| {
        let stones = pairs.iter().filter(|&&pair| pair != PASS);
        Vec::from_iter(stones.map(|&[x, y]| Point::new(x, y)))
    });
    let mut all = of.concat();
    all.sort_unstable();
    all.is_sorted_by(|a, b| a < b).then(|| {
        Subject::Position(Stones {
            rules,
            to_move: Side::ALL[pairs.len() % 2],
            is_after_pass: false,
            of,
        })
    })
}

/// A position as Rapfi stores it.
pub struct Written {
    pub key: Vec<u8>,
    /// Bytes that sort as the records of a file do.
    pub order: Vec<u8>,
    /// What takes the position's points to those of the key.
    pub turn: Turn,
}

/// Rapfi lacks some rules, and the draw by two passes.
pub fn write(stones: &Stones) -> Option<Written> {
    let (rule, size) = (stones.rules.rule(), stones.rules.size());
    if rule_number(rule) >= RULES_OF_RAPFI || stones.is_after_pass {
        return None;
    }
    let (turns, black) = Turn::least(&Turn::all(size), &stones.of[0]);
    let (turns, white) = Turn::least(&turns, &stones.of[1]);
    let lead = usize::from(stones.to_move == Side::White);
    let white_turns = white.len().max(black.len().saturating_sub(lead));
    let mut key = vec![rule_number(rule), size, size];
    let mut order = key.clone();
    order.extend(((black.len() + white.len()) as u16).to_be_bytes());
    for (points, turns) in [(&black, white_turns + lead), (&white, white_turns)] {
        push_points(&mut key, points);
        key.extend(PASS.repeat(turns - points.len()));
        push_points(&mut order, points);
    }
    order.push(lead as u8);
    Some(Written {
        key,
        order,
        turn: turns[0],
    })
}
