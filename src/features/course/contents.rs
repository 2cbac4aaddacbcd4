//! The list of the steps.

use std::convert::Infallible;

use rand::RngExt;
use ratatui::layout::Rect;
use wuziqi_rules::Move;

use super::aim;
use super::step::StepJudge;
use super::syllabus::{self, Part};
use super::view::light_lines;
use crate::features::{Context, Route, Screen, Shared};
use crate::model::{Course, CourseStep, after};
use crate::tr;
use crate::ui::Framing;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Column, Command, List, Nav};

pub(super) const SHOWN_WHEN_OVER: CourseStep = CourseStep::FourThree;
const SAMPLE_OPENING: &str = "e5 f6 b7";

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// Goes on from this step, the first that is neither done nor skipped.
    Resume(CourseStep),
    Leave,
    Step(CourseStep),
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

    fn label(&self, row: Row, course: &Course) -> &'static str {
        match row {
            Row::Resume(CourseStep::Rules) => "course-start",
            Row::Resume(_) => "course-resume",
            Row::Leave if self.onward.is_none() => "course-back",
            Row::Leave if CourseStep::next(course).is_some() => "course-skip",
            Row::Leave => "course-to-puzzles",
            Row::Step(step) => syllabus::of(step).name,
        }
    }

    fn write_row(
        &self,
        column: &mut Column,
        index: usize,
        row: Row,
        selected: bool,
        course: &Course,
    ) {
        let (look, label) = (column.look, column.look.label(self.label(row, course)));
        let Row::Step(step) = row else {
            return column.choice(index, selected, label);
        };
        let number = column.span(format!("{:>2} ", step as usize + 1), Tone::Dim);
        let name = column.span(label, if selected { Tone::Accent } else { Tone::Plain });
        let state = match step {
            _ if course.is_done(step.id()) => column.span("✓", Tone::Good),
            _ if course.is_past(step.id()) => column.span(look.label("course-skipped"), Tone::Dim),
            _ => column.span("", Tone::Dim),
        };
        let spans = Column::spread(vec![number, name], vec![state], column.width - 4);
        column.item(index, selected, spans);
    }
}

fn rows(course: &Course) -> Vec<Row> {
    let first = CourseStep::next(course).map(Row::Resume).into_iter();
    let steps = CourseStep::ALL.map(Row::Step);
    first.chain([Row::Leave]).chain(steps).collect()
}

/// A position of the step, with its shape lit.
pub(super) fn preview(step: CourseStep) -> Scene {
    let parts = syllabus::of(step).parts;
    let mut positions = parts.iter().filter_map(|part| match part {
        Part::Position(position) => Some((position, position.game())),
        Part::Opening(..) => None,
    });
    let Some((position, game)) = positions.find(|(_, game)| !game.moves().is_empty()) else {
        let stones: Vec<_> = aim::points(SAMPLE_OPENING).map(Move::Place).collect();
        let game = after(&parts[0].game(), &stones);
        let mut scene = Scene::of(&game).framed(Framing::position(&game, 0));
        scene.last = None;
        scene.number(&stones);
        return scene;
    };
    let mut scene = Scene::of(&game).framed(Framing::position(&game, 0));
    scene.last = None;
    light_lines(&mut scene, &position.moves[0].0.shape(&game), position.side);
    scene
}

impl Screen for Contents {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::ENTRIES
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.list = List::default();
        if !cx.journals.course.offered {
            cx.record(|it| &mut it.course, |it| it.offered = true);
        }
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        match self.list.choose(nav, &rows(&cx.journals.course))? {
            Row::Resume(step) | Row::Step(step) => {
                let screen = StepJudge::screen(step, false, cx.with_rng(|_, rng| rng.random()));
                cx.open(screen);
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
        let rows = rows(course);
        let selected = self.list.selected(rows.len());
        let (shown, about) = match (rows[selected], CourseStep::next(course)) {
            (Row::Step(step), _) => (step, format!("{}-text", syllabus::of(step).name)),
            (Row::Resume(step), _) => (step, "course-about".to_owned()),
            (Row::Leave, Some(step)) => (step, "course-later".to_owned()),
            (Row::Leave, None) => (SHOWN_WHEN_OVER, "course-over".to_owned()),
        };
        let mut page = Page::new(look, area, preview(shown)).form().gathered();
        for (index, &row) in rows.iter().enumerate() {
            self.write_row(&mut page.top, index, row, index == selected, course);
            if row == Row::Leave {
                page.top.gap();
            }
        }
        if !shared.messages.write(&mut page.bottom) {
            page.bottom.text(&look.label(&about), Tone::Plain);
        }
        let detail = match course.steps_done() {
            0 => look.label("course-detail"),
            done => tr!(
                look.language,
                "course-progress",
                count = done,
                total = CourseStep::ALL.len()
            ),
        };
        page.draw(canvas, [look.label("course"), detail]);
    }
}
