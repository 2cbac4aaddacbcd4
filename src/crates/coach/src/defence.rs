//! What the opponent threatens, and every move that holds against it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_engine::{Engine, Limits, Method, Verdict};
use wuziqi_rules::{Game, Move, Point, Rule};

use crate::{
    ThreatKind,
    outlook::{after, solve},
    shape::winning_points,
    threat::threats_of,
};

const FIRST_NODES: u64 = 4_000;
/// Each round gives what is not yet settled this many times the nodes of the last.
const GROWTH: u64 = 4;
/// Setting a search up costs about as much as this many nodes.
const LEAST_COST: u64 = 20;
const QUIETER_THREAT_NODES: u64 = 15_000;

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
    /// It is proved to leave the opponent no win by fours and threes, and a short search finds
    /// none by quieter threats. A four holds if, once it is blocked, the threat is gone or another
    /// move holds.
    Holds,
    /// Neither is proved yet.
    Unsettled,
    /// Proved: the opponent wins, as in this line from their reply on.
    Loses(Vec<Move>),
}

/// A legal move against a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defence {
    /// Where the stone goes.
    pub point: Point,
    /// What becomes of it.
    pub fate: Fate,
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
pub fn defences(
    engine: &mut Engine,
    game: &Game,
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
    let mut prover = Prover {
        engine,
        stop,
        nodes: 0,
    };
    let found = rounds.clone().find_map(|nodes| {
        prover.nodes = nodes;
        Some(prover.attack(&idle(game))).filter(|it| it.1 != Fate::Unsettled)
    });
    let (method, line) = match found {
        Some((method, Fate::Loses(line))) => (method, line),
        Some(_) => return Defences::NoThreat,
        None => return Defences::Unknown,
    };
    let danger = danger(game, method, &line);
    // The last block and the five could as well be at the other end.
    let path = &line[..line.len().saturating_sub(2).max(1)];
    let untried = |point: Point| {
        let is_four = !winning_points(after(game, point.into()).board(), game.to_move()).is_empty();
        Defence {
            point,
            fate: Fate::Unsettled,
            is_four,
            is_tempting: is_four || path.contains(&point.into()),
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
    for nodes in rounds {
        for &index in &order {
            if moves[index].fate != Fate::Unsettled || stop.load(Relaxed) {
                continue;
            }
            prover.nodes = nodes;
            let (refuted_by, fate) = prover.fate(game, moves[index].point);
            let is_news = fate != Fate::Unsettled && nodes > first;
            moves[index].is_tempting |= method == Method::Fours && refuted_by != method;
            moves[index].fate = fate;
            if is_news {
                progress(&known(&moves));
            }
        }
        if moves.iter().all(|it| it.fate != Fate::Unsettled) {
            break;
        }
        progress(&known(&moves));
    }
    known(&moves)
}

/// The same stones, with the other side to move.
fn idle(game: &Game) -> Game {
    Game::from_board(game.board().clone(), game.to_move().opponent())
}

fn danger(game: &Game, method: Method, line: &[Move]) -> Danger {
    let shapes = threats_of(game.board(), game.to_move().opponent());
    match (line.len(), method) {
        (1, _) => Danger::Four,
        (3, _) if shapes.iter().any(|it| it.kind == ThreatKind::OpenThree) => Danger::OpenThree,
        (_, Method::Fours) => Danger::Fours,
        _ => Danger::Threats,
    }
}

struct Prover<'a> {
    engine: &'a mut Engine,
    stop: &'a AtomicBool,
    /// What is left for the question in hand.
    nodes: u64,
}

impl Prover<'_> {
    /// The fate of the side that has just moved, and the last method that was tried on it.
    fn attack(&mut self, game: &Game) -> (Method, Fate) {
        if game.rules().rule() == Rule::TicTacToe {
            return (Method::All, self.solve(game, Method::All));
        }
        // Fours branch so little that they reach much further.
        match self.solve(game, Method::Fours) {
            Fate::Holds => match self.solve(game, Method::Threats) {
                Fate::Holds => (Method::Threats, self.try_quieter_threats(game)),
                fate => (Method::Threats, fate),
            },
            fate => (Method::Fours, fate),
        }
    }

    /// Ruling these out may take hours, but most wins by them are soon found.
    fn try_quieter_threats(&mut self, game: &Game) -> Fate {
        let limits = &Limits::nodes(QUIETER_THREAT_NODES);
        let solution = self.engine.solve(game, Method::Threats, limits, self.stop);
        match solution.verdict {
            Verdict::Win => Fate::Loses(solution.line),
            _ if self.stop.load(Relaxed) => Fate::Unsettled,
            _ => Fate::Holds,
        }
    }

    fn solve(&mut self, game: &Game, method: Method) -> Fate {
        if self.nodes == 0 {
            return Fate::Unsettled;
        }
        let solution = solve(self.engine, game, method, self.nodes, self.stop);
        self.nodes = self.nodes.saturating_sub(solution.nodes.max(LEAST_COST));
        match solution.verdict {
            Verdict::Win => Fate::Loses(solution.line),
            Verdict::Unknown => Fate::Unsettled,
            Verdict::None | Verdict::Draw | Verdict::Loss => Fate::Holds,
        }
    }

    /// What becomes of a stone on `point`. A four may only put the threat off, so it is followed.
    fn fate(&mut self, game: &Game, point: Point) -> (Method, Fate) {
        let played = after(game, point.into());
        let (method, fate) = self.attack(&played);
        if fate != Fate::Holds || method == Method::All {
            return (method, fate);
        }
        match winning_points(played.board(), game.to_move())[..] {
            [block] if played.check(block).is_ok() => {
                let mut fate = self.best_fate(&after(&played, block.into()));
                if let Fate::Loses(line) = &mut fate {
                    line.insert(0, block.into());
                }
                (method, fate)
            }
            _ => (method, fate),
        }
    }

    /// The best that the side to move can do. A losing line starts with its own move.
    fn best_fate(&mut self, game: &Game) -> Fate {
        let threat = match self.attack(&idle(game)).1 {
            Fate::Loses(line) => line,
            fate => return fate,
        };
        let mut points: Vec<_> = game.legal_points().collect();
        points.sort_by_key(|&point| !threat.contains(&point.into()));
        let (mut losses, mut is_settled) = (Vec::new(), true);
        for point in points {
            // One hard move must not keep an easy one from being tried.
            let kept = self.nodes / 2;
            self.nodes -= kept;
            let fate = self.fate(game, point).1;
            self.nodes += kept;
            match fate {
                Fate::Loses(line) => losses.push([vec![point.into()], line].concat()),
                Fate::Unsettled if self.nodes > LEAST_COST => is_settled = false,
                _ => return fate,
            }
        }
        let longest = losses.into_iter().max_by_key(Vec::len);
        match is_settled {
            true => Fate::Loses(longest.unwrap_or([vec![Move::Pass], threat].concat())),
            false => Fate::Unsettled,
        }
    }
}
