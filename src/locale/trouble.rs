//! What went wrong with a file or an outside engine.

use wuziqi_gomocup::Failure;

use super::{Language, Words, io_cause, path, printable, records};
use crate::model::Player;
use crate::storage::{NotASession, Problem, Trouble};
use crate::tr;

impl Trouble {
    pub fn words(&self, language: Language) -> String {
        let file = path(&self.file);
        let cause = match &self.problem {
            Problem::Reading(error) => {
                return tr!(
                    language,
                    "trouble-reading",
                    file = file,
                    cause = io_cause(language, error)
                );
            }
            Problem::Writing(error) => {
                return tr!(
                    language,
                    "trouble-writing",
                    file = file,
                    cause = io_cause(language, error)
                );
            }
            Problem::Syntax { line, message } => {
                let cause: String = printable(message).chars().take(160).collect();
                return tr!(
                    language,
                    "trouble-syntax",
                    file = file,
                    line = *line,
                    cause = cause
                );
            }
            Problem::Record(error) => records::read_error(language, error),
            Problem::Session(NotASession::Foreign) => {
                tr!(language, "trouble-property", name = "WZV")
            }
            Problem::Session(NotASession::Property(name)) => {
                tr!(language, "trouble-property", name = *name)
            }
            Problem::Session(NotASession::Version(version)) => {
                tr!(language, "trouble-version", version = printable(version))
            }
        };
        tr!(language, "trouble-damaged", file = file, cause = cause)
    }
}

impl Words {
    pub fn failure(self, player: &Player, failure: &Failure) -> String {
        let (key, detail) = match (failure, player) {
            (Failure::Missing, Player::Engine(file)) => ("engine-missing", path(file)),
            (Failure::CannotStart(cause), _) => ("engine-cannot-start", printable(cause)),
            (Failure::Refused(words), _) => ("engine-refused", printable(words)),
            (Failure::Crashed | Failure::Missing, _) => ("engine-crashed", String::new()),
            (Failure::Hung | Failure::Stopped, _) => ("engine-hung", String::new()),
            (Failure::Flooded, _) => ("engine-flooded", String::new()),
            (Failure::NotAMove(words), _) => ("engine-not-a-move", printable(words)),
            (Failure::Illegal(illegal), _) => ("engine-illegal", self.illegal(*illegal)),
        };
        tr!(
            self.language,
            key,
            name = self.program(player),
            detail = detail
        )
    }
}
