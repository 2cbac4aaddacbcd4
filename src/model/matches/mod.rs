//! One game between two players, as a list of steps. Whose turn it is, who has which colour and
//! the result all follow from that list.

mod live;
mod mirror;
mod opening;
mod practice;
mod programs;
mod watch;

use std::time::Duration;

use wuziqi_rules::{Act, Choice, Game, IllegalMove, Move, Opening, OpeningError, Rule, Seat, Side};

pub(crate) use self::live::{LiveMatch, Remark};
pub(crate) use self::opening::{Decider, Decision};
pub(crate) use self::practice::opened_with;
pub(crate) use self::programs::{Breakdown, Instruction, ProgramReply, Request, Thinking};
use super::{Meeting, Terms};

/// Anything that a seat can do, and so can undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Act(Act),
    Resign,
    OutOfTime,
    /// Accepts the other's offer. An offer alone changes nothing, and is no step.
    AgreeDraw,
}

impl From<Move> for Step {
    fn from(made: Move) -> Self {
        Self::Act(Act::Move(made))
    }
}

impl From<Choice> for Step {
    fn from(choice: Choice) -> Self {
        Self::Act(Act::Choose(choice))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The rules ended it, with this winner or a draw.
    OnBoard(Option<Seat>),
    Resigned(Seat),
    OutOfTime(Seat),
    DrawAgreed,
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::OnBoard(winner) => winner,
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
            Self::DrawAgreed => None,
        }
    }
}

/// The time that each [`Seat`] has left.
pub(crate) type Clocks = [Duration; 2];

/// A step that has been taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Taken {
    pub seat: Seat,
    pub step: Step,
    pub clocks_after: Clocks,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    Illegal(IllegalMove),
    Opening(OpeningError),
    NotYourTurn,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub terms: Terms,
    pub clocks: Clocks,
    /// Whether the person had help, such as a hint or an undo.
    pub assisted: bool,
    /// Whether its first three moves are an opening that was chosen to be practised.
    pub is_practice: bool,
    /// The day it was begun, as its record gives it. A new match gets one when it is saved.
    pub date: Option<String>,
    /// Its review as a record keeps it, until another step is taken.
    pub review: Option<String>,
    /// For a game with a friend online.
    pub meeting: Option<Meeting>,
    /// The indices of the steps that the built-in computer took for an outside engine, whose
    /// protocol has no way to ask for them.
    pub stand_ins: Vec<usize>,
    game: Game,
    opening: Opening,
    steps: Vec<Taken>,
    undone: Vec<Taken>,
}

impl Match {
    /// Plays on from `position`, whose moves can be undone like any others.
    pub fn new(terms: Terms, position: &Game) -> Self {
        let mut new = Self {
            clocks: starting_clocks(&terms),
            opening: Opening::new(terms.opening),
            terms,
            assisted: false,
            is_practice: false,
            date: None,
            review: None,
            meeting: None,
            stand_ins: Vec::new(),
            game: position.clone(),
            steps: Vec::new(),
            undone: Vec::new(),
        };
        new.rewind();
        for &made in position.moves() {
            let seat = new.to_act().unwrap_or(Seat::First);
            let restored = new.restore(seat, made.into(), new.clocks);
            debug_assert!(restored.is_ok(), "a game's own moves can be played again");
        }
        new
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rule(&self) -> Rule {
        self.game.rules().rule()
    }

    /// Whether it began from anything but an empty board with Black to move.
    pub fn has_set_up(&self) -> bool {
        let mut start = self.game.clone();
        while start.undo().is_some() {}
        start != Game::new(start.rules())
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn steps(&self) -> &[Taken] {
        &self.steps
    }

    /// The moves and the choices among the steps.
    pub fn acts(&self) -> impl Iterator<Item = Act> + '_ {
        self.steps.iter().filter_map(|taken| match taken.step {
            Step::Act(act) => Some(act),
            _ => None,
        })
    }

    /// Who has `side`. Under an opening rule, nobody may have one yet.
    pub fn seat_of(&self, side: Side) -> Option<Seat> {
        self.opening.seat_of(side)
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.seat_of(side) == Some(seat))
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.steps.last().map(|last| (last.step, last.seat)) {
            Some((Step::Resign, seat)) => Some(Ending::Resigned(seat)),
            Some((Step::OutOfTime, seat)) => Some(Ending::OutOfTime(seat)),
            Some((Step::AgreeDraw, _)) => Some(Ending::DrawAgreed),
            Some((Step::Act(_), _)) | None => {
                let winner = self.game.outcome()?.winner();
                Some(Ending::OnBoard(winner.and_then(|side| self.seat_of(side))))
            }
        }
    }

