//! Files that the player names, outside our own folders.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{FileStamp, Problem, Storage, Trouble, files};

/// What stands where a file is to go. Only what the player was asked about is replaced.
#[derive(Debug)]
pub(crate) enum Occupant {
    Nothing,
    NoFolder,
    File,
    /// The file that was opened, as it was then.
    Expected(FileStamp),
}

impl Occupant {
    pub fn of(path: &Path, expected: Option<FileStamp>) -> Result<Self, Trouble> {
        let refused = |error: io::Error| Err(Trouble::writing(path)(error));
        match fs::metadata(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => refused(error),
            Err(_) if path.parent().is_some_and(Path::is_dir) => Ok(Self::Nothing),
            Err(_) => Ok(Self::NoFolder),
            Ok(found) if found.is_dir() => refused(ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => refused(ErrorKind::InvalidInput.into()),
            // Renaming would get past its write protection.
            Ok(found) if found.permissions().readonly() => {
                refused(ErrorKind::PermissionDenied.into())
            }
            Ok(_) => match expected {
                Some(seen) => untouched(&seen).map(|()| Self::Expected(seen)),
                None => Ok(Self::File),
            },
        }
    }

    /// Writes `bytes` in its place, unless something else has come there since.
    pub fn give_way(&self, path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        files::sweep(path.parent().unwrap_or(path), false);
        let written = match self {
            Self::Nothing | Self::NoFolder => files::create(path, bytes),
            Self::File => files::replace(path, bytes),
            Self::Expected(seen) => untouched(seen).map(|()| files::replace(path, bytes))?,
        };
        written.map_err(Trouble::writing(path))
    }
}

fn untouched(seen: &FileStamp) -> Result<(), Trouble> {
    seen.is_untouched().then_some(()).ok_or_else(|| Trouble {
        file: seen.path.clone(),
        problem: Problem::Changed,
    })
}

impl Storage {
    /// Where an export goes unless the player says otherwise.
    pub fn exports(&self) -> PathBuf {
        std::path::absolute(&self.exports).unwrap_or(self.exports.clone())
    }
}
