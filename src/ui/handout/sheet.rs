//! A problem book as a sheet of diagrams, with the solutions on pages of their own.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::thread::available_parallelism;

use wuziqi_coach::{PROBLEM_NODES, ProblemSolution, solve_problem};
use wuziqi_parallel::Jobs;
use wuziqi_records::{Book, Kind, Mark as Symbol, PassedOver, Problem};

use super::diagram::{Diagram, class, common_view};
use super::{Html, MOST_DIAGRAMS};
use crate::locale::{Language, Words};
use crate::tr;
use crate::ui::board::Mark;
use crate::ui::export::Encoded;
use crate::ui::picture::Presentation;

/// How many of the problems that are left out are named, each with its reason.
const NAMED: usize = 20;

/// A problem on the sheet.
struct Entry<'a> {
    /// Its place in the book, from 0. The sheet numbers it as the screen does.
    index: usize,
    problem: &'a Problem,
    solution: ProblemSolution,
}

/// Solves the problems on every core, and tells `progress` what share of them is done. The error
/// and the losses are notes, as on the command line. After `stop` is raised the page is incomplete.
pub(crate) fn sheet(
    book: &Book,
    presentation: &Presentation,
    language: Language,
    stop: &AtomicBool,
    progress: impl FnMut(f64),
) -> Result<Encoded, String> {
    let words = Words::black_and_white(language);
    let mut entries = solved(book, stop, progress);
    let losses = left_out(book, &entries, words);
    entries.retain(|it| !matches!(it.solution, ProblemSolution::Broken(_)));
    if entries.is_empty() {
        let lines = [tr!(language, "sheet-empty")]
            .into_iter()
            .chain(losses.into_iter().take(1));
        return Err(Vec::from_iter(lines).join(": "));
    }
    let title = (presentation.title().or_else(|| book.title.clone()))
        .unwrap_or_else(|| tr!(language, "sheet-title"));
    let mut html = Html::page(language, &title);
    heading(&mut html, &entries, words);
    html.markup("<div class=\"problems\">");
    for (index, entry) in entries.iter().enumerate() {
        // A book may give every problem the same words, which are then said once.
        let before = index.checked_sub(1).map(|it| entries[it].problem);
        let (own, is_cropped) = (entry.problem, presentation.is_cropped);
        html.markup("<figure>");
        entry.caption(&mut html, words);
        let mut diagram = Diagram::of_line(&own.game, &[], 1);
        diagram.scene.view =
            common_view(&[entry.answer().scene, diagram.scene.clone()], is_cropped);
        // Which points are forbidden is for the pupil to see.
        diagram.scene.marks.clear();
        diagram.draw(&mut html);
        if own.title != title && before.is_none_or(|it| it.title != own.title) {
            html.paragraphs("p", &own.title);
        }
        if before.is_none_or(|it| it.comment != own.comment) {
            html.paragraphs("p", &own.comment);
        }
        html.markup("</figure>\n");
    }
    html.markup("</div>\n<header class=\"solutions\">");
    html.text("h1", &tr!(language, "sheet-solutions"));
    html.text(r#"p class="aside""#, &title);
    html.markup("</header><div class=\"cards\">");
    for entry in &entries {
        entry.write_solution(&mut html, words);
    }
    html.markup("</div>\n");
    Ok(html.finish(losses))
}

fn solved<'a>(book: &'a Book, stop: &AtomicBool, mut progress: impl FnMut(f64)) -> Vec<Entry<'a>> {
    let (problems, mut entries) = (
        Vec::from_iter(book.problems().take(MOST_DIAGRAMS)),
        Vec::new(),
    );
    let jobs = Jobs {
        count: problems.len(),
        threads: available_parallelism().map_or(1, usize::from),
        stop,
    };
    let solve = |job: usize| solve_problem(problems[job].1, PROBLEM_NODES, stop);
    let ControlFlow::Continue(()) = jobs.run_in_order(
        || solve,
        |job, solution| {
            let (index, problem) = problems[job];
            entries.push(Entry {
                index,
                problem,
                solution,
            });
            progress(entries.len() as f64 / problems.len() as f64);
            ControlFlow::<Infallible>::Continue(())
        },
    );
    entries
}

