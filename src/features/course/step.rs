//! A [`Run`] on the exercise screen: its parts one after another, and what each counts for.

use std::time::Duration;

use rand::RngExt;
use wuziqi_coach::{Lean, Playout, Swap2Offer, Task};
use wuziqi_rules::{Act, Choice, Move, Point};

use super::drill::{Drill, Miss, Turn};
use super::ruling::{Outcome, rule};
use super::run::{Purpose, Run};
use super::swap2::Swap2Drill;
use super::{scene, view};
use crate::features::ExerciseAction::{self, Custom, Hint, StepThrough};
use crate::features::{
    Attempt, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, KeyOptions, Lane, Phase,
    Shared, TakeBack,
};
use crate::model::{Answered, CourseExercise, Exercise, Report};
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Common, Item, List, available};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Choose(Choice),
    Guess(Lean),
    TryAgain,
    GoOn,
    RepeatPart,
    ShowExample,
    SkipStep,
    SkipExercise,
}

pub(super) enum Reply {
    Ruled(Option<Outcome>),
    /// The computer's turn under Swap2.
    Acts(Vec<Act>),
    Chance(Option<f64>),
}

/// The part under way.
pub(super) enum ActivePart {
    Stones(Box<Drill>),
    /// With the player's guess.
    Offer(&'static Swap2Offer, Option<Lean>),
    Swap2(Box<Swap2Drill>),
}

pub(super) struct StepJudge {
    pub run: Run,
    pub part: ActivePart,
    /// How the first try at this part went.
    pub answered: Option<Answered>,
}

type Cx<'a> = ExerciseContext<'a, StepJudge>;

impl StepJudge {
    pub fn screen(run: Run) -> ExerciseScreen<Self> {
        let (part, attempt) = begin(&run);
        let answered = None;
        ExerciseScreen::new(
            Self {
                run,
                part,
                answered,
            },
            attempt,
        )
    }

    fn restart(&mut self, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        cx.cancel();
        (self.part, *attempt) = begin(&self.run);
        self.think(cx);
    }

    fn begin_part(&mut self, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        self.answered = None;
        self.restart(attempt, cx);
    }

    fn leave(&mut self, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        let Some(step) = self.run.next_step() else {
            return cx.go_on();
        };
        self.run = Run::in_course(step, &cx.journals.course);
        self.begin_part(attempt, cx);
    }

    /// Starts the search that the part is waiting for, if any.
    fn think(&mut self, cx: &mut Cx) {
        cx.cancel();
        let seed = cx.with_rng(|_, rng| rng.random());
        match &self.part {
            ActivePart::Stones(drill) if let Turn::Judging(point, _) = drill.turn => {
                let part = drill.part;
                let (game, known) = (drill.game.clone(), drill.known.clone());
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    let playout = Playout { engine, seed, stop };
                    ExerciseReply::Custom(Reply::Ruled(rule(part, &game, point, &known, playout)))
                });
            }
            ActivePart::Swap2(swap2) if swap2.waits() => {
                let search = swap2.search(seed);
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    ExerciseReply::Custom(Reply::Acts(search(engine, stop)))
                });
            }
            ActivePart::Swap2(swap2) if let Some(estimate) = swap2.estimate() => {
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    ExerciseReply::Custom(Reply::Chance(estimate(engine, stop)))
                });
            }
            _ => {}
        }
    }

    /// Takes the player's stone or choice, or says why not.
    fn take(&mut self, act: Act, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        let (words, was_placing) = (cx.look.words(), attempt.can_move());
        let taken = match (&mut self.part, act) {
            (ActivePart::Stones(drill), Act::Move(next)) => {
                (drill.place(next, attempt, cx.now)).map_err(|illegal| words.illegal(illegal))
            }
            (ActivePart::Swap2(swap2), _) => {
                let taken = swap2.act(swap2.seat, act);
                swap2.update(attempt);
                (taken.map(|()| None)).map_err(|refusal| words.refusal(&swap2.played, refusal))
            }
            _ => Ok(None),
        };
        match taken {
            Ok(answered) if was_placing => {
                self.count(answered, attempt, cx);
                self.think(cx);
            }
            Ok(_) => {}
            Err(refusal) => cx.refuse(refusal),
        }
        attempt.list = List::default();
    }

    /// Reports the first try at this part. In a test that is the only one.
    fn count(&mut self, answered: Option<Answered>, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        let (Some(answered), None, part) = (answered, self.answered, self.run.part()) else {
            return;
        };
        self.answered = Some(answered);
        if part.is_example || !part.exercise.task.has_answer() {
            return;
        }
        cx.report(Report {
            exercise: Some(Exercise::Course(CourseExercise::new(
                part.step,
                part.exercise,
            ))),
            themes: vec![part.step.theme],
            answered,
            difficulty: part.step.rating,
        });
        match (&mut self.run.purpose, answered) {
            (Purpose::Test { passed, .. }, Answered::Right) => {
                *passed += 1;
                cx.record(|it| &mut it.course, move |it| it.finish(&part.step.id));
            }
            (Purpose::Test { .. }, _) if attempt.can_move() => {
                attempt.phase = Phase::Wrong(Vec::new());
            }
            _ => {}
        }
    }

    /// Whether nothing more is asked in this part.
    pub fn is_over(&self, attempt: &Attempt<Miss>) -> bool {
        attempt.is_solved() || attempt.is_given_up() || (self.run.is_test() && attempt.is_wrong())
    }

    fn way_on(&self) -> &'static str {
        match self.run.purpose {
            _ if self.run.part().is_example && !self.run.is_last() => "course-your-turn",
            Purpose::InCourse if self.run.is_last() => match self.run.next_step() {
                Some(_) => "course-next-step",
                None => "course-finish",
            },
            Purpose::Test { .. } if self.run.is_last() => "course-finish",
            _ => "course-go-on",
        }
    }
}

