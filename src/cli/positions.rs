//! `wuziqi positions`: the remembered positions, to and from Rapfi's database.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use same_file::Handle;
use wuziqi_positions::{MOST_BYTES, MOST_RECORDS, Store, TransferError};
use wuziqi_records::Charset;

use super::destination::Destination;
use super::{Failure, GlobalArgs, input, output};
use crate::locale::{self, Language};
use crate::storage::Storage;
use crate::tr;

#[derive(Debug, Subcommand)]
pub(super) enum PositionsCommand {
    /// Add the positions of a database of Rapfi's or Yixin-Board's
    Import {
        /// The .db file
        file: PathBuf,
        /// The character set of the file's text, such as gbk or big5, instead of a guess
        #[arg(long, value_name = "LABEL", value_parser = input::charset)]
        encoding: Option<Charset>,
    },
    /// Write every remembered position to a database for Rapfi and Yixin-Board
    Export {
        /// The .db file; - for standard output
        file: PathBuf,
        /// Replace the file if it exists
        #[arg(long)]
        force: bool,
    },
    /// Forget every remembered position, with its label and comment
    Forget,
}

pub(super) fn run(global: &GlobalArgs, command: &PositionsCommand) -> Result<(), Failure> {
    let language = global.language();
    let store = store(language).map_err(Failure::Failed)?;
    match command {
        PositionsCommand::Import { file, encoding } => import(language, &store, file, *encoding),
        PositionsCommand::Export { file, force } => export(language, &store, file, *force),
        PositionsCommand::Forget => {
            let forgotten = store.forget();
            forgotten.map_err(|it| Failure::Failed(language.positions_trouble(&it)))?;
            output::print(language, &(tr!(language, "positions-forgotten") + "\n"))
        }
    }
}

/// The player's store, or why there is none.
pub(super) fn store(language: Language) -> Result<Store, String> {
    let storage = Storage::locate().map_err(|_| tr!(language, "positions-no-home"))?;
    Ok(storage.positions())
}

fn import(
    language: Language,
    store: &Store,
    path: &Path,
    encoding: Option<Charset>,
) -> Result<(), Failure> {
    let failed = |error| failure(language, path, "cli-cannot-read", error);
    let file = open(language, path).map_err(|error| failed(error.into()))?;
    let name = locale::path(path.file_name().map_or(path, Path::new));
    let bar = output::percent_bar(tr!(language, "positions-importing"));
    let progress =
        &mut |done, all: u32| bar.set_position(100 * u64::from(done) / u64::from(all.max(1)));
    let imported = store.import(file, &name, encoding, progress);
    bar.finish_and_clear();
    let imported = imported.map_err(failed)?;
    if let Some(guess) = imported.guess {
        let text = tr!(language, "positions-guessed", name = guess.name());
        output::note(&about(language, path, text));
    }
    note_count(language, path, "positions-skipped", imported.skipped);
    let count = imported.positions;
    output::print(
        language,
        &(tr!(language, "positions-imported", count = count) + "\n"),
    )
}

/// Opening a pipe could wait for ever.
fn open(language: Language, path: &Path) -> io::Result<File> {
    match (path != Path::new("-"))
        .then(|| fs::metadata(path))
        .transpose()?
    {
        Some(found) if found.is_file() => File::open(path),
        Some(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ => Err(io::Error::other(tr!(language, "positions-not-a-file"))),
    }
}

fn export(language: Language, store: &Store, path: &Path, force: bool) -> Result<(), Failure> {
    let destination = Destination::open(language, Some(path))?;
    if destination.is_terminal() {
        return Err(Failure::Usage(tr!(language, "positions-not-for-terminal")));
    }
    if destination.replaces(|| Handle::from_path(store.file()).ok()) {
        let text = tr!(language, "positions-onto-store");
        return Err(Failure::Failed(about(language, path, text)));
    }
    let is_file = matches!(destination, Destination::File(_));
    let destination = destination.sparing(language, force)?;
    let spinner = output::spinner(tr!(language, "positions-exporting"));
    let mut exported = Default::default();
    let written = destination.stream(&mut |sink| {
        exported = store.export(sink).map_err(io::Error::other)?;
        Ok(())
    });
    spinner.finish_and_clear();
    match written.map_err(|error| error.downcast().unwrap_or_else(TransferError::Io)) {
        Err(TransferError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
        other => other.map_err(|error| failure(language, path, "cli-cannot-write", error))?,
    }
    note_count(language, path, "positions-shortened", exported.shortened);
    if !is_file {
        return Ok(());
    }
    let count = exported.positions;
    output::print(
        language,
        &(tr!(language, "positions-exported", count = count) + "\n"),
    )
}

fn about(language: Language, path: &Path, text: String) -> String {
    tr!(
        language,
        "cli-about-file",
        file = locale::path(path),
        text = text
    )
}

fn note_count(language: Language, path: &Path, key: &str, count: u32) {
    if count > 0 {
        output::note(&about(language, path, tr!(language, key, count = count)));
    }
}

/// `io_key` is the message for a failure of the file itself.
fn failure(language: Language, path: &Path, io_key: &str, error: TransferError) -> Failure {
    let (key, count) = match error {
        TransferError::Store(error) => return Failure::Failed(language.positions_trouble(&error)),
        TransferError::Io(error) => {
            let (file, cause) = (locale::path(path), output::io_cause(language, &error));
            return Failure::Failed(tr!(language, io_key, file = file, cause = cause));
        }
        TransferError::NotADatabase => ("positions-not-a-database", 0),
        TransferError::BadPacking => ("positions-bad-packing", 0),
        TransferError::CutShort(record) => ("positions-cut-short", record),
        TransferError::BadRecord(record) => ("positions-bad-record", record),
        TransferError::GoesOn(records) => ("positions-goes-on", records),
        TransferError::TooLarge => ("positions-too-large", MOST_RECORDS),
    };
    let text = tr!(language, key, count = count, gigabytes = MOST_BYTES >> 30);
    Failure::Failed(about(language, path, text))
}
