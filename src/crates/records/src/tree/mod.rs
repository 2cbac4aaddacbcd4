//! The nodes of a record: 16 bytes each, with whatever only some of them have in side tables.
//! It is flat, so that no depth of nesting can overflow the stack.

mod pages;
mod proof;

use std::{iter::from_fn, slice};

use wuziqi_rules::{Move, Point, Side};

use self::pages::{Lists, PAGE, Pages};

/// A node of a [`Record`](crate::Record). It stays valid however the record is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) u32);

pub(crate) const ROOT: NodeId = NodeId(0);

/// A point and what is put on it. `None` clears it.
pub(crate) type Stone = (Point, Option<Side>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SetUp<'a> {
    pub stones: &'a [Stone],
    pub to_move: Option<Side>,
}

/// In [`Node::children`], says that the other bits number a list.
const FORK: u32 = 1 << 31;
/// The top bits of [`Node::action`]. Below them is a point, or the number of a list of stones.
const PLACES: u32 = 1 << 31;
const PASSES: u32 = 1 << 30;
const BLACK: u32 = 1 << 29;
const WHITE: u32 = 1 << 28;
const BELOW_FLAGS: u32 = WHITE - 1;

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: NodeId,
    /// The only child, or a [`FORK`], or the root for none.
    children: NodeId,
    /// A move or a set-up, never both.
    action: u32,
    properties: u32,
}

/// Every change to a node's lists also writes to the node, so two trees that share a page of
/// nodes agree on those nodes.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Pages<Node>,
    forks: Lists<NodeId>,
    stones: Lists<Stone>,
    properties: Lists<u8>,
    /// Where a library says to open.
    pub start: Option<NodeId>,
}

impl Default for Tree {
    fn default() -> Self {
        let mut tree = Self {
            nodes: Pages::default(),
            forks: Lists::default(),
            stones: Lists::default(),
            properties: Lists::default(),
            start: None,
        };
        tree.push(ROOT, 0);
        tree
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let same_node = |node| {
            self.parent(node) == other.parent(node)
                && self.children(node) == other.children(node)
                && self.played(node) == other.played(node)
                && self.set_up(node) == other.set_up(node)
                && self.properties(node) == other.properties(node)
        };
        let same_page = |page| {
            let mut indices = page * PAGE..self.len().min((page + 1) * PAGE);
            self.nodes.shares_page(&other.nodes, page)
                || indices.all(|index| same_node(NodeId(index as u32)))
        };
        (self.len(), self.start) == (other.len(), other.start)
            && (0..self.len().div_ceil(PAGE)).all(same_page)
    }
}

impl Eq for Tree {}

impl Tree {
    /// How many nodes were ever made, those since removed included.
    pub fn len(&self) -> usize {
        self.nodes.end()
    }

    /// Every node ever made, each after its parent.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.len() as u32).map(NodeId)
    }

    /// The nodes that the root leads to, depth first.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![ROOT];
        from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != ROOT).then(|| self.node(node).parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        match &self.node(node).children {
            &ROOT => &[],
            NodeId(fork) if fork & FORK != 0 => self.forks.get(fork & !FORK),
            only => slice::from_ref(only),
        }
    }

    /// Adds a last child.
    pub fn add_child(&mut self, parent: NodeId, played: Option<(Side, Move)>) -> NodeId {
        let child = self.push(parent, move_action(played));
        let link = &mut self.nodes.at_mut(parent.0)[0].children;
        *link = match *link {
            ROOT => child,
            NodeId(fork) if fork & FORK != 0 => {
                NodeId(FORK | self.forks.extend(fork & !FORK, &[child]))
            }
            only => NodeId(FORK | self.forks.extend(0, &[only, child])),
        };
        child
    }

    /// Reorders a node's children, or takes some away.
    pub fn change_children(&mut self, node: NodeId, change: impl FnOnce(&mut Vec<NodeId>)) {
        let mut children = self.children(node).to_vec();
        change(&mut children);
        if children == self.children(node) {
            return;
        }
        let link = &mut self.nodes.at_mut(node.0)[0].children;
        *link = match children[..] {
            [] => ROOT,
            [only] => only,
            _ => NodeId(FORK | self.forks.set(link.0 & !FORK, &children)),
        };
    }

    pub fn played(&self, node: NodeId) -> Option<(Side, Move)> {
        let action = self.node(node).action;
        let played = match action & (PLACES | PASSES) {
            0 => return None,
            PASSES => Move::Pass,
            _ => Move::Place(Point::new((action >> 8) as u8, action as u8)),
        };
        Some((side_in(action)?, played))
    }

    /// Replaces the node's move or set-up.
    pub fn set_played(&mut self, node: NodeId, played: Option<(Side, Move)>) {
        self.nodes.at_mut(node.0)[0].action = move_action(played);
    }

    pub fn set_up(&self, node: NodeId) -> Option<SetUp<'_>> {
        let action = self.node(node).action;
        (action != 0 && action & (PLACES | PASSES) == 0).then(|| SetUp {
            stones: self.stones.get(action & BELOW_FLAGS),
            to_move: side_in(action),
        })
    }

    /// Replaces the set-up stones of a node that has no move.
    pub fn set_stones(&mut self, node: NodeId, stones: &[Stone]) {
        let action = &mut self.nodes.at_mut(node.0)[0].action;
        let list = match stones {
            [] => 0,
            _ => self.stones.set(*action & BELOW_FLAGS, stones),
        };
        *action = *action & !BELOW_FLAGS | list;
    }

    /// Adds set-up stones to a node that has no move.
    pub fn add_stones(&mut self, node: NodeId, stones: &[Stone]) {
        let action = &mut self.nodes.at_mut(node.0)[0].action;
        *action |= self.stones.extend(*action & BELOW_FLAGS, stones);
    }

    /// States whose turn it is, in a node that has no move.
    pub fn set_to_move(&mut self, node: NodeId, side: Side) {
        let action = &mut self.nodes.at_mut(node.0)[0].action;
        *action = *action & BELOW_FLAGS | side_flag(side);
    }

    /// A node's properties as `NAME[value]` for each value, escaped as in SGF.
    pub fn properties(&self, node: NodeId) -> &str {
        let bytes = self.properties.get(self.node(node).properties);
        str::from_utf8(bytes).expect("only whole strings are stored")
    }

    pub fn set_properties(&mut self, node: NodeId, text: &str) {
        if text != self.properties(node) {
            let list = &mut self.nodes.at_mut(node.0)[0].properties;
            *list = self.properties.set(*list, text.as_bytes());
        }
    }

    pub fn add_properties(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            let list = &mut self.nodes.at_mut(node.0)[0].properties;
            *list = self.properties.extend(*list, text.as_bytes());
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes.from(node.0)[0]
    }

    fn push(&mut self, parent: NodeId, action: u32) -> NodeId {
        NodeId(self.nodes.push(&[Node {
            parent,
            children: ROOT,
            action,
            properties: 0,
        }]))
    }
}

fn side_flag(side: Side) -> u32 {
    match side {
        Side::Black => BLACK,
        Side::White => WHITE,
    }
}

fn side_in(action: u32) -> Option<Side> {
    match action & (BLACK | WHITE) {
        0 => None,
        BLACK => Some(Side::Black),
        _ => Some(Side::White),
    }
}

fn move_action(played: Option<(Side, Move)>) -> u32 {
    match played {
        None => 0,
        Some((side, Move::Pass)) => PASSES | side_flag(side),
        Some((side, Move::Place(point))) => {
            PLACES | side_flag(side) | u32::from(point.column()) << 8 | u32::from(point.row())
        }
    }
}
