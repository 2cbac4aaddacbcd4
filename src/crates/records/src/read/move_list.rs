//! Moves as people paste them, and PlayOK's records, which add tags and a result.

use std::mem;

use super::{
    Drafts, FileFormat,
    draft::{Draft, Stated},
    move_tokens::{Token, Word, is_prose, words},
    text::{Line, lines, plain},
};
use crate::{
    Flaw, Progress,
    error::{Fault, excerpt},
    limits,
    tree::ROOT,
};

pub(super) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    let mut reader = Reader {
        done: Vec::new(),
        game: Game::new(),
        moves: 0,
    };
    for line in lines(text) {
        progress.report(line.offset, text.len())?;
        reader.line(line)?;
    }
    reader.close_game()?;
    if reader.done.is_empty() {
        return Err(Flaw::NotARecord.into());
    }
    Ok(reader.done)
}

struct Reader {
    done: Drafts,
    game: Game,
    moves: usize,
}

struct Game {
    draft: Draft,
    /// Text after a move. It is a closing remark unless more moves follow.
    remark: Option<Fault>,
    /// Numbers without a full stop count as move numbers only in a list that starts with one.
    numbered: bool,
    /// PlayOK names seats, which Swap2 may have given the other colour.
    swapped: bool,
    has_result: bool,
}

impl Game {
    fn new() -> Self {
        Self {
            draft: Draft::new(FileFormat::MoveList),
            remark: None,
            numbered: false,
            swapped: false,
            has_result: false,
        }
    }

    fn has_moves(&self) -> bool {
        self.draft.move_count() > 0
    }

    fn is_next_number(&self, number: usize) -> bool {
        let played = self.draft.move_count();
        (self.numbered || played == 0) && (number == played + 1 || number == played / 2 + 1)
    }

    fn tag(&mut self, name: &str, value: &str, offset: usize) -> Result<(), Fault> {
        match name.to_lowercase().as_str() {
            "gametype" | "size" | "boardsize" => {
                let size = match value.split_once(',') {
                    Some((_, rest)) => rest.split(',').next().unwrap_or(rest),
                    None if name.eq_ignore_ascii_case("gametype") => return Ok(()),
                    None => value,
                };
                let bad_size = |_| Flaw::NotASize(excerpt(value)).at(offset);
                self.draft.size = Some(Stated(size.trim().parse().map_err(bad_size)?, offset));
            }
            "rule" | "rules" => self.draft.rule = Some(Stated(value.to_owned(), offset)),
            "black" => self.draft.set_root_text("PB", value),
            "white" => self.draft.set_root_text("PW", value),
            "event" => self.draft.set_root_text("EV", value),
            "date" => self.draft.set_root_text("DT", &value.replace('.', "-")),
            _ => {}
        }
        Ok(())
    }
}

impl Reader {
    fn line(&mut self, mut line: Line) -> Result<(), Fault> {
        while let Some((name, value, rest)) = split_tag(line) {
            self.close_game()?;
            self.game.tag(name, value, line.offset)?;
            line = rest;
        }
        // A date has a year, which no row number could be.
        let has_year = || words(line).any(|word| matches!(word.token, Token::Number(100..)));
        if !self.game.has_moves() && !has_move(line) && has_year() {
            self.game.draft.skip(line.text);
            return Ok(());
        }
        let unreadable = |line| words(line).find(|word| word.token == Token::Other);
        let Some(wrong) = unreadable(line) else {
            return self.words(line);
        };
        if let Some((label, rest)) = split_label(line)
            && !self.game.has_moves()
            && unreadable(rest).is_none()
            && words(rest).any(|word| matches!(word.token, Token::Move(_)))
        {
            self.game.draft.skip(label);
            return self.words(rest);
        }
        let fault = Flaw::NotAMove(excerpt(wrong.text)).at(wrong.offset);
        if !is_prose(line) {
            return Err(fault);
        }
        let is_comment = line.text.starts_with('#') || line.text.starts_with("//");
        if self.game.has_moves() && !self.game.has_result && !is_comment {
            self.game.remark.get_or_insert(fault);
        }
        self.game.draft.skip(line.text);
        Ok(())
    }

    fn words(&mut self, line: Line) -> Result<(), Fault> {
        for Word {
            token,
            text,
            offset,
        } in words(line)
        {
            if self.game.has_result && matches!(token, Token::Move(_) | Token::Number(_)) {
                self.close_game()?;
            }
            let game = &mut self.game;
            match token {
                Token::Move(next) => {
                    self.moves += 1;
                    if self.moves > limits::ITEMS {
                        return Err(Flaw::TooManyItems.at(offset));
                    }
                    game.remark.take().map_or(Ok(()), Err)?;
                    game.draft.push_move(next, offset)?;
                }
                Token::Number(number) if game.is_next_number(number) => game.numbered = true,
                Token::Number(_) | Token::Other => {
                    return Err(Flaw::NotAMove(excerpt(text)).at(offset));
                }
                Token::Ordinal => {}
                Token::Colour => game.swapped = true,
                Token::Result => game.has_result = game.has_moves(),
            }
        }
        Ok(())
    }

    fn close_game(&mut self) -> Result<(), Fault> {
        if !self.game.has_moves() {
            return Ok(());
        }
        if self.done.len() >= limits::GAMES {
            return Err(Flaw::TooManyGames.into());
        }
        let Game {
            mut draft, swapped, ..
        } = mem::replace(&mut self.game, Game::new());
        if swapped {
            let unnamed =
                (draft.tree).properties_without(ROOT, |name, _| ["PB", "PW"].contains(&name));
            draft.tree.set_properties(ROOT, &unnamed);
        }
        self.done.push(Ok(draft));
        Ok(())
    }
}

fn has_move(line: Line) -> bool {
    words(line).any(|word| matches!(word.token, Token::Move(_)))
}

fn rest_of<'a>(line: Line<'a>, rest: &'a str) -> Line<'a> {
    let text = rest.trim_start();
    Line {
        offset: line.offset + line.text.len() - text.len(),
        text,
    }
}

/// Splits `[Name "value"]` off the start of a line.
fn split_tag(line: Line<'_>) -> Option<(&str, &str, Line<'_>)> {
    let is_quote = |c| plain(c) == '"';
    let (name, rest) = line.text.strip_prefix('[')?.split_once(is_quote)?;
    let (value, rest) = rest.split_once(is_quote)?;
    let (_, rest) = rest.split_once(']')?;
    let name = name.trim();
    (name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric))
        .then(|| (name, value, rest_of(line, rest)))
}

/// Splits `Moves:` or the like off the start of a line.
fn split_label(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (text, rest) = line.text.split_once(|c| plain(c) == ':')?;
    (!has_move(Line { text, ..line })).then(|| (text, rest_of(line, rest)))
}
