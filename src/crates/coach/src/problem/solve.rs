//! Solves a problem by its task.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Method, Verdict};
use wuziqi_records::{Problem, Task};
use wuziqi_rules::{Game, Move, Point};

use super::{allowance::Allowance, search::TaskSearch};
use crate::{
    game::after_pass,
    proof::{ANY_LENGTH, Prover, Search, Standing},
};

/// The nodes that a problem usually gets: a few seconds' worth.
pub const PROBLEM_NODES: u64 = 3_000_000;
/// A defence gets this share of them, since each legal move needs its own proof.
const DEFENCE_SHARE: u64 = 20;

/// What the solver makes of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProblemSolution {
    /// Both sides' moves up to the five, against the longest defence.
    Win(Vec<Move>),
    /// The moves that are proved to hold. There is at least one.
    Defences(Vec<Point>),
    /// It is proved to have no solution.
    Broken(Broken),
    /// The nodes ran out, or the search was stopped. It may well be sound.
    Unknown,
}

impl ProblemSolution {
    /// Whether the problem is proved to be sound.
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Win(_) | Self::Defences(_))
    }
}

/// Why a problem has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Broken {
    /// The game has already ended.
    GameOver,
    /// There is no win of the kind that is asked for.
    NoWin,
    /// A defence is asked for, and the opponent threatens nothing.
    NoThreat,
    /// A defence is asked for, and every move loses.
    NoDefence,
}

/// Solves `problem` in about `nodes`, such as [`PROBLEM_NODES`]. The answer is the same on every
/// machine.
pub fn solve_problem(problem: &Problem, nodes: u64, stop: &AtomicBool) -> ProblemSolution {
    solve_problem_from(problem.task, &problem.game, nodes, stop)
}

/// The rest of a solution, where the moves of `game` are the right ones so far and their replies.
pub fn solve_problem_from(
    task: Task,
    game: &Game,
    nodes: u64,
    stop: &AtomicBool,
) -> ProblemSolution {
    if game.outcome().is_some() {
        return ProblemSolution::Broken(Broken::GameOver);
    }
    if task == Task::Defend {
        return defences(game, defence_prover(nodes, stop));
    }
    let found = match Allowance::of(task, game) {
        Some(left) => TaskSearch::new(nodes, stop).attack(game, left).ok(),
        None => {
            let solution = Prover::new(Search::Threes, nodes, stop).solve(game, Method::All);
            let line = (solution.verdict == Verdict::Win).then_some(solution.line);
            (solution.verdict != Verdict::Unknown).then_some(line)
        }
    };
    match found {
        Some(Some(line)) => ProblemSolution::Win(line),
        Some(None) => ProblemSolution::Broken(Broken::NoWin),
        None => ProblemSolution::Unknown,
    }
}

/// The one that lists the defences in Study, so that the two agree.
pub(super) fn defence_prover(nodes: u64, stop: &AtomicBool) -> Prover<'_> {
    Prover::new(Search::Thorough, nodes / DEFENCE_SHARE, stop)
}

fn defences(game: &Game, prover: Prover) -> ProblemSolution {
    match prover.win(&after_pass(game)) {
        Ok(_) => {}
        Err(ANY_LENGTH) => return ProblemSolution::Broken(Broken::NoThreat),
        Err(_) => return ProblemSolution::Unknown,
    }
    let (mut holding, mut is_settled) = (Vec::new(), true);
    for (point, standing) in prover.scan(game, game.legal_points()) {
        match standing {
            Standing::Safe(ANY_LENGTH) => holding.push(point),
            Standing::Safe(_) | Standing::Delayed => is_settled = false,
            Standing::Loses(_) => {}
        }
    }
    match (holding.is_empty(), is_settled) {
        (false, _) => ProblemSolution::Defences(holding),
        (true, true) => ProblemSolution::Broken(Broken::NoDefence),
        (true, false) => ProblemSolution::Unknown,
    }
}
