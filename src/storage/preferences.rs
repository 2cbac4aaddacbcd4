//! The TOML files: settings and puzzle progress. A broken one is reported and never overwritten.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use super::{Problem, Storage, Trouble, files};
use crate::model::{Progress, Settings};

const LARGEST: u64 = 4 << 20;

impl Storage {
    fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    fn progress_file(&self) -> PathBuf {
        self.data.join("puzzles.toml")
    }

    pub fn settings(&self) -> Result<Settings, Trouble> {
        load(&self.settings_file()).map(|(settings, _)| settings)
    }

    /// Writes only what differs from `before`, so that comments survive, and so do the changes
    /// of another copy of the program.
    pub fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), Trouble> {
        let path = self.settings_file();
        let _lock = files::lock(&self.config).map_err(Trouble::writing(&path))?;
        let (_, text) = load::<Settings>(&path)?;
        let edit = || {
            let mut document = text.parse::<DocumentMut>().map_err(io::Error::other)?;
            let (before, after) = (to_document(before)?, to_document(after)?);
            if !document.contains_key("version") {
                document["version"] = after["version"].clone();
            }
            merge(document.as_table_mut(), before.as_table(), after.as_table());
            files::replace(&path, document.to_string())
        };
        edit().map_err(Trouble::writing(&path))
    }

    pub fn progress(&self) -> Result<Progress, Trouble> {
        load(&self.progress_file()).map(|(progress, _)| progress)
    }

    /// Changes the progress as it is on disk, where another copy may have added to it.
    pub fn change_progress(&self, change: impl FnOnce(&mut Progress)) -> Result<(), Trouble> {
        let path = self.progress_file();
        let _lock = files::lock(&self.data).map_err(Trouble::writing(&path))?;
        let mut progress = self.progress()?;
        change(&mut progress);
        let written =
            to_document(&progress).and_then(|document| files::replace(&path, document.to_string()));
        written.map_err(Trouble::writing(&path))
    }
}

fn to_document(value: &impl Serialize) -> io::Result<DocumentMut> {
    toml::to_string(value)
        .map_err(io::Error::other)?
        .parse()
        .map_err(io::Error::other)
}

/// The file's value and its text. A missing file is an empty one.
fn load<T: DeserializeOwned + Default>(path: &Path) -> Result<(T, String), Trouble> {
    let bytes = match files::read(path, LARGEST) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok((T::default(), String::new()));
        }
        other => other.map_err(Trouble::reading(path))?,
    };
    // Notepad adds a byte-order mark, and may save as UTF-16.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let broken = |at: usize, message: String| {
        let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        Trouble {
            file: path.to_owned(),
            problem: Problem::Syntax { line, message },
        }
    };
    if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(broken(at, "not UTF-8".to_owned()));
    }
    match toml::from_str(&text) {
        Ok(value) => Ok((value, text.into_owned())),
        Err(error) => Err(broken(
            error.span().map_or(0, |span| span.start),
            error.message().to_owned(),
        )),
    }
}

/// Makes in `target` the changes that lead from `before` to `after`.
fn merge(target: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        target.remove(key);
    }
    for (key, new) in after.iter() {
        let old = before.get(key);
        if old.is_some_and(|old| old.to_string() == new.to_string()) {
            continue;
        }
        match (target.get_mut(key), old.and_then(Item::as_table_like), new) {
            (Some(item), Some(old), Item::Table(new)) => {
                if let Some(table) = item.as_table_like_mut() {
                    merge(table, old, new);
                }
            }
            (Some(Item::Value(value)), _, Item::Value(new)) => {
                let comments = value.decor().clone();
                *value = new.clone();
                *value.decor_mut() = comments;
            }
            _ => drop(target.insert(key, new.clone())),
        }
    }
}
