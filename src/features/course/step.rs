//! A step of the course as an exercise: its parts one after another, and then the next step.

use std::time::Duration;

use rand::RngExt;
use wuziqi_rules::{Act, Choice, Move};

use super::drill::{Drill, Miss};
use super::opening::OpeningDrill;
use super::syllabus::{self, Part};
use super::view;
use crate::features::ExerciseAction::{self, Custom, Hint};
use crate::features::{
    Attempt, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, KeyOptions, Lane, Route,
    Shared, TakeBack,
};
use crate::model::CourseStep;
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Column, Common, Item, List, available};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Choose(Choice),
    GoOn,
    RepeatPart,
    SkipStep,
}

/// The part under way.
enum ActivePart {
    Position(Drill),
    Opening(Box<OpeningDrill>),
}

pub(super) struct StepJudge {
    step: CourseStep,
    part_index: usize,
    part: ActivePart,
    /// Whether the other steps are left out.
    is_alone: bool,
}

impl StepJudge {
    pub fn screen(step: CourseStep, is_alone: bool, seed: u64) -> ExerciseScreen<Self> {
        let (judge, attempt) = Self::begin(step, 0, is_alone, seed);
        ExerciseScreen::new(judge, attempt)
    }

    fn begin(
        step: CourseStep,
        part_index: usize,
        is_alone: bool,
        seed: u64,
    ) -> (Self, Attempt<Miss>) {
        let part = &syllabus::of(step).parts[part_index];
        let mut attempt = Attempt::new(part.game());
        let part = match *part {
            Part::Position(ref position) => ActivePart::Position(Drill::new(position)),
            Part::Opening(rule, seat, conclusion) => {
                let opening = OpeningDrill::new(rule, seat, conclusion, &attempt.game, seed);
                opening.update(&mut attempt);
                ActivePart::Opening(Box::new(opening))
            }
        };
        let judge = Self {
            step,
            part_index,
            part,
            is_alone,
        };
        (judge, attempt)
    }

    fn part_count(&self) -> usize {
        syllabus::of(self.step).parts.len()
    }

    fn is_last_part(&self) -> bool {
        self.part_index + 1 == self.part_count()
    }

    fn next_step(&self) -> Option<CourseStep> {
        self.step.following().filter(|_| !self.is_alone)
    }

    fn go_to(
        &mut self,
        step: CourseStep,
        part_index: usize,
        attempt: &mut Attempt<Miss>,
        cx: &mut ExerciseContext<Self>,
    ) {
        cx.cancel();
        (*self, *attempt) = Self::begin(
            step,
            part_index,
            self.is_alone,
            cx.with_rng(|_, rng| rng.random()),
        );
        self.ask_computer(cx);
    }

    fn leave_step(&mut self, attempt: &mut Attempt<Miss>, cx: &mut ExerciseContext<Self>) {
        match self.next_step() {
            Some(step) => self.go_to(step, 0, attempt, cx),
            None => cx.go(Route::Back),
        }
    }

    fn ask_computer(&self, cx: &mut ExerciseContext<Self>) {
        if let ActivePart::Opening(opening) = &self.part
            && opening.waits()
        {
            let search = opening.search();
            cx.cancel();
            cx.think(Lane::Foreground, move |engine, stop, _| {
                ExerciseReply::Custom(search(engine, stop))
            });
        }
    }

    /// Takes the player's stone or choice, or says why not.
    fn take(&mut self, act: Act, attempt: &mut Attempt<Miss>, cx: &mut ExerciseContext<Self>) {
        let words = cx.look.words();
        let taken = match (&mut self.part, act) {
            (ActivePart::Position(drill), Act::Move(next)) => {
                (drill.judge(next, attempt, cx.now)).map_err(|illegal| words.illegal(illegal))
            }
            (ActivePart::Position(_), _) => Ok(()),
            (ActivePart::Opening(opening), _) => {
                let taken = opening.act(opening.seat, act);
                opening.update(attempt);
                taken.map_err(|refusal| words.refusal(&opening.played, refusal))
            }
        };
        match taken {
            Ok(()) => self.ask_computer(cx),
            Err(refusal) => cx.refuse(refusal),
        }
        attempt.list = List::default();
    }

    /// The player's colour, if they have one yet, and which part of the step this is.
    fn write_heading(&self, column: &mut Column, attempt: &Attempt<Miss>) {
        let you = match &self.part {
            ActivePart::Opening(opening) if opening.side().is_none() => {
                vec![column.span(column.look.label("course-no-colour"), Tone::Strong)]
            }
            _ => attempt.side_heading(column, "you-play"),
        };
        let (number, count) = (self.part_index + 1, self.part_count());
        let part = (count > 1).then(|| column.span(format!("{number}/{count}"), Tone::Dim));
        column.line(Column::spread(you, Vec::from_iter(part), column.width));
        column.gap();
    }
}

