//! `wuziqi convert`: a record in another format.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use wuziqi_records::{write_moves, write_psq, write_sgf};

use super::input::InputArgs;
use super::{Failure, GlobalArgs, output};
use crate::locale::records;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Sgf,
    Psq,
    Moves,
}

#[derive(Debug, Args)]
pub(super) struct ConvertArgs {
    #[command(flatten)]
    input: InputArgs,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(global: &GlobalArgs, args: &ConvertArgs) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let deliver = |text: &str| output::deliver(language, args.output.as_deref(), text);
    let write = match args.to {
        Target::Psq => write_psq,
        Target::Moves => write_moves,
        Target::Sgf => {
            let games = input.read_all_aloud(language)?;
            return deliver(
                &games
                    .iter()
                    .map(|game| write_sgf(&game.record))
                    .collect::<String>(),
            );
        }
    };
    let written = write(&input.read_aloud(language)?.record)
        .map_err(|error| input.failure(language, records::write_error(language, error)))?;
    for loss in written.losses {
        output::note(&input.about(language, records::loss(language, loss)));
    }
    deliver(&written.text)
}
