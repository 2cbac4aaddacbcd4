//! `cargo lab puzzles`: adds the best positions of our own games to the set.

mod candidates;
pub(crate) mod exercises;
pub(crate) mod prove;
mod quotas;
mod shelf;
mod source;

use std::{
    cmp::Reverse,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use wuziqi_coach::{Puzzle, PuzzleSet};

use self::{
    quotas::{Kind, Quotas},
    source::{Source, SourceArgs, small_engine},
};
use crate::progress::ProgressLog;

const SET: &str = "assets/puzzles/puzzles.txt";
const HEADER: &str = "\
# Mined from games between wuziqi's levels by `cargo lab puzzles`.
# rating themes answer lesson goal moves rule size side solution black white
";
/// Weak players leave short wins on the board, and strong ones long wins. White is mostly the
/// stronger, which makes games longer and brings fouls about.
const PAIRINGS: [[u8; 2]; 7] = [[2, 2], [3, 4], [4, 4], [3, 5], [5, 5], [4, 5], [3, 3]];

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: SourceArgs,
    /// First solve and rate again the puzzles that are there
    #[arg(long)]
    regrade: bool,
    /// Look only for the rare themes, which is far quicker for each game
    #[arg(long)]
    rare: bool,
    /// The set to add to
    #[arg(long, default_value = SET)]
    file: PathBuf,
}

fn load(path: &Path) -> Result<PuzzleSet> {
    let read = || anyhow::Ok(PuzzleSet::parse(&fs::read_to_string(path)?)?);
    read().with_context(|| path.display().to_string())
}

/// Writes the lessons in their order, and then the rest by rating.
fn save(path: &Path, puzzles: &mut [Puzzle]) -> Result<()> {
    puzzles.sort_by_key(|rated| {
        let is_graded = rated.lesson.is_none();
        is_graded.then(|| (rated.rating(), rated.id()))
    });
    let mut text = HEADER.to_owned();
    for puzzle in puzzles {
        writeln!(text, "{puzzle}")?;
    }
    write(path, &text)
}

fn write(path: &Path, text: &str) -> Result<()> {
    // A run may be interrupted at any moment.
    let draft = path.with_extension("part");
    let write = || fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    write().with_context(|| path.display().to_string())
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let set = load(&args.file)?;
    let mut puzzles = Vec::from_iter(set.puzzles().iter().map(Puzzle::retagged));
    if args.regrade {
        for puzzle in &mut puzzles {
            let fresh = puzzle.regraded();
            *puzzle = fresh.with_context(|| format!("no longer a puzzle: {puzzle}"))?;
        }
    }
    save(&args.file, &mut puzzles)?;
    let source = Source::open(&args.source, &PAIRINGS)?;
    let (progress, mut quotas) = (ProgressLog::new(source.count), Quotas::left_by(&puzzles));
    if args.rare {
        quotas.keep_rare();
    }
    for number in 0..source.count {
        if let Some(game) = source.game(number, |rule| quotas.left_under(rule) > 0) {
            let found = candidates::in_game(&mut small_engine(), game, &quotas);
            if add_best(found, &mut puzzles, &mut quotas) {
                save(&args.file, &mut puzzles)?;
            }
        }
        progress.advance(format!("{} more wanted", quotas.total()));
    }
    println!("{} puzzles in {}", puzzles.len(), args.file.display());
    if quotas.total() > 0 {
        println!("Still wanted, of gomoku and renju: {quotas:?}");
    }
    Ok(())
}

/// A game gives at most one win and one defence, since its positions are much alike. Each is of
/// the kind that the set is shortest of. Returns whether any was added.
fn add_best(mut found: Vec<Puzzle>, puzzles: &mut Vec<Puzzle>, quotas: &mut Quotas) -> bool {
    found.retain(|new| puzzles.iter().all(|old| old.id() != new.id()));
    found.sort_by_key(|new| Reverse(quotas.left(Kind::of(new), new.rule())));
    let (wins, defences): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|new| new.defences().is_empty());
    let before = puzzles.len();
    for group in [wins, defences] {
        if let Some(best) = group.into_iter().find(|new| new.is_proved()) {
            quotas.count(&best);
            puzzles.push(best);
        }
    }
    puzzles.len() > before
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mining_keeps_what_was_there_and_adds_proved_puzzles() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("set.txt");
        let lesson = "990 five i8 five fours 1 freestyle 15 black i8 e8,f8,g8,h8 d8";
        fs::write(&file, lesson).unwrap();
        let args = Args {
            source: SourceArgs {
                games: 2,
                seed: 1,
                from: None,
            },
            regrade: false,
            rare: false,
            file,
        };
        run(&args).unwrap();
        let set = load(&args.file).unwrap();
        assert_eq!(set.puzzles()[0].to_string(), lesson);
        assert!(set.puzzles().len() > 1);
        assert_eq!(prove::unproved(&set, 1).unwrap(), [""; 0]);
        let false_set = PuzzleSet::parse(&lesson.replace("i8", "j8")).unwrap();
        assert_eq!(prove::unproved(&false_set, 1).unwrap().len(), 1);
    }
}
