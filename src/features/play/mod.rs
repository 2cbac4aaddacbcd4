//! Setting a match up, and playing it.

mod board;
mod set_up;

use wuziqi_rules::{Game, NamedOpening};

use self::board::Play;
use self::set_up::SetUp;
use super::{Layer, Shared, mount};
use crate::model::{Choices, GameKind, LiveMatch, Opponent};
use crate::ui::{Legend, legends};

pub(crate) fn set_up(kind: GameKind, shared: &Shared) -> Box<dyn Layer> {
    mount(SetUp::new(kind, &shared.settings))
}

pub(crate) fn set_up_teaching(shared: &Shared) -> Box<dyn Layer> {
    mount(SetUp::teaching(&shared.settings))
}

pub(crate) fn set_up_with(friend: Opponent, shared: &Shared) -> Box<dyn Layer> {
    mount(SetUp::with_friend(
        GameKind::Gomoku,
        friend,
        &shared.settings,
    ))
}

pub(crate) fn set_up_from(position: Game, shared: &Shared) -> Box<dyn Layer> {
    mount(SetUp::playing_on(position, &shared.settings))
}

pub(crate) fn set_up_practice(
    named: NamedOpening,
    choices: &Choices,
    shared: &Shared,
) -> Box<dyn Layer> {
    mount(SetUp::practising(named, choices, &shared.settings))
}

/// The screen of the match under way.
pub(crate) fn board(live: &LiveMatch) -> Box<dyn Layer> {
    mount(Play::new(live))
}

/// The keys of a game.
pub(crate) fn keys() -> Vec<Legend> {
    legends(board::KEYS)
}
