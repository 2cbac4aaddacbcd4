use std::{fs, path::Path, sync::atomic::AtomicBool};

use anyhow::{Context, Result, ensure};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::{ReadOptions, read};
use wuziqi_rules::{Game, Move, Point, RuleSet};

const BALANCED_STONES: usize = 5;
const BALANCING_NODES: u64 = 60_000;

/// Where the games of a match start.
pub(super) enum Openings {
    Listed(Vec<Game>),
    Balanced(RuleSet),
    /// The players open for themselves.
    Empty(RuleSet),
}

impl Openings {
    pub fn load(path: &Path, rules: RuleSet) -> Result<Self> {
        let openings = || parse(&fs::read_to_string(path)?, rules);
        Ok(Self::Listed(
            openings().with_context(|| path.display().to_string())?,
        ))
    }

    /// Two games in a row share an opening.
    pub fn for_game(&self, number: usize, seed: u64, stop: &AtomicBool) -> Game {
        let mut game = match *self {
            Self::Listed(ref games) => return games[number / 2 % games.len()].clone(),
            Self::Empty(rules) => return Game::new(rules),
            Self::Balanced(rules) => Game::new(rules),
        };
        let engine = Engine::new(Options::default());
        let seed = seed.rotate_left(32) ^ (number / 2) as u64;
        for stone in engine.balanced_moves(&game, BALANCED_STONES, seed, BALANCING_NODES, stop) {
            game.play(stone).expect("the engine's stones are legal");
        }
        game
    }
}

fn parse(text: &str, rules: RuleSet) -> Result<Vec<Game>> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let openings: Vec<_> = lines
        .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(line, number)| opening(line, rules).with_context(|| format!("line {number}")))
        .collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "the file holds no opening");
    Ok(openings)
}

/// Openings files count rows from the top, as c-gomoku-cli does.
fn opening(line: &str, rules: RuleSet) -> Result<Game> {
    let options = ReadOptions::default().with_size(rules.size());
    let opened = read(line.as_bytes(), &options).map_err(|error| error.cause)?;
    let mut game = Game::new(rules);
    for played in opened.record.moves() {
        let flip = |p: Point| Point::new(p.column(), (rules.size() - 1).saturating_sub(p.row()));
        game.play(
            played
                .point()
                .map_or(Move::Pass, |point| flip(point).into()),
        )?;
    }
    ensure!(game.outcome().is_none(), "the opening ends the game");
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_count_from_the_top_and_faults_name_their_line() {
        let openings = parse("# two\r\nb1c2\r\n\r\nh8", RuleSet::RENJU).unwrap();
        assert_eq!(openings.len(), 2);
        assert_eq!(openings[0].moves()[0].to_string(), "b15");
        let error = parse("h8\nh8p1", RuleSet::RENJU).unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "line 2: \"p1\" is off the 15x15 board"
        );
    }
}
