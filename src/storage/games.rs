//! Saved games: one SGF file each, and a file that names the one last played.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use wuziqi_records::{Opened, Options, Record, limits, write_sgf};

use super::{Problem, Storage, Trouble, files};
use crate::model::{Session, Summary};

/// A saved game's file, and a fingerprint that tells whether anybody else has changed it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    pub name: OsString,
    pub fingerprint: u64,
}

/// A file in the folder of saved games.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: OsString,
    /// When it was last played, in local time.
    pub date: String,
    /// Nothing, if the file is damaged or not one of ours.
    pub summary: Option<Summary>,
}

fn fingerprint(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}

fn is_game(name: &OsStr) -> bool {
    Path::new(name)
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
}

impl Storage {
    fn games(&self) -> PathBuf {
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
    pub fn save(&self, record: Record, slot: Option<Slot>) -> Result<Slot, Trouble> {
        self.write_game(record, slot)
            .map_err(Trouble::writing(&self.games()))
    }

    fn write_game(&self, mut record: Record, slot: Option<Slot>) -> io::Result<Slot> {
        let (folder, now) = (self.games(), Zoned::now());
        record.set_property(record.root(), "DT", &now.date().to_string());
        let text = write_sgf(&record);
        let _lock = files::lock(&self.data)?;
        let untouched = |slot: &Slot| {
            let bytes = files::read(&folder.join(&slot.name), limits::BYTES as u64);
            bytes.is_ok_and(|bytes| fingerprint(&bytes) == slot.fingerprint)
        };
        let name = match slot.filter(untouched) {
            Some(slot) => files::replace(&folder.join(&slot.name), &text).map(|()| slot.name)?,
            None => {
                let path = files::create_new(
                    &folder,
                    &now.strftime("%Y%m%d-%H%M%S").to_string(),
                    "sgf",
                    &text,
                )?;
                path.file_name().unwrap_or_default().to_owned()
            }
        };
        if self.latest_name().as_ref() != Some(&name) {
            // The game is safe either way, and in My games.
            let _ = files::replace(&self.latest_file(), format!("{}\n", name.display()));
        }
        Ok(Slot {
            name,
            fingerprint: fingerprint(text.as_bytes()),
        })
    }

    pub fn load(&self, name: &OsStr) -> Result<(Opened, Slot), Trouble> {
        let file = self.games().join(name);
        let bytes = files::read(&file, limits::BYTES as u64).map_err(Trouble::reading(&file))?;
        match wuziqi_records::read(&bytes, &Options::default()) {
            Ok(opened) => Ok((
                opened,
                Slot {
                    name: name.to_owned(),
                    fingerprint: fingerprint(&bytes),
                },
            )),
            Err(error) => Err(Trouble {
                file,
                problem: Problem::Record(error),
            }),
        }
    }

    /// The game last played, if it is not over, and the slot to save it in.
    pub fn unfinished(&self) -> Result<Option<(Session, Option<Slot>)>, Trouble> {
        let Some(name) = self
            .latest_name()
            .filter(|name| self.games().join(name).exists())
        else {
            return Ok(None);
        };
        let (Opened { record, .. }, slot) = self.load(&name)?;
        let session = Session::from_record(&record).map_err(|reason| Trouble {
            file: self.games().join(name),
            problem: Problem::Session(reason),
        })?;
        let slot = session.holds_all_of(&record).then_some(slot);
        Ok(session.ending().is_none().then_some((session, slot)))
    }

    /// Every saved game, the one last played first.
    pub fn list(&self) -> Result<Vec<Entry>, Trouble> {
        let folder = match fs::read_dir(self.games()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(Trouble::reading(&self.games()))?,
        };
        let modified =
            |file: &fs::DirEntry| Timestamp::try_from(file.metadata().ok()?.modified().ok()?).ok();
        let games = folder.flatten().filter(|file| is_game(&file.file_name()));
        let mut games: Vec<_> = games
            .map(|file| (modified(&file).unwrap_or_default(), file.file_name()))
            .collect();
        games.sort_unstable_by(|a, b| b.cmp(a));
        let zone = TimeZone::system();
        let entry = |(modified, name): (Timestamp, OsString)| {
            let session = self
                .load(&name)
                .ok()
                .and_then(|(opened, _)| Session::from_record(&opened.record).ok());
            let date = zone
                .to_datetime(modified)
                .strftime("%Y-%m-%d %H:%M")
                .to_string();
            Entry {
                name,
                date,
                summary: session.as_ref().map(Summary::of),
            }
        };
        Ok(games.into_iter().map(entry).collect())
    }

    pub fn delete(&self, name: &OsStr) -> Result<(), Trouble> {
        let file = self.games().join(name);
        fs::remove_file(&file).map_err(Trouble::writing(&file))
    }
}
