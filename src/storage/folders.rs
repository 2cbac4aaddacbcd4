//! Folders outside our own, as the player looks through them.

use std::ffi::OsString;
use std::fs::{self, DirEntry, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::{DiskWrite, Storage, files};

/// What a name in a folder leads to, through any links.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Folder,
    /// With its size in bytes.
    File(u64),
    /// A pipe, a socket or a device. Opening one may wait for ever.
    Special,
    BrokenLink,
    Unreadable,
}

#[derive(Debug)]
pub(crate) struct FolderEntry {
    pub name: OsString,
    /// The name in small letters, to sort and search by.
    pub key: String,
    pub kind: FileKind,
}

#[derive(Debug)]
pub(crate) struct Folder {
    pub path: PathBuf,
    /// Folders first, and then by name.
    pub entries: Vec<FolderEntry>,
    /// Whether it holds more than [`Folder::MOST_ENTRIES`], and the rest were left out.
    pub is_cut: bool,
}

impl FileKind {
    pub fn of(metadata: &Metadata) -> Self {
        match metadata {
            _ if metadata.is_dir() => Self::Folder,
            _ if metadata.is_file() => Self::File(metadata.len()),
            _ => Self::Special,
        }
    }
}

impl FolderEntry {
    fn new(entry: &DirEntry) -> Self {
        let kind = match fs::metadata(entry.path()) {
            Ok(metadata) => FileKind::of(&metadata),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => FileKind::Unreadable,
            Err(_) if entry.file_type().is_ok_and(|it| it.is_symlink()) => FileKind::BrokenLink,
            Err(_) => FileKind::Unreadable,
        };
        let name = entry.file_name();
        let key = name.to_string_lossy().to_lowercase();
        Self { name, key, kind }
    }
}

impl Folder {
    pub const MOST_ENTRIES: usize = 100_000;

    pub fn list(path: &Path, stop: &AtomicBool) -> io::Result<Self> {
        let mut found = (fs::read_dir(path)?.map_while(Result::ok))
            .take_while(|_| !stop.load(Ordering::Relaxed));
        let listed = found.by_ref().take(Self::MOST_ENTRIES);
        let mut entries: Vec<_> = listed.map(|entry| FolderEntry::new(&entry)).collect();
        entries.extend(other_drives(path));
        entries.sort_by_cached_key(|it| (it.kind != FileKind::Folder, in_counting_order(&it.key)));
        Ok(Self {
            path: path.to_owned(),
            entries,
            is_cut: found.next().is_some(),
        })
    }
}

/// A key under which `game2` comes before `game10`.
fn in_counting_order(name: &str) -> Vec<u8> {
    const DIGITS: usize = 10;
    let runs =
        (name.as_bytes()).chunk_by(|one, other| one.is_ascii_digit() && other.is_ascii_digit());
    let mut key = Vec::new();
    for run in runs {
        if run[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n(b'0', DIGITS.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    key
}

/// Windows has a root for each drive, and no folder above them. So each root lists the others.
fn other_drives(path: &Path) -> impl Iterator<Item = FolderEntry> {
    let letters = (cfg!(windows) && path.parent().is_none()).then_some('A'..='Z');
    let roots = letters
        .into_iter()
        .flatten()
        .map(|letter| format!("{letter}:\\"));
    roots
        .filter(move |root| Path::new(root) != path && Path::new(root).is_dir())
        .map(|root| FolderEntry {
            key: root.to_lowercase(),
            name: root.into(),
            kind: FileKind::Folder,
        })
}

/// `path` with `home` for a leading `~`.
pub(crate) fn without_tilde(path: &Path, home: Option<&Path>) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().zip(home);
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

/// The path that somebody means who types `text` in `folder`, or drops a file on the terminal.
pub(crate) fn typed_path(text: &str, folder: &Path, home: Option<&Path>) -> PathBuf {
    let whole = |text: &str| {
        let path = folder.join(without_tilde(Path::new(text), home));
        path.components().fold(PathBuf::new(), |mut path, part| {
            match part {
                Component::ParentDir => drop(path.pop()),
                other => path.push(other),
            }
            path
        })
    };
    let trimmed = text.trim();
    let unquoted = |quote| trimmed.strip_prefix(quote)?.strip_suffix(quote);
    let plain = unquoted('\'').or(unquoted('"')).unwrap_or(trimmed);
    // A name may really hold quotes or backslashes, so what exists decides.
    let readings = [text, plain, &plain.replace('\\', "")].map(whole);
    let existing = readings.iter().find(|it| it.symlink_metadata().is_ok());
    existing.unwrap_or(&readings[1]).clone()
}

impl Storage {
    fn last_folder_file(&self) -> PathBuf {
        self.data.join("folder")
    }

    /// Where a search for a file may begin, the likeliest first.
    pub fn starting_folders(&self) -> Vec<PathBuf> {
        let bytes = files::read(&self.last_folder_file(), 1 << 16).unwrap_or_default();
        let last = String::from_utf8(bytes).ok().map(PathBuf::from);
        let last = last.filter(|it| it.is_absolute());
        let working = std::path::absolute(&self.exports).ok();
        let folders = [last, working, std::env::home_dir()];
        folders.into_iter().flatten().collect()
    }
}

impl DiskWrite {
    /// Only a convenience, so a failure is not worth a word.
    pub fn remember_folder(folder: PathBuf) -> Self {
        Self::Change(Box::new(move |storage| {
            let _ = files::replace(
                &storage.last_folder_file(),
                folder.as_os_str().as_encoded_bytes(),
            );
            Ok(())
        }))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_understood_as_it_is_typed_or_dropped() {
        let home = tempfile::tempdir().unwrap();
        let (home, folder) = (home.path(), home.path().join("renju"));
        for name in ["my game.sgf", "'odd'"] {
            fs::write(home.join(name), "").unwrap();
        }
        for (typed, meant) in [
            ("~", ""),
            ("~/renju/./x", "renju/x"),
            ("~x", "renju/~x"),
            (" new ", "renju/new"),
            ("'../my game.sgf' ", "my game.sgf"),
            ("~/my\\ game.sgf", "my game.sgf"),
            ("../'odd'", "'odd'"),
        ] {
            let path = typed_path(typed, &folder, Some(home));
            assert_eq!(path, home.join(meant), "{typed}");
        }
        assert_eq!(typed_path("/../..", &folder, None), Path::new("/"));
    }
}
