//! `wuziqi drill`: a repertoire to learn.

use clap::{Args, ValueEnum};
use wuziqi_rules::Side;

use super::input::InputArgs;
use super::{Failure, GlobalArgs, play};
use crate::app::Launch;
use crate::model::Network;

#[derive(Debug, Args)]
pub(super) struct DrillArgs {
    #[command(flatten)]
    input: InputArgs,
    /// The side whose moves you are to know
    #[arg(long, ignore_case = true)]
    side: Colour,
    /// Repeat the computer's choices exactly
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Colour {
    Black,
    White,
}

pub(super) fn run(global: &GlobalArgs, args: &DrillArgs) -> Result<(), Failure> {
    let side = match args.side {
        Colour::Black => Side::Black,
        Colour::White => Side::White,
    };
    let launch = Launch::Drill(args.input.material(global.language())?, side);
    play::run_with(global, launch, args.seed, Network::default())
}
