//! A match as this program plays it. The rules' referee runs it, and this adds who the players
//! are, undo and redo, and what is saved with it.

mod live;
mod mirror;
mod opening;
mod practice;
mod program_turns;
mod programs;
mod teaching;
mod watch;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use wuziqi_rules::{Game, Point, Referee, Refusal, Rule, Seat, Step, TakenStep};

pub(crate) use self::live::{LiveMatch, Remark};
pub(crate) use self::opening::{Decider, Decision};
pub(crate) use self::practice::{named_opening, opened_with};
pub(crate) use self::programs::{Breakdown, Instruction, ProgramReply, Thinking, TurnRequest};
use super::{OnlineInfo, Terms};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub terms: Terms,
    /// Whether the person had help, such as a hint or an undo.
    pub assisted: bool,
    /// Whether its first three moves are an opening that was chosen to be practised.
    pub is_practice: bool,
    /// Whether the coach offers to take the person's plain mistakes back.
    pub is_teaching: bool,
    /// The day it was begun, as its record gives it. A new match gets one when it is saved.
    pub date: Option<String>,
    /// Its review as a record keeps it, until another step is taken.
    pub review: Option<String>,
    /// For a game with a friend online.
    pub online_info: Option<OnlineInfo>,
    /// The indices of the steps that the built-in computer took for an outside engine, whose
    /// protocol has no way to ask for them.
    pub stand_ins: Vec<usize>,
    referee: Referee,
    /// The steps that undo took back, the next to redo last.
    undone: Vec<TakenStep>,
}

impl Deref for Match {
    type Target = Referee;

    fn deref(&self) -> &Referee {
        &self.referee
    }
}

/// For restoring a saved game. A player's steps go through [`Match::take`].
impl DerefMut for Match {
    fn deref_mut(&mut self) -> &mut Referee {
        &mut self.referee
    }
}

impl Match {
    /// Plays on from `position`, whose moves can be undone like any others.
    pub fn new(terms: Terms, position: &Game) -> Self {
        Self {
            referee: Referee::new(terms.opening, position, terms.time_control()),
            terms,
            assisted: false,
            is_practice: false,
            is_teaching: false,
            date: None,
            review: None,
            online_info: None,
            stand_ins: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn rule(&self) -> Rule {
        self.game().rules().rule()
    }

    /// Whether it began from anything but an empty board with Black to move.
    pub fn has_set_up(&self) -> bool {
        let mut start = self.game().clone();
        while start.undo().is_some() {}
        start != Game::new(start.rules())
    }

    /// Whether `other` is this very match, as it was saved or as it stands.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let which = |played: &Self| played.online_info.map(|it| (it.session_id, it.game));
        if self.online_info.or(other.online_info).is_some() {
            return which(self) == which(other);
        }
        self.terms == other.terms && self.game() == other.game() && self.ending() == other.ending()
    }

    /// Whether anything is left to do: a step, telling a friend of the last one, or a rematch.
    pub fn can_go_on(&self) -> bool {
        self.ending().is_none() || self.online_info.is_some_and(|it| it.is_unsettled)
    }

    /// Whether a friend is being played, who has a right to a game without the coach.
    pub fn bars_help(&self) -> bool {
        self.ending().is_none() && self.online_info.is_some_and(|it| !it.is_invitation())
    }

    pub fn humans_turn(&self) -> bool {
        self.to_act()
            .is_some_and(|seat| self.terms.player(seat).is_human())
    }

    /// The seat that the keyboard speaks for: the lone person's, or whichever of two must act.
    pub fn keyboard_seat(&self) -> Option<Seat> {
        let to_act = self.to_act().filter(|_| !self.terms.is_watched())?;
        Some(self.terms.lone_human().unwrap_or(to_act))
    }

    /// Takes a player's step, after which there is nothing to redo and the review is out of date.
    pub fn take(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let earlier_steps = self.steps().len();
        self.referee.take(seat, step)?;
        self.stand_ins.retain(|&index| index < earlier_steps);
        self.undone.clear();
        self.review = None;
        Ok(())
    }

    /// Takes back an offer that has not been handed over. Unlike an undo, it does not count as
    /// help.
    pub fn withdraw(&mut self, point: Point) -> Result<(), Refusal> {
        self.referee.withdraw(point)?;
        self.undone.clear();
        Ok(())
    }

    /// Runs the clock of whoever must act. Running out loses.
    pub fn spend(&mut self, time: Duration) {
        self.referee.charge(time);
        if let Some(seat) = self.out_of_time() {
            let flagged = self.take(seat, Step::OutOfTime);
            debug_assert!(flagged.is_ok(), "the match was not over");
        }
    }

    /// Whether undo and redo stop at a step of `seat`: a person's, or any between two programs.
    fn stops_at(&self, seat: Seat) -> bool {
        self.terms.player(seat).is_human() || self.terms.is_watched()
    }

    /// How many steps an undo would leave.
    fn steps_after_undo(&self) -> Option<usize> {
        let last = self.steps().iter().rposition(|it| self.stops_at(it.seat));
        last.filter(|&index| index >= self.given_steps())
    }

    pub fn can_undo(&self) -> bool {
        self.steps_after_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to before a person's last step, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.steps_after_undo() else {
            return false;
        };
        self.undone
            .extend(self.referee.take_back(kept).into_iter().rev());
        self.assisted |= !self.terms.is_watched();
        true
    }

    /// Takes again what one [`undo`](Self::undo) took back, and tells whether there was any.
    pub fn redo(&mut self) -> bool {
        let mut redone = false;
        while let Some(&taken) = self
            .undone
            .last()
            .filter(|it| !redone || !self.stops_at(it.seat))
        {
            self.undone.pop();
            redone |= self
                .restore(taken.seat, taken.step, taken.clocks_after)
                .is_ok();
        }
        redone
    }
}
