use std::fmt;

use thiserror::Error;
use wuziqi_rules::{IllegalMove, Point, Rule};

use crate::{Charset, limits};

/// Why a file could not be read, and where.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct ReadError {
    /// Where the fault is, unless it concerns the whole file.
    pub place: Option<Place>,
    /// What it is.
    pub cause: Cause,
    /// The character set, if it was a guess, which may be the real fault.
    pub guess: Option<Charset>,
}

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

/// What is wrong with a file. Text quoted from it is short and free of control codes.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a game file, a move list, a link or a diagram")]
    NotARecord,
    #[error("the file is larger than {} MB", limits::BYTES >> 20)]
    TooLarge,
    #[error("more than {} nodes and values", limits::ITEMS)]
    TooManyItems,
    #[error("variations nest more than {} deep", limits::NESTING)]
    TooDeep,
    #[error("more than {} games", limits::GAMES)]
    TooManyGames,
    #[error("there is no game {wanted}: the file holds {games}")]
    NoSuchGame { wanted: usize, games: usize },
    #[error("the file ends before this {0} is closed")]
    Unclosed(char),
    #[error("unexpected \"{0}\"")]
    Unexpected(String),
    #[error("\"{0}\" is not a move")]
    NotAMove(String),
    #[error("\"{0}\" is not a board size")]
    NotASize(String),
    #[error("a rectangular board ({width}x{height}) is not supported")]
    Rectangular { width: u32, height: u32 },
    #[error("{rule} cannot be played on a board of size {size}")]
    UnsupportedSize { rule: Rule, size: u32 },
    #[error("the rule \"{0}\" is not supported")]
    UnsupportedRule(String),
    #[error("GM[{0}] is not a game of five in a row")]
    OtherGame(String),
    #[error("\"{text}\" is off the {size}x{size} board")]
    OffBoard { text: String, size: u8 },
    #[error("move {number}: {reason}")]
    Illegal { number: usize, reason: IllegalMove },
    #[error("the file announces {announced} moves but holds {found}")]
    MoveCount { announced: usize, found: usize },
    #[error("move {0} is given to the side that is not to move")]
    OutOfTurn(usize),
    #[error("two stones are set up on {0}")]
    StoneTwice(Point),
    #[error("this link to {0} holds no moves, and nothing is downloaded")]
    LinkWithoutMoves(String),
    #[error("\"{0}\" is neither a stone nor an empty point")]
    NotAStone(String),
    #[error("this row of the diagram has {found} points instead of {points}")]
    RaggedRow { found: usize, points: usize },
    #[error("the number of this row does not follow from the last")]
    RowOutOfOrder,
    #[error("the diagram is {width}x{height}: a part of a board needs its letters and numbers")]
    PartOfBoard { width: usize, height: usize },
    #[error("the words between two diagrams could be about either")]
    UnclearCaption,
    #[error("these moves do not lead to the diagram")]
    MovesUnlikeDiagram,
    #[error("\"{0}\" may or may not belong to the game")]
    StrayPoint(String),
    #[error("it is not clear what \"{0}\" means between these points")]
    StraySign(String),
    #[error("move number {0} does not follow")]
    NumberOutOfOrder(usize),
    #[error("these lines could be one game or several")]
    UnclearLines,
    #[error("these points could be set-up stones or moves")]
    StonesOrMoves,
    #[error("this is {0}, which cannot be read")]
    UnsupportedFormat(OtherFormat),
    #[error("the library ends inside its header")]
    LibraryHeader,
    #[error("the library has version {major}.{minor}, and the newest known is 3.4")]
    LibraryVersion { major: u8, minor: u8 },
    #[error(
        "byte {offset} is no point of a 15x15 board: the library is damaged or for another size"
    )]
    LibraryPoint { offset: usize },
    #[error("reading was stopped")]
    Stopped,
    #[error("the gzipped file is damaged or cut short")]
    BadGzip,
    #[error("the database is larger than {} MB", limits::DATABASE_BYTES >> 20)]
    DatabaseTooLarge,
    #[error("more than {} games or other items", limits::DATABASE_GAMES)]
    DatabaseTooLong,
    #[error("elements nest more than {} deep", limits::DATABASE_NESTING)]
    XmlTooDeep,
    #[error("the database holds no games")]
    NoGames,
    #[error("the book holds no problems")]
    NoProblems,
    #[error(
        "a book may have {} problems, and {} MB of JSON",
        limits::PROBLEMS,
        limits::BOOK_BYTES >> 20
    )]
    BookTooLarge,
    /// A library of openings was taken for a problem book.
    #[error("it is a library, and not a problem book")]
    LibraryAsBook,
}

/// A format that is known by its look, and is not read.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum OtherFormat {
    #[error("JSON")]
    Json,
    #[error("Rapfi's database of positions")]
    RapfiDatabase,
}

impl ReadError {
    /// A file that is no record at all would be none in any character set.
    pub(crate) fn read_as(self, guess: Option<Charset>) -> Self {
        let guess = guess.filter(|_| self.place.is_some());
        Self { guess, ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self {
            place: None,
            cause,
            guess: None,
        }
    }
}

/// A [`Cause`] at a byte offset. Lines are counted only for the fault that is reported.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub offset: Option<usize>,
    pub cause: Cause,
}

impl Cause {
    pub(crate) fn at(self, offset: usize) -> Fault {
        Fault {
            offset: Some(offset),
            cause: self,
        }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self {
            offset: None,
            cause,
        }
    }
}

impl Fault {
    pub fn locate(self, text: &str) -> ReadError {
        Locator::default().locate(self, text)
    }
}

/// Counts on from the last fault of a text, so that a file of many is gone through only once.
#[derive(Default)]
pub(crate) struct Locator {
    offset: usize,
    lines: usize,
    columns: usize,
}

impl Locator {
    pub fn locate(&mut self, fault: Fault, text: &str) -> ReadError {
        let place = fault.offset.map(|offset| {
            let offset = text.floor_char_boundary(offset);
            if offset < self.offset {
                *self = Self::default();
            }
            let mut passed = &text[std::mem::replace(&mut self.offset, offset)..offset];
            self.lines += passed.matches('\n').count();
            if let Some((_, last_line)) = passed.rsplit_once('\n') {
                (passed, self.columns) = (last_line, 0);
            }
            self.columns += passed.chars().count();
            Place {
                line: self.lines + 1,
                column: self.columns + 1,
            }
        });
        ReadError {
            place,
            cause: fault.cause,
            guess: None,
        }
    }
}

/// The start of `text`, fit to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let mut characters = text.trim().chars().map(visible);
    let mut start: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        start.push_str("...");
    }
    start
}
