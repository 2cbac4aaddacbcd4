//! `wuziqi convert`: a record in another format.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use wuziqi_records::{ExportError, Exported, Record, export_moves, export_psq, write_sgf};

use super::destination::Destination;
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
    let destination = Destination::open(language, args.output.as_deref())?;
    let flat = |write: fn(&Record) -> Result<Exported, ExportError>| {
        let game = input.read_aloud(language)?;
        let written = write(&game.record)
            .map_err(|error| input.failure(language, records::write_error(language, error)))?;
        Ok((vec![game], written))
    };
    let (
        games,
        Exported {
            content, omissions, ..
        },
    ) = match args.to {
        Target::Psq => flat(export_psq)?,
        Target::Moves => flat(export_moves)?,
        Target::Sgf => {
            let games = input.read_all_aloud(language)?;
            let text = games.iter().map(|game| write_sgf(&game.record)).collect();
            (games, Exported::whole(text))
        }
    };
    for &loss in &omissions {
        output::note(&input.about(language, records::loss(language, loss)));
    }
    if input.is_replaced_by(&destination) {
        input.check_whole(language, &games)?;
        if !omissions.is_empty() {
            return Err(input.would_lose(language));
        }
    }
    destination.deliver(language, &content)
}
