//! `wuziqi analyse`: the best moves, going on from what is remembered.

mod opening;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;
use wuziqi_coach::moves_to_win;
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_positions::{Analysis, Bound, Facts, Finding, Known, Note, Store};
use wuziqi_records::Record;
use wuziqi_rules::Game;

use self::opening::Question;
use super::each_game::{Answer, EachGame, Report, ThreadArgs};
use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, positions, seconds, words};
use crate::locale::{Language, Words, percent, printable};
use crate::model::MOST_CANDIDATES;
use crate::tr;

/// The moves of an estimate's line that are printed. Its far end says little.
const SHOWN_MOVES: usize = 10;

#[derive(Debug, Args)]
pub(super) struct AnalyseArgs {
    #[command(flatten)]
    input: InputArgs,
    /// How many of the best moves to give, up to 32
    #[arg(long, value_name = "N", default_value = "3", value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_CANDIDATES)))]
    candidates: u8,
    /// Search for this long; 0 gives only what is remembered
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds::parse_or_zero)]
    time: Duration,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(global: &GlobalArgs, args: &AnalyseArgs) -> Result<(), Failure> {
    let language = global.language();
    let store = || positions::store(language).map_err(Failure::Failed);
    if let Some(games) = args.input.all_games(language)? {
        let each = EachGame::new(language, &args.input, "cli-analysing", args.json);
        let store = store()?;
        return each.run(&games, args.threads.options(), |opened, options| {
            answer(language, args, &store, &opened.record, options)
        });
    }
    let record = args.input.read_aloud(language)?.record;
    let spinner = output::spinner(tr!(language, "cli-analysing"));
    let answer = answer(language, args, &store()?, &record, args.threads.options());
    spinner.finish_and_clear();
    let Answer { report, notes, .. } = answer?;
    notes.iter().for_each(|note| output::note(note));
    output::print(language, &report.map(Report::into_text).unwrap_or_default())
}

fn answer(
    language: Language,
    args: &AnalyseArgs,
    store: &Store,
    record: &Record,
    options: Options,
) -> Result<Answer, Failure> {
    let game = args.input.position(language, record, record.end())?;
    let (mut analysis, mut questions) = (Analysis::default(), Question::all_of(record));
    if args.time.is_zero() {
        let known = store.known(&game);
        analysis.known = known.map_err(|it| Failure::Failed(language.positions_trouble(&it)))?;
    } else {
        analysis = search(store, &game, &mut questions, args, options);
    }
    analysis.known.moves.truncate(args.candidates.into());
    questions.iter_mut().for_each(|it| it.recall(store));
    let report = if args.json {
        Report::Json(as_json(&game, &analysis, &questions))
    } else {
        let mut text = as_text(language, &game, &analysis.known);
        text.extend((questions.iter()).map(|it| it.as_text(Words::black_and_white(language))));
        Report::Text(text)
    };
    let trouble = analysis.trouble.map(|it| language.positions_trouble(&it));
    Ok(Answer {
        notes: Vec::from_iter(trouble),
        ..report.into()
    })
}

fn search(
    store: &Store,
    game: &Game,
    questions: &mut [Question],
    args: &AnalyseArgs,
    options: Options,
) -> Analysis {
    let mut engine = Engine::new(options.with_table_for(args.time));
    let share = args.time / (questions.len() as u32 + 1);
    for question in questions {
        question.search(store, &mut engine, share);
    }
    let mut analyse = |time, depth| {
        let limits = Limits {
            time,
            depth,
            lines: args.candidates.into(),
            ..Limits::default()
        };
        store.analyse(
            &mut engine,
            game,
            &limits,
            &AtomicBool::new(false),
            &mut |_| {},
        )
    };
    match analyse(Some(share), None) {
        // However short the time, there is an answer.
        Analysis { depth: 0, .. } => analyse(None, Some(1)),
        analysis => analysis,
    }
}

fn as_json(game: &Game, analysis: &Analysis, questions: &[Question]) -> Value {
    let known = &analysis.known;
    let (mut candidates, mut unscored) = (Vec::new(), Vec::new());
    for known in &known.moves {
        let mut fields = facts_json(&known.facts);
        fields["point"] = known.play.to_string().into();
        match known.facts.finding() {
            Some(_) => candidates.push(fields),
            None => unscored.push(fields),
        }
    }
    json!({
        "to_move": words::side_key(game.to_move()),
        "position": facts_json(&known.facts),
        "candidates": candidates,
        "unscored": unscored,
        "opening": Vec::from_iter(questions.iter().map(Question::as_json)),
        "nodes": analysis.nodes,
        "seconds": analysis.elapsed.as_secs_f64(),
    })
}

