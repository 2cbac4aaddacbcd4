//! Yixin-Board's format: height, width, the number of moves, then `row column` for each.

use wuziqi_rules::Point;

use super::{
    Format,
    draft::Draft,
    text::{TextLine, lines},
};
use crate::{
    Cause,
    error::{Fault, excerpt},
};

const LONGEST_TITLE: usize = 10;

/// Height, width and move count, from the first lines of `lines`.
fn header<'a>(lines: &mut impl Iterator<Item = TextLine<'a>>) -> Option<[u32; 3]> {
    let mut numbers = Vec::new();
    while numbers.len() < 3 {
        for number in lines.next()?.numbers()? {
            numbers.push(u32::try_from(number).ok()?);
        }
    }
    numbers.try_into().ok()
}

fn is_title(line: &TextLine) -> bool {
    line.numbers().is_none()
}

pub(super) fn is_sav(text: &str) -> bool {
    let titles = lines(text).take(LONGEST_TITLE).take_while(is_title).count();
    header(&mut lines(text).skip(titles)).is_some()
}

pub(super) fn parse(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft::new(Format::Sav);
    let mut lines = lines(text).peekable();
    while let Some(title) = lines.next_if(is_title) {
        draft.skip(title.text);
    }
    let start = lines.peek().map_or(0, |line| line.offset);
    let [height, width, count] = header(&mut lines).ok_or(Cause::NotARecord)?;
    draft.set_size(width, height, start)?;
    let announced = count as usize;
    for line in lines {
        match line.numbers().as_deref() {
            Some(&[row, column]) => {
                let index = |number| u8::try_from(number).unwrap_or(u8::MAX);
                draft.push_move(Point::new(index(column), index(row)).into(), line.offset)?;
            }
            None if draft.move_count() >= announced => draft.skip(line.text),
            _ => return Err(Cause::NotAMove(excerpt(line.text)).at(line.offset)),
        }
    }
    let found = draft.move_count();
    if found != announced {
        return Err(Cause::MoveCount { announced, found }.at(start));
    }
    Ok(draft)
}
