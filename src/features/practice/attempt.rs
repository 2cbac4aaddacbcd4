//! The screen of a puzzle or a second try.

use ratatui::layout::Rect;
use wuziqi_coach::{
    Assessment, Grade, Hint, MoveReview, Proof, PuzzleFilter, explain, moves_to_win,
};
use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move, Side};

use super::keys::{Action, CHOOSING, PLACING};
use super::list::Puzzles;
use super::picker::Picker;
use super::puzzle::{Sitting, Way, hint_from, stored_line};
use super::{due_mistake, mend, next_among, view};
use crate::features::{AtBoard, Context, Lane, Place, Route, Screen, Shared};
use crate::model::{Level, coach_limits, daily_puzzle};
use crate::ui::{Advice, Binding, BoardInput, Canvas, Command, Common, Item, List, Nav};

pub(super) enum Reply {
    Judged(Option<Assessment>),
    Retried(Option<MoveReview>),
    /// The opponent's move.
    Answered(Option<Move>),
    Hint(Option<Hint>),
    /// The rest of a puzzle's solution.
    Found(Help, Option<Vec<Move>>),
}

/// How much of a puzzle's solution is wanted.
#[derive(Clone, Copy)]
pub(super) enum Help {
    Hint,
    Solution,
}

pub(super) enum Task {
    Puzzle(Sitting),
    /// Finding better than this move, which has this number in its record.
    Retry(MoveReview, usize),
}

