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
use wuziqi_records::SgfFile;
use wuziqi_rules::{Act, Choice, Game};

use self::pupil::PupilArgs;
use super::destination::Destination;
use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, seconds, words};
use crate::locale::{Language, ReviewText, records};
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
    let (mut games, chosen) = if !input.is_replaced_by(&destination) {
        let mut game = input.read_aloud(language)?;
        remove_paths(&mut game.record);
        (vec![game], 0)
    } else if args.writes_sgf() {
        input.read_for_rewriting(language)?
    } else {
        return Err(input.would_lose(language));
    };
    let record = &mut games[chosen].record;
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
        let note = tr!(language, why, number = skipped + 1);
        output::note(&input.about(language, note));
    }
    let pupil = args
        .pupil
        .pupil(record, Match::from_record(record).ok().as_ref());
    let allowance = args.time.map_or(Allowance::usual(game), Allowance::Time);
    let review = review_with_progress(language, game, allowance);
    let acts = record.replay_opening(record.end()).map(|it| it.acts);
    let (engine, go) = (Engine::new(Options::default()), AtomicBool::new(false));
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
    let result = if args.json {
        format!("{}\n", as_json(&review, &lessons, &steps, skipped))
    } else if args.writes_sgf() {
        wording.write_into(record, &scope);
        let mut file = SgfFile::default();
        let written = games.iter().try_for_each(|game| file.push(&game.record));
        written.map_err(|error| input.failure(language, records::write_error(language, error)))?;
        file.into_text()
    } else {
        wording.report(global.ascii)
    };
    destination.deliver(language, &result)
}

fn review_with_progress(language: Language, game: &Game, allowance: Allowance) -> Review {
    let bar = output::percent_bar(tr!(language, "cli-reviewing"));
    let show = &mut |review: &Review| bar.set_position((review.progress * 100.0) as u64);
    let engine = &mut Engine::new(Options::default());
    let review = review(engine, game, allowance, &AtomicBool::new(false), show);
    bar.finish_and_clear();
    review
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
