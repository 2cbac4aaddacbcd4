//! `cargo lab exercises`: fills the course's files with the cleanest positions that show each idea.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use wuziqi_coach::{Idea, Question, Reason, Survey, explain};
use wuziqi_rules::{Game, Rule};

use super::{
    shelf::Shelf,
    source::{Source, SourceArgs},
};
use crate::progress::ProgressLog;

const FOLDER: &str = "assets/course/exercises";
/// Weak players leave shapes on the board, and the others make positions that look like games.
const PAIRINGS: [[u8; 2]; 7] = [[1, 1], [2, 2], [3, 3], [2, 3], [3, 4], [1, 2], [4, 4]];
/// The winning chance by which a new exercise's estimates may be off, so that it outlasts a new
/// network.
const LEAST_MARGIN: f64 = 0.09;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The ideas to mine [default: all]
    #[arg(value_parser = idea)]
    ideas: Vec<Idea>,
    #[command(flatten)]
    source: SourceArgs,
    /// Where each idea has its file
    #[arg(long, default_value = FOLDER)]
    folder: PathBuf,
}

fn idea(name: &str) -> Result<Idea> {
    let names = || Vec::from_iter(Idea::ALL.iter().map(|it| it.name())).join(", ");
    name.parse()
        .map_err(|_| anyhow!("the ideas are {}", names()))
}

/// The exercises of one file, which need not exist yet.
fn load(path: &Path) -> Result<Vec<Question>> {
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        text => text.with_context(|| path.display().to_string())?,
    };
    let lines = (1..).zip(text.lines().map(str::trim));
    let read = |(number, line): (usize, &str)| {
        let place = || format!("{}:{number}", path.display());
        line.parse().with_context(place)
    };
    let is_exercise = |(_, line): &(usize, &str)| !line.is_empty() && !line.starts_with('#');
    lines.filter(is_exercise).map(read).collect()
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = |idea: Idea| args.folder.join(format!("{}.txt", idea.name()));
    let (mut shelves, mut used) = (Vec::new(), Vec::new());
    for &idea in Idea::ALL {
        let held = load(&file(idea))?;
        used.extend(held.iter().map(Question::id));
        if args.ideas.is_empty() || args.ideas.contains(&idea) {
            shelves.push(Shelf { idea, held });
        }
    }
    let source = Source::open(&args.source, &PAIRINGS)?;
    let progress = ProgressLog::new(source.count);
    for number in 0..source.count {
        shelves.retain(|shelf| shelf.missing() > 0);
        let gone = number as f64 / source.count as f64;
        let is_wanted = |rule| shelves.iter().any(|it| suits(rule, it.idea));
        let found = source
            .game(number, is_wanted)
            .map(|game| in_game(game, &shelves, gone));
        for (index, question) in found.into_iter().flatten() {
            let (shelf, id) = (&mut shelves[index], question.id());
            if !used.contains(&id) && shelf.add(question) {
                used.push(id);
                super::write(&file(shelf.idea), &shelf.text())?;
            }
        }
        let missing: usize = shelves.iter().map(Shelf::missing).sum();
        progress.advance(format!("{missing} more wanted"));
    }
    for shelf in shelves.iter().filter(|it| it.missing() > 0) {
        println!("{} lacks {}", shelf.idea.name(), shelf.missing());
    }
    Ok(())
}

/// Whether a game under `rule` could have been played under the idea's.
fn suits(rule: Rule, idea: Idea) -> bool {
    rule == Rule::Renju || idea.rule() != Rule::Renju
}

/// For each shelf, by its index, the earliest position of `game` that it wants. Later ones would
/// be much alike.
fn in_game(played: Game, shelves: &[Shelf], gone: f64) -> Vec<(usize, Question)> {
    let mut found = Vec::<(usize, Question)>::new();
    for game in positions(&played) {
        let mut surveys: Vec<(Rule, Option<Survey>)> = Vec::new();
        for (index, shelf) in shelves.iter().enumerate() {
            let (idea, rule) = (shelf.idea, shelf.idea.rule());
            let is_wanted = suits(game.rules().rule(), idea)
                && found.iter().all(|it| it.0 != index)
                && shelf.wants(&game, gone);
            if !is_wanted {
                continue;
            }
            if surveys.iter().all(|it| it.0 != rule) {
                surveys.push((rule, Survey::under(rule, &game)));
            }
            let survey = surveys.iter().find(|it| it.0 == rule);
            let finding = survey.and_then(|it| it.1.as_ref()?.find(idea));
            let clear = finding.filter(|it| it.margin >= LEAST_MARGIN);
            found.extend(clear.map(|it| (index, it.question)));
        }
    }
    found
}

/// The positions of `played`, in order. Our levels never overlook a four, as people do, so each
/// block is followed by what would have come of playing that side's next move in its place.
fn positions(played: &Game) -> Vec<Game> {
    let (mut game, mut positions) = (Game::new(played.rules()), Vec::new());
    let after = |game: &Game, next| {
        let mut then = game.clone();
        matches!(then.play(next), Ok(None)).then_some(then)
    };
    for (index, &next) in played.moves().iter().enumerate() {
        let is_block = matches!(explain(&game, next), Reason::BlocksLine(_));
        let slip = played.moves().get(index + 2).filter(|_| is_block);
        positions.extend(slip.and_then(|&slip| after(&game, slip)));
        let Some(then) = after(&game, next) else {
            break;
        };
        game = then;
        positions.push(game.clone());
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mining_keeps_what_was_there_and_adds_sound_exercises() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("block-four.txt");
        let first = "block-four freestyle 15 white i8 e8,f8,g8,h8 d8,g7,h9";
        fs::write(&file, first).unwrap();
        let source = SourceArgs {
            games: 12,
            seed: 1,
            from: None,
        };
        let (ideas, folder) = (vec![Idea::BlockFour], folder.path().to_owned());
        run(&Args {
            ideas,
            source,
            folder,
        })
        .unwrap();
        let mined = load(&file).unwrap();
        assert!(mined.len() > 1 && mined.iter().all(Question::is_sound));
        assert_eq!(mined[0], first.parse().unwrap());
    }
}
