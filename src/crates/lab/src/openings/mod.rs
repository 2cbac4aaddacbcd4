//! Openings that are even to a deep search. One that is already decided gives each player a win,
//! whatever their strength.

mod file;

use std::{
    collections::HashSet,
    fs::{self, File},
    io::Write,
    num::NonZeroUsize,
    ops::ControlFlow,
    path::PathBuf,
    sync::{LazyLock, atomic::AtomicBool},
};

use anyhow::{Context, Result};
use wuziqi_engine::{Engine, Options, lab::canonical};
use wuziqi_rules::{Game, RuleSet};

use crate::{board_args::BoardArgs, parallel, progress::ProgressLog};
pub(crate) use file::load;

/// The searches that must all find an opening even: each one's part of the nodes, and the
/// largest lead that it accepts.
const CHECKS: [(u64, i32); 3] = [(16, 70), (4, 90), (1, 120)];
/// The part of the nodes that goes to choosing among random clusters.
const CHOOSING_PART: u64 = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Each opening is saved as it is found, and those that are there are kept
    file: PathBuf,
    #[arg(long, default_value_t = 1000)]
    count: usize,
    /// Nodes of the deepest search
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// Openings at a time
    #[arg(long, default_value = "2")]
    parallel: NonZeroUsize,
    #[command(flatten)]
    board: BoardArgs,
}

/// The lab's own openings for `rules`, where it has some. They are kept out of training.
pub(crate) fn fixed(rules: RuleSet) -> Option<&'static [Game]> {
    static LISTS: LazyLock<[Vec<Game>; 2]> = LazyLock::new(|| {
        [
            (include_str!("freestyle-19.txt"), RuleSet::GOMOKU),
            (include_str!("renju-15.txt"), RuleSet::RENJU),
        ]
        .map(|(text, rules)| file::parse(text, rules).expect("a test reads the openings"))
    });
    let is_for_rules = |list: &&[Game]| list.first().is_some_and(|it| it.rules() == rules);
    LISTS.iter().map(Vec::as_slice).find(is_for_rules)
}

/// The most even cluster of `stones` that `nodes` of search find.
pub(crate) fn balanced(rules: RuleSet, stones: usize, seed: u64, nodes: u64) -> Result<Game> {
    let (mut game, engine) = (Game::new(rules), Engine::new(Options::default()));
    for point in engine.balanced_moves(&game, stones, seed, nodes, &AtomicBool::new(false)) {
        game.play(point)?;
    }
    Ok(game)
}

pub(crate) fn run(args: &Args) -> Result<()> {
    extend(args).with_context(|| args.file.display().to_string())
}

fn extend(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let mut saved = File::options().create(true).append(true).open(&args.file)?;
    let text = fs::read_to_string(&args.file)?;
    let earlier = file::parse(&text, rules)?;
    let key = |opening: &Game| canonical(opening.board()).0;
    let mut known: HashSet<_> = earlier.iter().map(key).collect();
    if known.len() >= args.count {
        return Ok(());
    }
    if !text.is_empty() && !text.ends_with('\n') {
        writeln!(saved)?;
    }
    let progress = ProgressLog::new(args.count - known.len());
    // A fresh seed, so that a resumed run does not search the same clusters again.
    let first_seed = u64::from(rand::random::<u32>());
    let attempt = |number: usize, stop: &AtomicBool| {
        let (stones, seed) = (3 + number % 5, first_seed + number as u64);
        let opening = balanced(rules, stones, seed, args.nodes / CHOOSING_PART)?;
        anyhow::Ok(is_even(&opening, args.nodes, stop).then_some(opening))
    };
    let keep = |found: Result<Option<Game>>| {
        if let Some(opening) = found?.filter(|it| known.insert(key(it))) {
            writeln!(saved, "{}", file::line(&opening))?;
            progress.advance("openings".to_owned());
        }
        Ok(match known.len() < args.count {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        })
    };
    parallel::run(usize::MAX, args.parallel.get(), || attempt, keep)
}

fn is_even(opening: &Game, nodes: u64, stop: &AtomicBool) -> bool {
    let engine = Engine::new(Options::default());
    (CHECKS.into_iter())
        .all(|(part, most)| engine.lead_of_mover(opening, nodes / part, stop).abs() < most)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct CommandLine {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn the_fixed_openings_are_legal_and_all_different() {
        for rules in [RuleSet::GOMOKU, RuleSet::RENJU] {
            let openings = fixed(rules).unwrap();
            let keys: HashSet<_> = openings.iter().map(|it| canonical(it.board()).0).collect();
            assert_eq!([keys.len(), openings.len()], [1000; 2]);
        }
    }

    #[test]
    fn a_decided_opening_is_not_even() {
        let opening = &file::parse("j10a1k11s1", RuleSet::GOMOKU).unwrap()[0];
        assert!(!is_even(opening, 16_000, &false.into()));
    }

    #[test]
    fn a_file_is_filled_up_and_keeps_what_it_had() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("openings.txt");
        fs::write(&path, "h8i9").unwrap();
        let words = [
            "openings",
            path.to_str().unwrap(),
            "--count=3",
            "--nodes=2000",
        ];
        run(&CommandLine::parse_from(words).args).unwrap();
        let openings = load(&path, RuleSet::GOMOKU).unwrap();
        assert_eq!((openings.len(), &*file::line(&openings[0])), (3, "h8i9"));
    }
}
