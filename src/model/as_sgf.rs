//! A game in a stored file, as one line of SGF: `#[serde(with = "as_sgf")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use wuziqi_records::{ReadOptions, Record, read, write_sgf};
use wuziqi_rules::Game;

pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(write_sgf(&Record::from_game(game)).trim())
}

pub(crate) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Game, D::Error> {
    let text = String::deserialize(from)?;
    let opened = read(text.as_bytes(), &ReadOptions::default()).ok();
    let game = opened.and_then(|it| it.record.game_at(it.record.end()).ok());
    game.ok_or_else(|| D::Error::custom("the position is no SGF record"))
}
