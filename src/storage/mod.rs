//! Settings, puzzle progress and saved games on disk.

mod archive;
mod backlog;
mod books;
mod disk_writes;
mod engine_matches;
mod exports;
mod file_stamp;
mod files;
mod folders;
mod games;
mod history;
mod learning;
mod preferences;
mod private;
mod session_keys;
mod studies;
mod trouble;
mod versions;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use archive::opening_stones;
pub(crate) use backlog::Backlog;
pub(crate) use books::add_problems;
pub(crate) use disk_writes::{DiskWrite, WriteOutcome};
pub(crate) use engine_matches::{MatchFile, match_game_text};
use etcetera::BaseStrategy;
pub(crate) use exports::Occupant;
pub(crate) use file_stamp::FileStamp;
pub(crate) use files::{Contents, create_with, links, replace, replace_with, sweep};
pub(crate) use folders::{FileKind, Folder, FolderEntry, typed_path, without_tilde};
pub(crate) use games::{Entry, Slot, Unusable};
pub(crate) use history::{OlderGame, Past};
pub(crate) use preferences::Journal;
pub(crate) use private::{BOOKMARK, ORIGIN, remove_paths};
pub(crate) use studies::{Draft, LONGEST_TITLE, StudyEntry, StudyFile, file_stem, title_of};
pub(crate) use trouble::{Problem, Trouble};
use wuziqi_positions::Store;

use crate::model::{BestScores, Books, Course, Diary, Finished, Match, PuzzleResults, Schedule};

/// What an earlier run has left for this one.
#[derive(Debug, Default)]
pub(crate) struct Kept {
    pub books: Books,
    pub course: Course,
    pub puzzles: PuzzleResults,
    pub schedule: Schedule,
    pub diary: Diary,
    pub scores: BestScores,
    pub past: Past,
    /// The game last played, if it is not over, and the slot to save it in.
    pub unfinished: Option<(Match, Option<Slot>)>,
    /// That game's result, if it is over. The journal may not have got it.
    pub last_result: Option<Finished>,
    /// Whether the settings could not be read, and the usual ones stand in.
    pub lacks_settings: bool,
    /// What is wrong with any stored file.
    pub troubles: Vec<Trouble>,
}

/// The folders that everything is kept in.
#[derive(Clone, Debug)]
pub(crate) struct Storage {
    config: PathBuf,
    data: PathBuf,
    exports: PathBuf,
}

impl Storage {
    /// `$WUZIQI_HOME` if that is set, else the platform's usual folders. Exports go to the
    /// working folder.
    pub fn locate() -> io::Result<Self> {
        let exports = PathBuf::from(".");
        if let Some(home) = std::env::var_os("WUZIQI_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self {
                exports,
                ..Self::at(home.into())
            });
        }
        let folders =
            etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
        let config = if cfg!(target_os = "macos") {
            folders.data_dir()
        } else {
            folders.config_dir()
        };
        Ok(Self {
            config: config.join("wuziqi"),
            data: folders.data_dir().join("wuziqi"),
            exports,
        })
    }

    /// The folder of the settings, and that of everything else.
    pub fn folders(&self) -> [&Path; 2] {
        [&self.config, &self.data]
    }

    /// The remembered positions. Nothing is opened until they are used.
    pub fn positions(&self) -> Store {
        Store::at(self.data.join("positions.sqlite"))
    }

    pub fn kept(&self) -> Kept {
        let mut troubles = Vec::from_iter(self.settings().err());
        let lacks_settings = !troubles.is_empty();
        let books = self.journal().map_err(|it| troubles.push(it));
        let course = self.journal().map_err(|it| troubles.push(it));
        let puzzles = self.journal().map_err(|it| troubles.push(it));
        let schedule = self.journal().map_err(|it| troubles.push(it));
        let diary = self.journal().map_err(|it| troubles.push(it));
        let scores = self.journal().map_err(|it| troubles.push(it));
        let latest = self
            .latest()
            .map_err(|it| troubles.push(it))
            .unwrap_or_default();
        Kept {
            books: books.unwrap_or_default(),
            course: course.unwrap_or_default(),
            puzzles: puzzles.unwrap_or_default(),
            schedule: schedule.unwrap_or_default(),
            diary: diary.unwrap_or_default(),
            scores: scores.unwrap_or_default(),
            past: self.past(),
            last_result: latest.as_ref().and_then(|(played, _)| {
                Finished::of(played, played.date.as_ref().and_then(|it| it.parse().ok()))
            }),
            unfinished: latest.filter(|(played, _)| played.can_go_on()),
            lacks_settings,
            troubles,
        }
    }

    /// Removes what is of no more use: files that were half written, and the keys of games that
    /// are over.
    pub fn tidy(&self) {
        let [config, data] = self.folders().map(Path::to_owned);
        for folder in [self.games(), self.studies(), self.keys_folder()] {
            files::sweep(&folder, true);
        }
        // `WUZIQI_HOME` may be any folder.
        for folder in [config, data] {
            files::sweep(&folder, folder.ends_with("wuziqi"));
        }
        self.forget_finished_keys();
    }

    pub fn at(home: PathBuf) -> Self {
        Self {
            config: home.clone(),
            data: home.clone(),
            exports: home,
        }
    }
}
