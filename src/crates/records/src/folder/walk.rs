//! Finding the files of a folder, each once, whatever links lead to it.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::PathError;
use crate::{Progress, limits};

/// An ordinary file.
pub(super) struct Found {
    /// From the folder that was asked for.
    pub path: PathBuf,
    /// The same, with no link on the way.
    pub real: PathBuf,
}

/// Both in the order of the names.
#[derive(Default)]
pub(super) struct Listing {
    pub files: Vec<Found>,
    /// What is neither an ordinary file nor a folder that can be listed.
    pub unread: Vec<(PathBuf, PathError)>,
}

pub(super) fn walk(folder: &Path, progress: &Progress) -> Result<Listing, PathError> {
    let root = folder.canonicalize()?;
    let is_shown =
        |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let entries = WalkDir::new(&root).follow_links(true).sort_by_file_name();
    let mut entries = entries.into_iter().filter_entry(is_shown);
    // The real path of each folder on the way down spares a look at the disk for each file.
    let (mut found, mut seen, mut above) =
        (Listing::default(), HashSet::new(), Vec::<PathBuf>::new());
    let mut names = 0;
    while let Some(entry) = entries.next() {
        progress.report(0, 1)?;
        names += 1;
        if names > limits::FOLDER_NAMES {
            return Err(PathError::FolderTooLarge);
        }
        let mut note = |path: &Path, real| {
            let path = path.strip_prefix(&root).unwrap_or(path).to_owned();
            match real {
                Ok(real) => found.files.push(Found { path, real }),
                Err(why) => found.unread.push((path, why)),
            }
        };
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) if error.depth() == 0 => return Err(why(error)),
            Err(error) => {
                let path = error.path().unwrap_or(&root).to_owned();
                note(&path, Err(why(error)));
                continue;
            }
        };
        above.truncate(entry.depth());
        let real = match above.last() {
            Some(parent) if !entry.path_is_symlink() => Ok(parent.join(entry.file_name())),
            _ => entry.path().canonicalize(),
        };
        let kind = entry.file_type();
        match real {
            Err(error) => note(entry.path(), Err(error.into())),
            // It would bring in all that lies beside the folder.
            Ok(real) if entry.depth() > 0 && root.starts_with(&real) => {
                note(entry.path(), Err(PathError::Loop));
            }
            Ok(real) if !seen.insert(real.clone()) => {}
            Ok(real) if kind.is_dir() => {
                above.push(real);
                continue;
            }
            Ok(real) if kind.is_file() => note(entry.path(), Ok(real)),
            Ok(_) => note(entry.path(), Err(PathError::Special)),
        }
        if kind.is_dir() {
            entries.skip_current_dir();
        }
    }
    Ok(found)
}

fn why(error: walkdir::Error) -> PathError {
    let is_link = error.path().is_some_and(Path::is_symlink);
    match error.into_io_error() {
        None => PathError::Loop,
        Some(error) if is_link && error.kind() != io::ErrorKind::PermissionDenied => {
            PathError::BrokenLink
        }
        Some(error) => error.into(),
    }
}
