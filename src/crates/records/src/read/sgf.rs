//! SGF trees, as loosely as real programs write them.

use wuziqi_rules::{Move, Point, Side};

use super::{
    Drafts, Format,
    draft::{Draft, Stated},
    sgf_tokens::{Token, Tokens, game_start},
    text::{is_blank, lines},
};
use crate::{
    Cause, GameResult, NodeId, Progress,
    error::{Fault, excerpt},
    limits,
    markup::as_point,
    property::START,
    rule_name::{Named, recognise},
    tree::ROOT,
};

/// Properties of the whole game, which stay in the root when its moves are split off.
const GAME_INFO: [&str; 14] = [
    "AP", "BR", "DT", "EV", "GC", "GN", "PB", "PC", "PW", "RE", "RO", "SO", "TM", "WR",
];

/// Each may cost a reading of the rest of the file.
const MOST_RESTARTS: usize = 32;

pub(super) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    let mut tokens = Tokens { text, offset: 0 };
    let mut drafts: Drafts = Vec::new();
    let (mut items, mut restarts) = (0, 0);
    loop {
        let start = game_start(text, tokens.offset);
        let between = &text[tokens.offset..start.unwrap_or(text.len())];
        // A bracket too many ends a game early, and must not cost it its other moves.
        if let Some(index) = stray_move(between) {
            let fault = Cause::Unexpected(excerpt(&between[index..])).at(tokens.offset + index);
            drafts.pop();
            drafts.push(Err(fault));
        }
        let remarks = lines(between).filter(|line| line.text.contains(char::is_alphanumeric));
        let Some(start) = start else {
            if let Some(Ok(draft)) = drafts.last_mut() {
                remarks.for_each(|line| draft.skip(line.text));
            }
            return Ok(drafts);
        };
        if drafts.len() >= limits::GAMES {
            return Err(Cause::TooManyGames.at(start));
        }
        tokens.offset = start;
        let mut builder = Builder::new(&mut items);
        remarks.for_each(|line| builder.draft.skip(line.text));
        match builder.game(&mut tokens, progress) {
            Ok(draft) => drafts.push(draft),
            Err(fault)
                if matches!(
                    fault.cause,
                    Cause::TooDeep | Cause::TooManyItems | Cause::Stopped
                ) =>
            {
                return Err(fault);
            }
            // Where broken syntax ends is anyone's guess, so only a header marks the next game.
            Err(fault) => {
                drafts.push(Err(fault));
                restarts += 1;
                let may_go_on = restarts <= MOST_RESTARTS && items < limits::ITEMS / 2;
                match next_header(text, start).filter(|_| may_go_on) {
                    Some(next) => tokens.offset = next,
                    None => return Ok(drafts),
                }
            }
        }
    }
}

/// The first bracket after `start` whose node has a property that only a root can have.
fn next_header(text: &str, start: usize) -> Option<usize> {
    let is_header = |&bracket: &usize| {
        let node = text[bracket + 2..].split(';').next().unwrap_or_default();
        ["FF[", "GM[", "SZ["].iter().any(|it| node.contains(it))
    };
    let brackets = text[start + 1..].match_indices("(;");
    brackets.map(|it| start + 1 + it.0).find(is_header)
}

fn stray_move(text: &str) -> Option<usize> {
    text.as_bytes().windows(5).position(|window| {
        matches!(window, [b'B' | b'W' | b'b' | b'w', b'[', column, row, b']']
            if column.is_ascii_alphabetic() && row.is_ascii_alphabetic())
    })
}

struct Builder<'a> {
    draft: Draft,
    /// The node that properties go to. It is `None` until a variation's first node is made.
    node: Option<NodeId>,
    /// For each open variation, the node that it follows and the offset of its bracket.
    open: Vec<(Option<NodeId>, usize)>,
    /// The node that the next one follows.
    last: Option<NodeId>,
    /// Whether the file is still in its first node, however many moves that holds.
    in_first_node: bool,
    has_moves: bool,
    items: &'a mut usize,
}

impl<'a> Builder<'a> {
    fn new(items: &'a mut usize) -> Self {
        Self {
            draft: Draft::new(Format::Sgf),
            node: None,
            open: Vec::new(),
            last: None,
            in_first_node: true,
            has_moves: false,
            items,
        }
    }

    /// The outer error is broken syntax, the inner one a value that makes no sense.
    fn game(
        mut self,
        tokens: &mut Tokens,
        progress: &Progress,
    ) -> Result<Result<Draft, Fault>, Fault> {
        let mut property: Option<(String, usize)> = None;
        let mut first_fault = None;
        while let Some((token, offset)) = tokens.next()? {
            progress.report(offset, tokens.text.len())?;
            *self.items += usize::from(matches!(token, Token::Node | Token::Value(_)));
            if *self.items > limits::ITEMS {
                return Err(Cause::TooManyItems.at(offset));
            }
            match token {
                Token::Value(value) => {
                    let unexpected =
                        || Cause::Unexpected(excerpt(&tokens.text[offset..])).at(offset);
                    let (name, values) = property.as_mut().ok_or_else(unexpected)?;
                    if let Err(fault) = self.value(name, *values, value, offset) {
                        first_fault.get_or_insert(fault);
                    }
                    *values += 1;
                    continue;
                }
                Token::Name(name) => {
                    property = Some((name, 0));
                    continue;
                }
                Token::Node => {
                    self.in_first_node = self.last.is_none();
                    self.begin_node(offset);
                }
                Token::Open if self.open.len() >= limits::NESTING => {
                    return Err(Cause::TooDeep.at(offset));
                }
                Token::Open => {
                    self.open.push((self.last, offset));
                    self.node = None;
                }
                Token::Close => {
                    let parent = self.open.pop().and_then(|(parent, _)| parent);
                    (self.last, self.node) = (parent.or(Some(ROOT)), None);
                    if self.open.is_empty() {
                        return Ok(first_fault.map_or(Ok(self.draft), Err));
                    }
                }
            }
            property = None;
        }
        Err(Cause::Unclosed('(').at(self.open.last().map_or(0, |&(_, offset)| offset)))
    }

