//! Problem books: the games of any file, each taken as a position and a task.

mod add;
pub(crate) mod kind;

use wuziqi_rules::{Game, Side};

pub use self::add::{NotAdded, add_to_book};
pub use self::kind::{Kind, Task};
use crate::{
    Cause, Contents, Format, Note, Progress, ReadError, Reading, Record, limits,
    position::{mix, stone_key, turn_key},
    read::turn_in_title,
};

/// A position, and a task for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The position, with no moves behind it.
    pub game: Game,
    /// What is asked.
    pub task: Task,
    /// Its own title on one line, which may be empty.
    pub title: String,
    /// What the book says of it, which may be empty. Line feeds are its only control codes.
    pub comment: String,
}

/// Why an entry of a book is no problem to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PassedOver {
    /// It is of a kind that has no [`Task`].
    Kind(Kind),
    /// It has a fault.
    Unreadable(ReadError),
}

/// The problems of a file.
///
/// ```
/// use wuziqi_records::{Book, Progress, ReadOptions, Task, read_contents};
///
/// let file = br#"{"puzzles": [{"mode": 0}, {"mode": 32, "side": 2, "stones": "H8H9H7"}]}"#;
/// let contents = read_contents(file, &ReadOptions::default())?;
/// let book = Book::of(&contents, &Progress::default())?;
/// let tasks: Vec<_> = book.problems().map(|(index, it)| (index, it.task)).collect();
/// assert_eq!(tasks, [(1, Task::Fours)]);
/// # Ok::<(), wuziqi_records::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    /// The event that all its entries name, if they do.
    pub title: Option<String>,
    /// One for each game of the file, with the same index.
    pub entries: Vec<Result<Problem, PassedOver>>,
    /// What was assumed about the rule or the character set, each once.
    pub notes: Vec<Note>,
}

impl Book {
    /// Takes each game as a problem.
    ///
    /// # Errors
    ///
    /// Those of [`admits`](Self::admits), and if `progress` is stopped.
    pub fn of(contents: &Contents, progress: &Progress) -> Result<Self, ReadError> {
        Self::admits(contents)?;
        let count = contents.count();
        let (mut entries, mut notes, mut events) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..count {
            progress.report(index + 1, count)?;
            let reading = contents.open(index);
            entries.push(reading.map_err(PassedOver::Unreadable).and_then(|it| {
                events.push(root_line(&it.record, "EV"));
                events.dedup();
                let problem = Problem::of(&it)?;
                for note in it.notes {
                    let matters = matches!(note, Note::AssumedRule(_) | Note::AssumedEncoding(_));
                    if matters && !notes.contains(&note) {
                        notes.push(note);
                    }
                }
                Ok(problem)
            }));
        }
        let title = events
            .pop()
            .filter(|it| events.is_empty() && !it.is_empty());
        Ok(Self {
            title,
            entries,
            notes,
        })
    }

    /// Whether a file can be a book at all, which is quick to tell.
    ///
    /// # Errors
    ///
    /// If it has more than [`limits::PROBLEMS`] games, or is a library that sets no problem.
    pub fn admits(contents: &Contents) -> Result<(), ReadError> {
        match contents {
            Contents::Game(it) if it.format == Format::Lib && !it.record.sets_problem() => {
                Err(Cause::LibraryAsBook.into())
            }
            _ if contents.count() > limits::PROBLEMS => Err(Cause::BookTooLarge.into()),
            _ => Ok(()),
        }
    }

    /// The entries that are problems, each with its index.
    pub fn problems(&self) -> impl DoubleEndedIterator<Item = (usize, &Problem)> + Clone {
        let entries = self.entries.iter().enumerate();
        entries.filter_map(|(index, entry)| Some((index, entry.as_ref().ok()?)))
    }
}

impl Problem {
    /// The position that `game` has reached, with no title.
    pub fn new(game: &Game, task: Task) -> Self {
        Self {
            game: Game::from_board(game.board().clone(), game.to_move()),
            task,
            title: String::new(),
            comment: String::new(),
        }
    }

