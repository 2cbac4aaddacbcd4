//! The lessons that a review opens with: one mistake to a page, and then what went well.

mod marks;

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ratatui::layout::Rect;
use wuziqi_coach::{GameLesson, Lessons, Praise};
use wuziqi_rules::Game;

use crate::features::{
    Context, Lane, Layer, LessonFinder, Route, Screen, ScreenRequest, Shared, mount,
};
use crate::model::Mistake;
use crate::tr;
use crate::ui::Command::{self, Own};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Framing, Heading, Item, Key, List, Nav, available, slide};

const LEAVE: Binding<Action> = Binding::own("keys-esc", "does-back", &[Key::Esc], &Action::Leave);
const KEYS: &[Binding<Action>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT.does("does-lessons"),
    Binding::LETTERS,
    Binding::SPACE,
    Binding::HELP,
    LEAVE,
];
const ONE_PAGE: &[Binding<Action>] = &[
    Binding::UP_DOWN,
    Binding::LETTERS,
    Binding::SPACE,
    Binding::HELP,
    LEAVE,
];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    TryAgain,
    PlayOut,
    Turn(Heading),
    Verdicts,
    Leave,
}

pub(crate) fn lessons(finder: Arc<LessonFinder>) -> Box<dyn Layer> {
    mount(LessonScreen::new(finder))
}

/// It lies on the study that is being reviewed, which shows the verdicts.
struct LessonScreen {
    finder: Arc<LessonFinder>,
    lessons: Option<Lessons>,
    page: usize,
    list: List,
}

impl LessonScreen {
    fn new(finder: Arc<LessonFinder>) -> Self {
        Self {
            lessons: finder.found().cloned(),
            finder,
            page: 0,
            list: List::default(),
        }
    }

    fn count(&self) -> usize {
        self.lessons.as_ref().map_or(0, |it| it.list.len())
    }

    fn lesson(&self) -> Option<&GameLesson> {
        self.lessons.as_ref()?.list.get(self.page)
    }

    /// It has the page after the lessons.
    fn praise(&self) -> Option<&Praise> {
        self.lessons.as_ref()?.praise.as_ref()
    }

    fn last_page(&self) -> usize {
        (self.count() + usize::from(self.praise().is_some())).saturating_sub(1)
    }

    fn choices(&self, look: Look) -> Vec<Item<Action>> {
        let lesson = self.lesson();
        let line = match lesson.is_some_and(|it| it.kind.is_missed_chance()) {
            true => "item-see-win",
            false => "item-see-punishment",
        };
        let again = match lesson.is_some_and(|it| it.earlier.is_some()) {
            true => "item-try-turning-point",
            false => "item-try-again",
        };
        let next = if self.page + 1 < self.count() {
            "item-next-lesson"
        } else {
            "item-praise"
        };
        let is_last = self.page == self.last_page();
        available(
            look,
            [
                (lesson.is_some(), Own(Action::TryAgain), again),
                (
                    lesson.is_some_and(|it| !it.line.is_empty()),
                    Own(Action::PlayOut),
                    line,
                ),
                (!is_last, Own(Action::Turn(Heading::Right)), next),
                (
                    is_last && self.lessons.is_some(),
                    Own(Action::Leave),
                    "item-done",
                ),
                (true, Own(Action::Verdicts), "item-verdicts"),
            ],
        )
    }

    /// Has each lesson come back as a puzzle.
    fn remember(&self, cx: &mut Context<Self>) {
        let lessons = self
            .lessons
            .iter()
            .filter(|_| self.finder.are_own)
            .flat_map(|it| &it.list);
        // The first lessons were kept before the review found where they go back to.
        let late = lessons.clone().filter(|it| it.earlier.is_some());
        let mut late: Vec<_> = late.map(|it| it.position.board().clone()).collect();
        late.retain(|board| cx.journals.schedule.has(board));
        let mut new: Vec<_> = lessons.filter_map(Mistake::of).collect();
        new.retain(|exercise| cx.journals.schedule.would_add(exercise));
        let today = cx.today;
        if !new.is_empty() || !late.is_empty() {
            cx.record(
                |it| &mut it.schedule,
                move |schedule| {
                    late.iter().for_each(|it| schedule.withdraw(it));
                    new.iter().for_each(|it| schedule.add(it, today));
                },
            );
        }
    }

    fn position_after(&self, number: usize) -> Game {
        let mut game = self.finder.scope.game().clone();
        while game.moves().len() > number && game.undo().is_some() {}
        game
    }

