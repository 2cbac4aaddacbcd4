//! `wuziqi convert`: a record in another format.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::Args;
use wuziqi_records::{
    Book, Charset, Collection, Contents, Format, NodeId, Note, Progress, Reading, Record, SgfFile,
};
use wuziqi_rules::Side;

use super::destination::Destination;
use super::input::{InputArgs, charset, is_all_read};
use super::{Failure, GlobalArgs, output};
use crate::locale::{Language, records};
use crate::storage::remove_paths;
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat};
use crate::ui::handout::sheet;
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
    /// Take the file as a problem book, and write a sheet of its problems
    #[arg(long, conflicts_with = "moves")]
    problems: bool,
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
    fn target(&self, language: Language) -> Result<ExportFormat, Failure> {
        let output = self.output.as_deref();
        let named = self.to.or_else(|| ExportFormat::of_path(output?));
        named.ok_or_else(|| {
            Failure::Usage(match output.and_then(Path::extension) {
                Some(it) if it.eq_ignore_ascii_case("pdf") => tr!(language, "cli-no-pdf"),
                _ => tr!(language, "cli-which-format"),
            })
        })
    }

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
            ("--problems", self.problems, target == ExportFormat::Html),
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
    fn node(&self, record: &Record, language: Language) -> Result<NodeId, String> {
        let end = record.end();
        let Some(number) = self.moves else {
            return Ok(end);
        };
        node_after(record, end, number).ok_or_else(|| {
            let moves = record.move_number(end);
            tr!(
                language,
                "cli-no-such-move",
                number = number.to_string(),
                moves = moves
            )
        })
    }

    /// One game as `target`, and whether `--move` has cut it short.
    fn encode(
        &self,
        encoder: &Encoder,
        target: ExportFormat,
        record: &mut Record,
    ) -> Result<(Encoded, bool), String> {
        let node = self.node(record, encoder.language)?;
        let is_cut = node != record.end();
        if target == ExportFormat::Link {
            record.truncate(node);
        }
        Ok((
            encoder.present(target, record, node, &self.presentation())?,
            is_cut,
        ))
    }
}

pub(super) fn run(global: &GlobalArgs, args: &ConvertArgs) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let target = args.target(language)?;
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
    if is_in_place && target.is_presented() {
        return Err(input.would_lose(language));
    }
    let encoder = Encoder {
        language,
        charset: args.lib_encoding.or(input.encoding).unwrap_or(Charset::GBK),
        theme: global.theme.unwrap_or_default(),
        is_on_screen: false,
    };
    if matches!(target, ExportFormat::Moves | ExportFormat::Link)
        && let Some(games) = input.all_games(language)?
    {
        if is_in_place {
            return Err(input.would_lose(language));
        }
        return destination.deliver(language, as_lines(args, &encoder, target, &games)?);
    }
    let mut game = match target {
        ExportFormat::Html => match input.contents(language)? {
            book if args.problems || args.moves.is_none() && is_book(&book) => {
                return destination.deliver(language, as_sheet(args, &book, language)?);
            }
            contents => first_game(input, contents, language)?,
        },
        _ => input.read(language)?,
    };
    if input.wants_all()
        && game
            .notes
            .iter()
            .any(|it| matches!(it, Note::FirstOfSeveral(_)))
    {
        return Err(Failure::Usage(tr!(
            language,
            "cli-holds-one-game",
            format = target.name()
        )));
    }
    input.tell_notes(language, &game, &mut HashSet::new());
    let encoded = args.encode(&encoder, target, &mut game.record);
    let (Encoded { bytes, losses }, is_cut) =
        encoded.map_err(|why| input.failure(language, why))?;
    let is_whole = losses.is_empty() && !is_cut && game.games == 1 && is_all_read(&game);
    for loss in losses {
        output::note(&input.about(language, loss));
    }
    if is_in_place && !is_whole {
        return Err(input.would_lose(language));
    }
    destination.deliver(language, bytes)
}

/// Whether it says that it is of problems, or is several positions that nobody played.
fn is_book(contents: &Contents) -> bool {
    match contents {
        Contents::Game(Reading { record, .. }) => {
            record.stated_kind().is_some() && record.move_count() == 0
        }
        Contents::Games(games) => games.open(0).is_ok_and(|Reading { record, .. }| {
            let is_set_up = record
                .main_line()
                .iter()
                .any(|&it| record.sets_up_stones(it));
            let has_players = Side::ALL.iter().any(|&it| record.player(it).is_some());
            record.stated_kind().is_some() || is_set_up && !has_players
        }),
    }
}

fn first_game(
    input: &InputArgs,
    contents: Contents,
    language: Language,
) -> Result<Reading, Failure> {
    let game = match contents {
        Contents::Game(game) => game,
        Contents::Games(games) => {
            let mut game = games
                .open(0)
                .map_err(|error| input.failure(language, records::read_error(language, &error)))?;
            game.notes
                .extend((games.len() > 1).then(|| Note::FirstOfSeveral(games.len())));
            game
        }
    };
    Ok(game)
}

/// A line for each game. One that the format cannot hold is named, and left out.
fn as_lines(
    args: &ConvertArgs,
    encoder: &Encoder,
    target: ExportFormat,
    games: &Collection,
) -> Result<Vec<u8>, Failure> {
    let (language, input) = (encoder.language, &args.input);
    let (mut lines, mut told) = (Vec::new(), HashSet::new());
    for index in 0..games.len() {
        let opened = games
            .open(index)
            .map_err(|it| records::read_error(language, &it));
        let encoded = opened.and_then(|mut game| {
            let notes = input.notes_about_game(language, (games, index), &game.notes, &mut told);
            notes.iter().for_each(|it| output::note(it));
            args.encode(encoder, target, &mut game.record)
        });
        match encoded {
            Ok((Encoded { bytes, losses }, _)) => {
                lines.extend(bytes);
                for loss in losses.into_iter().filter(|it| told.insert(it.clone())) {
                    output::note(&input.about(language, loss));
                }
            }
            Err(why) => {
                let text = tr!(language, "merge-left-out", cause = why);
                output::note(&input.about_game(language, games, index, text));
            }
        }
    }
    match lines.is_empty() {
        true => Err(input.failure(language, tr!(language, "each-game-nothing-written"))),
        false => Ok(lines),
    }
}

fn as_sheet(
    args: &ConvertArgs,
    contents: &Contents,
    language: Language,
) -> Result<Vec<u8>, Failure> {
    let input = &args.input;
    let book = Book::of(contents, &Progress::default())
        .map_err(|error| input.failure(language, records::read_error(language, &error)))?;
    let (bar, go) = (
        output::percent_bar(tr!(language, "sheet-solving")),
        AtomicBool::new(false),
    );
    let show = |share| bar.set_position((share * 100.0) as u64);
    let written = sheet(&book, &args.presentation(), language, &go, show);
    bar.finish_and_clear();
    let Encoded { bytes, losses } = written.map_err(|why| input.failure(language, why))?;
    for note in (book.notes.iter().map(|it| records::note(language, it))).chain(losses) {
        output::note(&input.about(language, note));
    }
    Ok(bytes)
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
