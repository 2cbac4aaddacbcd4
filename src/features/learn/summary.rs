//! The end of Today: how it went, what moved, and what comes tomorrow.

use std::convert::Infallible;

use jiff::ToSpan;
use ratatui::layout::Rect;
use wuziqi_coach::Theme;

use super::round::round;
use crate::features::{Context, Layer, Route, Screen, ScreenRequest, Shared, mount};
use crate::model::{Answered, GameKind, Learner, Level, Score};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Binding, Canvas, Column, Command, Item, List, Nav, meter};

const THEMES_SHOWN: usize = 4;
const DAYS_SHOWN: i64 = 7;

pub(super) fn summary() -> Box<dyn Layer> {
    mount(Summary::default())
}

/// The same above the result of today's game, which "enough" closes too.
pub(crate) fn summary_after_game() -> Box<dyn Layer> {
    mount(Summary {
        is_above_game: true,
        ..Summary::default()
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Play(Level),
    /// Goes back to the game against a level that is under way.
    Continue,
    Practise(Theme),
    Progress,
    Enough,
}

#[derive(Default)]
struct Summary {
    is_above_game: bool,
    list: List,
}

fn choices(shared: &Shared) -> Vec<Item<Action>> {
    let (look, learner) = (shared.look, shared.learner());
    let mut items = Vec::new();
    if learner.history.first_on(shared.today).is_none() {
        let level = learner.fitting_level();
        let (number, name) = (level.to_string(), look.words().level_name(level));
        let play = tr!(look.language, "today-play", number = number, name = name);
        if (shared.continued()).is_some_and(|it| it.terms.against_level().is_some()) {
            items.push((Command::Own(Action::Continue), look.label("today-continue")));
        }
        items.push((Command::Own(Action::Play(level)), play));
    }
    if let Some((theme, _)) = learner.weakest_exercise() {
        let label = tr!(
            look.language,
            "today-more",
            theme = look.words().theme(theme)
        );
        items.push((Command::Own(Action::Practise(theme)), label));
    }
    items.push((Command::Own(Action::Progress), look.label("progress-title")));
    items.push((Command::Own(Action::Enough), look.label("today-enough")));
    items
}

impl Screen for Summary {
    type Action = Action;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        Binding::ENTRIES
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        self.list.choose(nav, &choices(cx)).map(|item| item.0)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Play(level) => cx.play_level(level),
            Action::Continue => cx.go(Route::Continue { with_menu: false }),
            Action::Practise(theme) => cx.go(Route::Open(round(theme))),
            Action::Progress => cx.visit(ScreenRequest::MyProgress),
            Action::Enough => (0..=u8::from(self.is_above_game)).for_each(|_| cx.go(Route::Back)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, learner) = (canvas.look, shared.learner());
        let scene = match &shared.current.live {
            Some(live) if live.terms.against_level().is_some() => Scene::of(live.game()),
            _ => sample(GameKind::Gomoku, &shared.settings),
        };
        let mut page = Page::new(look, area, scene).form().gathered();
        let column = &mut page.top;
        match learner.plan().left() {
            0 => column.banner(&look.label("today-done"), Tone::Good),
            _ => column.banner(&look.label("today-exercises-done"), Tone::Accent),
        }
        column.gap();
        week(column, shared);
        figures(column, learner);
        column.gap();
        themes(column, learner);
        shared.messages.write(&mut page.bottom);
        page.bottom.choices(&choices(shared), self.list);
        page.draw(canvas, Default::default());
    }
}

/// The last seven days, with a mark for each on which the player came.
fn week(column: &mut Column, shared: &Shared) {
    let day =
        |ago: i64| match (shared.learner()).was_active(shared.today.saturating_sub(ago.days())) {
            true => column.span(" ●", Tone::Good),
            false => column.span(" ·", Tone::Dim),
        };
    let days = (0..DAYS_SHOWN).rev().map(day).collect();
    let label = match shared.days_in_a_row() {
        none if none.is_empty() => column.span(shared.look.label("today-week"), Tone::Dim),
        row => column.span(row, Tone::Good),
    };
    column.line(Column::spread(vec![label], days, column.width));
}

fn figures(column: &mut Column, learner: Learner) {
    let language = column.look.language;
    let mut figure = |key, value: String| {
        let label = column.span(column.look.label(key), Tone::Dim);
        let value = column.span(value, Tone::Strong);
        column.line(Column::spread(vec![label], vec![value], column.width));
    };
    let answers = Vec::from_iter(learner.diary.since(learner.today));
    let right = answers.iter().filter(|&&it| it == Answered::Right).count();
    figure("today-right", format!("{right}/{}", answers.len()));
    figure("progress-puzzles", learner.puzzles.rating().to_string());
    if let Some(game) = learner.history.first_on(learner.today) {
        let key = match game.result {
            Score::Won => "today-won",
            Score::Drawn => "today-drawn",
            Score::Lost => "today-lost",
        };
        figure(
            "today-the-game",
            tr!(language, key, number = game.level.to_string()),
        );
    }
    let today = learner.today.saturating_add(1.day());
    let count = Learner { today, ..learner }.repeats_waiting();
    if count > 0 {
        figure(
            "today-tomorrow",
            tr!(language, "today-repeats", count = count),
        );
    }
}

/// The themes whose estimates have moved most today, each with the way that it went.
fn themes(column: &mut Column, learner: Learner) {
    let (look, before, now) = (column.look, learner.skills_this_morning(), learner.skills());
    let gain = |theme| now.of(theme).mastery - before.of(theme).mastery;
    let mut tried = Theme::ALL.to_vec();
    tried.retain(|&it| now.of(it).tried > before.of(it).tried);
    tried.sort_by(|&a, &b| gain(b).abs().total_cmp(&gain(a).abs()));
    for theme in tried.into_iter().take(THEMES_SHOWN) {
        let mut estimate = meter::skill(look, now.of(theme)).to_vec();
        estimate.push(match gain(theme) > 0.0 {
            true => column.span(" ↑", Tone::Good),
            false => column.span(" ↓", Tone::Bad),
        });
        let name = column.span(look.words().theme(theme), Tone::Plain);
        column.line(Column::spread(vec![name], estimate, column.width));
    }
}
