//! `cargo lab book`: the engine's opening book, from its own search.

pub(crate) mod verdicts;

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow};
use wuziqi_engine::lab::{Book, is_lone_stone_by_edge};
use wuziqi_rules::{Board, Game, NamedOpening, Point, Rule, RuleSet};

use crate::progress::ProgressLog;

const FOURTH_MOVES: usize = 8;
/// As many as any rule but Yamaguchi can ask for.
const FIFTH_MOVES: usize = 10;
const ANSWERS_TO_A_LONE_STONE: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The book. Each line is saved as it is found, and those that are there are kept
    #[arg(default_value = "src/crates/engine/src/opening/book.txt")]
    file: PathBuf,
    /// Nodes for each line
    #[arg(long, default_value = "1500000", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut writer = Writer::open(args).with_context(|| args.file.display().to_string())?;
    let openings: Vec<_> = NamedOpening::ALL.into_iter().map(game_of).collect();
    let lone_stones = lone_stones(RuleSet::new(Rule::Freestyle, 15)?);
    let progress = ProgressLog::new(openings.len() + lone_stones.len());
    for opening in &openings {
        for (fourth, _) in writer.ranking(opening, FOURTH_MOVES)? {
            let mut game = opening.clone();
            game.play(fourth)?;
            writer.ranking(&game, FIFTH_MOVES)?;
        }
        progress.advance("renju openings".to_owned());
    }
    for game in &lone_stones {
        writer.ranking(game, ANSWERS_TO_A_LONE_STONE)?;
        progress.advance("first stones".to_owned());
    }
    Ok(())
}

fn game_of(opening: NamedOpening) -> Game {
    let mut game = Game::new(RuleSet::RENJU);
    for stone in opening.moves(game.rules().size()).into_iter().flatten() {
        game.play(stone).expect("a named opening is legal");
    }
    game
}

/// Each first stone that is near the edge.
fn lone_stones(rules: RuleSet) -> Vec<Game> {
    let opened = |stone| {
        let mut game = Game::new(rules);
        game.play(stone).ok()?;
        is_lone_stone_by_edge(&game).then_some(game)
    };
    Board::new(rules).points().filter_map(opened).collect()
}

struct Writer {
    book: Book,
    file: File,
    nodes: u64,
}

impl Writer {
    fn open(args: &Args) -> Result<Self> {
        let mut file = File::options().create(true).append(true).open(&args.file)?;
        let (text, nodes) = (fs::read_to_string(&args.file)?, args.nodes.into());
        let book = Book::parse(&text).map_err(|line| anyhow!("line {line} cannot be read"))?;
        if text.is_empty() {
            writeln!(file, "# Made by `cargo lab book --nodes {nodes}`.")?;
            writeln!(
                file,
                "# Rule, size and stones: the best moves, each with its score."
            )?;
        }
        Ok(Self { book, file, nodes })
    }

    /// The book's moves for `game`, which are searched first if it has none.
    fn ranking(&mut self, game: &Game, wanted: usize) -> Result<Vec<(Point, i32)>> {
        if self.book.get(game).is_none() {
            let line = self.book.add(game, wanted, self.nodes) + "\n";
            self.file.write_all(line.as_bytes())?;
        }
        Ok(self.book.get(game).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_that_was_cut_short_is_finished_as_it_would_have_been() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("book.txt");
        let args = Args { file, nodes: 1 };
        run(&args).unwrap();
        let whole = fs::read_to_string(&args.file).unwrap();
        let start: String = whole.split_inclusive('\n').take(40).collect();
        assert!(start.len() < whole.len());
        fs::write(&args.file, &start).unwrap();
        run(&args).unwrap();
        assert_eq!(fs::read_to_string(&args.file).unwrap(), whole);

        fs::write(&args.file, start + "renju 15 h8").unwrap();
        let refusal = format!("{:#}", run(&args).unwrap_err());
        assert!(refusal.ends_with("line 41 cannot be read"), "{refusal}");
    }
}
