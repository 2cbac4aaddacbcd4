use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, GomokuLevel, Level};
use wuziqi_rules::{Game, RuleSet};

/// A whole game between two levels, Black's first. The seed decides it.
pub(crate) fn play(engine: &mut Engine, rules: RuleSet, levels: [u8; 2], seed: u64) -> Game {
    let (mut game, never) = (Game::new(rules), AtomicBool::new(false));
    loop {
        let level = GomokuLevel::new(levels[game.moves().len() % 2]).unwrap_or_default();
        match engine.choose_move(&game, Level::Number(level), seed, None, &never, &mut |_| {}) {
            Some(next) if game.play(next).is_ok() => {}
            _ => return game,
        }
    }
}
