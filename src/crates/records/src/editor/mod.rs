//! One tree with one cursor, and undo.

mod cursor;

use std::{collections::VecDeque, mem};

use wuziqi_rules::{Game, IllegalMove, Move, Point, Rule, RuleSet, Side, Symmetry};

use self::cursor::Cursor;
use crate::{BadMove, Mark, NodeId, Record, limits};

/// A record, a place in it, and the edits that can be taken back.
///
/// Each edit is one step of undo, and none if it changes nothing. The main line stays playable.
///
/// ```
/// use wuziqi_records::{Editor, Record};
/// use wuziqi_rules::{Point, RuleSet};
///
/// let mut editor = Editor::new(Record::new(RuleSet::RENJU));
/// editor.play(Point::new(7, 7).into())?;
/// editor.set_comment("The centre");
/// assert!(editor.undo());
/// assert_eq!((editor.move_number(), editor.record().comment(editor.node())), (1, None));
/// # Ok::<(), wuziqi_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    record: Record,
    cursor: Cursor,
    done: VecDeque<UndoEntry>,
    undone: Vec<UndoEntry>,
    revision: u64,
}

#[derive(Clone, Debug)]
struct UndoEntry {
    reversal: Reversal,
    cursor_before: NodeId,
    cursor_after: NodeId,
}

/// The way to the other side of an edit.
#[derive(Clone, Debug)]
enum Reversal {
    /// The record there. It shares all that the edit left alone.
    Record(Record),
    /// Turning leaves nothing alone, so it is turned back instead.
    Turn(Symmetry),
}

impl Reversal {
    /// Takes `record` across, and becomes the way back.
    fn apply(&mut self, record: &mut Record) {
        match self {
            Self::Record(other) => mem::swap(record, other),
            Self::Turn(symmetry) => {
                record.transform(*symmetry);
                *symmetry = symmetry.inverse();
            }
        }
    }
}

impl Editor {
    /// An editor with its cursor at the root.
    pub fn new(record: Record) -> Self {
        Self {
            cursor: Cursor::new(&record, &[], 0),
            record,
            done: VecDeque::new(),
            undone: Vec::new(),
            revision: 0,
        }
    }

    /// The tree as it stands.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Where the cursor is.
    pub fn node(&self) -> NodeId {
        self.cursor.node()
    }

    /// The position at the cursor, as [`Record::game_at`] gives it.
    pub fn game(&self) -> &Game {
        &self.cursor.game
    }

    /// How many moves lead to the cursor.
    pub fn move_number(&self) -> usize {
        self.cursor.move_number()
    }

    /// A hash of the stones and the side to move.
    pub fn key(&self) -> u64 {
        self.cursor.key()
    }

    /// The line being followed, from the root to its end. It runs through the cursor, stays as it
    /// is while the cursor moves along it, and otherwise goes on by first children.
    pub fn line(&self) -> &[NodeId] {
        &self.cursor.line
    }

    /// The cursor's index in [`line`](Self::line).
    pub fn depth(&self) -> usize {
        self.cursor.depth()
    }

    /// A number that grows with every edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Moves the cursor.
    ///
    /// # Errors
    ///
    /// If a move on the way cannot be played, or, as move 0, if the node has been deleted or
    /// undone. The cursor then stays.
    pub fn go(&mut self, node: NodeId) -> Result<(), BadMove> {
        self.cursor.go(&self.record, node)
    }

    /// Follows the child that plays this move, which is added as a variation if there is none.
    /// A foul may be played, and loses.
    ///
    /// # Errors
    ///
    /// If the point is taken or off the board, or a new move would follow the end of the game.
    pub fn play(&mut self, next: Move) -> Result<(), IllegalMove> {
        let side = self.game().to_move();
        if let Some(child) = self.record.child_with(self.node(), side, next) {
            return self.go(child).map_err(|bad| bad.reason);
        }
        self.game().clone().replay(next)?;
        self.edit(|record, node| record.add_move(node, side, next));
        Ok(())
    }

    /// Adds moves after the cursor, which stays.
    ///
    /// # Errors
    ///
    /// If one of them cannot be played. None is added then.
    pub fn add_line(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut game = self.game().clone();
        let first = game.to_move();
        (moves.iter()).try_for_each(|&next| game.replay(next).map(drop))?;
        self.edit_here(|record, node| {
            record.add_line(node, first, moves);
        });
        Ok(())
    }

    /// Makes the line being followed the main line.
    pub fn promote(&mut self) {
        let end = self.line()[self.line().len() - 1];
        self.change(|record| record.promote(end));
    }

    /// Removes the cursor's node and all below it, and goes to its parent. The root itself stays.
    pub fn delete(&mut self) {
        self.edit(|record, node| {
            let parent = record.parent(node);
            match parent {
                Some(_) => record.remove(node),
                None => record.truncate(node),
            }
            parent.unwrap_or(node)
        });
    }

    /// Replaces the comment at the cursor. Blank text removes it.
    pub fn set_comment(&mut self, text: &str) {
        let text = text.trim();
        if self.record.comment(self.node()).unwrap_or_default() != text {
            self.edit_here(|record, node| match text {
                "" => record.remove_property(node, "C"),
                _ => record.set_property(node, "C", text),
            });
        }
    }

