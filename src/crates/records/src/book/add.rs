//! Adding to a book's file, without touching a byte of what it has.

use std::collections::HashSet;

use super::{Book, Problem};
use crate::{
    Cause, Contents, Format, ReadError, ReadOptions, limits, read, read_contents, write_sgf,
};

/// Why problems cannot be added to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotAdded {
    /// It cannot be read, or could not be afterwards.
    Unreadable(ReadError),
    /// It is not SGF in UTF-8, or would not read the same afterwards.
    OtherFormat,
    /// It holds games that were played, and no problem.
    PlayedGames,
}

fn holds_only_games(contents: &Contents) -> bool {
    let mut has_moves = false;
    let mut games = (0..contents.count()).filter_map(|index| contents.open(index).ok());
    games.all(|game| {
        has_moves |= game.record.move_count() > 0;
        !game.record.sets_problem()
    }) && has_moves
}

/// The bytes of `file`, which may be empty, followed by those of `problems` that it lacks; and how
/// many those are.
///
/// # Errors
///
/// For a collection of played games, and unless the result reads as the old entries and then the new.
pub fn add_to_book(file: &[u8], problems: &[Problem]) -> Result<(Vec<u8>, usize), NotAdded> {
    let options = ReadOptions::default();
    let entries = |bytes: &[u8]| match read_contents(bytes, &options) {
        Err(error) if error.cause == Cause::Empty => Ok(Vec::new()),
        contents => (contents.and_then(|it| Book::of(&it, &options.progress)))
            .map(|book| book.entries)
            .map_err(NotAdded::Unreadable),
    };
    let is_other = read(file, &options).is_ok_and(|it| it.format != Format::Sgf);
    if is_other || str::from_utf8(file).is_err() {
        return Err(NotAdded::OtherFormat);
    }
    if read_contents(file, &options).is_ok_and(|it| holds_only_games(&it)) {
        return Err(NotAdded::PlayedGames);
    }
    let mut expected = entries(file)?;
    let mut known: HashSet<_> = expected.iter().flatten().map(Problem::id).collect();
    let new: Vec<_> = problems.iter().filter(|it| known.insert(it.id())).collect();
    if expected.len() + new.len() > limits::PROBLEMS {
        return Err(NotAdded::Unreadable(Cause::BookTooLarge.into()));
    }
    let mut bytes = file.to_vec();
    for &problem in &new {
        bytes.extend(bytes.last().filter(|&&it| it != b'\n').map(|_| b'\n'));
        bytes.extend(write_sgf(&problem.record()).bytes());
        expected.push(Ok(problem.clone()));
    }
    let id = |entry: Result<Problem, _>| entry.ok().map(|it| it.id());
    let is_same = (entries(&bytes)?.into_iter().map(id)).eq(expected.into_iter().map(id));
    is_same
        .then_some((bytes, new.len()))
        .ok_or(NotAdded::OtherFormat)
}
