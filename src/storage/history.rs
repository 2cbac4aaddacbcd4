//! `progress.toml`, and the saved games from before it.

use std::ffi::OsString;

use jiff::civil::{Date, Time};
use toml_edit::{DocumentMut, Item};

use super::games::begun;
use super::versions::Versions;
use super::{Journal, Storage};
use crate::model::{Finished, GameHistory, Level, Match};

impl Journal for GameHistory {
    const FILE: &str = "progress.toml";
    const VERSIONS: Versions<DocumentMut> = Versions(&[add_opponents]);
}

/// What the levels were rated up to release 0.2, whose results do not say.
fn first_rating(level: i64) -> u16 {
    const RATINGS: [u16; 10] = [600, 950, 1160, 1500, 1810, 2140, 2490, 2870, 3170, 3430];
    RATINGS[level.clamp(1, 10) as usize - 1]
}

/// Version 2 keeps the opponent's rating with each result.
fn add_opponents(journal: &mut DocumentMut) {
    let games = journal
        .get_mut("games")
        .and_then(Item::as_array_of_tables_mut);
    for game in games.into_iter().flat_map(|it| it.iter_mut()) {
        if let Some(level) = game.get("level").and_then(Item::as_integer) {
            game["opponent"] = toml_edit::value(i64::from(first_rating(level)));
        }
    }
}

/// Who has played in this folder before. The journal is begun with the first saved game, so
/// games without it are from an earlier release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Past {
    #[default]
    Nothing,
    OlderGames,
    Journal,
}

/// A finished game against a level, after what puts it in its order.
pub(crate) type OlderGame = ((Option<(Date, Option<Time>)>, OsString), Finished);

impl Storage {
    /// Reads no file, so that the first frame does not wait however many games there are.
    pub(super) fn past(&self) -> Past {
        if self.data.join(GameHistory::FILE).exists() {
            Past::Journal
        } else if (self.games().read_dir()).is_ok_and(|mut files| files.next().is_some()) {
            Past::OlderGames
        } else {
            Past::Nothing
        }
    }

    /// The level that the set-up screen would offer.
    pub fn gomoku_level(&self) -> Level {
        let mut settings = self.settings().unwrap_or_default();
        if self.past() == Past::OlderGames {
            settings.keep_released_level();
        }
        settings.gomoku_level()
    }

    /// The game in the file `name`, if it belongs in the journal.
    pub fn older_game(&self, name: OsString) -> Option<OlderGame> {
        let record = self.load(&name).ok()?.0.record;
        let begun = begun(&name, Some(&record));
        let game = Finished::of(&Match::from_record(&record).ok()?, begun.map(|it| it.0))?;
        let game = game.against(|level| match level {
            Level::Number(number) => first_rating(number.number().into()),
            _ => first_rating(1),
        });
        Some(((begun, name), game))
    }
}
