//! Moves as people paste them, and PlayOK's records, which add tags and a result.

use std::mem;

use wuziqi_rules::{OpeningRule, Side};

use super::{
    Games, MoveCount, Pasted, add_game, address, asides,
    book::{self, Layout},
    drafts,
    facts::Facts,
    mention,
    numbering::{NumberPlace, Numbering, SHORTEST_GAME},
    phrases, signs,
    steps::{LINE_END, Steps},
    stones::Stones,
    tokens::{
        Token, Word, has_move, is_comment, is_prose, quoted_lists, run_in_sentence,
        split_opening_code, unreadable, words,
    },
};
use crate::{
    Cause, Format, Progress,
    error::{Fault, excerpt},
    read::{
        Drafts,
        text::{TextLine, lines, plain},
    },
};

pub(in crate::read) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    Ok(drafts(games(text, progress)?, Format::MoveList))
}

/// At least one.
pub(super) fn games(text: &str, progress: &Progress) -> Result<Games, Fault> {
    games_in(text, lines(text), progress)
}

/// Like [`games`], but from only some of the lines of `text`.
pub(super) fn games_in<'a>(
    text: &str,
    lines: impl Iterator<Item = TextLine<'a>>,
    progress: &Progress,
) -> Result<Games, Fault> {
    let (mut reader, mut end) = (Reader::default(), 0);
    for line in lines {
        progress.report(line.offset, text.len())?;
        reader.follows_blank = text[end..line.offset].matches('\n').nth(1).is_some();
        reader.follows_comma = text[..end].ends_with([',', '，', '、']);
        end = line.offset + line.text.len();
        match reader.line(line) {
            Err(fault) if matches!(fault.cause, Cause::TooManyItems | Cause::TooManyGames) => {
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
        (Some(Ok(last)), _) => last.add_said(after),
        (None | Some(Err(_)), Some(link)) if reader.move_count.0 == 0 => return Err(link),
        (None, _) => return Err(Cause::NotARecord.into()),
        (Some(Err(_)), _) => {}
    }
    Ok(reader.done)
}

#[derive(Default)]
struct Reader {
    done: Games,
    game: Game,
    move_count: MoveCount,
    /// What to say if the text holds a link and no moves.
    link: Option<Fault>,
    /// What stands before the line being read.
    follows_blank: bool,
    follows_comma: bool,
}

#[derive(Default)]
struct Game {
    pasted: Pasted,
    steps: Steps,
    /// The lists that sentences quote, each with the fault of passing over it. The longest is the
    /// game, unless a list stands by itself.
    quoted: Vec<(Steps, Option<Fault>)>,
    lines: Vec<Layout>,
    fault: Option<Fault>,
    /// Text after a move. It is a closing remark unless more moves follow.
    remark: Option<Fault>,
    numbering: Numbering,
    /// Whether braces or a slash have given its stones, though there may be none.
    has_position: bool,
    has_ended: bool,
}

impl Game {
    fn has_moves(&self) -> bool {
        self.steps.moves > 0 || self.has_position
    }

    /// Takes a move number. One without a full stop counts only in a list that starts with one.
    fn number(&mut self, word: &Word, closes_bracket: bool) -> Result<(), Fault> {
        let turns = self.steps.turns();
        // Any other number in brackets belongs to a side line or a remark.
        let is_counted = closes_bracket && (self.numbering.has_begun() || *turns.start() <= 1);
        let place = match self.steps.is_in_brackets() {
            true => is_counted.then_some(NumberPlace::Brackets),
            false if self.steps.is_at_line_start() => Some(NumberPlace::LineStart),
            false => Some(NumberPlace::Inline),
        };
        let is_in_place = match (word.token, number_of(word)) {
            (Token::Number(number), _) => {
                (self.numbering.has_begun() || *turns.start() == 0)
                    && Numbering::is_next(number, &turns)
                    && self
                        .numbering
                        .take(number, &turns, place.unwrap_or(NumberPlace::Inline))
            }
            (_, Some(number)) if let Some(place) = place => {
                if !self.numbering.take(number, &turns, place) {
                    return Err(Cause::NumberOutOfOrder(number).at(word.offset));
                }
                true
            }
            _ => true,
        };
        self.steps.is_numbered |= self.steps.before_label.is_none();
        self.steps.divide(word.offset);
        let fault = || Cause::NotAMove(excerpt(word.text)).at(word.offset);
        is_in_place.then_some(()).ok_or_else(fault)
    }

    fn tag(&mut self, name: &str, value: &str, offset: usize) -> Result<(), Fault> {
        let facts = &mut self.pasted.facts;
        self.steps.is_playok |= name == "Site" && value.to_lowercase().contains("playok");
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
            return Err(Cause::NotASize(excerpt(value)).at(offset));
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Pasted>, Fault> {
        self.fault.take().map_or(Ok(()), Err)?;
        let lengths = self.quoted.iter().map(|it| it.0.moves).enumerate();
        if let Some((longest, _)) = lengths
            .rev()
            .max_by_key(|it| it.1)
            .filter(|_| !self.has_moves())
        {
            self.steps = self.quoted.remove(longest).0;
        }
        // Another line from the same first move is a side line.
        let first = self.steps.first_move();
        let mut others = self
            .quoted
            .into_iter()
            .filter(|it| it.0.first_move() != first);
        others.find_map(|it| it.1).map_or(Ok(()), Err)?;
        let start = self.lines.first().map_or(0, |it| it.offset);
        self.pasted.late_start =
            (self.numbering.late_start()).map(|it| Cause::NumberOutOfOrder(it).at(start));
        self.steps.resolve(&mut self.pasted)?;
        book::split(self.pasted, &self.lines)
    }
}

impl Reader {
    fn line(&mut self, mut line: TextLine) -> Result<(), Fault> {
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
        if self.game.has_moves() && is_game_heading(line) {
            self.close_game()?;
        }
        if let Some(comment) = asides::comment(line) {
            self.line(line.with_text(&line.text[..comment.offset - line.offset]))?;
            self.game.pasted.skip(comment.text);
            return Ok(());
        }
        if unreadable(line).is_none() {
            return self.position(line, line.text);
        }
        let names = !(self.game.has_moves() && self.game.steps.is_coloured());
        let (facts, mut rest) = Facts::split_off(line, names);
        let is_next_game =
            self.game.has_ended && facts.is_heading() || self.game.pasted.facts.overlaps(&facts);
        if is_next_game && self.game.has_moves() {
            self.close_game()?;
        }
        self.game.pasted.facts.add(facts);
        for address in address::addresses(line) {
            let site = address::host(address.text).unwrap_or_default();
            (self.link).get_or_insert(Cause::LinkWithoutMoves(site).at(address.offset));
            self.game.pasted.skip(address.text);
            line.blank(&mut rest, address);
        }
        if !is_comment(line.text) {
            for aside in asides::in_brackets(line.with_text(&rest.clone()), self.game.has_moves()) {
                self.game.pasted.skip(aside.text);
                line.blank(&mut rest, aside);
            }
        }
        self.position(line.with_text(&rest), line.text)
    }

    /// `line` is `whole` without the facts, the links and the remarks in brackets.
    fn position(&mut self, line: TextLine, whole: &str) -> Result<(), Fault> {
        if let Some(stones) = Stones::in_braces(line) {
            self.stones(&stones)
        } else if let Some(offers) = asides::offers(line) {
            let start = offers.offset - line.offset;
            self.moves(line.part(0..start), whole)?;
            self.game.pasted.skip(offers.text);
            // A point after them may be one more offer.
            self.game.remark = Some(Cause::StrayPoint(excerpt(offers.text)).at(offers.offset));
            self.moves(line.part(start + offers.text.len()..line.text.len()), whole)
        } else {
            self.moves(line, whole)
        }
    }

    fn stones(&mut self, stones: &Stones) -> Result<(), Fault> {
        if self.game.has_position || self.game.has_ended {
            self.close_game()?;
        } else if self.game.has_moves() {
            return Err(Cause::StonesOrMoves.at(stones.before.offset));
        }
        self.moves(stones.before, stones.before.text)?;
        let game = &mut self.game;
        game.pasted.first = game.has_moves().then_some(Side::Black);
        (game.has_position, game.remark) = (true, None);
        self.move_count
            .add(stones.set_up(&mut game.pasted)?, stones.before.offset)?;
        match words(stones.after).next() {
            Some(word) if word.token == Token::Label => self.moves(stones.after, stones.after.text),
            _ => {
                game.pasted.skip_prose(stones.after);
                Ok(())
            }
        }
    }

    fn moves(&mut self, mut line: TextLine, whole: &str) -> Result<(), Fault> {
        // After a title, a list that begins as the last one did is the next game.
        let has_label = split_label(line).is_some();
        let has_title = has_label || self.game.remark.is_some() && unreadable(line).is_none();
        let first = || words(line).find(Word::is_move).map(|it| it.token);
        if has_title && self.game.steps.moves > 0 && first() == self.game.steps.first_move() {
            self.close_game()?;
        }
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
        let fault = Cause::NotAMove(excerpt(wrong.text)).at(wrong.offset);
        let quoted = quoted_lists(line)?;
        if let Some((label, rest)) = split_label(line).filter(|_| !game.has_moves()) {
            game.pasted.skip(label);
            return self.words(rest);
        } else if quoted.is_empty() && !is_prose(line) {
            let run = run_in_sentence(line).filter(|it| it[0].text.is_empty() || !game.has_moves());
            let [before, run, after] = run.ok_or_else(|| fault.clone())?;
            game.pasted.skip_prose(before);
            self.words(run)?;
            self.game.pasted.skip_prose(after);
            self.game.remark = after.text.contains(char::is_alphanumeric).then_some(fault);
            return Ok(());
        }
        let (mut prose, is_question) =
            (line.text.to_owned(), mention::unexplained(line).is_empty());
        for list in quoted {
            signs::check(list)?;
            let mut steps = Steps::default();
            words(list).for_each(|word| steps.push(&word));
            self.move_count.add(steps.moves, line.offset)?;
            let fault = Cause::StrayPoint(excerpt(list.text)).at(list.offset);
            game.quoted.push((steps, (!is_question).then_some(fault)));
            line.blank(&mut prose, list);
        }
        (game.pasted.mentions).extend(mention::unexplained(line.with_text(&prose)));
        if game.has_moves() && !game.has_ended && !line.text.starts_with(['#', '/']) {
            game.remark.get_or_insert(fault);
        }
        game.pasted.skip(whole);
        Ok(())
    }

    fn words(&mut self, line: TextLine) -> Result<(), Fault> {
        if !has_move(line) && self.is_furniture(line) {
            return Ok(());
        }
        if let Some(stones) = Stones::around_slash(line) {
            return self.stones(&stones);
        } else if has_move(line) {
            signs::check(line)?;
        }
        let (mut seen, mut is_first_move) = (0, true);
        for word in words(line) {
            let start = word.offset - line.offset;
            self.game.steps.count_brackets(line.part(seen..start));
            seen = start + word.text.len();
            self.divide_at(&word, &line.text[seen..])?;
            if word.is_move() && mem::take(&mut is_first_move) {
                self.game.lines.push(Layout {
                    offset: line.offset,
                    width: line.text.len(),
                    follows_blank: self.follows_blank,
                    is_packed: !line.text[start..].contains([' ', ',', '\t']),
                    goes_on: self.follows_comma || self.game.numbering.counts_moves(),
                });
            }
            self.word(&word, line.text[seen..].starts_with([')', '）']))?;
        }
        self.game
            .steps
            .count_brackets(line.rest(&line.text[seen..]));
        self.game.steps.divide(LINE_END);
        Ok(())
    }

    /// Ends the game, or its lists of stones, if `word` begins something else. `rest` follows it.
    fn divide_at(&mut self, word: &Word, rest: &str) -> Result<(), Fault> {
        let Game {
            steps, has_ended, ..
        } = &self.game;
        let is_in_stones = steps.before_label.is_none() && !steps.is_numbered;
        let is_in_stones = is_in_stones && steps.moves > 0 && steps.is_coloured();
        let is_one = number_of(word) == Some(1) && !steps.is_in_brackets();
        let is_list = steps.moves > 0 && !steps.is_coloured();
        let unexpected = Err(Cause::Unexpected(excerpt(word.text)).at(word.offset));
        let starts_game = match word.token {
            Token::Move(_) | Token::Number(_) if *has_ended => true,
            Token::Label if is_list && steps.before_label.is_none() => return unexpected,
            Token::Label => steps.before_label.is_some_and(|it| it < steps.moves),
            Token::Colour(_)
                if is_list && steps.before_label.is_none() && rest.starts_with([':', '：']) =>
            {
                return unexpected;
            }
            _ if is_one && is_in_stones => {
                self.game.steps.begin_moves(word.offset);
                false
            }
            token => {
                token == Token::Command
                    || is_one && steps.moves >= steps.before_label.unwrap_or(0) + SHORTEST_GAME
            }
        };
        if starts_game && self.game.has_moves() {
            self.close_game()?;
        }
        Ok(())
    }

    /// Whether a line without moves is a rule or the head of a table.
    fn is_furniture(&self, line: TextLine) -> bool {
        let count = |test: fn(Token) -> bool| words(line).filter(|it| test(it.token)).count();
        let is_rule = count(|it| matches!(it, Token::Dashes(3..))) > 0
            && !line.text.contains(char::is_alphanumeric);
        let is_head = count(|it| matches!(it, Token::Colour(_))) > 1 && !self.game.has_moves();
        is_rule || is_head
    }

    fn word(&mut self, word: &Word, closes_bracket: bool) -> Result<(), Fault> {
        let game = &mut self.game;
        match word.token {
            Token::Move(_) => game.remark.take().map_or(Ok(()), Err)?,
            Token::Number(_) => return game.number(word, closes_bracket),
            Token::Other => return Err(Cause::NotAMove(excerpt(word.text)).at(word.offset)),
            _ if game.has_ended => return Ok(()),
            Token::Ordinal => return game.number(word, closes_bracket),
            Token::Label => {
                game.steps.begin_moves(word.offset);
                (game.numbering, game.remark) = Default::default();
                return Ok(());
            }
            Token::Swap if word.text.ends_with('2') => {
                game.pasted.facts.opening.get_or_insert(OpeningRule::Swap2);
                return Ok(());
            }
            Token::Resign => game.has_ended = game.has_moves(),
            Token::Score => {
                game.has_ended = game.has_moves();
                let result = &mut game.pasted.facts.result;
                *result = result.or(phrases::stated_result(word.text));
            }
            _ => {}
        }
        let turns = match word.token {
            Token::Command | Token::Score => {
                game.steps.divide(word.offset);
                return Ok(());
            }
            Token::Dashes(count) => usize::from(count / 2),
            _ => 1,
        };
        game.steps.push(word);
        self.move_count.add(turns, word.offset)
    }

    fn close_game(&mut self) -> Result<(), Fault> {
        let game = &self.game;
        if !game.has_moves() && game.quoted.is_empty() && game.fault.is_none() {
            return Ok(());
        }
        match mem::take(&mut self.game).finish() {
            Ok(games) => (games.into_iter()).try_for_each(|it| add_game(&mut self.done, Ok(it))),
            Err(fault) => add_game(&mut self.done, Err(fault)),
        }
    }
}

fn number_of(word: &Word) -> Option<usize> {
    let is_number = matches!(word.token, Token::Ordinal | Token::Number(_));
    let digits = word.text.chars().map(plain).filter(char::is_ascii_digit);
    is_number.then(|| digits.collect::<String>().parse().ok())?
}

/// Whether the line begins with `Game 2` or `第2局`.
fn is_game_heading(line: TextLine) -> bool {
    let start = line
        .text
        .trim_start_matches(['#', '*', ' '])
        .chars()
        .take(12);
    let start: String = start.map(|c| plain(c).to_ascii_lowercase()).collect();
    let after_number = |text: &str| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (rest.len() < text.len()).then(|| rest.chars().next())
    };
    let after = |word| after_number(start.strip_prefix(word)?.trim_start_matches([' ', '#']));
    after("game ").is_some() || matches!(after("第"), Some(Some('局' | '盘' | '盤')))
}

/// Splits `[Name "value"]` off the start of a line.
fn split_tag(line: TextLine<'_>) -> Option<(&str, &str, TextLine<'_>)> {
    let is_quote = |c| plain(c) == '"';
    let (name, rest) = line.text.strip_prefix('[')?.split_once(is_quote)?;
    let (value, rest) = rest.split_once(is_quote)?;
    let (_, rest) = rest.split_once(']')?;
    let name = name.trim();
    (name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric))
        .then(|| (name, value, line.rest(rest.trim_start())))
}

/// Splits `Moves:` or the like off the start of a line whose rest is moves.
fn split_label(line: TextLine<'_>) -> Option<(&str, TextLine<'_>)> {
    let (text, rest) = line.text.split_once(|c| plain(c) == ':')?;
    let rest = line.rest(rest);
    // After a colour, the points could be its stones.
    let is_telling = |word: Word| matches!(word.token, Token::Move(_) | Token::Colour(_));
    let label = TextLine { text, ..line };
    let is_label = unreadable(label).is_some() && !words(label).any(is_telling) && has_move(rest);
    (is_label && unreadable(rest).is_none()).then_some((text, rest))
}
