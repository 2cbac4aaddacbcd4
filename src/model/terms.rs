//! What is agreed before a match: the players, the opening rule and the clock.

use std::path::{Path, PathBuf};

use wuziqi_rules::{OpeningRule, Seat, TimeControl};

use super::time_control::ClockSetting;
use super::{Level, Name};

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    /// A person at this keyboard.
    Human,
    Computer(Level),
    /// A program that speaks the Gomocup protocol.
    Engine(PathBuf),
    /// Somebody whose steps come from elsewhere.
    Remote,
}

impl Player {
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }

    pub fn is_program(&self) -> bool {
        matches!(self, Self::Computer(_) | Self::Engine(_))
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
    /// By [`Seat`], for people who have given one.
    pub names: [Option<Name>; 2],
    pub opening: OpeningRule,
    pub clock: Option<ClockSetting>,
    /// Whether the clock stands, and programs wait to be asked, while the board is not on screen.
    pub pauses_off_screen: bool,
    /// Decides the computer's choices among equal moves.
    pub seed: u64,
}

impl Terms {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.names[seat.index()].as_ref()
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|setting| setting.0)
    }

    /// Whether two people share this keyboard.
    pub fn is_shared(&self) -> bool {
        self.players.iter().all(Player::is_human)
    }

    /// The seat played from this keyboard, if only one is.
    pub fn lone_human(&self) -> Option<Seat> {
        let alone =
            |&seat: &Seat| self.player(seat).is_human() && !self.player(seat.other()).is_human();
        Seat::ALL.into_iter().find(alone)
    }

    /// The person's seat and the other's level, where one person plays a gomoku level.
    pub fn against_level(&self) -> Option<(Seat, Level)> {
        let seat = self.lone_human()?;
        match self.player(seat.other()) {
            &Player::Computer(level @ Level::Number(_)) => Some((seat, level)),
            _ => None,
        }
    }

    pub fn is_watched(&self) -> bool {
        !self.players.iter().any(Player::is_human)
    }
}