fn facts_json(facts: &Facts) -> Value {
    let (finding, note) = (facts.finding(), &facts.note);
    let proof = finding.filter(|it| it.is_proof());
    let mark = |(point, text): &(_, String)| json!({"point": format!("{point}"), "text": text});
    json!({
        "win_chance": finding.map(|it| it.score.win_chance()),
        "verdict": proof.and_then(|it| verdict(it.score)),
        "moves": proof.and_then(Finding::plies).map(moves_to_win),
        "depth": finding.map(|it| it.depth),
        "bound": finding.map(|it| match it.bound {
            Bound::Exact => "exact",
            Bound::Upper => "upper",
            Bound::Lower => "lower",
        }),
        "line": words::each(finding.map_or(&[][..], |it| &it.line)),
        "source": finding.map(|it| &*it.source.name),
        "old": finding.is_some_and(Finding::is_old),
        "outside": facts.outside.as_ref().map(|it| json!({
            "source": &*it.source.name,
            "win_chance": it.score.win_chance(),
            "claim": verdict(it.score),
            "depth": it.depth,
        })),
        "label": note.label,
        "comment": note.comment,
        "marks": Vec::from_iter(note.marks.iter().map(mark)),
    })
}

fn verdict(score: Score) -> Option<&'static str> {
    match score {
        Score::Win(_) => Some("win"),
        Score::Loss(_) => Some("loss"),
        Score::Draw => Some("draw"),
        Score::Estimate(_) => None,
    }
}

fn as_text(language: Language, game: &Game, known: &Known) -> String {
    let names = Words::black_and_white(language);
    if game.outcome().is_some() {
        return tr!(language, "cli-solve-over", result = names.state(game)) + "\n";
    }
    let side = names.side_name(game.rules().rule(), game.to_move());
    let mut lines = vec![tr!(language, "cli-analyse-heading", side = side)];
    // Otherwise it is what the best move says.
    let is_news = |it: &&Finding| {
        known
            .candidates()
            .next()
            .is_none_or(|best| it.is_proof() != best.is_proof())
    };
    if let Some(finding) = known.facts.finding().filter(is_news) {
        let finding = said(language, finding);
        lines.push(tr!(language, "cli-analyse-position", finding = finding));
    }
    lines.extend(note_lines(&known.facts.note));
    if known.moves.is_empty() {
        lines.push(tr!(language, "cli-analyse-nothing"));
    }
    let result = |facts: &Facts| {
        facts
            .finding()
            .map_or(String::new(), |it| said(language, it))
    };
    let widest = known.moves.iter().map(|it| result(&it.facts).width()).max();
    for known in &known.moves {
        let (facts, result) = (&known.facts, result(&known.facts));
        let line = facts.finding().map_or(&[][..], |it| match it.is_proof() {
            true => &it.line,
            false => &it.line[..it.line.len().min(SHOWN_MOVES)],
        });
        let gap = " ".repeat(widest.unwrap_or(0) - result.width());
        let row = format!("{:4} {result}{gap}  {}", known.play, words::spaced(line));
        lines.push(row.trim_end().to_owned());
        let outside = facts.outside.iter().filter(|_| facts.ours.is_some());
        let more = outside
            .map(|it| said(language, it))
            .chain(note_lines(&facts.note));
        lines.extend(more.map(|line| format!("     {line}")));
    }
    lines.join("\n") + "\n"
}

/// A finding in a few words, with its source unless that is our present engine.
fn said(language: Language, finding: &Finding) -> String {
    let moves = finding.plies().map(moves_to_win);
    let text = match (finding.score, moves) {
        (Score::Win(_), Some(moves)) => tr!(language, "cli-analyse-win", moves = moves),
        (Score::Loss(_), Some(moves)) => tr!(language, "cli-analyse-loss", moves = moves),
        (Score::Win(_), None) => tr!(language, "cli-analyse-wins"),
        (Score::Loss(_), None) => tr!(language, "cli-analyse-loses"),
        (Score::Draw, _) => tr!(language, "cli-analyse-draws"),
        (Score::Estimate(_), _) => {
            let chance = format!("{}%", percent(finding.score.win_chance()));
            let chance = match finding.bound {
                Bound::Exact => chance,
                Bound::Upper => tr!(language, "cli-analyse-at-most", chance = chance),
                Bound::Lower => tr!(language, "cli-analyse-at-least", chance = chance),
            };
            tr!(
                language,
                "cli-analyse-estimate",
                chance = chance,
                depth = finding.depth
            )
        }
    };
    if finding.source.is_outside() {
        let name = printable(&finding.source.name);
        tr!(language, "cli-analyse-outside", finding = text, name = name)
    } else if finding.is_old() {
        tr!(language, "cli-analyse-old", finding = text)
    } else {
        text
    }
}

fn note_lines(note: &Note) -> impl Iterator<Item = String> {
    let marks = note
        .marks
        .iter()
        .map(|(point, text)| format!("{point}: {text}"));
    let comment = note.comment.lines().map(String::from);
    let all = note
        .label
        .map(String::from)
        .into_iter()
        .chain(comment)
        .chain(marks);
    all.map(|line| printable(&line))
}
