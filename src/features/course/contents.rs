//! The list of the units.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_coach::{Step, Unit};

use super::run::Run;
use super::scene::preview;
use super::step::StepJudge;
use super::unit::{UnitSteps, next_in, steps_done_in};
use crate::features::{Context, Route, Screen, Shared};
use crate::model::{Course, syllabus};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, List, Nav};

#[derive(Clone, Copy)]
enum Row {
    /// Goes on from this step, the first that is neither done nor skipped.
    Resume(&'static Step),
    Leave,
    Unit(&'static Unit),
}

pub(super) struct Contents {
    /// The way to the puzzles, unless the player has come from one.
    onward: Option<fn(&Shared) -> Route>,
    list: List,
}

impl Contents {
    pub fn new(onward: Option<fn(&Shared) -> Route>) -> Self {
        let list = List::default();
        Self { onward, list }
    }

    /// A row's label, and the detail after it.
    fn labels(&self, row: Row, course: &Course, look: Look) -> (String, String) {
        let key = match row {
            Row::Resume(_) if !course.is_begun() => "course-start",
            Row::Resume(_) => "course-resume",
            Row::Leave if self.onward.is_none() => "course-back",
            Row::Leave if course.next().is_some() => "course-skip",
            Row::Leave => "course-to-puzzles",
            Row::Unit(unit) => {
                let detail = match (steps_done_in(unit, course), unit.steps.len()) {
                    (done, total) if done == total => "✓".to_owned(),
                    (done, total) => format!("{done}/{total}"),
                };
                return (unit.name.get(look.language.tag()).to_owned(), detail);
            }
        };
        (look.label(key), String::new())
    }
}

fn rows(course: &Course) -> Vec<Row> {
    let first = course.next().map(Row::Resume).into_iter();
    let units = syllabus().units.iter().map(Row::Unit);
    first.chain([Row::Leave]).chain(units).collect()
}

impl Screen for Contents {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::ENTRIES
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if !cx.journals.course.offered {
            cx.record(|it| &mut it.course, |it| it.offered = true);
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        match self.list.choose(nav, &rows(&cx.journals.course))? {
            Row::Resume(step) => {
                let run = Run::in_course(step, &cx.journals.course);
                cx.open(StepJudge::screen(run));
            }
            Row::Unit(unit) => {
                let steps = UnitSteps::new(unit, &cx.journals.course);
                cx.open(steps);
            }
            Row::Leave => {
                let onward = self.onward.map(|onward| onward(cx));
                cx.go(Route::Back);
                if let Some(route) = onward {
                    cx.go(route);
                }
            }
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, course) = (canvas.look, &shared.journals.course);
        let (rows, tag) = (rows(course), look.language.tag());
        let (selected, total) = (self.list.selected(rows.len()), syllabus().steps().count());
        let about = match rows[selected] {
            Row::Unit(unit) => unit.about.get(tag).to_owned(),
            Row::Resume(_) if !course.is_begun() => look.label("course-about"),
            Row::Resume(step) => tr!(look.language, "course-next-up", name = step.name.get(tag)),
            Row::Leave if course.next().is_some() => look.label("course-later"),
            Row::Leave => look.label("course-over"),
        };
        let scene = match rows[selected] {
            Row::Unit(unit) => preview(&unit.steps[next_in(unit, course).unwrap_or_default()]),
            Row::Resume(_) | Row::Leave => super::preview(shared),
        };
        let mut page = Page::new(look, area, scene).form().gathered();
        for (index, &row) in rows.iter().enumerate() {
            let (label, detail) = self.labels(row, course, look);
            page.top.entry(index, index == selected, label, &detail);
            if matches!(row, Row::Leave) {
                page.top.gap();
            }
        }
        if !shared.messages.write(&mut page.bottom) {
            page.bottom.text(&about, Tone::Plain);
        }
        let detail = match course.steps_done() {
            0 => look.label("course-detail"),
            done => tr!(
                look.language,
                "course-progress",
                count = done,
                total = total
            ),
        };
        page.draw(canvas, [look.label("course"), detail]);
    }
}
