//! A library knows only moves, the sides taking turns. RenLib's users set up a position by
//! putting passes between its stones, and so does this.

use std::{borrow::Cow, collections::BTreeMap};

use wuziqi_rules::{Board, Move, Point, Side};

use crate::{NodeId, Omission, Record, WriteError, tree::ROOT};

/// The record with nothing but alternating moves below its root.
pub(super) fn plain<'a>(
    record: &'a Record,
    omissions: &mut Vec<Omission>,
) -> Result<Cow<'a, Record>, WriteError> {
    let is_plain = |node| {
        let mut children = record.children(node).iter();
        record.tree.set_up(node).is_none()
            && children.all(|&it| {
                record
                    .played(it)
                    .is_some_and(|it| it.0 == turn(record, node))
            })
    };
    if record.tree.walk().all(is_plain) {
        return Ok(Cow::Borrowed(record));
    }
    let mut copy = Copier {
        record: Record::new(record.rules),
        has_set_up: false,
        has_new_passes: false,
    };
    let mut waiting = vec![(ROOT, ROOT)];
    while let Some((node, after)) = waiting.pop() {
        let twin = match record.played(node) {
            Some((side, played)) => copy.play(after, side, played),
            None => copy.set_up(after, record, node)?,
        };
        let tree = &mut copy.record.tree;
        tree.add_properties(twin, record.tree.properties(node));
        if record.tree.start == Some(node) {
            tree.start = Some(twin);
        }
        waiting.extend(record.children(node).iter().rev().map(|&it| (it, twin)));
    }
    omissions.extend(copy.has_set_up.then_some(Omission::SetUpAsMoves));
    omissions.extend(copy.has_new_passes.then_some(Omission::TurnsAsPasses));
    Ok(Cow::Owned(copy.record))
}

/// Who moves after `node`, where the sides take turns.
fn turn(record: &Record, node: NodeId) -> Side {
    (record.played(node)).map_or(Side::Black, |(side, _)| side.opponent())
}

struct Copier {
    record: Record,
    has_set_up: bool,
    has_new_passes: bool,
}

impl Copier {
    fn give_turn(&mut self, after: NodeId, side: Side) -> NodeId {
        if turn(&self.record, after) == side {
            return after;
        }
        self.has_new_passes = true;
        self.record.add_move(after, side.opponent(), Move::Pass)
    }

    fn play(&mut self, after: NodeId, side: Side, played: Move) -> NodeId {
        let parent = self.give_turn(after, side);
        self.record.tree.add_child(parent, Some((side, played)))
    }

    fn set_up(
        &mut self,
        mut after: NodeId,
        from: &Record,
        node: NodeId,
    ) -> Result<NodeId, WriteError> {
        let set_up = from.tree.set_up(node).unwrap_or_default();
        let mut to_move = set_up.to_move;
        if !set_up.stones.is_empty() {
            let game_at =
                |record: &Record, at| record.game_at(at).or(Err(WriteError::NotAlternating));
            let mut added = added_stones(game_at(&self.record, after)?.board(), set_up.stones)?;
            while !added.is_empty() {
                let in_turn = added
                    .iter()
                    .position(|it| it.1 == turn(&self.record, after));
                let (point, side) = added.remove(in_turn.unwrap_or(0));
                after = self.play(after, side, point.into());
                self.has_set_up = true;
            }
            to_move = Some(game_at(from, node)?.to_move());
        }
        Ok(to_move.map_or(after, |side| self.give_turn(after, side)))
    }
}

fn added_stones(
    board: &Board,
    stones: &[(Point, Option<Side>)],
) -> Result<Vec<(Point, Side)>, WriteError> {
    let last_word: BTreeMap<_, _> = stones.iter().copied().collect();
    let changes = (last_word.into_iter()).filter(|&(point, stone)| board.get(point) != stone);
    changes
        .map(|(point, stone)| Some((point, stone.filter(|_| board.is_free(point))?)))
        .collect::<Option<_>>()
        .ok_or(WriteError::RemovesStones)
}
