//! The games that are mined: new ones between our levels, or self-play that training has kept.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use wuziqi_engine::{Engine, Options};
use wuziqi_rules::{Game, Rule, RuleSet};

use crate::{
    level_game,
    training::games::{self, PlayedGame},
};

const SIZE: u8 = 15;
const RULES: [Rule; 5] = [
    Rule::Freestyle,
    Rule::Renju,
    Rule::Freestyle,
    Rule::Renju,
    Rule::Standard,
];

#[derive(clap::Args)]
pub(super) struct SourceArgs {
    /// Games to look through at most
    #[arg(long, default_value = "5000")]
    pub games: usize,
    /// Seeds the games
    #[arg(long, default_value = "1")]
    pub seed: u64,
    /// Take the 15×15 games of this self-play file, and play none
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
}

pub(super) struct Source {
    kept: Option<Vec<PlayedGame>>,
    /// The levels of Black and White, game by game.
    pairings: &'static [[u8; 2]],
    seed: u64,
    pub count: usize,
}

/// For searches that are short, since a small table is quick to clear.
pub(super) fn small_engine() -> Engine {
    Engine::new(Options {
        memory_bytes: 1 << 20,
        ..Options::default()
    })
}

impl Source {
    pub fn open(args: &SourceArgs, pairings: &'static [[u8; 2]]) -> Result<Self> {
        let read = |path: &PathBuf| {
            let mut kept = games::read(path)?;
            kept.retain(|it| it.rules.size() == SIZE);
            ensure!(!kept.is_empty(), "{} has no 15×15 game", path.display());
            Ok(kept)
        };
        let kept = args.from.as_ref().map(read).transpose()?;
        Ok(Self {
            count: (kept.as_ref()).map_or(args.games, |it| it.len().min(args.games)),
            kept,
            pairings,
            seed: args.seed,
        })
    }

    /// The game with this number, unless its rule is not wanted.
    pub fn game(&self, number: usize, is_wanted: impl Fn(Rule) -> bool) -> Option<Game> {
        let Some(kept) = &self.kept else {
            let rule = Some(RULES[number % RULES.len()]).filter(|&it| is_wanted(it))?;
            return Some(level_game::play(
                &mut small_engine(),
                RuleSet::new(rule, SIZE).ok()?,
                self.pairings[number % self.pairings.len()],
                self.seed.rotate_left(32) ^ number as u64,
            ));
        };
        let played = kept.get(number).filter(|it| is_wanted(it.rules.rule()))?;
        let mut game = Game::new(played.rules);
        // A game may end with a foul.
        let _ = (played.turns.iter()).try_for_each(|turn| game.play(turn.played).map(drop));
        Some(game)
    }
}
