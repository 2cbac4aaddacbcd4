//! A win played out to the five. Any move that is proved to keep it is right.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits, Method, ProofQuery, Score, Verdict};
use wuziqi_rules::{Game, Move, Point};

use crate::{
    Attack, Detour, Means, Refutation,
    game::after,
    proof::{Prover, Search},
    score::{best_line, is_lost},
    shape::threats_of,
};

const QUICK_NODES: u64 = 30_000;
/// An escape must still look like one after this many nodes.
const ESCAPE_NODES: u64 = 200_000;
/// The most that is spent on one proof, which is a few seconds.
const PROOF_NODES: u64 = 2_000_000;
/// The most for a defence that is tried only for variety.
const DEFENCE_NODES: u64 = 200_000;
/// The most moves of a run of fours whose length is not known yet.
const LONGEST_RUN: usize = 12;
const DEFENCES_TRIED: usize = 3;
/// The defender picks among the defences that last within so many plies of the longest.
const NEARLY_AS_LONG: usize = 2;

/// What becomes of a win after the winner's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The move makes five, or, where only fours count, a four that cannot be stopped.
    Won,
    /// It keeps the win.
    Kept {
        /// The defence, for the computer to play.
        reply: Move,
        /// A proved win after that, up to the five.
        line: Vec<Move>,
    },
    /// It lets the win go.
    Lost(Refutation),
    /// It keeps the win, but not by the means that were asked for.
    WinsToo(Detour),
    /// It could have made five.
    NoFive,
    /// Only fours count, and it makes none.
    NoFour,
    /// Only fours count, and none win after its block.
    DeadEnd,
    /// It looks winning, but no proof was found, so it is neither right nor wrong.
    Unproved,
}

/// Judges the winner's moves, and defends against them.
pub struct Playout<'a> {
    /// It keeps its proofs from one move to the next.
    pub engine: &'a mut Engine,
    /// Picks among equally stubborn defences.
    pub seed: u64,
    /// Ends every search. What is returned then means nothing.
    pub stop: &'a AtomicBool,
}

