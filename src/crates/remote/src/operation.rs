//! What the players do, as both ends keep it in their logs.

use serde::{Deserialize, Serialize};
use wuziqi_rules::Act;

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// End the game as a draw. It lapses when the other player takes a step.
    Draw,
    /// Go back to before the asker's last step. It lapses when either takes a step.
    Undo,
    /// Once the game is over, play again with seats changed.
    Rematch,
}

/// Anything that a player does, and both must agree happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operation {
    /// The guest accepts the terms.
    Begin,
    Act(#[serde(with = "act")] Act),
    /// Takes back an offer that has not been handed over.
    Withdraw(#[serde(with = "act")] Act),
    Resign,
    /// The host finds that whoever must act has no time left.
    Flag,
    Ask(Request),
    Agree(Request),
    Decline(Request),
}

/// An act goes in the words of the rules, so a new kind needs nothing here.
mod act {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use wuziqi_rules::Act;

    pub fn serialize<S: Serializer>(act: &Act, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(act)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Act, D::Error> {
        Act::from_words(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("an unknown step"))
    }
}