    pub fn winning_side(&self) -> Option<Side> {
        self.side_of(self.ending()?.winner()?)
    }

    /// Who must act, unless the match is over.
    pub fn to_act(&self) -> Option<Seat> {
        let seat = self.opening.to_act().or(self.seat_of(self.game.to_move()));
        seat.filter(|_| self.ending().is_none())
    }

    /// Whether `other` is this very match, as it was saved or as it stands.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let which = |played: &Self| played.meeting.map(|it| (it.chair, it.game));
        if self.meeting.or(other.meeting).is_some() {
            return which(self) == which(other);
        }
        self.terms == other.terms && self.game == other.game && self.ending() == other.ending()
    }

    /// Whether anything is left to do: a step, telling a friend of the last one, or a rematch.
    pub fn can_go_on(&self) -> bool {
        self.ending().is_none() || self.meeting.is_some_and(|it| it.is_unsettled)
    }

    /// Whether a friend is being played, who has a right to a game without the coach.
    pub fn bars_help(&self) -> bool {
        self.ending().is_none() && self.meeting.is_some_and(|it| !it.is_invitation())
    }

    /// Whether the opening is over and the match is not.
    pub fn is_in_play(&self) -> bool {
        self.opening.to_act().is_none() && self.ending().is_none()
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

    /// Takes a step as a player does: the rules must allow it, and the end of a turn, however
    /// many steps it had, earns the increment.
    pub fn take(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        if let Step::Act(Act::Move(next)) = step
            && self.to_act() == Some(seat)
        {
            self.game.check(next).map_err(Refusal::Illegal)?;
        }
        self.restore(seat, step, self.clocks)?;
        self.stand_ins.retain(|&index| index + 1 < self.steps.len());
        self.undone.clear();
        self.review = None;
        let ends_turn = matches!(step, Step::Act(_)) && self.to_act() != Some(seat);
        if let (Some(control), Some(taken), true) =
            (self.terms.clock, self.steps.last_mut(), ends_turn)
        {
            self.clocks[seat.index()] += control.increment;
            taken.clocks_after = self.clocks;
        }
        Ok(())
    }

    /// Takes a step as a record tells it.
    pub fn restore(&mut self, seat: Seat, step: Step, clocks_after: Clocks) -> Result<(), Refusal> {
        let to_act = self
            .to_act()
            .ok_or(Refusal::Illegal(IllegalMove::GameOver))?;
        if let Step::Act(act) = step {
            if seat != to_act {
                return Err(Refusal::NotYourTurn);
            }
            let mut opening = self.opening.clone();
            opening
                .apply(act, self.game.board())
                .map_err(Refusal::Opening)?;
            if let Act::Move(next) = act {
                self.game.replay(next).map_err(Refusal::Illegal)?;
            }
            self.opening = opening;
        }
        self.clocks = clocks_after;
        self.steps.push(Taken {
            seat,
            step,
            clocks_after,
        });
        Ok(())
    }

    /// Runs the clock of whoever must act. Running out loses.
    pub fn spend(&mut self, time: Duration) {
        let Some(seat) = self.to_act().filter(|_| self.terms.clock.is_some()) else {
            return;
        };
        let left = &mut self.clocks[seat.index()];
        *left = left.saturating_sub(time);
        if left.is_zero() {
            let flagged = self.take(seat, Step::OutOfTime);
            debug_assert!(
                flagged.is_ok(),
                "time can run out whenever someone must act"
            );
        }
    }

    /// Whether undo and redo stop at a step of `seat`: a person's, or any between two programs.
    fn stops_at(&self, seat: Seat) -> bool {
        self.terms.player(seat).is_human() || self.terms.is_watched()
    }

    /// How many steps an undo would leave.
    fn steps_after_undo(&self) -> Option<usize> {
        let last = self.steps.iter().rposition(|it| self.stops_at(it.seat));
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
        self.undone.extend(self.steps.drain(kept..).rev());
        self.replay();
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

    /// Takes the steps again after some have gone, since an opening only runs forward.
    fn replay(&mut self) {
        for taken in self.rewind() {
            let restored = self.restore(taken.seat, taken.step, taken.clocks_after);
            debug_assert!(restored.is_ok(), "steps once taken can be taken again");
        }
    }

    /// Goes back to the start, and returns the steps.
    fn rewind(&mut self) -> Vec<Taken> {
        while self.game.undo().is_some() {}
        self.opening = Opening::new(self.terms.opening);
        self.clocks = starting_clocks(&self.terms);
        std::mem::take(&mut self.steps)
    }
}

fn starting_clocks(terms: &Terms) -> Clocks {
    [terms.clock.map_or(Duration::ZERO, |control| control.start); 2]
}
