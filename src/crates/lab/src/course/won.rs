//! An opening that is proved to be won after five moves, and the defences that last longest.

use wuziqi_coach::{Attack, Playout, Task, WonOpening};
use wuziqi_engine::{Engine, Limits, Method, Options, Solution, Verdict};
use wuziqi_rules::{Game, NamedOpening, Point};

use super::{EXERCISES, NEVER, after, best_lines, opened};

/// The fourth move is one of so many that the search likes best, so a person might well play it.
const FOURTHS: usize = 8;
/// The fifth is the best of so many that is no three, so that White has a real choice of defences.
const FIFTHS: usize = 3;
/// The defences that last longest are found among so many that the search likes best.
const DEFENCES: usize = 12;
const SEARCH_NODES: u64 = 300_000;
const MINING_NODES: u64 = 1_500_000;
/// Leaves room for the engine to change.
const PROOF_NODES: u64 = 20_000_000;

/// Of the likely fourth moves it takes the one after which the proof is easiest.
pub(super) fn mine(code: &str) -> Option<Vec<Task>> {
    let opening = opened(NamedOpening::from_code(code)?);
    let fourths = best_lines(&opening, FOURTHS, MINING_NODES);
    let proved = fourths.iter().filter_map(|fourth| {
        let game = after(&opening, fourth.moves[0]);
        let fifths = best_lines(&game, FIFTHS, SEARCH_NODES).into_iter();
        let is_quiet = |&it: &Point| Attack::made_at(&game, it).is_none();
        let fifth = fifths.filter_map(|it| it.moves[0].point()).find(is_quiet)?;
        let game = after(&game, fifth.into());
        let proof = solve(&game, MINING_NODES);
        (proof.verdict == Verdict::Loss).then_some((proof.nodes, game))
    });
    let (_, game) = proved.min_by_key(|it| it.0)?;
    let (engine, seed, stop) = (&mut Engine::new(Options::default()), 0, &NEVER);
    let mut playout = Playout { engine, seed, stop };
    let defences = best_lines(&game, DEFENCES, SEARCH_NODES);
    let beaten = defences.iter().map(|defence| {
        let game = after(&game, defence.moves[0]);
        playout.win(&game).map(|line| WonOpening { game, line })
    });
    let mut won: Vec<_> = beaten.collect::<Option<_>>()?;
    won.sort_by_key(|it| it.line.len());
    let longest = won.split_off(won.len().checked_sub(EXERCISES)?);
    Some(longest.into_iter().map(Task::Won).collect())
}

fn solve(game: &Game, nodes: u64) -> Solution {
    Engine::new(Options::default()).solve(game, Method::All, &Limits::nodes(nodes), &NEVER)
}

/// Proves that every defence loses before this one, and after each attack of the line, since the
/// player is not asked to prove those again. `lost` has the positions that are proved already.
pub(super) fn check(won: &WonOpening, lost: &mut Vec<Game>) -> Result<(), String> {
    let mut before = won.game.clone();
    before.undo();
    if !lost.contains(&before) && solve(&before, PROOF_NODES).verdict != Verdict::Loss {
        return Err("the position before the last move is not proved lost".to_owned());
    }
    lost.push(before);
    let (mut engine, mut game) = (Engine::new(Options::default()), won.game.clone());
    for (number, &next) in (1..).zip(&won.line) {
        game = after(&game, next);
        let mut verdict = || engine.solve(&game, Method::All, &Limits::nodes(PROOF_NODES), &NEVER);
        if game.to_move() != won.game.to_move() && verdict().verdict != Verdict::Loss {
            return Err(format!("move {number} of the line is not proved to win"));
        }
    }
    Ok(())
}
