//! One record laid over a tree, node by node.

use wuziqi_rules::{Point, Symmetry};

use super::{
    MergeError,
    notes::Notes,
    places::{Places, Position},
};
use crate::{
    NodeId, Progress, Record,
    images::{Images, turned},
    limits,
    tree::{ROOT, Stone},
};

/// A node of the tree, and what turns the source's points into those of that node.
pub(super) type Spot = (NodeId, Symmetry);

/// A node of the source that has its place in the tree, while its children have none yet.
struct Visit {
    node: NodeId,
    /// Where its move is.
    spot: Spot,
    /// How many changes lead to its parent's position. `None` after a move that cannot be played.
    changes: Option<usize>,
}

pub(super) struct Graft<'a> {
    tree: &'a mut Record,
    places: Option<&'a mut Places>,
    source: &'a Record,
    /// The source's position. It is followed only if there are places to look it up in.
    images: Option<Images>,
}

impl<'a> Graft<'a> {
    pub fn new(tree: &'a mut Record, places: Option<&'a mut Places>, source: &'a Record) -> Self {
        Self {
            images: places.is_some().then(|| Images::new(source.rules)),
            tree,
            places,
            source,
        }
    }

    /// `start` turns the source's root onto the tree's. With none, the source becomes a variation
    /// that begins with its set-up stones. Returns where its main line ends.
    pub fn run(
        mut self,
        start: Option<Symmetry>,
        progress: &Progress,
    ) -> Result<NodeId, MergeError> {
        let (source, last) = (self.source, self.source.end());
        let spot = match start {
            Some(symmetry) => (ROOT, symmetry),
            None => {
                let empty = self.position(ROOT);
                self.place(ROOT, usize::MAX, (ROOT, Symmetry::ALL[0]), empty)
            }
        };
        let mut waiting = vec![Visit {
            node: ROOT,
            spot,
            changes: Some(0),
        }];
        let (mut end, mut moves) = (ROOT, Vec::<(Point, NodeId)>::new());
        while let Some(Visit {
            node,
            spot,
            changes,
        }) = waiting.pop()
        {
            if progress.is_stopped() {
                return Err(MergeError::Stopped);
            }
            let changes = changes.and_then(|it| self.enter(node, it));
            let position = changes.and_then(|_| self.position(node));
            let home = self.home(node, spot, position);
            let first = waiting.len();
            moves.clear();
            for (index, &child) in source.children(node).iter().enumerate() {
                let spot = self.place(child, index, home, position);
                let point = source.played(child).and_then(|it| it.1.point());
                moves.extend(point.map(|point| (point, spot.0)));
                waiting.push(Visit {
                    node: child,
                    spot,
                    changes,
                });
            }
            waiting[first..].reverse();
            let notes = Notes {
                source,
                node,
                moves: &moves,
            };
            notes.add_to(self.tree, spot, home);
            if node == last {
                end = spot.0;
            }
            if self.tree.tree.len() > limits::ITEMS {
                return Err(MergeError::TooLarge);
            }
        }
        Ok(end)
    }

    /// Goes to `node` from its parent's position, which is after `changes`.
    fn enter(&mut self, node: NodeId, changes: usize) -> Option<usize> {
        let images = self.images.as_mut()?;
        images.back_to(changes);
        images.enter(self.source, node).then(|| images.changes())
    }

    fn position(&self, node: NodeId) -> Option<Position> {
        Some(Position::at(self.source, node, self.images.as_ref()?))
    }

    /// Where the continuations of `node` go: on from its move, unless the tree ends there and has
    /// the position elsewhere.
    fn home(&self, node: NodeId, spot: Spot, position: Option<Position>) -> Spot {
        let goes_on = !self.source.children(node).is_empty();
        let elsewhere = || self.places.as_ref()?.home(position?);
        match goes_on && self.tree.children(spot.0).is_empty() {
            true => elsewhere().filter(|it| it.0 != spot.0).unwrap_or(spot),
            false => spot,
        }
    }

    /// Finds or makes the node for `child`, which has this `index` among its siblings. The images
    /// are of the position `before` it, if that can be played to, and stay so.
    fn place(
        &mut self,
        child: NodeId,
        index: usize,
        parent: Spot,
        before: Option<Position>,
    ) -> Spot {
        let (under, symmetry) = parent;
        let (source, size) = (self.source, self.source.rules.size());
        let played = (source.played(child)).map(|it| (it.0, turned(it.1, symmetry, size)));
        let set_up = source.tree.set_up(child).unwrap_or_default();
        let turn = |&(point, stone): &Stone| (symmetry.apply(point, size).unwrap_or(point), stone);
        let stones: Vec<_> = set_up.stones.iter().map(turn).collect();
        let tree = &*self.tree;
        let is_same = |&node: &NodeId| {
            tree.played(node) == played && {
                let other = tree.tree.set_up(node).unwrap_or_default();
                (other.stones, other.to_move) == (&stones[..], set_up.to_move)
            }
        };
        // Of two variations with one move, each stays itself.
        let in_same_place = tree.children(under).get(index).copied().filter(is_same);
        if let Some(node) = in_same_place.or_else(|| next_nodes(tree, under).find(is_same)) {
            return (node, symmetry);
        }
        if is_bare(source, child) {
            return parent;
        }
        let after = before.and_then(|_| self.position_after(child));
        let positions = before.zip(after);
        let elsewhere = |(before, after)| self.places.as_ref()?.step(self.tree, before, after);
        if let Some(spot) = positions.filter(|_| played.is_some()).and_then(elsewhere) {
            return spot;
        }
        let node = self.tree.tree.add_child(under, played);
        if played.is_none() {
            self.tree.tree.set_stones(node, &stones);
            if let Some(side) = set_up.to_move {
                self.tree.tree.set_to_move(node, side);
            }
        }
        if let (Some(places), Some(after)) = (&mut self.places, after) {
            places.add(self.tree, node, before, after, symmetry);
        }
        (node, symmetry)
    }

    fn position_after(&mut self, child: NodeId) -> Option<Position> {
        let changes = self.images.as_ref()?.changes();
        let after = (self.enter(child, changes)).and_then(|_| self.position(child));
        self.images.as_mut()?.back_to(changes);
        after
    }
}

/// Whether a node leaves the position as it is.
fn is_bare(record: &Record, node: NodeId) -> bool {
    record.played(node).is_none() && record.tree.set_up(node).is_none()
}

/// The children of a node, and then those of any that only comment on it.
fn next_nodes(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    let aside =
        |&node: &NodeId| (record.children(node).iter().copied()).find(|&it| is_bare(record, it));
    std::iter::successors(Some(node), aside).flat_map(|it| record.children(it).iter().copied())
}
