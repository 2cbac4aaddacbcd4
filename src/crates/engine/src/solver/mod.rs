//! Proofs: does the side to move win, lose or draw?

mod endgame;
mod query;
mod threats;
mod tree;

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Game, Move, Rule, Side};

use crate::{
    Engine, Limits, Score, ScoredLine,
    limits::Budget,
    position::Position,
    search::{SearchConfig, VctEffort},
    tictactoe,
};
pub use query::{Method, ProofQuery, Solution, Verdict};
use threats::ThreatSearch;
pub use tree::{MOST_PROOF_MOVES, NoTree};

/// Long runs of fours are beyond the main search's leaves, and cheap to rule out first.
const FOURS_FIRST_NODES: u64 = 5_000;
/// The first turn of each of the two searches for a win by threats. Later turns are longer.
const FIRST_TURN_NODES: u64 = 5_000;
const LONGEST_TURN_NODES: u64 = 1 << 20;

impl Engine {
    /// Answers `query`, within `limits`. A verdict other than `Unknown` is never a guess.
    ///
    /// A win by fours or threats is a shortest one against the longest defence, unless showing
    /// that would take far longer than the proof did.
    pub fn solve(
        &mut self,
        game: &Game,
        query: impl Into<ProofQuery>,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Solution {
        let budget = &mut Budget::start(limits, stop);
        let mut solution = self.answer(game, query.into(), limits, budget);
        let draws_by_pass =
            game.check(Move::Pass).is_ok() && game.moves().last() == Some(&Move::Pass);
        // The searches see only the stones, and not that a second pass would end the game.
        if solution.verdict == Verdict::Loss && draws_by_pass {
            solution = Solution::without_line(Verdict::Draw);
        }
        Solution {
            nodes: budget.nodes,
            elapsed: budget.elapsed(),
            ..solution
        }
    }

    fn answer(
        &mut self,
        game: &Game,
        query: ProofQuery,
        limits: &Limits,
        budget: &mut Budget,
    ) -> Solution {
        if let Some(outcome) = game.outcome() {
            let attacker = query.within.map_or(game.to_move(), |(side, _)| side);
            return Solution::without_line(verdict_for(attacker, outcome.winner()));
        }
        let is_tic_tac_toe = game.rules().rule() == Rule::TicTacToe;
        let search = |budget| ThreatSearch::new(Position::from_game(game), query, budget);
        match query.within {
            Some((attacker, moves)) if is_tic_tac_toe => tic_tac_toe_within(game, attacker, moves),
            Some((attacker, moves)) => search(budget).quickest(attacker, moves),
            None if query.method == Method::All => self.solve_fully(game, limits, budget),
            None if is_tic_tac_toe => forcing_only(game, self.solve_fully(game, limits, budget)),
            None if query == ProofQuery::THREATS => self.solve_by_threats(game, budget),
            None => search(budget).solve(),
        }
    }

    /// The best-first VCT search is much quicker to find a win, and only the exhaustive search
    /// can rule one out, so they take turns.
    fn solve_by_threats(&self, game: &Game, budget: &mut Budget) -> Solution {
        let mut search = ThreatSearch::new(Position::from_game(game), ProofQuery::THREATS, budget);
        // A fresh table, since this engine's own may hold wins that need more than threats.
        let mut best_first = self.scratch(LONGEST_TURN_NODES);
        let mut nodes = FIRST_TURN_NODES;
        loop {
            let answer = search.advance(nodes);
            if answer.verdict != Verdict::Unknown || search.budget.is_spent() {
                return answer;
            }
            if let Some(line) = best_first.search_vct(game, 2 * nodes, search.budget) {
                return Solution::new(Verdict::Win, search.shorten(line));
            }
            nodes = LONGEST_TURN_NODES.min(2 * nodes);
        }
    }

    fn solve_fully(&mut self, game: &Game, limits: &Limits, budget: &mut Budget) -> Solution {
        if game.rules().rule() != Rule::TicTacToe {
            let position = Position::from_game(game);
            if endgame::is_within_reach(&position) {
                return endgame::solve(position, budget);
            }
            let by_fours = budget.lend(FOURS_FIRST_NODES, |budget| {
                ThreatSearch::new(position, ProofQuery::FOURS, budget).solve()
            });
            if by_fours.verdict == Verdict::Win {
                return by_fours;
            }
        }
        let limits = Limits {
            lines: 1,
            hurry_when_forced: false,
            ..*limits
        };
        let config = SearchConfig {
            vct_effort: VctEffort::FOR_PROOF,
            ..SearchConfig::FULL_STRENGTH
        };
        let report = self.search_with(game, &limits, budget, config, &mut |_| {});
        match report
            .lines
            .into_iter()
            .next()
            .map(|it| (it.score, it.moves))
        {
            Some((Score::Win(_), line)) => Solution::new(Verdict::Win, line),
            Some((Score::Loss(_), line)) => Solution::new(Verdict::Loss, line),
            Some((Score::Draw, _)) => Solution::without_line(Verdict::Draw),
            Some((Score::Estimate(_), _)) | None => Solution::without_line(Verdict::Unknown),
        }
    }
}

fn verdict_for(side: Side, winner: Option<Side>) -> Verdict {
    match winner {
        Some(winner) if winner == side => Verdict::Win,
        Some(_) => Verdict::Loss,
        None => Verdict::Draw,
    }
}

fn tic_tac_toe_within(game: &Game, attacker: Side, most_moves: usize) -> Solution {
    let wins = |line: &ScoredLine| match line.score {
        Score::Win(_) => game.to_move() == attacker,
        Score::Loss(_) => game.to_move() != attacker,
        Score::Draw | Score::Estimate(_) => false,
    };
    let best = tictactoe::analyse(game, 1).lines.pop().filter(wins);
    best.map(|line| Solution::new(Verdict::Win, line.moves))
        .filter(|win| win.moves <= most_moves)
        .unwrap_or(Solution::without_line(Verdict::None))
}

/// Keeps a tic-tac-toe win only if each of its moves completes or threatens a line.
fn forcing_only(game: &Game, solution: Solution) -> Solution {
    let (attacker, mut game) = (game.to_move(), game.clone());
    let mut is_forcing = |&next: &Move| {
        let played = game.play(next).is_ok();
        let threatens = |point| game.board().winning_line(point, attacker).is_some();
        played
            && (game.to_move() == attacker
                || game.outcome().is_some()
                || game.legal_points().any(threatens))
    };
    if solution.verdict == Verdict::Win && solution.line.iter().all(&mut is_forcing) {
        solution
    } else {
        Solution::without_line(Verdict::None)
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Point, RuleSet};

    use super::*;
    use crate::Options;

    fn played(rules: RuleSet, points: &str) -> Game {
        let mut game = Game::new(rules);
        for point in points.split(' ') {
            game.play(point.parse::<Point>().unwrap()).unwrap();
        }
        game
    }

    fn black_within(game: &Game, query: ProofQuery, moves: usize, nodes: u64) -> Solution {
        let query = query.within(Side::Black, moves);
        Engine::new(Options::default()).solve(game, query, &Limits::nodes(nodes), &false.into())
    }

    #[test]
    fn a_two_that_prepares_a_four_three_is_a_threat() {
        let game = played(
            RuleSet::new(Rule::Standard, 15).unwrap(),
            "i9 i8 h9 j9 g9 j10 h7 j8 j7 j11 j12 h10",
        );
        let win = |moves| black_within(&game, ProofQuery::LIKELY_THREATS, moves, 2000);
        assert_eq!(win(3).verdict, Verdict::None);
        assert_eq!((win(4).verdict, win(4).moves), (Verdict::Win, 4));
    }

    #[test]
    fn a_win_is_ruled_out_only_when_every_two_was_tried() {
        let game = played(RuleSet::GOMOKU, "k9 j9 j8 i10 l8 k8 l7 l6 m7 n6 l10 i7");
        let verdict = |moves| black_within(&game, ProofQuery::THREATS, moves, 60_000).verdict;
        assert_eq!([4, 6].map(verdict), [Verdict::None, Verdict::Win]);
    }

    #[test]
    fn a_thorough_search_finds_a_quicker_win() {
        let game = played(
            RuleSet::new(Rule::Standard, 15).unwrap(),
            "g8 h8 h9 g9 i10 f7 i7 j11 i6 h7 j9 i8 k8 h11 j7 h5",
        );
        let wins =
            |moves| black_within(&game, ProofQuery::THREATS, moves, 10_000).verdict == Verdict::Win;
        assert_eq!([wins(4), wins(5)], [false, true]);
    }
}
