//! `wuziqi convert`: a record in another format.

use std::path::PathBuf;

use clap::Args;
use wuziqi_records::Charset;

use super::destination::Destination;
use super::input::{InputArgs, charset};
use super::{Failure, GlobalArgs, output};
use crate::features::study::{Encoded, Encoder, Target};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct ConvertArgs {
    #[command(flatten)]
    input: InputArgs,
    /// The format to write [default: as the output is named]
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        required_unless_present = "output"
    )]
    to: Option<Target>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The character set of a library that is written [default: --encoding, else GBK]
    #[arg(long, value_name = "LABEL", value_parser = charset)]
    lib_encoding: Option<Charset>,
}

pub(super) fn run(global: &GlobalArgs, args: &ConvertArgs) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let target = (args.to.or_else(|| Target::of_path(args.output.as_deref()?)))
        .ok_or_else(|| Failure::Usage(tr!(language, "cli-which-format")))?;
    let destination = Destination::open(language, args.output.as_deref())?;
    if target.is_binary() && destination.is_terminal() {
        let text = tr!(
            language,
            "cli-binary-to-terminal",
            extension = target.extension()
        );
        return Err(Failure::Usage(text));
    }
    let games = match target {
        Target::Sgf => input.read_all_aloud(language)?,
        _ => vec![input.read_aloud(language)?],
    };
    let encoder = Encoder {
        language,
        charset: args.lib_encoding.or(input.encoding).unwrap_or(Charset::GBK),
        theme: global.theme.unwrap_or_default(),
        is_on_screen: false,
    };
    let (mut file, mut is_whole) = (Vec::new(), !target.is_picture());
    for record in games.iter().map(|game| &game.record) {
        let encoded = encoder.encode(target, record, record.end());
        let Encoded { bytes, losses } = encoded.map_err(|why| input.failure(language, why))?;
        is_whole &= losses.is_empty();
        for loss in losses {
            output::note(&input.about(language, loss));
        }
        file.extend(bytes);
    }
    if input.is_replaced_by(&destination) {
        input.check_whole(language, &games)?;
        if !is_whole {
            return Err(input.would_lose(language));
        }
    }
    destination.deliver(language, file)
}
