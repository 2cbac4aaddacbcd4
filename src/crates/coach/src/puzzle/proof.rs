//! Makes and checks puzzles with the threat solver alone, so that they do not depend on weights.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Method, Solution, Verdict};
use wuziqi_rules::{Game, Point};

use super::{Goal, Puzzle};
use crate::outlook::{after, solve};

/// A puzzle must be provable in this many nodes, which keeps judging and tests quick.
pub(super) const MINING_NODES: u64 = 20_000;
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

/// What the solver showed of a position.
pub(super) struct Proof {
    pub goal: Goal,
    /// The line of the win, or every defence. It is not empty.
    pub answer: Vec<Point>,
    /// The length of the win, or of the threat that must be met.
    pub moves: usize,
    /// What it took to find that.
    pub nodes: u64,
}

impl Puzzle {
    /// The puzzle that a position holds, if it has a forced win or an only defence that is quick
    /// to prove.
    pub fn find(engine: &mut Engine, game: &Game) -> Option<Self> {
        find(engine, game, 1).map(|(puzzle, _)| puzzle)
    }

    /// Whether the goal can be proved, and the solution meets it.
    pub fn is_sound(&self, engine: &mut Engine) -> bool {
        if matches!(self.goal, Goal::Defend(_)) {
            return defences(engine, &self.game, PROOF_NODES, 1)
                .is_some_and(|proof| proof.answer == [self.solution]);
        }
        let played = after(&self.game, self.solution.into());
        let found = own_win(engine, &self.game, PROOF_NODES).map(|proof| proof.goal);
        match (self.goal, found) {
            (Goal::WinByFours(stated), Some(Goal::WinByFours(found)))
            | (Goal::WinByThreats(stated), Some(Goal::WinByThreats(found))) => {
                found <= stated
                    && (played.winner().is_some() || every_move_loses(engine, &played, &NEVER))
            }
            _ => false,
        }
    }
}

pub(super) fn find(
    engine: &mut Engine,
    game: &Game,
    most_defences: usize,
) -> Option<(Puzzle, Proof)> {
    let game = Game::from_board(game.board().clone(), game.to_move());
    let proof = own_win(engine, &game, MINING_NODES).or_else(|| {
        let proof = defences(engine, &game, MINING_NODES, most_defences)?;
        // A longer look may show that the defender has a win after all.
        own_win(engine, &game, PROOF_NODES)
            .is_none()
            .then_some(proof)
    })?;
    let puzzle = Puzzle {
        game,
        goal: proof.goal,
        solution: proof.answer[0],
        lesson: None,
    };
    Some((puzzle, proof))
}

pub(super) fn length(solution: &Solution) -> usize {
    solution.line.len().div_ceil(2)
}

pub(super) fn own_win(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Proof> {
    let (method, win) = forced_win(engine, game, nodes, &NEVER);
    let goal = if method == Method::Fours {
        Goal::WinByFours
    } else {
        Goal::WinByThreats
    };
    let answer: Option<Vec<_>> = win.line.iter().map(|next| next.point()).collect();
    Some(Proof {
        goal: goal(length(&win)),
        answer: answer.filter(|line| win.verdict == Verdict::Win && !line.is_empty())?,
        moves: length(&win),
        nodes: win.nodes,
    })
}

/// The moves that meet a threat to win by fours, if there are from one to `most`, each is proved
/// to leave no win by threats, and every other move is proved to lose.
pub(super) fn defences(engine: &mut Engine, game: &Game, nodes: u64, most: usize) -> Option<Proof> {
    let idle = Game::from_board(game.board().clone(), game.to_move().opponent());
    let threat = solve(engine, &idle, Method::Fours, nodes, &NEVER);
    if threat.verdict != Verdict::Win {
        return None;
    }
    let (mut holding, mut longest) = (Vec::new(), 0);
    for point in game.legal_points() {
        let (_, attack) = forced_win(engine, &after(game, point.into()), nodes, &NEVER);
        if attack.verdict == Verdict::Win {
            longest = longest.max(length(&attack));
        } else if holding.len() < most {
            holding.push((point, attack.verdict));
        } else {
            return None;
        }
    }
    // Showing that no win exists takes longer than finding one.
    let nodes = PROOF_NODES.min(nodes * 4);
    let is_safe = |&(point, verdict): &(Point, Verdict)| {
        let mut look_again = || forced_win(engine, &after(game, point.into()), nodes, &NEVER).1;
        verdict == Verdict::None || look_again().verdict == Verdict::None
    };
    (!holding.is_empty() && holding.iter().all(is_safe)).then(|| Proof {
        goal: Goal::Defend(longest),
        answer: holding.iter().map(|&(point, _)| point).collect(),
        moves: length(&threat),
        nodes: threat.nodes,
    })
}

/// Whether the opponent has a proved win after each move of the side to move.
pub(super) fn every_move_loses(engine: &mut Engine, game: &Game, stop: &AtomicBool) -> bool {
    game.legal_points().all(|point| {
        let (_, attack) = forced_win(engine, &after(game, point.into()), PROOF_NODES, stop);
        attack.verdict == Verdict::Win
    })
}
