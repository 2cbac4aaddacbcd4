//! New weights from nothing but our own games.

mod backprop;
mod board;
mod calibration;
mod duel;
mod games;
mod linear;
mod model;
mod optimiser;
mod samples;
mod selfplay;
#[cfg(test)]
mod tests;
mod trainer;

use std::{
    fs,
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::{Engine, Options, lab::Weights};
use wuziqi_rules::Game;

use crate::board_args::BoardArgs;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Make weights from nothing, in rounds of self-play, training and a match; run it again to resume
    Learn {
        /// Where games and weights are kept; the result is best.bin
        folder: PathBuf,
        #[arg(long, default_value_t = 9)]
        rounds: u32,
        #[command(flatten)]
        effort: Effort,
    },
    /// Add self-play games to a file until it has enough
    Selfplay {
        file: PathBuf,
        #[arg(long)]
        games: usize,
        /// [default: the engine's own]
        #[arg(long)]
        weights: Option<PathBuf>,
        #[command(flatten)]
        effort: Effort,
    },
    /// Fit new weights to files of self-play games
    Train {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[arg(short, long)]
        output: PathBuf,
        /// Weights to go on from [default: random ones]
        #[arg(long, value_name = "WEIGHTS")]
        from: Option<PathBuf>,
        #[arg(long, default_value_t = EPOCHS)]
        epochs: usize,
        #[arg(long, default_value = "2")]
        threads: NonZeroUsize,
    },
    /// Play one file of weights against another at a node limit
    Duel {
        challenger: PathBuf,
        /// [default: the engine's own]
        holder: Option<PathBuf>,
        /// Openings, each played with both colours
        #[arg(long, default_value = "200")]
        pairs: NonZeroUsize,
        #[command(flatten)]
        effort: Effort,
    },
    /// Compare the winning chances shown to players with the results of self-play
    Calibrate {
        #[arg(long, default_value_t = 1000)]
        games: usize,
        #[command(flatten)]
        effort: Effort,
    },
    /// Print balanced openings for matches
    Openings {
        #[arg(long, default_value_t = 100)]
        count: u64,
        /// Use the computer's Swap2 offers
        #[arg(long)]
        swap2: bool,
        #[command(flatten)]
        board: BoardArgs,
    },
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Effort {
    /// Nodes a move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// Games at a time
    #[arg(long, default_value = "2")]
    parallel: NonZeroUsize,
}

const EPOCHS: usize = 6;

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Learn {
                folder,
                rounds,
                effort,
            } => learn(&folder, rounds, effort),
            Self::Selfplay {
                file,
                games,
                weights,
                effort,
            } => selfplay::extend(
                &file,
                games,
                &load(weights.as_deref())?,
                effort.nodes,
                effort.parallel.get(),
            ),
            Self::Train {
                files,
                output,
                from,
                epochs,
                threads,
            } => {
                let start = from.as_deref().map(read).transpose()?;
                save(
                    &output,
                    &trainer::train(&files, start.as_deref(), epochs, threads.get())?,
                )
            }
            Self::Duel {
                challenger,
                holder,
                pairs,
                effort,
            } => {
                let (challenger, holder) = (load(Some(&challenger))?, load(holder.as_deref())?);
                let score = duel::score(
                    &challenger,
                    &holder,
                    pairs.get(),
                    effort.nodes,
                    effort.parallel.get(),
                )?;
                Ok(writeln!(
                    std::io::stdout(),
                    "the challenger scored {:.1}%",
                    100.0 * score
                )?)
            }
            Self::Calibrate { games, effort } => {
                calibration::run(games, effort.nodes, effort.parallel.get())
            }
            Self::Openings {
                count,
                swap2,
                board,
            } => print_openings(count, swap2, &board),
        }
    }
}

/// Early rounds are small, since the first weights improve on very few games.
fn learn(folder: &Path, rounds: u32, Effort { nodes, parallel }: Effort) -> Result<()> {
    const FIRST_GAMES: usize = 500;
    const ROUNDS_OF_GROWTH: u32 = 6;
    const ROUNDS_REMEMBERED: u32 = 4;
    const MATCH_PAIRS: usize = 100;

    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (best, games_of) = (folder.join("best.bin"), |round| {
        folder.join(format!("games-{round}.txt"))
    });
    if !best.exists() {
        let factors = model::Factors::new();
        save(
            &best,
            &factors.quantise(&factors.random_parameters(&mut ChaCha8Rng::seed_from_u64(1))),
        )?;
    }
    for round in 0..rounds {
        let finished = folder.join(format!("weights-{round}.bin"));
        if finished.exists() {
            continue;
        }
        eprintln!("round {round}");
        let holder = load(Some(&best))?;
        selfplay::extend(
            &games_of(round),
            FIRST_GAMES << round.min(ROUNDS_OF_GROWTH),
            &holder,
            nodes,
            parallel.get(),
        )?;
        let files: Vec<_> = (round.saturating_sub(ROUNDS_REMEMBERED - 1)..=round)
            .map(games_of)
            .collect();
        let bytes = trainer::train(&files, Some(&read(&best)?), EPOCHS, parallel.get())?;
        let score = duel::score(
            &Arc::new(Weights::from_bytes(&bytes)?),
            &holder,
            MATCH_PAIRS,
            nodes,
            parallel.get(),
        )?;
        eprintln!(
            "round {round}: the new weights scored {:.1}%",
            100.0 * score
        );
        if score > 0.5 {
            save(&best, &bytes)?;
        }
        save(&finished, &bytes)?;
    }
    Ok(())
}

/// One opening a line, with row 1 at the top, as match runners read them.
fn print_openings(count: u64, swap2: bool, board: &BoardArgs) -> Result<()> {
    const NODES: u64 = 100_000;
    let (rules, engine, stop) = (
        board.rules()?,
        Engine::new(Options::default()),
        AtomicBool::new(false),
    );
    for seed in 0..count {
        let points = match swap2 {
            true => engine.swap2_offer(rules, seed, &stop).to_vec(),
            false => {
                engine.balanced_moves(&Game::new(rules), 3 + seed as usize % 5, seed, NODES, &stop)
            }
        };
        let flipped = points
            .iter()
            .map(|point| wuziqi_rules::Point::new(point.column(), rules.size() - 1 - point.row()));
        writeln!(
            std::io::stdout(),
            "{}",
            flipped.map(|point| point.to_string()).collect::<String>()
        )?;
    }
    Ok(())
}

fn load(path: Option<&Path>) -> Result<Arc<Weights>> {
    let Some(path) = path else {
        return Ok(Weights::embedded());
    };
    Ok(Arc::new(Weights::from_bytes(&read(path)?)?))
}

/// The bytes of a sound weights file.
fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).map_err(anyhow::Error::from);
    let checked = bytes.and_then(|bytes| Ok(Weights::from_bytes(&bytes).and(Ok(bytes))?));
    checked.with_context(|| format!("cannot use {}", path.display()))
}

/// Through a second name, so that an interrupted run leaves no half of a file.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
