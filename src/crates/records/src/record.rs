use std::iter::successors;

use wuziqi_rules::{Game, Move, RuleSet, Side};

use crate::{
    NodeId,
    tree::{ROOT, Tree},
};

/// One game as a tree: a root, and below it nodes that each play a move, set up stones, or only
/// carry properties. The first child of each node continues the main line.
///
/// A clone takes no time, however large the tree: the two share whatever neither changes.
///
/// Methods that take a [`NodeId`] may panic if it comes from another record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: RuleSet,
    pub(crate) tree: Tree,
}

impl Record {
    /// A record of an empty board.
    pub fn new(rules: RuleSet) -> Self {
        Self {
            rules,
            tree: Tree::default(),
        }
    }

    /// A record of a game's starting stones and moves.
    pub fn from_game(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut record = Self::new(game.rules());
        if start != Game::new(game.rules()) {
            let stones = start.board().stones();
            let stones: Vec<_> = stones.map(|(point, side)| (point, Some(side))).collect();
            record.tree.set_stones(ROOT, &stones);
            record.tree.set_to_move(ROOT, start.to_move());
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
        ROOT
    }

    /// Where a RenLib library says to open.
    pub fn start(&self) -> Option<NodeId> {
        self.tree.start.filter(|&node| self.contains(node))
    }

    /// Whether the root leads to `node`, which may be from any record.
    pub fn contains(&self, node: NodeId) -> bool {
        (node.0 as usize) < self.tree.len() && self.is_line(&self.path_to(node))
    }

    /// The moves in the whole tree, passes and illegal ones included. It counts them each time.
    pub fn move_count(&self) -> usize {
        let nodes = self.tree.walk();
        nodes.filter(|&node| self.played(node).is_some()).count()
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.tree.parent(node)
    }

    /// The continuations of a node, the main one first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.tree.children(node)
    }

    /// The move that a node plays, and whose it is.
    pub fn played(&self, node: NodeId) -> Option<(Side, Move)> {
        self.tree.played(node)
    }

    /// Whether a node puts stones on the board or takes some off, other than by a move.
    pub fn sets_up_stones(&self, node: NodeId) -> bool {
        (self.tree.set_up(node)).is_some_and(|it| !it.stones.is_empty())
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
        let next = next.into();
        let same = self.child_with(parent, side, next);
        same.unwrap_or_else(|| self.tree.add_child(parent, Some((side, next))))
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
            self.put_first(pair[0], pair[1]);
        }
    }

    /// Removes everything that follows `node`.
    pub fn truncate(&mut self, node: NodeId) {
        self.tree.change_children(node, Vec::clear);
    }

    /// Removes `node` and everything that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            let without = |children: &mut Vec<_>| children.retain(|&child| child != node);
            self.tree.change_children(parent, without);
        }
    }

    /// Whether each node is still a child of the one before it.
    pub(crate) fn is_line(&self, path: &[NodeId]) -> bool {
        (path.windows(2)).all(|pair| self.children(pair[0]).contains(&pair[1]))
    }

    pub(crate) fn child_with(&self, parent: NodeId, side: Side, next: Move) -> Option<NodeId> {
        let mut children = self.children(parent).iter().copied();
        children.find(|&child| self.played(child) == Some((side, next)))
    }

    pub(crate) fn put_first(&mut self, parent: NodeId, first: NodeId) {
        let sort = |children: &mut Vec<_>| children.sort_by_key(|&child| child != first);
        self.tree.change_children(parent, sort);
    }
}
