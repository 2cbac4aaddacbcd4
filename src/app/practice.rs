//! Looking for a move that the engine then judges: a puzzle, or a second try at a mistake.

use wuziqi_coach::{Grade, Hint, Judgement, MoveReview, PuzzleResult, explain};
use wuziqi_rules::{Game, Move, Side};

use super::{
    Action, Advice, Context, Controller, Cursor, Effect, Item, Job, Key, Level, Line, Mode,
    PUZZLES, Phase, Player, Puzzles, Reply, Request, Route, Screen, Seat, Step, available,
};
use crate::tr;

pub(crate) enum Task {
    /// The puzzle with this index.
    Puzzle(usize),
    /// Finding better than this move, which has this number in its record.
    Retry(MoveReview, usize),
}

/// What the engine made of the last move.
pub(crate) enum Verdict {
    Puzzle(Judgement),
    Retry(MoveReview),
}

pub(crate) struct Practice {
    pub task: Task,
    pub game: Game,
    pub side: Side,
    /// How many of the game's moves were there at the start.
    pub given: usize,
    pub cursor: Cursor,
    pub verdict: Option<Verdict>,
    pub advice: Option<Advice>,
    pub selected: usize,
    /// Whether the puzzle's result is settled. Only the first try counts.
    counted: bool,
}

impl Practice {
    pub(super) fn new(task: Task, game: Game) -> Self {
        Self {
            task,
            side: game.to_move(),
            given: game.moves().len(),
            cursor: Cursor::at_last_move(&game),
            game,
            verdict: None,
            advice: None,
            selected: 0,
            counted: false,
        }
    }

    pub(super) fn puzzle(index: usize) -> Self {
        Self::new(Task::Puzzle(index), PUZZLES[index].game.clone())
    }

    /// Opens the puzzle that suits the player, or the list once all are solved.
    pub(super) fn open_next_puzzle(cx: &mut Context, route: fn(Screen) -> Route) {
        cx.go(route(match cx.puzzles.next() {
            Some(index) => Screen::Practice(Box::new(Self::puzzle(index))),
            None => Screen::Puzzles(Puzzles::new(&cx.puzzles, 0)),
        }));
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

    fn is_puzzle(&self) -> bool {
        matches!(self.task, Task::Puzzle(_))
    }

    fn tries(&self) -> usize {
        self.game.moves().len() - self.given
    }

    /// The choices that the screen waits for, if it waits for no stone.
    pub fn choices(&self) -> Vec<Item> {
        let (wrong, puzzle) = (self.refutation(), self.is_puzzle());
        if self.waits() || (wrong.is_none() && !self.is_solved() && self.game.outcome().is_none()) {
            return Vec::new();
        }
        available([
            (wrong.is_some(), (Action::Undo, "item-try-again")),
            (
                wrong.is_some_and(|line| !line.is_empty()),
                (Action::Refutation, "item-refutation"),
            ),
            (
                wrong.is_some() && !puzzle && self.game.outcome().is_none(),
                (Action::PlayOn, "item-play-on"),
            ),
            (puzzle, (Action::NextPuzzle, "item-next-puzzle")),
            (puzzle, (Action::AllPuzzles, "item-all-puzzles")),
            (!puzzle, (Action::Back, "item-back-to-review")),
            (wrong.is_none(), (Action::TryAgain, "item-start-over")),
        ])
    }

    fn menu(&self) -> Vec<Item> {
        let can_move = !self.waits() && self.choices().is_empty();
        available([
            (true, (Action::Cancel, "item-back-to-game")),
            (can_move, (Action::Hint, "item-hint")),
            (self.tries() > 0, (Action::Undo, "item-undo")),
            (
                can_move && self.game.check(Move::Pass).is_ok(),
                (Action::Pass, "item-pass"),
            ),
            (self.is_puzzle(), (Action::NextPuzzle, "item-next-puzzle")),
            (self.is_puzzle(), (Action::AllPuzzles, "item-all-puzzles")),
            (true, (Action::Help, "item-help")),
        ])
    }

    fn count(&mut self, solved: bool, cx: &mut Context) {
        if let Task::Puzzle(index) = self.task
            && !std::mem::replace(&mut self.counted, true)
        {
            let result = PuzzleResult {
                id: PUZZLES[index].id(),
                solved,
            };
            cx.puzzles.add(result);
            cx.effects.push(Effect::SaveResult(result));
        }
    }

    fn attempt(&mut self, next: Move, cx: &mut Context) {
        if self.waits() || !self.choices().is_empty() {
            return;
        }
        match self.game.play(next).map(drop) {
            Ok(()) => self.reset(cx),
            Err(illegal) => cx.refuse(cx.look.words().illegal(illegal)),
        }
    }

    fn reset(&mut self, cx: &mut Context) {
        cx.cancel();
        (self.verdict, self.advice, self.selected) = (None, None, 0);
        self.enter(cx);
    }

    /// Takes back moves until `kept` remain, and then until it is the player's turn.
    fn rewind(&mut self, kept: usize, cx: &mut Context) {
        while self.tries() > 0
            && (self.game.moves().len() > kept || self.game.to_move() != self.side)
        {
            self.game.undo();
        }
        self.reset(cx);
    }

    fn ask_for_reply(&self, cx: &mut Context) {
        let player = Player::Computer(Level::strongest(self.game.rules().rule()));
        let game = self.game.clone();
        cx.start(Job::Act(Request {
            game,
            phase: Phase::Playing,
            seat: Seat::Second,
            player,
            seed: 0,
            clock: None,
        }));
    }

    fn hint(&mut self, cx: &mut Context) {
        self.count(false, cx);
        let next = match &self.task {
            _ if self.tries() > 0 => {
                self.advice = Some(Advice::Searching);
                return cx.start(Job::Hint(self.game.clone()));
            }
            Task::Puzzle(index) => PUZZLES[*index].solution.into(),
            Task::Retry(original, _) => original.best(),
        };
        self.reply(
            Reply::Hint(Some(Hint {
                next,
                reason: explain(&self.game, next),
                proof: None,
            })),
            cx,
        );
    }

    fn answer(&mut self, reply: Option<Move>, cx: &mut Context) {
        if reply.is_none_or(|reply| self.game.replay(reply).is_err())
            && self.game.outcome().is_none()
        {
            self.ask_for_reply(cx);
        }
    }

    fn judged(&mut self, judgement: Judgement, cx: &mut Context) {
        match judgement {
            Judgement::Solved => self.count(true, cx),
            Judgement::Wrong { .. } => self.count(false, cx),
            Judgement::Right { reply, .. } => self.answer(Some(reply), cx),
            Judgement::Unproved => drop(self.game.undo()),
        }
        self.verdict = Some(Verdict::Puzzle(judgement));
    }
}

impl Controller for Practice {
    fn mode(&self) -> Mode {
        if !self.choices().is_empty() {
            Mode::List
        } else if self.cursor.typed.is_some() {
            Mode::Typing
        } else {
            Mode::Practice
        }
    }

