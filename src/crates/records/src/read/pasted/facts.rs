//! What a text says about its game: the rule, the size, the names, the result and the turn.

use std::ops::Range;

use wuziqi_rules::{OpeningRule, Rule, Side};

use super::{
    mention::has_point,
    phrases::{self, compact, is_among},
    tokens::{Token, Word, unreadable, words},
};
use crate::{
    GameResult,
    read::{
        draft::Stated,
        text::{TextLine, plain},
    },
    rule_name::{self, Named},
};

/// A longer line is prose or moves.
const LONGEST_LINE: usize = 2000;
const LONGEST_RULE: usize = 256;
const RULE: &str = "rule rules ruleset 规则 規則 ルール";
/// `Board 9` is not among them, since that is also a table at a tournament.
const SIZE: &str = "size boardsize sz 棋盘 棋盤 棋盘大小 棋盤大小 大小";
/// Everyday words, which name a rule only on a line that says nothing else.
const COMMON_WORDS: &str = "free standard exact exactly 标准 標準 rif pro swap classic";
/// These name a rule only after a label.
const SURNAMES: &str = "yamaguchi sakata tarannikov";
/// Fields that hold free text, and the property that each goes to.
const FIELDS: [(&str, &str); 9] = [
    (
        "PB",
        "black blackplayer playerblack x 黑 黑方 黑棋 执黑 執黑 先手",
    ),
    (
        "PW",
        "white whiteplayer playerwhite o 白 白方 白棋 执白 執白 后手 後手",
    ),
    ("BR", "blackelo blackrank blackrating"),
    ("WR", "whiteelo whiterank whiterating"),
    ("EV", "event tournament 赛事 賽事 比赛 比賽"),
    ("DT", "date 日期"),
    ("RO", "round 轮次 輪次"),
    ("PC", "site place 地点 地點"),
    (
        "RE",
        "result score therecordsays 结果 結果 棋谱记载 棋譜記載",
    ),
];

#[derive(Default)]
pub(super) struct Facts {
    pub rule: Option<Stated<String>>,
    /// Width and height.
    pub size: Option<Stated<(u32, u32)>>,
    pub result: Option<GameResult>,
    /// Who is to move, and the words that say so.
    pub turn: Option<Stated<(Side, String)>>,
    pub opening: Option<OpeningRule>,
    /// The side that a legend gives to `X`.
    pub crosses: Option<Side>,
    texts: Vec<(&'static str, String)>,
}

impl Facts {
    /// The facts in a line, and the line with spaces in their place, so that offsets hold.
    /// Without `names`, what follows a colour is left to be read as a move.
    pub fn split_off(line: TextLine, names: bool) -> (Self, String) {
        let (facts, rest) = Self::split_off_with(line, names, true);
        let says_more = || unreadable(TextLine::whole(&rest)).is_some();
        if (facts.rule.is_some() || facts.opening.is_some()) && says_more() {
            return Self::split_off_with(line, names, false);
        }
        (facts, rest)
    }

    fn split_off_with(line: TextLine, names: bool, common_words: bool) -> (Self, String) {
        let (mut facts, mut rest) = (Self::default(), line.text.to_owned());
        if line.text.len() > LONGEST_LINE {
            return (facts, rest);
        }
        let mut blank = |part: Range<usize>| {
            // Backticks must stay in pairs.
            let spaces = line.text[part.clone()]
                .bytes()
                .map(|it| if it == b'`' { '`' } else { ' ' });
            rest.replace_range(part, &spaces.collect::<String>());
        };
        if facts.saying(line) {
            blank(0..line.text.len());
            return (facts, rest);
        }
        let mut start = 0;
        while start < line.text.len() {
            let (text, offset) = (&line.text[start..], line.offset + start);
            if let Some(length) = facts.text_field(text, names) {
                blank(start..start + length);
                start += length;
                continue;
            }
            let end = text.find(is_divider).unwrap_or(text.len());
            for part in around_moves(&text[..end]) {
                let words = TextLine { offset, text }.part(part.clone());
                if facts.saying(words) || facts.terms(words, common_words) {
                    blank(start + part.start..start + part.end);
                }
            }
            start += end + text[end..].chars().next().map_or(0, char::len_utf8);
        }
        if facts.turn.is_none() {
            let side = phrases::turn_in_title(&rest);
            facts.turn = side.map(|side| Stated((side, line.text.to_owned()), line.offset));
            if side.is_some() && !has_point(&rest) {
                facts.set("GN", line.text);
                rest = " ".repeat(rest.len());
            }
        }
        (facts, rest)
    }

    /// Takes a named value, as in PlayOK's tags. Returns whether it was understood.
    pub fn field(&mut self, name: &str, value: &str, offset: usize) -> bool {
        let name = compact(name);
        if is_among(&name, RULE) {
            self.set_rule(value, offset);
        } else if is_among(&name, SIZE) {
            self.size = size(&compact(value)).map(|size| Stated(size, offset));
            return self.size.is_some();
        } else {
            return property_of(&name).is_some_and(|property| self.set(property, value));
        }
        true
    }

