//! A game as a file gives it, before its size and rule are settled.

use wuziqi_rules::{IllegalMove, Move, OpeningRule, Point, Rule, RuleSet, Side};

use super::{Format, ReadOptions, text::is_blank};
use crate::{
    Cause, NodeId, Note, OpeningStep, Record,
    error::{Fault, excerpt},
    limits,
    position::Trail,
    rule_name::{self, Named},
    tree::{ROOT, Tree},
};

/// What a file without a size is tried on, in this order.
const USUAL_SIZES: [u8; 4] = [15, 19, 20, 22];
const GOMOTUR_SIZE: u8 = 20;
/// SGF's older way to write a pass, on boards too small to have that point.
const TT: Point = Point::new(19, 19);

/// The smallest usual size that has room for `extent` columns and rows.
pub(crate) fn usual_size(extent: u8) -> u8 {
    let fitting = USUAL_SIZES.into_iter().find(|&size| size >= extent);
    fitting.unwrap_or(USUAL_SIZES[3])
}

/// A value, and the offset at which the file states it.
#[derive(Clone)]
pub(super) struct Stated<T>(pub T, pub usize);

pub(super) struct Draft {
    format: Format,
    /// Points are as written: only typed formats count rows from the bottom.
    pub tree: Tree,
    /// For each node, where its move is written, or else where it starts.
    pub offsets: Vec<usize>,
    /// Who makes the first of the moves that are pushed.
    first: Side,
    pub size: Option<Stated<u32>>,
    /// SGF's `RU`, or the league of a PSQ file.
    pub rule: Option<Stated<String>>,
    /// An opening rule that a pasted text names, and the decisions that it gives.
    pub opening: Option<(OpeningRule, Vec<(usize, OpeningStep)>)>,
    pub notes: Vec<Note>,
}

