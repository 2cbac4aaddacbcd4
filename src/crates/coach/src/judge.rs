//! The one check that every move gets before it is recommended.
//!
//! It remembers nothing, so a move has the same verdict in a lesson, a hint and a review. A longer
//! check begins with the whole of a shorter one, and so refutes whatever that does.

use std::sync::atomic::AtomicBool;

use strum::IntoStaticStr;
use wuziqi_engine::{Engine, Limits, Method, Options, ProofQuery, Score, ScoredLine, Verdict};
use wuziqi_rules::{Game, Move, Point};

use crate::{
    defence::FIRST_NODES,
    game::after,
    proof::{Prover, QUIET_THREAT_NODES, Search},
    score::{
        PROBABLY_LOST, best_line_without, first_line, for_last_mover, is_better, is_lost, is_proof,
        through,
    },
};

/// The nodes of the search and of the solver in each round. The solver finds the wins to which
/// the network is blind, so it has the most of a quick check.
const ROUNDS: [(u64, u64); 4] = [
    (5_000, 2_500),
    (20_000, 40_000),
    (80_000, 40_000),
    (320_000, 160_000),
];
/// Every move gets this many rounds.
const QUICK_ROUNDS: usize = 2;
/// A longer check leaves out its last round for a move with this winning chance, if it leaves the
/// opponent no attack.
const CLEAR: f64 = 0.6;
/// Below this winning chance, advice comes with a caveat: a longer search refutes some of it.
const DOUBTFUL_BELOW: f64 = 0.4;
/// The same, where a win by threats for the opponent is neither found nor ruled out. Nearly every
/// move that looks sound and loses leaves such an attack.
const DOUBTFUL_UNDER_ATTACK_BELOW: f64 = 0.9;
/// The second round also asks what the list of defences asks first, so that the two agree.
const BY_THREATS: [(ProofQuery, u64); 2] = [
    (ProofQuery::THREES, FIRST_NODES),
    (ProofQuery::THREATS, QUIET_THREAT_NODES),
];
/// What a round finds on less than this part of its nodes is too shallow to raise a doubt.
const SHALLOW: u64 = 8;
const FOURS_NODES: u64 = 5_000;
/// A review gives the last round of one check this part of its nodes at most.
const CHECKS_IN_A_REVIEW: u64 = 32;
/// How many moves of one position are tried before it counts as probably lost.
const MOST_TRIED: usize = 5;

/// What is to be expected after a move that is recommended, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Prospect {
    /// It is proved to lose.
    Lost,
    /// It is not refuted, but leaves so little chance that the game counts as lost.
    ProbablyLost,
    /// It is not refuted, but the position stays dangerous. This changes only what is said.
    Doubtful,
    /// It is not refuted, and leaves a fair chance.
    Holds,
}

impl Prospect {
    /// The prospect of a move with this score, for choosing between moves: never `Doubtful`.
    pub fn of(score: Score) -> Self {
        match score {
            Score::Loss(_) => Self::Lost,
            _ if is_lost(score) => Self::ProbablyLost,
            _ => Self::Holds,
        }
    }

    /// What the player is told of a move with this score.
    pub fn told(score: Score) -> Self {
        Self::of(score).doubted_if(score.win_chance() < DOUBTFUL_BELOW)
    }

    /// Whether it is too late for the move to save the game.
    pub fn is_too_late(self) -> bool {
        self < Self::Doubtful
    }

