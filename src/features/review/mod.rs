//! The lessons that a review opens with: one mistake to a page, and then what went well. A page
//! asks for the better move before it shows it.

mod marks;
mod page;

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
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Framing, Heading, Item, Key, List, Nav, slide};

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
    Find,
    Show,
    SeeLine,
    /// Plays the win that the mistake allowed.
    Punish,
    CourseStep,
    Turn(Heading),
    /// Puts the finished review's lessons in place of those on show.
    Renew,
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
    /// Newer lessons wait, since they would have changed what Space does.
    is_outdated: bool,
    page: usize,
    /// The numbers of the moves whose better move has been found or shown.
    answered: Vec<usize>,
    list: List,
}

impl LessonScreen {
    fn new(finder: Arc<LessonFinder>) -> Self {
        Self {
            lessons: finder.found().cloned(),
            finder,
            is_outdated: false,
            page: 0,
            answered: Vec::new(),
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

    /// So that Space goes on to the next thing when the player comes back.
    fn select_next(&mut self) {
        self.list = List::at(self.list.selected(usize::MAX) + 1);
    }

    /// Takes the finder's latest lessons. The page that is being read stays, if its lesson does.
    fn renew(&mut self) {
        let shown = self.lesson().map(|it| it.number);
        let was_on_praise = shown.is_none() && self.count() > 0;
        (self.lessons, self.is_outdated) = (self.finder.found().cloned(), false);
        let mut list = self.lessons.iter().flat_map(|it| &it.list);
        let page = list.position(|it| Some(it.number) == shown);
        self.page = page.unwrap_or(if was_on_praise { self.last_page() } else { 0 });
    }

    /// Has each lesson come back as a puzzle.
    fn remember(&self, cx: &mut Context<Self>) {
        let lessons = (self.finder.found().into_iter())
            .filter(|_| self.finder.are_own)
            .flat_map(|it| &it.list);
        // The first lessons were kept before the review found where they go back to.
        let late = (lessons.clone()).filter(|it| it.earlier.is_some() || Mistake::of(it).is_none());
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

    fn go_on(&mut self, cx: &mut Context<Self>) {
        let choices = self.choices(cx.look);
        if choices[self.list.selected(choices.len())].0 == Own(Action::Find) {
            self.answer();
        }
        self.select_next();
    }

    fn reply(&mut self, (): (), cx: &mut Context<Self>) {
        let (choices, is_waiting) = (self.choices(cx.look), self.count() == 0);
        let (command, label) = &choices[self.list.selected(choices.len())];
        let (shown, before) = (
            self.lesson().map(|it| it.number),
            (self.lessons.clone(), self.page),
        );
        self.renew();
        // Only its label tells at which move a try begins.
        let is_same =
            |it: &Item<Action>| it.0 == *command && (it.0 != Own(Action::Find) || it.1 == *label);
        let row = self.choices(cx.look).iter().position(is_same);
        match row.filter(|_| self.lesson().map(|it| it.number) == shown) {
            _ if is_waiting => self.list = List::default(),
            Some(row) => self.list = List::at(row),
            None => ((self.lessons, self.page), self.is_outdated) = (before, true),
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
            Action::Find => {
                if let Some(lesson) = self.lesson()
                    && let Some(exercise) = Mistake::of(lesson)
                {
                    cx.visit(match lesson.earlier {
                        Some(_) => ScreenRequest::TurningPoint(exercise),
                        None => ScreenRequest::RetryMistake(exercise),
                    });
                }
            }
            Action::Show => {
                self.answer();
                self.list = List::default();
            }
            Action::Punish => {
                if let Some(exercise) = self.lesson().and_then(Mistake::punishing) {
                    cx.visit(ScreenRequest::RetryMistake(exercise));
                }
            }
            Action::CourseStep => {
                if let Some(step) = self.lesson().and_then(|it| Mistake::at(it).step()) {
                    cx.visit(ScreenRequest::CourseStep(step));
                }
            }
            Action::SeeLine => {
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
                    self.select_next();
                }
            }
            Action::Turn(way) => {
                self.page = slide(self.page, self.last_page(), Nav::Step(way));
                self.list = List::default();
            }
            Action::Renew => {
                self.renew();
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
            (Some(lesson), _) if self.is_asking() => marks::of_question(lesson),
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
        if !place.is_empty() && !self.finder.is_settled() {
            place = tr!(look.language, "lessons-still-working", place = place);
        }
        shared.messages.write(&mut page.bottom);
        page.choices(&self.choices(look), self.list);
        page.draw(canvas, [look.label("lessons-heading"), place]);
    }
}
