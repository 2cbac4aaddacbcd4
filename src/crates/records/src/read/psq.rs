//! Piskvork's format: a header, `x,y,ms` for each move, then names, a code and a league.

use wuziqi_rules::Point;

use super::{
    Format,
    draft::{Draft, Stated},
    text::{TextLine, lines, plain},
};
use crate::{
    Cause,
    error::{Fault, excerpt},
    rule_name::{self, Named},
};

/// The property that keeps a move's thinking time, in milliseconds.
pub(crate) const MOVE_TIME: &str = "MS";
/// Piskvork takes a name that does not start like this for the path of a program to run.
pub(crate) const PERSON: &str = "homo-";
const MAGIC: &str = "piskvorky";
const LONGEST_TITLE: usize = 10;

pub(super) fn is_psq(text: &str) -> bool {
    let before_sgf = lines(text).take_while(|line| !line.text.contains("(;"));
    before_sgf
        .take(LONGEST_TITLE)
        .any(|line| header(line).is_some())
}

/// What follows the magic word.
fn header(line: TextLine) -> Option<String> {
    let text: String = line.text.chars().take(80).map(plain).collect();
    let text = text.trim_start_matches('"').to_lowercase();
    Some(text.strip_prefix(MAGIC)?.to_owned())
}

pub(super) fn parse(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft::new(Format::Psq);
    let mut lines = lines(text).peekable();
    let mut seats = ["PB", "PW"];
    for line in lines.by_ref() {
        let Some(rest) = header(line) else {
            draft.skip(line.text);
            continue;
        };
        let bad_size = || Cause::NotASize(excerpt(line.text)).at(line.offset);
        let (width, height) = board_size(&rest).ok_or_else(bad_size)?;
        draft.set_size(width, height, line.offset)?;
        if second_seat_began(&rest) {
            seats.reverse();
        }
        break;
    }
    while let Some((line, (point, time))) = lines.peek().and_then(|&l| Some((l, as_move(l)?))) {
        push_timed(&mut draft, point, time, line.offset)?;
        lines.next();
    }
    trailer(&mut draft, lines, seats)?;
    Ok(draft)
}

fn board_size(header: &str) -> Option<(u32, u32)> {
    let (width, rest) = header.split_once(['x', '*'])?;
    let height = rest
        .trim_start()
        .split(|c: char| !c.is_ascii_digit())
        .next()?;
    let width = width.trim_matches([' ', ',', ';']);
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// The header's numbers are the width, the height, each seat's player, and the seat that began.
fn second_seat_began(header: &str) -> bool {
    let numbers = header.split(|c: char| !c.is_ascii_digit());
    numbers.filter(|number| !number.is_empty()).nth(4) == Some("1")
}

pub(super) fn push_timed(
    draft: &mut Draft,
    point: Point,
    time: i64,
    offset: usize,
) -> Result<(), Fault> {
    let node = draft.push_move(point.into(), offset)?;
    if time > 0 {
        draft.tree.add_text(node, MOVE_TIME, &time.to_string());
    }
    Ok(())
}

fn as_move(line: TextLine) -> Option<(Point, i64)> {
    timed_move(line, 1)
}

/// Reads `x,y,ms`, where columns and rows count from `first`.
pub(super) fn timed_move(line: TextLine, first: i64) -> Option<(Point, i64)> {
    let (x, y, time) = match line.numbers()?[..] {
        [x, y] => (x, y, 0),
        [x, y, time] => (x, y, time),
        _ => return None,
    };
    // Whatever is out of range is off every board, and is reported as that.
    let index = |number: i64| u8::try_from(number.saturating_sub(first)).unwrap_or(u8::MAX);
    Some((Point::new(index(x), index(y)), time))
}

/// The name in a line such as `1,Renju`. Where a player's name may stand, `2 dan` is one.
fn league(line: TextLine, name_may_stand: bool) -> Option<String> {
    let fields = line.fields();
    let [winner, name @ ..] = &fields[..] else {
        return None;
    };
    let starts_with_word = name
        .first()?
        .chars()
        .take_while(|c| c.is_alphabetic())
        .count()
        >= 2;
    let name = name.join(" ");
    let is_player = name_may_stand
        && line
            .text
            .chars()
            .nth(1)
            .is_some_and(|c| c != '\t' && plain(c) == ' ')
        && rule_name::recognise(&name) == Named::Unknown;
    (["0", "1", "2"].contains(&winner.as_str()) && starts_with_word && !is_player).then_some(name)
}

/// Whether a line can be a player's name, rather than a mistyped move.
pub(crate) fn is_name(text: &str) -> bool {
    let line = TextLine { offset: 0, text };
    let numbers = line
        .fields()
        .iter()
        .filter(|f| f.parse::<i64>().is_ok())
        .count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let has_comma = text.chars().any(|c| plain(c) == ',');
    let starts_with_digit = text.starts_with(|c: char| c.is_numeric());
    let like_a_move =
        has_comma && starts_with_digit || letters < 3 && numbers > usize::from(!has_comma);
    letters > 0 && !like_a_move && league(line, true).is_none() && header(line).is_none()
}

/// `seats` are the properties that the two names go to.
fn trailer<'a>(
    draft: &mut Draft,
    lines: impl Iterator<Item = TextLine<'a>>,
    seats: [&str; 2],
) -> Result<(), Fault> {
    let mut names = seats.into_iter();
    let (mut first, mut after_code) = (None, false);
    for line in lines {
        let first = *first.get_or_insert(line);
        let is_code = match line.numbers().as_deref() {
            Some(&[code]) => code <= 0 || code == 15 || names.len() == 0,
            _ => false,
        };
        after_code |= is_code;
        let person = line.text.strip_prefix(PERSON);
        if let Some(league) = league(line, names.len() > 0 && !after_code) {
            draft.rule = Some(Stated(league, line.offset));
        } else if person.is_some() || is_name(line.text) {
            match names.next() {
                // Piskvork numbers the people whom it cannot name.
                Some(_) if matches!(person, Some("" | "1" | "2")) => {}
                Some(property) => draft.set_root_text(property, person.unwrap_or(line.text)),
                None => draft.skip(line.text),
            }
        } else if header(line).is_some() {
            return Err(Cause::Unexpected(excerpt(line.text)).at(line.offset));
        } else if !is_code {
            // If moves go on, what seemed to end them was a mistyped one.
            let wrong = if as_move(line).is_some() { first } else { line };
            return Err(Cause::NotAMove(excerpt(wrong.text)).at(wrong.offset));
        }
    }
    Ok(())
}
