//! Gomotur's format: two names, `x,y,ms` from 0 for each move, and a code.

use wuziqi_rules::Point;

use super::{
    Format, PERSON,
    draft::Draft,
    pasted::is_all_moves,
    psq::{is_name, push_timed, timed_move},
    sav,
    text::{TextLine, lines},
};
use crate::{
    Cause,
    error::{Fault, excerpt},
};

const LONGEST_TITLE: usize = 12;

/// The lines before the first move. The last two are the names.
fn head(text: &str) -> Vec<TextLine<'_>> {
    let is_text = |line: &TextLine| as_move(*line).is_none();
    lines(text)
        .take(LONGEST_TITLE)
        .take_while(is_text)
        .collect()
}

pub(super) fn is_rec(text: &str) -> bool {
    let head = head(text);
    let is_text = |line: &TextLine| line.numbers().is_none() && !is_all_moves(*line);
    // A SAV file with two lines of title starts alike.
    let is_sav = || {
        let second = lines(text).nth(head.len() + 1).and_then(|it| it.numbers());
        let has_count =
            second.is_some_and(|it| it.len() == 1) && lines(text).nth(head.len() + 2).is_some();
        sav::is_sav(text) && (has_count || sav::parse(text).is_ok())
    };
    head.len() >= 2
        && head.iter().all(is_text)
        && lines(text).nth(head.len()).and_then(as_move).is_some()
        && !is_sav()
}

pub(super) fn parse(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft::new(Format::Rec);
    let head = head(text);
    let (titles, names) = head.split_at(head.len().saturating_sub(2));
    titles.iter().for_each(|title| draft.skip(title.text));
    for (property, line) in ["PB", "PW"].into_iter().zip(names) {
        match line.text.strip_prefix(PERSON).unwrap_or(line.text) {
            "" | "1" | "2" => {}
            name => draft.set_root_text(property, name),
        }
    }
    let mut end = None;
    for line in lines(text).skip(head.len()) {
        let not_a_move = |line: TextLine| Cause::NotAMove(excerpt(line.text)).at(line.offset);
        match (as_move(line), end) {
            (Some((point, time)), None) => push_timed(&mut draft, point, time, line.offset)?,
            // If moves go on, what seemed to end them was a mistyped one.
            (Some(_), Some(end)) => return Err(not_a_move(end)),
            (None, None) if line.numbers().is_some_and(|it| it.len() == 1) => end = Some(line),
            (None, _) if is_name(line.text) => {
                draft.skip(line.text);
                end.get_or_insert(line);
            }
            (None, _) => return Err(not_a_move(line)),
        }
    }
    Ok(draft)
}

fn as_move(line: TextLine) -> Option<(Point, i64)> {
    timed_move(line, 0)
}
