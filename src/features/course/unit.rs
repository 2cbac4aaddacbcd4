//! The list of a unit's steps, after the row for its test.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_coach::Unit;

use super::run::Run;
use super::scene::preview;
use super::step::StepJudge;
use crate::features::{Context, Screen, Shared};
use crate::model::Course;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, List, Nav};

pub(super) fn steps_done_in(unit: &Unit, course: &Course) -> usize {
    unit.steps
        .iter()
        .filter(|it| course.is_done(&it.id))
        .count()
}

/// The place of the first step that is neither done nor skipped.
pub(super) fn next_in(unit: &Unit, course: &Course) -> Option<usize> {
    unit.steps.iter().position(|it| !course.is_past(&it.id))
}

pub(super) struct UnitSteps {
    unit: &'static Unit,
    list: List,
}

impl UnitSteps {
    pub fn new(unit: &'static Unit, course: &Course) -> Self {
        let list = List::at(1 + next_in(unit, course).unwrap_or_default());
        Self { unit, list }
    }
}

impl Screen for UnitSteps {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::ENTRIES
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let unit = self.unit;
        let run = match self.list.navigate(nav, 1 + unit.steps.len())? {
            0 => cx.with_rng(|shared, rng| Run::test(unit, &shared.journals.course, rng)),
            row => Some(Run::in_course(&unit.steps[row - 1], &cx.journals.course)),
        };
        match run {
            Some(run) => cx.open(StepJudge::screen(run)),
            None => cx.say("course-nothing-to-test", Tone::Accent),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, course, steps) = (canvas.look, &shared.journals.course, &self.unit.steps);
        let (selected, tag) = (self.list.selected(1 + steps.len()), look.language.tag());
        let shown = &steps[selected.saturating_sub(1)];
        let mut page = Page::new(look, area, preview(shown)).form().gathered();
        (page.top).choice(0, selected == 0, look.label("course-test-out"));
        page.top.gap();
        for (row, step) in (1..).zip(steps) {
            let state = match &step.id {
                id if course.is_done(id) => "✓".to_owned(),
                id if course.is_past(id) => look.label("course-skipped"),
                _ => String::new(),
            };
            (page.top).entry(row, row == selected, step.name.get(tag).to_owned(), &state);
        }
        if !shared.messages.write(&mut page.bottom) {
            match selected {
                0 => (page.bottom).text(&look.label("course-test-about"), Tone::Plain),
                _ => page.bottom.text(shown.rule.get(tag), Tone::Plain),
            }
        }
        let (count, total) = (steps_done_in(self.unit, course), steps.len());
        let detail = tr!(
            look.language,
            "course-progress",
            count = count,
            total = total
        );
        page.draw(canvas, [self.unit.name.get(tag).to_owned(), detail]);
    }
}
