//! Proofs: does the side to move win, lose or draw?

mod endgame;
mod forcing;
mod threats;

use std::{sync::atomic::AtomicBool, time::Duration};

use wuziqi_rules::{Game, Move, Rule, Side};

use crate::{
    Engine, Limits, Line, Score,
    limits::Budget,
    position::Position,
    search::{Hunting, Sight},
};
pub use forcing::{Forcing, forcing_win, rules_out_win, wins_within};
use threats::{Breadth, ThreatSearch};

/// Which moves a proof may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Any move.
    #[default]
    All,
    /// Only fours, so that every reply is forced.
    Fours,
    /// Only fours, and moves after which a pass would lose to fours, such as open threes.
    Threats,
}

/// The answer for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins against every defence.
    Win,
    /// It loses whatever it plays.
    Loss,
    /// Best play draws.
    Draw,
    /// No win exists that uses only the moves allowed.
    None,
    /// The search was stopped, or reached a limit, before it knew.
    Unknown,
}

/// What [`Engine::solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// For a win or a loss, one line of the proof, played to the end of the game.
    pub line: Vec<Move>,
    /// Positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// Long runs of fours are beyond the main search's leaves, and cheap to rule out first.
const FOURS_FIRST_NODES: u64 = 5_000;
/// The first turn of each of the two searches for a win by threats. Later turns are longer.
const FIRST_TURN_NODES: u64 = 5_000;
const LONGEST_TURN_NODES: u64 = 1 << 20;

impl Engine {
    /// Proves the result, within `limits`. A verdict other than `Unknown` is never a guess.
    ///
    /// Under [`Method::Fours`] and [`Method::Threats`] the line is a shortest win against the
    /// longest defence, unless showing that would take far longer than the proof did.
    pub fn solve(
        &mut self,
        game: &Game,
        method: Method,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Solution {
        let breadth = match method {
            Method::All => None,
            Method::Fours => Some(Breadth::Fours),
            Method::Threats => Some(Breadth::Every),
        };
        self.solve_within(game, breadth, limits, stop)
    }

    /// [`Method::Threats`] with fours and threes alone, as in a puzzle. [`Verdict::None`] says only
    /// that these do not win, which is far quicker to show. The network plays no part.
    pub fn solve_by_threes(&mut self, game: &Game, limits: &Limits, stop: &AtomicBool) -> Solution {
        self.solve_within(game, Some(Breadth::Threes), limits, stop)
    }

    /// Without a `breadth`, any move may be used.
    fn solve_within(
        &mut self,
        game: &Game,
        breadth: Option<Breadth>,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Solution {
        let budget = &mut Budget::start(limits, stop);
        let (verdict, line) = match (game.outcome(), breadth) {
            (Some(outcome), _) => (verdict_for_mover(game, outcome.winner()), Vec::new()),
            (None, None) => self.solve_fully(game, limits, budget),
            (None, _) if game.rules().rule() == Rule::TicTacToe => {
                forcing_only(game, self.solve_fully(game, limits, budget))
            }
            (None, Some(Breadth::Every)) => self.solve_by_threats(game, budget),
            (None, Some(breadth)) => {
                ThreatSearch::new(Position::from_game(game), breadth, budget).solve()
            }
        };
        Solution {
            verdict,
            line,
            nodes: budget.nodes,
            elapsed: budget.elapsed(),
        }
    }

    /// The hunt is much quicker to find a win, and only the exhaustive search can rule one out,
    /// so they take turns.
    fn solve_by_threats(&self, game: &Game, budget: &mut Budget) -> (Verdict, Vec<Move>) {
        let mut search = ThreatSearch::new(Position::from_game(game), Breadth::Every, budget);
        // This engine's own table holds wins with quiet moves.
        let mut hunter = self.scratch(LONGEST_TURN_NODES);
        let mut nodes = FIRST_TURN_NODES;
        loop {
            let answer = search.advance(nodes);
            if answer.0 != Verdict::Unknown || search.budget.is_spent() {
                return answer;
            }
            if let Some(line) = hunter.hunt(game, 2 * nodes, search.budget) {
                return (Verdict::Win, search.shorten(line));
            }
            nodes = LONGEST_TURN_NODES.min(2 * nodes);
        }
    }

    fn solve_fully(
        &mut self,
        game: &Game,
        limits: &Limits,
        budget: &mut Budget,
    ) -> (Verdict, Vec<Move>) {
        if game.rules().rule() != Rule::TicTacToe {
            let position = Position::from_game(game);
            if endgame::is_within_reach(&position) {
                return endgame::solve(position, budget);
            }
            let by_fours = budget.lend(FOURS_FIRST_NODES, |budget| {
                ThreatSearch::new(position, Breadth::Fours, budget).solve()
            });
            if by_fours.0 == Verdict::Win {
                return by_fours;
            }
        }
        let limits = Limits {
            lines: 1,
            hurry_when_forced: false,
            ..*limits
        };
        let sight = Sight {
            hunting: Hunting::FOR_PROOF,
            ..Sight::STEADY
        };
        let report = self.search_with(game, &limits, budget, sight, &mut |_| {});
        match report.lines.into_iter().next() {
            Some(Line {
                score: Score::Win(_),
                moves,
            }) => (Verdict::Win, moves),
            Some(Line {
                score: Score::Loss(_),
                moves,
            }) => (Verdict::Loss, moves),
            Some(Line {
                score: Score::Draw, ..
            }) => (Verdict::Draw, Vec::new()),
            _ => (Verdict::Unknown, Vec::new()),
        }
    }
}

fn verdict_for_mover(game: &Game, winner: Option<Side>) -> Verdict {
    match winner {
        Some(side) if side == game.to_move() => Verdict::Win,
        Some(_) => Verdict::Loss,
        None => Verdict::Draw,
    }
}

/// Keeps a tic-tac-toe win only if each of its moves completes or threatens a line.
fn forcing_only(game: &Game, (verdict, line): (Verdict, Vec<Move>)) -> (Verdict, Vec<Move>) {
    let (attacker, mut game) = (game.to_move(), game.clone());
    let mut is_forcing = |&next: &Move| {
        let played = game.play(next).is_ok();
        let threatens = |point| game.board().winning_line(point, attacker).is_some();
        played
            && (game.to_move() == attacker
                || game.outcome().is_some()
                || game.legal_points().any(threatens))
    };
    if verdict == Verdict::Win && line.iter().all(&mut is_forcing) {
        (verdict, line)
    } else {
        (Verdict::None, Vec::new())
    }
}
