//! Whether several lines of moves are one game that was wrapped, or a book with a game on each.

use std::collections::HashSet;

use wuziqi_rules::{Game, Move, Rule, RuleSet};

use super::Pasted;
use crate::{Cause, Note, error::Fault};

/// A line with fewer moves is a row of a table.
const SHORTEST_GAME: usize = 3;
/// In bytes. No editor wraps at fewer columns.
const NARROWEST: usize = 30;

/// How a line of moves looks.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub offset: usize,
    pub width: usize,
    pub follows_blank: bool,
    /// Its moves run together, as in `h8i9j10`.
    pub is_packed: bool,
    /// The line before ends in a comma, or this one has the number of the next move.
    pub goes_on: bool,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    layout: Layout,
    /// Never empty.
    moves: &'a [(Move, usize)],
}

fn rows<'a>(mut moves: &'a [(Move, usize)], layouts: &[Layout]) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for &layout in layouts.iter().rev() {
        let own;
        (moves, own) = moves.split_at(moves.partition_point(|it| it.1 < layout.offset));
        rows.extend((!own.is_empty()).then_some(Row { layout, moves: own }));
    }
    rows.reverse();
    rows
}

/// How many moves are on a point that an earlier one has taken.
fn repeats(rows: &[Row]) -> usize {
    let mut taken = HashSet::new();
    let points = rows
        .iter()
        .flat_map(|row| row.moves)
        .filter_map(|it| it.0.point());
    points.filter(|&point| !taken.insert(point)).count()
}

/// Whether every line but the last is full, by its moves or by its width.
fn is_wrapped(rows: &[Row]) -> bool {
    let [full @ .., last] = rows else { return true };
    let widest = rows.iter().map(|row| row.layout.width).max().unwrap_or(0);
    let count = rows[0].moves.len();
    full.iter().all(|row| row.moves.len() == count) && last.moves.len() <= count
        || widest >= NARROWEST
            && full
                .iter()
                .all(|row| row.layout.width + " h10,".len() > widest)
}

fn ends_in_five(row: &Row) -> bool {
    let largest = RuleSet::new(Rule::Freestyle, *Rule::Freestyle.sizes().end());
    let mut game = Game::new(largest.unwrap_or(RuleSet::GOMOKU));
    row.moves.iter().all(|it| game.replay(it.0).is_ok()) && game.winner().is_some()
}

/// The rows of each game.
fn groups<'a>(rows: &'a [Row<'a>], notes: &mut Vec<Note>) -> Result<Vec<&'a [Row<'a>]>, Fault> {
    let (one, each) = (vec![rows], rows.chunks(1).collect());
    let unclear = Err(Cause::UnclearLines.at(rows[1].layout.offset));
    let long = rows
        .iter()
        .filter(|it| it.moves.len() >= SHORTEST_GAME)
        .count();
    let repeated = repeats(rows);
    if repeated == 0 {
        return if long < 2 || rows[1..].iter().all(|it| it.layout.goes_on) {
            Ok(one)
        } else if ends_in_five(&rows[0]) {
            Ok(each)
        } else if is_wrapped(rows) {
            notes.push(Note::LinesJoined(rows.len()));
            Ok(one)
        } else if rows.iter().all(|it| it.layout.is_packed) {
            Ok(each)
        } else {
            unclear
        };
    }
    let starts_alike = |row: &Row| row.moves[0].0 == rows[0].moves[0].0;
    // One repeat in the middle of a line is a slip, which the rules will name.
    let are_games = |games: &[&[Row]]| {
        let has_moves = |game: &&[Row]| game.len() > 1 || game[0].moves.len() > 1;
        games.iter().all(has_moves)
            && (games.iter().all(|game| starts_alike(&game[0])) || repeated > 1 && long > 1)
    };
    let is_sound = |games: &[&[Row]]| games.iter().all(|it| repeats(it) == 0 && is_wrapped(it));
    let paragraphs: Vec<_> = rows
        .chunk_by(|_, next| !next.layout.follows_blank)
        .collect();
    let by_start: Vec<_> = rows.chunk_by(|_, next| !starts_alike(next)).collect();
    if is_sound(&paragraphs) && are_games(&paragraphs) {
        Ok(paragraphs)
    } else if !are_games(&each) {
        Ok(one)
    } else if by_start.len() < rows.len() && is_sound(&by_start) {
        unclear
    } else {
        Ok(each)
    }
}

/// The games in the moves of `whole`, which stand on lines with these `layouts`.
pub(super) fn split(mut whole: Pasted, layouts: &[Layout]) -> Result<Vec<Pasted>, Fault> {
    let rows = rows(&whole.moves, layouts);
    if rows.len() < 2 || !whole.stones.is_empty() {
        return Ok(vec![whole]);
    }
    let length = |game: &&[Row]| game.iter().map(|row| row.moves.len()).sum::<usize>();
    let lengths: Vec<_> = groups(&rows, &mut whole.notes)?
        .iter()
        .map(length)
        .collect();
    let mut games = Vec::new();
    let mut result = whole.facts.result.take();
    for length in lengths[1..].iter().rev() {
        let mut game = Pasted {
            moves: whole.moves.split_off(whole.moves.len() - length),
            ..Pasted::default()
        };
        game.facts.inherit(&whole.facts);
        game.facts.result = result.take();
        games.push(game);
    }
    whole.facts.result = result;
    games.push(whole);
    games.reverse();
    Ok(games)
}
