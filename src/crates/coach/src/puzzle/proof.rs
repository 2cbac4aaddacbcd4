//! Makes and checks puzzles with the threat solver alone, so that they do not depend on weights.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{ProofQuery, Verdict};
use wuziqi_rules::{Game, Point};

use super::Goal;
use crate::{
    game::after_pass,
    proof::{ANY_LENGTH, Prover, Search, Standing},
};

/// A puzzle must be provable in this many nodes, which keeps judging and tests quick.
pub(super) const MINING_NODES: u64 = 20_000;
/// Leaves room for the solver to change.
pub(super) const PROOF_NODES: u64 = 150_000;
/// An open three has at most this many blocks.
const MOST_DEFENCES: usize = 3;
pub(super) static NEVER: AtomicBool = AtomicBool::new(false);

pub(super) fn prover(nodes: u64, stop: &AtomicBool) -> Prover<'_> {
    Prover::new(Search::Threes, nodes, stop)
}

/// The task that a position holds, and its proved answer.
pub(super) struct Solved {
    pub goal: Goal,
    /// The line of the win, or every defence. It is not empty.
    pub answer: Vec<Point>,
    /// The length of the win, or of the threat that must be met.
    pub moves: usize,
    /// The nodes that it took to find that win or threat.
    pub nodes: u64,
}

/// A win or else the defences, if they are quick to prove.
pub(super) fn find(game: &Game) -> Option<Solved> {
    own_win(game, MINING_NODES).or_else(|| {
        // A longer look may show that the defender has a win after all.
        defences(game, MINING_NODES).filter(|_| own_win(game, PROOF_NODES).is_none())
    })
}

pub(super) fn own_win(game: &Game, nodes: u64) -> Option<Solved> {
    let win = prover(nodes, &NEVER).win(game).ok()?;
    let answer: Option<Vec<_>> = win.line.iter().map(|next| next.point()).collect();
    Some(Solved {
        goal: match win.is_by_fours {
            true => Goal::WinByFours(win.moves),
            false => Goal::WinByThreats(win.moves),
        },
        answer: answer.filter(|line| !line.is_empty())?,
        moves: win.moves,
        nodes: win.nodes,
    })
}

/// The moves that meet a threat to win by fours, if there are from one to three, each is proved
/// to leave no win by fours and threes, and every other move is proved to lose.
pub(super) fn defences(game: &Game, nodes: u64) -> Option<Solved> {
    let prover = prover(nodes, &NEVER);
    let threat = prover.solve(&after_pass(game), ProofQuery::FOURS);
    if threat.verdict != Verdict::Win {
        return None;
    }
    let (mut answer, mut doubtful, mut longest) = (Vec::new(), Vec::new(), 0);
    for (point, standing) in prover.scan(game, game.legal_points()) {
        match standing {
            Standing::Loses(win) => longest = longest.max(win.moves),
            _ if answer.len() == MOST_DEFENCES => return None,
            Standing::Safe(ANY_LENGTH) => answer.push(point),
            Standing::Safe(_) | Standing::Delayed => {
                answer.push(point);
                doubtful.push(point);
            }
        }
    }
    // Showing that no win exists takes longer than finding one.
    let mut second_look = prover
        .with_nodes(PROOF_NODES.min(nodes * 4))
        .scan(game, doubtful);
    let all_hold = second_look.all(|(_, standing)| matches!(standing, Standing::Safe(ANY_LENGTH)));
    (!answer.is_empty() && all_hold).then_some(Solved {
        goal: Goal::Defend(longest),
        answer,
        moves: threat.moves,
        nodes: threat.nodes,
    })
}

/// Whether the opponent has a proved win after each move of the side to move.
pub(super) fn every_move_loses(game: &Game, stop: &AtomicBool) -> bool {
    let mut scan = prover(PROOF_NODES, stop).scan(game, game.legal_points());
    scan.all(|(_, standing)| matches!(standing, Standing::Loses(_)))
}
