//! Judges a move by search, so that any move that does the task is right.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_engine::{Engine, Limits, Method, ProofQuery, Score, ScoredLine, Verdict};
use wuziqi_rules::{Game, Move};

use super::{
    Goal, Puzzle,
    proof::{PROOF_NODES, every_move_loses, prover},
};
use crate::{
    game::after,
    score::{best_line, is_proof},
};

/// Searches for a win with quiet moves, which the threat solver cannot see: the nodes of each,
/// and the defender's chance below which it is tried.
const DEEPER_SEARCHES: [(u64, f64); 2] = [(200_000, 1.0), (QUIET_WIN_NODES, 0.25)];
const QUIET_WIN_NODES: u64 = 1_000_000;
const QUICK_NODES: u64 = 30_000;
/// How many of the toughest defences have their length measured.
const DEFENCES_MEASURED: usize = 8;
/// A move that leaves the defender less than this chance may well win, unproved.
const HOPELESS: f64 = 0.05;
/// A puzzle of at most this many moves insists on a quick win throughout.
const SHORT_PUZZLE: usize = 5;
/// A longer one does so only this near the end.
const LAST_MOVES: usize = 2;

/// What a move in a puzzle deserves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// It makes five, or is a defence.
    Solved,
    /// It keeps the forced win.
    Right {
        /// The longest resistance, for the computer to play.
        reply: Move,
        /// How many more moves the win takes.
        moves_left: usize,
    },
    /// It wins, but there is a much quicker way. It is neither right nor wrong: try again.
    Slower {
        /// The moves that the quicker win takes from the position before the attempt.
        quicker: usize,
    },
    /// It does not do the task.
    Wrong {
        /// The opponent's answer, and what follows.
        refutation: Vec<Move>,
        /// Whether that line is a proved win for the opponent. If not, it is an escape.
        loses: bool,
    },
    /// The task is to make five at once, and it does not.
    NoFive,
    /// It looks winning, but no forced win was found, so it is neither right nor wrong.
    Unproved,
}

impl Goal {
    /// The verdict on a legal `attempt` that needs no search: a five, or the lack of one in a
    /// "win in 1".
    pub fn assess_at_once(self, game: &Game, attempt: Move) -> Option<Assessment> {
        match self {
            _ if after(game, attempt).winner().is_some() => Some(Assessment::Solved),
            Goal::WinByFours(1) | Goal::WinByThreats(1) => Some(Assessment::NoFive),
            _ => None,
        }
    }

    /// Judges `attempt` in `game`, which is the position of this task after the right moves so far
    /// and their replies. `None` if the attempt is illegal or `stop` was raised.
    pub fn assess(
        self,
        engine: &mut Engine,
        game: &Game,
        attempt: Move,
        stop: &AtomicBool,
    ) -> Option<Assessment> {
        game.check(attempt).ok()?;
        if let Some(plain) = self.assess_at_once(game, attempt) {
            return Some(plain);
        }
        let answered = after(game, attempt);
        let mut assessment = match self {
            Goal::Defend(_) => judge_defence(&answered, stop),
            Goal::WinByFours(_) | Goal::WinByThreats(_) => judge_attack(engine, &answered, stop),
        };
        if let Assessment::Right { moves_left, .. } = assessment
            && let Some(quicker) = self.much_quicker_win(game, moves_left + 1, stop)
        {
            assessment = Assessment::Slower { quicker };
        }
        (!stop.load(Ordering::Relaxed)).then_some(assessment)
    }

