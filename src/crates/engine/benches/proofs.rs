//! How much longer a whole proof takes than its one line, and how large it is. The positions are
//! the earliest that can be proved in seeded games, and each tree is checked.

use std::{sync::atomic::AtomicBool, time::Instant};

use wuziqi_engine::{Engine, GomokuLevel, Level, Limits, Method, Options};
use wuziqi_rules::{Game, Rule, RuleSet};

const GAMES: u64 = 40;
const NODES: u64 = 200_000;

static GO: AtomicBool = AtomicBool::new(false);

fn main() {
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
        let (mut ratios, mut sizes): (Vec<_>, Vec<_>) = (0..GAMES)
            .filter_map(|seed| earliest_proof(played(rule, seed)))
            .unzip();
        ratios.sort_by(f64::total_cmp);
        sizes.sort_unstable();
        println!("{rule}, {} proofs", sizes.len());
        for (name, percent) in [("median", 50), ("9 in 10", 90), ("most", 100)] {
            let place = (sizes.len() - 1) * percent / 100;
            let (ratio, size) = (ratios[place], sizes[place]);
            println!("  {name}: {ratio:.2} times as long as one line, {size} moves");
        }
    }
}

fn played(rule: Rule, seed: u64) -> Game {
    let mut game = Game::new(RuleSet::new(rule, 15).expect("a usual size"));
    let level = Level::Number(GomokuLevel::new(5).expect("a level"));
    let mut engine = Engine::new(Options::default());
    while let Some(next) = engine.choose_move(&game, level, seed, None, &GO, &mut |_| {}) {
        game.play(next).expect("a legal move");
    }
    game
}

/// Goes back from the end for as long as the game is decided.
fn earliest_proof(mut game: Game) -> Option<(f64, usize)> {
    std::iter::from_fn(|| game.undo().and_then(|_| measure(&game))).last()
}

fn measure(game: &Game) -> Option<(f64, usize)> {
    let mut engine = Engine::new(Options::default());
    let started = Instant::now();
    let solution = engine.solve(game, Method::All, &Limits::nodes(NODES), &GO);
    let for_line = started.elapsed();
    solution.line.first()?;
    let tree = engine.proof_tree(game, Method::All, &solution, &Limits::default(), &GO);
    let ratio = started.elapsed().div_duration_f64(for_line);
    let tree = tree.unwrap_or_else(|why| panic!("{why:?}: {game:?}"));
    assert_eq!(tree.check(game), Ok(()), "{game:?}");
    Some((ratio, tree.move_count()))
}
