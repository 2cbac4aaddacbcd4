//! Asks a program for its turn when that is due, and takes its answer.

use std::time::Duration;

use wuziqi_engine::{Clock, GomokuLevel};
use wuziqi_gomocup::Failure;
use wuziqi_rules::{Act, Move, Refusal, Seat, Step};

use super::live::{LiveMatch, Remark};
use super::programs::{Instruction, ProgramReply, Thinking, TurnRequest};
use crate::model::{Level, Player};

impl LiveMatch {
    /// What is to be done since the last call, in order.
    pub fn take_instructions(&mut self) -> Vec<Instruction> {
        std::mem::take(&mut self.instructions)
    }

    /// The protocol has no way to hurry an outside engine.
    pub fn can_hurry(&self) -> bool {
        let player = self.to_act().map(|seat| self.terms.player(seat));
        self.thinking.is_some() && matches!(player, Some(Player::Computer(_)))
    }

    /// Whether a person is to move against the strongest level, which then goes on thinking.
    pub fn may_ponder(&self) -> bool {
        let strongest = Player::Computer(Level::Number(GomokuLevel::STRONGEST));
        let is_persons_turn = self.to_act().is_some() && self.to_act() == self.terms.lone_human();
        is_persons_turn
            && self.is_in_play()
            && self.terms.players.contains(&strongest)
            && self.game().board().stones().next().is_some()
    }

    pub fn hurry(&mut self) {
        if self.can_hurry() {
            self.instructions.push(Instruction::Hurry);
        }
    }

    /// Pauses a watched match after one more move.
    pub fn step_once(&mut self) {
        self.watch.paused = true;
        self.ask_program();
    }

    /// Asks the engine that failed once more.
    pub fn retry_engine(&mut self) {
        self.after_change();
    }

    /// Lets the built-in computer take over from the engine that failed.
    pub fn replace_engine(&mut self) {
        if let Some(seat) = self.to_act().filter(|_| self.breakdown.is_some()) {
            self.played.terms.players[seat.index()] =
                Player::Computer(Level::strongest(self.rule()));
            // The level did not choose the position that it takes over.
            self.played.assisted |= !self.steps().is_empty() && !self.terms.is_watched();
            self.after_change();
        }
    }

    pub fn program_replied(&mut self, reply: ProgramReply) {
        let Some(thinking) = &mut self.thinking else {
            return;
        };
        match reply {
            ProgramReply::Started => thinking.since = Some(self.now),
            ProgramReply::Searched { depth, nodes } => thinking.progress = Some((depth, nodes)),
            ProgramReply::Acted(acts) => {
                self.thinking = None;
                let failure = self.take_program_turn(&acts).err();
                match failure {
                    None => self.after_change(),
                    Some(failure) => self.breakdown = Some(failure.into()),
                }
            }
            ProgramReply::StoodIn(acts) => {
                let first = self.steps().len();
                self.program_replied(ProgramReply::Acted(acts));
                let taken = first..self.steps().len();
                self.played.stand_ins.extend(taken);
            }
            ProgramReply::Failed(breakdown) => {
                (self.thinking, self.breakdown) = (None, Some(breakdown))
            }
        }
    }

    /// The seat of a program that must act, and has not been asked.
    fn idle_program(&self) -> Option<Seat> {
        let is_idle = self.thinking.is_none() && self.breakdown.is_none() && !self.awaits_coach();
        self.to_act()
            .filter(|&seat| is_idle && self.terms.player(seat).is_program())
    }

    pub(super) fn program_wake_at(&self) -> Option<Duration> {
        match &self.thinking {
            Some(thinking) => thinking.deadline,
            None if self.is_paused() || self.idle_program().is_none() => None,
            None if self.terms.is_watched() => self.watch.due(),
            None => Some(self.now),
        }
    }

    /// Sets the program whose turn it is to work, or hurries it, once that is due.
    pub(super) fn prompt_program(&mut self) {
        if self.program_wake_at().is_none_or(|due| due > self.now) {
            return;
        }
        match &mut self.thinking {
            Some(thinking) => {
                thinking.deadline = None;
                self.hurry();
            }
            None => self.ask_program(),
        }
    }

    fn ask_program(&mut self) {
        let Some(seat) = self.idle_program() else {
            return;
        };
        let remaining = self.clocks[seat.index()];
        let clock = self.terms.clock.map(|control| Clock {
            remaining,
            increment: control.increment,
        });
        self.thinking = Some(Thinking {
            since: None,
            progress: None,
            deadline: clock
                .filter(|_| !self.is_in_play())
                .map(|_| self.now + remaining / 10),
        });
        let request = TurnRequest {
            terms: self.terms.clone(),
            seat,
            game: self.game().clone(),
            opening: self.opening().clone(),
            clock,
        };
        self.instructions.push(Instruction::Ask(Box::new(request)));
    }

    fn take_program_turn(&mut self, acts: &[Act]) -> Result<(), Failure> {
        let Some(seat) = self.to_act() else {
            return Ok(());
        };
        // The player may not have had time to read this.
        let person = self.terms.lone_human();
        (self.remarks).retain(|it| matches!(*it, Remark::NoWin(seat, _) if Some(seat) == person));
        for &act in acts {
            let played = match act {
                Act::Move(next) if self.is_in_play() => Some(Remark::Played(seat, next)),
                _ => None,
            };
            self.played
                .take(seat, Step::Act(act))
                .map_err(|refusal| match refusal {
                    Refusal::Illegal(illegal) => Failure::Illegal(illegal),
                    Refusal::Opening(_) | Refusal::NotYourTurn => {
                        Failure::NotAMove(Move::Pass.to_string())
                    }
                })?;
            self.remarks.extend(self.no_win().into_iter().chain(played));
        }
        Ok(())
    }
}
