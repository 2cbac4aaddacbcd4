use wuziqi_rules::{Move, Point, Side};

use super::sgf_properties::push_properties;
use crate::{
    NodeId, Record,
    markup::letters,
    property::{START, letter, push_value},
    rule_name,
    tree::SetUp,
};

const LINE_WIDTH: usize = 72;

enum Step {
    Open(NodeId),
    Continue(NodeId),
    Close,
}

/// The whole record as SGF. Several of these, joined, make a file of several games.
///
/// Comments keep whatever control codes they were read with.
pub fn write_sgf(record: &Record) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    let mut steps = vec![Step::Open(record.root())];
    while let Some(step) = steps.pop() {
        let node = match step {
            Step::Close => {
                text.push(')');
                continue;
            }
            Step::Open(node) | Step::Continue(node) => node,
        };
        let opens = matches!(step, Step::Open(_));
        let after_root = record.parent(node) == Some(record.root());
        if !text.is_empty() && (opens || after_root || text.len() - line_start > LINE_WIDTH) {
            text.push('\n');
            line_start = text.len();
        }
        if opens {
            text.push('(');
            steps.push(Step::Close);
        }
        push_node(&mut text, record, node);
        match record.children(node) {
            &[only] => steps.push(Step::Continue(only)),
            several => steps.extend(several.iter().rev().map(|&child| Step::Open(child))),
        }
    }
    text + "\n"
}

fn push_node(text: &mut String, record: &Record, id: NodeId) {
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
    push_properties(text, &Vec::from_iter(tree.values(id)));
    if tree.start == Some(id) {
        push_value(text, START, "");
    }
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
