//! `wuziqi convert`: a record in another format.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use wuziqi_records::{Charset, Format, NodeId, Record, SgfFile};

use super::destination::Destination;
use super::input::{InputArgs, charset, is_all_read};
use super::{Failure, GlobalArgs, output};
use crate::locale::{Language, records};
use crate::storage::remove_paths;
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat};
use crate::ui::picture::{LONGEST_CAPTION, Numbering, Presentation, node_after};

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
    /// Show the position after this many moves; an animation or a lesson ends there
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Words to write under a picture, or the title of a page
    #[arg(long, value_name = "TEXT", value_parser = caption)]
    caption: Option<String>,
    /// Show only the part of the board that has the stones
    #[arg(long)]
    crop: bool,
    /// The first move whose stone shows its number; an animation starts with it
    #[arg(long, value_name = "N")]
    first_number: Option<NonZeroUsize>,
    /// Count from 1 at the move that --first-number names
    #[arg(long, requires = "first_number")]
    renumber: bool,
}

fn caption(text: &str) -> Result<String, String> {
    match text.chars().count() <= LONGEST_CAPTION {
        true => Ok(text.to_owned()),
        false => Err(format!(
            "a caption has at most {LONGEST_CAPTION} characters"
        )),
    }
}

impl ConvertArgs {
    /// Refuses an option that `target` would ignore.
    fn check(&self, target: ExportFormat, language: Language) -> Result<(), Failure> {
        let is_presented = target.is_presented();
        let options = [
            (
                "--move",
                self.moves.is_some(),
                is_presented || target == ExportFormat::Link,
            ),
            ("--caption", self.caption.is_some(), is_presented),
            ("--crop", self.crop, is_presented),
            (
                "--first-number",
                self.first_number.is_some(),
                target.is_picture(),
            ),
        ];
        match options
            .iter()
            .find(|&&(_, is_given, is_used)| is_given && !is_used)
        {
            Some(&(option, ..)) => {
                let text = tr!(
                    language,
                    "cli-option-unused",
                    option = option,
                    format = target.name()
                );
                Err(Failure::Usage(text))
            }
            None => Ok(()),
        }
    }

    fn presentation(&self) -> Presentation {
        Presentation {
            caption: self.caption.clone().unwrap_or_default(),
            is_cropped: self.crop,
            numbering: Numbering {
                skipped: self.first_number.map_or(0, |it| it.get() - 1),
                restarts: self.renumber,
            },
        }
    }

    /// The node that `--move` names, or else the end of the main line.
    fn node(&self, record: &Record, language: Language) -> Result<NodeId, Failure> {
        let end = record.end();
        let Some(number) = self.moves else {
            return Ok(end);
        };
        node_after(record, end, number).ok_or_else(|| {
            let moves = record.move_number(end);
            let text = tr!(
                language,
                "cli-no-such-move",
                number = number.to_string(),
                moves = moves
            );
            self.input.failure(language, text)
        })
    }
}

pub(super) fn run(global: &GlobalArgs, args: &ConvertArgs) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let target = (args
        .to
        .or_else(|| ExportFormat::of_path(args.output.as_deref()?)))
    .ok_or_else(|| Failure::Usage(tr!(language, "cli-which-format")))?;
    args.check(target, language)?;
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
    if is_in_place && input.is_folder() {
        return Err(input.would_lose(language));
    }
    if target == ExportFormat::Sgf {
        return destination.deliver(language, as_sgf(input, is_in_place, language)?);
    }
    let mut game = input.read_aloud(language)?;
    let node = args.node(&game.record, language)?;
    let is_cut = node != game.record.end();
    if target == ExportFormat::Link {
        game.record.truncate(node);
    }
    let encoder = Encoder {
        language,
        charset: args.lib_encoding.or(input.encoding).unwrap_or(Charset::GBK),
        theme: global.theme.unwrap_or_default(),
        is_on_screen: false,
    };
    let encoded = encoder.present(target, &game.record, node, &args.presentation());
    let Encoded { bytes, losses } = encoded.map_err(|why| input.failure(language, why))?;
    let is_whole = losses.is_empty()
        && !target.is_presented()
        && !is_cut
        && game.games == 1
        && is_all_read(&game);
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
