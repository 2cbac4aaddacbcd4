//! What the opponent threatens, and what becomes of every move against it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_engine::{Engine, Limits, Score, ScoredLine};
use wuziqi_rules::{Game, Move, Point};

use crate::{
    game::{after, after_pass},
    proof::{ANY_LENGTH, ONLY_BY_FOURS, Prover, Search, Standing, Win},
    score::best_line,
    shape::{ThreatKind, threats_of},
};

pub(crate) const FIRST_NODES: u64 = 4_000;
/// Each round gives what is not yet settled this many times the nodes of the last.
const GROWTH: u64 = 4;

/// How the opponent would win if the side to move passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    /// At once.
    Four,
    /// By making an open four of it.
    OpenThree,
    /// By fours alone.
    Fours,
    /// By fours and other threats.
    Threats,
}

/// What becomes of a move against a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Proved: it wins or draws.
    Holds,
    /// No search has refuted it yet.
    NotRefuted,
    /// Proved: the opponent wins, as in this line from their reply on.
    Loses(ScoredLine),
}

/// A legal move against a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// Where the stone goes.
    pub point: Point,
    /// What becomes of it.
    pub fate: Fate,
    /// Whether it is known to leave the opponent no win by fours and threes. A four counts if, once
    /// it is blocked, the threat is gone or can be stopped. It may still lose to quiet play.
    pub stops_threat: bool,
    /// Whether it makes a four, which the opponent must answer first.
    pub is_four: bool,
    /// Whether it is a four or gets in the threat's way, so that a player might try it.
    pub is_tempting: bool,
}

/// What [`defences`] knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defences {
    /// No threat has been found yet, nor ruled out.
    Unknown,
    /// Proved: the opponent would have no win by fours or threats.
    NoThreat,
    /// The opponent has a threat.
    Against {
        /// Its kind.
        danger: Danger,
        /// The win, from the opponent's first move.
        line: Vec<Move>,
        /// Every legal stone of the side to move.
        moves: Vec<Defence>,
    },
}

/// Finds the threat against the side to move, and settles each of its moves. It works in rounds
/// of up to `most_nodes` for a move, and tells `progress` of what it learns after the first.
///
/// In each round the solver looks for wins by threats, and then `engine` searches every move that
/// is left as analysis would. `refuted` has the moves that are known to lose, each with the
/// opponent's win.
pub fn defences(
    engine: &mut Engine,
    game: &Game,
    refuted: &[(Move, ScoredLine)],
    most_nodes: u64,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Defences),
) -> Defences {
    if game.outcome().is_some() {
        return Defences::NoThreat;
    }
    let first = FIRST_NODES.min(most_nodes);
    let more =
        |&nodes: &u64| (nodes < most_nodes).then(|| most_nodes.min(nodes.saturating_mul(GROWTH)));
    let rounds = std::iter::successors(Some(first), more).take_while(|_| !stop.load(Relaxed));
    let prover = |nodes| Prover::new(Search::Thorough, nodes, stop);
    let mut tries = rounds
        .clone()
        .map(|nodes| prover(nodes).win(&after_pass(game)));
    let threat = match tries.find(|found| matches!(found, Ok(_) | Err(ANY_LENGTH))) {
        Some(Ok(threat)) => threat,
        Some(Err(_)) => return Defences::NoThreat,
        None => return Defences::Unknown,
    };
    let (danger, line) = (danger(game, &threat), &threat.line);
    // The last block and the five could as well be at the other end.
    let path = &line[..line.len().saturating_sub(2).max(1)];
    let outlasts = |(_, win): &(Move, ScoredLine)| win.moves.len() > line.len();
    let untried = |point: Point| {
        let is_four = !after(game, point.into())
            .board()
            .winning_points(game.to_move())
            .is_empty();
        let win = refuted.iter().find(|it| it.0 == point.into());
        Defence {
            point,
            fate: win.map_or(Fate::NotRefuted, |it| Fate::Loses(it.1.clone())),
            stops_threat: false,
            is_four,
            is_tempting: is_four || path.contains(&point.into()) || win.is_some_and(outlasts),
        }
    };
    let mut moves: Vec<_> = game.legal_points().map(untried).collect();
    let known = |moves: &[Defence]| Defences::Against {
        danger,
        line: line.clone(),
        moves: moves.to_vec(),
    };
    let mut order: Vec<_> = (0..moves.len()).collect();
    order.sort_by_key(|&index| !moves[index].is_tempting);
    let is_open = |it: &Defence| it.fate == Fate::NotRefuted;
    for nodes in rounds {
        order.retain(|&index| is_open(&moves[index]));
        for &index in order.iter().take_while(|_| !stop.load(Relaxed)) {
            let defence = &mut moves[index];
            let before = defence.clone();
            if !defence.stops_threat {
                defence.put_to_solver(game, &threat, prover(nodes));
            }
            if is_open(defence) {
                defence.put_to_search(game, engine, nodes, stop);
            }
            if nodes > first && *defence != before {
                progress(&known(&moves));
            }
        }
        if !moves.iter().any(is_open) {
            break;
        }
        progress(&known(&moves));
    }
    known(&moves)
}

impl Defence {
    fn put_to_solver(&mut self, game: &Game, threat: &Win, prover: Prover) {
        let standing = prover.standing(game, self.point.into());
        self.is_tempting |= threat.is_by_fours && stops_fours(&standing);
        match standing {
            // It stays on the list if it is refuted later.
            Standing::Safe(ANY_LENGTH) => (self.stops_threat, self.is_tempting) = (true, true),
            Standing::Safe(_) | Standing::Delayed => {}
            Standing::Loses(Win { line: moves, .. }) => {
                let score = Score::Win(moves.len() as u16);
                self.fate = Fate::Loses(ScoredLine { score, moves });
            }
        }
    }

    fn put_to_search(&mut self, game: &Game, engine: &mut Engine, nodes: u64, stop: &AtomicBool) {
        let then = after(game, self.point.into());
        let reply = best_line(engine, &then, &Limits::nodes(nodes), stop);
        match reply.score {
            Score::Win(_) => self.fate = Fate::Loses(reply),
            Score::Loss(_) | Score::Draw => self.fate = Fate::Holds,
            Score::Estimate(_) => {}
        }
    }
}

fn danger(game: &Game, threat: &Win) -> Danger {
    let mut shapes = threats_of(game.board(), game.to_move().opponent());
    match threat.line.len() {
        1 => Danger::Four,
        3 if shapes.any(|it| it.kind == ThreatKind::OpenThree) => Danger::OpenThree,
        _ if threat.is_by_fours => Danger::Fours,
        _ => Danger::Threats,
    }
}

/// Whether a move after which the defender stands so is known to leave no win by fours alone.
fn stops_fours(standing: &Standing) -> bool {
    match standing {
        Standing::Safe(ruled_out) => *ruled_out >= ONLY_BY_FOURS,
        Standing::Delayed => true,
        Standing::Loses(win) => !win.is_by_fours,
    }
}
