//! The player's own problem books: the shelf, a book's contents, a judge for the one exercise
//! screen, and making problems from a position or a collection.

mod adding;
mod contents;
mod judge;
mod judge_view;
mod making;
mod open_book;
mod shelf;

use wuziqi_rules::Game;

pub(crate) use self::making::problems_in;
use super::{Layer, Material, Route, Selection, StartEntry, mount};
use crate::model::BookProblem;

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-books",
    open: |_| Route::Open(mount(shelf::Shelf::to_open())),
    preview: |_| None,
};

/// The contents of a book.
pub(crate) fn open(material: Material) -> Box<dyn Layer> {
    mount(contents::BookList::new(material))
}

/// A problem that has come back.
pub(crate) fn one_problem(asked: BookProblem) -> Box<dyn Layer> {
    mount(judge::ProblemJudge::screen(asked, None))
}

/// Asks for the task of this position, and for the book to add it to.
pub(crate) fn add(position: &Game, title: String) -> Box<dyn Layer> {
    mount(adding::TaskList::new(position, title))
}

/// Looks for problems in these games, and asks for the book to add them to.
pub(crate) fn make(games: Selection) -> Box<dyn Layer> {
    mount(making::Making::new(games))
}
