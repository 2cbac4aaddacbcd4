use wuziqi_rules::{Move, Point, Side};

use super::{WriteError, sgf_properties::push_properties};
use crate::{
    NodeId, Record, limits,
    markup::letters,
    property::{START, letter, push_value},
    rule_name,
    tree::SetUp,
};

const LINE_WIDTH: usize = 72;

enum Visit {
    Open(NodeId),
    Continue(NodeId),
    Close,
}

/// The text of a file of one game or several, which never grows past what can be read again.
#[derive(Debug, Default)]
pub struct SgfFile {
    text: String,
    games: usize,
    items: usize,
}

impl SgfFile {
    /// The text of a file of one game.
    ///
    /// # Errors
    ///
    /// As [`push`](Self::push).
    pub fn of(record: &Record) -> Result<String, WriteError> {
        let mut file = Self::default();
        file.push(record).map(|()| file.text)
    }

    /// Adds a game.
    ///
    /// # Errors
    ///
    /// If that would take the file past the [`limits`]. It then stays as it was.
    pub fn push(&mut self, record: &Record) -> Result<(), WriteError> {
        let start = self.text.len();
        let Size { items, nesting } = push_game(&mut self.text, record);
        if self.text.len() > limits::BYTES
            || self.items + items > limits::ITEMS
            || nesting > limits::NESTING
            || self.games == limits::GAMES
        {
            self.text.truncate(start);
            return Err(WriteError::PastLimits);
        }
        (self.games, self.items) = (self.games + 1, self.items + items);
        Ok(())
    }

    /// The games so far.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same, for good.
    pub fn into_text(self) -> String {
        self.text
    }
}

/// What the reader counts in a game, or a little more.
struct Size {
    items: usize,
    nesting: usize,
}

/// The whole record as SGF, however large. [`SgfFile`] is for what must be read again.
///
/// Comments keep whatever control codes they were read with.
pub fn write_sgf(record: &Record) -> String {
    let mut text = String::new();
    push_game(&mut text, record);
    text
}

fn push_game(text: &mut String, record: &Record) -> Size {
    /// `FF`, `GM`, `CA`, `SZ`, `RU`, the start of a library, and the move being read.
    const HEADER_VALUES: usize = 7;
    let (start, mut line_start, mut depth) = (text.len(), text.len(), 0);
    let mut size = Size {
        items: HEADER_VALUES,
        nesting: 0,
    };
    let mut steps = vec![Visit::Open(record.root())];
    while let Some(step) = steps.pop() {
        let node = match step {
            Visit::Close => {
                text.push(')');
                depth -= 1;
                continue;
            }
            Visit::Open(node) | Visit::Continue(node) => node,
        };
        let opens = matches!(step, Visit::Open(_));
        let after_root = record.parent(node) == Some(record.root());
        if text.len() > start && (opens || after_root || text.len() - line_start > LINE_WIDTH) {
            text.push('\n');
            line_start = text.len();
        }
        if opens {
            text.push('(');
            steps.push(Visit::Close);
            depth += 1;
            size.nesting = size.nesting.max(depth);
        }
        size.items += push_node(text, record, node);
        match record.children(node) {
            &[only] => steps.push(Visit::Continue(only)),
            several => steps.extend(several.iter().rev().map(|&child| Visit::Open(child))),
        }
    }
    text.push('\n');
    size
}

/// Returns how many items that is.
fn push_node(text: &mut String, record: &Record, id: NodeId) -> usize {
    let (tree, size) = (&record.tree, record.rules().size());
    text.push(';');
    if id == record.root() {
        text.push_str(&format!("FF[4]GM[4]CA[UTF-8]SZ[{size}]"));
        if record.property(id, "RU").is_none() {
            text.push_str(&format!(
                "RU[{}]",
                rule_name::canonical(record.rules().rule())
            ));
        }
    }
    if let Some(set_up) = tree.set_up(id) {
        push_set_up(text, set_up, size);
    }
    if let Some((side, played)) = tree.played(id) {
        text.push(letter(side));
        match played {
            Move::Place(point) => push_point(text, point, size),
            Move::Pass => text.push_str("[]"),
        }
    }
    let values = Vec::from_iter(tree.values(id));
    push_properties(text, &values);
    if tree.start == Some(id) {
        push_value(text, START, "");
    }
    1 + values.len() + tree.set_up(id).map_or(0, |it| it.stones.len() + 1)
}

/// SGF allows each property once in a node, and each point in only one of them.
fn push_set_up(text: &mut String, set_up: SetUp, size: u8) {
    let stones: std::collections::BTreeMap<_, _> = set_up.stones.iter().copied().collect();
    for (name, wanted) in [
        ("AB", Some(Side::Black)),
        ("AW", Some(Side::White)),
        ("AE", None),
    ] {
        let points = stones.iter().filter(|&(_, &stone)| stone == wanted);
        for (index, (&point, _)) in points.enumerate() {
            if index == 0 {
                text.push_str(name);
            }
            push_point(text, point, size);
        }
    }
    if let Some(side) = set_up.to_move {
        text.push_str(&format!("PL[{}]", letter(side)));
    }
}

fn push_point(text: &mut String, point: Point, size: u8) {
    let [column, row] = letters(point, size);
    text.extend(['[', column, row, ']']);
}