    fn intercept(&mut self, key: Key, bound: Option<Action>, cx: &mut Context) -> Option<Action> {
        if self.mode() == Mode::List {
            bound
        } else {
            self.cursor.intercept(key, bound, cx)
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.advice
            .take_if(|advice| matches!(advice, Advice::Searching));
        let mut before = self.game.clone();
        let Some(attempt) = before.undo().filter(|_| self.waits()) else {
            return;
        };
        match &self.task {
            Task::Puzzle(index) => cx.start(Job::Judge {
                before,
                puzzle: &PUZZLES[*index],
                attempt,
            }),
            Task::Retry(original, _) if self.tries() == 1 => {
                cx.start(Job::Retry {
                    before,
                    original: original.clone(),
                    attempt,
                });
            }
            Task::Retry(..) => self.ask_for_reply(cx),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let choices: Vec<_> = self.choices().into_iter().map(|choice| choice.0).collect();
        match action.choose(&mut self.selected, &choices) {
            Some(Action::Back) => return cx.go(Route::Back),
            Some(chosen) => return self.act(chosen, cx),
            None if choices.is_empty() => self.cursor.follow(action, self.game.board()),
            None => {}
        }
        match action {
            Action::Confirm => {
                if let Some(action) = self.cursor.confirm(&self.game, cx) {
                    self.act(action, cx);
                }
            }
            Action::PlaceAt(point) => self.attempt(point.into(), cx),
            Action::Pass => self.attempt(Move::Pass, cx),
            Action::Undo => self.rewind(self.game.moves().len().saturating_sub(1), cx),
            Action::TryAgain => self.rewind(0, cx),
            Action::Hint if !self.waits() && choices.is_empty() => self.hint(cx),
            Action::PlayOn => {
                let reply = self.refutation().and_then(|line| line.first().copied());
                self.verdict = None;
                self.answer(reply, cx);
            }
            Action::Refutation => {
                let title = tr!(cx.look.language, "line-refutation");
                let moves = self.refutation().unwrap_or_default().to_vec();
                cx.go(Route::Open(Screen::Line(Line::new(
                    title,
                    String::new(),
                    self.game.clone(),
                    moves,
                ))));
            }
            Action::NextPuzzle => {
                self.count(false, cx);
                Self::open_next_puzzle(cx, Route::Replace);
            }
            Action::AllPuzzles => {
                let selected = if let Task::Puzzle(index) = self.task {
                    index
                } else {
                    0
                };
                cx.go(Route::Replace(Screen::Puzzles(Puzzles::new(
                    &cx.puzzles,
                    selected,
                ))));
            }
            Action::Menu => cx.offer(self.menu()),
            _ => {}
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Judged(Some(judgement)) => self.judged(judgement, cx),
            Reply::Retried(Some(review)) => {
                if review.grade <= Grade::Good {
                    self.answer(review.refutation.first().copied(), cx);
                }
                self.verdict = Some(Verdict::Retry(review));
            }
            Reply::Acted(Ok(steps)) => {
                if let [Step::Move(reply)] = steps[..] {
                    self.answer(Some(reply), cx);
                }
            }
            Reply::Hint(hint) => self.advice = self.cursor.advise(hint),
            _ => {}
        }
    }
}
