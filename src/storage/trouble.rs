//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use wuziqi_records::{NotAdded, ReadError};
use wuziqi_remote::ResumeError;

#[derive(Debug)]
pub(crate) struct Trouble {
    pub file: PathBuf,
    pub problem: Problem,
}

#[derive(Debug)]
pub(crate) enum Problem {
    Reading(io::Error),
    Writing(io::Error),
    Syntax {
        line: usize,
        message: String,
    },
    /// The key on this line is none that we know, which a newer release may explain.
    Unknown {
        line: usize,
        name: String,
    },
    /// A newer release wrote the file, in this version of its format.
    Newer(u64),
    Record(ReadError),
    /// Problems cannot be added to it.
    NotAdded(NotAdded),
    /// Something else has written it since we read it.
    Changed,
    /// The keys of an online game cannot be used.
    Keys(ResumeError),
    /// This property of a saved game is missing, or makes no sense.
    Property(&'static str),
}

impl Trouble {
    pub fn reading(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self {
            file: file.to_owned(),
            problem: Problem::Reading(error),
        }
    }

    pub fn writing(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self {
            file: file.to_owned(),
            problem: Problem::Writing(error),
        }
    }
}
