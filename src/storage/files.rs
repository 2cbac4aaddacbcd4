//! Reading within limits, and writing whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::iter::successors;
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

/// `path`, then each name that symbolic links lead to. The last need not exist.
pub(crate) fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    // Where Linux, too, takes it for a loop.
    const MOST: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    successors(std::path::absolute(path).ok(), next).take(MOST + 1)
}

/// How the name of a file that is being written begins and ends.
const STAGED: [&str; 2] = [".wuziqi-", ".tmp"];

fn stager() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(STAGED[0]).suffix(STAGED[1]);
    builder
}

/// Removes what a program that was killed in mid-save left in `folder`. One that still runs holds
/// the lock of its file. In a folder that `is_ours`, release 0.2's names count too.
pub(crate) fn sweep(folder: &Path, is_ours: bool) {
    let is_staged = |name: &str| {
        name.starts_with(STAGED[0]) && name.ends_with(STAGED[1])
            || is_ours && name.strip_prefix(".tmp").is_some_and(|it| it.len() == 6)
    };
    // An empty one may have been made this moment, and not be locked yet.
    let is_new = |it: &Metadata| {
        let age = it.modified().ok().and_then(|time| time.elapsed().ok());
        it.len() == 0 && age < Some(Duration::from_mins(1))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_staged)
            && entry
                .metadata()
                .is_ok_and(|it| it.is_file() && !is_new(&it))
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            // It will be tried again.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// What writes a file's contents.
pub(crate) type Contents<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

fn fill(staged: &mut NamedTempFile, contents: Contents) -> io::Result<()> {
    // Where there are no locks, nothing is swept either.
    let _ = staged.as_file().try_lock();
    contents(staged.as_file_mut())?;
    staged.as_file().sync_all()
}

fn staged(folder: &Path, contents: Contents, like: Option<&Metadata>) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // Opened in the ordinary way, it gets the permissions of any new file.
    let mut staged = stager().make_in(folder, |path| File::create_new(path))?;
    let file = staged.as_file_mut();
    if let Some(old) = like {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Anyone may hand a file to a group of their own, but only root to another owner.
            let _ = fchown(&*file, None, Some(old.gid()));
            let _ = fchown(&*file, Some(old.uid()), None);
        }
        // File systems that have no permissions refuse to set any.
        if file.metadata()?.permissions() != old.permissions() {
            file.set_permissions(old.permissions())?;
        }
    }
    fill(&mut staged, contents)?;
    Ok(staged)
}

/// Puts `bytes` in place of the file, or of the one that it links to, with the same permissions.
pub(crate) fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    replace_with(path, &mut |file| file.write_all(bytes.as_ref()))
}

/// Like [`replace`], for contents that are written as they are made.
pub(crate) fn replace_with(path: &Path, contents: Contents) -> io::Result<()> {
    let path = links(path).last().ok_or(ErrorKind::NotFound)?;
    let old = fs::metadata(&path).ok();
    let staged = staged(path.parent().unwrap_or(&path), contents, old.as_ref())?;
    put_in_place(staged, &path)
}

/// Unlike `persist`, the standard library's rename replaces a file that is open on Windows too,
/// if the other program allows it. A virus scanner does not, but soon lets go.
fn put_in_place(staged: NamedTempFile, path: &Path) -> io::Result<()> {
    const PAUSE: Duration = Duration::from_millis(20);
    let retries = if cfg!(windows) { 25 } else { 0 };
    let (_locked, name) = staged.keep()?;
    let mut renamed = fs::rename(&name, path);
    for _ in 0..retries {
        renamed = renamed.or_else(|_| {
            std::thread::sleep(PAUSE);
            fs::rename(&name, path)
        });
    }
    renamed.inspect_err(|_| drop(fs::remove_file(&name)))
}

/// Like [`replace`], for a file that none but its owner may read, from its first byte on.
pub(super) fn replace_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = links(path).last().ok_or(ErrorKind::NotFound)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // A temporary file is made with mode 600.
    let mut staged = stager().tempfile_in(folder)?;
    fill(&mut staged, &mut |file| file.write_all(bytes))?;
    put_in_place(staged, &path)
}

/// Writes a file that is not there yet.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_with(path, &mut |file| file.write_all(bytes))
}

/// Like [`create`], for contents that are written as they are made.
pub(crate) fn create_with(path: &Path, contents: Contents) -> io::Result<()> {
    let staged = staged(path.parent().unwrap_or(path), contents, None)?;
    staged.persist_noclobber(path).map(drop).map_err(Into::into)
}

