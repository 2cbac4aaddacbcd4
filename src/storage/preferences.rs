//! The TOML files: settings and journals. A broken one is reported and never overwritten.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::DeTable;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::files::Lock;
use super::versions::{BadVersion, Versions};
use super::{Problem, Storage, Trouble, files};
use crate::model::{BestScores, Course, PuzzleResults, Repertoires, Settings};

/// In bytes. Nothing that we write comes near it.
const LARGEST: usize = 64 << 20;
const VERSION: &str = "version";
const SETTINGS: Versions<DocumentMut> = Versions(&[]);

/// Something that the player builds up over time, in a TOML file of the data folder.
pub(crate) trait Journal: Serialize + DeserializeOwned + Default {
    const FILE: &str;
    const VERSIONS: Versions<DocumentMut>;
}

impl Journal for Course {
    const FILE: &str = "course.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[name_steps_by_their_files]);
}

/// Version 1 had ten steps, of which two have since become several.
fn name_steps_by_their_files(course: &mut DocumentMut) {
    for list in ["done", "skipped"] {
        let Some(steps) = course.get_mut(list).and_then(Item::as_array_mut) else {
            continue;
        };
        for step in std::mem::take(steps) {
            match step.as_str() {
                Some("four") => steps.extend("four block-four five-first split-four".split(' ')),
                Some("open_three") => steps.extend("open-four open-three block-three".split(' ')),
                Some(id) => steps.push(id.replace('_', "-")),
                None => steps.push(step),
            }
        }
    }
}

impl Journal for PuzzleResults {
    const FILE: &str = "puzzles.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[]);
}

impl Journal for BestScores {
    const FILE: &str = "scores.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[]);
}

impl Journal for Repertoires {
    const FILE: &str = "repertoires.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[]);
}

impl Storage {
    fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn settings(&self) -> Result<Settings, Trouble> {
        load(&self.settings_file(), &SETTINGS).map(|(settings, _)| settings)
    }

    /// Writes only what differs from `before`, so that comments survive, and so do the changes
    /// of another copy of the program.
    pub(super) fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), Trouble> {
        let path = self.settings_file();
        let _lock = lock(&self.config, &path)?;
        let (_, mut document) = load::<Settings>(&path, &SETTINGS)?;
        let mut edit = || {
            let (before, after) = (to_document(before)?, to_document(after)?);
            stamp(&mut document, &SETTINGS);
            merge(document.as_table_mut(), before.as_table(), after.as_table());
            write(&path, &document)
        };
        edit().map_err(Trouble::writing(&path))
    }

    pub fn journal<T: Journal>(&self) -> Result<T, Trouble> {
        load(&self.data.join(T::FILE), &T::VERSIONS).map(|(journal, _)| journal)
    }

    /// Changes a journal as it is on disk, where another copy may have added to it.
    pub(super) fn change_journal<T: Journal>(
        &self,
        change: impl Fn(&mut T),
    ) -> Result<(), Trouble> {
        let path = self.data.join(T::FILE);
        let _lock = lock(&self.data, &path)?;
        let mut journal = self.journal()?;
        change(&mut journal);
        let written = to_document(&journal).and_then(|mut document| {
            stamp(&mut document, &T::VERSIONS);
            write(&path, &document)
        });
        written.map_err(Trouble::writing(&path))
    }
}

/// Without it, two copies could each read `file`, and one drop the other's change.
fn lock(folder: &Path, file: &Path) -> Result<Lock, Trouble> {
    (files::lock(folder).and_then(Lock::unless_busy)).map_err(Trouble::writing(file))
}

fn write(path: &Path, document: &DocumentMut) -> io::Result<()> {
    let text = document.to_string();
    if text.len() > LARGEST {
        return Err(ErrorKind::FileTooLarge.into());
    }
    files::replace(path, text)
}

/// Makes the document state the present version.
fn stamp(document: &mut DocumentMut, versions: &Versions<DocumentMut>) {
    let present = versions.present() as i64;
    if document.get(VERSION).and_then(Item::as_integer) != Some(present) {
        document[VERSION] = toml_edit::value(present);
    }
}

fn to_document(value: &impl Serialize) -> io::Result<DocumentMut> {
    toml::to_string(value)
        .map_err(io::Error::other)?
        .parse()
        .map_err(io::Error::other)
}

/// The file's value, and its text in the present version. A missing file is an empty one.
fn load<T: DeserializeOwned>(
    path: &Path,
    versions: &Versions<DocumentMut>,
) -> Result<(T, DocumentMut), Trouble> {
    let bytes = match files::read(path, LARGEST as u64) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        other => other.map_err(Trouble::reading(path))?,
    };
    // Notepad adds a byte-order mark, and may save as UTF-16.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let parsed = match is_malformed {
        true => {
            let place = text.find(char::REPLACEMENT_CHARACTER).map(|at| at..at);
            Err(broken(&text, place, "not UTF-8"))
        }
        false => parse(&text, versions),
    };
    parsed.map_err(|problem| Trouble {
        file: path.to_owned(),
        problem,
    })
}

/// The version is read first: what a newer release added is no fault in the file.
fn parse<T: DeserializeOwned>(
    text: &str,
    versions: &Versions<DocumentMut>,
) -> Result<(T, DocumentMut), Problem> {
    let read =
        Document::parse(text).map_err(|error| broken(text, error.span(), error.message()))?;
    let version = read.get(VERSION);
    let place = version.and_then(Item::span);
    let stated = version.map_or(Some(1), |it| it.as_integer()?.try_into().ok());
    let mut document = read.into_mut();
    versions
        .upgrade(stated, &mut document)
        .map_err(|bad| match bad {
            BadVersion::Newer(version) => Problem::Newer(version),
            BadVersion::Nonsense => broken(text, place, "the version is a number, from 1"),
        })?;
    let text = &document.to_string();
    let value = DeTable::parse(text).and_then(|mut table| {
        table.get_mut().remove(VERSION);
        T::deserialize(toml::de::Deserializer::from(table))
    });
    let value = value.map_err(|error| broken(text, error.span(), error.message()))?;
    Ok((value, document))
}

fn broken(text: &str, place: Option<Range<usize>>, message: &str) -> Problem {
    let before = text.bytes().take(place.map_or(0, |span| span.start));
    let line = 1 + before.filter(|&byte| byte == b'\n').count();
    match message
        .strip_prefix("unknown field `")
        .and_then(|rest| rest.split_once('`'))
    {
        Some((name, _)) => Problem::Unknown {
            line,
            name: name.to_owned(),
        },
        None => Problem::Syntax {
            line,
            message: message.to_owned(),
        },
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