    /// A win from `game`: both sides' moves up to the five. Its first move makes a better hint than
    /// a search's, which may win too slowly. `None` if none was found or `stop` was raised.
    pub fn winning_line(engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Option<Vec<Move>> {
        let with_quiet_moves = || {
            let win = engine.solve(game, Method::All, &Limits::nodes(QUIET_WIN_NODES), stop);
            (win.verdict == Verdict::Win).then_some(win.line)
        };
        let by_threes = prover(PROOF_NODES, stop).win(game).map(|win| win.line);
        let line = by_threes.ok().or_else(with_quiet_moves)?;
        (!stop.load(Ordering::Relaxed)).then_some(line)
    }

    /// The length of a short win in `game` that makes one of `moves` look slow. It is read from
    /// the position, so it can always be played, however the player came here.
    fn much_quicker_win(self, game: &Game, moves: usize, stop: &AtomicBool) -> Option<usize> {
        let insisted_on = match self {
            Goal::WinByFours(..=SHORT_PUZZLE) | Goal::WinByThreats(..=SHORT_PUZZLE) => SHORT_PUZZLE,
            _ => LAST_MOVES,
        };
        let quickest = prover(QUICK_NODES, stop).win(game).ok()?.moves;
        let spare = quickest.saturating_sub(1) / 2;
        (quickest <= insisted_on && moves > quickest + spare).then_some(quickest)
    }
}

impl Puzzle {
    /// The rest of the solution from `game`, which is as for [`Goal::assess`]: a
    /// [winning line](Goal::winning_line), or the defence.
    pub fn solution_from(
        &self,
        engine: &mut Engine,
        game: &Game,
        stop: &AtomicBool,
    ) -> Option<Vec<Move>> {
        match self.goal {
            Goal::Defend(_) => Some(vec![self.solution.into()]),
            _ => Goal::winning_line(engine, game, stop),
        }
    }
}

fn judge_defence(game: &Game, stop: &AtomicBool) -> Assessment {
    match prover(PROOF_NODES, stop).win(game) {
        Ok(win) => Assessment::Wrong {
            refutation: win.line,
            loses: true,
        },
        Err(_) => Assessment::Solved,
    }
}

/// `game` has the defender to move.
pub(crate) fn judge_attack(engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Assessment {
    let mut defence = best_line(engine, game, &Limits::nodes(QUICK_NODES), stop);
    if !is_proof(defence.score) && falls_to_threats(game, &defence, stop) {
        return longest_resistance(engine, game, defence, stop);
    }
    for (nodes, worth_it_below) in DEEPER_SEARCHES {
        if !is_proof(defence.score) && defence.score.win_chance() < worth_it_below {
            defence = best_line(engine, game, &Limits::nodes(nodes), stop);
        }
    }
    match defence.score {
        Score::Loss(_) => longest_resistance(engine, game, defence, stop),
        score if score.win_chance() < HOPELESS => Assessment::Unproved,
        score => Assessment::Wrong {
            refutation: defence.moves,
            loses: matches!(score, Score::Win(_)),
        },
    }
}

/// Trying the likeliest defence first mostly spares a proof against each of the others.
fn falls_to_threats(game: &Game, best: &ScoredLine, stop: &AtomicBool) -> bool {
    let falls = |&first: &Move| prover(PROOF_NODES, stop).win(&after(game, first)).is_ok();
    best.moves.first().is_some_and(falls) && every_move_loses(game, stop)
}

/// The search stops at the first proof against each defence, so the solver looks for shorter ones.
fn longest_resistance(
    engine: &mut Engine,
    game: &Game,
    best: ScoredLine,
    stop: &AtomicBool,
) -> Assessment {
    let limits = Limits {
        lines: DEFENCES_MEASURED,
        ..Limits::nodes(QUICK_NODES)
    };
    let others = engine.search(game, &limits, stop, &mut |_| {}).lines;
    let mut longest = (0, Move::Pass);
    for line in [best].iter().chain(&others) {
        let Some(&reply) = line.moves.first() else {
            continue;
        };
        let defended = after(game, reply);
        let searched = match line.score {
            Score::Loss(plies) => Some(crate::moves_to_win(plies)),
            _ => None,
        };
        let nodes = if searched.is_some() {
            QUICK_NODES
        } else {
            PROOF_NODES
        };
        let solved = [ProofQuery::FOURS, ProofQuery::THREES].map(|query| {
            let win = prover(nodes, stop).solve(&defended, query);
            (win.verdict == Verdict::Win).then_some(win.moves)
        });
        let length = solved
            .into_iter()
            .chain([searched])
            .flatten()
            .min()
            .unwrap_or(1);
        if length > longest.0 {
            longest = (length, reply);
        }
    }
    let (moves_left, reply) = longest;
    Assessment::Right { reply, moves_left }
}

#[cfg(test)]
mod tests {
    use wuziqi_engine::Options;

    use super::*;
    use crate::diagram::point;

    /// `task` is a puzzle's line from its goal on.
    fn assess(task: &str, attempt: &str) -> Option<Assessment> {
        let solution = task.split(' ').nth(5).unwrap();
        let puzzle = Puzzle::parse(&format!("500 five {solution} - {task}")).unwrap();
        let engine = &mut Engine::new(Options::default());
        puzzle
            .goal
            .assess(engine, &puzzle.game, point(attempt).into(), &false.into())
    }

    #[test]
    fn any_move_that_keeps_the_win_is_right() {
        let puzzle = "fours 2 freestyle 15 black i8 f8,g8,h8 f2,g2,h2";
        for attempt in ["i8", "e8"] {
            let assessment = assess(puzzle, attempt);
            assert!(matches!(
                assessment,
                Some(Assessment::Right { moves_left: 1, .. })
            ));
        }
        let Some(Assessment::Wrong {
            refutation,
            loses: true,
        }) = assess(puzzle, "a15")
        else {
            panic!("White's open three wins first");
        };
        assert_eq!(refutation.len(), 3);
        assert_eq!(assess(puzzle, "f8"), None);
    }

    #[test]
    fn a_much_slower_win_is_sent_back() {
        let five = "fours 1 freestyle 15 black i8 e8,f8,g8,h8,f2,g2,h2 d8";
        assert_eq!(assess(five, "i2"), Some(Assessment::NoFive));

        let open_four = "fours 2 freestyle 15 black i8 f8,g8,h8,a1,b1,c1 o15";
        let slower = Assessment::Slower { quicker: 2 };
        assert_eq!(assess(open_four, "d1"), Some(slower));
        // One spare four before a four-three is not much slower.
        let four_three = "fours 3 freestyle 15 black h8 e8,f8,g8,h6,h7,a15,b15,c15 d8";
        assert!(matches!(
            assess(four_three, "d15"),
            Some(Assessment::Right { moves_left: 3, .. })
        ));
    }

    #[test]
    fn the_defender_throws_in_a_four_to_last_longer() {
        let puzzle = "threats 3 freestyle 15 black h8 f8,g8,h9,h10 a1,b1,c1";
        let Some(Assessment::Right {
            reply,
            moves_left: 3,
        }) = assess(puzzle, "h8")
        else {
            panic!("a double three wins");
        };
        assert!([point("d1").into(), point("e1").into()].contains(&reply));
    }

    #[test]
    fn only_the_defence_solves_a_defence() {
        let puzzle = "defend 1 freestyle 15 black e1 h8,o15,o1 a1,b1,c1,d1";
        assert_eq!(assess(puzzle, "e1"), Some(Assessment::Solved));
        let refutation = vec![point("e1").into()];
        assert_eq!(
            assess(puzzle, "f1"),
            Some(Assessment::Wrong {
                refutation,
                loses: true
            })
        );
    }
}
