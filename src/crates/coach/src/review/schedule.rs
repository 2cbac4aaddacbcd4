//! Where a review spends its nodes: a glance at every position, a proper look from the end
//! backwards, more on the few positions that the verdicts hang on, and the rest on the moves that
//! it is about to call better.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use wuziqi_engine::{Engine, Limits, Score, ScoredLine};
use wuziqi_rules::{Game, Move, Point};

use super::{Review, summary::Findings};
use crate::{
    Depth, Judge, Prospect,
    game::after,
    judge::Tried,
    lesson::ProvedGame,
    score::{best_line_without, is_better, is_proof, through},
};

/// About what one core searches.
const NODES_PER_SECOND: f64 = 500_000.0;
/// The share of the allowance that is spent when the glance ends, the look, and the doubts.
const GLANCE_ENDS: f64 = 0.05;
const LOOK_ENDS: f64 = 0.45;
const DOUBTS_END: f64 = 0.75;
/// The share of what is left for doubts that one doubtful position gets.
const DOUBT_SHARE: f64 = 0.4;
const MOST_DOUBTS: usize = 8;
const FIRST_STONES: usize = 3;

/// What a whole review may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// As many nodes as take about this long.
    Time(Duration),
    /// This many nodes.
    Nodes(u64),
}

impl Allowance {
    /// The time for `game` when the user names none: 8 seconds for 40 moves.
    pub fn usual(game: &Game) -> Self {
        Self::Time(Duration::from_millis(200) * game.moves().len().clamp(10, 150) as u32)
    }

    /// The nodes that it stands for.
    pub fn nodes(self) -> u64 {
        match self {
            Self::Time(time) => (time.as_secs_f64() * NODES_PER_SECOND) as u64,
            Self::Nodes(nodes) => nodes,
        }
    }
}

/// Reviews the moves of `game`, calling `progress` after each search. If `stop` is raised, it
/// returns what it has.
///
/// The same game and allowance give the same review on every machine: it searches on one thread,
/// and takes nothing from `engine` but its weights.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    allowance: Allowance,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Review),
) -> Review {
    let proved = ProvedGame::new(game, Depth::Beginner, stop);
    let mut mistakes = proved.mistakes(None);
    // The move that a beginner's lesson is about is never called good.
    if let Some(loser) = proved.loser()
        && mistakes.iter().all(|it| proved.side(it.index) != loser)
    {
        mistakes.extend(proved.beyond_depth(loser));
    }
    // The review must know every win that a lesson for any player can show.
    let ProvedGame {
        positions,
        mut wins,
        ..
    } = ProvedGame::new(game, Depth::Strong, stop);
    for mistake in mistakes.iter().filter(|it| !it.kind.is_missed_chance()) {
        wins[mistake.index + 1].clone_from(&mistake.win);
    }
    let short_wins = wins.into_iter().map(|win| {
        let win = win.filter(|win| win.moves > 0)?;
        Some(ScoredLine {
            score: Score::Win(2 * win.moves as u16 - 1),
            moves: win.line,
        })
    });
    let mut reviewer = Reviewer {
        findings: Findings {
            first_side: positions[0].to_move(),
            moves: game.moves(),
            lines: short_wins.collect(),
            mistakes,
            first_stones: FIRST_STONES.saturating_sub(positions[0].board().stones().count()),
        },
        efforts: vec![0.0; positions.len()],
        doubted: vec![Vec::new(); positions.len()],
        positions,
        engine: engine.scratch(allowance.nodes()),
        nodes: allowance.nodes(),
        spent: 0.0,
        judge: Judge::for_review(allowance.nodes(), stop),
        stop,
        progress,
    };
    let is_finished = reviewer.run().is_some();
    let mut review = reviewer.findings.review(if is_finished {
        1.0
    } else {
        reviewer.spent.min(0.99)
    });
    for judged in &mut review.moves {
        judged.is_doubted = reviewer.doubted[judged.number - 1].contains(&judged.best());
    }
    review
}

struct Reviewer<'a> {
    findings: Findings<'a>,
    positions: Vec<Game>,
    /// The largest share that each position was given.
    efforts: Vec<f64>,
    /// The moves of each position to which the judge gave a poor chance.
    doubted: Vec<Vec<Move>>,
    engine: Engine,
    nodes: u64,
    /// The share of the nodes that is gone.
    spent: f64,
    judge: Judge<'a>,
    stop: &'a AtomicBool,
    progress: &'a mut dyn FnMut(&Review),
}