/// What the engine made of the last move.
pub(super) enum Verdict {
    Puzzle(Assessment),
    Retry(MoveReview),
    /// The player gave up, and this is how the puzzle goes on.
    Solution(Vec<Move>),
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
        }
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        match &self.task {
            Task::Puzzle(sitting) => Some(sitting),
            Task::Retry(..) => None,
        }
    }

    pub fn solution(&self) -> Option<&[Move]> {
        match &self.verdict {
            Some(Verdict::Solution(line)) => Some(line),
            _ => None,
        }
    }

    /// How the opponent punishes the last move, if that was a bad one.
    pub fn refutation(&self) -> Option<&[Move]> {
        match &self.verdict {
            Some(Verdict::Puzzle(Assessment::Wrong { refutation, .. })) => Some(refutation),
            Some(Verdict::Retry(review)) if review.grade > Grade::Good => Some(&review.refutation),
            _ => None,
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Puzzle(Assessment::Solved)))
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
        let has_line = self.refutation().or(self.solution()).is_some();
        (has_line || self.is_solved() || self.game.outcome().is_some()) && !self.waits()
    }

    pub fn can_move(&self) -> bool {
        !self.waits() && !self.is_settled()
    }

    fn count(&mut self, solved: bool, shared: &mut Shared) {
        if let Task::Puzzle(sitting) = &mut self.task {
            sitting.count(solved, shared);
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
        (self.verdict, self.list) = (None, List::default());
        self.advice.take_if(|it| matches!(it, Advice::Searching));
        self.ask_for_verdict(cx);
    }

    /// Takes back moves until `kept` remain, and then until it is the player's turn.
    fn rewind(&mut self, kept: usize, cx: &mut Context<Self>) {
        let tries = self.tries();
        while self.tries() > 0
            && (self.game.moves().len() > kept || self.game.to_move() != self.side)
        {
            self.game.undo();
        }
        // A hint outlasts a wrong move, since that leads back to the same position.
        if self.tries() + 1 < tries {
            self.advice = None;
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
            &Task::Puzzle(Sitting { rated, .. }) => {
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    Reply::Judged(rated.puzzle().assess(engine, &before, attempt, stop))
                });
            }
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

    /// Whether help can be given here, or else before the wrong move that was just made.
    pub fn can_help(&self) -> bool {
        self.can_move() || self.refutation().is_some()
    }

    fn help(&mut self, help: Help, cx: &mut Context<Self>) {
        if !self.can_help() {
            return;
        }
        if !self.can_move() {
            self.rewind(self.game.moves().len(), cx);
        }
        self.verdict = None;
        if matches!(help, Help::Hint) && self.input.advise_further(&mut self.advice) {
            return;
        }
        self.count(false, cx);
        cx.cancel();
        self.advice = Some(Advice::Searching);
        let game = self.game.clone();
        match &self.task {
            Task::Puzzle(sitting) if self.tries() == 0 => {
                self.give(help, Some(stored_line(sitting.rated)), cx)
            }
            &Task::Puzzle(Sitting { rated, .. }) => {
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    Reply::Found(help, rated.puzzle().solution_from(engine, &game, stop))
                });
            }
            Task::Retry(original, _) if self.tries() == 0 => {
                let proof = match original.before {
                    Score::Win(plies) => Some(Proof::WinsIn(moves_to_win(plies))),
                    _ => None,
                };
                let next = original.best();
                let reason = explain(&game, next);
                self.advice = Some(Advice::Clue(Hint {
                    next,
                    reason,
                    proof,
                }));
            }
            Task::Retry(..) => self.search_for_hint(cx),
        }
    }

    fn search_for_hint(&self, cx: &mut Context<Self>) {
        let game = self.game.clone();
        cx.think(Lane::Foreground, move |engine, stop, _| {
            Reply::Hint(wuziqi_coach::hint(engine, &game, &coach_limits(), stop))
        });
    }

    /// Gives the help that was asked for from the rest of a puzzle's solution, if that was found.
    fn give(&mut self, help: Help, line: Option<Vec<Move>>, cx: &mut Context<Self>) {
        match (help, line) {
            (Help::Hint, Some(line)) => {
                let hint = self
                    .sitting()
                    .and_then(|it| hint_from(it.rated, &self.game, &line));
                self.advice = hint.map(Advice::Clue);
            }
            (Help::Hint, None) => self.search_for_hint(cx),
            (Help::Solution, Some(line)) => {
                (self.advice, self.verdict) = (None, Some(Verdict::Solution(line)));
            }
            (Help::Solution, None) => {
                self.rewind(0, cx);
                self.help(help, cx);
            }
        }
    }

    fn answer(&mut self, reply: Option<Move>, cx: &mut Context<Self>) {
        self.advice = None;
        if reply.is_none_or(|reply| self.game.replay(reply).is_err())
            && self.game.outcome().is_none()
        {
            self.ask_for_reply(cx);
        }
    }

    fn judged(&mut self, assessment: Assessment, cx: &mut Context<Self>) {
        match assessment {
            Assessment::Solved => self.count(true, cx),
            Assessment::Wrong { .. } => self.count(false, cx),
            Assessment::Right { reply, .. } => self.answer(Some(reply), cx),
            // Too slow, or unproved: neither right nor wrong.
            _ => drop(self.game.undo()),
        }
        self.verdict = Some(Verdict::Puzzle(assessment));
    }

    fn step_through(&self, title: &str, moves: Option<&[Move]>, shared: &mut Shared) {
        shared.visit(Place::Line {
            title: shared.look.label(title),
            caption: String::new(),
            start: self.game.clone(),
            moves: moves.unwrap_or_default().to_vec(),
        });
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
        items.push((Common::Help.into(), shared.look.label("item-help")));
        items
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let filter = self.sitting().map(|it| it.filter).unwrap_or_default();
        match action {
            Action::Play(next) => self.attempt(next, cx),
            Action::Study => {
                if let Some(sitting) = self.sitting() {
                    super::puzzle::study(sitting.rated, &self.game, cx);
                }
            }
            Action::Undo if self.solution().is_some() => self.reset(cx),
            Action::Undo => self.rewind(self.game.moves().len().saturating_sub(1), cx),
            Action::StartOver => self.rewind(0, cx),
            Action::Hint => self.help(Help::Hint, cx),
            Action::Solution => self.help(Help::Solution, cx),
            Action::PlayOn => {
                let reply = self.refutation().and_then(|line| line.first().copied());
                self.verdict = None;
                self.answer(reply, cx);
            }
            Action::Refutation => self.step_through("line-refutation", self.refutation(), cx),
            Action::StepThrough => self.step_through("puzzle-solution", self.solution(), cx),
            Action::NextPuzzle => {
                self.count(false, cx);
                // A player who chose their puzzles gets nothing else.
                let due = due_mistake(cx).filter(|_| filter == PuzzleFilter::default());
                let next = due.unwrap_or_else(|| next_among(filter, cx));
                cx.go(Route::Back);
                cx.go(Route::Open(next));
            }
            Action::Daily => Way::new(filter, 0).open(daily_puzzle(cx.today), cx),
            Action::ChoosePuzzles => cx.open(Picker::new(filter, 1)),
            Action::AllPuzzles => {
                let here = self.sitting().map(|it| it.rated);
                cx.open(Puzzles::new(PuzzleFilter::default(), 1, here));
            }
            Action::MyMistakes => mend::open_unsolved(cx),
            Action::Course => cx.visit(Place::Course),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Judged(Some(assessment)) => self.judged(assessment, cx),
            Reply::Found(help, line) => self.give(help, line, cx),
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