impl Judge for StepJudge {
    type Verdict = Miss;
    type Action = Action;
    /// The computer's turn in an opening.
    type Reply = Vec<Act>;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::Never,
        help_while_placing: false,
        menu_while_choosing: true,
        refuses_typed_moves: true,
        ..KeyOptions::DEFAULT
    };

    fn judge(&mut self, next: Move, attempt: &mut Attempt<Miss>, cx: &mut ExerciseContext<Self>) {
        self.take(Act::Move(next), attempt, cx);
    }

    fn find_hint(&mut self, attempt: &mut Attempt<Miss>, cx: &mut ExerciseContext<Self>) {
        match &mut self.part {
            ActivePart::Position(drill) => drill.find_hint(attempt),
            ActivePart::Opening(_) => cx.say("course-hint-opening", Tone::Good),
        }
    }

    fn choices(&self, attempt: &Attempt<Miss>, look: Look) -> Vec<Item<ExerciseAction<Action>>> {
        if attempt.is_solved() {
            let go_on = match self.next_step() {
                _ if !self.is_last_part() => "course-go-on",
                Some(_) => "course-next-step",
                None => "course-finish",
            };
            let items = [
                (true, Own(Custom(Action::GoOn)), go_on),
                (true, Own(Custom(Action::RepeatPart)), "course-again"),
            ];
            return available(look, items);
        }
        let ActivePart::Opening(opening) = &self.part else {
            return Vec::new();
        };
        let label = |choice| look.words().choice(&opening.played, choice);
        let item = |choice| (Own(Custom(Action::Choose(choice))), label(choice));
        opening.choices().into_iter().map(item).collect()
    }

    fn menu(&self, attempt: &Attempt<Miss>, shared: &Shared) -> Vec<Item<ExerciseAction<Action>>> {
        let items = [
            (!attempt.is_solved(), Own(Hint), "item-hint"),
            (true, Own(Custom(Action::RepeatPart)), "item-start-over"),
            (true, Own(Custom(Action::SkipStep)), "course-skip-step"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, attempt: &mut Attempt<Miss>, cx: &mut ExerciseContext<Self>) {
        let step = self.step;
        match action {
            Action::Choose(choice) => self.take(Act::Choose(choice), attempt, cx),
            Action::RepeatPart => self.go_to(step, self.part_index, attempt, cx),
            Action::GoOn if self.is_last_part() => self.leave_step(attempt, cx),
            Action::GoOn => self.go_to(step, self.part_index + 1, attempt, cx),
            Action::SkipStep => {
                cx.record(|it| &mut it.course, move |it| it.skip(step.id()));
                self.leave_step(attempt, cx);
            }
        }
    }

    fn reply(
        &mut self,
        acts: Vec<Act>,
        attempt: &mut Attempt<Miss>,
        _: &mut ExerciseContext<Self>,
    ) {
        if let ActivePart::Opening(opening) = &mut self.part {
            let computer = opening.seat.other();
            let taken = (acts.into_iter()).try_for_each(|act| opening.act(computer, act));
            debug_assert!(taken.is_ok(), "the engine keeps to the opening rule");
            opening.update(attempt);
        }
    }

    fn title(&self, _: &Attempt<Miss>, look: Look) -> [String; 2] {
        let (number, total) = (self.step as usize + 1, CourseStep::ALL.len());
        let place = match self.is_alone {
            true => String::new(),
            false => tr!(
                look.language,
                "course-place",
                number = number,
                total = total
            ),
        };
        [look.label(syllabus::of(self.step).name), place]
    }

    fn scene(&self, attempt: &Attempt<Miss>) -> Scene {
        match &self.part {
            ActivePart::Position(drill) => view::drill_scene(drill, attempt),
            ActivePart::Opening(_) => Scene::of(&attempt.game),
        }
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Miss>) {
        let look = page.top.look;
        self.write_heading(&mut page.top, attempt);
        let idea = format!("{}-text", syllabus::of(self.step).name);
        page.top.text(&look.label(&idea), Tone::Plain);
        if attempt.is_solved() && self.is_last_part() {
            page.bottom
                .banner(&look.label("course-step-done"), Tone::Good);
        }
        match &self.part {
            ActivePart::Position(drill) => view::write_drill_task(&mut page.bottom, drill),
            ActivePart::Opening(opening) => view::write_opening_task(&mut page.bottom, opening),
        }
        page.bottom.gap();
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Miss>, may_speak: bool) {
        if may_speak && let ActivePart::Position(drill) = &self.part {
            view::write_drill_feedback(page, drill, attempt);
            // The tip waits until there is a stone to press Space on.
            let is_new = self.step == CourseStep::Rules && !attempt.game.moves().is_empty();
            if is_new && attempt.can_move() && attempt.hint.is_none() {
                let tip = page.bottom.look.label("course-menu-tip");
                page.bottom.text(&tip, Tone::Dim);
            }
        }
    }

    fn enter(&mut self, cx: &mut ExerciseContext<Self>) {
        self.ask_computer(cx);
    }

    fn follow(&mut self, attempt: &mut Attempt<Miss>, cx: &mut ExerciseContext<Self>) {
        if self.wake_at().is_some_and(|at| at <= cx.now)
            && let ActivePart::Position(drill) = &mut self.part
        {
            drill.answer(attempt);
        }
        let step = self.step;
        if attempt.is_solved() && self.is_last_part() && !cx.journals.course.is_done(step.id()) {
            cx.record(|it| &mut it.course, move |it| it.finish(step.id()));
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        match &self.part {
            ActivePart::Position(drill) => drill.answer_at.map(|(at, _)| at),
            ActivePart::Opening(_) => None,
        }
    }
}