    /// Writes on a point in the cursor's position. Blank text removes the label.
    pub fn set_label(&mut self, point: Point, text: &str) {
        let labels = self.record.labels(self.node());
        let old = labels.iter().rfind(|(at, _)| *at == point);
        if self.game().board().contains(point) && old.map_or("", |it| &it.1) != text.trim() {
            self.edit_here(|record, node| record.set_label(node, point, text.trim()));
        }
    }

    /// Marks a point in the cursor's position, or takes its mark away.
    pub fn set_mark(&mut self, point: Point, mark: Option<Mark>) {
        let marks = self.record.marks(self.node());
        let old = marks.iter().find(|(at, _)| *at == point);
        if self.game().board().contains(point) && old.map(|it| it.1) != mark {
            self.edit_here(|record, node| record.set_mark(node, point, mark));
        }
    }

    /// Puts a stone on a point, or clears it. A node with a move or with children gets a set-up
    /// child for this, and the cursor goes there.
    pub fn set_stone(&mut self, point: Point, stone: Option<Side>) {
        let board = self.game().board();
        if !board.contains(point) || board.get(point) == stone {
            return;
        }
        self.edit_set_up(|record, node| {
            let before = record.parent(node).and_then(|it| record.game_at(it).ok());
            let mut stones = record.tree.set_up(node).unwrap_or_default().stones.to_vec();
            stones.retain(|&(at, _)| at != point);
            if before.and_then(|game| game.board().get(point)) != stone {
                stones.push((point, stone));
            }
            record.tree.set_stones(node, &stones);
        });
    }

    /// Says whose turn it is, in the node that [`set_stone`](Self::set_stone) would change.
    pub fn set_to_move(&mut self, side: Side) {
        if self.game().to_move() != side {
            self.edit_set_up(|record, node| record.tree.set_to_move(node, side));
        }
    }

    /// Makes any other edit. If it removes the cursor's node, the cursor goes to what is left of
    /// its line.
    pub fn change(&mut self, change: impl FnOnce(&mut Record)) {
        self.edit_here(|record, _| change(record));
    }

    /// Changes the rule, and returns whether it can be played on this board.
    pub fn set_rule(&mut self, rule: Rule) -> bool {
        let Ok(rules) = RuleSet::new(rule, self.record.rules.size()) else {
            return false;
        };
        if rules != self.record.rules {
            self.change(|record| {
                record.rules = rules;
                record.remove_property(record.root(), "RU");
            });
        }
        true
    }

    /// Turns or mirrors the whole tree, with all that SGF places on points. Nodes keep their ids.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let mut record = self.record.clone();
        record.transform(symmetry);
        if record != self.record {
            self.record = record;
            self.finish_edit(Reversal::Turn(symmetry.inverse()), self.node());
        }
        // One copy is allowed, however large.
        while self.turned_copies().saturating_sub(1) * self.record.tree.len()
            > limits::UNDO_TURNED_NODES
        {
            self.done.pop_front();
        }
    }

    /// How many edits are followed by a turn, and so keep a whole tree for themselves.
    fn turned_copies(&self) -> usize {
        let is_turn = |step: &UndoEntry| matches!(step.reversal, Reversal::Turn(_));
        let pairs = self.done.iter().zip(self.done.iter().skip(1));
        pairs
            .filter(|(step, next)| !is_turn(step) && is_turn(next))
            .count()
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is an edit to make again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last edit, and goes to where it was made. Returns whether there was one.
    /// At most [`limits::UNDO`] edits are remembered.
    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self.done.pop_back() else {
            return false;
        };
        step.reversal.apply(&mut self.record);
        self.settle(step.cursor_before);
        self.undone.push(step);
        true
    }

    /// Makes the edit that was last taken back again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.undone.pop() else {
            return false;
        };
        step.reversal.apply(&mut self.record);
        self.settle(step.cursor_after);
        self.done.push_back(step);
        true
    }

    /// `edit` gets the cursor's node, and returns the node to go to.
    fn edit(&mut self, edit: impl FnOnce(&mut Record, NodeId) -> NodeId) {
        let mut record = self.record.clone();
        let target = edit(&mut record, self.node());
        record.mend_main_line();
        if record == self.record {
            return;
        }
        let before = mem::replace(&mut self.record, record);
        self.finish_edit(Reversal::Record(before), target);
    }

    fn finish_edit(&mut self, reversal: Reversal, target: NodeId) {
        let cursor_before = self.node();
        self.settle(target);
        self.undone.clear();
        if self.done.len() == limits::UNDO {
            self.done.pop_front();
        }
        self.done.push_back(UndoEntry {
            reversal,
            cursor_before,
            cursor_after: self.node(),
        });
    }

    fn edit_here(&mut self, edit: impl FnOnce(&mut Record, NodeId)) {
        self.edit(|record, node| {
            edit(record, node);
            node
        });
    }

    /// Stones changed under moves that are already there would spoil them.
    fn edit_set_up(&mut self, edit: impl FnOnce(&mut Record, NodeId)) {
        self.edit(|record, mut node| {
            if record.played(node).is_some() || !record.children(node).is_empty() {
                node = record.tree.add_child(node, None);
            }
            edit(record, node);
            node
        });
    }

    /// Brings the cursor up to date with a changed record, and to `target` if it can get there.
    fn settle(&mut self, target: NodeId) {
        self.revision += 1;
        self.cursor = Cursor::new(&self.record, self.line(), self.depth());
        self.go(target).ok();
    }
}
