//! Cuts a tree into the stretches of moves that get a diagram each.

use std::collections::{BTreeSet, VecDeque};
use std::iter::successors;

use wuziqi_records::{BadMove, NodeId, Record};
use wuziqi_rules::Point;

use super::MOST_DIAGRAMS;

/// No line is followed further than this from the root. Only endless passes get there.
const DEEPEST_NODE: usize = 2000;

/// Moves of one line, of which only the last has anything said of it.
pub(super) struct Stretch {
    pub nodes: Vec<NodeId>,
    /// The lines that take the place of one of these moves, by their index.
    pub variations: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Chapters {
    /// The main line is the first. None is empty.
    pub lines: Vec<Vec<Stretch>>,
    /// Whether a limit left something out.
    pub is_cut: bool,
    /// The first move that was met and cannot be played. Each such ends its line.
    pub bad_move: Option<BadMove>,
    diagrams: usize,
    /// How many variations a label shows, which have no diagram.
    labelled_moves: usize,
}

impl Chapters {
    /// With the line to `end` as the main one. Where there is no room for all, the variations
    /// that are nested deepest are left out.
    pub fn of(record: &Record, end: NodeId) -> Self {
        let mut chapters = Self::default();
        let main = chapters.stretches(record, record.path_to(end).into_iter(), 0);
        chapters.lines.push(main);
        let mut waiting = VecDeque::from([0]);
        while let Some(line) = waiting.pop_front() {
            for index in 0..chapters.lines[line].len() {
                let nodes = chapters.lines[line][index].nodes.clone();
                // The others in the place of a line's first move belong to the line that it left.
                for &node in &nodes[usize::from(index == 0)..] {
                    let parent = record.parent(node).unwrap_or(node);
                    let labelled = labelled(record, parent);
                    for &other in record.children(parent).iter().filter(|&&it| it != node) {
                        if is_only_a_label(record, other, &labelled) {
                            chapters.labelled_moves += 1;
                        } else if let Some(added) = chapters.add_line(record, other) {
                            chapters.lines[line][index].variations.push(added);
                            waiting.push_back(added);
                        }
                    }
                }
            }
        }
        chapters
    }

    /// How many moves the diagrams show.
    pub fn moves(&self, record: &Record) -> usize {
        let nodes = self.lines.iter().flatten().flat_map(|it| &it.nodes);
        self.labelled_moves + nodes.filter(|&&it| record.played(it).is_some()).count()
    }

    fn add_line(&mut self, record: &Record, start: NodeId) -> Option<usize> {
        if self.diagrams >= MOST_DIAGRAMS {
            self.is_cut = true;
            return None;
        }
        let nodes = successors(Some(start), |&it| record.children(it).first().copied());
        let line = self.stretches(record, nodes, record.path_to(start).len() - 1);
        if line.is_empty() {
            // It takes a diagram's share, so that no number of such lines makes the work endless.
            self.diagrams += 1;
            return None;
        }
        self.lines.push(line);
        Some(self.lines.len() - 1)
    }

    /// Cuts `line`, which starts `depth` nodes below the root, after each node that says something
    /// and before each that sets up stones.
    fn stretches(
        &mut self,
        record: &Record,
        mut line: impl Iterator<Item = NodeId>,
        depth: usize,
    ) -> Vec<Stretch> {
        let mut nodes = Vec::from_iter(line.by_ref().take(DEEPEST_NODE.saturating_sub(depth)));
        self.is_cut |= line.next().is_some();
        if let Some(Err(bad)) = nodes.last().map(|&last| record.game_at(last)) {
            nodes.truncate(nodes.iter().take_while(|&&it| it != bad.node).count());
            self.bad_move.get_or_insert(bad);
        }
        let goes_on = |&node: &NodeId, &next: &NodeId| {
            let is_after_move = record.played(node).is_some();
            !(says_something(record, node) || is_after_move && record.sets_up_stones(next))
        };
        let stretch = |nodes: &[NodeId]| Stretch {
            nodes: nodes.to_vec(),
            variations: Vec::new(),
        };
        let mut all = nodes.chunk_by(goes_on).map(stretch);
        let kept = Vec::from_iter(all.by_ref().take(MOST_DIAGRAMS - self.diagrams));
        self.is_cut |= all.next().is_some();
        self.diagrams += kept.len();
        kept
    }
}

fn labelled(record: &Record, node: NodeId) -> BTreeSet<Point> {
    record.labels(node).into_iter().map(|it| it.0).collect()
}

/// Libraries give a point its label by a variation of one move.
fn is_only_a_label(record: &Record, node: NodeId, labelled: &BTreeSet<Point>) -> bool {
    let point = record.played(node).and_then(|it| it.1.point());
    point.is_some_and(|it| labelled.contains(&it))
        && record.children(node).is_empty()
        && !says_something(record, node)
}

fn says_something(record: &Record, node: NodeId) -> bool {
    record.comment(node).is_some()
        || !record.labels(node).is_empty()
        || !record.marks(node).is_empty()
}
