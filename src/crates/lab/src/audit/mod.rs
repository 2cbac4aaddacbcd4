//! `cargo lab audit`: are the coach's lessons true, is its advice sound, and do its screens agree?

mod advice;
mod agreement;
mod players;
mod search;
mod truth;

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use wuziqi_coach::{
    Allowance, Depth, GameLesson, Judge, Lessons, MoveReview, Pupil, Retry, Review, defences, hint,
    lessons, lessons_after, review,
};
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_rules::{Game, RuleSet, Side};

use self::{
    advice::{Advice, LongSearch},
    truth::Doubt,
};
use crate::{board_args::BoardArgs, parallel, progress::ProgressLog};

/// A review's proof grows from the end of the game, and takes far more nodes to find from scratch.
const LONGER: u64 = 40;
/// A hint, analysis and each defence get this part of a review's nodes.
const SCREENS_IN_A_REVIEW: u64 = 10;
/// Analysis lists as many moves as it does in Study at first.
const CANDIDATES: usize = 3;
/// One game in this many is worked on twice.
const REPEATED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Games between levels 1 to 4 and careless scripted players
    #[arg(long, default_value = "200")]
    games: usize,
    /// Nodes for the review of each game. A usual review has 100,000 for each move
    #[arg(long, default_value = "50000")]
    nodes: u64,
    /// The lessons are for somebody who plays against this level [default: each depth in turn]
    #[arg(long)]
    level: Option<u8>,
    /// Also count how much of the advice that was called doubtful is refuted
    #[arg(long)]
    doubtful: bool,
    /// Games worked on at once
    #[arg(long, default_value = "1")]
    parallel: NonZeroUsize,
    /// Seeds the games
    #[arg(long, default_value = "1")]
    seed: u64,
}

/// What the audit of one game found.
#[derive(Default)]
struct Findings {
    /// What happened, for counting.
    facts: Vec<String>,
    /// What must not happen.
    faults: Vec<String>,
    /// How long the lessons of each side took.
    times: Vec<Duration>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let (progress, mut counts) = (ProgressLog::new(args.games), BTreeMap::new());
    let (mut faults, mut times) = (0, Vec::new());
    let new_worker = || |number: usize, stop: &AtomicBool| audit(args, rules, number, stop);
    parallel::run(
        args.games,
        args.parallel.get(),
        new_worker,
        |(found, game)| {
            let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
            for fault in &found.faults {
                progress.say(&format!("{fault}: {}", moves.join(" ")));
            }
            for fact in found.facts {
                *counts.entry(fact).or_insert(0) += 1;
            }
            faults += found.faults.len();
            times.extend(found.times.into_iter().map(|time| (time, moves.len())));
            progress.advance(String::new());
            Ok(ControlFlow::Continue(()))
        },
    )?;
    for (fact, count) in counts {
        println!("{count:5} {fact}");
    }
    times.sort();
    if let Some((slowest, moves)) = times.last() {
        let median = times[times.len() / 2].0;
        println!(
            "One side's first lessons took {median:.0?} at the median, and at most {slowest:.0?} ({moves} moves)"
        );
    }
    println!("{faults:5} faults");
    ensure!(faults == 0, "the audit failed");
    Ok(())
}

fn audit(args: &Args, rules: RuleSet, number: usize, stop: &AtomicBool) -> (Findings, Game) {
    let game = players::play(
        rules,
        number,
        args.seed.rotate_left(32) ^ number as u64,
        stop,
    );
    let in_turn = [Depth::Beginner, Depth::Club, Depth::Strong][number % 3];
    let depth = args.level.map_or(in_turn, Depth::against_level);
    let mut auditor = Auditor {
        game: &game,
        nodes: args.nodes,
        stop,
        long: LongSearch::new(args.doubtful, stop),
        found: Findings::default(),
    };
    auditor.run(depth, number.is_multiple_of(REPEATED));
    (auditor.found, game)
}

struct Auditor<'a> {
    game: &'a Game,
    /// For the review.
    nodes: u64,
    stop: &'a AtomicBool,
    long: LongSearch<'a>,
    found: Findings,
}

