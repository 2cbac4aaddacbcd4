//! Moves as people paste them, and PlayOK's records, which add tags and a result.

use std::mem;

use super::{
    Games, Pasted, Tally, add_game, drafts,
    facts::Facts,
    link, phrases,
    steps::{LINE_END, Steps},
    tokens::{
        Token, Word, has_move, is_prose, quoted_moves, run_in_sentence, split_opening_code,
        unreadable, words,
    },
};
use crate::{
    FileFormat, Flaw, Progress,
    error::{Fault, excerpt},
    read::{
        Drafts,
        text::{Line, lines, plain},
    },
};

pub(in crate::read) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    Ok(drafts(games(text, progress)?, FileFormat::MoveList))
}

/// At least one.
pub(super) fn games(text: &str, progress: &Progress) -> Result<Games, Fault> {
    let mut reader = Reader::default();
    for line in lines(text) {
        progress.report(line.offset, text.len())?;
        match reader.line(line) {
            Err(fault) if matches!(fault.cause, Flaw::TooManyItems | Flaw::TooManyGames) => {
                return Err(fault);
            }
            Err(fault) => drop(reader.game.fault.get_or_insert(fault)),
            Ok(()) => {}
        }
        reader.game.has_ended |= reader.game.fault.is_some() && !line.text.starts_with('[');
    }
    reader.close_game()?;
    let after = reader.game.pasted;
    match (reader.done.last_mut(), reader.link) {
        (Some(Ok(last)), _) => {
            last.facts.add(after.facts);
            last.notes.extend(after.notes);
        }
        (None | Some(Err(_)), Some(link)) if reader.tally.0 == 0 => return Err(link),
        (None, _) => return Err(Flaw::NotARecord.into()),
        (Some(Err(_)), _) => {}
    }
    Ok(reader.done)
}

#[derive(Default)]
struct Reader {
    done: Games,
    game: Game,
    tally: Tally,
    /// What to say if the text holds a link and no moves.
    link: Option<Fault>,
}

#[derive(Default)]
struct Game {
    pasted: Pasted,
    steps: Steps,
    /// The longest list that a sentence quotes. It is the game unless a list stands by itself.
    quoted: Steps,
    fault: Option<Fault>,
    /// Text after a move. It is a closing remark unless more moves follow.
    remark: Option<Fault>,
    /// Numbers without a full stop count as move numbers only in a list that starts with one.
    numbered: bool,
    has_ended: bool,
}

impl Game {
    fn has_moves(&self) -> bool {
        self.steps.moves > 0
    }

    fn is_next_number(&self, number: usize) -> bool {
        let Steps { moves, slots, .. } = self.steps;
        let follows = |played| number == played + 1 || number == played / 2 + 1;
        (self.numbered || moves == 0) && (follows(moves) || follows(moves + slots))
    }

    fn tag(&mut self, name: &str, value: &str, offset: usize) -> Result<(), Fault> {
        let facts = &mut self.pasted.facts;
        let size = match name.to_lowercase().as_str() {
            "gametype" => {
                self.steps.is_playok = true;
                value.split(',').nth(1)
            }
            "size" | "boardsize" => value.split(',').next_back(),
            _ if facts.field(name, value, offset) => None,
            _ => {
                facts.set("GC", &format!("{name}: {value}"));
                None
            }
        };
        if size.is_some_and(|size| !facts.field("size", size, offset)) {
            return Err(Flaw::NotASize(excerpt(value)).at(offset));
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Pasted, Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        let mut steps = if self.has_moves() {
            self.steps
        } else {
            self.quoted
        };
        steps.drop_asides(&mut self.pasted);
        steps.resolve(&mut self.pasted)?;
        Ok(self.pasted)
    }
}

impl Reader {
    fn line(&mut self, mut line: Line) -> Result<(), Fault> {
        while let Some((name, value, rest)) = split_tag(line) {
            // A fault among a game's tags must not make two games of it.
            if self.game.has_moves() || self.game.has_ended {
                self.close_game()?;
            }
            self.game.tag(name, value, line.offset)?;
            line = rest;
        }
        if self.game.fault.is_some() {
            return Ok(());
        }
        if unreadable(line).is_none() {
            return self.moves(line, line.text);
        }
        let names = !(self.game.has_moves() && self.game.steps.is_coloured());
        let (facts, mut rest) = Facts::split_off(line, names);
        let is_next_game =
            self.game.has_ended && facts.is_heading() || self.game.pasted.facts.overlaps(&facts);
        if is_next_game && self.game.has_moves() {
            self.close_game()?;
        }
        self.game.pasted.facts.add(facts);
        for address in link::addresses(line) {
            let site = link::host(address.text).unwrap_or_default();
            (self.link).get_or_insert(Flaw::LinkWithoutMoves(site).at(address.offset));
            self.game.pasted.skip(address.text);
            let start = address.offset - line.offset;
            let part = start..start + address.text.len();
            rest.replace_range(part, &" ".repeat(address.text.len()));
        }
        self.moves(line.with_text(&rest), line.text)
    }

