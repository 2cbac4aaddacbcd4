//! Where a review spends its time: a glance at every position, a proper look from the end
//! backwards, and the rest on the few positions that the verdicts hang on.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use wuziqi_engine::{Engine, Limits, Score};
use wuziqi_rules::Game;

use super::{Review, summary::Findings};
use crate::outlook::{is_proof, outlook, positions};

/// The share of the allowance that is spent when the glance ends, and when the look does.
const GLANCE_ENDS: f64 = 0.05;
const LOOK_ENDS: f64 = 0.55;
/// The share of what is left that one doubtful position gets.
const DOUBT_SHARE: f64 = 0.4;
const MOST_DOUBTS: usize = 8;

/// What a whole review may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// This much time.
    Time(Duration),
    /// This many nodes. A new engine on one thread then gives the same review on every machine.
    Nodes(u64),
}

impl Allowance {
    /// The time for `game` when the user names none: 8 seconds for 40 moves.
    pub fn usual(game: &Game) -> Self {
        Self::Time(Duration::from_millis(200) * game.moves().len().clamp(10, 150) as u32)
    }
}

/// Reviews the moves of `game`, calling `progress` after each search. If `stop` is raised, it
/// returns what it has.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    allowance: Allowance,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Review),
) -> Review {
    let positions = positions(game);
    let mut reviewer = Reviewer {
        findings: Findings {
            first_side: positions[0].to_move(),
            moves: game.moves(),
            lines: vec![None; positions.len()],
        },
        positions,
        engine,
        allowance,
        started: Instant::now(),
        spent: 0.0,
        stop,
        progress,
    };
    let is_finished = reviewer.run().is_some();
    reviewer.findings.review(if is_finished {
        1.0
    } else {
        reviewer.spent.min(0.99)
    })
}

struct Reviewer<'a> {
    findings: Findings<'a>,
    positions: Vec<Game>,
    engine: &'a mut Engine,
    allowance: Allowance,
    started: Instant,
    /// The share of the allowance that is gone.
    spent: f64,
    stop: &'a AtomicBool,
    progress: &'a mut dyn FnMut(&Review),
}

impl Reviewer<'_> {
    /// Returns `None` when stopped.
    fn run(&mut self) -> Option<()> {
        let count = self.positions.len();
        for index in 0..count {
            self.search(index, (GLANCE_ENDS - self.spent) / (count - index) as f64)?;
        }
        // Backwards, so that each search starts from what the engine learned about the next.
        for index in (0..count).rev() {
            let is_open = |&index: &usize| !self.is_proved(index);
            if is_open(&index) {
                let waiting = (0..=index).filter(is_open).count();
                self.search(index, (LOOK_ENDS - self.spent) / waiting as f64)?;
            }
        }
        let mut examined = Vec::new();
        while examined.len() < MOST_DOUBTS
            && let Some(index) = self
                .doubts()
                .into_iter()
                .find(|index| !examined.contains(index))
        {
            examined.push(index);
            self.search(index, (1.0 - self.spent) * DOUBT_SHARE)?;
        }
        Some(())
    }

    fn is_proved(&self, index: usize) -> bool {
        self.findings.lines[index]
            .as_ref()
            .is_some_and(|line| is_proof(line.score))
    }

    /// The unproved positions on which the review's chief claims rest, the weightiest first.
    fn doubts(&self) -> Vec<usize> {
        let review = self.findings.review(self.spent);
        let around_loss = review
            .losing_move
            .into_iter()
            .flat_map(|number| [number, number - 1]);
        let after_missed_wins = (review.moves.iter().rev())
            .filter(|judged| judged.missed_win().is_some() && judged.after != Score::Draw)
            .map(|judged| judged.number);
        let all = around_loss.chain(after_missed_wins);
        all.filter(|&index| !self.is_proved(index)).collect()
    }

    fn search(&mut self, index: usize, share: f64) -> Option<()> {
        let share = share.clamp(0.0, 1.0);
        let limits = match self.allowance {
            Allowance::Time(time) => Limits::time(time.mul_f64(share)),
            Allowance::Nodes(nodes) => Limits::nodes((nodes as f64 * share) as u64),
        };
        let line = outlook(self.engine, &self.positions[index], &limits, self.stop);
        if self.stop.load(Ordering::Relaxed) {
            return None;
        }
        self.spent = match self.allowance {
            Allowance::Time(time) => self.started.elapsed().div_duration_f64(time).min(1.0),
            Allowance::Nodes(_) if is_proof(line.score) => self.spent,
            Allowance::Nodes(_) => self.spent + share,
        };
        self.findings.lines[index] = Some(line);
        (self.progress)(&self.findings.review(self.spent.min(0.99)));
        Some(())
    }
}
