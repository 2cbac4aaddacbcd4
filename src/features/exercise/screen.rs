//! The exercise screen, and the judge that makes it one kind of exercise or another.

use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_rules::{Move, Point};

use super::attempt::{Attempt, ExerciseReply};
use super::keys::{ExerciseAction, KeyOptions, KeyTables};
use crate::features::{AtBoard, Context, Screen, ScreenRequest, Shared};
use crate::ui::board::Scene;
use crate::ui::look::Look;
use crate::ui::page::Page;
use crate::ui::{Advice, Binding, Canvas, Command, Common, Framing, Item, Nav};

pub(crate) type ExerciseContext<'a, J> = Context<'a, ExerciseScreen<J>>;

/// One kind of exercise.
pub(crate) trait Judge: Sized + 'static {
    /// What it has to say about a move.
    type Verdict;
    /// What its own choices and menu items ask for.
    type Action: Copy + PartialEq + 'static;
    /// What its jobs send back.
    type Reply: Send + 'static;

    const KEYS: KeyOptions = KeyOptions::DEFAULT;

    /// Decides the player's move, here or in a job, by setting the attempt's phase and verdict.
    /// Most judges begin with [`Attempt::play`].
    fn judge(
        &mut self,
        next: Move,
        attempt: &mut Attempt<Self::Verdict>,
        cx: &mut ExerciseContext<Self>,
    );

    /// Starts the hint for the attempt's position. The screen takes it on from there.
    fn find_hint(&mut self, attempt: &mut Attempt<Self::Verdict>, cx: &mut ExerciseContext<Self>);

    /// Whether there are hints at all. Without them, the footer and the help name no key for one.
    fn has_hints(&self) -> bool {
        true
    }

    fn can_hint(&self, attempt: &Attempt<Self::Verdict>) -> bool {
        self.has_hints() && attempt.can_help()
    }

    /// What the player chooses among. While there is nothing, a stone is awaited.
    fn choices(
        &self,
        attempt: &Attempt<Self::Verdict>,
        look: Look,
    ) -> Vec<Item<ExerciseAction<Self::Action>>>;

    /// What Tab opens, after the item that closes it again.
    fn menu(
        &self,
        attempt: &Attempt<Self::Verdict>,
        shared: &Shared,
    ) -> Vec<Item<ExerciseAction<Self::Action>>>;

    fn act(
        &mut self,
        action: Self::Action,
        attempt: &mut Attempt<Self::Verdict>,
        cx: &mut ExerciseContext<Self>,
    );

    fn reply(
        &mut self,
        reply: Self::Reply,
        attempt: &mut Attempt<Self::Verdict>,
        cx: &mut ExerciseContext<Self>,
    );

    /// The name above the board, and the detail after it.
    fn title(&self, attempt: &Attempt<Self::Verdict>, look: Look) -> [String; 2];

    /// The board, without the cursor.
    fn scene(&self, attempt: &Attempt<Self::Verdict>) -> Scene;

    /// Points that must be in view, so that the right move is never off the screen.
    fn answers(&self, _attempt: &Attempt<Self::Verdict>) -> Vec<Point> {
        Vec::new()
    }

    /// Writes what is asked.
    fn write_task(&self, page: &mut Page, attempt: &Attempt<Self::Verdict>);

    /// Writes the verdict and the hint. A message or a typed move comes first, and then
    /// `may_speak` is false.
    fn write_feedback(&self, page: &mut Page, attempt: &Attempt<Self::Verdict>, may_speak: bool);

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut ExerciseContext<Self>) {}

    /// An event has been handled, or time has passed.
    fn follow(&mut self, _attempt: &mut Attempt<Self::Verdict>, _cx: &mut ExerciseContext<Self>) {}

    /// When it next has something to do by itself.
    fn wake_at(&self) -> Option<Duration> {
        None
    }
}

pub(crate) struct ExerciseScreen<J: Judge> {
    judge: J,
    attempt: Attempt<J::Verdict>,
}

impl<J: Judge> KeyTables<J::Action> for ExerciseScreen<J> {
    const OPTIONS: KeyOptions = J::KEYS;
}

impl<J: Judge> ExerciseScreen<J> {
    pub fn new(judge: J, attempt: Attempt<J::Verdict>) -> Self {
        Self { judge, attempt }
    }

    fn awaits_choice(&self, shared: &Shared) -> bool {
        !self.judge.choices(&self.attempt, shared.look).is_empty()
    }