    /// `line` is `whole` without the facts and the links.
    fn moves(&mut self, mut line: Line, whole: &str) -> Result<(), Fault> {
        let game = &mut self.game;
        if let Some((code, rest)) = split_opening_code(line).filter(|_| !game.has_moves()) {
            game.pasted.skip(code);
            line = rest;
        }
        // A date has a year, which no row number could be.
        let has_year = || words(line).any(|word| matches!(word.token, Token::Number(100..)));
        if !game.has_moves() && !has_move(line) && has_year() {
            game.pasted.skip(whole);
            return Ok(());
        }
        let Some(wrong) = unreadable(line) else {
            return self.words(line);
        };
        let fault = Flaw::NotAMove(excerpt(wrong.text)).at(wrong.offset);
        let quoted = quoted_moves(line)?;
        if let Some((label, rest)) = split_label(line).filter(|_| !game.has_moves()) {
            game.pasted.skip(label);
            return self.words(rest);
        } else if quoted.is_none() && !is_prose(line) {
            let run = run_in_sentence(line).filter(|it| it.0.is_empty() || !game.has_moves());
            let (before, run, after) = run.ok_or_else(|| fault.clone())?;
            game.pasted.skip(before);
            self.words(run)?;
            self.game.pasted.skip(after);
            self.game.remark = after.contains(char::is_alphanumeric).then_some(fault);
            return Ok(());
        }
        let mut steps = Steps::default();
        (quoted.into_iter().flat_map(words)).for_each(|word| steps.push(&word));
        if steps.moves > game.quoted.moves && !game.has_moves() {
            self.tally.add(steps.moves, line.offset)?;
            game.quoted = steps;
        }
        let is_comment = line.text.starts_with('#') || line.text.starts_with("//");
        if game.has_moves() && !game.has_ended && !is_comment {
            game.remark.get_or_insert(fault);
        }
        game.pasted.skip(whole);
        Ok(())
    }

    fn words(&mut self, line: Line) -> Result<(), Fault> {
        if !has_move(line) && self.is_furniture(line) {
            return Ok(());
        }
        let mut seen = 0;
        for word in words(line) {
            let starts_game = match word.token {
                Token::Move(_) | Token::Number(_) => self.game.has_ended,
                token => token == Token::Command,
            };
            if starts_game && self.game.has_moves() {
                self.close_game()?;
            }
            let start = word.offset - line.offset;
            self.game.steps.count_brackets(&line.text[seen..start]);
            seen = start + word.text.len();
            self.word(&word)?;
        }
        self.game.steps.count_brackets(&line.text[seen..]);
        self.game.steps.divide(LINE_END);
        Ok(())
    }

    /// Whether a line without moves is a rule or the head of a table.
    fn is_furniture(&self, line: Line) -> bool {
        let count = |test: fn(Token) -> bool| words(line).filter(|it| test(it.token)).count();
        let is_rule = count(|it| matches!(it, Token::Dashes(3..))) > 0
            && !line.text.contains(char::is_alphanumeric);
        let is_head = count(|it| matches!(it, Token::Colour(_))) > 1 && !self.game.has_moves();
        is_rule || is_head
    }

    fn word(&mut self, word: &Word) -> Result<(), Fault> {
        let game = &mut self.game;
        match word.token {
            Token::Move(_) => game.remark.take().map_or(Ok(()), Err)?,
            Token::Number(number) if game.is_next_number(number) => game.numbered = true,
            Token::Number(_) | Token::Other => {
                return Err(Flaw::NotAMove(excerpt(word.text)).at(word.offset));
            }
            _ if game.has_ended => return Ok(()),
            Token::Resign => game.has_ended = game.has_moves(),
            Token::Score => {
                game.has_ended = game.has_moves();
                let result = &mut game.pasted.facts.result;
                *result = result.or(phrases::stated_result(word.text));
            }
            _ => {}
        }
        let turns = match word.token {
            Token::Ordinal | Token::Number(_) | Token::Command | Token::Swap | Token::Score => {
                game.steps.divide(word.offset);
                return Ok(());
            }
            Token::Dashes(count) => usize::from(count / 2),
            _ => 1,
        };
        game.steps.push(word);
        self.tally.add(turns, word.offset)
    }

    fn close_game(&mut self) -> Result<(), Fault> {
        let game = &self.game;
        if game.has_moves() || game.quoted.moves > 0 || game.fault.is_some() {
            add_game(&mut self.done, mem::take(&mut self.game).finish())?;
        }
        Ok(())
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
        .then(|| (name, value, line.rest(rest.trim_start())))
}

/// Splits `Moves:` or the like off the start of a line whose rest is moves.
fn split_label(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (text, rest) = line.text.split_once(|c| plain(c) == ':')?;
    let rest = line.rest(rest);
    let is_label = !has_move(Line { text, ..line }) && has_move(rest);
    (is_label && unreadable(rest).is_none()).then_some((text, rest))
}
