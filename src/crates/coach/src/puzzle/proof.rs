//! Makes and checks puzzles with the threat solver alone, so that they do not depend on weights.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Method, Solution, Verdict};
use wuziqi_rules::{Game, Move, Point};

use super::{Goal, Puzzle};
use crate::outlook::{after, solve};

/// A puzzle must be provable in this many nodes, which keeps judging and tests quick.
const MINING_NODES: u64 = 20_000;
/// Leaves room for the solver to change.
pub(super) const PROOF_NODES: u64 = 150_000;
static NEVER: AtomicBool = AtomicBool::new(false);

/// A win for the side to move by fours, or else by threats.
pub(super) fn forced_win(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    stop: &AtomicBool,
) -> (Method, Solution) {
    let by_fours = solve(engine, game, Method::Fours, nodes, stop);
    if by_fours.verdict == Verdict::Win {
        return (Method::Fours, by_fours);
    }
    (
        Method::Threats,
        solve(engine, game, Method::Threats, nodes, stop),
    )
}

impl Puzzle {
    /// The puzzle that a position holds, if it has a forced win or an only defence that is quick
    /// to prove.
    pub fn find(engine: &mut Engine, game: &Game) -> Option<Self> {
        let game = Game::from_board(game.board().clone(), game.to_move());
        let (goal, solution) = task(engine, &game, MINING_NODES)?;
        Some(Self {
            game,
            goal,
            solution,
            lesson: None,
        })
    }

    /// Whether the goal can be proved, and the solution meets it.
    pub fn is_sound(&self, engine: &mut Engine) -> bool {
        let keeps_win = |engine: &mut Engine| {
            let attacked = after(&self.game, self.solution.into());
            attacked.winner().is_some()
                || escapes(engine, &attacked, PROOF_NODES, &NEVER)
                    .next()
                    .is_none()
        };
        match (self.goal, task(engine, &self.game, PROOF_NODES)) {
            (Goal::WinByFours(stated), Some((Goal::WinByFours(found), _)))
            | (Goal::WinByThreats(stated), Some((Goal::WinByThreats(found), _))) => {
                found <= stated && keeps_win(engine)
            }
            (Goal::Defend(_), Some((Goal::Defend(_), defence))) => defence == self.solution,
            _ => false,
        }
    }
}

fn task(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Goal, Point)> {
    let length = |solution: &Solution| solution.line.len().div_ceil(2);
    let (method, win) = forced_win(engine, game, nodes, &NEVER);
    if win.verdict == Verdict::Win {
        let goal = if method == Method::Fours {
            Goal::WinByFours
        } else {
            Goal::WinByThreats
        };
        return Some((goal(length(&win)), win.line.first()?.point()?));
    }
    let idle = Game::from_board(game.board().clone(), game.to_move().opponent());
    let threat = solve(engine, &idle, Method::Fours, nodes, &NEVER);
    if threat.verdict != Verdict::Win {
        return None;
    }
    let defences: Vec<_> = escapes(engine, game, nodes, &NEVER).take(2).collect();
    match defences[..] {
        [(defence, Verdict::None)] => Some((Goal::Defend(length(&threat)), defence)),
        _ => None,
    }
}

/// The moves after which the opponent has no proved win, with what the solver said instead.
pub(super) fn escapes<'a>(
    engine: &'a mut Engine,
    game: &'a Game,
    nodes: u64,
    stop: &'a AtomicBool,
) -> impl Iterator<Item = (Point, Verdict)> + 'a {
    game.legal_points().filter_map(move |point| {
        let (_, reply) = forced_win(engine, &after(game, Move::Place(point)), nodes, stop);
        (reply.verdict != Verdict::Win).then_some((point, reply.verdict))
    })
}
