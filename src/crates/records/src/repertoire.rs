//! A tree as one side is to learn it: positions, whatever the order of the moves and however the
//! board is turned, and the moves between them.

use std::collections::{HashMap, HashSet};

use wuziqi_rules::{Game, Move, Point, Side, Symmetry};

use crate::{NodeId, Record, images::Images, position::turn_key, tree::ROOT};

/// SGF's marks of a bad and a doubtful move. Nobody is to learn those.
const DISOWNED: [&str; 2] = ["BM", "DO"];

/// Names a move from a position, in any tree and any orientation. Players' files hold these, so
/// they must be the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveKey(pub u64);

impl MoveKey {
    fn between(before: u64, after: u64) -> Self {
        Self(before.rotate_left(1) ^ after)
    }
}

fn position_key(images: &Images, to_move: Side) -> u64 {
    images.shared_key() ^ turn_key(to_move) ^ u64::from(images.board.size())
}

/// A move of a repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// On the board as it stands.
    pub point: Point,
    /// Its name among what a player knows.
    pub key: MoveKey,
    /// The key of the position after it.
    after: u64,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    before: u64,
    after: u64,
    /// The node that plays it.
    node: NodeId,
}

/// What `side` is to know of a tree, from one of its positions on.
///
/// A position is asked if the side is to move in it and the tree has a move there, and it is known
/// once any of those moves is. Passes, fouls and moves that are marked as bad are left out.
#[derive(Debug)]
pub struct Repertoire {
    record: Record,
    side: Side,
    start: NodeId,
    /// Sorted by the position before, and then in the order of the tree.
    edges: Vec<Edge>,
}

impl Repertoire {
    /// Begins at `node`, or after the set-up that follows it. `None` if it is stopped.
    pub fn new(
        record: Record,
        node: NodeId,
        side: Side,
        is_stopped: impl Fn() -> bool,
    ) -> Option<Self> {
        let (mut images, mut edges) = (Images::new(record.rules()), Vec::new());
        let mut waiting = vec![(ROOT, 0)];
        while let Some((node, changes)) = waiting.pop() {
            if is_stopped() {
                return None;
            }
            images.back_to(changes);
            if let Some((mover, Move::Place(point))) = record.played(node) {
                let board = &images.board;
                if !board.is_free(point) || mover == Side::Black && board.foul(point).is_some() {
                    continue;
                }
                let wins = board.winning_line(point, mover).is_some();
                let before = position_key(&images, mover);
                images.enter(&record, node);
                let after = position_key(&images, mover.opponent());
                if mover != side || !record.property_names(node).any(|it| DISOWNED.contains(&it)) {
                    edges.push(Edge {
                        before,
                        after,
                        node,
                    });
                }
                if wins {
                    continue;
                }
            } else {
                images.enter(&record, node);
            }
            waiting.extend((record.children(node).iter()).map(|&it| (it, images.changes())));
        }
        edges.sort_unstable_by_key(|it| (it.before, it.after, it.node.0));
        edges.dedup_by_key(|it| (it.before, it.after));
        edges.sort_unstable_by_key(|it| (it.before, it.node.0));
        let set_up = |&node: &NodeId| {
            let children = record.children(node);
            let has_move = children.iter().any(|&it| record.played(it).is_some());
            children.first().copied().filter(|_| !has_move)
        };
        Some(Self {
            start: std::iter::successors(Some(node), set_up).last()?,
            record,
            side,
            edges,
        })
    }

    /// A position with no moves behind it, turned so that all its images give the same.
    pub fn upright(game: &Game) -> Game {
        let images = Images::of(game.board());
        let mut position =
            Record::from_game(&Game::from_board(images.board.clone(), game.to_move()));
        if let Some(symmetry) = images.symmetries_onto(images.shared_key()).next() {
            position.transform(symmetry);
        }
        position.game_at(ROOT).expect("the root has no move")
    }

    /// Whose it is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The position that every line begins with, turned by `symmetry`. `None` if it cannot be
    /// played to.
    pub fn start(&self, symmetry: Symmetry) -> Option<Game> {
        let mut line = Record::from_game(&self.record.game_at(self.start).ok()?);
        line.transform(symmetry);
        line.game_at(line.end()).ok()
    }

    /// The moves from a position in the order of the tree, each with its twins if the position is
    /// symmetrical.
    pub fn branches(&self, game: &Game) -> Vec<Branch> {
        let (mut images, side) = (Images::of(game.board()), game.to_move());
        let (before, changes) = (position_key(&images, side), images.changes());
        let mut points = HashMap::<_, Vec<_>>::new();
        for point in game.board().points().filter(|&it| game.board().is_free(it)) {
            images.put(point, Some(side));
            let after = position_key(&images, side.opponent());
            points.entry(after).or_default().push(point);
            images.back_to(changes);
        }
        let twins = |&Edge { after, .. }: &Edge| {
            let key = MoveKey::between(before, after);
            let points = points.get(&after).into_iter().flatten();
            points.map(move |&point| Branch { point, key, after })
        };
        self.from(before).iter().flat_map(twins).collect()
    }

    /// Whether the tree has a move after this one.
    pub fn goes_on(&self, branch: Branch) -> bool {
        !self.from(branch.after).is_empty()
    }

    /// Whether a position that is not `known` lies somewhere after a move of `mover`. The search
    /// passes only through known positions, so it is quick in a tree of any size.
    pub fn has_unknown(&self, branch: Branch, mover: Side, known: &HashSet<MoveKey>) -> bool {
        let mut asked = self.asked_from(branch.after, mover.opponent());
        asked.any(|answers| !is_known(answers, known))
    }

    /// How many positions are known, and how many are asked in all.
    pub fn count(&self, known: &HashSet<MoveKey>) -> [usize; 2] {
        let Ok(game) = self.record.game_at(self.start) else {
            return [0; 2];
        };
        let start = position_key(&Images::of(game.board()), game.to_move());
        let add = |[sum, all]: [usize; 2], it| [sum + usize::from(is_known(it, known)), all + 1];
        self.asked_from(start, game.to_move()).fold([0; 2], add)
    }

    /// The tree, and a node of it with this position or an image of it. `None` if it has no move
    /// there.
    pub fn locate(&self, game: &Game) -> Option<(&Record, NodeId)> {
        let key = position_key(&Images::of(game.board()), game.to_move());
        let node = self.record.parent(self.from(key).first()?.node)?;
        Some((&self.record, node))
    }

    fn from(&self, position: u64) -> &[Edge] {
        let rest = &self.edges[self.edges.partition_point(|it| it.before < position)..];
        &rest[..rest.iter().take_while(|it| it.before == position).count()]
    }

    /// The answers in each position that is asked from `start` on, once.
    fn asked_from(&self, start: u64, to_move: Side) -> impl Iterator<Item = &[Edge]> {
        let (mut waiting, mut seen) = (vec![(start, to_move)], HashSet::new());
        std::iter::from_fn(move || {
            while let Some((position, to_move)) = waiting.pop() {
                let edges = self.from(position);
                if edges.is_empty() || !seen.insert(edges[0].node) {
                    continue;
                }
                waiting.extend(edges.iter().map(|it| (it.after, to_move.opponent())));
                if to_move == self.side {
                    return Some(edges);
                }
            }
            None
        })
    }
}

fn is_known(answers: &[Edge], known: &HashSet<MoveKey>) -> bool {
    (answers.iter()).any(|it| known.contains(&MoveKey::between(it.before, it.after)))
}
