//! The games of matches between programs: a file for each match, apart from the player's own.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Zoned;
use wuziqi_matches::{EngineMatch, MatchGame};
use wuziqi_records::write_sgf;

use super::archive::program_name;
use super::games::NAME_FORMAT;
use super::{Storage, Trouble, files};
use crate::model::entrant_names;

/// It is made with the first game, and grows by each, so that even a kill loses none.
#[derive(Debug)]
pub(crate) struct MatchFile {
    folder: PathBuf,
    path: Option<PathBuf>,
}

impl Storage {
    pub fn matches(&self) -> PathBuf {
        self.data.join("matches")
    }
}

/// A game of a match, as other programs read it.
pub(crate) fn match_game_text(planned: &EngineMatch, played: &MatchGame) -> String {
    let names = entrant_names(planned, |it| program_name(it).unwrap_or_default());
    let mut record = played.to_record(&names);
    record.set_property(record.root(), "EV", &names.join(" - "));
    record.set_property(record.root(), "DT", &Zoned::now().date().to_string());
    write_sgf(&record)
}

impl MatchFile {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, path: None }
    }

    /// Once it has a game.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn add(&mut self, game: &str) -> Result<(), Trouble> {
        if let Some(path) = &self.path {
            return append(path, game).map_err(Trouble::writing(path));
        }
        let stem = Zoned::now().strftime(NAME_FORMAT).to_string();
        let made = files::create_new(&self.folder, &stem, "sgf", game);
        self.path = Some(made.map_err(Trouble::writing(&self.folder))?);
        Ok(())
    }
}

/// Half a game is taken off again, since it would spoil the file.
fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    file.write_all(text.as_bytes()).inspect_err(|_| {
        let _ = File::options()
            .write(true)
            .open(path)
            .and_then(|it| it.set_len(length));
    })
}
