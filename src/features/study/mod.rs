//! Studies: the list of them, reading a file into one, and the screen for a tree of moves.

mod loading;
mod screen;
mod study_list;

use std::path::PathBuf;

use wuziqi_records::{Charset, NodeId, ReadOptions, Reading, Record};
use wuziqi_rules::Game;

use self::loading::Loading;
use self::screen::Study;
use super::{Layer, Route, Selection, Shared, Source, StartEntry, mount};
use crate::storage::{Slot, title_of};
use crate::tr;

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-study",
    open: |shared| Route::Open(mount(study_list::StudyList::new(shared))),
    preview: |_| None,
};

/// A record, and its file if that is among the saved games.
pub(crate) fn replay(opened: Reading, slot: Option<Slot>) -> Box<dyn Layer> {
    mount(Study::new(opened.record, opened.notes).in_slot(slot))
}

/// A file, which is read with its progress on screen.
pub(crate) fn file(path: PathBuf, options: ReadOptions) -> Box<dyn Layer> {
    mount(Loading::new(Source { path, options }))
}

/// The same file in another character set, in place of the screen that asks.
pub(crate) fn file_again(source: &Source, charset: Charset, path: Vec<usize>) -> Box<dyn Layer> {
    mount(Loading::again(source, charset, path))
}

/// A position to place stones in.
pub(crate) fn position(game: &Game, title: String) -> Box<dyn Layer> {
    mount(Study::of_position(game).titled(title))
}

pub(crate) fn at(record: Record, node: NodeId, title: String) -> Box<dyn Layer> {
    mount(
        Study::new(record, Vec::new())
            .growing()
            .at(node)
            .titled(title),
    )
}

/// One game, beside what the others of its collection did.
pub(crate) fn among(games: Selection, opened: Reading, node: NodeId) -> Box<dyn Layer> {
    mount(
        Study::new(opened.record, opened.notes)
            .at(node)
            .among(games),
    )
}

/// A position, beside what the games of a collection did there.
pub(crate) fn explore(games: Selection, position: &Game, shared: &Shared) -> Box<dyn Layer> {
    let mut study = Study::of_position(position);
    if let Some(source) = &games.source {
        let name = title_of(&source.path);
        study = study.titled(tr!(shared.look.language, "games-study-title", name = name));
    }
    mount(study.among(games))
}

/// The lessons of the match under way, over a study that reviews it.
pub(crate) fn review(record: Record) -> Box<dyn Layer> {
    mount(Study::for_review(record))
}
