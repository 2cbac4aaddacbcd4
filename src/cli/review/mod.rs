//! `wuziqi review`: the coach's verdicts as text, JSON or an annotated record.

mod pupil;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};
use wuziqi_coach::{
    Allowance, GameLesson, Lessons, MoveReview, Praise, Review, Scope, StepReview, lessons_after,
    review, review_opening,
};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::{Collection, Record, SgfFile};
use wuziqi_rules::{Act, Choice};

use self::pupil::PupilArgs;
use super::destination::Destination;
use super::each_game::{Answer, EachGame, Report, ThreadArgs};
use super::input::{InputArgs, is_all_read};
use super::{Failure, GlobalArgs, output, seconds, words};
use crate::locale::{ReviewText, records};
use crate::model::Match;
use crate::storage::{opening_stones, remove_paths};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct ReviewArgs {
    #[command(flatten)]
    input: InputArgs,
    /// Roughly the time for the whole game [default: 0.2 a move, from 2 to 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse)]
    time: Option<Duration>,
    #[command(flatten)]
    pupil: PupilArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print proved lines to their end
    #[arg(long)]
    full: bool,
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

impl ReviewArgs {
    fn writes_sgf(&self) -> bool {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        self.sgf || !self.json && extension.is_some_and(|it| it.eq_ignore_ascii_case("sgf"))
    }
}

pub(super) fn run(global: &GlobalArgs, args: &ReviewArgs) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let destination = Destination::open(language, args.output.as_deref())?;
    let is_in_place = input.is_replaced_by(&destination);
    if is_in_place && (!args.writes_sgf() || input.is_folder()) {
        return Err(input.would_lose(language));
    }
    if let Some(games) = input.all_games(language)? {
        return review_all(global, args, &games, destination, is_in_place);
    }
    let (mut games, chosen) = if is_in_place {
        input.read_for_rewriting(language)?
    } else {
        let mut game = input.read_aloud(language)?;
        remove_paths(&mut game.record);
        (vec![game], 0)
    };
    let bar = output::percent_bar(tr!(language, "cli-reviewing"));
    let show = &mut |review: &Review| bar.set_position((review.progress * 100.0) as u64);
    let answer = answer(global, args, &mut games[chosen].record, show);
    bar.finish_and_clear();
    let Answer { report, notes, .. } = answer?;
    for note in notes {
        output::note(&input.about(language, note));
    }
    if let Some(report) = report {
        return destination.deliver(language, report.into_text());
    }
    let mut file = SgfFile::default();
    let written = games.iter().try_for_each(|game| file.push(&game.record));
    written.map_err(|error| input.failure(language, records::write_error(language, error)))?;
    destination.deliver(language, file.into_text())
}

fn review_all(
    global: &GlobalArgs,
    args: &ReviewArgs,
    games: &Collection,
    destination: Destination,
    is_in_place: bool,
) -> Result<(), Failure> {
    let (language, input) = (global.language(), &args.input);
    let is_whole = |index| games.open(index).is_ok_and(|it| is_all_read(&it));
    if is_in_place && !(0..games.len()).all(is_whole) {
        return Err(input.would_lose(language));
    }
    let mut each = EachGame::new(language, input, "cli-reviewing", args.json);
    (each.reports, each.records) = match args.writes_sgf() {
        true => (None, Some(destination)),
        false => (Some(destination), None),
    };
    each.run(games, args.threads.options(), |mut game, _| {
        if !is_in_place {
            remove_paths(&mut game.record);
        }
        let answer = answer(global, args, &mut game.record, &mut |_| {})?;
        let record = Some(game.record);
        Ok(Answer { record, ..answer })
    })
}

