//! `cargo lab casual`: how a level fares against a scripted person, and how near the fight it
//! plays.

mod person;

use std::{num::NonZeroUsize, sync::atomic::AtomicBool};

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_coach::{Attack, Blocked, Reason, explain};
use wuziqi_engine::{Engine, GomokuLevel, Level, Options};
use wuziqi_rules::{Game, Move, RuleSet, Side};

use self::person::Person;
use crate::board_args::BoardArgs;

/// The fight is within this many steps of the last two stones.
const NEAR: u8 = 2;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The level, from 1 to 10
    #[arg(value_parser = level)]
    level: GomokuLevel,
    /// Who plays against it, as Black and White in turn
    #[arg(long, default_value = "casual")]
    person: Person,
    #[command(flatten)]
    board: BoardArgs,
    /// How many games to play
    #[arg(long, default_value = "400")]
    games: NonZeroUsize,
    /// Seeds the games
    #[arg(long, default_value = "1")]
    seed: u64,
}

fn level(text: &str) -> Result<GomokuLevel> {
    GomokuLevel::new(text.parse()?).context("levels go from 1 to 10")
}

/// The person's wins with each colour, and what the level's moves were like.
#[derive(Default)]
struct Behaviour {
    wins: [usize; 2],
    moves: usize,
    /// Outside the fight.
    away: usize,
    /// Away, and neither a threat nor a block of three stones or more.
    astray: usize,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let games = args.games.get();
    let behaviour = play(
        args.level,
        args.person,
        args.board.rules()?,
        games,
        args.seed,
    )?;
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
    let [black, white] = behaviour.wins;
    println!(
        "The person wins {:.0}% of {games} games: {:.0}% as Black, {:.0}% as White.",
        percent(black + white, games),
        percent(black, games.div_ceil(2)),
        percent(white, games / 2),
    );
    println!(
        "Of level {}'s {} moves, {:.1}% are away from the fight, and {:.1}% for no plain reason.",
        args.level,
        behaviour.moves,
        percent(behaviour.away, behaviour.moves),
        percent(behaviour.astray, behaviour.moves),
    );
    Ok(())
}

fn play(
    level: GomokuLevel,
    person: Person,
    rules: RuleSet,
    games: usize,
    seed: u64,
) -> Result<Behaviour> {
    let (mut engine, never) = (Engine::new(Options::default()), AtomicBool::new(false));
    let mut behaviour = Behaviour::default();
    for number in 0..games {
        let (seed, side) = (seed.rotate_left(32) ^ number as u64, Side::ALL[number % 2]);
        let (mut game, rng) = (Game::new(rules), &mut ChaCha8Rng::seed_from_u64(!seed));
        while game.outcome().is_none() {
            let next = if game.to_move() == side {
                person.choose(&game, rng)
            } else {
                let strength = Level::Number(level);
                let chosen = engine.choose_move(&game, strength, seed, None, &never, &mut |_| {});
                let chosen = chosen.context("the level has no move")?;
                behaviour.note(&game, chosen);
                chosen
            };
            game.play(next)?;
        }
        behaviour.wins[number % 2] += usize::from(game.winner() == Some(side));
    }
    Ok(behaviour)
}

impl Behaviour {
    fn note(&mut self, game: &Game, next: Move) {
        let Some(point) = next.point().filter(|_| !game.moves().is_empty()) else {
            return;
        };
        let mut last_two = game.moves().iter().rev().take(2).filter_map(|m| m.point());
        self.moves += 1;
        if last_two.all(|stone| stone.distance(point) > NEAR) {
            self.away += 1;
            self.astray += usize::from(matches!(
                explain(game, point),
                Reason::Makes(Attack::Three | Attack::Two)
                    | Reason::Blocks(Blocked::Two, _)
                    | Reason::FreeChoice
            ));
        }
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::Point;

    use super::*;

    #[test]
    fn a_first_timer_mostly_beats_level_1_and_seldom_level_3() {
        let wins = |number| {
            let level = GomokuLevel::new(number).unwrap();
            let behaviour = play(level, Person::FirstTimer, RuleSet::GOMOKU, 40, 1).unwrap();
            behaviour.wins.iter().sum::<usize>()
        };
        assert!(wins(1) >= 28 && wins(3) <= 12, "{} {}", wins(1), wins(3));
    }

    #[test]
    fn a_far_move_is_astray_unless_it_has_a_reason() {
        let (mut game, mut behaviour) = (Game::new(RuleSet::GOMOKU), Behaviour::default());
        let point = |name: &str| name.parse::<Point>().unwrap();
        for name in ["c3", "p16", "d3", "p14", "n15", "m12"] {
            game.play(point(name)).unwrap();
        }
        for name in ["n13", "e3", "a19"] {
            behaviour.note(&game, point(name).into());
        }
        assert_eq!(
            (behaviour.moves, behaviour.away, behaviour.astray),
            (3, 2, 1)
        );
    }
}
