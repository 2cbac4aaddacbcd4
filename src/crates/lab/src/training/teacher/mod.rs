//! A network far too slow to play with, which learns from its own games and labels positions
//! for the engine's.
//!
//! It lives in a folder, with its games, and each run goes on from there. Its layers are in
//! PyTorch, so that a GPU can run them; all that knows the game is here.

mod distil;
mod game;
mod link;
mod study;
#[cfg(test)]
mod tests;
mod tree;

use std::{
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use super::{family::FamilyArgs, games, trainer::Start};
use link::Link;

#[derive(clap::Args)]
pub(crate) struct Home {
    /// Where the teacher and its games are kept
    folder: PathBuf,
    /// A Python that has PyTorch and NumPy
    #[arg(long, default_value = "python3")]
    python: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct TeachArgs {
    #[command(flatten)]
    home: Home,
    #[arg(long)]
    seconds: u64,
    /// For this many of them it learns from the engine's network, as a new teacher should
    #[arg(long, default_value_t = 0, value_name = "SECONDS")]
    imitate: u64,
    /// The size of its first steps, where 1 is that for a new teacher
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// The size of its last steps
    #[arg(long, default_value_t = 0.1, value_name = "RATE")]
    last_rate: f32,
}

#[derive(clap::Args)]
pub(crate) struct DistilArgs {
    #[command(flatten)]
    home: Home,
    #[arg(short, long)]
    output: PathBuf,
    /// Weights to go on from
    #[arg(long, value_name = "WEIGHTS")]
    from: PathBuf,
    /// The size of the steps from those weights, where 1 is that from random ones
    #[arg(long, default_value_t = 0.4)]
    rate: f32,
    /// Positions to train on
    #[arg(long, default_value_t = 50_000_000)]
    positions: usize,
    #[arg(long, default_value = "2")]
    threads: NonZeroUsize,
    #[command(flatten)]
    rules: FamilyArgs,
}

impl Home {
    fn network(&self) -> PathBuf {
        self.folder.join("teacher.pt")
    }

    fn games(&self) -> PathBuf {
        self.folder.join("teacher-games.txt")
    }

    fn with_link<T>(&self, work: impl FnOnce(&Link) -> Result<T>) -> Result<T> {
        let link = Link::start(&self.python, &self.network())?;
        let result = work(&link);
        link.finish().and(result)
    }
}

pub(crate) fn teach(args: &TeachArgs) -> Result<()> {
    let folder: &Path = &args.home.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let (games, _) = games::open_to_append(&args.home.games())?;
    let plan = study::Plan {
        length: Duration::from_secs(args.seconds),
        imitation: Duration::from_secs(args.imitate),
        pace: [args.rate, args.last_rate],
    };
    let lessons = (args.home).with_link(|link| study::run(link, &plan, &games))?;
    eprintln!("{lessons} new positions");
    Ok(())
}

pub(crate) fn distil(args: &DistilArgs) -> Result<()> {
    let network = args.home.network();
    ensure!(network.exists(), "there is no {}", network.display());
    let family = args.rules.family;
    let games = games::read_of(family, &args.home.games())?;
    let start = Start {
        file: &super::read(&args.from, family)?,
        rate: args.rate,
    };
    let fit = |link: &Link| {
        distil::run(
            link,
            family,
            &games,
            start,
            args.positions,
            args.threads.get(),
        )
    };
    super::save(&args.output, &args.home.with_link(fit)?)
}
