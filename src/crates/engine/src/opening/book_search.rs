//! Searches new lines for the book.

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Game, Zone};

use super::{book::Book, judge::Judge, outlook::Appraiser};
use crate::{Engine, Limits, Options};

impl Book {
    /// Searches the `wanted` best moves of `game`, with no help from any book, and adds them.
    /// Returns the new line.
    pub fn add(&mut self, game: &Game, wanted: usize, nodes: u64) -> String {
        let (engine, never) = (Engine::new(Options::default()), AtomicBool::new(false));
        let (empty, limits) = (Self::default(), Limits::nodes(2 * nodes));
        let mut judge = Judge::new(&engine, &empty, &limits, &never);
        let ranking = judge.ranking(game, Zone::Anywhere, wanted, nodes);
        self.insert(game, &ranking);
        let stones: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        let moves = ranking.iter().map(|(at, score)| format!("{at} {score}"));
        let (rule, size) = (game.rules().rule().name(), game.rules().size());
        let moves = Vec::from_iter(moves).join(", ");
        format!("{rule} {size} {}: {moves}", stones.join(" "))
    }
}