fn begin(run: &Run) -> (ActivePart, Attempt<Miss>) {
    let part = run.part();
    let mut attempt = Attempt::on_a_stone(part.exercise.task.game().clone());
    let active = match &part.exercise.task {
        Task::Offer(offer) if part.is_example => {
            attempt.phase = Phase::Solved;
            ActivePart::Offer(offer, None)
        }
        Task::Offer(offer) => ActivePart::Offer(offer, None),
        Task::Swap2(board, seat) => ActivePart::Swap2(Box::new(Swap2Drill::new(*seat, board))),
        _ => {
            let drill = Drill::new(part);
            attempt.phase = drill.phase();
            ActivePart::Stones(Box::new(drill))
        }
    };
    (active, attempt)
}

impl Judge for StepJudge {
    type Verdict = Miss;
    type Action = Action;
    type Reply = Reply;

    const KEYS: KeyOptions = KeyOptions {
        take_back: TakeBack::Never,
        help_while_placing: false,
        menu_while_choosing: true,
        refuses_typed_moves: true,
        ..KeyOptions::DEFAULT
    };

    fn judge(&mut self, next: Move, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        self.take(Act::Move(next), attempt, cx);
    }

    fn has_hints(&self) -> bool {
        !self.run.is_test()
    }

    fn find_hint(&mut self, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        let hint = self.run.part().step.hint.get(cx.look.language.tag());
        match &mut self.part {
            ActivePart::Stones(drill) if drill.answer().is_some() => drill.find_hint(attempt),
            ActivePart::Stones(_) => cx.say("course-look-anywhere", Tone::Good),
            ActivePart::Offer(..) | ActivePart::Swap2(_) => cx.say_text(hint.into(), Tone::Good),
        }
        self.count(Some(Answered::Helped), attempt, cx);
    }

    fn choices(&self, attempt: &Attempt<Miss>, look: Look) -> Vec<Item<ExerciseAction<Action>>> {
        let own = |action| Own(Custom(action));
        if self.is_over(attempt) {
            let may_repeat = !self.run.part().is_example && !self.run.is_test();
            let has_line = attempt.is_given_up() && attempt.line().len() > 1;
            let items = [
                (true, own(Action::GoOn), self.way_on()),
                (
                    has_line,
                    Own(StepThrough("course-example")),
                    "course-step-through",
                ),
                (may_repeat, own(Action::RepeatPart), "course-again"),
            ];
            return available(look, items);
        }
        match &self.part {
            ActivePart::Stones(_) => {
                let items = [(
                    attempt.is_wrong(),
                    own(Action::TryAgain),
                    "course-try-again",
                )];
                available(look, items)
            }
            ActivePart::Offer(..) => {
                let item = |lean| (own(Action::Guess(lean)), look.words().lean(lean));
                Lean::ALL.map(item).into()
            }
            ActivePart::Swap2(swap2) => {
                let label = |choice| look.words().choice(&swap2.played, choice);
                let item = |choice| (own(Action::Choose(choice)), label(choice));
                swap2.choices().into_iter().map(item).collect()
            }
        }
    }

