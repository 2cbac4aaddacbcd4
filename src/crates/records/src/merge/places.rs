//! Where a growing tree has each position, and each move from one position to another.

use std::collections::HashMap;

use wuziqi_rules::{Side, Symmetry};

use super::Joining;
use crate::{NodeId, Record, images::Images, position::turn_key, tree::ROOT};

/// The hash of a position's stones under each symmetry, and whose turn it is.
#[derive(Clone, Copy)]
pub(super) struct Position {
    keys: [u64; 8],
    to_move: Side,
}

impl Position {
    /// `images` has come to `node`.
    pub fn at(record: &Record, node: NodeId, images: &Images) -> Self {
        Self {
            keys: images.keys,
            to_move: record.turn_after(node),
        }
    }
}

/// In halves, which makes an entry of a table a quarter smaller.
type Key = [u32; 2];

#[derive(Debug)]
pub(super) struct Places {
    /// How many of the symmetries count.
    symmetries: usize,
    /// For each node, the hash of its stones as they stand.
    stones: Vec<u64>,
    /// Each position's first node. The other tables are small, since few positions come twice.
    firsts: HashMap<Key, NodeId>,
    /// Its first node that has continuations, if that is a later one.
    homes: HashMap<Key, NodeId>,
    /// Of the later nodes, the first that leads from one position to another.
    steps: HashMap<Key, NodeId>,
}

impl Places {
    pub fn of(record: &Record, joining: Joining) -> Self {
        let mut places = Self {
            symmetries: if joining == Joining::Symmetries { 8 } else { 1 },
            stones: vec![0; record.tree.len()],
            firsts: HashMap::with_capacity(record.tree.len()),
            homes: HashMap::new(),
            steps: HashMap::new(),
        };
        let (mut images, mut waiting) = (Images::new(record.rules), vec![(ROOT, 0, None)]);
        while let Some((node, changes, before)) = waiting.pop() {
            images.back_to(changes);
            if images.enter(record, node) {
                let position = Position::at(record, node, &images);
                places.add(record, node, before, position, Symmetry::ALL[0]);
                let children = record.children(node).iter().rev();
                waiting.extend(children.map(|&it| (it, images.changes(), Some(position))));
            }
        }
        places
    }

    /// `symmetry` turns `position` into that of `node`.
    pub fn add(
        &mut self,
        record: &Record,
        node: NodeId,
        before: Option<Position>,
        position: Position,
        symmetry: Symmetry,
    ) {
        self.stones.resize(record.tree.len(), 0);
        let mut images = Symmetry::ALL.into_iter().zip(position.keys);
        self.stones[node.0 as usize] = images.find(|it| it.0 == symmetry).map_or(0, |it| it.1);
        let key = halves(self.key(position));
        let first = *self.firsts.entry(key).or_insert(node);
        if first == node {
            return;
        }
        if !record.children(node).is_empty() && record.children(first).is_empty() {
            self.homes.entry(key).or_insert(node);
        }
        if let Some(before) = before.filter(|_| record.played(node).is_some()) {
            let key = self.step_key(before, position);
            self.steps.entry(key).or_insert(node);
        }
    }

    /// The node at which `position` goes on, and what turns the position into that node's.
    pub fn home(&self, position: Position) -> Option<(NodeId, Symmetry)> {
        let key = halves(self.key(position));
        let &node = self.homes.get(&key).or_else(|| self.firsts.get(&key))?;
        Some((node, self.onto(position, node).next()?))
    }

    /// The node whose move leads from `before` to `after`, and what turns both into the tree's.
    pub fn step(
        &self,
        record: &Record,
        before: Position,
        after: Position,
    ) -> Option<(NodeId, Symmetry)> {
        let first = self.firsts.get(&halves(self.key(after)))?;
        let later = self.steps.get(&self.step_key(before, after));
        [first].into_iter().chain(later).find_map(|&node| {
            let parent = record
                .parent(node)
                .filter(|_| record.played(node).is_some())?;
            let fits = |&symmetry: &Symmetry| self.onto(before, parent).any(|it| it == symmetry);
            Some((node, self.onto(after, node).find(fits)?))
        })
    }

    fn onto(&self, position: Position, node: NodeId) -> impl Iterator<Item = Symmetry> {
        let images = Symmetry::ALL.into_iter().zip(position.keys);
        let wanted = self.stones[node.0 as usize];
        (images.take(self.symmetries)).filter_map(move |it| (it.1 == wanted).then_some(it.0))
    }

    fn key(&self, position: Position) -> u64 {
        let least = position.keys.into_iter().take(self.symmetries).min();
        least.unwrap_or(0) ^ turn_key(position.to_move)
    }

    fn step_key(&self, before: Position, after: Position) -> Key {
        halves(self.key(before).rotate_left(1) ^ self.key(after))
    }
}

fn halves(key: u64) -> Key {
    [key as u32, (key >> 32) as u32]
}
