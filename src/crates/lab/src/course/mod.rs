//! `cargo lab course`: mines the exercises of the course's unit on openings. `cargo lab prove`
//! checks them here too, with every file that makes up the course.

mod first_moves;
mod offers;
pub(crate) mod prove;
mod won;

use std::{fs, path::PathBuf, sync::atomic::AtomicBool};

use anyhow::{Context, Result};
use wuziqi_coach::Task;
use wuziqi_engine::{Engine, Limits, Options, ScoredLine};
use wuziqi_rules::{Game, Move, NamedOpening, Side};

pub(crate) const FOLDER: &str = "assets/course";
/// An example and five to ask.
const EXERCISES: usize = 6;
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, clap::ValueEnum)]
enum File {
    FirstMovesBlack,
    FirstMovesWhite,
    Kagetsu,
    Hogetsu,
    Swap2,
    Offers,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The files to write again
    #[arg(required = true)]
    files: Vec<File>,
    /// The course's folder
    #[arg(long, default_value = FOLDER)]
    folder: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    for &file in &args.files {
        let tasks = match file {
            File::FirstMovesBlack => first_moves::mine(Side::Black),
            File::FirstMovesWhite => first_moves::mine(Side::White),
            File::Kagetsu => won::mine("D4"),
            File::Hogetsu => won::mine("I7"),
            File::Swap2 => offers::mine_around_swap2(),
            File::Offers => offers::mine(),
        };
        let value = clap::ValueEnum::to_possible_value(&file).context("a file has a name")?;
        let name = value.get_name();
        let tasks = tasks.with_context(|| format!("too few exercises for {name}"))?;
        let lines = String::from_iter(tasks.iter().map(|task| format!("{task}\n")));
        let path = args.folder.join(format!("openings/{name}.txt"));
        let text = format!("# Mined by `cargo lab course {name}`.\n{lines}");
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn opened(opening: NamedOpening) -> Game {
    let board = Task::opening_board();
    let stones = opening.moves(board.rules().size()).into_iter().flatten();
    stones.fold(board, |game, stone| after(&game, stone.into()))
}

fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    game.play(next).expect("only legal moves are tried");
    game
}

/// The best `lines` of a search that gives the same on every machine.
fn best_lines(game: &Game, lines: usize, nodes: u64) -> Vec<ScoredLine> {
    let limits = Limits {
        lines,
        ..Limits::nodes(nodes)
    };
    let report = Engine::new(Options::default()).search(game, &limits, &NEVER, &mut |_| {});
    report.lines
}