    /// `name` may be that of an opening rule, and then need not say what wins.
    fn set_rule(&mut self, name: &str, offset: usize) {
        // Every game of a book gets a copy.
        let name = &name[..name.floor_char_boundary(LONGEST_RULE)];
        let opening = rule_name::opening(name).filter(|&it| it != OpeningRule::Free);
        self.opening = opening.or(self.opening);
        if opening.is_none() || rule_name::recognise(name) != Named::Unknown {
            self.rule = Some(Stated(name.to_owned(), offset));
        }
    }

    /// PlayOK plays exactly five under Swap2, and its records do not say so.
    pub fn assume_playok(&mut self, offset: usize) {
        let rule = Stated(rule_name::canonical(Rule::Standard).to_owned(), offset);
        self.rule.get_or_insert(rule);
        self.opening.get_or_insert(OpeningRule::Swap2);
    }

    /// Takes the terms that head a book for one of its later games.
    pub fn inherit(&mut self, first: &Self) {
        self.rule = self.rule.take().or_else(|| first.rule.clone());
        self.size = self.size.take().or_else(|| first.size.clone());
        self.opening = self.opening.or(first.opening);
        self.crosses = self.crosses.or(first.crosses);
    }

    /// Sets a property of the game. Returns whether the value was understood.
    pub fn set(&mut self, property: &'static str, value: &str) -> bool {
        let value = match property {
            "RE" => {
                let result = phrases::stated_result(value);
                self.result = result.or(self.result);
                return result.is_some() || value == "*";
            }
            "DT" => value.replace('.', "-"),
            _ => value.to_owned(),
        };
        match self.texts.iter_mut().find(|(name, _)| *name == property) {
            Some(("GC", notes)) => notes.extend(["\n", &value]),
            Some((_, text)) => *text = value,
            None if ["", "?", "-"].contains(&value.as_str()) => {}
            None => self.texts.push((property, value)),
        }
        true
    }

    /// Takes from `other` what is not known yet.
    pub fn add(&mut self, other: Self) {
        self.inherit(&other);
        self.result = self.result.or(other.result);
        self.turn = self.turn.take().or(other.turn);
        for (name, text) in other.texts {
            if !self.has(name) {
                self.texts.push((name, text));
            }
        }
    }

    /// Whether these are of the kind that heads a game.
    pub fn is_heading(&self) -> bool {
        self.rule.is_some() || self.size.is_some() || !self.texts.is_empty()
    }

    /// Whether both state the same thing, and so are about two games.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.rule.is_some() && other.rule.is_some()
            || self.size.is_some() && other.size.is_some()
            || self.turn.is_some() && other.turn.is_some()
            || other.texts.iter().any(|(name, _)| self.has(name))
    }

    /// Swaps the names, for when the player named first ended as White.
    pub fn swap_players(&mut self) {
        for (name, _) in &mut self.texts {
            *name = match *name {
                "PB" => "PW",
                "PW" => "PB",
                "BR" => "WR",
                "WR" => "BR",
                other => other,
            };
        }
        if let Some(GameResult::Win(winner, _)) = &mut self.result {
            *winner = winner.opponent();
        }
    }

    /// What goes to the root of the record.
    pub fn properties(&self) -> impl Iterator<Item = (&'static str, String)> {
        let result = self.result.map(|result| ("RE", result.text()));
        self.texts.iter().cloned().chain(result)
    }

    fn has(&self, property: &str) -> bool {
        self.texts.iter().any(|(name, _)| *name == property)
    }

    /// Takes `Black: Smith, J.` or the like from the start of `text`, and returns its length.
    /// The value runs up to the next field.
    fn text_field(&mut self, text: &str, names: bool) -> Option<usize> {
        let (name, rest) = text.split_once(is_colon)?;
        let name = Some(compact(name)).filter(|_| !name.contains(is_divider))?;
        let property = property_of(&name)?;
        let starts_field = |&(at, _): &(usize, &str)| {
            rest[at..].split_once(is_colon).is_some_and(|(name, _)| {
                let name = compact(name);
                let others = [RULE, SIZE, "moves position"];
                property_of(&name).is_some() || others.iter().any(|it| is_among(&name, it))
            })
        };
        let mut gaps = rest.match_indices(|c| plain(c) == ' ' || is_divider(c));
        let end = gaps.find(starts_field).map_or(rest.len(), |(at, _)| at);
        let value = rest[..end].trim_matches(|c| " *`\",;".contains(plain(c)));
        let first = words(TextLine::whole(value)).next()?;
        let is_name = matches!(property, "PB" | "PW");
        let has_list = words(TextLine::whole(value)).filter(Word::is_move).count() > 1;
        if has_list || is_name && (!names || first.is_move() || first.token == Token::Label) {
            return None;
        }
        let is_legend = is_name && self.legend(&(name + &compact(value)));
        (is_legend || self.set(property, value)).then_some(text.len() - rest.len() + end)
    }

