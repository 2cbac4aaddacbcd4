//! Learn: Today, and every other way to practise one step from it.

mod round;
mod summary;
mod view;

use std::convert::Infallible;

use jiff::civil::Date;
use ratatui::layout::Rect;
use wuziqi_coach::Step;

pub(crate) use self::round::round;
use self::summary::summary;
pub(crate) use self::summary::summary_after_game;
use super::{Context, Layer, Route, Screen, ScreenRequest, Shared, StartEntry, mount};
use crate::model::{Diary, Part, Schedule, Task, exercises_of};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::meter::Place;
use crate::ui::{Binding, Canvas, Command, List, Nav};

#[derive(Clone, Copy)]
enum Row<'a> {
    Today,
    Course(&'a StartEntry),
    Puzzles(&'a StartEntry),
    Mistakes,
    Progress,
    More(&'a StartEntry),
}

/// The task of Today that is open above this screen.
struct Open {
    part: Part,
    day: Date,
    number: usize,
    total: usize,
    /// What was to be seen when it opened. It is done once that has changed.
    results: usize,
    step: Option<&'static Step>,
    is_done: bool,
}

struct Learn {
    rows: Vec<Row<'static>>,
    list: List,
    open: Option<Open>,
}

pub(crate) fn open(
    course: &'static StartEntry,
    puzzles: &'static StartEntry,
    more: &'static [StartEntry],
) -> Box<dyn Layer> {
    let mut rows = vec![
        Row::Today,
        Row::Course(course),
        Row::Puzzles(puzzles),
        Row::Mistakes,
        Row::Progress,
    ];
    rows.extend(more.iter().map(Row::More));
    mount(Learn {
        rows,
        list: List::default(),
        open: None,
    })
}

fn preview_of(step: &Step) -> Option<Scene> {
    Some(Scene::of(exercises_of(step).first()?.task.game()))
}

impl Task {
    fn request(self) -> ScreenRequest {
        match self {
            Self::Exercise(exercise) => ScreenRequest::Exercise(exercise),
            Self::Step(step) => ScreenRequest::CourseStep(step),
        }
    }
}

impl Learn {
    /// Opens the next task. The summary follows the last, and offers the game.
    fn carry_on(&mut self, cx: &mut Context<Self>) {
        let (learner, day) = (cx.learner(), cx.today);
        let (plan, next) = (learner.plan(), learner.next_task());
        self.open = next.as_ref().map(|&(part, _)| Open {
            part,
            day,
            number: plan.done() + 1,
            total: plan.done() + plan.left(),
            results: learner.diary.since(day).count(),
            step: learner.course.next(),
            is_done: false,
        });
        match next {
            Some((_, task)) => cx.visit(task.request()),
            None => cx.go(Route::Open(summary())),
        }
    }

    fn note_done(&mut self, cx: &mut Context<Self>) {
        if let Some(open) = self.open.as_mut().filter(|it| !it.is_done) {
            let (day, part) = (open.day, open.part);
            open.is_done = true;
            cx.record(|it| &mut it.diary, move |it| it.note_done(day, part));
            if cx.learner().next_task().is_none() {
                cx.record(|it| &mut it.diary, Diary::note_over);
            }
        }
    }
}

impl Screen for Learn {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::ENTRIES
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        match self.list.choose(nav, &self.rows)? {
            Row::Today => self.carry_on(cx),
            Row::Course(entry) | Row::Puzzles(entry) | Row::More(entry) => cx.go((entry.open)(cx)),
            Row::Mistakes => match cx.journals.schedule.next_mistake() {
                Some((mistake, _)) => cx.visit(ScreenRequest::MyMistakes(mistake.clone())),
                None => cx.say("learn-no-mistakes", Tone::Accent),
            },
            Row::Progress => cx.visit(ScreenRequest::MyProgress),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    /// A task counts as soon as it has its result, so that leaving at that point loses nothing.
    fn follow(&mut self, cx: &mut Context<Self>) {
        let has_result = |open: &Open| match open.part {
            Part::Step => cx.journals.course.next() != open.step,
            _ => cx.journals.diary.since(open.day).count() > open.results,
        };
        if self.open.as_ref().is_some_and(has_result) {
            self.note_done(cx);
        }
        let is_within_step = |open: &&Open| {
            open.part == Part::Step
                && !cx.journals.diary.is_begun(open.day)
                && open
                    .step
                    .is_some_and(|it| cx.journals.course.reached(&it.id) > 0)
        };
        if let Some(day) = self.open.as_ref().filter(is_within_step).map(|it| it.day) {
            cx.record(|it| &mut it.diary, move |it| it.note_begun(day));
        }
    }

    fn go_on(&mut self, cx: &mut Context<Self>) {
        if self.open.is_some() {
            self.note_done(cx);
            self.carry_on(cx);
        }
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.follow(cx);
        self.open = None;
        if cx.journals.schedule.has_lost() {
            cx.record(|it| &mut it.schedule, Schedule::drop_lost);
        }
    }

    fn place_in_series(&self, shared: &Shared) -> Option<Place> {
        self.open.as_ref().map(|open| Place {
            series: shared.look.label("today"),
            number: open.number,
            total: open.total,
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, &self.rows, self.list);
    }
}