    fn begin_node(&mut self, offset: usize) -> NodeId {
        let node = match self.last {
            Some(parent) => self.draft.add_node(parent, offset),
            None => {
                self.draft.offsets[0] = offset;
                ROOT
            }
        };
        (self.last, self.node) = (Some(node), Some(node));
        node
    }

    /// Takes the value that comes after `earlier` others of the property `name`.
    fn value(&mut self, name: &str, earlier: usize, raw: &str, offset: usize) -> Result<(), Fault> {
        let node = self.node.unwrap_or_else(|| self.begin_node(offset));
        let value = raw.trim_matches(is_blank);
        let not_a_move = || Cause::NotAMove(excerpt(&format!("{name}[{raw}]"))).at(offset);
        let in_header = self.in_first_node || !self.has_moves;
        match name {
            "B" | "W" => {
                let side = if name == "B" {
                    Side::Black
                } else {
                    Side::White
                };
                let played = as_move(value)
                    .filter(|_| earlier == 0)
                    .ok_or_else(not_a_move)?;
                self.play(node, side, played, offset);
            }
            "AB" | "AW" | "AE" if value.is_empty() => {}
            "AB" | "AW" | "AE" => {
                let stone = (name != "AE").then(|| Side::ALL[usize::from(name == "AW")]);
                let points = rectangle(value).ok_or_else(not_a_move)?;
                self.place(node, &points, stone, offset);
            }
            "PL" => {
                let side = match value.to_ascii_lowercase().as_str() {
                    "b" | "1" | "black" => Side::Black,
                    "w" | "2" | "white" => Side::White,
                    _ => return Err(Cause::Unexpected(excerpt(value)).at(offset)),
                };
                let node = self.set_up(node, offset);
                self.draft.tree.set_to_move(node, side);
            }
            "SZ" if in_header && !value.is_empty() => {
                let (width, height) = value.split_once([':', 'x', '*']).unwrap_or((value, value));
                let bad_size = |_| Cause::NotASize(excerpt(value)).at(offset);
                let number = |text: &str| text.trim().parse().map_err(bad_size);
                self.draft
                    .set_size(number(width)?, number(height)?, offset)?;
            }
            "GM" if in_header && !["1", "4", "5", ""].contains(&value) => {
                return Err(Cause::OtherGame(excerpt(value)).at(offset));
            }
            "RU" if in_header => {
                self.draft.rule = (!value.is_empty()).then(|| Stated(raw.to_owned(), offset));
            }
            "SZ" | "GM" | "FF" | "CA" => {}
            // ORC and Renjubase have no `RU`, and end the game's name with `: RIF rule`.
            "GN" if self.in_first_node => {
                let ending = value.rsplit_once(':').map(|it| it.1.trim());
                let is_rule = |it: &&str| it.ends_with(" rule") && recognise(it) != Named::Unknown;
                let stated = ending
                    .filter(is_rule)
                    .map(|it| Stated(it.to_owned(), offset));
                self.draft.rule = self.draft.rule.take().or(stated);
                self.keep(ROOT, name, raw);
            }
            // Other programs would take `B+Draw` for a win.
            "RE" if self.in_first_node
                && value.contains('+')
                && GameResult::parse(value) == Some(GameResult::Draw) =>
            {
                self.keep(ROOT, name, &GameResult::Draw.text());
            }
            START => self.draft.tree.start = self.draft.tree.start.or(Some(node)),
            _ if self.in_first_node && GAME_INFO.contains(&name) => self.keep(ROOT, name, raw),
            _ => self.keep(node, name, raw),
        }
        Ok(())
    }

    fn play(&mut self, mut node: NodeId, side: Side, played: Move, offset: usize) {
        let tree = &self.draft.tree;
        if node == ROOT || tree.played(node).is_some() || tree.set_up(node).is_some() {
            node = self.begin_node(offset);
        } else {
            // A move is part of its node, and takes no room of its own.
            *self.items -= 1;
        }
        self.draft.tree.set_played(node, Some((side, played)));
        self.draft.offsets[node.0 as usize] = offset;
        self.has_moves = true;
    }

    /// Set-up that is written after a move takes effect after it, in a node of its own.
    fn set_up(&mut self, node: NodeId, offset: usize) -> NodeId {
        match self.draft.tree.played(node) {
            Some(_) => self.begin_node(offset),
            None => node,
        }
    }

    fn place(&mut self, node: NodeId, points: &[Point], stone: Option<Side>, offset: usize) {
        *self.items += points.len() - 1;
        let node = self.set_up(node, offset);
        let stones: Vec<_> = points.iter().map(|&point| (point, stone)).collect();
        self.draft.tree.add_stones(node, &stones);
    }

    fn keep(&mut self, node: NodeId, name: &str, raw: &str) {
        self.draft.tree.add_value(node, name, raw);
    }
}

fn as_move(value: &str) -> Option<Move> {
    if value.is_empty() || value.eq_ignore_ascii_case("pass") {
        Some(Move::Pass)
    } else {
        as_point(value).map(Move::Place)
    }
}

/// One point, or all between two corners.
fn rectangle(value: &str) -> Option<Vec<Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (as_point(from)?, as_point(to)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let row_points = |row| span(from.column(), to.column()).map(move |c| Point::new(c, row));
    Some(span(from.row(), to.row()).flat_map(row_points).collect())
}
