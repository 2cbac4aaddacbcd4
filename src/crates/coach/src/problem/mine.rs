//! Finds problems in a game: the wins that were missed, and the only defences.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_records::{Problem, Task};
use wuziqi_rules::{Game, Move};

use super::solve::{PROBLEM_NODES, ProblemSolution, solve_problem};
use crate::{
    Goal, Puzzle,
    game::{after, positions},
    score::best_line,
};

/// For telling a missed win from another way to win.
const CHECK_NODES: u64 = 30_000;

/// A position of a game in which there was something to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance {
    /// How many of the game's moves lead to it.
    pub moves: usize,
    /// The position and its task, which is proved.
    pub problem: Problem,
}

/// The positions of `game` in which a forced win was let slip, or just one move held. The block of
/// a four is among them only if it was missed. It has those so far if `stop` is raised.
pub fn chances(game: &Game, stop: &AtomicBool) -> Vec<Chance> {
    let (mut found, mut answers) = (Vec::new(), Vec::new());
    let steps = positions(game).into_iter().zip(game.moves()).enumerate();
    for (moves, (before, &played)) in steps.take_while(|_| !stop.load(Relaxed)) {
        let Some(puzzle) = Puzzle::find(&before) else {
            continue;
        };
        let task = match puzzle.goal {
            Goal::Defend(_) => Task::Defend,
            Goal::WinByFours(_) => Task::Fours,
            Goal::WinByThreats(_) => Task::Threats,
        };
        // A chance that both players overlook for a while is still one chance.
        let answer = (before.to_move(), puzzle.solution);
        let problem = Problem::new(&before, task);
        if !answers.contains(&answer) && is_chance(&puzzle, &problem, played, stop) {
            answers.push(answer);
            found.push(Chance { moves, problem });
        }
    }
    found
}

fn is_chance(puzzle: &Puzzle, problem: &Problem, played: Move, stop: &AtomicBool) -> bool {
    let (game, is_found) = (&problem.game, played == Move::from(puzzle.solution));
    let is_worth_asking = if problem.task == Task::Defend {
        let blocks_four = !game
            .board()
            .winning_points(game.to_move().opponent())
            .is_empty();
        let only = ProblemSolution::Defences(vec![puzzle.solution]);
        puzzle.defences().len() == 1
            && !(is_found && blocks_four)
            && solve_problem(problem, PROBLEM_NODES, stop) == only
    } else if puzzle.goal == Goal::WinByFours(1) {
        after(game, played).winner() != Some(game.to_move())
    } else {
        let (engine, limits) = (
            &mut Engine::new(Options::default()),
            Limits::nodes(CHECK_NODES),
        );
        let mut reply = || best_line(engine, &after(game, played), &limits, stop);
        !is_found && !matches!(reply().score, Score::Loss(_))
    };
    is_worth_asking && !stop.load(Relaxed)
}
