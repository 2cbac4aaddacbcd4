//! A teaching game, in which the computer's reply waits until the coach has seen the person's move.

use wuziqi_rules::{Act, Step};

use super::LiveMatch;

impl LiveMatch {
    /// Makes a new game against a gomoku level a teaching game, which counts as help, or else an
    /// ordinary one.
    pub fn set_teaching(&mut self, is_wanted: bool) {
        self.played.is_teaching = is_wanted && self.terms.against_level().is_some();
        self.played.assisted |= self.is_teaching;
    }

    /// Whether the person's last move has still to pass the coach.
    pub fn awaits_coach(&self) -> bool {
        self.shown_to_coach == Some(self.revision())
    }

    /// Lets the last move stand, and the computer reply.
    pub fn let_stand(&mut self) {
        self.shown_to_coach = None;
        self.prompt_program();
    }

    /// Whether the coach is to see `step`, which the person has just taken.
    pub(super) fn is_for_coach(&self, step: Step) -> bool {
        // The stones of an opening rule are nobody's mistakes.
        let is_in_play = self.game().moves().len() > self.opening().stones();
        let is_move = matches!(step, Step::Act(Act::Move(_)));
        self.is_teaching && is_move && is_in_play && self.ending().is_none()
    }
}