    fn teach(&self, page: &mut Page, lesson: &GameLesson) {
        let (look, words) = (page.top.look, page.top.look.words());
        let (number, point) = (
            self.finder.scope.skipped() + lesson.number,
            words.move_name(lesson.played),
        );
        let played = tr!(
            look.language,
            "lesson-played",
            number = number,
            point = point
        );
        let rule = lesson.position.rules().rule();
        let stone = (page.last_stone()).unwrap_or_else(|| page.top.stone(rule, lesson.side));
        let column = &mut page.top;
        column.text(
            &look.label(&format!("lesson-title-{}", lesson.kind.name())),
            Tone::Accent,
        );
        column.line(vec![stone, column.span(format!(" {played}"), Tone::Plain)]);
        column.gap();
        page.explain(
            &words.game_lesson(lesson, self.finder.scope.skipped()),
            Tone::Strong,
        );
    }
}

impl Screen for LessonScreen {
    type Action = Action;
    /// The finder has lessons, or newer ones.
    type Reply = ();

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        if self.last_page() > 0 { KEYS } else { ONE_PAGE }
    }

    fn explained_keys(&self, _: &Shared) -> Option<&'static [Binding<Action>]> {
        Some(KEYS)
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if self.lessons.is_none() {
            let finder = Arc::clone(&self.finder);
            cx.think(Lane::Foreground, move |_, _, _| {
                finder.lessons();
            });
        }
        if !self.finder.is_settled() {
            // It waits in the lane behind the review.
            cx.think(Lane::Background, |_, _, _| ());
        }
        self.remember(cx);
    }

    fn reply(&mut self, (): (), cx: &mut Context<Self>) {
        let (shown, choices) = (self.lesson().map(|it| it.number), self.choices(cx.look));
        let was_on_praise = shown.is_none() && self.count() > 0;
        self.lessons = self.finder.found().cloned();
        // The page that is being read stays, if its lesson does.
        let mut list = self.lessons.iter().flat_map(|it| &it.list);
        let page = list.position(|it| Some(it.number) == shown);
        self.page = page.unwrap_or(if was_on_praise { self.last_page() } else { 0 });
        if self.choices(cx.look).len() != choices.len() {
            self.list = List::default();
        }
        self.remember(cx);
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if let Nav::Step(way @ (Heading::Left | Heading::Right)) = nav {
            return Some(Own(Action::Turn(way)));
        }
        let choices = self.choices(cx.look);
        self.list.choose(nav, &choices).map(|item| item.0)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::TryAgain => {
                if let Some(exercise) = self.lesson().and_then(Mistake::of) {
                    cx.visit(ScreenRequest::RetryMistake(exercise));
                    // On coming back, Space goes on to the next thing.
                    self.list = List::at(1);
                }
            }
            Action::PlayOut => {
                if let Some(lesson) = self.lesson() {
                    let title = if lesson.kind.is_missed_chance() {
                        "line-win"
                    } else {
                        "line-punishment"
                    };
                    let place = ScreenRequest::Line {
                        title: cx.look.label(title),
                        caption: String::new(),
                        start: lesson.line_start(),
                        moves: lesson.line.iter().map(|step| step.next).collect(),
                    };
                    cx.visit(place);
                    self.list = List::at(2);
                }
            }
            Action::Turn(way) => {
                self.page = slide(self.page, self.last_page(), Nav::Step(way));
                self.list = List::default();
            }
            Action::Verdicts => cx.go(Route::Back),
            Action::Leave => {
                self.finder.was_left.store(true, Ordering::Relaxed);
                cx.go(Route::Back);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, game) = (canvas.look, self.finder.scope.game());
        let scene = match (self.lesson(), self.praise()) {
            (Some(lesson), _) => marks::of_lesson(lesson, look),
            (None, Some(praise)) => marks::of_praise(praise, &self.position_after(praise.number)),
            (None, None) => Scene::of(game).framed(Framing::position(game, 0)),
        };
        let mut page = Page::new(look, area, scene).gathered();
        let mut place = String::new();
        if let Some(lesson) = self.lesson() {
            self.teach(&mut page, lesson);
            place = tr!(
                look.language,
                "lesson-place",
                number = self.page + 1,
                total = self.count()
            );
        } else if self.count() == 0 && !self.finder.is_settled() {
            page.top.text(&look.label("lessons-looking"), Tone::Dim);
        } else if self.count() == 0 {
            let (rule, skipped) = (game.rules().rule(), self.finder.scope.skipped());
            let said = look.words().no_lesson(rule, self.finder.worst(), skipped);
            page.top.text(&said, Tone::Strong);
        }
        if let Some(praise) = self.praise().filter(|_| self.lesson().is_none()) {
            let said =
                look.words()
                    .praise(game.rules().rule(), praise, self.finder.scope.skipped());
            page.top.gap();
            page.explain(&said, Tone::Good);
        }
        if self.page == self.last_page()
            && self.count() > 0
            && self.finder.are_own
            && self.lesson().is_none()
        {
            page.top.gap();
            page.top.text(&look.label("lessons-come-back"), Tone::Dim);
        }
        shared.messages.write(&mut page.bottom);
        page.choices(&self.choices(look), self.list);
        page.draw(canvas, [look.label("lessons-heading"), place]);
    }
}
