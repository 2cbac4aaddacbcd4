//! Does a search ten times as long refute a move that was recommended?

use std::{collections::HashMap, sync::atomic::AtomicBool};

use wuziqi_coach::{Judge, Prospect};
use wuziqi_engine::{Engine, Limits, Method, Options, Score, Verdict};
use wuziqi_rules::{Board, Game, Move};

use super::Findings;

const TIMES_AS_LONG: u64 = 10;

/// A move that the coach names, and what it says of it.
pub(super) struct Advice<'a> {
    /// Where it is shown, as the subject of a sentence.
    pub source: &'static str,
    pub position: &'a Game,
    pub next: Move,
    pub prospect: Prospect,
    /// The judge that passed it.
    pub judge: Judge<'a>,
    /// What was spent on choosing it, beside the check.
    pub nodes: u64,
}

/// The long searches of one game, since several screens often name the same move.
pub(super) struct LongSearch<'a> {
    stop: &'a AtomicBool,
    /// Whether advice that came with a caveat is searched too.
    searches_doubtful: bool,
    /// The nodes that were allowed for each position, and whether the side to move wins.
    known: HashMap<Board, (u64, bool)>,
}

impl<'a> LongSearch<'a> {
    pub fn new(searches_doubtful: bool, stop: &'a AtomicBool) -> Self {
        Self {
            stop,
            searches_doubtful,
            known: HashMap::new(),
        }
    }

    /// Whether `next` is proved to lose on `nodes`, which the search and the solver share.
    pub fn refutes(&mut self, position: &Game, next: Move, nodes: u64) -> bool {
        let mut then = position.clone();
        if then.replay(next).is_err() || then.outcome().is_some() {
            return then.winner() == Some(position.to_move().opponent());
        }
        match self.known.get(then.board()) {
            // A tenth more would hardly change the answer.
            Some(&(spent, wins)) if wins || spent + spent / 10 >= nodes => return wins,
            _ => {}
        }
        let engine = || Engine::new(Options::default()).scratch(nodes);
        let limits = Limits::nodes(nodes / 2);
        let report = engine().search(&then, &limits, self.stop, &mut |_| {});
        let wins = match report.score() {
            Some(Score::Estimate(_)) => [Method::All, Method::Threats].into_iter().any(|method| {
                let solution = engine().solve(&then, method, &Limits::nodes(nodes / 4), self.stop);
                solution.verdict == Verdict::Win
            }),
            score => matches!(score, Some(Score::Win(_))),
        };
        self.known.insert(then.board().clone(), (nodes, wins));
        wins
    }
}

impl Findings {
    pub(super) fn check_advice(&mut self, advice: Advice, long: &mut LongSearch) {
        let Advice {
            source,
            position,
            next,
            ..
        } = advice;
        if advice.prospect.is_too_late() {
            let said = advice.prospect.name();
            return self.facts.push(format!("{source}: said to be {said}"));
        }
        if advice.prospect == Prospect::Doubtful && !long.searches_doubtful {
            return self.facts.push(format!("{source}: said to be doubtful"));
        }
        let checked = advice.judge.check(position, next);
        let is_refuted = long.refutes(
            position,
            next,
            TIMES_AS_LONG * (checked.nodes + advice.nodes),
        );
        if advice.prospect == Prospect::Doubtful {
            let fate = if is_refuted { "refuted" } else { "not refuted" };
            self.facts
                .push(format!("{source}: said to be doubtful, and {fate}"));
        } else if is_refuted {
            let (number, chance) = (position.moves().len() + 1, checked.line.score.win_chance());
            self.faults.push(format!(
                "{source}: {next} at move {number} loses, and was given {:.0}%",
                100.0 * chance
            ));
        } else {
            let fact = format!("{source}: not refuted by a search ten times as long");
            self.facts.push(fact);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::truth::tests::game;

    #[test]
    fn a_move_that_loses_is_a_fault_unless_that_was_said() {
        let (position, stop) = (game("i10 a1 j10 s1 k10"), AtomicBool::new(false));
        let audit = |prospect| {
            let mut found = Findings::default();
            let advice = Advice {
                source: "hints",
                position: &position,
                next: Move::Place("a19".parse().unwrap()),
                prospect,
                judge: Judge::quick(&stop),
                nodes: 100,
            };
            found.check_advice(advice, &mut LongSearch::new(true, &stop));
            (found.faults.len(), found.facts.concat())
        };
        assert_eq!(
            [Prospect::Holds, Prospect::Lost].map(|it| audit(it).0),
            [1, 0]
        );
        let counted = "hints: said to be doubtful, and refuted";
        assert_eq!(audit(Prospect::Doubtful), (0, counted.into()));
    }
}
