//! A place in a tree, with its position kept up to date step by step.

use wuziqi_rules::{Game, IllegalMove};

use crate::{
    BadMove, NodeId, Record,
    position::{Trail, Waypoint, turn_key},
};

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    /// From the root, through the cursor, to a node without children.
    pub line: Vec<NodeId>,
    /// The way back from each node after the root, as far as the cursor.
    way_back: Vec<Waypoint>,
    trail: Trail,
    pub game: Game,
}

impl Cursor {
    /// A cursor that follows as much of `line` as is in the tree, and is as near to `depth` in it
    /// as can be played.
    pub fn new(record: &Record, line: &[NodeId], depth: usize) -> Self {
        let is_link = |pair: &&[NodeId]| record.children(pair[0]).contains(&pair[1]);
        let below = line.windows(2).take_while(is_link).map(|pair| pair[1]);
        let mut cursor = Self {
            line: [record.root()].into_iter().chain(below).collect(),
            way_back: Vec::new(),
            trail: record.follow(record.root()).expect("the root has no move"),
            game: Game::new(record.rules()),
        };
        for node in cursor.line.clone().into_iter().skip(1).take(depth) {
            if cursor.enter(record, node).is_err() {
                break;
            }
        }
        cursor.game = cursor.trail.game(record, cursor.node());
        cursor.extend_line(record);
        cursor
    }

    pub fn depth(&self) -> usize {
        self.way_back.len()
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth()]
    }

    pub fn move_number(&self) -> usize {
        self.trail.move_number()
    }

    pub fn key(&self) -> u64 {
        self.trail.stones_key() ^ turn_key(self.game.to_move())
    }

    pub fn go(&mut self, record: &Record, target: NodeId) -> Result<(), BadMove> {
        let (fork, branch) = self.route(record, target).ok_or(BadMove {
            node: target,
            number: 0,
            reason: IllegalMove::GameOver,
        })?;
        let depth = self.depth();
        let shared = depth.min(fork);
        let ahead = [&self.line[shared + 1..=fork], &branch].concat();
        if let Err(bad) = self.travel(record, shared, &ahead) {
            *self = Self::new(record, &self.line, depth);
            return Err(bad);
        }
        if !branch.is_empty() {
            self.line.splice(fork + 1.., branch);
            self.extend_line(record);
        }
        if !self.game_is_run() {
            self.game = self.trail.game(record, target);
        }
        Ok(())
    }

    /// The depth at which the way to `target` leaves the line, and the nodes after that.
    /// `None` if it is not in the tree.
    fn route(&self, record: &Record, target: NodeId) -> Option<(usize, Vec<NodeId>)> {
        let (mut node, mut branch) = (target, Vec::new());
        if node.0 as usize >= record.tree.len() {
            return None;
        }
        loop {
            // A node is made after its parent, so the line is in order.
            if let Ok(fork) = self.line.binary_search_by_key(&node.0, |it| it.0) {
                branch.reverse();
                return Some((fork, branch));
            }
            branch.push(node);
            let has_it = |&parent: &NodeId| record.children(parent).contains(&node);
            node = record.parent(node).filter(has_it)?;
        }
    }

    /// Goes back to `depth`, and on through `ahead`. The game follows while the same run of moves
    /// only shrinks and grows, and is otherwise left empty.
    fn travel(&mut self, record: &Record, depth: usize, ahead: &[NodeId]) -> Result<(), BadMove> {
        let run_start = |trail: &Trail| trail.move_number() - trail.run().len();
        let (start, mut follows) = (run_start(&self.trail), self.game_is_run());
        if let Some(&waypoint) = self.way_back.get(depth) {
            self.trail.back_to(waypoint);
            self.way_back.truncate(depth);
        }
        let kept = self.trail.run().len();
        follows &= run_start(&self.trail) == start && kept > 0;
        ahead.iter().try_for_each(|&it| self.enter(record, it))?;
        if follows && run_start(&self.trail) == start {
            while self.game.moves().len() > kept {
                self.game.undo();
            }
            let mut new_moves = self.trail.run()[kept..].iter();
            if new_moves.all(|&next| self.game.replay(next).is_ok()) {
                return Ok(());
            }
        }
        self.game = Game::new(record.rules());
        Ok(())
    }

    /// Whether the game holds the trail's run of moves, and so can follow it.
    fn game_is_run(&self) -> bool {
        !self.game.moves().is_empty()
    }

    fn enter(&mut self, record: &Record, node: NodeId) -> Result<(), BadMove> {
        let waypoint = self.trail.waypoint();
        self.trail.enter(record, node)?;
        self.way_back.push(waypoint);
        Ok(())
    }

    fn extend_line(&mut self, record: &Record) {
        while let Some(&next) = record.children(self.line[self.line.len() - 1]).first() {
            self.line.push(next);
        }
    }
}
