//! The answers to an opening rule's questions, from what is remembered and what is searched.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use wuziqi_engine::{Engine, Limits, OpeningAdviser, OpeningAnswer, Score, ScoredLine};
use wuziqi_rules::{Game, Referee};

use crate::{Finding, Known, Store, StoreError};

/// Each round answers the question afresh, with twice the nodes of the one before.
const FIRST_ROUND: u64 = 10_000;

/// How far the work on a step of an opening has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answered {
    /// That of the last whole round.
    pub answer: Option<OpeningAnswer>,
    /// Why the store could not be read or written, if so.
    pub trouble: Option<StoreError>,
}

impl Store {
    /// The answer to the step that is due, if all that it rests on is remembered.
    pub fn known_answer(&self, referee: &Referee) -> Answered {
        let mut trouble = None;
        let analyst = &mut |game: &Game, limits: &Limits| {
            let known = self.known(game).map_err(|it| trouble = Some(it));
            let lines = known.map_or(Vec::new(), |known| best_lines(&known, limits.lines));
            let is_whole = lines.len() >= limits.lines.min(game.legal_points().count());
            if is_whole { lines } else { Vec::new() }
        };
        let answer = OpeningAdviser::new(analyst).answer(referee, 0);
        Answered { answer, trouble }
    }

    /// Answers the step that is due ever better, until the `time` is up, `stop` is raised or all
    /// is proved. Every position that it looks at is [analysed](Self::analyse), and so stored.
    /// `progress` hears first what is remembered, and then of each round.
    pub fn answer(
        &self,
        engine: &mut Engine,
        referee: &Referee,
        time: Option<Duration>,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Answered),
    ) -> Answered {
        let start = Instant::now();
        let mut answered = self.known_answer(referee);
        for nodes in std::iter::successors(Some(FIRST_ROUND), |it| it.checked_mul(2)) {
            if answered.answer.is_some() {
                progress(&answered);
            }
            // However short the time, there is an answer.
            let time = time.filter(|_| answered.answer.is_some());
            let time_left = || time.map(|time| time.saturating_sub(start.elapsed()));
            let is_over = || stop.load(Ordering::Relaxed) || time_left() == Some(Duration::ZERO);
            let mut is_settled = true;
            let analyst = &mut |game: &Game, limits: &Limits| {
                if is_over() {
                    return Vec::new();
                }
                let limits = Limits {
                    time: time_left(),
                    ..*limits
                };
                let analysis = self.analyse(engine, game, &limits, stop, &mut |_| {});
                let lines = best_lines(&analysis.known, limits.lines);
                is_settled &= lines
                    .iter()
                    .all(|it| !matches!(it.score, Score::Estimate(_)));
                answered.trouble = analysis.trouble;
                if is_over() { Vec::new() } else { lines }
            };
            let answer = OpeningAdviser::new(analyst).answer(referee, nodes);
            let is_done =
                is_over() || (is_settled && answer.is_some()) || !OpeningAnswer::is_needed(referee);
            answered.answer = answer.or(answered.answer);
            if is_done {
                break;
            }
        }
        answered
    }
}

/// Our own findings alone, since another engine's scores are in other terms.
fn best_lines(known: &Known, count: usize) -> Vec<ScoredLine> {
    let line = |finding: &Finding| ScoredLine {
        score: finding.score,
        moves: finding.line.clone(),
    };
    let own = known.facts.ours.as_ref();
    if count == 1 {
        return own.map(line).into_iter().collect();
    }
    // Until a position is searched, its known moves need not be its best.
    let is_ranked = known.searched > 0 || own.is_some_and(Finding::is_proof);
    let moves = known.moves.iter().filter(|_| is_ranked);
    moves
        .filter_map(|it| it.facts.ours.as_ref())
        .take(count)
        .map(line)
        .collect()
}
