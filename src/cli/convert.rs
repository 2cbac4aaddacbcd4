//! `wuziqi convert`: a record in another format.

use std::path::PathBuf;

use clap::Args;
use wuziqi_records::{Charset, Format, SgfFile};

use super::destination::Destination;
use super::input::{InputArgs, charset, is_all_read};
use super::{Failure, GlobalArgs, output};
use crate::locale::{Language, records};
use crate::storage::remove_paths;
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat};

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
    to: Option<ExportFormat>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The character set of a library that is written [default: --encoding, else GBK]
    #[arg(long, value_name = "LABEL", value_parser = charset)]
    lib_encoding: Option<Charset>,
}

pub(super) fn run(global: &GlobalArgs, args: &ConvertArgs) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let target = (args
        .to
        .or_else(|| ExportFormat::of_path(args.output.as_deref()?)))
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
    let is_in_place = input.is_replaced_by(&destination);
    if target == ExportFormat::Sgf {
        return destination.deliver(language, as_sgf(input, is_in_place, language)?);
    }
    let game = input.read_aloud(language)?;
    let encoder = Encoder {
        language,
        charset: args.lib_encoding.or(input.encoding).unwrap_or(Charset::GBK),
        theme: global.theme.unwrap_or_default(),
        is_on_screen: false,
    };
    let encoded = encoder.encode(target, &game.record, game.record.end());
    let Encoded { bytes, losses } = encoded.map_err(|why| input.failure(language, why))?;
    let is_whole =
        losses.is_empty() && !target.is_picture() && game.games == 1 && is_all_read(&game);
    for loss in losses {
        output::note(&input.about(language, loss));
    }
    if is_in_place && !is_whole {
        return Err(input.would_lose(language));
    }
    destination.deliver(language, bytes)
}

/// The chosen game or all of them, of which only one is held at a time.
fn as_sgf(input: &InputArgs, is_in_place: bool, language: Language) -> Result<String, Failure> {
    let (mut file, mut count, mut games) = (SgfFile::default(), 0, 0);
    input.read_each_aloud(language, |mut game| {
        (count, games) = (count + 1, game.games);
        if !is_in_place {
            remove_paths(&mut game.record);
        } else if !is_all_read(&game) {
            return Err(input.would_lose(language));
        }
        // A library's first line is no game.
        if game.format != Format::Lib {
            game.record.state_final_result();
        }
        let pushed = file.push(&game.record);
        pushed.map_err(|error| input.failure(language, records::write_error(language, error)))
    })?;
    if is_in_place && count < games {
        return Err(input.would_lose(language));
    }
    Ok(file.into_text())
}