    fn menu(&self, attempt: &Attempt<Miss>, shared: &Shared) -> Vec<Item<ExerciseAction<Action>>> {
        let (is_step, is_asked) = (self.run.is_step(), !self.run.part().is_example);
        let may_skip = matches!(self.run.purpose, Purpose::Repeat) && !attempt.is_solved();
        let own = |action| Own(Custom(action));
        let items = [
            (self.can_hint(attempt), Own(Hint), "item-hint"),
            (
                is_asked && !self.run.is_test(),
                own(Action::RepeatPart),
                "item-start-over",
            ),
            (
                is_asked && is_step,
                own(Action::ShowExample),
                "course-show-example",
            ),
            (is_step, own(Action::SkipStep), "course-skip-step"),
            (may_skip, own(Action::SkipExercise), "item-skip-puzzle"),
            (true, Common::Help.into(), "item-help"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        let step = self.run.part().step;
        match action {
            Action::Choose(choice) => self.take(Act::Choose(choice), attempt, cx),
            Action::Guess(lean) => {
                if let ActivePart::Offer(offer, guess) = &mut self.part {
                    let answered = match lean == Lean::of(offer.percent) {
                        true => Answered::Right,
                        false => Answered::Wrong,
                    };
                    (*guess, attempt.phase, attempt.list) =
                        (Some(lean), Phase::Solved, List::default());
                    self.count(Some(answered), attempt, cx);
                }
            }
            Action::TryAgain => (attempt.phase, attempt.verdict) = (Phase::Placing, None),
            Action::RepeatPart => self.restart(attempt, cx),
            Action::ShowExample => {
                self.run.show_example();
                self.begin_part(attempt, cx);
            }
            Action::GoOn if self.run.is_last() => self.leave(attempt, cx),
            Action::GoOn => {
                self.run.advance();
                self.begin_part(attempt, cx);
            }
            Action::SkipExercise => {
                self.count(Some(Answered::Wrong), attempt, cx);
                cx.go_on();
            }
            Action::SkipStep => {
                cx.record(|it| &mut it.course, move |it| it.skip(&step.id));
                self.leave(attempt, cx);
            }
        }
    }

    fn reply(&mut self, reply: Reply, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        match (reply, &mut self.part) {
            (Reply::Ruled(Some(outcome)), ActivePart::Stones(drill)) => {
                let answered = drill.take(outcome, attempt, !self.run.is_test());
                self.count(answered, attempt, cx);
            }
            (Reply::Acts(acts), ActivePart::Swap2(swap2)) => {
                let computer = swap2.seat.other();
                let taken = (acts.into_iter()).try_for_each(|act| swap2.act(computer, act));
                debug_assert!(taken.is_ok(), "the engine keeps to the opening rule");
                swap2.update(attempt);
                self.think(cx);
            }
            (Reply::Chance(chance), ActivePart::Swap2(swap2)) => swap2.chance = chance,
            _ => {}
        }
    }

    fn title(&self, _: &Attempt<Miss>, look: Look) -> [String; 2] {
        view::title(&self.run, look)
    }

    fn scene(&self, attempt: &Attempt<Miss>) -> Scene {
        scene::of(&self.part, attempt)
    }

    fn answers(&self, attempt: &Attempt<Miss>) -> Vec<Point> {
        match &self.part {
            ActivePart::Stones(drill) => scene::points_in_play(drill, attempt),
            ActivePart::Offer(offer, _) => vec![offer.reply],
            ActivePart::Swap2(_) => Vec::new(),
        }
    }

    fn write_task(&self, page: &mut Page, attempt: &Attempt<Miss>) {
        view::write_task(page, self, attempt);
    }

    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Miss>, may_speak: bool) {
        if may_speak && let ActivePart::Stones(drill) = &self.part {
            view::write_feedback(page, drill, attempt, self.has_hints());
        }
    }

    fn enter(&mut self, cx: &mut Cx) {
        self.think(cx);
    }

    fn follow(&mut self, attempt: &mut Attempt<Miss>, cx: &mut Cx) {
        if self.wake_at().is_some_and(|at| at <= cx.now)
            && let ActivePart::Stones(drill) = &mut self.part
        {
            drill.reply(attempt);
        }
        let (id, reached) = (&self.run.part().step.id, self.run.reached());
        // The example is left for the player to read, so Esc does not put it behind them.
        let is_passed = attempt.is_solved() && !self.run.part().is_example;
        if !self.run.is_step() || !is_passed || cx.journals.course.is_done(id) {
            return;
        }
        if self.run.is_last() {
            cx.record(|it| &mut it.course, move |it| it.finish(id));
        } else if cx.journals.course.reached(id) < reached {
            cx.record(|it| &mut it.course, move |it| it.reach(id, reached));
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        match &self.part {
            ActivePart::Stones(drill) if let Turn::Reply(_, at) = drill.turn => Some(at),
            _ => None,
        }
    }
}
