//! A position under all eight symmetries, kept up to date stone by stone.

use wuziqi_rules::{Board, Move, Point, RuleSet, Side, Symmetry};

use crate::{NodeId, Record, position::stone_key, tree::Stone};

/// The image of a move on a board of `size`.
pub(crate) fn turned(next: Move, symmetry: Symmetry, size: u8) -> Move {
    let image = next.point().and_then(|point| symmetry.apply(point, size));
    image.map_or(next, Move::Place)
}

/// Stones, and the hash of their image under each symmetry.
pub(crate) struct Images {
    pub board: Board,
    pub keys: [u64; 8],
    /// Each stone's share of those hashes.
    shares: Vec<[[u64; 8]; 2]>,
    /// What was on each point that changed.
    replaced: Vec<Stone>,
}

impl Images {
    /// Of an empty board.
    pub fn new(rules: RuleSet) -> Self {
        let board = Board::new(rules);
        let shares = |point, side| {
            Symmetry::ALL.map(|it| stone_key(it.apply(point, board.size()).unwrap_or(point), side))
        };
        let both = |point| Side::ALL.map(|side| shares(point, side));
        Self {
            shares: board.points().map(both).collect(),
            board,
            keys: [0; 8],
            replaced: Vec::new(),
        }
    }

    pub fn of(board: &Board) -> Self {
        let mut images = Self::new(board.rules());
        for (point, side) in board.stones() {
            images.put(point, Some(side));
        }
        images
    }

    /// A key that is the same for all eight symmetries of the position. Its high half leans to zero.
    pub fn shared_key(&self) -> u64 {
        self.keys.into_iter().min().unwrap_or(0)
    }

    /// How many changes [`back_to`](Self::back_to) can take back.
    pub fn changes(&self) -> usize {
        self.replaced.len()
    }

    pub fn symmetries_onto(&self, key: u64) -> impl Iterator<Item = Symmetry> + use<> {
        let images = Symmetry::ALL.into_iter().zip(self.keys);
        images.filter(move |it| it.1 == key).map(|it| it.0)
    }

    /// Returns whether the node can be played.
    pub fn enter(&mut self, record: &Record, node: NodeId) -> bool {
        if let Some((side, Move::Place(point))) = record.played(node) {
            if !self.board.is_free(point) {
                return false;
            }
            self.put(point, Some(side));
        }
        for &(point, stone) in record.tree.set_up(node).unwrap_or_default().stones {
            self.put(point, stone);
        }
        true
    }

    pub fn put(&mut self, point: Point, stone: Option<Side>) {
        self.replaced.push((point, self.board.get(point)));
        self.set(point, stone);
    }

    pub fn back_to(&mut self, changes: usize) {
        while self.replaced.len() > changes
            && let Some((point, stone)) = self.replaced.pop()
        {
            self.set(point, stone);
        }
    }

    fn set(&mut self, point: Point, stone: Option<Side>) {
        let old = self.board.get(point);
        if self.board.set(point, stone).is_err() {
            return;
        }
        let row_start = usize::from(point.row()) * usize::from(self.board.size());
        let shares = &self.shares[row_start + usize::from(point.column())];
        for side in old.into_iter().chain(stone) {
            for (key, share) in self.keys.iter_mut().zip(shares[side as usize]) {
                *key ^= share;
            }
        }
    }
}

impl Record {
    /// Whose turn it is after `node`, as far as the node itself and its first child tell.
    pub(crate) fn turn_after(&self, node: NodeId) -> Side {
        let next = || Some(self.played(*self.children(node).first()?)?.0);
        let stated = || self.tree.set_up(node)?.to_move;
        let moved = self.played(node).map(|it| it.0.opponent());
        moved.or_else(stated).or_else(next).unwrap_or(Side::Black)
    }
}
