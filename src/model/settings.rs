//! What is remembered between runs: the settings, and the last choices of the set-up screen.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_gomocup::Allowance;
use wuziqi_remote::Relay;
use wuziqi_rules::{OpeningRule, Rule};

use super::choices::FIRST_RELEASE_LEVEL;
use super::{
    Choices, ClockSetting, GameKind, Graphics, Language, Level, Name, ReferenceFile, ThemeName,
    any_case,
};

pub(crate) const MOST_CANDIDATES: u8 = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// With none, the locale decides.
    #[serde(deserialize_with = "any_case::some_word")]
    pub language: Option<Language>,
    #[serde(deserialize_with = "any_case::word")]
    pub theme: ThemeName,
    #[serde(deserialize_with = "any_case::word")]
    pub graphics: Graphics,
    /// With none, the locale decides.
    pub ascii: Option<bool>,
    pub threats: bool,
    /// Whether a game shows the fight with larger stones, and not the whole board.
    pub zoom: bool,
    /// With none, there is commentary except under a clock or an opening rule.
    pub commentary: Option<bool>,
    /// With none, stones land and the winning line lights up.
    pub animation: Option<bool>,
    /// The player's own.
    pub name: Option<Name>,
    /// The name of a second person at this keyboard.
    pub second_name: Option<Name>,
    /// With none, the public ones, once the player has agreed to them.
    pub relay: Option<Relay>,
    /// The one address to play online from. With none, all.
    pub listen: Option<SocketAddr>,
    /// The outside engine.
    pub engine: Option<PathBuf>,
    /// A second one, to watch it play the first.
    pub second_engine: Option<PathBuf>,
    /// With none of this or the next, an outside engine decides for itself.
    pub engine_threads: Option<NonZeroU32>,
    pub engine_table_mb: Option<NonZeroU32>,
    /// An outside engine's time for a position in a study, and for a move without a clock.
    pub engine_seconds: Option<NonZeroU32>,
    /// How many moves an analysis shows.
    pub candidates: Option<u8>,
    /// With none, the built-in engine analyses.
    pub outside_analysis: Option<bool>,
    /// The rule and size of Study's empty board. With none, those of the set-up.
    pub study: Option<Choices>,
    /// The library or collection that studies are held against.
    pub reference: Option<ReferenceFile>,
    gomoku: Choices,
    tictactoe: Choices,
}

fn is_casual(clock: Option<ClockSetting>, opening: OpeningRule) -> bool {
    clock.is_none() && opening == OpeningRule::Free
}

impl Settings {
    pub fn choices(&self, kind: GameKind) -> &Choices {
        match kind {
            GameKind::Gomoku => &self.gomoku,
            GameKind::TicTacToe => &self.tictactoe,
        }
    }

    pub fn remember(&mut self, kind: GameKind, choices: Choices) {
        match kind {
            GameKind::Gomoku => self.gomoku = choices,
            GameKind::TicTacToe => self.tictactoe = choices,
        }
    }

    pub fn candidates(&self) -> u8 {
        self.candidates.unwrap_or(3).clamp(1, MOST_CANDIDATES)
    }

    /// What an outside engine may use.
    pub fn allowance(&self) -> Allowance {
        Allowance {
            threads: self.engine_threads,
            table_megabytes: self.engine_table_mb,
            time: (self.engine_seconds).map(|it| Duration::from_secs(it.get().into())),
        }
    }

    /// Whether a game on these terms says what the computer's moves do, and calls out its fours.
    pub fn has_commentary(&self, clock: Option<ClockSetting>, opening: OpeningRule) -> bool {
        self.commentary.unwrap_or(is_casual(clock, opening))
    }

    /// Switches it in a game on these terms. Switching back leaves it to the terms again.
    pub fn switch_commentary(&mut self, clock: Option<ClockSetting>, opening: OpeningRule) {
        let wanted = !self.has_commentary(clock, opening);
        self.commentary = (wanted != is_casual(clock, opening)).then_some(wanted);
    }

    pub fn animates(&self) -> bool {
        self.animation.unwrap_or(true)
    }

    /// The gomoku level to offer. A set-up that is remembered without one is from a release that
    /// left its default out.
    pub fn gomoku_level(&self) -> Level {
        match self.gomoku.level {
            None if self.gomoku != Choices::default() => FIRST_RELEASE_LEVEL,
            _ => self.gomoku.level(Rule::Freestyle),
        }
    }

    pub fn choose_gomoku_level(&mut self, level: Level) {
        self.gomoku.level = Some(level);
    }

    /// For somebody who has games from that release, but may never have changed its set-up.
    pub fn keep_released_level(&mut self) {
        self.gomoku.level.get_or_insert(FIRST_RELEASE_LEVEL);
    }

    pub fn names(&self) -> [Option<&Name>; 2] {
        [self.name.as_ref(), self.second_name.as_ref()]
    }

    pub fn engines(&self) -> [Option<&Path>; 2] {
        [self.engine.as_deref(), self.second_engine.as_deref()]
    }
}
