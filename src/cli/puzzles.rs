//! `wuziqi puzzles`: the built-in puzzles, or a book to solve, to check or to make.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::Args;
use serde_json::{Value, json};
use wuziqi_coach::{PROBLEM_NODES, ProblemSolution, solve_problem};
use wuziqi_engine::Options;
use wuziqi_parallel::Jobs;
use wuziqi_records::{Book, PassedOver, Problem, Progress, ReadError};

use super::destination::Destination;
use super::each_game::ThreadArgs;
use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, play};
use crate::app::Launch;
use crate::features::books::problems_in;
use crate::locale::{Language, Words, path, records};
use crate::{storage, tr};

/// What is found goes to the book this often, so that Ctrl-C loses little.
const SAVING: Duration = Duration::from_secs(2);

#[derive(Debug, Args)]
#[command(mut_arg("file", |file| file.required(false).help(
    "A problem book: lfz084's JSON, an SGF collection or a text of diagrams [default: the built-in puzzles]"
)))]
pub(super) struct PuzzlesArgs {
    #[command(flatten)]
    input: Option<InputArgs>,
    /// Solve each problem by its task, and list those that are broken or passed over
    #[arg(long, requires = "file")]
    check: bool,
    /// With --check, print a line of JSON for each entry
    #[arg(long, requires = "check")]
    json: bool,
    /// Add the missed wins and only defences of the games in FILE to this SGF book
    #[arg(long, value_name = "BOOK", requires = "file", conflicts_with = "check")]
    make: Option<PathBuf>,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub(super) fn run(global: &GlobalArgs, args: &PuzzlesArgs) -> Result<(), Failure> {
    let (language, options) = (global.language(), args.threads.options());
    let launch = match (&args.input, &args.make) {
        (None, _) => Launch::Puzzles,
        (Some(input), Some(book)) => return make(language, input, book, options),
        (Some(input), None) if args.check => return check(language, input, args.json, options),
        (Some(input), None) => Launch::Book(input.material_for(language, Book::admits)?),
    };
    play::run(global, launch, None)
}

fn jobs(count: usize, Options { threads, .. }: Options, stop: &AtomicBool) -> Jobs<'_> {
    Jobs {
        count,
        threads,
        stop,
    }
}

/// An entry, and what the solver makes of it.
type Checked<'a> = Result<(&'a Problem, ProblemSolution), &'a PassedOver>;

fn check(
    language: Language,
    input: &InputArgs,
    as_json: bool,
    options: Options,
) -> Result<(), Failure> {
    let book = Book::of(&input.contents(language)?, &Progress::default());
    let book = book.map_err(|why| input.failure(language, records::read_error(language, &why)))?;
    for note in &book.notes {
        output::note(&input.about(language, records::note(language, note)));
    }
    let (words, stop) = (Words::black_and_white(language), &AtomicBool::new(false));
    let solve = |index: usize| -> Checked {
        let problem = book.entries[index].as_ref()?;
        Ok((problem, solve_problem(problem, PROBLEM_NODES, stop)))
    };
    let bar = output::percent_bar(tr!(language, "books-checking"));
    let (count, mut results) = (book.entries.len(), Vec::new());
    let print = |index: usize, checked: Checked| {
        let number = input.number().unwrap_or(index + 1);
        results.push(result_name(&checked));
        bar.set_position((100 * results.len() / count) as u64);
        let line = match &checked {
            _ if as_json => json_of(number, &checked).to_string(),
            Ok((_, solution)) if solution.is_proved() => return ControlFlow::Continue(()),
            Ok((problem, solution)) => {
                let task = words.problem_task(problem.task);
                format!("{number}. {task}: {}", words.solution_state(solution))
            }
            Err(why) => format!("{number}. {}", words.passed_over(why)),
        };
        let printed = bar.suspend(|| output::print(language, &(line + "\n")));
        printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    let flow = jobs(count, options, stop).run_in_order(|| solve, print);
    bar.finish_and_clear();
    flow.break_value().map_or(Ok(()), Err)?;
    let [proved, unknown, broken, passed] = ["proved", "unknown", "broken", "skipped"]
        .map(|name| results.iter().filter(|&&it| it == name).count());
    let text = tr!(
        language,
        "book-checked",
        proved = proved,
        unknown = unknown,
        broken = broken,
        passed = passed
    );
    if as_json {
        Ok(())
    } else {
        output::print(language, &(text + "\n"))
    }
}

fn result_name(checked: &Checked) -> &'static str {
    match checked {
        Ok((_, ProblemSolution::Win(_) | ProblemSolution::Defences(_))) => "proved",
        Ok((_, ProblemSolution::Unknown)) => "unknown",
        Ok((_, ProblemSolution::Broken(_))) => "broken",
        Err(_) => "skipped",
    }
}

fn json_of(number: usize, checked: &Checked) -> Value {
    let kind = match checked {
        Ok((problem, _)) => Some(problem.task.name()),
        Err(PassedOver::Kind(kind)) => Some(kind.name()),
        Err(PassedOver::Unreadable(_)) => None,
    };
    let solution: Vec<_> = match checked {
        Ok((_, ProblemSolution::Win(line))) => line.iter().map(ToString::to_string).collect(),
        Ok((_, ProblemSolution::Defences(all))) => all.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    };
    json!({"game": number, "kind": kind, "result": result_name(checked), "solution": solution})
}

fn make(
    language: Language,
    input: &InputArgs,
    book: &Path,
    options: Options,
) -> Result<(), Failure> {
    if input.is_replaced_by(&Destination::File(book)) {
        return Err(input.would_lose(language));
    }
    let add = |problems: &[Problem]| {
        storage::add_problems(book, problems).map_err(|it| Failure::Failed(it.words(language)))
    };
    // A book that cannot be added to is refused before the work.
    add(&[])?;
    let contents = input.contents(language)?;
    let games = contents.count();
    let (bar, stop) = (
        output::percent_bar(tr!(language, "books-making")),
        &AtomicBool::new(false),
    );
    let (mut unsaved, mut saved_at, mut count) = (Vec::new(), Instant::now(), 0);
    let keep = |job: usize, found: Result<Vec<Problem>, ReadError>| {
        match found {
            Ok(problems) => unsaved.extend(problems),
            Err(error) => bar.suspend(|| {
                let why = records::read_error(language, &error);
                output::note(&input.about(language, format!("{}. {why}", job + 1)));
            }),
        }
        bar.set_position((100 * (job + 1) / games) as u64);
        if job + 1 == games || !unsaved.is_empty() && saved_at.elapsed() >= SAVING {
            count += add(&std::mem::take(&mut unsaved))
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)?;
            saved_at = Instant::now();
        }
        ControlFlow::Continue(())
    };
    let find = |index: usize| {
        let (game, number) = (contents.open(index)?, input.number().unwrap_or(index + 1));
        Ok(problems_in(&game.record, number, language, stop))
    };
    let flow = jobs(games, options, stop).run_in_order(|| find, keep);
    bar.finish_and_clear();
    flow.break_value().map_or(Ok(()), Err)?;
    let text = tr!(language, "books-added", count = count, book = path(book));
    output::print(language, &(text + "\n"))
}