/// For SGF there is no report, and the review is written into `record`.
fn answer(
    global: &GlobalArgs,
    args: &ReviewArgs,
    record: &mut Record,
    progress: &mut dyn FnMut(&Review),
) -> Result<Answer, Failure> {
    let (language, input, mut answer) = (global.language(), &args.input, Answer::default());
    let opening_stones = opening_stones(record);
    let scope = Scope::of(record, record.end(), opening_stones).map_err(|bad| {
        let cause = records::illegal_move(language, bad.number, bad.reason);
        input.failure(language, cause)
    })?;
    let (game, skipped) = (scope.game(), scope.skipped());
    if skipped > 0 {
        let why = if skipped <= opening_stones {
            "cli-review-after-opening"
        } else {
            "cli-review-starts-late"
        };
        answer.notes.push(tr!(language, why, number = skipped + 1));
    }
    let pupil = args
        .pupil
        .pupil(record, Match::from_record(record).ok().as_ref());
    let allowance = args.time.map_or(Allowance::usual(game), Allowance::Time);
    let go = AtomicBool::new(false);
    let review = review(
        &mut Engine::new(Options::default()),
        game,
        allowance,
        &go,
        progress,
    );
    let acts = record.replay_opening(record.end()).map(|it| it.acts);
    let engine = Engine::new(Options::default());
    let steps = review_opening(
        &engine,
        &acts.unwrap_or_default(),
        &scope,
        &review,
        allowance,
        &go,
    );
    let lessons = lessons_after(&review, game, pupil, allowance, &go).unwrap_or_default();
    let wording = ReviewText {
        language,
        game,
        review: &review,
        lessons: &lessons,
        steps: &steps,
        skipped,
        full: args.full,
    };
    if args.json {
        answer.report = Some(Report::Json(as_json(&review, &lessons, &steps, skipped)));
    } else if args.writes_sgf() {
        wording.write_into(record, &scope);
    } else {
        answer.report = Some(Report::Text(wording.report(global.ascii)));
    }
    Ok(answer)
}

fn as_json(review: &Review, lessons: &Lessons, steps: &[StepReview], skipped: usize) -> Value {
    let rounded = |chance: f64| (chance * 1000.0).round() / 1000.0;
    let entry = |judged: &MoveReview| {
        json!({
            "number": skipped + judged.number,
            "side": words::side_key(judged.side),
            "point": judged.played.to_string(),
            "verdict": judged.grade.name(),
            "best": judged.best().to_string(),
            "better": judged.better_move().map(|better| better.to_string()),
            "best_prospect": judged.prospect().name(),
            "in_lost_game": judged.is_in_lost_game(),
            "win_chance": rounded(judged.after.win_chance()),
            "proved": judged.is_proved(),
            "missed_win": judged.missed_win(),
            "best_line": words::each(&judged.better),
            "refutation": words::each(&judged.refutation),
        })
    };
    let lesson = |lesson: &GameLesson| {
        let line: Vec<_> = lesson.line.iter().map(|step| step.next).collect();
        json!({
            "number": skipped + lesson.number,
            "side": words::side_key(lesson.side),
            "point": lesson.played.to_string(),
            "kind": lesson.kind.name(),
            "stones": words::each(&lesson.stones),
            "better": words::each(&lesson.better),
            "prospect": lesson.prospect.name(),
            "turning_point": lesson.turning_point.map(|it| skipped + it.number),
            "win_in": (lesson.moves > 0).then_some(lesson.moves),
            "line": words::each(&line),
        })
    };
    let praise = |praise: &Praise| {
        json!({
            "number": skipped + praise.number,
            "side": words::side_key(praise.side),
            "point": praise.point.to_string(),
            "stones": words::each(&praise.stones),
        })
    };
    let step = |judged: &StepReview| {
        let names = |acts: &[Act]| Vec::from_iter(acts.iter().map(|act| act.word()));
        let seat = judged.before.to_act();
        json!({
            "number": judged.number(),
            "step": match judged.played[0] {
                Act::Choose(Choice::Offer(_)) => "offers",
                Act::Choose(_) => "choice",
                Act::Move(_) => "keep",
            },
            "side": seat.and_then(|it| judged.before.side_of(it)).map(words::side_key),
            "played": names(&judged.played),
            "verdict": judged.grade.name(),
            "win_chance": rounded(judged.score.win_chance()),
            "best": names(&judged.best),
            "best_win_chance": rounded(judged.best_score.win_chance()),
        })
    };
    json!({
        "opening": steps.iter().map(step).collect::<Vec<_>>(),
        "lessons": lessons.list.iter().map(lesson).collect::<Vec<_>>(),
        "praise": lessons.praise.as_ref().map(praise),
        "moves": review.moves.iter().map(entry).collect::<Vec<_>>(),
        "losing_move": review.losing_move.map(|number| skipped + number),
    })
}
