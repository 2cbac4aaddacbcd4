//! A good move, and what can truthfully be said for it.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits, ProofQuery, Score, Verdict};
use wuziqi_rules::{Game, Move, Rule};

use crate::{
    Judge, MoveReview, Prospect,
    game::{after, after_pass},
    proof::{Prover, Search},
    reason::{Reason, explain},
    score::moves_to_win,
    shape::{ThreatKind, threats_of},
};

const THREAT_NODES: u64 = 30_000;

/// A suggestion for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub next: Move,
    /// What it does on the board.
    pub reason: Reason,
    /// What search has proved about it.
    pub proof: Option<Proof>,
    /// What is to be expected after it.
    pub prospect: Prospect,
}

/// A proved fact about a move. Counts are of the winner's own moves, the last included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It wins within this many moves, itself included.
    WinsIn(usize),
    /// The other side threatened to win by force in this many moves, and can no longer win in
    /// that way.
    StopsWinIn(usize),
    /// Every move loses within this many.
    LostIn(usize),
    /// Best play draws, and this is such a move.
    Draws,
}

/// The best move that passes the [`Judge`], unless the game is over. `limits` are for one search,
/// and another follows each move that is refuted.
pub fn hint(engine: &mut Engine, game: &Game, limits: &Limits, stop: &AtomicBool) -> Option<Hint> {
    let (best, prospect) = Judge::quick(stop).choose(engine, game, limits);
    let mut hint = Hint::of(game, *best.moves.first()?, best.score, prospect);
    if matches!(best.score, Score::Draw | Score::Estimate(_)) {
        hint.proof = stopped_win(game, hint.next, stop).or(hint.proof);
    }
    Some(hint)
}

impl Hint {
    fn of(game: &Game, next: Move, score: Score, prospect: Prospect) -> Self {
        Self {
            next,
            reason: explain(game, next),
            proof: match score {
                Score::Win(plies) => Some(Proof::WinsIn(moves_to_win(plies))),
                Score::Loss(plies) => Some(Proof::LostIn(moves_to_win(plies))),
                Score::Draw => Some(Proof::Draws),
                Score::Estimate(_) => None,
            },
            prospect,
        }
    }
}

impl MoveReview {
    /// The best move as a hint, where `before` is the game up to this move.
    pub fn hint(&self, before: &Game) -> Hint {
        Hint::of(before, self.best(), self.before, self.prospect())
    }
}

fn stopped_win(game: &Game, next: Move, stop: &AtomicBool) -> Option<Proof> {
    let defended = after(game, next);
    // A four of one's own may only put the win off by a move.
    let mut own = threats_of(defended.board(), game.to_move());
    let only_delays = game.rules().rule() != Rule::TicTacToe
        && !matches!(explain(game, next), Reason::BlocksLine(_))
        && own.any(|threat| threat.kind != ThreatKind::OpenThree);
    if only_delays {
        return None;
    }
    let (prover, passed) = (
        Prover::new(Search::Threes, THREAT_NODES, stop),
        after_pass(game),
    );
    [ProofQuery::FOURS, ProofQuery::THREES]
        .into_iter()
        .find_map(|query| {
            let threat = prover.solve(&passed, query);
            let is_stopped = threat.verdict == Verdict::Win
                && prover.solve(&defended, query).verdict == Verdict::None;
            is_stopped.then_some(Proof::StopsWinIn(threat.moves))
        })
}

#[cfg(test)]
mod tests {
    use wuziqi_engine::Options;
    use wuziqi_rules::Side;

    use super::*;
    use crate::diagram::position;

    fn proof(rule: Rule, black: &str, white: &str) -> Option<Proof> {
        let game = position(rule, black, white, Side::Black);
        let engine = &mut Engine::new(Options::default());
        hint(engine, &game, &Limits::nodes(5000), &false.into())
            .unwrap()
            .proof
    }

    #[test]
    fn says_only_what_is_proved() {
        let rule = Rule::Freestyle;
        assert_eq!(proof(rule, "f8 g8 h8", "a1 o1 a15"), Some(Proof::WinsIn(2)));
        let defended = proof(rule, "f7 h7 g10", "f8 g8 h8");
        assert_eq!(defended, Some(Proof::StopsWinIn(2)));
        assert_eq!(
            proof(rule, "a1 o1 a15", "e8 f8 g8 h8"),
            Some(Proof::LostIn(1))
        );
        assert_eq!(proof(rule, "a1", "o15"), None);
        assert_eq!(proof(Rule::TicTacToe, "", ""), Some(Proof::Draws));
    }
}
