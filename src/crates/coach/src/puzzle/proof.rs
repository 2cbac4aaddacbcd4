//! Makes and checks puzzles with the threat solver alone, so that they do not depend on weights.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Method, Solution, Verdict};
use wuziqi_rules::{Game, Point};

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
        let (goal, solution) = own_win(engine, &game, MINING_NODES).or_else(|| {
            let defence = only_defence(engine, &game, MINING_NODES)?;
            // A longer look may show that the defender has a win after all.
            own_win(engine, &game, PROOF_NODES)
                .is_none()
                .then_some(defence)
        })?;
        Some(Self {
            game,
            goal,
            solution,
            lesson: None,
        })
    }

    /// Whether the goal can be proved, and the solution meets it.
    pub fn is_sound(&self, engine: &mut Engine) -> bool {
        let prove = if matches!(self.goal, Goal::Defend(_)) {
            only_defence
        } else {
            own_win
        };
        let played = after(&self.game, self.solution.into());
        match (self.goal, prove(engine, &self.game, PROOF_NODES)) {
            (Goal::WinByFours(stated), Some((Goal::WinByFours(found), _)))
            | (Goal::WinByThreats(stated), Some((Goal::WinByThreats(found), _))) => {
                found <= stated
                    && (played.winner().is_some() || every_move_loses(engine, &played, &NEVER))
            }
            (Goal::Defend(_), Some((_, defence))) => defence == self.solution,
            _ => false,
        }
    }
}

fn length(solution: &Solution) -> usize {
    solution.line.len().div_ceil(2)
}

fn own_win(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Goal, Point)> {
    let (method, win) = forced_win(engine, game, nodes, &NEVER);
    let goal = if method == Method::Fours {
        Goal::WinByFours
    } else {
        Goal::WinByThreats
    };
    let first = win.line.first().filter(|_| win.verdict == Verdict::Win)?;
    Some((goal(length(&win)), first.point()?))
}

fn only_defence(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Goal, Point)> {
    let idle = Game::from_board(game.board().clone(), game.to_move().opponent());
    if solve(engine, &idle, Method::Fours, nodes, &NEVER).verdict != Verdict::Win {
        return None;
    }
    let (mut defence, mut longest) = (None, 0);
    for point in game.legal_points() {
        let (_, attack) = forced_win(engine, &after(game, point.into()), nodes, &NEVER);
        if attack.verdict == Verdict::Win {
            longest = longest.max(length(&attack));
        } else if defence.replace(point).is_some() {
            return None;
        }
    }
    let defence = defence?;
    // Showing that no win exists takes longer than finding one.
    let nodes = PROOF_NODES.min(nodes * 4);
    let (_, attack) = forced_win(engine, &after(game, defence.into()), nodes, &NEVER);
    (attack.verdict == Verdict::None).then_some((Goal::Defend(longest), defence))
}

/// Whether the opponent has a proved win after each move of the side to move.
pub(super) fn every_move_loses(engine: &mut Engine, game: &Game, stop: &AtomicBool) -> bool {
    game.legal_points().all(|point| {
        let (_, attack) = forced_win(engine, &after(game, point.into()), PROOF_NODES, stop);
        attack.verdict == Verdict::Win
    })
}
