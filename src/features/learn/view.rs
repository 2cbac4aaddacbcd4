//! Learn's page: Today with its parts, the other rows, and a board for the selected one.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Row, preview_of};
use crate::features::Shared;
use crate::model::{GameKind, Learner, PUZZLES, Part, Stage, Task, syllabus};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Canvas, Column, List, fitted};

/// From this height on, there is room to set the further rows apart.
const ROOMY: u16 = 28;
/// The columns before the words of a part of Today, and one after them.
const AROUND_PART: usize = 8;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, rows: &[Row], list: List) {
    let (look, selected) = (canvas.look, list.selected(rows.len()));
    let scene = preview(rows[selected], shared).filter(|it| it.board.stones().next().is_some());
    let scene = scene.unwrap_or_else(|| sample(GameKind::Gomoku, &shared.settings));
    let mut page = Page::new(look, area, scene).form().gathered();
    let column = &mut page.top;
    let title = column.span(look.label("start-learn"), Tone::Strong);
    let days = column.span(shared.days_in_a_row(), Tone::Good);
    column.line(Column::spread(
        vec![title],
        vec![days],
        column.width.saturating_sub(1),
    ));
    column.gap();
    for (index, &row) in rows.iter().enumerate() {
        let detail = detail(row, shared).unwrap_or_default();
        column.entry(index, index == selected, look.label(key(row)), &detail);
        match row {
            Row::Today => parts(column, shared.learner()),
            Row::Progress if area.height >= ROOMY && index + 1 < rows.len() => column.gap(),
            _ => {}
        }
    }
    if !shared.messages.write(&mut page.bottom) {
        let about = match rows[selected] {
            Row::Today => about_today(shared).to_owned(),
            row => format!("{}-text", key(row)),
        };
        page.bottom.text(&look.label(&about), Tone::Plain);
    }
    page.draw(canvas, Default::default());
}

/// The key of a row's label. That of the words about it adds `-text`.
fn key(row: Row) -> &'static str {
    match row {
        Row::Today => "today",
        Row::Course(entry) | Row::Puzzles(entry) | Row::More(entry) => entry.label,
        Row::Mistakes => "learn-mistakes",
        Row::Progress => "learn-progress",
    }
}

fn about_today(shared: &Shared) -> &'static str {
    let plan = shared.learner().plan();
    match plan.current().map(|it| it.part) {
        None => "today-text-done",
        Some(Part::Game) => "today-text-game",
        Some(_) if shared.journals.diary.is_begun(shared.today) => "today-text-begun",
        Some(_) => "today-text",
    }
}

fn today_in_brief(shared: &Shared) -> String {
    let plan = shared.learner().plan();
    let key = match (plan.done(), plan.left()) {
        _ if !shared.journals.diary.is_begun(shared.today) => "today-brief-new",
        (0, _) => "today-under-way",
        (_, 0) => "today-brief-done",
        _ => "today-brief-begun",
    };
    let (done, total) = (plan.done(), plan.done() + plan.left());
    tr!(shared.look.language, key, done = done, total = total)
}

fn preview(row: Row, shared: &Shared) -> Option<Scene> {
    let journals = &shared.journals;
    match row {
        Row::Today => match shared.learner().next_task()?.1 {
            Task::Exercise(exercise) => exercise.position().map(Scene::of),
            Task::Step(step) => preview_of(step),
        },
        Row::Course(entry) | Row::Puzzles(entry) | Row::More(entry) => (entry.preview)(shared),
        Row::Mistakes => Some(Scene::of(&journals.schedule.next_mistake()?.0.position)),
        Row::Progress => None,
    }
}

/// How far the player has come with a row, once they have begun.
fn detail(row: Row, shared: &Shared) -> Option<String> {
    let journals = &shared.journals;
    let (key, count) = match row {
        Row::Today => return Some(today_in_brief(shared)),
        Row::Course(_) => ("learn-steps-done", journals.course.steps_done()),
        Row::Puzzles(_) => ("learn-solved", journals.puzzles.solved_among(*PUZZLES)),
        Row::Mistakes => ("learn-to-mend", journals.schedule.unmended()),
        Row::Progress => (
            "learn-rating",
            journals.history.ratings().last()?.round() as usize,
        ),
        Row::More(_) => return None,
    };
    let total = syllabus().steps().count();
    (count > 0).then(|| tr!(shared.look.language, key, count = count, total = total))
}

/// A line for each part of Today, ticked once it is over.
fn parts(column: &mut Column, learner: Learner) {
    let plan = learner.plan();
    for &stage in &plan.0 {
        let (sign, tones) = match stage.left {
            0 => ('✓', [Tone::Good, Tone::Dim]),
            _ if plan.current() == Some(stage) => ('→', [Tone::Accent, Tone::Plain]),
            _ => ('·', [Tone::Dim, Tone::Dim]),
        };
        let words = part(column, learner, stage);
        let room = usize::from(column.width).saturating_sub(AROUND_PART);
        column.line(vec![
            column.span(format!("     {sign} "), tones[0]),
            column.span(fitted(&words, words.width().min(room)), tones[1]),
        ]);
    }
    column.gap();
}

fn part(column: &Column, learner: Learner, Stage { part, done, left }: Stage) -> String {
    let (language, words) = (column.look.language, column.look.words());
    match part {
        Part::Repeats if left == 0 => tr!(language, "today-repeated", count = done),
        Part::Repeats => tr!(language, "today-repeats", count = left),
        Part::Step => match learner.course.next().filter(|_| left > 0) {
            Some(step) => tr!(language, "today-step", name = step.name.get(language.tag())),
            None => tr!(language, "today-step-done"),
        },
        Part::Weakest => {
            let weakest = (left > 0).then(|| learner.weakest_exercise()).flatten();
            // A theme that has not gone wrong is only being tried out, and the next may differ.
            match weakest.filter(|it| learner.skills().of(it.0).is_weak()) {
                Some((theme, _)) => {
                    tr!(
                        language,
                        "today-weakest",
                        count = left,
                        theme = words.theme(theme)
                    )
                }
                None => {
                    let count = if left == 0 { done } else { left };
                    tr!(language, "today-puzzles", count = count)
                }
            }
        }
        Part::Daily => tr!(language, "puzzle-daily"),
        Part::Game => {
            let played = learner.history.first_on(learner.today).map(|it| it.level);
            let level = played.unwrap_or_else(|| learner.fitting_level());
            tr!(language, "today-game", number = level.to_string())
        }
    }
}
