//! The database's items. Ids are looked up at the end, so its lists may come in any order.

use std::collections::HashMap;

use wuziqi_rules::{IllegalMove, Move, Point, Rule, RuleSet, Side};

use super::attributes::Attributes;
use crate::{
    Cause, Collection, Ending, Format, GameResult, ReadError, ReadOptions,
    collection::{
        Rest,
        rif_details::{Detail, Details},
        store::{Entry, PackedMove, Text, Texts, year_in},
    },
    error::{Fault, Locator, excerpt},
    limits,
    read::text::{is_blank, plain},
    rule_name::{self, Named},
};

const SIZE: u8 = 15;

/// The attributes that are kept of each kind of item that games refer to.
const KEPT: [(&str, [&str; 6]); 5] = [
    ("country", ["name", "reversed", "", "", "", ""]),
    ("city", ["name", "", "", "", "", ""]),
    ("rule", ["name", "category", "", "", "", ""]),
    (
        "player",
        ["name", "surname", "native_name", "country", "", ""],
    ),
    (
        "tournament",
        ["name", "country", "city", "year", "start", "rule"],
    ),
];

pub(super) struct Items<'a> {
    text: &'a str,
    locator: Locator,
    /// Until the end, an entry's players, event and rule are ids.
    collection: Collection,
    details: Details,
    /// By kind and id.
    defined: HashMap<(&'static str, Text), [Text; 6]>,
    game: Option<Unfinished>,
    moves: String,
    info: String,
    inside: Inside,
}

struct Unfinished {
    offset: usize,
    read: Result<(Entry, Detail), Fault>,
}

#[derive(Clone, Copy, PartialEq)]
enum Inside {
    Moves,
    Info,
    Other,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str, options: &ReadOptions) -> Result<Self, ReadError> {
        let on_board = |rule| {
            let size = SIZE.into();
            RuleSet::new(rule, SIZE).map_err(|_| Cause::UnsupportedSize { rule, size })
        };
        Ok(Self {
            text,
            locator: Locator::default(),
            collection: Collection::new(Format::Rif, Rest::Sgf(Vec::new())),
            details: Details {
                games: Vec::new(),
                asked_rules: options.rule.map(on_board).transpose()?,
                asked_size: options.size,
            },
            defined: HashMap::new(),
            game: None,
            moves: String::new(),
            info: String::new(),
            inside: Inside::Other,
        })
    }

    pub fn begin(&mut self, name: &str, tag: &Attributes, offset: usize) -> Result<(), Fault> {
        let texts = &mut self.collection.texts;
        match name {
            "game" => {
                let read = Ok(game(tag, texts));
                return self.begin_game(Unfinished { offset, read });
            }
            "move" => self.inside = Inside::Moves,
            "info" => self.inside = Inside::Info,
            _ if let Some((kind, kept)) = KEPT.iter().find(|it| it.0 == name) => {
                if self.defined.len() >= limits::DATABASE_GAMES {
                    return Err(Cause::DatabaseTooLong.at(offset));
                }
                let values = kept.map(|attribute| texts.add(&tag.get(attribute)));
                let id = texts.add(&tag.get("id"));
                if !id.is_empty() {
                    self.defined.insert((kind, id), values);
                }
            }
            _ => {}
        }
        self.text(" ");
        Ok(())
    }

    pub fn end(&mut self, name: &str) {
        match name {
            "game" | "games" | "database" => self.end_game(),
            "move" | "info" => self.inside = Inside::Other,
            _ => {}
        }
    }

    pub fn text(&mut self, part: &str) {
        match self.inside {
            _ if self.game.is_none() => {}
            Inside::Moves => self.moves.push_str(part),
            Inside::Info => self.info.push_str(part),
            Inside::Other => {}
        }
    }

    /// The tag at `offset` is not XML. That spoils its game, unless it is only in a remark.
    pub fn damage(&mut self, name: &str, offset: usize) -> Result<(), Fault> {
        let rest = self.text.get(offset..).unwrap_or_default();
        let quoted = excerpt(&rest[..rest.floor_char_boundary(256)]);
        let read = Err(Cause::Unexpected(quoted).at(offset));
        match &mut self.game {
            _ if name == "game" => return self.begin_game(Unfinished { offset, read }),
            Some(game) if self.inside != Inside::Info && game.read.is_ok() => game.read = read,
            _ => {}
        }
        Ok(())
    }

    fn begin_game(&mut self, game: Unfinished) -> Result<(), Fault> {
        self.end_game();
        if self.collection.len() >= limits::DATABASE_GAMES {
            return Err(Cause::DatabaseTooLong.at(game.offset));
        }
        (self.game, self.inside) = (Some(game), Inside::Other);
        Ok(())
    }

    fn end_game(&mut self) {
        let Some(Unfinished { offset, read }) = self.game.take() else {
            return;
        };
        let collection = &mut self.collection;
        let start = collection.steps.len();
        let read = read.and_then(|game| {
            let added = add_moves(&self.moves, &mut collection.steps);
            added.map(|()| game).map_err(|flaw| flaw.at(offset))
        });
        match read {
            Ok((mut entry, mut detail)) => {
                (entry.start, entry.steps) =
                    (start as u32, (collection.steps.len() - start) as u16);
                entry.moves = entry.steps.into();
                detail.info = collection.texts.add(&self.info);
                collection.entries.push(Some(entry));
                self.details.games.push(detail);
            }
            Err(fault) => {
                collection.steps.truncate(start);
                collection.add_fault(self.locator.locate(fault, self.text));
                self.details.games.push(Detail::default());
            }
        }
        self.moves.clear();
        self.info.clear();
    }

    /// A game that has not ended was cut off, and is left out.
    pub fn finish(mut self) -> Collection {
        let Collection { entries, texts, .. } = &mut self.collection;
        let look_up = |kind, id| self.defined.get(&(kind, id)).copied().unwrap_or_default();
        let (mut players, mut events, mut rules) = (HashMap::new(), HashMap::new(), HashMap::new());
        for (entry, detail) in entries.iter_mut().zip(&mut self.details.games) {
            let Some(entry) = entry else { continue };
            for (id, native) in entry.players.iter_mut().zip(&mut entry.native_names) {
                [*id, *native] = *players.entry(*id).or_insert_with(|| {
                    let [name, surname, native, country, ..] = look_up("player", *id);
                    let is_reversed = texts.get(look_up("country", country)[1]) == "1";
                    let parts = if is_reversed {
                        [surname, name]
                    } else {
                        [name, surname]
                    };
                    [joined(parts, " ", texts), native]
                });
            }
            let usual_rule;
            (entry.event, entry.place, entry.date, entry.year, usual_rule) =
                *events.entry(entry.event).or_insert_with(|| {
                    let [name, country, city, year, start, rule] =
                        look_up("tournament", entry.event);
                    let place = [look_up("city", city)[0], look_up("country", country)[0]];
                    let dated = |date| Some((date, year_in(texts.get(date))?));
                    let (date, year) = dated(start).or(dated(year)).unzip();
                    (
                        name,
                        joined(place, ", ", texts),
                        date.unwrap_or_default(),
                        year,
                        rule,
                    )
                });
            let id = entry.rule_name.or(usual_rule);
            (entry.rule_name, detail.rules) = *rules.entry(id).or_insert_with(|| {
                let [name, category, ..] = look_up("rule", id);
                (name, rules_of(texts.start_of(name), texts.get(category)))
            });
            entry.rules = (self.details.asked_rules.or(detail.rules)).unwrap_or(RuleSet::RENJU);
        }
        self.collection.rest = Rest::Rif(self.details);
        self.collection.take_results_from_boards();
        self.collection
    }
}

