//! What people paste: lists of moves, links, the Chinese contest form and diagrams, with whatever
//! they say around them. Every point, and every sign between points, is accounted for by a form
//! that we know, or the text is refused.

mod address;
mod asides;
mod book;
pub(super) mod contest;
pub(super) mod diagram;
mod diagram_rows;
mod facts;
pub(super) mod link;
pub(super) mod list;
mod mention;
mod numbering;
mod phrases;
mod signs;
mod steps;
mod stones;
mod tokens;

use std::collections::HashSet;

use wuziqi_rules::{Move, Point, Side};

use self::facts::Facts;
pub(crate) use self::phrases::turn_in_title;
pub(super) use self::tokens::is_all_moves;
use super::{
    Drafts, Format,
    draft::{Draft, Stated, turn_by_count},
    text::TextLine,
};
use crate::{
    Cause, Note, OpeningStep,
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
    /// Swaps and choices of colour, each after the move with this number.
    decisions: Vec<(usize, OpeningStep)>,
    /// Points in skipped text, with their offsets.
    mentions: Vec<(Point, usize)>,
    /// The fault of a list that is numbered from past 1, unless stones stand for the earlier moves.
    late_start: Option<Fault>,
    notes: Vec<Note>,
}

impl Pasted {
    /// Skips text whose form shows that it holds no move.
    fn skip(&mut self, text: &str) {
        const MOST_NOTES: usize = 8;
        if self.notes.len() < MOST_NOTES && text.contains(char::is_alphanumeric) {
            // Wide gaps are where something was taken out.
            let words: Vec<_> = text.split_whitespace().take(40).collect();
            self.notes
                .push(Note::SkippedText(excerpt(&words.join(" "))));
        }
    }

    fn set_stone(&mut self, point: Point, side: Side, offset: usize) -> Result<(), Fault> {
        if self.stones.iter().any(|&(taken, _)| taken == point) {
            return Err(Cause::StoneTwice(point).at(offset));
        }
        self.stones.push((point, side));
        Ok(())
    }

    /// Skips other text. Any point that it names must have a stone in the game.
    fn skip_prose(&mut self, line: TextLine) {
        self.mentions.extend(mention::unexplained(line));
        self.skip(line.text);
    }

    /// Takes the facts from a line beside the game, and skips the rest of it.
    fn hear(&mut self, line: TextLine) {
        let (facts, rest) = Facts::split_off(line, true);
        self.facts.add(facts);
        if rest.contains(char::is_alphanumeric) {
            self.mentions
                .extend(mention::unexplained(line.with_text(&rest)));
            self.skip(line.text);
        }
    }

    /// Takes what was said apart from any game.
    fn add_said(&mut self, said: Self) {
        self.facts.add(said.facts);
        self.mentions.extend(said.mentions);
        self.notes.extend(said.notes);
    }

    fn check_mentions(&self) -> Result<(), Fault> {
        if self.mentions.is_empty() {
            return Ok(());
        }
        let played = self.moves.iter().filter_map(|it| it.0.point());
        let taken: HashSet<_> = played.chain(self.stones.iter().map(|it| it.0)).collect();
        let stray = self.mentions.iter().find(|it| !taken.contains(&it.0));
        stray.map_or(Ok(()), |(point, offset)| {
            Err(Cause::StrayPoint(point.to_string()).at(*offset))
        })
    }

    /// Who moves first, as far as the text says. A turn that is stated after the moves is the
    /// one that they lead to.
    fn stated_first(&self) -> Option<Side> {
        let turn = self.facts.turn.as_ref().map(|Stated((side, _), offset)| {
            let played = self.moves.iter().filter(|it| it.1 < *offset).count();
            Side::ALL[(*side as usize + played) % 2]
        });
        let is_plain_list = self.stones.is_empty() && !self.moves.is_empty();
        self.first.or(turn.filter(|_| !is_plain_list))
    }

    fn into_draft(mut self, format: Format) -> Result<Draft, Fault> {
        self.check_mentions()?;
        if let Some(fault) = self.late_start.take().filter(|_| self.stones.is_empty()) {
            return Err(fault);
        }
        let mut draft = Draft::new(format);
        let stated = self.stated_first();
        let first = stated.unwrap_or_else(|| turn_by_count(&self.stones));
        if !self.stones.is_empty() || first == Side::White {
            self.notes
                .extend(stated.is_none().then_some(Note::AssumedTurn(first)));
            draft.set_up(&self.stones, first);
        } else {
            let decisions = std::mem::take(&mut self.decisions);
            draft.opening = self.facts.opening.map(|rule| (rule, decisions));
        }
        for &(next, offset) in &self.moves {
            draft.push_move(next, offset)?;
        }
        let last_turn = Side::ALL[(first as usize + self.moves.len()) % 2];
        if let Some(Stated((side, words), _)) = self.facts.turn.take()
            && side != last_turn
            && (side != first || self.stones.is_empty())
        {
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
        return Err(Cause::TooManyGames.into());
    }
    games.push(game);
    Ok(())
}

fn drafts(games: Games, format: Format) -> Drafts {
    let draft = |game: Result<Pasted, _>| game?.into_draft(format);
    games.into_iter().map(draft).collect()
}

/// Counts the moves of all the games in a text.
#[derive(Default)]
struct MoveCount(usize);

impl MoveCount {
    fn add(&mut self, moves: usize, offset: usize) -> Result<(), Fault> {
        self.0 += moves;
        if self.0 > limits::ITEMS {
            return Err(Cause::TooManyItems.at(offset));
        }
        Ok(())
    }
}
