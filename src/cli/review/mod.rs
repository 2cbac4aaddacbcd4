//! `wuziqi review`: the coach's verdicts as text, JSON or an annotated record.

mod text;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};
use wuziqi_coach::{Allowance, MoveReview, Review, annotate, review};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::{NodeId, Note, Opened, Record, write_sgf};
use wuziqi_rules::Game;

use self::text::Wording;
use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, seconds, words};
use crate::locale::Language;
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct ReviewArgs {
    #[command(flatten)]
    input: InputArgs,
    /// The time for the whole game [default: 0.2 a move, from 2 to 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    time: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the record as SGF, with the verdicts as comments and better lines as variations
    #[arg(long, conflicts_with = "json")]
    sgf: bool,
    /// Write to this file instead of standard output; a name that ends in .sgf implies --sgf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(global: &GlobalArgs, args: &ReviewArgs) -> Result<(), Failure> {
    let language = global.language();
    let Opened {
        mut record, notes, ..
    } = args.input.read_aloud(language)?;
    let end = deciding_node(&record, &notes).unwrap_or(record.end());
    let game = args.input.position(language, &record, end)?;
    let skipped = record.move_number(end) - game.moves().len();
    if skipped > 0 {
        let note = tr!(language, "cli-review-starts-late", number = skipped + 1);
        output::note(&args.input.about(language, note));
    }
    let review = review_with_progress(language, &game, args.time);
    let wording = Wording {
        language,
        game: &game,
        review: &review,
        skipped,
    };
    let extension = args.output.as_ref().and_then(|path| path.extension());
    let result = if args.json {
        format!("{}\n", as_json(&review, skipped))
    } else if args.sgf || extension.is_some_and(|extension| extension.eq_ignore_ascii_case("sgf")) {
        annotate(&mut record, end, &review, |judged| wording.comment(judged));
        write_sgf(&record)
    } else {
        wording.report(global.ascii)
    };
    output::deliver(language, args.output.as_deref(), &result)
}

/// The move that ended the game, if the record goes on after it.
fn deciding_node(record: &Record, notes: &[Note]) -> Option<NodeId> {
    let number = notes.iter().find_map(|note| match note {
        Note::PlayedOn(number) => Some(*number),
        _ => None,
    })?;
    let line = record.main_line().into_iter();
    line.filter(|&node| record.played(node).is_some())
        .nth(number - 1)
}

fn review_with_progress(language: Language, game: &Game, time: Option<Duration>) -> Review {
    let allowance = time.map_or(Allowance::usual(game), Allowance::Time);
    let bar = output::percent_bar(tr!(language, "cli-reviewing"));
    let show = &mut |review: &Review| bar.set_position((review.progress * 100.0) as u64);
    let engine = &mut Engine::new(Options::all_cores());
    let review = review(engine, game, allowance, &AtomicBool::new(false), show);
    bar.finish_and_clear();
    review
}

fn as_json(review: &Review, skipped: usize) -> Value {
    let rounded = |chance: f64| (chance * 1000.0).round() / 1000.0;
    let entry = |judged: &MoveReview| {
        json!({
            "number": skipped + judged.number,
            "side": words::side_key(judged.side),
            "point": judged.played.to_string(),
            "verdict": judged.grade.name(),
            "best": judged.best().to_string(),
            "win_chance": rounded(judged.after.win_chance()),
            "proved": judged.is_proved(),
            "missed_win": judged.missed_win(),
            "best_line": words::each(&judged.better),
            "refutation": words::each(&judged.refutation),
        })
    };
    json!({
        "moves": review.moves.iter().map(entry).collect::<Vec<_>>(),
        "losing_move": review.losing_move.map(|number| skipped + number),
    })
}