/// Writes a new file `stem.extension` in `folder`, or `stem_2.extension` and so on where that
/// name is taken.
pub(crate) fn create_new(
    folder: &Path,
    stem: &str,
    extension: &str,
    bytes: impl AsRef<[u8]>,
) -> io::Result<PathBuf> {
    let mut staged = staged(folder, &mut |file| file.write_all(bytes.as_ref()), None)?;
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

/// What came of asking for a folder's lock.
pub(super) enum Lock {
    /// Other copies of the program stay out until this is dropped.
    Held(#[allow(dead_code, reason = "closing it frees the lock")] File),
    /// Another copy has it. A save takes milliseconds, so that one has probably been stopped.
    Busy,
    /// The folder or its file system has none to give, to anybody.
    Unavailable,
}

impl Lock {
    /// For a change to a file that the other copy may have read, and be about to replace.
    pub fn unless_busy(self) -> io::Result<Self> {
        match self {
            Self::Busy => Err(ErrorKind::ResourceBusy.into()),
            other => Ok(other),
        }
    }
}

/// Waits 0.4 seconds at most. A folder that cannot be made is an error.
pub(super) fn lock(folder: &Path) -> io::Result<Lock> {
    fs::create_dir_all(folder)?;
    let path = folder.join(".lock");
    // Opening a pipe would wait for ever.
    if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
        return Ok(Lock::Unavailable);
    }
    // Windows locks no file that is open only for appending.
    let opened = File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(&path);
    // One that `sudo` left behind can still be locked through reading.
    let Ok(file) = opened.or_else(|_| File::open(&path)) else {
        return Ok(Lock::Unavailable);
    };
    for _ in 0..200 {
        match file.try_lock() {
            Ok(()) => return Ok(Lock::Held(file)),
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            Err(fs::TryLockError::Error(_)) => return Ok(Lock::Unavailable),
        }
    }
    Ok(Lock::Busy)
}

#[cfg(test)]
mod tests {
    #[cfg(unix)]
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_file_is_replaced_while_it_is_open() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        replace(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        replace(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
    }

    #[test]
    #[cfg(windows)]
    fn a_file_is_replaced_once_another_program_lets_go() {
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.sgf");
        replace(&path, "old").unwrap();
        let held = File::options()
            .read(true)
            .share_mode(0)
            .open(&path)
            .unwrap();
        assert!(replace(&path, "new").is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(30));
            drop(held);
        });
        replace(&path, "new").unwrap();
    }

    #[test]
    fn a_lock_keeps_another_out() {
        let folder = tempfile::tempdir().unwrap();
        let _held = lock(folder.path()).unwrap();
        assert!(matches!(lock(folder.path()), Ok(Lock::Busy)));
    }

    #[test]
    fn only_what_a_dead_program_left_is_swept() {
        let folder = tempfile::tempdir().unwrap();
        let count = || fs::read_dir(&folder).unwrap().count();
        let under_way = staged(folder.path(), &mut |file| file.write_all(b"half"), None).unwrap();
        staged(folder.path(), &mut |file| file.write_all(b"half"), None)
            .unwrap()
            .keep()
            .unwrap();
        fs::write(folder.path().join(".tmpAb12Cd"), "anybody's").unwrap();
        sweep(folder.path(), false);
        assert!(under_way.path().exists() && count() == 2);
        sweep(folder.path(), true);
        assert!(under_way.path().exists() && count() == 1);
    }

    #[test]
    #[cfg(unix)]
    fn replacing_keeps_permissions_and_links() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        replace(&link, "made through the link").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, [0xff, 0]).unwrap();
        assert_eq!(fs::read(&file).unwrap(), [0xff, 0]);
        let mode = fs::metadata(&file).unwrap().permissions().mode();
        assert_eq!((mode & 0o777, link.is_symlink()), (0o640, true));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    #[cfg(unix)]
    fn a_lock_that_cannot_be_written_stops_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".lock");
        let is_held = || matches!(lock(folder.path()).unwrap(), Lock::Held(_));
        assert!(is_held());
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        assert!(is_held());
        fs::remove_file(&path).unwrap();
        // Not even root can open these two for writing.
        symlink("nowhere/lock", &path).unwrap();
        assert!(!is_held());
        fs::remove_file(&path).unwrap();
        fs::create_dir(&path).unwrap();
        assert!(!is_held());
    }
}
