//! `wuziqi merge`: libraries, games and folders as one tree.

use std::path::PathBuf;

use clap::Args;
use wuziqi_records::{Charset, Contents, Joining, MergeError, Merger, Note, Progress, ReadOptions};

use super::destination::Destination;
use super::input::{InputArgs, charset};
use super::{Failure, GlobalArgs, output};
use crate::locale::{Language, merge, records};
use crate::storage::remove_paths;
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat};

/// Of the games that are left out of one input, so many are named.
const MOST_NAMED: usize = 10;

#[derive(Debug, Args)]
pub(super) struct MergeArgs {
    #[command(flatten)]
    first: InputArgs,
    /// More files and folders, each of which adds what the tree lacks
    more: Vec<PathBuf>,
    /// The file to write: a RenLib library if it ends in .lib, and otherwise SGF
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Join lines that come to one position in another order
    #[arg(long)]
    transpositions: bool,
    /// Also join lines that are turned or mirrored images of each other
    #[arg(long)]
    symmetries: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// The character set of a library that is written [default: --encoding, else GBK]
    #[arg(long, value_name = "LABEL", value_parser = charset)]
    lib_encoding: Option<Charset>,
}

pub(super) fn run(global: &GlobalArgs, args: &MergeArgs) -> Result<(), Failure> {
    let language = global.language();
    let format = ExportFormat::of_path(&args.output).unwrap_or(ExportFormat::Sgf);
    if !matches!(format, ExportFormat::Sgf | ExportFormat::Lib) {
        return Err(Failure::Usage(tr!(language, "merge-format")));
    }
    let destination = Destination::open(language, Some(&args.output))?;
    let destination = destination.sparing(language, args.force)?;
    let joining = match (args.symmetries, args.transpositions) {
        (true, _) => Joining::Symmetries,
        (false, true) => Joining::Transpositions,
        (false, false) => Joining::Moves,
    };
    let mut merger = Merger::new(joining, Progress::default());
    add(&mut merger, &args.first, language)?;
    for file in &args.more {
        let size = merger.rules().map(|it| it.size());
        add(&mut merger, &args.first.for_another(file, size), language)?;
    }
    let tree = merger.finish();
    let mut tree = tree.map_err(|why| Failure::Failed(merge::cause(language, &why)))?;
    remove_paths(&mut tree);
    let charset = args.lib_encoding.or(args.first.encoding);
    let encoder = Encoder::for_command(language, charset.unwrap_or(Charset::GBK));
    let Encoded { bytes, losses } =
        (encoder.encode(format, &tree, tree.root())).map_err(Failure::Failed)?;
    losses.iter().for_each(|loss| output::note(loss));
    // A library holds set-up stones as moves, so it may have more than the tree.
    let moves = match format {
        ExportFormat::Lib => wuziqi_records::read(&bytes, &ReadOptions::default())
            .map_err(|why| Failure::Failed(records::read_error(language, &why)))?
            .record
            .move_count(),
        _ => tree.move_count(),
    };
    destination.deliver(language, bytes)?;
    let rules = merge::rules(language, tree.rules());
    output::note(&tr!(language, "merge-done", moves = moves, rules = rules));
    Ok(())
}

fn add(merger: &mut Merger, input: &InputArgs, language: Language) -> Result<(), Failure> {
    let contents = input.contents(language)?;
    let left_out = merger.add_contents(&contents).map_err(|why| {
        let mut text = merge::cause(language, &why);
        if matches!(why, MergeError::OtherRules { found, wanted } if found.size() == wanted.size())
        {
            text = tr!(language, "merge-give-rule", cause = text);
        }
        input.failure(language, text)
    })?;
    let notes = match &contents {
        Contents::Game(reading) => &reading.notes[..],
        Contents::Games(games) => {
            for (index, why) in left_out.iter().take(MOST_NAMED) {
                let text = tr!(
                    language,
                    "merge-left-out",
                    cause = merge::cause(language, why)
                );
                output::note(&input.about_game(language, games, *index, text));
            }
            if left_out.len() > MOST_NAMED {
                let text = tr!(language, "merge-left-out-in-all", count = left_out.len());
                output::note(&input.about(language, text));
            }
            games.notes()
        }
    };
    // The tree's rule and size are told at the end, and the faults have been.
    let is_news = |note: &&Note| {
        !matches!(
            note,
            Note::AssumedRule(_) | Note::AssumedSize(_) | Note::FaultyGames { .. }
        )
    };
    for note in notes.iter().filter(is_news) {
        output::note(&input.about(language, records::note(language, note)));
    }
    Ok(())
}
