//! One exercise that is answered with stones. A wrong move is never played.

use std::time::Duration;

use wuziqi_coach::{Attack, Merit, Remark, Task, lines_made};
use wuziqi_rules::{Direction, Game, IllegalMove, Move, Point};

use super::ruling::{Note, Outcome};
use super::run::Part;
use super::scene::MOST_NUMBERED;
use crate::features::{Attempt, Phase};
use crate::model::Answered;

/// How long the player's shape is left alone to be seen, before the opponent answers it.
const PAUSE: Duration = Duration::from_millis(700);

/// A move that is not taken, and why.
pub(super) struct Miss {
    pub point: Point,
    pub note: Note,
}

pub(super) enum Turn {
    Player,
    /// A worker judges the stone that was placed at this time.
    Judging(Point, Duration),
    /// The opponent makes this move at this time.
    Reply(Move, Duration),
    /// In a win that is read blind, the player is to enter this block.
    Block(Move),
    Over,
}

pub(super) struct Drill {
    pub part: Part,
    /// The moves so far. In a win that is read blind, the board on show lacks them.
    pub game: Game,
    /// A proved win from there, if the exercise is one and it is known yet.
    pub known: Vec<Move>,
    pub turn: Turn,
    /// The first move, once it is found, and why it works.
    pub found: Option<(Point, Option<Note>)>,
    /// The lines of stones that are lit.
    pub lit: Vec<Vec<Point>>,
}

impl Drill {
    pub fn new(part: Part) -> Self {
        let task = &part.exercise.task;
        let known = match task {
            Task::Won(won) => won.line.clone(),
            _ => Vec::new(),
        };
        let turn = match task.answer().filter(|_| part.is_example) {
            Some(point) => Turn::Judging(point, Duration::ZERO),
            None => Turn::Player,
        };
        Self {
            part,
            game: task.game().clone(),
            known,
            turn,
            found: None,
            lit: Vec::from_iter(task.lit().into_iter().filter(|_| part.is_example)),
        }
    }

