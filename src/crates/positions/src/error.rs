//! What can go wrong with the store.

use std::path::PathBuf;

use rusqlite::{Error, ErrorCode, ffi};

/// The store could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {problem}", file.display())]
pub struct StoreError {
    /// Where the store is.
    pub file: PathBuf,
    /// What is wrong.
    pub problem: Problem,
}

/// What is wrong with the store.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// The file is damaged, or is something else. It is left alone until it is forgotten.
    #[error("it is damaged")]
    Damaged,
    /// A newer release wrote it, in this version of the format.
    #[error("it has version {0}, from a newer release")]
    Newer(u32),
    /// There is no room on the disk.
    #[error("the disk is full")]
    Full,
    /// The file or its folder may not be written.
    #[error("it cannot be written")]
    Unwritable,
    /// Another program has kept it locked for seconds.
    #[error("another program has locked it")]
    Busy,
    /// Anything else, in the words of the system or of SQLite.
    #[error("{0}")]
    Other(String),
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let is_nonsense = matches!(
            error,
            Error::FromSqlConversionFailure(..)
                | Error::IntegralValueOutOfRange(..)
                | Error::InvalidColumnType(..)
                | Error::Utf8Error(..)
        );
        // On a full disk, the first thing to fail is making room for the log's index.
        let lacks_room = (error.sqlite_error())
            .is_some_and(|it| it.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE);
        match error.sqlite_error_code() {
            _ if lacks_room => Self::Full,
            // Our statements are sound, so SQLite's general error means that a table is missing.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => Self::Unwritable,
            _ if is_nonsense => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}
