//! The form of China's contests for programs:
//! `{[C5][black][white][result][date place][event];B(H,8);W(I,9)}`.

use wuziqi_rules::{Point, Side};

use super::{Games, MoveCount, Pasted, add_game, drafts};
use crate::{
    Cause, Format, Progress,
    error::{Fault, excerpt},
    read::{
        Drafts,
        text::{is_blank, lines, plain},
    },
};

/// The properties that the fields after `[C5]` go to.
const FIELDS: [&str; 5] = ["PB", "PW", "RE", "DT", "EV"];

/// What is left of `text` after `wanted`, in either case and width.
fn after(text: &str, wanted: char) -> Option<&str> {
    let is_wanted = |c| plain(c).eq_ignore_ascii_case(&wanted);
    text.trim_start_matches(is_blank).strip_prefix(is_wanted)
}

/// The text in the square brackets that `text` starts with, and the rest.
fn field(text: &str) -> Option<(&str, &str)> {
    let (value, rest) = after(text, '[')?.split_once(|c| plain(c) == ']')?;
    Some((value.trim(), rest))
}

/// The number of the game that `text` starts by naming: 5 is ours, and 6 is Connect6.
fn game_name(text: &str) -> Option<(char, &str)> {
    let rest = after(after(text, '[')?, 'c')?;
    let named = |number| Some((number, after(after(rest, number)?, ']')?));
    named('5').or_else(|| named('6'))
}

/// Reads `B(H,8)`.
fn placement(text: &str) -> Option<(Side, Point, &str)> {
    let named = |side, letter| Some((side, after(after(text, letter)?, '(')?));
    let (side, rest) = named(Side::Black, 'b').or_else(|| named(Side::White, 'w'))?;
    let (end, bracket) = (rest.char_indices().take(12)).find(|&(_, c)| plain(c) == ')')?;
    let name: String = rest[..end].chars().map(plain).collect();
    let (column, row) = name.split_once([',', '.'])?;
    let point = format!("{}{}", column.trim(), row.trim()).parse().ok()?;
    Some((side, point, &rest[end + bracket.len_utf8()..]))
}

/// Where the next game starts.
fn start(text: &str) -> Option<usize> {
    let mut starts = text.match_indices(|c| "[bwBW".contains(plain(c)));
    let is_game = |rest| {
        // A move list may be written `[c5] [d6]`.
        let is_named = game_name(rest).is_some_and(|(_, rest)| match field(rest) {
            Some((value, _)) => value.parse::<Point>().is_err(),
            None => after(rest, ';').and_then(placement).is_some(),
        });
        is_named || placement(rest).is_some()
    };
    starts.find(|&(at, _)| is_game(&text[at..])).map(|it| it.0)
}

pub(in crate::read) fn is_contest(text: &str) -> bool {
    const LONGEST_TITLE: usize = 4096;
    start(&text[..text.floor_char_boundary(LONGEST_TITLE)]).is_some()
}

pub(in crate::read) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    let (mut games, mut move_count, mut offset) = (Games::new(), MoveCount::default(), 0);
    let hear = |game: &mut Pasted, from: usize, to: usize| {
        lines(&text[from..to]).for_each(|line| game.hear(line.after(from)));
    };
    while let Some(length) = start(&text[offset..]) {
        progress.report(offset, text.len())?;
        let mut game = Pasted::default();
        hear(&mut game, offset, offset + length);
        let before = text[offset..offset + length].trim_end_matches(|c| " ;".contains(plain(c)));
        let brace = before.char_indices().last().filter(|it| plain(it.1) == '{');
        let read = read_game(
            text,
            offset + length,
            brace.map(|it| offset + it.0),
            &mut game,
        );
        move_count.add(game.moves.len(), offset)?;
        match read {
            Ok(end) => {
                offset = end;
                add_game(&mut games, Ok(game))?;
            }
            Err(fault) => {
                let mut closings = text[offset + length..].match_indices(|c| plain(c) == '}');
                offset = (closings.next()).map_or(text.len(), |(at, _)| offset + length + at);
                add_game(&mut games, Err(fault))?;
            }
        }
    }
    if let Some(Ok(last)) = games.last_mut() {
        hear(last, offset, text.len());
    }
    Ok(drafts(games, Format::Contest))
}

/// Returns the offset of its end. `brace` is that of the one that opened it, if one did.
fn read_game(
    text: &str,
    start: usize,
    brace: Option<usize>,
    game: &mut Pasted,
) -> Result<usize, Fault> {
    let mut rest = match game_name(&text[start..]) {
        Some(('6', _)) => return Err(Cause::UnsupportedRule("Connect6".into()).at(start)),
        Some((_, rest)) => rest,
        None => &text[start..],
    };
    let mut fields = FIELDS.into_iter();
    loop {
        rest = rest.trim_start_matches(|c| " ;,.".contains(plain(c)));
        let offset = text.len() - rest.len();
        let has_moves = !game.moves.is_empty();
        let mark = "mark".chars().try_fold(rest, after);
        if let Some((side, point, more)) = placement(rest) {
            if side != Side::ALL[game.moves.len() % 2] {
                return Err(Cause::OutOfTurn(game.moves.len() + 1).at(offset));
            }
            MoveCount(game.moves.len()).add(1, offset)?;
            game.moves.push((point.into(), offset));
            rest = more;
        } else if let Some((_, more)) = mark.and_then(field) {
            game.skip(&rest[..rest.len() - more.len()]);
            rest = more;
        } else if let Some((value, more)) = field(rest).filter(|_| !has_moves) {
            if !fields.next().is_some_and(|name| set(game, name, value)) {
                game.skip(value);
            }
            rest = more;
        } else if after(rest, '}').is_some() {
            return Ok(offset);
        } else if let Some(brace) = brace.filter(|_| rest.is_empty()) {
            return Err(Cause::Unclosed('{').at(brace));
        } else {
            let word = rest.split(|c| c == '\n' || plain(c) == ';').next();
            let word = word.unwrap_or_default();
            let is_remark = brace.is_none() && !word.contains(|c| "()".contains(plain(c)));
            let fault = || Cause::NotAMove(excerpt(word)).at(offset);
            return is_remark.then_some(offset).ok_or_else(fault);
        }
    }
}

fn set(game: &mut Pasted, property: &'static str, value: &str) -> bool {
    if property != "DT" {
        return game.facts.set(property, value);
    }
    let is_time = |c: char| c.is_ascii_digit() || " .-/:年月日".contains(plain(c));
    let (when, place) = value.split_at(value.find(|c| !is_time(c)).unwrap_or(value.len()));
    game.facts.set("DT", when.trim()) && game.facts.set("PC", place)
}
