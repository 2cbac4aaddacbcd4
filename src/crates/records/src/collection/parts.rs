//! The collections of several files, joined into one.

use std::path::{Path, PathBuf};

use super::{
    Collection, Rest,
    store::{Entry, Texts},
};
use crate::{Format, PathError, ReadError, Reading, limits};

/// The games of one file of a folder.
#[derive(Debug)]
pub(crate) struct Part {
    path: PathBuf,
    /// The index of its first game in the whole.
    first: usize,
    games: Collection,
}

#[derive(Debug, Default)]
pub(crate) struct Folder {
    parts: Vec<Part>,
    unread: Vec<(PathBuf, PathError)>,
}

/// A folder's collection in the making.
pub(crate) struct Parts {
    whole: Collection,
    folder: Folder,
    bytes: usize,
}

impl Parts {
    pub fn new() -> Self {
        Self {
            whole: Collection::new(Format::Sgf, Rest::Sgf(Vec::new())),
            folder: Folder::default(),
            bytes: 0,
        }
    }

    /// Takes in the games of a file, or why it has none.
    pub fn add(
        &mut self,
        path: PathBuf,
        games: Result<Collection, PathError>,
    ) -> Result<(), PathError> {
        let games = match games {
            Ok(games) => games,
            Err(why) => {
                self.folder.unread.push((path, why));
                return Ok(());
            }
        };
        let (first, whole) = (self.whole.len(), &mut self.whole);
        self.bytes += games.held_bytes();
        if first + games.len() > limits::FOLDER_GAMES || self.bytes > limits::FOLDER_BYTES {
            return Err(PathError::FolderTooLarge);
        }
        let start = whole.steps.len() as u32;
        whole.steps.extend_from_slice(&games.steps);
        for entry in &games.entries {
            let moved = |it: &Entry| it.moved(start, &games.texts, &mut whole.texts);
            whole.entries.push(entry.as_ref().map(moved));
        }
        let faults = games.faults.iter().cloned();
        (whole.faults).extend(faults.map(|(index, error)| (first + index, error)));
        self.folder.parts.push(Part { path, first, games });
        Ok(())
    }

    /// `unread` is what was not even tried.
    pub fn finish(mut self, unread: Vec<(PathBuf, PathError)>) -> Collection {
        self.folder.unread.extend(unread);
        self.folder.unread.sort_by(|a, b| a.0.cmp(&b.0));
        self.whole.rest = Rest::Folder(self.folder);
        self.whole.note_faults();
        self.whole
    }
}

impl Entry {
    /// The same game in another collection, where the steps of its file begin at `start`.
    fn moved(&self, start: u32, from: &Texts, to: &mut Texts) -> Self {
        let mut text = |text| to.add(from.get(text));
        Self {
            rule_name: text(self.rule_name),
            players: self.players.map(&mut text),
            native_names: self.native_names.map(&mut text),
            event: text(self.event),
            round: text(self.round),
            place: text(self.place),
            date: text(self.date),
            start: start + self.start,
            ..*self
        }
    }
}

impl Folder {
    fn part_with(&self, index: usize) -> Option<&Part> {
        let after = self.parts.partition_point(|it| it.first <= index);
        self.parts[..after].last()
    }

    /// `index` is that of a game without a fault.
    pub fn open(&self, index: usize) -> Result<Reading, ReadError> {
        let Part { first, games, .. } = self.part_with(index).ok_or(crate::Cause::NoGames)?;
        let mut opened = games.open(index - first)?;
        (opened.notes).extend(games.notes.iter().filter(|it| it.is_of_database()).cloned());
        Ok(opened)
    }
}

impl Collection {
    /// The file of a game, from the folder that was read. None if no folder was.
    pub fn file_of(&self, index: usize) -> Option<&Path> {
        match &self.rest {
            Rest::Folder(folder) => folder.part_with(index).map(|it| it.path.as_path()),
            Rest::Rif(_) | Rest::Sgf(_) => None,
        }
    }

    /// Whatever in the folder gave no game, and why.
    pub fn unread(&self) -> &[(PathBuf, PathError)] {
        match &self.rest {
            Rest::Folder(folder) => &folder.unread,
            Rest::Rif(_) | Rest::Sgf(_) => &[],
        }
    }

    /// Roughly the memory of what grows with a file.
    fn held_bytes(&self) -> usize {
        let names = self.texts.bytes() + size_of_val(&self.steps[..]);
        match &self.rest {
            Rest::Sgf(sources) => names + sources.iter().map(|it| it.0.len()).sum::<usize>(),
            Rest::Rif(_) | Rest::Folder(_) => names,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ReadOptions, read_collection};

    #[test]
    fn a_folder_is_refused_at_the_first_file_past_its_limits() {
        let file = || read_collection(b"h8 i9", &ReadOptions::default()).unwrap();
        let (mut by_size, mut by_games) = (Parts::new(), Parts::new());
        by_size.bytes = limits::FOLDER_BYTES - file().held_bytes();
        (by_games.whole.entries).resize_with(limits::FOLDER_GAMES - 1, || None);
        for mut parts in [by_size, by_games] {
            assert!(parts.add("a".into(), Ok(file())).is_ok());
            let past = parts.add("b".into(), Ok(file()));
            assert!(matches!(past, Err(PathError::FolderTooLarge)));
        }
    }
}
