//! The games of the audit: the weak levels, and scripted players who often do not look.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::{Engine, GomokuLevel, Level, Options};
use wuziqi_rules::{Direction, Game, Move, Point, RuleSet};

#[derive(Clone, Copy)]
enum Player {
    Level(u8),
    /// Looks at each side's stones with this chance on each move.
    Careless(f64),
}

const PLAYERS: [Player; 7] = [
    Player::Level(1),
    Player::Careless(0.5),
    Player::Level(2),
    Player::Careless(0.75),
    Player::Level(3),
    Player::Careless(0.9),
    Player::Level(4),
];

/// The game with this number. Every pair of players meets in turn, with both colours.
pub(super) fn play(rules: RuleSet, number: usize, seed: u64, stop: &AtomicBool) -> Game {
    let players = [number, number / PLAYERS.len()].map(|at| PLAYERS[at % PLAYERS.len()]);
    let (mut game, mut engine) = (Game::new(rules), Engine::new(Options::default()));
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    loop {
        let next = match players[game.moves().len() % 2] {
            Player::Level(level) => {
                let strength = Level::Number(GomokuLevel::new(level).unwrap_or_default());
                engine.choose_move(&game, strength, seed, None, stop, &mut |_| {})
            }
            Player::Careless(care) => careless_move(&game, care, rng).map(Move::Place),
        };
        if next.is_none_or(|next| game.play(next).is_err()) {
            return game;
        }
    }
}

/// Next to the longest rows that it happens to see.
fn careless_move(game: &Game, care: f64, rng: &mut ChaCha8Rng) -> Option<Point> {
    let (board, us) = (game.board(), game.to_move());
    let sides = [us, us.opponent()].map(|side| (side, rng.random_bool(care)));
    game.legal_points().max_by_key(|&point| {
        let rows = sides.into_iter().flat_map(|(side, is_seen)| {
            let longest = if is_seen { 5 } else { 2 };
            Direction::ALL.map(|way| board.run(point, side, way).len().min(longest))
        });
        let worth: u32 = rows.map(|length| 4_u32.pow(length as u32)).sum();
        worth + 8 * u32::from(point == board.centre()) + rng.random_range(0..8)
    })
}
