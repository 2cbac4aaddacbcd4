//! A folder, with those below it, as one collection.

mod walk;

use std::{
    fs::File,
    io::{self, Read},
    ops::ControlFlow,
    path::Path,
    thread,
};

use thiserror::Error;
use wuziqi_parallel::Jobs;

use self::walk::{Listing, walk};
use crate::{
    Cause, Collection, Contents, Progress, ReadError, ReadOptions, collection::parts::Parts,
    limits, load, read, read_collection, read_contents,
};

/// A longer file is told from a foreign one by this many bytes, before the rest is read.
const HEAD: u64 = 64 << 10;

/// Why a file or a folder could not be read.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PathError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] ReadError),
    #[error("it is a pipe or a device")]
    Special,
    #[error("it is a link to something that is not there")]
    BrokenLink,
    #[error("it is a link to a folder that it is in")]
    Loop,
    #[error("the folder is past the limits on names, games or size")]
    FolderTooLarge,
}

impl From<Cause> for PathError {
    fn from(cause: Cause) -> Self {
        Self::Record(cause.into())
    }
}

/// Reads an ordinary file as [`read_contents`] does, or a folder as [`read_folder`] does unless
/// `options` picks one of its games.
///
/// # Errors
///
/// Those of either, and for a pipe or a device, which could wait for ever.
pub fn read_path(path: &Path, options: &ReadOptions) -> Result<Contents, PathError> {
    let found = path.metadata()?;
    if found.is_file() {
        let bytes = load(File::open(path)?, &options.progress)?;
        return Ok(read_contents(&bytes, options)?);
    } else if !found.is_dir() {
        return Err(PathError::Special);
    }
    let games = read_folder(path, options)?;
    Ok(match options.game {
        Some(number) => Contents::Game(games.open(number.wrapping_sub(1))?),
        None => Contents::Games(games),
    })
}

/// The games of every file in `folder` and below it, in the order of their paths. They are
/// read on every core.
///
/// Names that begin with a dot are passed over. Links are followed, and what they lead to is read
/// once. Whatever gives no game is in [`Collection::unread`], and takes no index.
///
/// # Errors
///
/// If the folder itself cannot be listed, is past the [`limits`], or reading is stopped.
pub fn read_folder(folder: &Path, options: &ReadOptions) -> Result<Collection, PathError> {
    let progress = &options.progress;
    let Listing { files, unread } = walk(folder, progress)?;
    let options = &options.clone().with_progress(progress.muted());
    let jobs = Jobs {
        count: files.len(),
        threads: thread::available_parallelism().map_or(1, usize::from),
        stop: &false.into(),
    };
    let (read, mut parts) = (
        |index: usize| read_file(&files[index].real, options),
        Parts::new(),
    );
    let mut take = |index: usize, games| {
        progress.report(index, files.len())?;
        parts.add(files[index].path.clone(), games)
    };
    let flow = jobs.run_in_order(
        || read,
        |index, games| take(index, games).map_or_else(ControlFlow::Break, ControlFlow::Continue),
    );
    flow.break_value().map_or(Ok(()), Err)?;
    progress.report(1, 1)?;
    Ok(parts.finish(unread))
}

/// Whether `file` is among those that [`read_folder`] takes, under whatever name.
pub fn folder_holds(folder: &Path, file: &Path) -> bool {
    file.canonicalize().is_ok_and(|file| {
        let listing = walk(folder, &Progress::default());
        listing.is_ok_and(|it| it.files.iter().any(|found| found.real == file))
    })
}

fn read_file(path: &Path, options: &ReadOptions) -> Result<Collection, PathError> {
    let size = path.metadata()?.len();
    // Some of the system's files have no size, and wait for ever when they are read.
    if size == 0 {
        return Err(Cause::Empty.into());
    }
    let mut file = File::open(path)?;
    let mut bytes = Vec::with_capacity(size.min(HEAD) as usize + 1);
    file.by_ref().take(HEAD).read_to_end(&mut bytes)?;
    if size > HEAD {
        if is_foreign(&bytes, options) {
            return Err(Cause::NotARecord.into());
        } else if size > limits::BYTES.max(limits::DATABASE_BYTES) as u64 {
            return Err(Cause::TooLarge.into());
        }
        bytes = load(bytes.chain(file), &options.progress)?;
    }
    let games = read_collection(&bytes, options)?;
    match games.faults() {
        faults @ [(_, first), ..] if faults.len() == games.len() => Err(first.clone().into()),
        _ => Ok(games),
    }
}

/// By the start of a long file. Films and archives are large, and their bytes can look like
/// anything, but no text has a zero byte near its start.
fn is_foreign(head: &[u8], options: &ReadOptions) -> bool {
    const SIGNATURES: [&[u8]; 4] = [b"\x1f\x8b", b"\xffRenLib", b"\xff\xfe", b"\xfe\xff"];
    if SIGNATURES.iter().any(|it| head.starts_with(it)) {
        return false;
    }
    let first = || read(head, &options.clone().with_game(None));
    head[..head.len().min(4096)].contains(&0)
        || first().is_err_and(|it| it.cause == Cause::NotARecord)
}
