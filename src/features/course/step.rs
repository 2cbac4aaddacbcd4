//! The screen of a step: its parts one after another, and then the next step.

use std::time::Duration;

use rand::RngExt;
use ratatui::layout::Rect;
use wuziqi_rules::{Act, Choice, Game, Move};

use super::drill::Drill;
use super::rehearsal::Rehearsal;
use super::syllabus::{self, Part};
use super::view;
use crate::features::{AtBoard, Context, Lane, Route, Screen, Shared};
use crate::model::CourseStep;
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::{BoardInput, Canvas, Command, Common, Item, List, Nav, available};

type Binding = crate::ui::Binding<Action>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play(Move),
    Choose(Choice),
    Hint,
    GoOn,
    Again,
    Skip,
}

#[rustfmt::skip]
const PLACING: &[Binding] = &[
    Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-place"), Binding::TYPE,
    Binding::hint(&Action::Hint), Binding::MORE, Binding::HELP.quiet(), Binding::ESC,
];
#[rustfmt::skip]
const CHOOSING: &[Binding] = &[
    Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::SPACE, Binding::MORE, Binding::HELP.quiet(), Binding::ESC,
];

/// The part under way.
pub(super) enum Work {
    Drill(Drill),
    Rehearsal(Box<Rehearsal>),
}

impl Work {
    fn begin(part: &'static Part, seed: u64) -> Self {
        match *part {
            Part::Position(ref position) => Self::Drill(Drill::new(position)),
            Part::Opening(rule, seat, moral) => {
                let rehearsal = Rehearsal::new(rule, seat, moral, &part.game(), seed);
                Self::Rehearsal(Box::new(rehearsal))
            }
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Drill(drill) => &drill.game,
            Self::Rehearsal(rehearsal) => rehearsal.played.game(),
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::Drill(drill) => drill.is_done(),
            Self::Rehearsal(rehearsal) => rehearsal.is_done(),
        }
    }
}

pub(super) struct StepScreen {
    pub step: CourseStep,
    pub part: usize,
    /// Whether the other steps are left out.
    pub is_alone: bool,
    pub work: Work,
    pub input: BoardInput,
    pub list: List,
}

impl StepScreen {
    pub fn new(step: CourseStep, seed: u64) -> Self {
        Self::at(step, 0, false, seed)
    }

    pub fn alone(step: CourseStep) -> Self {
        Self::at(step, 0, true, 0)
    }

    fn at(step: CourseStep, part: usize, is_alone: bool, seed: u64) -> Self {
        let work = Work::begin(&syllabus::of(step).parts[part], seed);
        Self {
            step,
            part,
            is_alone,
            input: BoardInput::at_last_move(work.game()),
            work,
            list: List::default(),
        }
    }

    pub fn is_last_part(&self) -> bool {
        self.part + 1 == syllabus::of(self.step).parts.len()
    }

    fn following(&self) -> Option<CourseStep> {
        self.step.following().filter(|_| !self.is_alone)
    }

    /// The choices that the screen waits for, if it waits for no stone.
    pub fn choices(&self, look: Look) -> Vec<Item<Action>> {
        let on = match self.following() {
            _ if !self.is_last_part() => "course-go-on",
            Some(_) => "course-next-step",
            None => "course-finish",
        };
        match &self.work {
            _ if self.work.is_done() => available(
                look,
                [
                    (true, Own(Action::GoOn), on),
                    (true, Own(Action::Again), "course-again"),
                ],
            ),
            Work::Rehearsal(rehearsal) => {
                let label = |choice| look.words().choice(&rehearsal.played, choice);
                let item = |choice| (Own(Action::Choose(choice)), label(choice));
                rehearsal.choices().into_iter().map(item).collect()
            }
            Work::Drill(_) => Vec::new(),
        }
    }

    fn go_to(&mut self, step: CourseStep, part: usize, cx: &mut Context<Self>) {
        cx.cancel();
        *self = Self::at(step, part, self.is_alone, cx.rng.random());
        self.ask_computer(cx);
    }

    fn leave_step(&mut self, cx: &mut Context<Self>) {
        match self.following() {
            Some(step) => self.go_to(step, 0, cx),
            None => cx.go(Route::Back),
        }
    }

