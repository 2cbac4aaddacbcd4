//! `cargo lab audit`: are the coach's lessons true, and its reviews sound and repeatable?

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
    Allowance, Depth, GameLesson, Lessons, MoveReview, Pupil, Retry, Review, lessons, moves_to_win,
    review,
};
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_rules::{Game, Move, RuleSet, Side};

use self::truth::Doubt;
use crate::{board_args::BoardArgs, parallel, progress::ProgressLog};

/// A review's proof grows from the end of the game, and takes far more nodes to find from scratch.
const LONGER: u64 = 40;
/// About ten times what a deep lesson gives one position.
const DEEP_NODES: u64 = 400_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Games between levels 1 to 4 and careless scripted players
    #[arg(long, default_value = "200")]
    games: usize,
    /// Nodes for the review of each game, and for each search that checks it
    #[arg(long, default_value = "50000")]
    nodes: u64,
    /// The lessons are for somebody who plays against this level
    #[arg(long, default_value = "1")]
    level: u8,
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
            "One side's lessons took {median:.0?} at the median, and at most {slowest:.0?} ({moves} moves)"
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
    let mut found = Findings::default();
    let engine = &mut Engine::new(Options::default());
    let reviewed = |engine: &mut Engine| {
        review(
            engine,
            &game,
            Allowance::Nodes(args.nodes),
            stop,
            &mut |_| {},
        )
    };
    let first = reviewed(engine);
    found.check_review(&game, &first, engine, &Limits::nodes(args.nodes), stop);
    // By now the engine has memories, which must make no difference.
    let mut is_repeated = reviewed(engine) == first;
    for side in Side::ALL {
        let (pupil, started) = (
            Pupil::new(Some(side), Depth::against_level(args.level)),
            Instant::now(),
        );
        let taught = lessons(&game, pupil, stop).unwrap_or_default();
        found.times.push(started.elapsed());
        is_repeated &= lessons(&game, pupil, stop).as_ref() == Some(&taught);
        found.check_lessons(&game, side, &taught, stop);
    }
    found.require(is_repeated, "games: the same review and lessons twice");
    (found, game)
}

impl Findings {
    fn require(&mut self, holds: bool, what: &str) {
        match holds {
            true => self.facts.push(what.to_owned()),
            false => self.faults.push(format!("not true of {what}")),
        }
    }

    fn check_lessons(&mut self, game: &Game, side: Side, taught: &Lessons, stop: &AtomicBool) {
        if game.winner() == Some(side.opponent()) {
            self.facts.push("games: lost".to_owned());
            self.require(
                !taught.list.is_empty(),
                "games: lost, and the loser has a lesson",
            );
        }
        for lesson @ GameLesson { number, kind, .. } in &taught.list {
            self.facts.push(format!("kinds of lesson: {}", kind.name()));
            if lesson.is_deep {
                self.check_deep_lesson(lesson, stop);
            }
            let verdict = match truth::check(game, lesson) {
                Ok(()) => "confirmed",
                Err(Doubt::TooDeep) => "too deep to confirm in full",
                Err(Doubt::Estimate) => "an estimate, not checked",
                Err(Doubt::False(why)) => {
                    let (kind, better, moves) = (kind.name(), &lesson.better, lesson.moves);
                    self.faults.push(format!(
                        "move {number}, {kind} in {moves}, {better:?}: {why}"
                    ));
                    "false"
                }
            };
            self.facts.push(format!("lessons: {verdict}"));
            let is_right = |next: Move| lesson.judge(next, stop) == Some(Retry::Right);
            let agrees =
                lesson.better.iter().all(|&it| is_right(it.into())) && !is_right(lesson.played);
            self.require(
                agrees,
                "second tries: a lesson's answers are right, and its move is not",
            );
        }
    }

    /// The plain search knows no quiet move, so the engine is asked again, on far more nodes.
    fn check_deep_lesson(&mut self, lesson: &GameLesson, stop: &AtomicBool) {
        let loses_in = |next: Move| {
            let mut game = lesson.position.clone();
            game.replay(next).ok()?;
            let (engine, limits) = (
                &mut Engine::new(Options::default()),
                Limits::nodes(DEEP_NODES),
            );
            match engine.search(&game, &limits, stop, &mut |_| {}).score()? {
                Score::Win(plies) => Some(moves_to_win(plies)),
                _ => None,
            }
        };
        let (played, better) = (loses_in(lesson.played), loses_in(lesson.better[0].into()));
        self.require(
            played.is_some() && better.is_none_or(|moves| moves > lesson.moves),
            "deep lessons: a longer search proves the loss, and none as quick after the answer",
        );
        if better.is_some() && lesson.prospect == wuziqi_coach::Prospect::Holds {
            self.facts
                .push("deep lessons: the answer loses too, later".to_owned());
        }
    }

    fn check_review(
        &mut self,
        game: &Game,
        review: &Review,
        engine: &mut Engine,
        limits: &Limits,
        stop: &AtomicBool,
    ) {
        let instead = |judged: &MoveReview, line: &[Move]| {
            let mut game = game.clone();
            while game.moves().len() >= judged.number && game.undo().is_some() {}
            line.iter()
                .all(|&next| game.replay(next).is_ok())
                .then_some(game)
        };
        for judged in review
            .notable()
            .filter(|it| matches!(it.after, Score::Loss(_)))
        {
            let end = instead(judged, &[&[judged.played], &judged.refutation[..]].concat());
            let refutes = end.is_some_and(|end| end.winner() == Some(judged.side.opponent()));
            self.require(refutes, "refutations: proved, and played out to the win");
        }
        let Some((worst, better)) = review.worst().and_then(|it| Some((it, it.better_move()?)))
        else {
            return;
        };
        // The other side's prospects after each move, which a longer search may see differently.
        let [played, better] = [worst.played, better].map(|next| {
            let report =
                instead(worst, &[next]).map(|game| engine.search(&game, limits, stop, &mut |_| {}));
            match report.and_then(|report| report.score()) {
                Some(Score::Win(plies)) => 2.0 - f64::from(plies) / 1000.0,
                score => score.map_or(0.0, Score::win_chance),
            }
        });
        if let (Score::Loss(2..), Some(game)) = (worst.after, instead(worst, &[worst.played])) {
            let longer = Limits::nodes(limits.nodes.unwrap_or(0).saturating_mul(LONGER));
            let score = engine.search(&game, &longer, stop, &mut |_| {}).score();
            self.require(
                matches!(score, Some(Score::Win(_))),
                "worst moves: proved to lose, and proved again by a longer search",
            );
        }
        let verdict = if better < played {
            "agrees"
        } else {
            "does not agree"
        };
        self.facts.push(format!(
            "worst moves: a longer search {verdict} that the better move is better"
        ));
    }
}
