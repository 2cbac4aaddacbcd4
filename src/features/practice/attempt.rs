//! The screen of a puzzle or a second try.

use ratatui::layout::Rect;
use wuziqi_coach::{Grade, Hint, Judgement, MoveReview, PuzzleResult, explain};
use wuziqi_rules::{Game, Move, Side};

use super::keys::{Action, CHOOSING, PLACING};
use super::list::Puzzles;
use super::{due_mistake, mend, next_puzzle, view};
use crate::features::{AtBoard, Context, Lane, Place, Route, Screen, Shared};
use crate::model::{Level, PUZZLES, coach_limits};
use crate::ui::{Advice, Binding, BoardInput, Canvas, Command, Item, List, Nav};

pub(super) enum Reply {
    Judged(Option<Judgement>),
    Retried(Option<MoveReview>),
    /// The opponent's move.
    Answered(Option<Move>),
    Hint(Option<Hint>),
}

pub(super) enum Task {
    /// The puzzle with this index.
    Puzzle(usize),
    /// Finding better than this move, which has this number in its record.
    Retry(MoveReview, usize),
}

/// What the engine made of the last move.
pub(super) enum Verdict {
    Puzzle(Judgement),
    Retry(MoveReview),
}

pub(super) struct Practice {
    pub task: Task,
    pub game: Game,
    pub side: Side,
    /// How many of the game's moves were there at the start.
    pub given: usize,
    pub input: BoardInput,
    pub verdict: Option<Verdict>,
    pub advice: Option<Advice>,
    pub list: List,
    /// Whether the puzzle's result is settled. Only the first try counts.
    counted: bool,
}

impl Practice {
    pub fn new(task: Task, game: Game) -> Self {
        Self {
            task,
            side: game.to_move(),
            given: game.moves().len(),
            input: BoardInput::at_last_move(&game),
            game,
            verdict: None,
            advice: None,
            list: List::default(),
            counted: false,
        }
    }

    pub fn puzzle(index: usize) -> Self {
        Self::new(Task::Puzzle(index), PUZZLES[index].game.clone())
    }

    /// How the opponent punishes the last move, if that was a bad one.
    pub fn refutation(&self) -> Option<&[Move]> {
        match &self.verdict {
            Some(Verdict::Puzzle(Judgement::Wrong { refutation, .. })) => Some(refutation),
            Some(Verdict::Retry(review)) if review.grade > Grade::Good => Some(&review.refutation),
            _ => None,
        }
    }

    fn is_solved(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Puzzle(Judgement::Solved)))
    }

    /// Whether the engine owes an answer to the last move.
    pub fn waits(&self) -> bool {
        let answered = self.is_solved() || self.refutation().is_some();
        let unjudged = self.verdict.is_none() && (self.is_puzzle() || self.tries() == 1);
        self.game.to_move() != self.side && !answered && (self.game.outcome().is_none() || unjudged)
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.task, Task::Puzzle(_))
    }

    pub fn tries(&self) -> usize {
        self.game.moves().len() - self.given
    }

    /// Whether the last move has had its verdict, so that a choice is awaited and no stone.
    pub fn is_settled(&self) -> bool {
        let is_decided =
            self.refutation().is_some() || self.is_solved() || self.game.outcome().is_some();
        is_decided && !self.waits()
    }

    pub fn can_move(&self) -> bool {
        !self.waits() && !self.is_settled()
    }

    fn count(&mut self, solved: bool, cx: &mut Context<Self>) {
        if let Task::Puzzle(index) = self.task
            && !std::mem::replace(&mut self.counted, true)
        {
            let result = PuzzleResult {
                id: PUZZLES[index].id(),
                solved,
            };
            cx.record(|shared| &mut shared.puzzles, move |it| it.add(result));
        }
    }

    fn attempt(&mut self, next: Move, cx: &mut Context<Self>) {
        if !self.can_move() {
            return;
        }
        match self.game.play(next).map(drop) {
            Ok(()) => self.reset(cx),
            Err(illegal) => cx
                .shared
                .messages
                .refuse(cx.shared.look.words().illegal(illegal)),
        }
    }

    fn reset(&mut self, cx: &mut Context<Self>) {
        cx.cancel();
        (self.verdict, self.advice, self.list) = (None, None, List::default());
        self.ask_for_verdict(cx);
    }

    /// Takes back moves until `kept` remain, and then until it is the player's turn.
    fn rewind(&mut self, kept: usize, cx: &mut Context<Self>) {
        while self.tries() > 0
            && (self.game.moves().len() > kept || self.game.to_move() != self.side)
        {
            self.game.undo();
        }
        self.reset(cx);
    }

    /// Has the last move judged, if the engine owes an answer to it.
    fn ask_for_verdict(&self, cx: &mut Context<Self>) {
        let mut before = self.game.clone();
        let Some(attempt) = before.undo().filter(|_| self.waits()) else {
            return;
        };
        match &self.task {
            &Task::Puzzle(index) => cx.think(Lane::Foreground, move |engine, stop, _| {
                Reply::Judged(PUZZLES[index].judge(engine, &before, attempt, stop))
            }),
            Task::Retry(original, _) if self.tries() == 1 => {
                let original = original.clone();
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    let limits = coach_limits();
                    Reply::Retried(wuziqi_coach::try_again(
                        engine, &before, &original, attempt, &limits, stop,
                    ))
                });
            }
            Task::Retry(..) => self.ask_for_reply(cx),
        }
    }

    fn ask_for_reply(&self, cx: &mut Context<Self>) {
        let game = self.game.clone();
        let strength = Level::strongest(game.rules().rule()).strength();
        cx.think(Lane::Foreground, move |engine, stop, _| {
            Reply::Answered(engine.choose_move(&game, strength, 0, None, stop, &mut |_| {}))
        });
    }

    fn hint(&mut self, cx: &mut Context<Self>) {
        if !self.can_move() || self.input.advise_further(&mut self.advice) {
            return;
        }
        self.count(false, cx);
        let next = match &self.task {
            _ if self.tries() > 0 => {
                let game = self.game.clone();
                self.advice = Some(Advice::Searching);
                cx.cancel();
                return cx.think(Lane::Foreground, move |engine, stop, _| {
                    Reply::Hint(wuziqi_coach::hint(engine, &game, &coach_limits(), stop))
                });
            }
            Task::Puzzle(index) => PUZZLES[*index].solution.into(),
            Task::Retry(original, _) => original.best(),
        };
        let reason = explain(&self.game, next);
        self.advice = Some(Advice::Clue(Hint {
            next,
            reason,
            proof: None,
        }));
    }

    fn answer(&mut self, reply: Option<Move>, cx: &mut Context<Self>) {
        if reply.is_none_or(|reply| self.game.replay(reply).is_err())
            && self.game.outcome().is_none()
        {
            self.ask_for_reply(cx);
        }
    }

    fn judged(&mut self, judgement: Judgement, cx: &mut Context<Self>) {
        match judgement {
            Judgement::Solved => self.count(true, cx),
            Judgement::Wrong { .. } => self.count(false, cx),
            Judgement::Right { reply, .. } => self.answer(Some(reply), cx),
            Judgement::Unproved => drop(self.game.undo()),
        }
        self.verdict = Some(Verdict::Puzzle(judgement));
    }
}

