//! The moves that a tree knows from a position, whatever the order of the moves that led there and
//! however the board is turned.

use std::collections::HashMap;

use wuziqi_rules::{Game, Move, Symmetry};

use crate::{
    Editor, NodeId, Record,
    images::{Images, turned},
    tree::ROOT,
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
        let (mut images, mut entries) = (Images::new(record.rules()), Vec::new());
        let mut waiting = vec![(ROOT, 0)];
        while let Some((node, changes)) = waiting.pop() {
            let children = record.children(node);
            images.back_to(changes);
            if !children.is_empty() && images.enter(record, node) {
                if is_stopped() {
                    return None;
                }
                entries.push(images.shared_key() << 32 | u64::from(node.0));
                let changes = images.changes();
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
        let line = &editor.line()[..=editor.depth()];
        self.moves_from(editor.record(), editor.game(), line)
    }

    /// As [`known_moves`](Self::known_moves), for a position on a board of the record's size.
    /// `line` leads from the root to it, and is empty if it comes from elsewhere.
    pub(crate) fn moves_from(
        &self,
        record: &Record,
        game: &Game,
        line: &[NodeId],
    ) -> Vec<KnownMove> {
        let images = Images::of(game.board());
        let own_symmetries: Vec<_> = images.symmetries_onto(images.keys[0]).collect();
        let turn = |next, symmetry| turned(next, symmetry, game.board().size());
        let mut known: Vec<KnownMove> = Vec::new();
        let mut places = HashMap::new();
        for (route, parent, symmetry) in self.sources(record, line, images) {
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
    fn sources(
        &self,
        record: &Record,
        line: &[NodeId],
        mut images: Images,
    ) -> Vec<(Route, NodeId, Symmetry)> {
        let unturned = Symmetry::ALL[0];
        let (stones_key, shared_key) = (images.keys[0], u64::from(images.shared_key() as u32));
        let first = self.entries.partition_point(|it| it >> 32 < shared_key);
        let alike = self.entries[first..].iter();
        let mut sources = Vec::from_iter(line.last().map(|&it| (Route::Direct, it, unturned)));
        let own_change = line.last().map(|_| last_change(record, line));
        let mut replayed = 0;
        for entry in alike.take_while(|&it| it >> 32 == shared_key) {
            let node = NodeId(*entry as u32);
            if node.0 as usize >= record.tree.len() {
                continue;
            }
            let path = record.path_to(node);
            images.back_to(0);
            if Some(last_change(record, &path)) != own_change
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
