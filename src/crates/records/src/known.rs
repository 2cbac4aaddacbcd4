//! The moves that a tree knows from a position, whatever the order of the moves that led there and
//! however the board is turned.

use std::collections::HashMap;

use wuziqi_rules::{Board, Move, Point, Side, Symmetry};

use crate::{
    Editor, NodeId, Record,
    position::stone_key,
    tree::{ROOT, Stone},
};

/// One look-up replays no more nodes than this. Only a tree made of passes comes near it.
const MOST_REPLAYED: usize = 1_000_000;

/// Where in a tree each position stands.
///
/// What it finds is checked against the tree as it is then. So after an edit it gives nothing
/// wrong, and only lacks what the edit added until it is built again.
#[derive(Clone, Debug, Default)]
pub struct PositionIndex {
    /// For each node with children, half of its position's hash above its id. Sorted.
    entries: Vec<u64>,
}

/// A move that a tree has from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMove {
    /// The move on the board as it stands.
    pub next: Move,
    /// The node that plays it, or its mirror image.
    pub node: NodeId,
    /// What the tree writes on it.
    pub label: Option<String>,
    /// How the tree comes to have it.
    pub route: Route,
}

/// How a move is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    /// It follows the cursor.
    Direct,
    /// It follows the same position elsewhere in the tree.
    Transposed,
    /// It follows a turned or mirrored image of the position.
    Mirrored,
}

impl PositionIndex {
    /// Indexes every position that can be played to. `None` if `is_stopped` says so on the way.
    pub fn new(record: &Record, is_stopped: impl Fn() -> bool) -> Option<Self> {
        let (mut images, mut entries) = (Images::new(record), Vec::new());
        let mut waiting = vec![(ROOT, 0)];
        while let Some((node, changes)) = waiting.pop() {
            let children = record.children(node);
            images.back_to(changes);
            if !children.is_empty() && images.enter(record, node) {
                if is_stopped() {
                    return None;
                }
                entries.push(u64::from(images.shared_key()) << 32 | u64::from(node.0));
                let changes = images.replaced.len();
                waiting.extend(children.iter().rev().map(|&child| (child, changes)));
            }
        }
        entries.sort_unstable();
        entries.shrink_to_fit();
        Some(Self { entries })
    }

    /// The moves known from the position at the cursor: its own first, in their order. Where the
    /// position is symmetrical, no move from elsewhere is added whose twin is already there.
    pub fn known_moves(&self, editor: &Editor) -> Vec<KnownMove> {
        let (record, game) = (editor.record(), editor.game());
        let mut images = Images::new(record);
        for (point, side) in game.board().stones() {
            images.put(point, Some(side));
        }
        let stones_key = images.keys[0];
        let own_symmetries: Vec<_> = images.symmetries_onto(stones_key).collect();
        let size = game.board().size();
        let turn = |next: Move, symmetry: Symmetry| {
            let turned = next.point().and_then(|point| symmetry.apply(point, size));
            turned.map_or(next, Move::Place)
        };
        let mut known: Vec<KnownMove> = Vec::new();
        let mut places = HashMap::new();
        for (route, parent, symmetry) in self.sources(editor, images) {
            let labels: HashMap<_, _> = record.labels(parent).into_iter().collect();
            for &node in record.children(parent) {
                let Some((_, played)) = record.played(node).filter(|it| it.0 == game.to_move())
                else {
                    continue;
                };
                let next = turn(played, symmetry);
                if next.point().is_some_and(|it| !game.board().is_free(it)) {
                    continue;
                }
                let twins = own_symmetries.iter().map(|&it| turn(next, it));
                let mut twins = twins.take(if route == Route::Direct { 1 } else { 8 });
                let place = twins.find_map(|it| places.get(&it).copied());
                let place = place.unwrap_or_else(|| {
                    places.insert(next, known.len());
                    known.push(KnownMove {
                        next,
                        node,
                        label: None,
                        route,
                    });
                    known.len() - 1
                });
                if known[place].label.is_none() {
                    known[place].label = played.point().and_then(|it| labels.get(&it).cloned());
                }
            }
        }
        known
    }

    /// The nodes with the stones that `images` holds, each with what turns it onto them.
    fn sources(&self, editor: &Editor, mut images: Images) -> Vec<(Route, NodeId, Symmetry)> {
        let (record, unturned) = (editor.record(), Symmetry::ALL[0]);
        let (stones_key, shared_key) = (images.keys[0], u64::from(images.shared_key()));
        let first = self.entries.partition_point(|it| it >> 32 < shared_key);
        let alike = self.entries[first..].iter();
        let mut sources = vec![(Route::Direct, editor.node(), unturned)];
        let own_change = last_change(record, &editor.line()[..=editor.depth()]);
        let mut replayed = 0;
        for entry in alike.take_while(|&it| it >> 32 == shared_key) {
            let node = NodeId(*entry as u32);
            if node.0 as usize >= record.tree.len() {
                continue;
            }
            let path = record.path_to(node);
            images.back_to(0);
            if last_change(record, &path) != own_change
                && record.is_line(&path)
                && path.iter().all(|&step| images.enter(record, step))
                && let Some(symmetry) = images.symmetries_onto(stones_key).next()
            {
                let is_turned = symmetry != unturned;
                let route = if is_turned {
                    Route::Mirrored
                } else {
                    Route::Transposed
                };
                sources.push((route, node, symmetry));
            }
            replayed += path.len();
            if replayed > MOST_REPLAYED {
                break;
            }
        }
        sources.sort_by_key(|&(route, ..)| route);
        sources
    }
}

/// The last node of a path with a move or a set-up. One that only comments is no transposition.
fn last_change(record: &Record, path: &[NodeId]) -> Option<NodeId> {
    let changes =
        |&node: &NodeId| record.played(node).is_some() || record.tree.set_up(node).is_some();
    path.iter().copied().rfind(changes)
}

/// Stones, and the hash of their image under each symmetry.
struct Images {
    board: Board,
    keys: [u64; 8],
    /// Each stone's share of those hashes.
    shares: Vec<[[u64; 8]; 2]>,
    /// What was on each point that changed.
    replaced: Vec<Stone>,
}

impl Images {
    fn new(record: &Record) -> Self {
        let board = Board::new(record.rules());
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

    /// A key that is the same for all eight symmetries of the position.
    fn shared_key(&self) -> u32 {
        // The high half of a least value leans to zero.
        self.keys.into_iter().min().unwrap_or(0) as u32
    }

    fn symmetries_onto(&self, key: u64) -> impl Iterator<Item = Symmetry> + use<> {
        let images = Symmetry::ALL.into_iter().zip(self.keys);
        images.filter(move |it| it.1 == key).map(|it| it.0)
    }

    /// Returns whether the node can be played.
    fn enter(&mut self, record: &Record, node: NodeId) -> bool {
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

    fn put(&mut self, point: Point, stone: Option<Side>) {
        self.replaced.push((point, self.board.get(point)));
        self.set(point, stone);
    }

    fn back_to(&mut self, changes: usize) {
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
