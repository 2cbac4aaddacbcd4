//! Judges a move in a problem. Unlike a puzzle, a problem may be too hard for the solver, so a
//! move is wrong only when that is proved.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_engine::{Engine, Method, Verdict};
use wuziqi_records::Task;
use wuziqi_rules::{Game, Move};

use super::{
    allowance::{Allowance, Stroke},
    search::{Resistance, TaskSearch, Undecided},
    solve::{ProblemSolution, defence_prover, solve_problem_from},
};
use crate::{
    Assessment,
    game::after,
    proof::{ANY_LENGTH, Prover, Search, Standing},
    puzzle::judge_attack,
};

/// For a look at whether a move that fails also loses or draws.
const SECOND_LOOK_NODES: u64 = 20_000;

/// What a move in a problem deserves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// What it would in a puzzle.
    AsPuzzle(Assessment),
    /// Wrong: only fours are left to the player, and it is none.
    NotAFour,
    /// Wrong: it threatens no win by fours.
    NoThreat,
    /// Wrong: the stones that are left could not win, even with no reply.
    TooFewStones,
    /// Wrong: after this reply the task cannot be done, although the game may still be won.
    Stopped(Move),
    /// Neither proved nor refuted, but a search expects this reply to hold.
    Doubtful(Move),
    /// A defence that is neither proved nor refuted.
    Undecided,
}

/// The moves or stones that `task` has left in `game`, if it counts them. A run of fours that has
/// begun is counted already.
pub fn moves_allowed(task: Task, game: &Game) -> Option<u8> {
    match Allowance::of(task, game)? {
        Allowance::Moves { left, .. } | Allowance::Stones(left) => Some(left),
        Allowance::Fours if task != Task::Fours => Some(0),
        Allowance::Fours | Allowance::Threats => None,
    }
}

/// Judges `attempt` in `game`, whose moves are the right ones so far and their replies. `known` is
/// a proved solution from there, or empty. `None` if the attempt is illegal or `stop` was raised.
pub fn judge_problem(
    engine: &mut Engine,
    (task, game): (Task, &Game),
    (attempt, known): (Move, &[Move]),
    nodes: u64,
    stop: &AtomicBool,
) -> Option<Judgement> {
    game.check(attempt).ok()?;
    let answered = after(game, attempt);
    let judgement = match known {
        _ if answered.winner().is_some() => Judgement::AsPuzzle(Assessment::Solved),
        _ if task == Task::Defend => judge_defence(game, attempt, nodes, stop),
        [first, rest @ ..] if *first == attempt => right(rest),
        _ => match judge_within(task, game, attempt, nodes, stop) {
            Ok(right @ Judgement::AsPuzzle(_)) => right,
            Ok(failure) => loss(&answered, stop).unwrap_or(failure),
            Err(Undecided) => judge_by_search(engine, task, &answered, stop),
        },
    };
    // The solver must accept its own move, which it may find more easily than it can check it.
    let is_open = matches!(
        judgement,
        Judgement::Doubtful(_) | Judgement::AsPuzzle(Assessment::Unproved)
    );
    let own = (is_open && known.is_empty() && !game.moves().is_empty())
        .then(|| solve_problem_from(task, game, nodes, stop));
    let judgement = match own {
        Some(ProblemSolution::Win(line)) if line.first() == Some(&attempt) => right(&line[1..]),
        _ => judgement,
    };
    (!stop.load(Relaxed)).then_some(judgement)
}

/// `rest` begins with the reply.
fn right(rest: &[Move]) -> Judgement {
    Judgement::AsPuzzle(Assessment::Right {
        reply: rest.first().copied().unwrap_or(Move::Pass),
        moves_left: rest.len() / 2,
    })
}

fn lost(refutation: Vec<Move>) -> Judgement {
    let loses = true;
    Judgement::AsPuzzle(Assessment::Wrong { refutation, loses })
}

fn second_look(stop: &AtomicBool) -> Prover<'_> {
    Prover::new(Search::Threes, SECOND_LOOK_NODES, stop)
}

fn loss(answered: &Game, stop: &AtomicBool) -> Option<Judgement> {
    second_look(stop).win(answered).ok().map(|it| lost(it.line))
}

fn judge_within(
    task: Task,
    game: &Game,
    attempt: Move,
    nodes: u64,
    stop: &AtomicBool,
) -> Result<Judgement, Undecided> {
    let before = Allowance::of(task, game).ok_or(Undecided)?;
    let counts_stones = matches!(before, Allowance::Stones(_));
    let Some(left) = before.after(Stroke::of(game, attempt)) else {
        return Ok(match counts_stones {
            true => Judgement::AsPuzzle(Assessment::NoFive),
            false => Judgement::NotAFour,
        });
    };
    let resistance = TaskSearch::new(nodes, stop).defend(&after(game, attempt), left)?;
    Ok(match resistance {
        Resistance::Falls(line) => right(&line),
        Resistance::Holds(reply) => Judgement::Stopped(reply),
        Resistance::NotNeeded if counts_stones => Judgement::TooFewStones,
        Resistance::NotNeeded => Judgement::NoThreat,
    })
}

/// The puzzles' judge knows no limits, and takes a good estimate for an escape.
fn judge_by_search(
    engine: &mut Engine,
    task: Task,
    answered: &Game,
    stop: &AtomicBool,
) -> Judgement {
    match judge_attack(engine, answered, stop) {
        Assessment::Wrong {
            refutation,
            loses: false,
        } if second_look(stop).solve(answered, Method::All).verdict != Verdict::Draw => {
            (refutation.first()).map_or(Judgement::Undecided, |&it| Judgement::Doubtful(it))
        }
        Assessment::Right { .. } if task != Task::Win => Judgement::AsPuzzle(Assessment::Unproved),
        other => Judgement::AsPuzzle(other),
    }
}

fn judge_defence(game: &Game, attempt: Move, nodes: u64, stop: &AtomicBool) -> Judgement {
    match defence_prover(nodes, stop).standing(game, attempt) {
        Standing::Safe(ANY_LENGTH) => Judgement::AsPuzzle(Assessment::Solved),
        Standing::Safe(_) | Standing::Delayed => Judgement::Undecided,
        Standing::Loses(win) => lost(win.line),
    }
}
