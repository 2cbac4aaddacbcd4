//! What is said about a problem of a book: its task, and each move.

use wuziqi_coach::{Assessment, Judgement, ProblemSolution, cut_line, moves_allowed};
use wuziqi_records::Task;
use wuziqi_rules::{Move, Point};

use crate::features::Attempt;
use crate::locale::printable;
use crate::model::BookProblem;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Column, fitted};

/// How many rows the book's own words may take.
const MOST_ROWS: usize = 3;

pub(super) fn scene(attempt: &Attempt<Judgement>) -> Scene {
    match attempt.is_wrong() {
        true => attempt.scene_with(&attempt.refuting_moves()),
        false => attempt.scene_with(cut_line(attempt.line()).0),
    }
}

pub(super) fn write_task(
    page: &mut Page,
    attempt: &Attempt<Judgement>,
    asked: &BookProblem,
    solution: Option<&ProblemSolution>,
) {
    let (column, task) = (&mut page.top, asked.task);
    let (look, words) = (column.look, column.look.words());
    column.line(attempt.to_play_heading(column));
    column.gap();
    column.text(&words.problem_task(task), Tone::Accent);
    if let Some(&ProblemSolution::Broken(why)) = solution {
        column.gap();
        return column.text(&words.broken(why), Tone::Bad);
    }
    if !attempt.can_move() {
        return;
    }
    let note = match moves_allowed(task, &attempt.game).filter(|_| attempt.moves_made() > 0) {
        None => words.problem_terms(task),
        Some(0) => look.label("book-only-fours-left"),
        Some(left) => tr!(look.language, "book-left", count = left),
    };
    column.text(&note, Tone::Plain);
    if attempt.moves_made() == 0 {
        column.gap();
        let most = (MOST_ROWS - 1) * usize::from(column.width);
        column.text(fitted(&printable(&asked.words), most).trim_end(), Tone::Dim);
        if solution == Some(&ProblemSolution::Unknown) {
            column.text(&look.label("book-too-hard"), Tone::Dim);
        }
    }
}

pub(super) fn write_feedback(
    column: &mut Column,
    attempt: &Attempt<Judgement>,
    task: Task,
    defences: &[Point],
    days_away: Option<i32>,
) {
    let (look, words) = (column.look, column.look.words());
    match &attempt.verdict {
        Some(judgement) => write_judgement(column, attempt, task, judgement),
        None if attempt.is_given_up() => {
            column.banner(&look.label("puzzle-solution"), Tone::Accent);
            attempt.write_moves_left_off(column);
        }
        None => attempt.write_status(column),
    }
    if attempt.is_solved() || attempt.is_given_up() {
        attempt.write_merit(column, task == Task::Defend);
        let shown = attempt.line().first().or(attempt.game.moves().last());
        let mut others = defences.to_vec();
        others.retain(|&it| Some(&Move::from(it)) != shown);
        if (1..=MOST_ROWS).contains(&others.len()) {
            let text = tr!(
                look.language,
                "puzzle-also-holds",
                points = words.any_of(&others)
            );
            column.text(&text, Tone::Plain);
        }
    }
    if let Some(days) = days_away.filter(|_| attempt.is_solved()) {
        column.text(&tr!(look.language, "book-missed", days = days), Tone::Dim);
    }
}

fn write_judgement(
    column: &mut Column,
    attempt: &Attempt<Judgement>,
    task: Task,
    judgement: &Judgement,
) {
    let (look, words) = (column.look, column.look.words());
    let (key, reply, tone) = match *judgement {
        // "Now win in 4" would count in another way than the task does.
        Judgement::AsPuzzle(Assessment::Right { reply, moves_left })
            if matches!(task, Task::ThreatsIn(_) | Task::Stones(_)) && moves_left > 1 =>
        {
            ("book-right", reply, Tone::Good)
        }
        Judgement::AsPuzzle(ref assessment) => return attempt.write_assessment(column, assessment),
        Judgement::NotAFour => ("book-not-a-four", Move::Pass, Tone::Plain),
        Judgement::NoThreat => ("book-no-threat", Move::Pass, Tone::Plain),
        Judgement::TooFewStones => ("book-too-few-stones", Move::Pass, Tone::Plain),
        Judgement::Stopped(reply) => ("book-stopped", reply, Tone::Plain),
        Judgement::Doubtful(reply) => ("book-doubtful", reply, Tone::Accent),
        Judgement::Undecided => ("book-undecided", Move::Pass, Tone::Accent),
    };
    if attempt.is_wrong() {
        column.banner(&look.label("puzzle-wrong"), Tone::Bad);
    }
    let side = words.side_name(attempt.game.rules().rule(), attempt.side.opponent());
    let text = tr!(
        look.language,
        key,
        side = side,
        point = words.move_name(reply)
    );
    column.text(&text, tone);
}