impl Draft {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            tree: Tree::default(),
            offsets: vec![0],
            first: Side::Black,
            size: None,
            rule: None,
            opening: None,
            notes: Vec::new(),
        }
    }

    pub fn add_node(&mut self, parent: NodeId, offset: usize) -> NodeId {
        self.offsets.push(offset);
        self.tree.add_child(parent, None)
    }

    /// The number of moves of a draft without variations.
    pub fn move_count(&self) -> usize {
        self.tree.len() - 1
    }

    /// Adds the next move of a draft without variations.
    pub fn push_move(&mut self, next: Move, offset: usize) -> Result<NodeId, Fault> {
        let count = self.move_count();
        if count >= limits::ITEMS {
            return Err(Cause::TooManyItems.at(offset));
        }
        let node = self.add_node(NodeId(count as u32), offset);
        self.tree.set_played(
            node,
            Some((Side::ALL[(self.first as usize + count) % 2], next)),
        );
        Ok(node)
    }

    /// Gives the position before the first move.
    pub fn set_up(&mut self, stones: &[(Point, Side)], first: Side) {
        let stones: Vec<_> = stones.iter().map(|&(at, side)| (at, Some(side))).collect();
        self.tree.add_stones(ROOT, &stones);
        self.tree.set_to_move(ROOT, first);
        self.first = first;
    }

    pub fn set_root_text(&mut self, name: &str, text: &str) {
        self.tree.add_text(ROOT, name, text);
    }

    pub fn skip(&mut self, text: &str) {
        const MOST_NOTES: usize = 8;
        if self.notes.len() < MOST_NOTES {
            self.notes.push(Note::SkippedText(excerpt(text)));
        }
    }

    pub fn set_size(&mut self, width: u32, height: u32, offset: usize) -> Result<(), Fault> {
        if width != height {
            return Err(Cause::Rectangular { width, height }.at(offset));
        }
        self.size = Some(Stated(width, offset));
        Ok(())
    }

    pub fn finish(
        mut self,
        text: &str,
        options: &ReadOptions,
    ) -> Result<(Record, Vec<Note>), Fault> {
        let known_rule = self.settle_rule(options.rule)?;
        let rules = self.settle_size(options.size, known_rule)?;
        self.place_points(rules.size(), text)?;
        let mut record = Record {
            rules,
            tree: std::mem::take(&mut self.tree),
        };
        let mut trail = self.check_main_line(&mut record)?;
        let played_on = trail.played_on;
        if known_rule.is_none() && rules.rule() != Rule::TicTacToe {
            self.guess_rule(&mut record, played_on);
        } else {
            self.notes.extend(played_on.map(Note::PlayedOn));
        }
        if record.rules != rules {
            trail = self.check_main_line(&mut record)?;
        }
        // First, since a screen has room for only a few.
        self.notes.splice(..0, record.disagreement(&trail));
        if let Some(Stated(name, _)) = &self.rule
            && self.format == Format::Sgf
            && name != rule_name::canonical(record.rules.rule())
        {
            let properties = format!("RU[{name}]{}", record.tree.properties(ROOT));
            record.tree.set_properties(ROOT, &properties);
        }
        if let Some((rule, decisions)) = self.opening.filter(|it| it.0.suits(record.rules))
            && !record.set_typed_opening(rule, &decisions)
        {
            self.notes.push(Note::OddOpening("swap".to_owned()));
        }
        Ok((record, self.notes))
    }

    fn settle_rule(&mut self, asked: Option<Rule>) -> Result<Option<Rule>, Fault> {
        let Some(Stated(name, offset)) = &self.rule else {
            return Ok(asked);
        };
        match (rule_name::recognise(name), asked) {
            (Named::Rule(rule), Some(asked)) if rule == asked => Ok(Some(rule)),
            (named, Some(_)) => {
                if named != Named::Unknown {
                    self.notes.push(Note::RuleReplaced(excerpt(name)));
                }
                self.rule = None;
                Ok(asked)
            }
            (Named::Rule(rule), None) => {
                if self.format == Format::Psq {
                    self.notes.push(Note::RuleFromLeague(rule));
                }
                Ok(Some(rule))
            }
            (Named::Unsupported, None) => Err(Cause::UnsupportedRule(excerpt(name)).at(*offset)),
            (Named::Unknown, None) => Ok(None),
        }
    }

    fn settle_size(&mut self, asked: Option<u8>, rule: Option<Rule>) -> Result<RuleSet, Fault> {
        let size = match (&self.size, asked, rule) {
            (Some(Stated(size, _)), ..) => *size,
            (None, Some(size), _) => size.into(),
            (None, None, Some(Rule::TicTacToe)) => 3,
            (None, None, _) => {
                let least = if self.format == Format::Rec {
                    GOMOTUR_SIZE
                } else {
                    0
                };
                let size = usual_size(self.extent().max(least));
                self.notes.push(Note::AssumedSize(size));
                size.into()
            }
        };
        let rule = rule.unwrap_or(if size == 3 {
            Rule::TicTacToe
        } else {
            Rule::Freestyle
        });
        let rules = u8::try_from(size)
            .ok()
            .and_then(|size| RuleSet::new(rule, size).ok());
        let rules = rules.ok_or(Fault {
            offset: self.size.as_ref().map(|stated| stated.1),
            cause: Cause::UnsupportedSize { rule, size },
        })?;
        if asked.is_some_and(|asked| asked != rules.size()) {
            self.notes.push(Note::SizeKept(rules.size()));
        }
        Ok(rules)
    }

    /// How many columns or rows the points need.
    fn extent(&self) -> u8 {
        let points = self.tree.ids().flat_map(|node| {
            let played = self
                .tree
                .played(node)
                .and_then(|(_, played)| played.point());
            let set_up = self.tree.set_up(node).unwrap_or_default().stones.iter();
            let may_be_pass = |&point: &Point| self.format == Format::Sgf && point == TT;
            (set_up.map(|&(point, _)| point)).chain(played.filter(|point| !may_be_pass(point)))
        });
        points.map(extent).max().unwrap_or(0)
    }

    fn place_points(&mut self, size: u8, text: &str) -> Result<(), Fault> {
        let format = self.format;
        for (node, &offset) in self.tree.ids().zip(&self.offsets) {
            let place = |point: Point| {
                if extent(point) > size {
                    let text = written_point(format, point, &text[offset..]);
                    return Err(Cause::OffBoard { text, size }.at(offset));
                }
                Ok(match format {
                    _ if format.is_typed() => point,
                    _ => Point::new(point.column(), size - 1 - point.row()),
                })
            };
            if let Some((side, Move::Place(point))) = self.tree.played(node) {
                let passes = point == TT && format == Format::Sgf && size <= 19;
                let played = if passes {
                    Move::Pass
                } else {
                    place(point)?.into()
                };
                self.tree.set_played(node, Some((side, played)));
            } else if let Some(set_up) = self.tree.set_up(node) {
                let stones = set_up.stones.iter();
                let stones = stones.map(|&(point, stone)| Ok((place(point)?, stone)));
                let stones = stones.collect::<Result<Vec<_>, Fault>>()?;
                self.tree.set_stones(node, &stones);
            }
        }
        Ok(())
    }

    fn check_main_line(&mut self, record: &mut Record) -> Result<Trail, Fault> {
        let bad = match record.follow(record.end()) {
            Ok(trail) => return Ok(trail),
            Err(bad) => bad,
        };
        let (number, reason) = (bad.number, bad.reason);
        // People mistype move lists; only a referee records a move on a stone.
        let forfeit = !self.format.is_typed() && number == record.moves().len();
        match (reason, record.parent(bad.node)) {
            (IllegalMove::Occupied(point), Some(parent)) if forfeit => {
                record.tree.set_played(bad.node, None);
                if record.children(bad.node).is_empty() && record.children(parent).len() == 1 {
                    record.truncate(parent);
                }
                self.notes.push(Note::DroppedOccupied { number, point });
                self.check_main_line(record)
            }
            _ => Err(Cause::Illegal { number, reason }.at(self.offsets[bad.node.0 as usize])),
        }
    }

    /// Freestyle, unless play goes on past an overline that would have ended the game.
    fn guess_rule(&mut self, record: &mut Record, played_on: Option<usize>) {
        let freestyle = record.rules;
        if let Some(number) = played_on {
            record.rules = RuleSet::new(Rule::Standard, freestyle.size()).unwrap_or(freestyle);
            if !(record.follow(record.end())).is_ok_and(|trail| trail.played_on.is_none()) {
                record.rules = freestyle;
                self.notes.push(Note::PlayedOn(number));
            }
        }
        let assumed = record.rules.rule();
        self.notes.push(match &self.rule {
            Some(Stated(name, _)) if self.format != Format::Psq => Note::UnknownRule {
                name: excerpt(name),
                assumed,
            },
            _ => Note::AssumedRule(assumed),
        });
    }
}

/// Whose turn it would be if the sides had placed these stones in turn.
pub(super) fn turn_by_count(stones: &[(Point, Side)]) -> Side {
    let blacks = stones.iter().filter(|it| it.1 == Side::Black).count();
    Side::ALL[usize::from(2 * blacks > stones.len())]
}

pub(crate) fn extent(point: Point) -> u8 {
    point.column().max(point.row()).saturating_add(1)
}

/// A point in the notation of its file, where `rest` is the file from that move on.
fn written_point(format: Format, point: Point, rest: &str) -> String {
    match format {
        _ if format.is_typed() => point.to_string(),
        Format::Sgf => [point.column(), point.row()]
            .map(|n| char::from(b'a' + n))
            .iter()
            .collect(),
        _ => excerpt(rest.lines().next().unwrap_or("").trim_matches(is_blank)),
    }
}