fn game(tag: &Attributes, texts: &mut Texts) -> (Entry, Detail) {
    let mut text = |name| texts.add(&tag.get(name));
    let entry = Entry {
        players: [text("black"), text("white")],
        event: text("tournament"),
        round: text("round"),
        rule_name: text("rule"),
        result: result(&tag.get("bresult")),
        ..Entry::new(RuleSet::RENJU, 0)
    };
    let detail = Detail {
        id: tag.get("id").trim().parse().ok(),
        swaps: text("swap"),
        offers: text("alt"),
        ..Detail::default()
    };
    (entry, detail)
}

fn result(score_of_black: &str) -> Option<GameResult> {
    match score_of_black.trim() {
        "1" | "1.0" => Some(GameResult::Win(Side::Black, Ending::Play)),
        "0" | "0.0" => Some(GameResult::Win(Side::White, Ending::Play)),
        "0.5" | "0,5" | ".5" | "1/2" | "½" => Some(GameResult::Draw),
        _ => None,
    }
}

/// Tournament gomoku is won by exactly five.
fn rules_of(name: &str, category: &str) -> Option<RuleSet> {
    let rule = match (category, rule_name::recognise(name)) {
        ("1", _) => Rule::Renju,
        ("2", _) => Rule::Standard,
        (_, Named::Rule(rule)) => rule,
        _ if name.to_lowercase().contains("gomoku") => Rule::Standard,
        _ => return None,
    };
    RuleSet::new(rule, SIZE).ok()
}

fn joined(parts: [Text; 2], between: &str, texts: &mut Texts) -> Text {
    match parts {
        [one, other] if one.is_empty() || other.is_empty() => one.or(other),
        _ => texts.add(&parts.map(|part| texts.start_of(part)).join(between)),
    }
}

/// The words of a list of points.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| is_blank(c) || matches!(plain(c), ',' | ';');
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn add_moves(text: &str, steps: &mut Vec<PackedMove>) -> Result<(), Cause> {
    let mut taken = [0_u16; SIZE as usize];
    for (index, word) in words(text).enumerate() {
        let (side, number) = (Side::ALL[index % 2], index + 1);
        let is_pass = || word == "-" || word == "--" || word.eq_ignore_ascii_case("pass");
        let played = match word.parse::<Point>() {
            _ if index >= limits::SEARCHED_MOVES => return Err(Cause::Unexpected(excerpt(word))),
            Ok(point) if point.column().max(point.row()) >= SIZE => {
                let (text, size) = (excerpt(word), SIZE);
                return Err(Cause::OffBoard { text, size });
            }
            Ok(point) => {
                let (row, bit) = (&mut taken[usize::from(point.row())], 1 << point.column());
                if *row & bit != 0 {
                    let reason = IllegalMove::Occupied(point);
                    return Err(Cause::Illegal { number, reason });
                }
                *row |= bit;
                Move::Place(point)
            }
            Err(_) if is_pass() => Move::Pass,
            Err(_) => return Err(Cause::NotAMove(excerpt(word))),
        };
        steps.push(PackedMove::new(side, played));
    }
    Ok(())
}