    pub fn task(&self) -> &'static Task {
        &self.part.exercise.task
    }

    /// Both sides' moves since the start.
    pub fn played(&self) -> &[Move] {
        &self.game.moves()[self.task().game().moves().len()..]
    }

    /// Whether a stone that is tried goes on the board that is shown.
    pub fn shows_moves(&self) -> bool {
        !self.part.step.is_blind && !self.task().is_pointed_at()
    }

    /// The right move, if one is awaited.
    pub fn answer(&self) -> Option<Point> {
        match self.turn {
            Turn::Block(block) => block.point(),
            Turn::Player if self.played().is_empty() => self.task().answer(),
            Turn::Player => self.known.first()?.point(),
            Turn::Judging(..) | Turn::Reply(..) | Turn::Over => None,
        }
    }

    /// The forbidden point of the trap that was escaped.
    pub fn forbidden_block(&self) -> Option<Point> {
        match self.found {
            Some((_, Some(Note::Idea(Remark::Escapes(block, _))))) => Some(block),
            _ => None,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.turn {
            Turn::Player | Turn::Block(_) => Phase::Placing,
            Turn::Judging(..) | Turn::Reply(..) => Phase::Waiting,
            Turn::Over if self.part.is_example => Phase::GivenUp(self.known.clone()),
            Turn::Over => Phase::Solved,
        }
    }

    /// Takes the player's stone. Afterwards the turn may be [`Turn::Judging`]. Tells whether it
    /// is a miss.
    pub fn place(
        &mut self,
        next: Move,
        attempt: &mut Attempt<Miss>,
        now: Duration,
    ) -> Result<Option<Answered>, IllegalMove> {
        if !attempt.can_move() {
            // A move during the pause only ends the pause.
            self.reply(attempt);
            return Ok(None);
        }
        let point = next.point().ok_or(IllegalMove::PassNotAllowed)?;
        match self.game.check(point) {
            Err(IllegalMove::Forbidden(..)) if self.task().is_pointed_at() => {}
            checked => checked?,
        }
        match (&self.turn, self.task()) {
            (&Turn::Block(block), _) if block != next => {
                let note = Note::NoBlock;
                self.refuse(Miss { point, note }, attempt);
                return Ok(Some(Answered::Wrong));
            }
            (Turn::Block(_), _) => self.play(next, Turn::Player, attempt),
            (_, Task::FirstStone(_)) => {
                let ways = Direction::ALL.into_iter();
                let mut around = ways.flat_map(|way| [1, -1].map(|steps| point.step(way, steps)));
                let beside = around.find_map(|it| it.filter(|&it| self.game.board().is_free(it)));
                let reply = beside.map_or(Move::Pass, Move::from);
                self.play(next, Turn::Reply(reply, now + PAUSE), attempt);
            }
            _ => {
                self.turn = Turn::Judging(point, now);
                (attempt.phase, attempt.verdict) = (Phase::Waiting, None);
            }
        }
        Ok(None)
    }

    /// Takes the outcome of the stone that was being judged. Tells whether it is a miss, or the
    /// last that was asked for.
    pub fn take(
        &mut self,
        outcome: Outcome,
        attempt: &mut Attempt<Miss>,
        has_hints: bool,
    ) -> Option<Answered> {
        let Turn::Judging(point, placed_at) = self.turn else {
            return None;
        };
        self.turn = Turn::Player;
        let (note, defence) = match outcome {
            Outcome::Right(note, defence) => (note, defence),
            Outcome::Again(note) => {
                (attempt.phase, attempt.verdict) = (Phase::Placing, Some(Miss { point, note }));
                if has_hints {
                    self.hint_after(point, attempt);
                }
                return attempt.hinted_move().map(|_| Answered::Helped);
            }
            Outcome::Wrong(note) => {
                self.refuse(Miss { point, note }, attempt);
                return Some(Answered::Wrong);
            }
        };
        self.found.get_or_insert((point, note));
        if self.part.is_example {
            let rest = defence.map(|(reply, line)| [vec![reply], line].concat());
            self.known = [vec![point.into()], rest.unwrap_or_default()].concat();
            self.explain_win();
            self.turn = Turn::Over;
            attempt.phase = self.phase();
            return None;
        }
        let (turn, line) = match defence {
            Some((block, line)) if self.part.step.is_blind => (Turn::Block(block), line),
            Some((reply, line)) => (Turn::Reply(reply, placed_at + PAUSE), line),
            None => (Turn::Over, Vec::new()),
        };
        self.known = line;
        self.play(point.into(), turn, attempt);
        attempt.is_solved().then_some(Answered::Right)
    }

    /// A move that is not taken earns the next hint.
    fn hint_after(&mut self, tried: Point, attempt: &mut Attempt<Miss>) {
        if !attempt.input.advise_further(&mut attempt.hint) {
            self.find_hint(attempt);
        }
        // Only a hint that was asked for moves the cursor.
        attempt.input.cursor = tried;
    }

    /// The moves that refute a wrong move are shown until the next try.
    fn refuse(&mut self, miss: Miss, attempt: &mut Attempt<Miss>) {
        self.hint_after(miss.point, attempt);
        attempt.phase = match miss.note.line() {
            [] => Phase::Placing,
            line => Phase::Wrong(line.to_vec()),
        };
        attempt.verdict = Some(miss);
    }

    /// Makes a right move of the player's, after which it is `turn`.
    fn play(&mut self, next: Move, turn: Turn, attempt: &mut Attempt<Miss>) {
        let made = |point| lines_made(self.game.board(), point, self.game.to_move());
        self.lit = match (self.task().is_win(), next.point()) {
            (true, _) if self.part.step.is_blind => Vec::new(),
            (true, Some(point)) => made(point),
            _ => self.task().lit(),
        };
        if !self.task().is_pointed_at() {
            self.advance(next);
        }
        self.turn = turn;
        if self.game.outcome().is_some() {
            self.lit.clear();
        }
        if matches!(self.turn, Turn::Over) {
            self.explain_win();
        }
        self.show(attempt);
    }

    /// Makes the opponent's move, if one is owed.
    pub fn reply(&mut self, attempt: &mut Attempt<Miss>) {
        let Turn::Reply(reply, _) = self.turn else {
            return;
        };
        self.advance(reply);
        self.lit.clear();
        self.turn = match self.task().is_win() {
            true => Turn::Player,
            false => Turn::Over,
        };
        self.show(attempt);
    }

    fn advance(&mut self, next: Move) {
        let played = self.game.replay(next);
        debug_assert!(played.is_ok(), "only checked moves are played");
    }

    fn show(&self, attempt: &mut Attempt<Miss>) {
        if !self.part.step.is_blind || matches!(self.turn, Turn::Over) {
            attempt.game = self.game.clone();
        }
        (attempt.phase, attempt.hint, attempt.verdict) = (self.phase(), None, None);
    }

    /// Makes the reason for a win speak of the line that is on the board.
    fn explain_win(&mut self) {
        let (line, shown) = match self.part.is_example {
            true => (&self.known[..], MOST_NUMBERED),
            false => (self.played(), self.played().len()),
        };
        let task = self.task();
        let by_line = Merit::of_win(task.game(), line).within(shown);
        match self.found.as_mut().filter(|_| task.is_win()) {
            Some((_, Some(Note::Idea(Remark::Works { merit, .. })))) => *merit = by_line,
            Some((_, note @ None)) => *note = Some(Note::Merit(by_line)),
            _ => {}
        }
    }

    /// The key of the hint at `next` in a win that is under way, and the stones that it speaks of.
    pub fn clue(&self, next: Point) -> (&'static str, Vec<Vec<Point>>) {
        let (board, us) = (self.game.board(), self.game.to_move());
        let mut fives = [us, us.opponent()].into_iter();
        let five = fives.find(|&side| board.winning_line(next, side).is_some());
        let mut lines = lines_made(board, next, five.unwrap_or(us));
        for line in &mut lines {
            line.retain(|&stone| !board.is_free(stone));
        }
        let key = match (five, Attack::made_at(&self.game, next)) {
            (Some(_), _) => "course-look-five",
            (_, Some(Attack::OpenThree | Attack::DoubleThree)) => "course-look-three",
            (_, Some(_)) => "course-look-four",
            (_, None) => "course-look-quiet",
        };
        (key, lines)
    }

    pub fn find_hint(&mut self, attempt: &mut Attempt<Miss>) {
        if let Some(point) = self.answer() {
            if self.played().is_empty() {
                self.lit = self.task().lit();
            } else if !self.part.step.is_blind {
                self.lit = self.clue(point).1;
            }
            attempt.hint_at(point.into());
        }
    }
}