    pub(crate) fn doubted_if(self, is_doubted: bool) -> Self {
        match is_doubted {
            true => self.min(Self::Doubtful),
            false => self,
        }
    }

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What [`Judge::check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The move and the best play after it, scored for the side that makes it.
    pub line: ScoredLine,
    /// What the player is told of it. A move is doubtful if it looked so at any depth of the last
    /// round, or leaves an attack that the solver could not read. These are the usual signs of a
    /// loss just out of sight.
    pub prospect: Prospect,
    /// What the check spent.
    pub nodes: u64,
}

/// Checks moves with the strongest search and with the solver, each of which sees wins that the
/// other overlooks.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    rounds: usize,
    stop: &'a AtomicBool,
}

impl<'a> Judge<'a> {
    /// For what a player is waiting for.
    pub fn quick(stop: &'a AtomicBool) -> Self {
        let rounds = QUICK_ROUNDS;
        Self { rounds, stop }
    }

    /// As thorough as in the review of a game of usual length.
    pub(crate) fn thorough(stop: &'a AtomicBool) -> Self {
        Self { rounds: 3, stop }
    }

    /// For a review that may spend `nodes`.
    pub fn for_review(nodes: u64, stop: &'a AtomicBool) -> Self {
        let affordable = ROUNDS.partition_point(|round| round.0 <= nodes / CHECKS_IN_A_REVIEW);
        let rounds = affordable.max(QUICK_ROUNDS);
        Self { rounds, stop }
    }

    /// How the side to move stands after `next`.
    pub fn check(self, game: &Game, next: Move) -> Checked {
        let then = after(game, next);
        let (mut reply, mut nodes) = (self.win_by_fours(&then), 0);
        // One size of table, so that the first rounds are the same however many follow.
        let new_engine = || Engine::new(Options::default()).scratch(ROUNDS[2].0);
        let (mut strongest, mut solver) = (new_engine(), new_engine());
        let (mut least_chance, mut is_under_attack) = (1.0, false);
        for (round, &(share, solver_share)) in ROUNDS[..self.rounds].iter().enumerate() {
            let is_settled = |reply: &ScoredLine| {
                let is_last = round >= QUICK_ROUNDS && round + 1 == self.rounds;
                let is_clear = !is_under_attack && reply.score.win_chance() < 1.0 - CLEAR;
                is_proof(reply.score) || is_last && is_clear
            };
            if reply.as_ref().is_some_and(is_settled) {
                break;
            }
            least_chance = 1.0;
            let limits = Limits::nodes(share);
            let report = strongest.search(&then, &limits, self.stop, &mut |report| {
                if let Some(score) = report.score().filter(|_| report.nodes >= share / SHALLOW) {
                    least_chance = for_last_mover(score).win_chance().min(least_chance);
                }
            });
            let mut found = first_line(report, &then);
            nodes += share;
            let by_threats = BY_THREATS.into_iter().filter(|_| round == 1);
            for (query, share) in by_threats.chain([(Method::All.into(), solver_share)]) {
                if is_proof(found.score) {
                    break;
                }
                let solution = solver.solve(&then, query, &Limits::nodes(share), self.stop);
                nodes += solution.nodes;
                is_under_attack |=
                    query == ProofQuery::THREATS && solution.verdict == Verdict::Unknown;
                if solution.verdict == Verdict::Win {
                    found = win(solution.line);
                }
            }
            reply = Some(found);
        }
        let line = through(next, reply.expect("there is at least one round"));
        let enough = match is_under_attack {
            true => DOUBTFUL_UNDER_ATTACK_BELOW,
            false => DOUBTFUL_BELOW,
        };
        let is_doubted = least_chance.min(line.score.win_chance()) < enough;
        Checked {
            prospect: Prospect::of(line.score).doubted_if(is_doubted && !is_proof(line.score)),
            line,
            nodes,
        }
    }

    /// `claim`, or what the check of its first move finds if that is a worse prospect. The move
    /// is added to `doubted` if the check leaves it little chance.
    pub(crate) fn confirm(
        self,
        game: &Game,
        claim: ScoredLine,
        doubted: &mut Vec<Move>,
    ) -> ScoredLine {
        let Some(&next) = claim.moves.first().filter(|_| !is_proof(claim.score)) else {
            return claim;
        };
        let checked = self.check(game, next);
        doubted.extend((checked.prospect < Prospect::Holds).then_some(next));
        let checked = checked.line;
        let is_worse = Prospect::of(checked.score) < Prospect::of(claim.score);
        match is_worse || matches!(checked.score, Score::Win(_)) {
            true => checked,
            false => claim,
        }
    }

    /// The best move that passes the check, with its line and its prospect. `limits` are
    /// for each search.
    pub(crate) fn choose(
        self,
        engine: &mut Engine,
        game: &Game,
        limits: &Limits,
    ) -> (ScoredLine, Prospect) {
        let (mut tried, mut doubted) = (Tried::default(), Vec::new());
        let best = loop {
            let claim = best_line_without(engine, game, &tried.points(), limits, self.stop);
            let (promised, is_last) = (Prospect::of(claim.score), is_proof(claim.score));
            let line = self.confirm(game, claim, &mut doubted);
            if promised == Prospect::Lost {
                break tried.with_the_rest(line);
            }
            let has_passed = is_last || Prospect::of(line.score) >= promised;
            tried.add(line);
            if has_passed || tried.is_full() {
                break tried.best();
            }
        };
        let is_doubted = best.moves.first().is_some_and(|it| doubted.contains(it));
        let prospect = Prospect::told(best.score).doubted_if(is_doubted);
        (best, prospect)
    }

    /// Whether `next` is shown to lose within the opponent's next `moves`. The length of a proof
    /// is only a bound, so a longer one does not show that a move lasts longer.
    pub(crate) fn loses_within(self, game: &Game, next: Move, moves: usize) -> bool {
        let attacker = game.to_move().opponent();
        Prover::for_lessons(self.stop).wins_after(game, next, attacker, moves) == Some(true)
    }

    /// A win of the side to move by fours alone, of which the search overlooks the longest.
    pub(crate) fn win_by_fours(self, game: &Game) -> Option<ScoredLine> {
        let prover = Prover::new(Search::Threes, FOURS_NODES, self.stop);
        let solution = prover.solve(game, ProofQuery::FOURS);
        let is_won = solution.verdict == Verdict::Win && !solution.line.is_empty();
        is_won.then(|| win(solution.line))
    }

    /// Ends an estimated line before its first move that loses to fours, or passes a win by them.
    pub(crate) fn trim(self, game: &Game, line: &mut ScoredLine) {
        if is_proof(line.score) {
            return;
        }
        let mut game = game.clone();
        let sound = line.moves.iter().take_while(|&&next| {
            game = after(&game, next);
            self.win_by_fours(&game).is_none()
        });
        line.moves.truncate(sound.count().max(1));
    }

    /// A search of its own for [`choose`](Self::choose), as long as the check's first rounds.
    pub(crate) fn best_move(self, game: &Game) -> (ScoredLine, Prospect) {
        let nodes = ROUNDS[1].0;
        let engine = &mut Engine::new(Options::default()).scratch(nodes);
        self.choose(engine, game, &Limits::nodes(nodes))
    }
}

fn win(moves: Vec<Move>) -> ScoredLine {
    let score = Score::Win(moves.len() as u16);
    ScoredLine { score, moves }
}

/// The moves of one position that have been checked, in the search for one that passes.
#[derive(Default)]
pub(crate) struct Tried(Vec<ScoredLine>);

impl Tried {
    pub fn add(&mut self, line: ScoredLine) {
        self.0.push(line);
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_TRIED
    }

    pub fn points(&self) -> Vec<Point> {
        let firsts = self.0.iter().filter_map(|line| line.moves.first());
        firsts.filter_map(|next| next.point()).collect()
    }

    /// The position's best line, given the best of all other moves, which is proved to lose.
    pub fn with_the_rest(self, rest: ScoredLine) -> ScoredLine {
        self.0.into_iter().fold(rest, better_of)
    }

    /// The best of them. One that loses does not speak for the moves that were not tried.
    ///
    /// # Panics
    ///
    /// If there is none.
    pub fn best(self) -> ScoredLine {
        let mut best = self.0.into_iter().reduce(better_of).expect("a move");
        if matches!(best.score, Score::Loss(_)) {
            best.score = PROBABLY_LOST;
        }
        best
    }
}

fn better_of(first: ScoredLine, second: ScoredLine) -> ScoredLine {
    match is_better(second.score, first.score) {
        true => second,
        false => first,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_poor_chance_is_told_as_doubtful_and_chosen_as_one_that_holds() {
        let with_chance = |most| {
            let mut scores = (0..5000).map(|behind| Score::Estimate(-behind));
            scores.find(|it| it.win_chance() < most).unwrap()
        };
        let scores = [0.45, 0.35, 0.1].map(with_chance);
        let [holds, lost] = [Prospect::Holds, Prospect::ProbablyLost];
        assert_eq!(
            scores.map(Prospect::told),
            [holds, Prospect::Doubtful, lost]
        );
        assert_eq!(scores.map(Prospect::of), [holds, holds, lost]);
        assert_eq!(Prospect::told(Score::Draw), holds);
    }
}
