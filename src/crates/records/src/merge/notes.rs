//! What two records say about one position, both kept.

use std::collections::{BTreeMap, BTreeSet};

use wuziqi_rules::{Point, Symmetry};

use super::{PARTICULARS, graft::Spot};
use crate::{
    NodeId, Record,
    markup::{push_label, read_label},
    property::{RIVALS, escape, push_value, unescape},
    transform::turn_value,
    tree::{ROOT, Tree},
    write::sgf_properties::{Values, values_of},
};

const BETWEEN_LABELS: &str = "/";
/// Begins the names of this program's own properties, which hold for one game only.
const OURS: &str = "WZ";

/// The properties of a node that is being merged.
pub(super) struct Notes<'a> {
    pub source: &'a Record,
    pub node: NodeId,
    /// The point of each of its children, and the node of the tree that plays that move.
    pub moves: &'a [(Point, NodeId)],
}

impl Notes<'_> {
    /// The comment and the labels go `home`, where the position goes on, and a label of a move
    /// goes with that move. The rest stays at the `spot` of the node's own move.
    pub fn add_to(&self, tree: &mut Record, spot: Spot, home: Spot) {
        let (own, size) = (self.source.tree.properties(self.node), tree.rules.size());
        let is_unturned = home.1 == Symmetry::ALL[0];
        if own.is_empty() || is_unturned && spot == home && own == tree.tree.properties(home.0) {
            return;
        }
        let (mut labels, mut taken) = (Vec::new(), None);
        for (name, value) in self.source.tree.values(self.node) {
            match name {
                "LB" => labels.extend(read_label(value, size).map(|(point, text)| {
                    let (node, point) = self.place_of_label(tree, point, home);
                    (node, point, unescape(text))
                })),
                "C" => add_text(&mut tree.tree, home.0, name, &unescape(value), "\n"),
                _ if name.starts_with(OURS) || name == "RU" => {}
                _ if self.node == ROOT && PARTICULARS.contains(&name) => {}
                _ => {
                    let taken = taken.get_or_insert_with(|| taken_names(tree, spot.0));
                    let turned = turn_value(name, value, spot.1, size);
                    let value = turned.as_deref().unwrap_or(value);
                    add_value(&mut tree.tree, spot.0, name, value, taken.contains(name));
                }
            }
        }
        for at_one_node in labels.chunk_by(|a, b| a.0 == b.0) {
            add_labels(tree, at_one_node);
        }
    }

    fn place_of_label(&self, tree: &Record, point: Point, home: Spot) -> (NodeId, Point) {
        let with_move = || {
            let &(_, node) = self.moves.iter().find(|it| it.0 == point)?;
            Some((tree.parent(node)?, tree.played(node)?.1.point()?))
        };
        let turned = home.1.apply(point, tree.rules.size());
        with_move().unwrap_or((home.0, turned.unwrap_or(point)))
    }
}

pub(super) fn add_comment(record: &mut Record, node: NodeId, text: &str) {
    add_text(&mut record.tree, node, "C", text, "\n");
}

/// A text with all that `old` and `new` say, unless `old` is one.
fn both(old: &str, new: &str, between: &str) -> Option<String> {
    let framed = |text: &str| [between, text.trim(), between].concat();
    let holds =
        |one: &str, other: &str| other.trim().is_empty() || framed(one).contains(&framed(other));
    (!holds(old, new)).then(|| match holds(new, old) {
        true => new.to_owned(),
        false => [old.trim_end(), between, new.trim_start()].concat(),
    })
}

fn add_text(tree: &mut Tree, node: NodeId, name: &str, text: &str, between: &str) {
    let old = tree.values(node).filter(|it| it.0 == name);
    let old: Vec<_> = old.map(|it| unescape(it.1)).collect();
    if old.iter().all(|it| both(it, text, between).is_some())
        && let Some(whole) = both(&old.join(between), text, between)
    {
        let mut properties = tree.properties_without(node, |it, _| it == name);
        push_value(&mut properties, name, &escape(&whole));
        tree.set_properties(node, &properties);
    }
}

/// The properties that a node has, and the rivals of those.
fn taken_names(record: &Record, node: NodeId) -> BTreeSet<String> {
    let with_rivals = |name| match RIVALS.iter().find(|it| it.contains(&name)) {
        Some(rivals) => rivals.to_vec(),
        None => vec![name],
    };
    let names = record.property_names(node).flat_map(with_rivals);
    names.map(str::to_owned).collect()
}

/// Where there can be only one, the tree's stands.
fn add_value(tree: &mut Tree, node: NodeId, name: &str, value: &str, is_taken: bool) {
    match values_of(name) {
        Values::Text(between) => add_text(tree, node, name, &unescape(value), between),
        Values::One | Values::Unknown if is_taken => {}
        _ if tree.values(node).any(|it| it == (name, value)) => {}
        _ => tree.add_value(node, name, value),
    }
}

/// `labels` are all for one node.
fn add_labels(record: &mut Record, labels: &[(NodeId, Point, String)]) {
    let node = labels[0].0;
    let mut all = BTreeMap::<Point, Vec<String>>::new();
    for (point, text) in record.labels(node) {
        all.entry(point).or_default().push(text);
    }
    let mut has_changed = false;
    for (_, point, text) in labels {
        let texts = all.entry(*point).or_default();
        if texts
            .iter()
            .all(|it| both(it, text, BETWEEN_LABELS).is_some())
            && let Some(whole) = both(&texts.join(BETWEEN_LABELS), text, BETWEEN_LABELS)
        {
            (*texts, has_changed) = (vec![whole], true);
        }
    }
    if has_changed {
        let mut properties = record.tree.properties_without(node, |name, _| name == "LB");
        for (point, texts) in all {
            for text in texts {
                push_label(&mut properties, point, &text, record.rules.size());
            }
        }
        record.tree.set_properties(node, &properties);
    }
}