impl Reviewer<'_> {
    /// Returns `None` when stopped.
    fn run(&mut self) -> Option<()> {
        let count = self.positions.len();
        for index in 0..count {
            if !self.is_proved(index) {
                self.findings.lines[index] = self.judge.win_by_fours(&self.positions[index]);
            }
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
            self.search(index, (DOUBTS_END - self.spent) * DOUBT_SHARE)?;
        }
        // A check that fails moves the blame to an earlier move, which is then checked in turn.
        let mut checked = Vec::new();
        while let Some(index) = self.unchecked(&checked) {
            checked.push(index);
            self.check_better_move(index)?;
        }
        self.withdraw_moves_that_last_no_longer();
        for (line, position) in self.findings.lines.iter_mut().zip(&self.positions) {
            line.iter_mut().for_each(|it| self.judge.trim(position, it));
        }
        (!self.stop.load(Ordering::Relaxed)).then_some(())
    }

    /// In a lost position, a move is better only if it is not beaten as quickly as the one played.
    fn withdraw_moves_that_last_no_longer(&mut self) {
        for judged in self.findings.review(self.spent).notable() {
            let index = judged.number - 1;
            if let (Score::Loss(plies), Some(better)) = (judged.after, judged.better_move())
                && judged.prospect().is_too_late()
                && (self.judge).loses_within(&self.positions[index], better, (plies / 2).into())
            {
                let moves = [&[judged.played], &judged.refutation[..]].concat();
                let score = judged.before;
                self.findings.lines[index] = Some(ScoredLine { score, moves });
            }
        }
    }

    /// The last position whose better move rests on an estimate that is not yet checked.
    fn unchecked(&self, checked: &[usize]) -> Option<usize> {
        let review = self.findings.review(self.spent);
        let claims = review.notable().filter(|judged| !is_proof(judged.before));
        let indices = claims.map(|judged| judged.number - 1);
        indices.filter(|index| !checked.contains(index)).last()
    }

    /// Searches the better move as deeply as the one that was played and puts it before the judge.
    /// Tries another if it turns out no better, or less good than it seemed.
    fn check_better_move(&mut self, index: usize) -> Option<()> {
        let share = self.efforts[index].max(self.efforts[index + 1]);
        let lines = self.findings.settled();
        let (position, played) = (self.positions[index].clone(), self.findings.moves[index]);
        let (mut claim, reply) = (lines[index].clone()?, lines[index + 1].clone()?);
        let (as_played, mut tried) = (through(played, reply), Tried::default());
        tried.add(as_played.clone());
        let mut best = loop {
            let next = *claim.moves.first()?;
            let line = through(next, self.look(&after(&position, next), &[], share)?);
            let line = self
                .judge
                .confirm(&position, line, &mut self.doubted[index]);
            let has_passed = is_better(line.score, as_played.score)
                && Prospect::of(line.score) >= Prospect::of(claim.score);
            tried.add(line);
            if has_passed || tried.is_full() {
                break tried.best();
            }
            claim = self.look(&position, &tried.points(), share)?;
            match claim.score {
                Score::Win(_) => break claim,
                Score::Loss(_) => break tried.with_the_rest(claim),
                score if !is_better(score, as_played.score) => break tried.best(),
                _ => {}
            }
        };
        // The moves that were tried do not speak for all the others.
        if best.score == Score::Draw {
            best.score = Score::Estimate(0);
        }
        self.note(index, best);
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
        self.efforts[index] = self.efforts[index].max(share);
        let line = self.look(&self.positions[index].clone(), &[], share)?;
        let known = self.findings.lines[index].take();
        let proof =
            known.filter(|known| is_proof(known.score) && !is_better(line.score, known.score));
        self.note(index, proof.unwrap_or(line));
        Some(())
    }

    fn look(&mut self, position: &Game, blocked: &[Point], share: f64) -> Option<ScoredLine> {
        let share = share.clamp(0.0, 1.0);
        let limits = Limits::nodes((self.nodes as f64 * share) as u64);
        let line = best_line_without(&mut self.engine, position, blocked, &limits, self.stop);
        if !is_proof(line.score) {
            self.spent += share;
        }
        (!self.stop.load(Ordering::Relaxed)).then_some(line)
    }

    fn note(&mut self, index: usize, line: ScoredLine) {
        self.findings.lines[index] = Some(line);
        (self.progress)(&self.findings.review(self.spent.min(0.99)));
    }
}
