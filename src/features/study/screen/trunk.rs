//! The game that a study was opened with. Whatever is tried beside it or after it is a variation.

use wuziqi_records::{NodeId, Record};

use super::Study;
use super::mode::Mode;
use crate::features::Context;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trunk {
    /// A main line, which grows with the moves that are played at its end.
    Line,
    /// A game, and its last node if moves after that are no part of it.
    Game(Option<NodeId>),
}

impl Trunk {
    pub fn of(record: &Record) -> Self {
        match record.played(record.end()) {
            Some(_) => Self::Game(Some(record.end())),
            None => Self::Line,
        }
    }

    pub fn ends_at(self, node: NodeId) -> bool {
        self == Self::Game(Some(node))
    }

    /// The label of the way back to it.
    pub fn way_back(self) -> &'static str {
        match self {
            Self::Line => "item-main-line",
            Self::Game(_) => "item-game-line",
        }
    }

    /// From the root.
    pub fn nodes(self, record: &Record) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(record.root()), move |&node| {
            let next = record.children(node).first().copied();
            next.filter(|_| !self.ends_at(node))
        })
    }
}

impl Study {
    /// How deep the first node of the line is that is not on the trunk.
    pub fn departure(&self) -> Option<usize> {
        let mut trunk = self.trunk.nodes(self.record());
        (self.editor.line().iter()).position(|&node| trunk.next() != Some(node))
    }

    pub fn is_in_variation(&self) -> bool {
        self.departure().is_some_and(|it| it <= self.editor.depth())
    }

    /// Back on the trunk, stepping on follows the trunk. A library has none to prefer.
    pub fn follow_trunk(&mut self) {
        let (node, depth) = (self.editor.node(), self.editor.depth());
        if let Some(departure) = self.departure().filter(|&it| it > depth)
            && !self.known.is_library
        {
            self.aim_at_trunk(departure, node);
        }
    }

    /// Goes to the last position that the line shares with the trunk.
    pub fn return_to_trunk(&mut self, cx: &mut Context<Self>) {
        let Some(departure) = self.departure() else {
            return;
        };
        self.analysis.give_up_focus();
        self.mode = Mode::Stepping;
        let node = self.editor.line()[self.editor.depth().min(departure - 1)];
        self.aim_at_trunk(departure, node);
        self.go(node, cx);
    }

    /// Ends on `node`, which is before the `departure`.
    fn aim_at_trunk(&mut self, departure: usize, node: NodeId) {
        let next = self.record().children(self.editor.line()[departure - 1])[0];
        // The main line can always be played.
        let _ = self.editor.go(next).and(self.editor.go(node));
        self.rejoin_review();
    }

    pub fn promote(&mut self, cx: &mut Context<Self>) {
        self.editor.promote();
        // Moves after the end of the game are the record's main line already.
        if self.is_in_variation() {
            self.trunk = Trunk::Game(None);
            self.saving.keep(cx.now);
        }
    }
}
