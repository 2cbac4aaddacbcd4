//! What went wrong with a file or an outside engine.

use wuziqi_gomocup::Failure;
use wuziqi_positions::StoreError;
use wuziqi_records::NotAdded;

use super::{Language, Words, io_cause, path, printable, records};
use crate::model::{Breakdown, Player};
use crate::storage::{Problem, Trouble};
use crate::tr;

impl Trouble {
    pub fn words(&self, language: Language) -> String {
        let file = path(&self.file);
        let short = |text: &str| printable(text).chars().take(160).collect::<String>();
        let (key, cause, number) = match &self.problem {
            Problem::Reading(error) => ("trouble-reading", io_cause(language, error), 0),
            Problem::Writing(error) => ("trouble-writing", io_cause(language, error), 0),
            Problem::Syntax { line, message } => ("trouble-syntax", short(message), *line as u64),
            Problem::Unknown { line, name } => ("trouble-unknown", short(name), *line as u64),
            Problem::Changed => ("trouble-changed", String::new(), 0),
            Problem::Newer(version) => ("trouble-newer", String::new(), *version),
            Problem::Record(error) => ("trouble-damaged", records::read_error(language, error), 0),
            Problem::NotAdded(NotAdded::Unreadable(error)) => {
                ("trouble-writing", records::read_error(language, error), 0)
            }
            Problem::NotAdded(NotAdded::OtherFormat) => {
                ("trouble-writing", tr!(language, "books-not-sgf"), 0)
            }
            Problem::NotAdded(NotAdded::PlayedGames) => {
                ("trouble-writing", tr!(language, "books-has-games"), 0)
            }
            Problem::Keys(error) => (
                "trouble-reading",
                Words::black_and_white(language).unusable_keys(*error),
                0,
            ),
            Problem::Property(name) => (
                "trouble-damaged",
                tr!(language, "trouble-property", name = *name),
                0,
            ),
        };
        tr!(language, key, file = file, cause = cause, number = number)
    }
}

impl Language {
    /// What is wrong with the remembered positions, and what to do about it.
    pub fn positions_trouble(self, error: &StoreError) -> String {
        use wuziqi_positions::Problem::{Busy, Damaged, Full, Newer, Other, Unwritable};
        let (key, cause) = match &error.problem {
            Damaged => ("positions-damaged", String::new()),
            Newer(_) => ("positions-newer", String::new()),
            Full => ("positions-unusable", tr!(self, "cli-io-full")),
            Unwritable => ("positions-unusable", tr!(self, "positions-unwritable")),
            Busy => ("positions-unusable", tr!(self, "cli-io-busy")),
            Other(cause) => ("positions-unusable", printable(cause)),
        };
        tr!(self, key, file = path(&error.file), cause = cause)
    }
}

impl Words {
    pub fn breakdown(self, player: &Player, breakdown: &Breakdown) -> String {
        let (key, detail) = match (&breakdown.failure, player) {
            (Failure::Missing, Player::Engine(file)) => ("engine-missing", path(file)),
            (Failure::CannotStart(cause), _) => ("engine-cannot-start", printable(cause)),
            (Failure::Refused(words), _) => ("engine-refused", printable(words)),
            (Failure::Crashed | Failure::Missing, _) => ("engine-crashed", String::new()),
            (Failure::Hung | Failure::Stopped, _) => ("engine-hung", String::new()),
            (Failure::Flooded, _) => ("engine-flooded", String::new()),
            (Failure::NotAMove(words), _) => ("engine-not-a-move", printable(words)),
            (Failure::Illegal(illegal), _) => ("engine-illegal", self.illegal(*illegal)),
        };
        let failure = tr!(
            self.language,
            key,
            name = self.program(player),
            detail = detail
        );
        match breakdown.last_words.as_deref().map(printable) {
            Some(words) => format!(
                "{failure}\n{}",
                tr!(self.language, "engine-last-words", words = words)
            ),
            None => failure,
        }
    }
}