/// What the book has that the sheet does not. A cover page is missed by nobody.
fn left_out(book: &Book, entries: &[Entry], words: Words) -> Vec<String> {
    let (language, mut reasons) = (words.language, Vec::new());
    for (index, entry) in book.entries.iter().enumerate() {
        match entry {
            Ok(_) | Err(PassedOver::Kind(Kind::Cover)) => {}
            Err(why) => reasons.push((index, words.passed_over(why))),
        }
    }
    for entry in entries {
        if let ProblemSolution::Broken(why) = entry.solution {
            reasons.push((entry.index, words.broken(why)));
        }
    }
    reasons.sort();
    let note = |(index, why): &(usize, String)| {
        let why = why.trim_end_matches(['.', '。']);
        tr!(language, "sheet-left-out", number = index + 1, why = why)
    };
    let mut notes = Vec::from_iter(reasons.iter().take(NAMED).map(note));
    if let count @ 1.. = reasons.len().saturating_sub(NAMED) {
        notes.push(tr!(language, "sheet-more-left-out", count = count));
    }
    if let all @ MOST_DIAGRAMS.. = book.problems().count()
        && all > entries.len()
    {
        notes.push(tr!(language, "sheet-cut", most = MOST_DIAGRAMS, all = all));
    }
    notes
}

/// Room for the pupil's name, and the rules and each kind of task, once.
fn heading(html: &mut Html, entries: &[Entry], words: Words) {
    let (language, mut games, mut tasks) = (words.language, Vec::new(), Vec::new());
    for Entry { problem, .. } in entries {
        let (task, terms) = (
            words.problem_task(problem.task),
            words.problem_terms(problem.task),
        );
        let task = tr!(language, "sheet-terms", task = task, terms = terms);
        for (list, item) in [
            (&mut games, words.game_name(problem.game.rules())),
            (&mut tasks, task),
        ] {
            if !list.contains(&item) {
                list.push(item);
            }
        }
    }
    html.markup("<p class=\"pupil\">");
    html.text("span", &tr!(language, "sheet-name"));
    html.text("span", &tr!(language, "detail-date"));
    html.markup("</p>");
    games.push(tr!(language, "sheet-count", count = entries.len()));
    html.text(r#"p class="aside""#, &games.join(" · "));
    html.markup("</header>\n");
    html.paragraphs(r#"p class="aside""#, &tasks.join("\n"));
}

impl Entry<'_> {
    fn caption(&self, html: &mut Html, words: Words) {
        let (game, language) = (&self.problem.game, words.language);
        let side = words.side_name(game.rules().rule(), game.to_move());
        let task = words.problem_task(self.problem.task);
        html.markup("<h3>");
        html.text("b", &(self.index + 1).to_string());
        let tag = format!(r#"span class="stone {}""#, class(game.to_move()));
        html.text(&tag, &tr!(language, "sheet-task", side = side, task = task));
        html.markup("</h3>");
    }

    /// The position with its winning line, or with a triangle on each defence.
    fn answer(&self) -> Diagram {
        let game = &self.problem.game;
        match &self.solution {
            ProblemSolution::Win(line) => Diagram::of_line(game, line, 1),
            other => {
                let mut diagram = Diagram::of_line(game, &[], 1);
                if let ProblemSolution::Defences(points) = other {
                    let marks = points
                        .iter()
                        .map(|&it| (it, Mark::Symbol(Symbol::Triangle)));
                    diagram.scene.marks.extend(marks);
                }
                diagram
            }
        }
    }

    fn write_solution(&self, html: &mut Html, words: Words) {
        let (language, mut diagram) = (words.language, self.answer());
        diagram.crop();
        html.markup("<figure>");
        diagram.draw(html);
        let name = tr!(language, "book-number", number = self.index + 1);
        html.caption("h3", &name, "");
        diagram.list(html, words, |_| true);
        match &self.solution {
            ProblemSolution::Defences(points) => {
                let points = Vec::from_iter(points.iter().map(ToString::to_string)).join(" ");
                html.text("p", &tr!(language, "sheet-defences", points = points));
            }
            ProblemSolution::Unknown => html.text("p", &words.label("book-too-hard")),
            ProblemSolution::Win(_) | ProblemSolution::Broken(_) => {}
        }
        html.markup("</figure>\n");
    }
}
