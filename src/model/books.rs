//! The player's own problem books, and how each problem has gone.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wuziqi_records::{Book, Charset, Problem, ReadOptions, Task};
use wuziqi_rules::{Game, Rule};

/// Beyond this the book that was opened longest ago leaves the list. Its progress stays.
const MOST_LISTED: usize = 200;
/// In characters: as much of a title or a comment as a screen shows.
const LONGEST_TEXT: usize = 300;

/// The latest that is known of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ProblemState {
    Solved,
    Missed,
    Broken,
}

/// A book on the list, as it was when last seen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ListedBook {
    pub path: PathBuf,
    pub title: String,
    pub solved: usize,
    pub total: usize,
    /// The id of its first problem, by which it is known again in another place.
    first: Option<String>,
    rule: Option<String>,
    size: Option<u8>,
    encoding: Option<String>,
}

/// Results go by a problem's id, so they follow it into any file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Books {
    /// The latest first.
    books: Vec<ListedBook>,
    problems: BTreeMap<String, ProblemState>,
}

/// A problem apart from its book, as the schedule keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BookProblem {
    pub book: String,
    /// In that book, from 1.
    pub number: usize,
    #[serde(with = "super::as_sgf")]
    pub position: Game,
    #[serde(serialize_with = "write_task", deserialize_with = "read_task")]
    pub task: Task,
    /// Its title and its comment.
    pub words: String,
}

/// TOML has no room for 64 bits.
fn key(id: u64) -> String {
    format!("{id:016x}")
}

fn write_task<S: Serializer>(task: &Task, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&task.name())
}

fn read_task<'a, D: Deserializer<'a>>(from: D) -> Result<Task, D::Error> {
    Task::from_name(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("no such task"))
}

fn cut(text: &str) -> String {
    text.trim().chars().take(LONGEST_TEXT).collect()
}

impl BookProblem {
    pub fn new(book: &str, index: usize, problem: &Problem) -> Self {
        Self {
            book: cut(book),
            number: index + 1,
            position: problem.game.clone(),
            task: problem.task,
            words: cut(&format!("{}\n{}", problem.title, problem.comment)),
        }
    }

    pub fn id(&self) -> u64 {
        Problem::new(&self.position, self.task).id()
    }
}

impl ListedBook {
    /// With nothing counted as solved.
    pub fn new(path: PathBuf, options: &ReadOptions, title: &str, book: &Book) -> Self {
        Self {
            path,
            title: cut(title),
            solved: 0,
            total: book.problems().count(),
            first: book.problems().next().map(|(_, it)| key(it.id())),
            rule: options.rule.map(|it| it.name().to_owned()),
            size: options.size,
            encoding: options.charset.map(|it| it.name().to_owned()),
        }
    }

    /// What the player said about its file.
    pub fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .with_rule(self.rule.as_deref().and_then(Rule::from_name))
            .with_size(self.size)
            .with_charset(self.encoding.as_deref().and_then(Charset::from_label))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.path == other.path || (&self.first, &self.title) == (&other.first, &other.title)
    }
}

impl Books {
    pub fn listed(&self) -> &[ListedBook] {
        &self.books
    }

    /// Puts `book` first. TOML cannot hold a path that is not Unicode.
    pub fn list(&mut self, book: &ListedBook) {
        if book.path.to_str().is_some() {
            self.unlist(book);
            self.books.insert(0, book.clone());
            self.books.truncate(MOST_LISTED);
        }
    }

    pub fn unlist(&mut self, book: &ListedBook) {
        self.books.retain(|it| !it.is_same(book));
    }

    pub fn state(&self, id: u64) -> Option<ProblemState> {
        self.problems.get(&key(id)).copied()
    }

    pub fn set_state(&mut self, id: u64, state: ProblemState) {
        self.problems.insert(key(id), state);
    }
}
