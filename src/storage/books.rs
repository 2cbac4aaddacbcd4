//! `books.toml`, and adding problems to a book's file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use toml_edit::DocumentMut;
use wuziqi_records::{add_to_book, limits};

use super::files::{self, Lock};
use super::versions::Versions;
use super::{FileStamp, Journal, Occupant, Problem, Storage, Trouble, file_stem};
use crate::model::Books;

impl Journal for Books {
    const FILE: &str = "books.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[]);
}

impl Storage {
    /// The file of the player's own book with this name, in a folder that is there.
    pub fn own_book(&self, name: &str) -> Result<PathBuf, Trouble> {
        let folder = self.data.join("books");
        let made = fs::create_dir_all(&folder).and_then(|()| std::path::absolute(&folder));
        Ok((made.map_err(Trouble::writing(&folder))?).join(file_stem(name) + ".sgf"))
    }

    /// Adds to a book, while no other copy of the program does.
    pub fn add_problems(
        &self,
        path: &Path,
        problems: &[wuziqi_records::Problem],
    ) -> Result<usize, Trouble> {
        let lock = files::lock(&self.data).and_then(Lock::unless_busy);
        let _lock = lock.map_err(Trouble::writing(path))?;
        add_problems(path, problems)
    }
}

/// Adds those of `problems` that the book at `path` lacks, and tells how many. A file that is not
/// there is made. One that changes meanwhile is left alone.
pub(crate) fn add_problems(
    path: &Path,
    problems: &[wuziqi_records::Problem],
) -> Result<usize, Trouble> {
    let path = &std::path::absolute(path).map_err(Trouble::writing(path))?;
    let old = match files::read(path, limits::BYTES as u64) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.map_err(Trouble::reading(path))?),
    };
    let seen = old.as_ref().map(|it| FileStamp::new(path.clone(), it));
    let occupant = match Occupant::of(path, seen)? {
        Occupant::NoFolder => Err(io::Error::from(ErrorKind::NotFound)),
        Occupant::File => Err(ErrorKind::AlreadyExists.into()),
        usable => Ok(usable),
    };
    let occupant = occupant.map_err(Trouble::writing(path))?;
    let added = add_to_book(&old.unwrap_or_default(), problems);
    let (bytes, count) = added.map_err(|why| Trouble {
        file: path.clone(),
        problem: Problem::NotAdded(why),
    })?;
    if count > 0 {
        occupant.give_way(path, &bytes)?;
    }
    Ok(count)
}
