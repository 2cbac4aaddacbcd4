//! What people paste: lists of moves, links, the Chinese contest form and diagrams, with whatever
//! they say around them.

pub(super) mod contest;
pub(super) mod diagram;
mod diagram_rows;
mod facts;
pub(super) mod link;
pub(super) mod list;
mod phrases;
mod steps;
mod tokens;

use wuziqi_rules::{Move, Point, Side};

use self::facts::Facts;
pub(super) use self::tokens::is_all_moves;
use super::{
    Drafts, FileFormat,
    draft::{Draft, Stated},
    text::Line,
};
use crate::{
    Flaw, Remark,
    error::{Fault, excerpt},
    limits,
};

/// One game, with rows counted from the bottom.
#[derive(Default)]
struct Pasted {
    facts: Facts,
    stones: Vec<(Point, Side)>,
    /// Who moves after the stones, if the form itself says.
    first: Option<Side>,
    /// Each with its offset.
    moves: Vec<(Move, usize)>,
    notes: Vec<Remark>,
}

impl Pasted {
    fn skip(&mut self, text: &str) {
        const MOST_NOTES: usize = 8;
        if self.notes.len() < MOST_NOTES && text.contains(char::is_alphanumeric) {
            // Wide gaps are where something was taken out.
            let words: Vec<_> = text.split_whitespace().take(40).collect();
            self.notes
                .push(Remark::SkippedText(excerpt(&words.join(" "))));
        }
    }

    fn set_stone(&mut self, point: Point, side: Side, offset: usize) -> Result<(), Fault> {
        if self.stones.iter().any(|&(taken, _)| taken == point) {
            return Err(Flaw::StoneTwice(point).at(offset));
        }
        self.stones.push((point, side));
        Ok(())
    }

    /// Takes the facts from a line beside the game, and skips the rest of it.
    fn hear(&mut self, line: Line) {
        let (facts, rest) = Facts::split_off(line, true);
        self.facts.add(facts);
        if rest.contains(char::is_alphanumeric) {
            self.skip(line.text);
        }
    }

    fn into_draft(mut self, format: FileFormat) -> Result<Draft, Fault> {
        let mut draft = Draft::new(format);
        let turn = self.facts.turn.as_ref().map(|turn| turn.0);
        let first = (self.first).or(turn.filter(|_| self.moves.is_empty()));
        if !self.stones.is_empty() || first == Some(Side::White) {
            let blacks = self.stones.iter().filter(|it| it.1 == Side::Black).count();
            let by_count = Side::ALL[usize::from(2 * blacks > self.stones.len())];
            if first.is_none() {
                self.notes.push(Remark::AssumedTurn(by_count));
            }
            draft.set_up(&self.stones, first.unwrap_or(by_count));
        }
        for &(next, offset) in &self.moves {
            draft.push_move(next, offset)?;
        }
        let last_turn = Side::ALL[(first.unwrap_or(Side::Black) as usize + self.moves.len()) % 2];
        if let Some((_, words)) = self.facts.turn.take().filter(|turn| turn.0 != last_turn) {
            self.skip(&words);
        }
        if let Some(Stated((width, height), offset)) = self.facts.size {
            draft.set_size(width, height, offset)?;
        }
        for (name, text) in self.facts.properties() {
            draft.set_root_text(name, &text);
        }
        (draft.rule, draft.notes) = (self.facts.rule, self.notes);
        Ok(draft)
    }
}

/// A fault in one game leaves the others readable.
type Games = Vec<Result<Pasted, Fault>>;

fn add_game(games: &mut Games, game: Result<Pasted, Fault>) -> Result<(), Fault> {
    if games.len() >= limits::GAMES {
        return Err(Flaw::TooManyGames.into());
    }
    games.push(game);
    Ok(())
}

fn drafts(games: Games, format: FileFormat) -> Drafts {
    let draft = |game: Result<Pasted, _>| game?.into_draft(format);
    games.into_iter().map(draft).collect()
}

/// Counts the moves of all the games in a text.
#[derive(Default)]
struct Tally(usize);

impl Tally {
    fn add(&mut self, moves: usize, offset: usize) -> Result<(), Fault> {
        self.0 += moves;
        if self.0 > limits::ITEMS {
            return Err(Flaw::TooManyItems.at(offset));
        }
        Ok(())
    }
}