impl Auditor<'_> {
    fn run(&mut self, depth: Depth, repeats: bool) {
        let (game, stop, allowance) = (self.game, self.stop, Allowance::Nodes(self.nodes));
        let engine = &mut Engine::new(Options::default());
        let pupils = Side::ALL.map(|side| Pupil::new(Some(side), depth));
        let debrief = |engine: &mut Engine| {
            let reviewed = review(engine, game, allowance, stop, &mut |_| {});
            let taught = |it| lessons_after(&reviewed, game, it, allowance, stop);
            (pupils.map(|it| taught(it).unwrap_or_default()), reviewed)
        };
        let first @ (taught, reviewed) = &debrief(engine);
        self.found.compare_verdicts(reviewed);
        self.check_review(reviewed);
        for (pupil, taught) in pupils.into_iter().zip(taught) {
            self.found.compare_lessons(reviewed, pupil, taught);
            let judge = Judge::for_review(self.nodes, stop);
            self.check_lessons(pupil, &taught.list, judge);
            // These are on screen until the review is finished.
            let started = Instant::now();
            let mut early = lessons(game, pupil, stop).unwrap_or_default().list;
            self.found.times.push(started.elapsed());
            if game.winner().map(Side::opponent) == pupil.side {
                self.found.require(
                    !early.is_empty() && !taught.list.is_empty(),
                    "games: lost, and the loser has a lesson",
                );
            }
            let gist = |it: &GameLesson| (it.number, it.kind, it.better.clone(), it.prospect);
            early.retain(|it| taught.list.iter().all(|last| gist(last) != gist(it)));
            let changed = early
                .iter()
                .map(|_| "lessons: changed or dropped by the review".into());
            self.found.facts.extend(changed);
            self.check_lessons(pupil, &early, Judge::quick(stop));
        }
        if let Some(worst) = reviewed.worst() {
            self.check_screens(worst, &taught.each_ref(), engine);
        }
        if repeats {
            // By now the engine has memories, which must make no difference.
            let what = "games: the same review and lessons twice";
            self.found.require(debrief(engine) == *first, what);
        }
    }

    /// The game before the move with this number.
    fn before(&self, number: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() >= number && game.undo().is_some() {}
        game
    }

    fn check_lessons(&mut self, pupil: Pupil, list: &[GameLesson], judge: Judge) {
        for lesson @ GameLesson { number, kind, .. } in list {
            let found = &mut self.found;
            found
                .facts
                .push(format!("kinds of lesson: {}", kind.name()));
            let verdict = match truth::check(self.game, lesson) {
                Ok(()) => "confirmed",
                Err(Doubt::TooDeep) => "too deep to confirm in full",
                Err(Doubt::Estimate) => "an estimate, not checked",
                Err(Doubt::False(why)) => {
                    let (kind, better, moves) = (kind.name(), &lesson.better, lesson.moves);
                    found.faults.push(format!(
                        "move {number}, {kind} in {moves} for {:?}, {better:?}: {why}",
                        pupil.depth
                    ));
                    "false"
                }
            };
            found.facts.push(format!("lessons: {verdict}"));
            if !lesson.is_deep && !kind.is_estimate() {
                found.require(
                    lesson.judge(lesson.played, self.stop) != Some(Retry::Right),
                    "second tries: a lesson's move is not right",
                );
            }
            for &point in &lesson.better {
                let advice = Advice {
                    source: "answers of lessons",
                    position: &lesson.position,
                    next: point.into(),
                    prospect: lesson.prospect,
                    judge,
                    nodes: 0,
                };
                found.check_advice(advice, &mut self.long);
            }
        }
    }

    fn check_review(&mut self, review: &Review) {
        for judged in review.notable() {
            let position = self.before(judged.number);
            if matches!(judged.after, Score::Loss(_)) {
                let mut end = position.clone();
                let mut line = [&judged.played].into_iter().chain(&judged.refutation);
                let refutes = line.all(|&next| end.replay(next).is_ok())
                    && end.winner() == Some(judged.side.opponent());
                let what = "refutations: proved, and played out to the win";
                self.found.require(refutes, what);
            }
            let advice = Advice {
                source: "better moves",
                position: &position,
                next: judged.best(),
                prospect: judged.prospect(),
                judge: Judge::for_review(self.nodes, self.stop),
                nodes: self.nodes / review.moves.len() as u64,
            };
            self.found.check_advice(advice, &mut self.long);
        }
        if let Some(worst) = (review.worst()).filter(|it| matches!(it.after, Score::Loss(2..))) {
            let (position, nodes) = (self.before(worst.number), self.nodes.saturating_mul(LONGER));
            self.found.require(
                self.long.refutes(&position, worst.played, nodes),
                "worst moves: proved to lose, and proved again by a longer search",
            );
        }
    }

    /// Asks for a hint, analysis and the defences where the review finds most fault.
    fn check_screens(&mut self, judged: &MoveReview, taught: &[&Lessons], engine: &mut Engine) {
        let (position, nodes) = (self.before(judged.number), self.nodes / SCREENS_IN_A_REVIEW);
        let Some(hint) = hint(engine, &position, &Limits::nodes(nodes), self.stop) else {
            return;
        };
        let advice = Advice {
            source: "hints",
            position: &position,
            next: hint.next,
            prospect: hint.prospect,
            judge: Judge::quick(self.stop),
            nodes,
        };
        self.found.check_advice(advice, &mut self.long);
        let limits = Limits {
            lines: CANDIDATES,
            ..Limits::nodes(CANDIDATES as u64 * nodes)
        };
        let analysis = engine.search(&position, &limits, self.stop, &mut |_| {});
        let defences = defences(engine, &position, &[], nodes, self.stop, &mut |_| {});
        self.found
            .compare_screens(judged, taught, &hint, &analysis, &defences);
    }
}

impl Findings {
    fn require(&mut self, holds: bool, what: &str) {
        match holds {
            true => self.facts.push(what.to_owned()),
            false => self.faults.push(format!("not true of {what}")),
        }
    }
}