    /// The problem that a game sets. Its task is the one that it states or that its words name,
    /// and otherwise to win.
    ///
    /// # Errors
    ///
    /// If it is of a kind that has no task.
    pub fn of(reading: &Reading) -> Result<Self, PassedOver> {
        let record = &reading.record;
        let title = root_line(record, "GN");
        let (game, comment) = position(reading, &title);
        let kind = (record.stated_kind())
            .or_else(|| Kind::in_words(&title))
            .or_else(|| Kind::in_words(&comment));
        match kind.unwrap_or(Kind::Task(Task::Win)) {
            Kind::Task(task) => Ok(Self {
                title,
                comment,
                ..Self::new(&game, task)
            }),
            other => Err(PassedOver::Kind(other)),
        }
    }

    /// A record from which [`of`](Self::of) gives this problem again.
    pub fn record(&self) -> Record {
        let mut record = Record::from_game(&self.game);
        // Otherwise the title could give the turn on an empty board.
        record.tree.set_to_move(record.root(), self.game.to_move());
        let task = self.task.name();
        for (name, text) in [
            ("GN", &self.title),
            (kind::PROPERTY, &task),
            ("C", &self.comment),
        ] {
            if !text.is_empty() {
                record.set_property(record.root(), name, text);
            }
        }
        record
    }

    /// A number for its rules, stones, turn and task. Progress is saved under it, so it must never
    /// change.
    pub fn id(&self) -> u64 {
        let (rules, stones) = (self.game.rules(), self.game.board().stones());
        let position = stones.fold(turn_key(self.game.to_move()), |key, (point, side)| {
            key ^ stone_key(point, side)
        });
        let terms = format!("{} {} {}", rules.rule(), rules.size(), self.task.name());
        (terms.bytes()).fold(position, |key, byte| mix(key ^ u64::from(byte)))
    }
}

impl Record {
    /// The kind of problem that the record says it is. A game says none.
    pub fn stated_kind(&self) -> Option<Kind> {
        let name = self.property(self.root(), kind::PROPERTY)?;
        Some(Kind::from_name(&name))
    }

    /// Whether it was written as a problem, though any game can be taken for one.
    fn sets_problem(&self) -> bool {
        let (line, title) = (self.main_line(), root_line(self, "GN"));
        let has_players = Side::ALL.iter().any(|&it| self.player(it).is_some());
        let is_set_up = line.iter().any(|&it| self.sets_up_stones(it));
        let asks = || {
            let mut comments = line.iter().filter_map(|&it| self.comment(it));
            (Kind::in_words(&title).or_else(|| Kind::in_words(&root_line(self, "C")))).is_some()
                || turn_in_title(&title).is_some()
                || comments.any(|it| turn_in_title(&it).is_some())
        };
        let is_played = has_players && self.result().is_some();
        self.stated_kind().is_some() || is_set_up && !is_played || !has_players && asks()
    }
}

fn root_line(record: &Record, name: &str) -> String {
    let text = record.property(record.root(), name).unwrap_or_default();
    text.trim().replace('\n', " ")
}

/// The position that is set, and the comment on it. In SGF the moves may be the solution: those
/// after set-up stones are, and so are those after a comment such as "White to play".
fn position(Reading { record, format, .. }: &Reading, title: &str) -> (Game, String) {
    let line = record.main_line();
    let game_at = |node| (record.game_at(node)).expect("a main line can be played through");
    let comment_at = |node| record.comment(node).unwrap_or_default();
    let unplayed = line.iter().take_while(|&&it| record.played(it).is_none());
    let start = unplayed.last().copied().unwrap_or(record.root());
    let named = turn_in_title(title).or_else(|| turn_in_title(&comment_at(record.root())));
    let is_set_up = game_at(start).board().stones().next().is_some();
    let suits = |node, side: Option<Side>| side.is_none_or(|it| it == game_at(node).to_move());
    let asks = |&node: &_| {
        let side = turn_in_title(&comment_at(node));
        let mover = record.played(node).map(|(mover, _)| mover);
        side.is_some() && side == mover.map(Side::opponent)
    };
    let node = match format {
        Format::Sgf if is_set_up && suits(start, named) => start,
        Format::Sgf | Format::Lib => line.iter().copied().find(asks).unwrap_or(record.end()),
        _ => record.end(),
    };
    let game = game_at(node);
    let is_stated = record
        .tree
        .set_up(node)
        .is_some_and(|it| it.to_move.is_some());
    let to_move = named.filter(|_| !is_stated && record.played(node).is_none());
    let comment = record
        .comment(node)
        .unwrap_or_else(|| comment_at(record.root()));
    let board = game.board().clone();
    (
        Game::from_board(board, to_move.unwrap_or(game.to_move())),
        comment,
    )
}