    /// Takes `X = White` or the like, once it is compact.
    fn legend(&mut self, text: &str) -> bool {
        let text = text.replacen("is", "", 1);
        let side_of = |symbol| {
            let colour = text.strip_prefix(symbol).or(text.strip_suffix(symbol))?;
            phrases::side(colour, "").filter(|_| colour.len() > 1)
        };
        let crosses = side_of("x").or(side_of("o").map(Side::opponent));
        self.crosses = crosses.or(self.crosses);
        crosses.is_some()
    }

    /// Takes `text` if all of it gives the turn, the result or a legend.
    fn saying(&mut self, TextLine { text, offset }: TextLine) -> bool {
        let letters = compact(&text.replace(['●', '⚫'], "x").replace(['○', '⚪'], "o"));
        if let Some(side) = phrases::turn(&letters) {
            self.turn = Some(Stated((side, text.to_owned()), offset));
        } else if let Some(result) = phrases::result(&letters) {
            self.result = Some(result);
        } else if !(["forbiddentoblack", "黑方禁手点", "黑方禁手點"].iter())
            .any(|heading| letters.starts_with(heading) && text.contains('#'))
        {
            return self.legend(&letters);
        }
        true
    }

    /// Takes a rule and a size, as in `Rule: Renju` or `freestyle 19x19`.
    fn terms(&mut self, TextLine { text, offset }: TextLine, common_words: bool) -> bool {
        const FILLER: &str =
            "position moves pos game board variant mode info 棋谱 棋譜 局面 by the is are";
        let plain_text: String = text.chars().map(plain).collect();
        let spaced = plain_text.to_lowercase().replace(" x ", "x");
        let mut words = (spaced.split([' ', ':', '=']).map(compact))
            .filter(|word| !word.is_empty())
            .peekable();
        let (mut found_size, mut is_named, mut name) = (None, false, Vec::new());
        let (mut last, mut says_rule) = (String::new(), false);
        while let Some(word) = words.next() {
            let is_count = word.parse::<u32>().is_ok() && !is_among(&last, SIZE);
            // Our own heading counts the moves.
            if is_count && (is_among(&last, "moves 共") || words.next_if_eq("moves").is_some()) {
                words.next_if_eq("手");
            } else if let Some(size) = size(&word).filter(|_| !is_count) {
                found_size = Some(size);
            } else if is_among(&word, RULE) {
                says_rule = true;
                is_named |= name.is_empty() && text.contains(is_colon) || last == "info";
            } else if ![SIZE, FILLER, "共"].iter().any(|it| is_among(&word, it)) {
                name.push(word.clone());
            }
            last = word;
        }
        let is_loose =
            |word: &str| is_among(word, SURNAMES) || !common_words && is_among(word, COMMON_WORDS);
        let is_plain = (name.iter())
            .any(|word| word.contains(char::is_alphabetic) && (says_rule || !is_loose(word)));
        let name = name.join(" ");
        let is_rule = rule_name::recognise(&name) != Named::Unknown
            || rule_name::opening(&name).is_some_and(|it| it != OpeningRule::Free);
        if !name.is_empty() {
            if is_named || is_rule && is_plain {
                self.set_rule(&name, offset);
            // `Gomoku 19x19` names no rule.
            } else if found_size.is_none() || !is_among(&name, "gomoku 五子棋") {
                return false;
            }
        }
        if let Some(size) = found_size {
            self.size = Some(Stated(size, offset));
        }
        !last.is_empty()
    }
}

fn is_colon(character: char) -> bool {
    matches!(plain(character), ':' | '=')
}

fn is_divider(character: char) -> bool {
    character == '\t' || ",;|()[]【】".contains(plain(character))
}

fn property_of(name: &str) -> Option<&'static str> {
    let (property, _) = FIELDS.iter().find(|(_, names)| is_among(name, names))?;
    Some(property)
}

/// Reads compact `15`, `15x15` or `15路`.
fn size(word: &str) -> Option<(u32, u32)> {
    let word = word.strip_suffix('路').unwrap_or(word);
    let (width, height) = word.split_once('x').unwrap_or((word, word));
    let number = |text: &str| text.parse().ok().filter(|&number| number < 100);
    number(width).zip(number(height))
}

/// What stands before the first move of `text` and after the last, or else all of it.
fn around_moves(text: &str) -> Vec<Range<usize>> {
    let is_listed = |word: &Word| word.is_move() || word.token == Token::Label;
    let mut moves = words(TextLine::whole(text)).filter(is_listed);
    let Some(first) = moves.next() else {
        return std::iter::once(0..text.len()).collect();
    };
    let start = first.offset;
    let last = moves.last().unwrap_or(first);
    let end = last.end();
    // Signs beside the moves may be passes or lists of stones, and a number before them is the first move's.
    let head = text[..start].trim_end_matches(|c| " -{}/".contains(plain(c)));
    let head = head.strip_suffix("1.").unwrap_or(head);
    let tail = text[end..].trim_start_matches(|c| " -{}/".contains(plain(c)));
    vec![0..head.len(), text.len() - tail.len()..text.len()]
}
