//! New weights from nothing but our own games.

mod backprop;
mod board;
mod calibration;
mod duel;
mod family;
pub(crate) mod games;
mod linear;
mod model;
mod optimiser;
mod regions;
mod samples;
mod selfplay;
mod side_lines;
mod teacher;
#[cfg(test)]
mod tests;
mod trainer;
mod tuner;

use std::{
    fs,
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{Family, Weights};

use self::{family::FamilyArgs, selfplay::Player, trainer::Start, tuner::Changed};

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
        /// Play short side lines, which leave the games of this file by doubtful moves
        #[arg(long, value_name = "FILE")]
        leaving: Option<PathBuf>,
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
        /// The size of the steps from those weights, where 1 is that from random ones
        #[arg(long, default_value_t = RESUMED_RATE, requires = "from")]
        rate: f32,
        #[arg(long, default_value_t = EPOCHS)]
        epochs: usize,
        #[arg(long, default_value = "2")]
        threads: NonZeroUsize,
        #[command(flatten)]
        rules: FamilyArgs,
    },
    /// Let the teacher, a large network, play itself and learn; run it again to go on
    Teach(teacher::TeachArgs),
    /// Fit new weights to the teacher's opinions
    Distil(teacher::DistilArgs),
    /// Play one file of weights against another at a node limit, under SPRT
    Duel {
        challenger: PathBuf,
        /// [default: the engine's own]
        holder: Option<PathBuf>,
        /// Changes to the challenger's search, as NAME=VALUE,...
        #[arg(long, default_value = "", hide_default_value = true)]
        set: Changed,
        /// The most openings, each played with both colours
        #[arg(long, default_value = "1000")]
        pairs: NonZeroUsize,
        #[command(flatten)]
        effort: Effort,
    },
    /// Fit the search's parameters by SPSA, and print them
    Tune {
        /// [default: the engine's own]
        #[arg(long)]
        weights: Option<PathBuf>,
        /// Changes to start from, as NAME=VALUE,...
        #[arg(long, default_value = "", hide_default_value = true)]
        set: Changed,
        /// Openings, each played with both colours
        #[arg(long, default_value_t = 2000)]
        pairs: usize,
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
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Effort {
    /// Nodes a move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    #[command(flatten)]
    rules: FamilyArgs,
    /// Games at a time
    #[arg(long, default_value = "2")]
    parallel: NonZeroUsize,
}

const EPOCHS: usize = 6;
const RESUMED_RATE: f32 = 0.5;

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
                leaving,
                weights,
                effort,
            } => self_play(
                &file,
                games,
                leaving.as_deref(),
                &load(weights.as_deref(), effort.rules.family)?,
                effort,
            ),
            Self::Train {
                files,
                output,
                from,
                rate,
                epochs,
                threads,
                rules: FamilyArgs { family },
            } => {
                let start = from.map(|path| read(&path, family)).transpose()?;
                let start = start.as_deref().map(|file| Start { file, rate });
                save(
                    &output,
                    &trainer::train(family, &files, start, epochs, threads.get())?,
                )
            }
            Self::Teach(args) => teacher::teach(&args),
            Self::Distil(args) => teacher::distil(&args),
            Self::Duel {
                challenger,
                holder,
                set: Changed(params),
                pairs,
                effort,
            } => {
                let challenger =
                    Player::new(&load(Some(&challenger), effort.rules.family)?).with_params(params);
                let holder = Player::new(&load(holder.as_deref(), effort.rules.family)?);
                let tally = duel::tally([&challenger, &holder], pairs.get(), effort)?;
                Ok(writeln!(std::io::stdout(), "{}", duel::describe(tally))?)
            }
            Self::Tune {
                weights,
                set: Changed(params),
                pairs,
                effort,
            } => {
                let player = Player::new(&load(weights.as_deref(), effort.rules.family)?)
                    .with_params(params);
                let fitted = tuner::run(&player, pairs, effort)?;
                Ok(writeln!(std::io::stdout(), "{}", tuner::describe(fitted))?)
            }
            Self::Calibrate { games, effort } => calibration::run(games, effort),
        }
    }
}

/// Fills `file` with whole games, or with side lines that are `leaving` those of another file.
fn self_play(
    file: &Path,
    total: usize,
    leaving: Option<&Path>,
    weights: &Arc<Weights>,
    effort: Effort,
) -> Result<()> {
    let sources = leaving
        .map(|path| games::read_of(effort.rules.family, path))
        .transpose()?;
    selfplay::extend(file, total, effort.parallel.get(), |seed| match &sources {
        Some(games) => side_lines::play(games, weights, effort.nodes, seed),
        None => selfplay::play(effort.rules.family, weights, effort.nodes, seed),
    })
}

/// Early rounds are small, since the first weights improve on very few games.
fn learn(folder: &Path, rounds: u32, effort: Effort) -> Result<()> {
    const FIRST_GAMES: usize = 500;
    const ROUNDS_OF_GROWTH: u32 = 6;
    const ROUNDS_REMEMBERED: u32 = 4;
    const SIDE_LINES_PER_GAME: usize = 6;
    const SIDE_LINE_NODES: u64 = 400;
    const MATCH_PAIRS: usize = 1000;

    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (best, threads) = (folder.join("best.bin"), effort.parallel.get());
    let files_of =
        |round| ["games", "lines"].map(|kind| folder.join(format!("{kind}-{round}.txt")));
    if !best.exists() {
        let factors = model::Factors::new(effort.rules.family);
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
        let holder = load(Some(&best), effort.rules.family)?;
        let ([games, lines], count) = (files_of(round), FIRST_GAMES << round.min(ROUNDS_OF_GROWTH));
        self_play(&games, count, None, &holder, effort)?;
        let shallow = Effort {
            nodes: SIDE_LINE_NODES,
            ..effort
        };
        self_play(
            &lines,
            SIDE_LINES_PER_GAME * count,
            Some(&games),
            &holder,
            shallow,
        )?;
        let files: Vec<_> = (round.saturating_sub(ROUNDS_REMEMBERED - 1)..=round)
            .flat_map(files_of)
            .collect();
        let start = Start {
            file: &read(&best, effort.rules.family)?,
            rate: RESUMED_RATE,
        };
        let bytes = trainer::train(effort.rules.family, &files, Some(start), EPOCHS, threads)?;
        let challenger = Arc::new(Weights::from_bytes(&bytes)?);
        let players = [&challenger, &holder].map(Player::new);
        let tally = duel::tally(players.each_ref(), MATCH_PAIRS, effort)?;
        eprintln!("round {round}: {}", duel::describe(tally));
        if duel::TEST.accepted(tally) == Some(duel::TEST.high) {
            save(&best, &bytes)?;
        }
        save(&finished, &bytes)?;
    }
    Ok(())
}

fn load(path: Option<&Path>, family: Family) -> Result<Arc<Weights>> {
    let Some(path) = path else {
        return Ok(family.weights());
    };
    Ok(Arc::new(Weights::from_bytes(&read(path, family)?)?))
}

/// The bytes of a sound weights file that can serve `family`.
fn read(path: &Path, family: Family) -> Result<Vec<u8>> {
    let checked = || {
        let bytes = fs::read(path)?;
        let fits = Weights::from_bytes(&bytes)?.views() == family.views();
        ensure!(fits, "the weights are not for {family:?}");
        Ok(bytes)
    };
    checked().with_context(|| format!("cannot use {}", path.display()))
}

/// Through a second name, so that an interrupted run leaves no half of a file.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
