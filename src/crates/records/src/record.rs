use std::iter::successors;

use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

use crate::property::Property;

/// One game as a tree: a root, and below it nodes that each play a move, set up stones, or only
/// carry properties. The first child of each node continues the main line.
///
/// Methods that take a [`NodeId`] may panic if it comes from another record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: RuleSet,
    /// Flat, so that no depth of nesting can overflow the stack. The root comes first.
    pub(crate) nodes: Vec<Node>,
}

/// A node of a [`Record`]. It stays valid however the record is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) usize);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// Applied before the move.
    pub set_up: Option<Box<SetUp>>,
    pub played: Option<(Side, Move)>,
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SetUp {
    /// `None` clears the point.
    pub stones: Vec<(Point, Option<Side>)>,
    pub to_move: Option<Side>,
}

pub(crate) fn add_child(nodes: &mut Vec<Node>, parent: NodeId) -> NodeId {
    let child = NodeId(nodes.len());
    let siblings = &mut nodes[parent.0].children;
    // Most nodes have one child, and a vector would make room for four.
    siblings.reserve_exact(usize::from(siblings.is_empty()));
    siblings.push(child);
    nodes.push(Node {
        parent: Some(parent),
        ..Node::default()
    });
    child
}

impl Record {
    /// A record of an empty board.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            rules,
            nodes: vec![Node::default()],
        }
    }

    /// A record of a game's starting stones and moves.
    pub fn from_game(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut record = Self::new(game.rules());
        if start != Game::new(game.rules()) {
            let stones = start.board().stones();
            record.nodes[0].set_up = Some(Box::new(SetUp {
                stones: stones.map(|(point, side)| (point, Some(side))).collect(),
                to_move: Some(start.to_move()),
            }));
        }
        record.add_line(record.root(), start.to_move(), game.moves());
        record
    }

    /// The rule and the size.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The first node. It holds the game's properties and never a move.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The continuations of a node, the main one first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
    }

    /// The move that a node plays, and whose it is.
    pub fn played(&self, node: NodeId) -> Option<(Side, Move)> {
        self.node(node).played
    }

    /// The nodes from the root to `node`, both included.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The last node of the line that follows first children from `node`.
    pub fn end_from(&self, node: NodeId) -> NodeId {
        let line = successors(Some(node), |&node| self.children(node).first().copied());
        line.last().unwrap_or(node)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.end_from(self.root())
    }

    /// The nodes of the main line, from the root.
    pub fn main_line(&self) -> Vec<NodeId> {
        self.path_to(self.end())
    }

    /// The moves of the main line.
    pub fn moves(&self) -> Vec<Move> {
        let played = |node| self.played(node).map(|(_, played)| played);
        self.main_line().into_iter().filter_map(played).collect()
    }

    /// How many moves lead to `node`, its own included.
    pub fn move_number(&self, node: NodeId) -> usize {
        successors(Some(node), |&node| self.parent(node))
            .filter(|&node| self.played(node).is_some())
            .count()
    }

    /// The child of `parent` that plays this move, added as the last variation if there is none.
    /// The caller has checked the move with a [`Game`].
    pub fn add_move(&mut self, parent: NodeId, side: Side, next: impl Into<Move>) -> NodeId {
        let played = Some((side, next.into()));
        let mut children = self.children(parent).iter().copied();
        if let Some(same) = children.find(|&child| self.played(child) == played) {
            return same;
        }
        let child = add_child(&mut self.nodes, parent);
        self.node_mut(child).played = played;
        child
    }

    /// Adds moves after `parent`, the sides taking turns from `first`. Returns the last node.
    pub fn add_line(&mut self, parent: NodeId, first: Side, moves: &[Move]) -> NodeId {
        let sides = [first, first.opponent()].into_iter().cycle();
        let add = |node, (side, &next): (Side, &Move)| self.add_move(node, side, next);
        sides.zip(moves).fold(parent, add)
    }

    /// Makes the main line run through `node`. The lines that it displaces become variations.
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path_to(node).windows(2) {
            let children = &mut self.node_mut(pair[0]).children;
            children.sort_by_key(|&child| child != pair[1]);
        }
    }

    /// Removes everything that follows `node`.
    pub fn truncate(&mut self, node: NodeId) {
        self.node_mut(node).children.clear();
    }

    /// Removes `node` and everything that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            (self.node_mut(parent).children).retain(|&child| child != node);
        }
    }

    pub(crate) fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0]
    }

    pub(crate) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0]
    }
}