    fn placing_keys(&self) -> &'static [Binding<ExerciseAction<J::Action>>] {
        match self.judge.has_hints() {
            true => Self::PLACING,
            false => Self::UNAIDED,
        }
    }

    fn at_board(&mut self) -> AtBoard<'_, ExerciseAction<J::Action>> {
        AtBoard {
            input: &mut self.attempt.input,
            board: self.attempt.game.board(),
            play: ExerciseAction::Play,
        }
    }

    /// The first hint lights the shape, and the second gives the move.
    fn hint(&mut self, cx: &mut Context<Self>) {
        let Self { judge, attempt } = self;
        if !judge.can_hint(attempt) {
            return;
        }
        attempt.prepare_for_help(cx);
        if !attempt.input.advise_further(&mut attempt.hint) {
            judge.find_hint(attempt, cx);
        }
    }

    fn step_through(&self, title: &str, cx: &mut Context<Self>) {
        cx.visit(ScreenRequest::Line {
            title: cx.look.label(title),
            caption: String::new(),
            start: self.attempt.game.clone(),
            moves: self.attempt.line().to_vec(),
        });
    }
}

impl<J: Judge> Screen for ExerciseScreen<J> {
    type Action = ExerciseAction<J::Action>;
    type Reply = ExerciseReply<J::Reply>;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Self::Action>] {
        self.attempt.input.keys(match self.awaits_choice(shared) {
            true => Self::CHOOSING,
            false => self.placing_keys(),
        })
    }

    fn explained_keys(&self, _: &Shared) -> Option<&'static [Binding<Self::Action>]> {
        Some(self.placing_keys())
    }

    fn board<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Self::Action>> {
        (!self.awaits_choice(shared)).then(|| self.at_board())
    }

    fn typed_at<'a>(&'a mut self, shared: &'a Shared) -> Option<AtBoard<'a, Self::Action>> {
        (J::KEYS.refuses_typed_moves || !self.awaits_choice(shared)).then(|| self.at_board())
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Self::Action>> {
        let choices = self.judge.choices(&self.attempt, cx.look);
        self.attempt.list.choose(nav, &choices).map(|item| item.0)
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Self::Action>> {
        let close = (
            Common::Cancel.into(),
            shared.look.label("item-back-to-game"),
        );
        let items = self.judge.menu(&self.attempt, shared);
        [close].into_iter().chain(items).collect()
    }

    fn act(&mut self, action: Self::Action, cx: &mut Context<Self>) {
        match action {
            ExerciseAction::Play(next) => self.judge.judge(next, &mut self.attempt, cx),
            ExerciseAction::Undo => self.attempt.undo(cx),
            ExerciseAction::StartOver => self.attempt.start_over(cx),
            ExerciseAction::Hint => self.hint(cx),
            ExerciseAction::StepThrough(title) => self.step_through(title, cx),
            ExerciseAction::Custom(action) => self.judge.act(action, &mut self.attempt, cx),
        }
    }

    fn reply(&mut self, reply: Self::Reply, cx: &mut Context<Self>) {
        match reply {
            ExerciseReply::OpponentMove(None) => {}
            ExerciseReply::OpponentMove(next) => self.attempt.answer(next, cx),
            ExerciseReply::Hint(hint) => self.attempt.hint = hint.map(Advice::Clue),
            ExerciseReply::Custom(reply) => self.judge.reply(reply, &mut self.attempt, cx),
        }
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.judge.enter(cx);
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        self.judge.follow(&mut self.attempt, cx);
        let awaits_choice = self.awaits_choice(cx);
        self.attempt.input.await_choice(awaits_choice);
        if awaits_choice && !J::KEYS.refuses_typed_moves {
            self.attempt.input.stop_typing();
        }
    }

    fn wake_at(&self, _: &Shared) -> Option<Duration> {
        self.judge.wake_at()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, Self { judge, attempt }) = (canvas.look, self);
        let choices = judge.choices(attempt, look);
        let framing = Framing::position(&attempt.game, attempt.moves_made());
        let mut scene = judge
            .scene(attempt)
            .framed(framing.including(judge.answers(attempt)));
        scene.cursor = (choices.is_empty()).then_some((attempt.input.cursor, attempt.side));
        let mut page = Page::new(look, area, scene).gathered();
        judge.write_task(&mut page, attempt);
        let has_spoken = page.prompt(&shared.messages, &attempt.input);
        judge.write_feedback(&mut page, attempt, !has_spoken);
        page.choices(&choices, attempt.list);
        page.draw(canvas, judge.title(attempt, look));
    }
}
