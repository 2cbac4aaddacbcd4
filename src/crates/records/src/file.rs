//! From the bytes of a file to its games, whatever its format.

use std::ops::ControlFlow;

use crate::{
    Cause, Collection, OtherFormat, ReadError, ReadOptions, Reading, load,
    read::{Games, text_games},
    renlib, rif,
};

/// Reads one game: the first, unless `options` picks another.
///
/// # Errors
///
/// If the bytes are no record, are past the [`limits`](crate::limits), the game has a fault, or
/// reading is stopped.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let bytes = load::unpacked(bytes, &options.progress)?;
    match rif::read(&bytes, options)? {
        Some(database) => games_of(&database).chosen(options),
        None => games(&bytes, options)?.chosen(options),
    }
}

/// What a file holds.
#[derive(Debug)]
pub enum Contents {
    /// Its only game, or the one that was picked.
    Game(Reading),
    /// Several games.
    Games(Collection),
}

impl Contents {
    /// How many games it has, those with a fault included.
    pub fn count(&self) -> usize {
        match self {
            Self::Game(_) => 1,
            Self::Games(games) => games.len(),
        }
    }

    /// The game with this index, which is below the [`count`](Self::count).
    ///
    /// # Errors
    ///
    /// If it has a fault.
    pub fn open(&self, index: usize) -> Result<Reading, ReadError> {
        match self {
            Self::Game(only) => Ok(only.clone()),
            Self::Games(games) => games.open(index),
        }
    }
}

/// Reads a file of several games as a collection, unless `options` picks one.
///
/// # Errors
///
/// As [`read`]. A fault in a game of a collection is no error.
pub fn read_contents(bytes: &[u8], options: &ReadOptions) -> Result<Contents, ReadError> {
    let is_collection = |count| count > 1 && options.game.is_none();
    let bytes = load::unpacked(bytes, &options.progress)?;
    let mut file = match rif::read(&bytes, options)? {
        Some(database) if is_collection(database.len()) => return Ok(Contents::Games(database)),
        Some(database) => return games_of(&database).chosen(options).map(Contents::Game),
        None => games(&bytes, options)?,
    };
    if !is_collection(file.count) {
        return file.chosen(options).map(Contents::Game);
    }
    gathered(file, options).map(Contents::Games)
}

/// Reads a file as a collection, even of one game, whatever [`ReadOptions::game`] says.
///
/// # Errors
///
/// As [`read_contents`].
pub fn read_collection(bytes: &[u8], options: &ReadOptions) -> Result<Collection, ReadError> {
    let bytes = load::unpacked(bytes, &options.progress)?;
    match rif::read(&bytes, options)? {
        Some(database) => Ok(database),
        None => gathered(games(&bytes, options)?, options),
    }
}

fn gathered(mut file: Games<'_>, options: &ReadOptions) -> Result<Collection, ReadError> {
    let wanted = (0..file.count).take_while(|_| !options.progress.is_stopped());
    let collection = Collection::gather(wanted.map(|index| file.take(index, options)));
    options.progress.report(1, 1)?;
    Ok(collection)
}

/// Reads every game, whatever [`ReadOptions::game`] says.
///
/// # Errors
///
/// As [`read`], for the first game that has a fault. A database, which always has a few, gives
/// its other games and a note.
pub fn read_all(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Reading>, ReadError> {
    let mut games = Vec::new();
    let keep = |game| {
        games.push(game);
        ControlFlow::Continue(())
    };
    read_each(bytes, options, keep).map(|()| games)
}

/// Gives `take` the games of [`read_all`] one at a time, until it breaks off. The games of a
/// database share their names, and all its records together may be far larger than the file.
///
/// # Errors
///
/// As [`read_all`].
pub fn read_each(
    bytes: &[u8],
    options: &ReadOptions,
    mut take: impl FnMut(Reading) -> ControlFlow<()>,
) -> Result<(), ReadError> {
    let bytes = load::unpacked(bytes, &options.progress)?;
    let database = rif::read(&bytes, options)?;
    let mut file = match database.as_ref().map(|it| (it, it.faults())) {
        Some((database, faults @ [(_, first), ..])) if faults.len() == database.len() => {
            return Err(first.clone());
        }
        Some((database, _)) => games_of(database),
        None => games(&bytes, options)?,
    };
    let is_sound = |&index: &usize| database.as_ref().is_none_or(|it| it.summary(index).is_ok());
    for index in (0..file.count).filter(is_sound) {
        if take(file.take(index, options)?).is_break() {
            break;
        }
    }
    Ok(())
}

/// Binary formats are told apart here, before anything is decoded.
fn games<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Games<'a>, ReadError> {
    if is_rapfi_database(bytes) {
        return Err(Cause::UnsupportedFormat(OtherFormat::RapfiDatabase).into());
    }
    match renlib::read(bytes, options)? {
        Some(only) => Ok(Games::new(1, move |_| Ok(only.clone()))),
        None => text_games(bytes, options),
    }
}

/// An LZ4 frame, or else a count and a key: that of the character set, or a rule and a size.
fn is_rapfi_database(bytes: &[u8]) -> bool {
    match *bytes {
        [0x04, 0x22, 0x4d, 0x18, ..] | [_, _, _, _, 3, 0, 0, 0, 0, ..] => true,
        [_, _, _, 0, length, 0, 0..=2, width @ 5..=22, height, ..] => {
            length % 2 == 1 && width == height
        }
        _ => false,
    }
}

/// Each game comes with the notes on the whole database.
fn games_of(database: &Collection) -> Games<'_> {
    Games::new(database.len(), |index| {
        let mut opened = database.open(index)?;
        opened.notes.extend_from_slice(database.notes());
        Ok(opened)
    })
}
