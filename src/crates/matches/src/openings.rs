use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Options};
use wuziqi_rules::{Game, OpeningRule, RuleSet};

const BALANCED_STONES: usize = 5;
const BALANCING_NODES: u64 = 60_000;

/// Where the games of a match start.
#[derive(Clone, Debug)]
pub enum Openings {
    /// These positions in turn, of which there is at least one.
    Listed(Vec<Game>),
    /// Five stones at random, which our engine finds even.
    Balanced,
    /// The players open for themselves, under this rule.
    ByRule(OpeningRule),
}

impl Openings {
    /// The position from which a pair of games begins, and the rule that it goes on under.
    pub(crate) fn start(
        &self,
        rules: RuleSet,
        pair: usize,
        seed: u64,
        stop: &AtomicBool,
    ) -> (Game, OpeningRule) {
        let mut game = Game::new(rules);
        match self {
            Self::ByRule(rule) => return (game, *rule),
            Self::Listed(games) => game.clone_from(&games[pair % games.len()]),
            Self::Balanced => {
                let engine = Engine::new(Options::default());
                let stones =
                    engine.balanced_moves(&game, BALANCED_STONES, seed, BALANCING_NODES, stop);
                for stone in stones {
                    game.play(stone).expect("the engine's stones are legal");
                }
            }
        }
        (game, OpeningRule::Free)
    }
}
