//! What is agreed before a game: the players, the opening rule and the clock.

use std::path::{Path, PathBuf};

use wuziqi_rules::Seat;

use super::{Level, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Human,
    Computer(Level),
    /// A program that speaks the Gomocup protocol.
    Engine(PathBuf),
}

impl Player {
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }
}

/// What an outside engine is called: `rapfi` for `engines/pbrain-rapfi.exe`.
pub(crate) fn engine_name(path: &Path) -> String {
    let name = path.file_stem().unwrap_or(path.as_os_str());
    let name = name.to_string_lossy().replace(char::is_control, "");
    name.strip_prefix("pbrain-").unwrap_or(&name).to_owned()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// By [`Seat`].
    pub players: [Player; 2],
    pub swap2: bool,
    pub clock: Option<TimeControl>,
    /// Decides the computer's choices among equal moves.
    pub seed: u64,
}

impl Terms {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    /// The seat of the one person, in a game against a program.
    pub fn lone_human(&self) -> Option<Seat> {
        let alone =
            |&seat: &Seat| self.player(seat).is_human() && !self.player(seat.other()).is_human();
        Seat::ALL.into_iter().find(alone)
    }

    pub fn is_watched(&self) -> bool {
        !self.players.iter().any(Player::is_human)
    }
}
