//! Looking at a game: its replay and review, analysis, and lines to step through.

mod analysis;
mod keys;
mod lessons;
mod line;
mod replay;
mod review;
mod view;

use wuziqi_records::{Reading, Record};
use wuziqi_rules::{Game, Move};

use self::replay::Replay;
use super::{Layer, mount};
use crate::storage::Slot;

pub(crate) fn replay(opened: Reading, slot: Option<Slot>) -> Box<dyn Layer> {
    mount(Replay::new(opened.record, opened.notes, slot))
}

/// The lessons of the match under way, over a replay that reviews it.
pub(crate) fn review(record: Record) -> Box<dyn Layer> {
    let mut replay = Replay::new(record, Vec::new(), None);
    replay.is_only_for_review = true;
    replay.reviewing = replay.plan_review();
    mount(replay)
}

pub(crate) fn line(
    title: String,
    caption: String,
    start: Game,
    moves: Vec<Move>,
) -> Box<dyn Layer> {
    mount(line::Line::new(title, caption, start, moves))
}