impl Playout<'_> {
    /// A proved win of the side to move, up to the five.
    pub fn win(&mut self, game: &Game) -> Option<Vec<Move>> {
        self.win_on(game, PROOF_NODES)
    }

    /// Judges the legal `attempt`. The `known` line, which may be empty, is a proved win in `game`.
    pub fn judge(&mut self, game: &Game, attempt: Move, known: &[Move]) -> Sequel {
        let played = after(game, attempt);
        if let Some(plain) = at_the_five(game, &played) {
            return plain;
        }
        let proof = match known.split_first() {
            Some((&first, rest)) if first == attempt => Ok(rest.to_vec()),
            _ => self.prove(game, attempt),
        };
        proof.map_or_else(|failure| failure, |proof| self.defend(&played, proof))
    }

    /// The same in a win that is held to `means`. A run of fours may not get longer than `known`,
    /// which is by those means too.
    pub fn judge_by(
        &mut self,
        means: Means,
        game: &Game,
        attempt: Point,
        known: &[Move],
    ) -> Sequel {
        let (next, made) = (Move::from(attempt), Attack::made_at(game, attempt));
        let (played, is_known) = (after(game, next), known.first() == Some(&next));
        if let Some(plain) = at_the_five(game, &played) {
            return plain;
        }
        let is_answer = || {
            let mut theirs = threats_of(game.board(), played.to_move());
            theirs.any(|it| it.answers.contains(&attempt))
        };
        let moves = match known.len() {
            0 => LONGEST_RUN,
            plies => plies.div_ceil(2),
        };
        let rest = match means {
            Means::Any => return self.judge(game, next, known),
            Means::Threats if is_known || made.is_some() || is_answer() => {
                return self.judge(game, next, known);
            }
            Means::Threats => None,
            _ if is_known => Some(known[1..].to_vec()),
            _ => means.after_four(
                &self.prover().with_nodes(ESCAPE_NODES),
                game,
                attempt,
                moves,
            ),
        };
        match rest.as_deref() {
            // While the block is forced, the line must stay the one by these means.
            Some([reply, line @ ..]) if line.len() > 1 => Sequel::Kept {
                reply: *reply,
                line: line.to_vec(),
            },
            Some(last) => self.defend(&played, last.to_vec()),
            None => (self.prove(game, next).err()).unwrap_or(Sequel::WinsToo(means.detour(made))),
        }
    }

    /// Judges the legal `attempt` in a win that must be made with fours alone.
    pub fn judge_four(&self, game: &Game, attempt: Move) -> Sequel {
        let played = after(game, attempt);
        if let Some(plain) = at_the_five(game, &played) {
            return plain;
        }
        let is_too_slow = !played.board().winning_points(played.to_move()).is_empty();
        let fives = played.board().winning_points(game.to_move());
        if fives.is_empty() {
            return Sequel::NoFour;
        } else if is_too_slow {
            return Sequel::DeadEnd;
        }
        let (prover, mut sequel) = (self.prover().with_nodes(ESCAPE_NODES), Sequel::Won);
        let blocks = played.board().blocks_of(&fives, game.to_move()).into_iter();
        for reply in blocks
            .map(Move::from)
            .filter(|&it| played.check(it).is_ok())
        {
            let win = prover.solve(&after(&played, reply), ProofQuery::FOURS);
            sequel = match (win.verdict, win.line) {
                (Verdict::Win, line) => Sequel::Kept { reply, line },
                _ => return Sequel::DeadEnd,
            };
        }
        sequel
    }

    fn prover(&self) -> Prover<'_> {
        Prover::new(Search::Threes, QUICK_NODES, self.stop)
    }

    /// The solver for threats goes first, since its wins are the shortest.
    fn win_on(&mut self, game: &Game, nodes: u64) -> Option<Vec<Move>> {
        if let Ok(win) = self.prover().win(game) {
            return Some(win.line);
        }
        let win = (self.engine).solve(game, Method::All, &Limits::nodes(nodes), self.stop);
        (win.verdict == Verdict::Win).then_some(win.line)
    }

    /// One line of the proof that every defence to `attempt` loses.
    fn prove(&mut self, game: &Game, attempt: Move) -> Result<Vec<Move>, Sequel> {
        let played = after(game, attempt);
        let lost = |line: &[Move], loses| Sequel::Lost(Refutation::of(game, attempt, line, loses));
        let best = best_line(
            self.engine,
            &played,
            &Limits::nodes(ESCAPE_NODES),
            self.stop,
        );
        let falls = |&first: &Move| self.prover().win(&after(&played, first)).is_ok();
        match best.score {
            Score::Loss(_) => return Ok(best.moves),
            Score::Win(_) => return Err(lost(&best.moves, true)),
            score if is_lost(score) || best.moves.first().is_some_and(falls) => {}
            _ => return Err(lost(&best.moves, false)),
        }
        let limits = &Limits::nodes(PROOF_NODES);
        let solution = self.engine.solve(&played, Method::All, limits, self.stop);
        match solution.verdict {
            Verdict::Loss => Ok(solution.line),
            Verdict::Win => Err(lost(&solution.line, true)),
            _ => Err(Sequel::Unproved),
        }
    }

    /// Picks a defence in the lost position `played`. The one in `proof` is the last resort.
    fn defend(&mut self, played: &Game, proof: Vec<Move>) -> Sequel {
        let mut lines = Vec::new();
        for reply in self.defences(played) {
            let win = self.win_on(&after(played, reply), DEFENCE_NODES);
            lines.extend(win.map(|line| (reply, line)));
        }
        let lengths = lines.iter().map(|(_, line)| line.len());
        let longest = lengths.max().unwrap_or_default();
        lines.retain(|(_, line)| line.len() + NEARLY_AS_LONG >= longest);
        let (reply, line) = match (lines.len() as u64, proof.split_first()) {
            (0, None) => return Sequel::Won,
            (0, Some((&reply, line))) => (reply, line.to_vec()),
            (count, _) => lines.swap_remove((self.seed % count) as usize),
        };
        Sequel::Kept { reply, line }
    }

    /// The blocks of the most urgent threats, as a person would play them, or else the search's
    /// best moves. All of them lose, so the search alone might pick any point.
    fn defences(&mut self, played: &Game) -> Vec<Move> {
        let attacker = played.to_move().opponent();
        let mut blocks = played.board().winning_points(attacker);
        if blocks.is_empty() {
            blocks.extend(threats_of(played.board(), attacker).flat_map(|it| it.answers));
        }
        blocks.retain(|&block| played.check(block).is_ok());
        if !blocks.is_empty() {
            return blocks.into_iter().map(Move::from).collect();
        }
        let limits = Limits {
            lines: DEFENCES_TRIED,
            ..Limits::nodes(QUICK_NODES)
        };
        let report = self.engine.search(played, &limits, self.stop, &mut |_| {});
        let firsts = report.lines.iter().filter_map(|line| line.moves.first());
        firsts.filter(|it| it.point().is_some()).copied().collect()
    }
}

fn at_the_five(game: &Game, played: &Game) -> Option<Sequel> {
    if played.winner() == Some(game.to_move()) {
        return Some(Sequel::Won);
    }
    (!game.board().winning_points(game.to_move()).is_empty()).then_some(Sequel::NoFive)
}
