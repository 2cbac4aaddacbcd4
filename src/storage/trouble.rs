//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use wuziqi_records::ReadError;

use super::NotASession;

#[derive(Debug)]
pub(crate) struct Trouble {
    pub file: PathBuf,
    pub problem: Problem,
}

#[derive(Debug)]
pub(crate) enum Problem {
    Reading(io::Error),
    Writing(io::Error),
    Syntax { line: usize, message: String },
    Record(ReadError),
    Session(NotASession),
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
