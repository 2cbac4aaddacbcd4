//! A book that has been read, and the player's way through it.

use wuziqi_records::{Book, Problem};

use crate::features::{Context, Screen, Shared, Source};
use crate::locale::printable;
use crate::model::{BookProblem, Exercise, ListedBook, ProblemState};
use crate::storage::title_of;

pub(super) struct OpenBook {
    pub book: Book,
    pub title: String,
    pub source: Option<Source>,
    /// The index and the id of each problem.
    ids: Vec<(usize, u64)>,
}

impl OpenBook {
    pub fn new(book: Book, source: Option<Source>) -> Self {
        let name = || source.as_ref().map(|it| title_of(&it.path));
        Self {
            title: printable(&book.title.clone().or_else(name).unwrap_or_default()),
            ids: (book.problems().map(|(index, it)| (index, it.id()))).collect(),
            book,
            source,
        }
    }

    pub fn problem(&self, index: usize) -> Option<&Problem> {
        self.book.entries.get(index)?.as_ref().ok()
    }

    pub fn asked(&self, index: usize) -> Option<BookProblem> {
        Some(BookProblem::new(&self.title, index, self.problem(index)?))
    }

    /// How many problems are solved, and how many could be.
    pub fn score(&self, shared: &Shared) -> (usize, usize) {
        let count = |state| {
            let is_so = |it: &&(usize, u64)| shared.journals.books.state(it.1) == Some(state);
            self.ids.iter().filter(is_so).count()
        };
        (
            count(ProblemState::Solved),
            self.ids.len() - count(ProblemState::Broken),
        )
    }

    /// The problem to ask after the one at `last`: a miss that is due, else the next that was never
    /// tried, else the next miss.
    pub fn next(&self, last: Option<usize>, shared: &Shared) -> Option<usize> {
        let due =
            (shared.journals.schedule.waiting()).filter_map(|(exercise, day)| match exercise {
                Exercise::Problem(asked) if day <= shared.today => Some(asked.id()),
                _ => None,
            });
        let due: Vec<_> = due.collect();
        let (earlier, later) =
            (self.ids).split_at(self.ids.partition_point(|it| Some(it.0) <= last));
        let urgency = |&(index, id): &(usize, u64)| match shared.journals.books.state(id) {
            Some(ProblemState::Solved | ProblemState::Broken) => None,
            _ if Some(index) == last => Some((3, index)),
            Some(ProblemState::Missed) if due.contains(&id) => Some((0, index)),
            None => Some((1, index)),
            Some(ProblemState::Missed) => Some((2, index)),
        };
        let open = later.iter().chain(earlier).filter_map(urgency);
        open.min_by_key(|it| it.0).map(|it| it.1)
    }

    /// Puts it first on the shelf, with its score as it stands. With nothing to ask, it is taken off.
    pub fn shelve(&self, cx: &mut Context<impl Screen>) {
        // One game of a file is not the book.
        let Some(source) = self.source.as_ref().filter(|it| it.options.game.is_none()) else {
            return;
        };
        let mut listed = ListedBook::new(
            source.path.clone(),
            &source.options,
            &self.title,
            &self.book,
        );
        (listed.solved, listed.total) = self.score(cx);
        let books = &cx.journals.books;
        let can_ask = |&(index, id): &(usize, u64)| {
            books.state(id) != Some(ProblemState::Broken)
                && self
                    .problem(index)
                    .is_some_and(|it| it.game.outcome().is_none())
        };
        if !self.ids.iter().any(can_ask) {
            if let Some(old) = books
                .listed()
                .iter()
                .find(|it| it.path == listed.path)
                .cloned()
            {
                cx.record(|it| &mut it.books, move |it| it.unlist(&old));
            }
        } else if books.listed().first() != Some(&listed) {
            cx.record(|it| &mut it.books, move |it| it.list(&listed));
        }
    }
}
