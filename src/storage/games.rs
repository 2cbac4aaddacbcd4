//! Saved games: one SGF file each, and a file that names the one last played.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Zoned;
use jiff::civil::{Date, DateTime, Time};
use wuziqi_records::{ReadOptions, Reading, Record, limits, write_sgf};

use super::archive::NotAMatch;
use super::file_stamp::fingerprint;
use super::{Problem, Storage, Trouble, files};
use crate::model::{Match, Summary};

/// A saved game's file, and a fingerprint that tells whether anybody else has changed it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    pub name: OsString,
    fingerprint: u32,
    /// The date in the file, which later saves keep.
    date: Option<String>,
}

/// A file in the folder of saved games.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: OsString,
    /// The day on which the game was begun, and the time if that is known.
    pub begun: Option<(Date, Option<Time>)>,
    pub summary: Result<Summary, Unusable>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unusable {
    DamagedOrForeign,
    Newer,
}

/// A new file is named after the moment of its first save.
pub(super) const NAME_FORMAT: &str = "%Y%m%d-%H%M%S";

/// When a game was begun: by its own date, and by its file's name where that agrees. A file's
/// times would not do, since a copy has new ones.
pub(super) fn begun(name: &OsStr, record: Option<&Record>) -> Option<(Date, Option<Time>)> {
    let stem = name.to_str().and_then(|name| name.split(['_', '.']).next());
    let named = stem.and_then(|stem| DateTime::strptime(NAME_FORMAT, stem).ok());
    let stated = record
        .and_then(date_of)
        .and_then(|date| date.get(..10)?.parse().ok());
    let day = stated.or(named.map(DateTime::date))?;
    Some((day, named.filter(|it| it.date() == day).map(DateTime::time)))
}

fn date_of(record: &Record) -> Option<String> {
    record.property(record.root(), "DT")
}

pub(super) fn is_game(name: &OsStr) -> bool {
    Path::new(name)
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
}

impl Storage {
    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Naming the latest game spares the start screen a look at all the others.
    fn latest_file(&self) -> PathBuf {
        self.data.join("latest")
    }

    fn latest_name(&self) -> Option<OsString> {
        let text = String::from_utf8(files::read(&self.latest_file(), 1024).ok()?).ok()?;
        Path::new(text.trim())
            .file_name()
            .filter(|name| is_game(name))
            .map(OsStr::to_owned)
    }

    /// Saves over `slot` if its file is still as we last saw it, and otherwise as a new file.
    pub(super) fn save(
        &self,
        record: Record,
        slot: Option<Slot>,
        is_latest: bool,
    ) -> Result<Slot, Trouble> {
        self.write_game(record, slot, is_latest)
            .map_err(Trouble::writing(&self.games()))
    }

    /// Saves over `slot` if its file is still as we last saw it, and otherwise not at all.
    pub fn amend(&self, record: Record, slot: Slot) -> Result<Slot, Trouble> {
        if self.is_untouched(&slot) {
            self.save(record, Some(slot), false)
        } else {
            Ok(slot)
        }
    }

    fn is_untouched(&self, slot: &Slot) -> bool {
        let bytes = files::read(&self.games().join(&slot.name), limits::BYTES as u64);
        bytes.is_ok_and(|bytes| fingerprint(&bytes) == slot.fingerprint)
    }

    fn write_game(
        &self,
        mut record: Record,
        slot: Option<Slot>,
        is_latest: bool,
    ) -> io::Result<Slot> {
        let (folder, now) = (self.games(), Zoned::now());
        let date = date_of(&record).or_else(|| slot.as_ref()?.date.clone());
        let date = date.unwrap_or_else(|| now.date().to_string());
        record.set_property(record.root(), "DT", &date);
        let text = write_sgf(&record);
        // A busy lock is no reason not to save, since each copy has a game of its own.
        let _lock = files::lock(&self.data)?;
        let name = match slot.filter(|slot| self.is_untouched(slot)) {
            Some(slot) => files::replace(&folder.join(&slot.name), &text).map(|()| slot.name)?,
            None => {
                let path = files::create_new(
                    &folder,
                    &now.strftime(NAME_FORMAT).to_string(),
                    "sgf",
                    &text,
                )?;
                path.file_name().unwrap_or_default().to_owned()
            }
        };
        if is_latest && self.latest_name().as_ref() != Some(&name) {
            // The game is safe either way, and in My games.
            let _ = files::replace(&self.latest_file(), format!("{}\n", name.display()));
        }
        Ok(Slot {
            name,
            fingerprint: fingerprint(text.as_bytes()),
            date: Some(date),
        })
    }

    pub fn load(&self, name: &OsStr) -> Result<(Reading, Slot), Trouble> {
        let file = self.games().join(name);
        let bytes = files::read(&file, limits::BYTES as u64).map_err(Trouble::reading(&file))?;
        let opened =
            wuziqi_records::read(&bytes, &ReadOptions::default()).map_err(|error| Trouble {
                file,
                problem: Problem::Record(error),
            })?;
        let slot = Slot {
            name: name.to_owned(),
            fingerprint: fingerprint(&bytes),
            date: date_of(&opened.record),
        };
        Ok((opened, slot))
    }

    /// The game last played, and the slot to save it in.
    pub(super) fn latest(&self) -> Result<Option<(Match, Option<Slot>)>, Trouble> {
        let Some(name) = self
            .latest_name()
            .filter(|name| self.games().join(name).exists())
        else {
            return Ok(None);
        };
        let (Reading { record, .. }, slot) = self.load(&name)?;
        let played = Match::from_record(&record).map_err(|reason| Trouble {
            file: self.games().join(name),
            problem: match reason {
                NotAMatch::Newer(version) => Problem::Newer(version),
                NotAMatch::Property(name) => Problem::Property(name),
            },
        })?;
        let slot = played.holds_all_of(&record).then_some(slot);
        Ok(Some((played, slot)))
    }

    /// The files of the saved games, in no order.
    pub fn game_names(&self) -> Result<Vec<OsString>, Trouble> {
        let folder = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(Trouble::reading(&self.games()))?,
        };
        let names = folder.flatten().map(|file| file.file_name());
        Ok(names.filter(|name| is_game(name)).collect())
    }

    /// Every saved game, the one last begun first.
    pub fn list(&self) -> Result<Vec<Entry>, Trouble> {
        let names = self.game_names()?.into_iter();
        let mut entries: Vec<_> = names.map(|name| self.entry(name)).collect();
        entries.sort_unstable_by(|a, b| (b.begun, &b.name).cmp(&(a.begun, &a.name)));
        Ok(entries)
    }

    fn entry(&self, name: OsString) -> Entry {
        let record = self.load(&name).ok().map(|(opened, _)| opened.record);
        Entry {
            begun: begun(&name, record.as_ref()),
            summary: match record.as_ref().map(Match::from_record) {
                Some(Ok(played)) => Ok(Summary::of(&played)),
                Some(Err(NotAMatch::Newer(_))) => Err(Unusable::Newer),
                Some(Err(NotAMatch::Property(_))) | None => Err(Unusable::DamagedOrForeign),
            },
            name,
        }
    }

    pub(super) fn delete(&self, name: &OsStr) -> Result<(), Trouble> {
        let file = self.games().join(name);
        fs::remove_file(&file).map_err(Trouble::writing(&file))
    }
}
