//! Looking at a game: one screen for its tree, its review and its analysis, the list of studies
//! that leads there, and short lines to step through.

mod analysis;
mod browser;
mod details;
mod edit;
mod export;
mod games;
mod keys;
mod known;
mod lessons;
mod line;
mod loading;
mod menus;
mod next_moves;
mod opening;
mod played;
mod review;
mod review_view;
mod saving;
mod screen;
mod shelf;
mod tree;
mod view;
mod walk;

use std::path::PathBuf;

use wuziqi_records::{Contents, ReadOptions, Reading, Record};
use wuziqi_rules::{Game, Move};

pub(crate) use self::export::{Encoded, Encoder, Target};
use self::screen::Study;
use super::{Door, Layer, Route, mount};
use crate::storage::Slot;

pub(crate) const DOOR: Door = Door {
    label: "start-study",
    open: |shared| Route::Open(mount(shelf::Shelf::new(shared))),
    preview: |_| None,
};

/// A record, and its file if that is among the saved games.
pub(crate) fn replay(opened: Reading, slot: Option<Slot>) -> Box<dyn Layer> {
    mount(Study::new(opened.record, opened.notes).in_slot(slot))
}

/// A file, which is read with its progress on screen.
pub(crate) fn file(path: PathBuf, options: ReadOptions) -> Box<dyn Layer> {
    mount(loading::Loading::new(loading::Source { path, options }))
}

/// A game or a collection that came from no file.
pub(crate) fn contents(contents: Contents) -> Box<dyn Layer> {
    match contents {
        Contents::Game(opened) => replay(opened, None),
        Contents::Games(games) => mount(games::Games::new(games, None)),
    }
}

/// A position to place stones in.
pub(crate) fn position(game: &Game, title: String) -> Box<dyn Layer> {
    mount(Study::of_position(game).titled(title))
}

/// The lessons of the match under way, over a study that reviews it.
pub(crate) fn review(record: Record) -> Box<dyn Layer> {
    let mut study = Study::new(record, Vec::new());
    study.is_only_for_review = true;
    study.reviewing = study.plan_review();
    mount(study)
}

pub(crate) fn line(
    title: String,
    caption: String,
    start: Game,
    moves: Vec<Move>,
) -> Box<dyn Layer> {
    mount(line::Line::new(title, caption, start, moves))
}
