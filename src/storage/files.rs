//! Reading within limits, and writing whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

/// The file's bytes, or an error if it holds more than `limit` or is no ordinary file.
pub(super) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(if metadata.is_dir() {
            ErrorKind::IsADirectory
        } else {
            ErrorKind::InvalidInput
        }
        .into());
    }
    if metadata.len() > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn staged(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // Opened in the ordinary way, it gets the permissions of any new file.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file)
}

/// Puts `text` in place of the file, or of the one that it links to.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let staged = staged(path.parent().unwrap_or(&path), text)?;
    staged
        .persist(&path)
        .map(drop)
        .map_err(|failed| failed.error)
}

/// Writes a new file `stem.extension` in `folder`, or `stem_2.extension` and so on where that
/// name is taken.
pub(crate) fn create_new(
    folder: &Path,
    stem: &str,
    extension: &str,
    text: &str,
) -> io::Result<PathBuf> {
    let mut staged = staged(folder, text)?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    for attempt in 2.. {
        match staged.persist_noclobber(&path) {
            Ok(_) => break,
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => staged = failed.file,
            Err(failed) => return Err(failed.error),
        }
        path = folder.join(format!("{stem}_{attempt}.{extension}"));
    }
    Ok(path)
}

/// Keeps other copies of the program out of `folder` until the result is dropped.
pub(super) fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::options()
        .create(true)
        .append(true)
        .open(folder.join(".lock"))?;
    // A save takes milliseconds. A copy that holds on for longer has been stopped, and some file
    // systems have no locks; neither may keep us from saving.
    for _ in 0..200 {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            _ => break,
        }
    }
    Ok(file)
}
