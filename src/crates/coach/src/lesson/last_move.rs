//! The lesson of a move that has just been played, for a teaching game.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_rules::Game;

use super::{Depth, GameLesson, LessonKind, ProvedGame, answers, describe::describe};
use crate::{Hint, Judge, Proof, Prospect, explain, game::after};

impl GameLesson {
    /// The lesson of the last move of `game`, if that is a plain mistake within `depth` and worth
    /// taking back. Where every move is proved to lose, only a four or an open three that was left
    /// is. `None` also if `stop` was raised.
    pub fn of_last_move(game: &Game, depth: Depth, stop: &AtomicBool) -> Option<Self> {
        let mut before = game.clone();
        let played = before.undo()?;
        let alone = after(
            &Game::from_board(before.board().clone(), before.to_move()),
            played,
        );
        let proved = ProvedGame::new(&alone, depth, stop);
        let found = proved.complete(proved.mistakes(None).pop()?);
        let mut mistake = answers::checked(found, &before, played, Judge::quick(stop), None)?;
        mistake.index = before.moves().len();
        let is_worth_it =
            mistake.prospect != Prospect::Lost || mistake.kind <= LessonKind::UnblockedThree;
        (is_worth_it && !stop.load(Ordering::Relaxed)).then(|| describe(&before, played, mistake))
    }

    /// Its first answer as a hint.
    pub fn hint(&self) -> Hint {
        let next = self.better[0].into();
        let proof = match self.kind.is_missed_chance() {
            true => Proof::WinsIn(self.moves),
            false => Proof::StopsWinIn(self.moves),
        };
        Hint {
            next,
            reason: explain(&self.position, next),
            proof: Some(proof).filter(|_| self.moves > 0),
            prospect: self.prospect,
        }
    }
}
