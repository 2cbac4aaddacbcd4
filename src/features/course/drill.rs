//! One position of the course. Each move is judged at once, by whether it meets its [`Aim`].

use std::time::Duration;

use wuziqi_rules::{IllegalMove, Move, Point};

use super::aim::{self, Aim};
use super::syllabus::Position;
use crate::features::{Attempt, Phase};

/// How long the player's shape is left alone to be seen, before the opponent answers it.
const PAUSE: Duration = Duration::from_millis(700);

/// A wrong move.
#[derive(Clone, Copy)]
pub(super) struct Miss {
    pub point: Point,
    /// The key of why it is wrong.
    pub why: &'static str,
}

pub(super) struct Drill {
    pub position: &'static Position,
    /// How many of its moves the player has found.
    found: usize,
    /// The lines of stones that are lit.
    pub lit: Vec<Vec<Point>>,
    /// When the opponent answers, and the move to be answered.
    pub answer_at: Option<(Duration, Point)>,
}

impl Drill {
    pub fn new(position: &'static Position) -> Self {
        Self {
            position,
            found: 0,
            lit: Vec::new(),
            answer_at: None,
        }
    }

    /// What is asked now and the key of its words, unless the opponent is to move or all is done.
    pub fn asked(&self) -> Option<(Aim, &'static str)> {
        let asked = self.position.moves.get(self.found).copied();
        asked.filter(|_| self.answer_at.is_none())
    }

    pub fn is_done(&self) -> bool {
        self.found == self.position.moves.len() && self.answer_at.is_none()
    }

    fn phase(&self) -> Phase {
        match self.answer_at {
            Some(_) => Phase::Waiting,
            None if self.is_done() => Phase::Solved,
            None => Phase::Placing,
        }
    }

    /// Plays `next` if it is right. A wrong move leaves the board as it is, and earns a hint.
    pub fn judge(
        &mut self,
        next: Move,
        attempt: &mut Attempt<Miss>,
        now: Duration,
    ) -> Result<(), IllegalMove> {
        let Some((aim, _)) = self.asked() else {
            // A move during the pause only ends the pause.
            self.answer(attempt);
            return Ok(());
        };
        let point = next.point().ok_or(IllegalMove::PassNotAllowed)?;
        match attempt.game.check(point) {
            Ok(()) | Err(IllegalMove::Forbidden(..)) => {}
            Err(illegal) => return Err(illegal),
        }
        if !aim.is_met(&attempt.game, point) {
            if !attempt.input.advise_further(&mut attempt.hint) {
                self.find_hint(attempt);
            }
            // Only a hint that was asked for moves the cursor.
            attempt.input.cursor = point;
            let why = aim.why_not(&attempt.game, point);
            attempt.verdict = Some(Miss { point, why });
            return Ok(());
        }
        self.lit = match aim {
            Aim::Five => Vec::new(),
            Aim::Make(_) | Aim::Chain(_) | Aim::Trap => {
                wuziqi_coach::lines_made(attempt.game.board(), point, self.position.side)
            }
            _ => aim.shape(&attempt.game),
        };
        if !matches!(aim, Aim::Find(_)) {
            attempt.game.play(point)?;
        }
        if matches!(
            aim,
            Aim::Anywhere | Aim::Make(_) | Aim::Chain(_) | Aim::Trap
        ) {
            self.answer_at = Some((now + PAUSE, point));
        }
        self.found += 1;
        (attempt.phase, attempt.hint, attempt.verdict) = (self.phase(), None, None);
        Ok(())
    }

    pub fn find_hint(&mut self, attempt: &mut Attempt<Miss>) {
        if let Some((aim, _)) = self.asked()
            && let Some(point) = aim.answer(&attempt.game)
        {
            self.lit = aim.shape(&attempt.game);
            attempt.hint_at(point.into());
        }
    }

    /// Makes the opponent's move, if one is owed.
    pub fn answer(&mut self, attempt: &mut Attempt<Miss>) {
        let Some((_, last)) = self.answer_at.take() else {
            return;
        };
        let played = aim::reply(&attempt.game, last).map(|it| attempt.game.play(it).is_ok());
        debug_assert_eq!(played, Some(true), "the opponent has a legal move");
        attempt.phase = self.phase();
        if !self.is_done() {
            self.lit.clear();
        }
    }
}