    fn ask_computer(&self, cx: &mut Context<Self>) {
        if let Work::Rehearsal(rehearsal) = &self.work
            && rehearsal.waits()
        {
            let search = rehearsal.search();
            cx.cancel();
            cx.think(Lane::Foreground, move |engine, stop, _| {
                search(engine, stop)
            });
        }
    }

    fn attempt(&mut self, act: Act, cx: &mut Context<Self>) {
        let words = cx.look.words();
        let taken = match (&mut self.work, act) {
            (Work::Drill(drill), Act::Move(next)) => {
                (drill.attempt(next, cx.now)).map_err(|illegal| words.illegal(illegal))
            }
            (Work::Drill(_), _) => Ok(()),
            (Work::Rehearsal(it), _) => {
                (it.act(it.seat, act)).map_err(|refusal| words.refusal(&it.played, refusal))
            }
        };
        match taken {
            Ok(()) => self.ask_computer(cx),
            Err(refusal) => cx.messages.refuse(refusal),
        }
        self.list = List::default();
    }

    fn hint(&mut self, cx: &mut Context<Self>) {
        match &mut self.work {
            Work::Drill(drill) => {
                drill.help_more();
                self.input.cursor = drill.shown_answer().unwrap_or(self.input.cursor);
            }
            Work::Rehearsal(_) => cx.say("course-hint-opening", Tone::Good),
        }
    }
}

impl Screen for StepScreen {
    type Action = Action;
    /// The computer's turn in an opening.
    type Reply = Vec<Act>;

    fn keys(&self, shared: &Shared) -> &'static [Binding] {
        let awaits_stone = self.choices(shared.look).is_empty();
        self.input
            .keys(if awaits_stone { PLACING } else { CHOOSING })
    }

    fn explained_keys(&self, _: &Shared) -> Option<&'static [Binding]> {
        Some(PLACING)
    }

    fn board<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Action>> {
        let awaits_stone = self.choices(shared.look).is_empty();
        self.typed_at(shared).filter(|_| awaits_stone)
    }

    fn typed_at<'a>(&'a mut self, _: &'a Shared) -> Option<AtBoard<'a, Action>> {
        Some(AtBoard {
            input: &mut self.input,
            board: self.work.game().board(),
            play: Action::Play,
        })
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        let choices = self.choices(cx.look);
        self.list.choose(nav, &choices).map(|item| item.0)
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let items = [
            (true, Common::Cancel.into(), "item-back-to-game"),
            (!self.work.is_done(), Own(Action::Hint), "item-hint"),
            (true, Own(Action::Again), "item-start-over"),
            (true, Own(Action::Skip), "course-skip-step"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let step = self.step;
        match action {
            Action::Play(next) => self.attempt(Act::Move(next), cx),
            Action::Choose(choice) => self.attempt(Act::Choose(choice), cx),
            Action::Hint => self.hint(cx),
            Action::Again => self.go_to(step, self.part, cx),
            Action::GoOn if self.is_last_part() => self.leave_step(cx),
            Action::GoOn => self.go_to(step, self.part + 1, cx),
            Action::Skip => {
                cx.record(|shared| &mut shared.course, move |it| it.skip(step));
                self.leave_step(cx);
            }
        }
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.ask_computer(cx);
    }

    fn reply(&mut self, acts: Vec<Act>, _: &mut Context<Self>) {
        if let Work::Rehearsal(it) = &mut self.work {
            let taken = (acts.into_iter()).try_for_each(|act| it.act(it.seat.other(), act));
            debug_assert!(taken.is_ok(), "the engine keeps to the opening rule");
        }
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        if self.wake_at(cx).is_some_and(|at| at <= cx.now)
            && let Work::Drill(drill) = &mut self.work
        {
            drill.reply();
        }
        self.input.await_choice(!self.choices(cx.look).is_empty());
        let step = self.step;
        if self.work.is_done() && self.is_last_part() && !cx.course.is_done(step) {
            cx.record(|shared| &mut shared.course, move |it| it.finish(step));
        }
    }

    fn wake_at(&self, _: &Shared) -> Option<Duration> {
        match &self.work {
            Work::Drill(drill) => drill.reply_at.map(|(at, _)| at),
            Work::Rehearsal(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
