//! A round of exercises in one theme, and the page that it ends on.

use std::convert::Infallible;

use jiff::civil::Date;
use ratatui::layout::Rect;
use wuziqi_coach::Theme;

use super::preview_of;
use crate::features::{Context, Layer, Screen, ScreenRequest, Shared, mount};
use crate::model::{Answered, Exercise, GameKind, syllabus};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::meter::{self, Place};
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Binding, Canvas, Column, Command, Common, Item, List, Nav, available};

const LENGTH: usize = 5;

pub(crate) fn round(theme: Theme) -> Box<dyn Layer> {
    mount(Round {
        theme,
        start: None,
        asked: None,
        list: List::default(),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Begin,
    Step,
}

struct Round {
    theme: Theme,
    /// The day on which the round began, and how many results that had by then.
    start: Option<(Date, usize)>,
    /// The number of the exercise that is open above this screen.
    asked: Option<usize>,
    list: List,
}

impl Round {
    fn begin(&mut self, cx: &mut Context<Self>) {
        self.start = Some((cx.today, cx.journals.diary.since(cx.today).count()));
        self.ask(1, cx);
    }

    fn ask(&mut self, number: usize, cx: &mut Context<Self>) {
        let next = cx.learner().exercise_in(self.theme);
        if let Some(exercise) = next.filter(|_| number <= LENGTH) {
            self.asked = Some(number);
            cx.visit(ScreenRequest::Exercise(exercise));
        }
    }

    fn choices(&self, shared: &Shared) -> Vec<Item<Action>> {
        let has_more = shared.learner().exercise_in(self.theme).is_some();
        let has_step = syllabus().teaching(self.theme).is_some();
        available(
            shared.look,
            [
                (has_more, Command::Own(Action::Begin), "round-again"),
                (has_step, Command::Own(Action::Step), "round-step"),
                (true, Common::Back.into(), "round-back"),
            ],
        )
    }
}

impl Screen for Round {
    type Action = Action;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        Binding::ENTRIES
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        self.list.choose(nav, &self.choices(cx)).map(|item| item.0)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match (action, syllabus().teaching(self.theme)) {
            (Action::Begin, _) => self.begin(cx),
            (Action::Step, Some(step)) => cx.visit(ScreenRequest::CourseStep(step)),
            (Action::Step, None) => {}
        }
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.asked = None;
        if self.start.is_none() {
            self.begin(cx);
        }
    }

    fn go_on(&mut self, cx: &mut Context<Self>) {
        if let Some(number) = self.asked {
            self.ask(number + 1, cx);
        }
    }

    fn place_in_series(&self, shared: &Shared) -> Option<Place> {
        self.asked.map(|number| Place {
            series: shared.look.words().theme(self.theme),
            number,
            total: LENGTH,
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, words, learner) = (canvas.look, canvas.look.words(), shared.learner());
        let next = learner.exercise_in(self.theme);
        let step = syllabus().teaching(self.theme);
        let scene = (next.as_ref().and_then(Exercise::position).map(Scene::of))
            .or_else(|| preview_of(step?))
            .unwrap_or_else(|| sample(GameKind::Gomoku, &shared.settings));
        let mut page = Page::new(look, area, scene).form().gathered();
        let column = &mut page.top;
        let name = column.span(words.theme(self.theme), Tone::Strong);
        let estimate = meter::skill(look, learner.skills().of(self.theme)).to_vec();
        column.line(Column::spread(vec![name], estimate, column.width));
        column.gap();
        column.text(&words.theme_text(self.theme), Tone::Plain);
        let since = |(day, earlier)| learner.diary.since(day).skip(earlier);
        let answers = Vec::from_iter(self.start.into_iter().flat_map(since));
        if !answers.is_empty() {
            let right = answers.iter().filter(|&&it| it == Answered::Right).count();
            let text = tr!(
                look.language,
                "round-right",
                right = right,
                total = answers.len()
            );
            column.gap();
            column.text(&text, Tone::Accent);
        } else if next.is_none() {
            column.gap();
            column.text(&look.label("round-step-first"), Tone::Accent);
        }
        shared.messages.write(&mut page.bottom);
        page.bottom.choices(&self.choices(shared), self.list);
        page.draw(canvas, Default::default());
    }
}