impl Screen for Practice {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        if self.is_settled() {
            CHOOSING
        } else {
            self.input.keys(PLACING)
        }
    }

    fn explained_keys(&self, _: &Shared) -> Option<&'static [Binding<Action>]> {
        Some(PLACING)
    }

    fn board<'a>(&'a mut self, _: &'a Shared) -> Option<AtBoard<'a, Action>> {
        (!self.is_settled()).then(|| AtBoard {
            input: &mut self.input,
            board: self.game.board(),
            play: Action::Play,
        })
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        let choices = self.choices(cx.look);
        self.list.choose(nav, &choices).map(|item| item.0)
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let mut items = self.menu_items(shared.look);
        let mistakes = mend::item(shared).filter(|_| self.is_puzzle());
        items.extend(mistakes.map(|label| (Command::Own(Action::MyMistakes), label)));
        items
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Play(next) => self.attempt(next, cx),
            Action::Undo => self.rewind(self.game.moves().len().saturating_sub(1), cx),
            Action::StartOver => self.rewind(0, cx),
            Action::Hint => self.hint(cx),
            Action::PlayOn => {
                let reply = self.refutation().and_then(|line| line.first().copied());
                self.verdict = None;
                self.answer(reply, cx);
            }
            Action::Refutation => {
                let title = cx.look.label("line-refutation");
                cx.visit(Place::Line {
                    title,
                    caption: String::new(),
                    start: self.game.clone(),
                    moves: self.refutation().unwrap_or_default().to_vec(),
                });
            }
            Action::NextPuzzle => {
                self.count(false, cx);
                let next = due_mistake(cx).unwrap_or_else(|| next_puzzle(cx));
                cx.go(Route::Back);
                cx.go(Route::Open(next));
            }
            Action::MyMistakes => mend::open_unsolved(cx),
            Action::AllPuzzles => {
                if let Task::Puzzle(index) = self.task {
                    let list = Puzzles::new(&cx.puzzles, Some(index));
                    cx.open(list);
                }
            }
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Judged(Some(judgement)) => self.judged(judgement, cx),
            Reply::Retried(Some(review)) => {
                if review.grade <= Grade::Good {
                    self.answer(review.refutation.first().copied(), cx);
                }
                self.verdict = Some(Verdict::Retry(review));
            }
            Reply::Answered(Some(reply)) => self.answer(Some(reply), cx),
            Reply::Hint(hint) => self.advice = hint.map(Advice::Clue),
            Reply::Judged(None) | Reply::Retried(None) | Reply::Answered(None) => {}
        }
        if self.is_settled() {
            self.input.stop_typing();
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
