//! The referee: one game as it stands, and what each player may do in it.

use serde::{Deserialize, Serialize};
use wuziqi_rules::{Act, Choice, Game, IllegalMove, Opening, OpeningError, Seat, Task};

use crate::{Clocks, Role, Terms};

/// Past this many deeds nothing more can be asked for, so the game in hand is the last.
const MAX_DEEDS: usize = 5000;

/// A step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A stone, a pass or an answer to the opening rule.
    Act(Act),
    /// The seat gave up.
    Resign,
    /// The seat's time ran out.
    OutOfTime,
    /// The seat agreed to a draw.
    Draw,
}

/// A step that has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    /// Whose step it is.
    pub seat: Seat,
    /// What it is.
    pub step: Step,
    /// Both clocks after it, with any increment. They are zero in a game without a clock.
    pub clocks_after: Clocks,
}

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// End the game as a draw. It lapses when the other player takes a step.
    Draw,
    /// Go back to before the asker's last step. It lapses when either takes a step.
    Undo,
    /// Once the game is over, play again with seats changed.
    Rematch,
}

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The rules forbid it, or the game is over.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The opening rule forbids it.
    #[error(transparent)]
    Opening(#[from] OpeningError),
    /// The other player must act.
    #[error("it is the other player's turn")]
    NotYourTurn,
    /// The guest has not accepted the terms.
    #[error("the game has not begun")]
    NotBegun,
    /// A rematch must wait for the end of the game.
    #[error("the game is not over")]
    NotOver,
    /// The asker has taken no step.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// An earlier request is still open.
    #[error("a request is waiting for its answer")]
    AlreadyAsked,
    /// There are no terms to accept, or there is no request to answer.
    #[error("there is nothing to answer")]
    NotAsked,
    /// The line of chat is empty.
    #[error("there is nothing to say")]
    NothingToSay,
    /// Too much is waiting to reach the peer.
    #[error("too much is waiting to be sent")]
    Backlog,
    /// The session is too long for another request. A new invitation starts afresh.
    #[error("this invitation has been played on for too long")]
    TooLong,
}

/// Anything that a player does, and both must agree happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    /// The guest accepts the terms.
    Begin,
    Act(#[serde(with = "crate::wire::act")] Act),
    /// Takes back an offer that has not been handed over.
    Withdraw(#[serde(with = "crate::wire::act")] Act),
    Resign,
    /// The host finds that whoever must act has no time left.
    Flag,
    Ask(Request),
    Agree(Request),
    Decline(Request),
}

/// The present game of a session, as one end sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    terms: Terms,
    viewer: Role,
    deeds: usize,
    withdrawals: usize,
    round: u32,
    game: Game,
    opening: Opening,
    steps: Vec<Taken>,
    request: Option<(Seat, Request)>,
    pub(crate) clocks: Clocks,
}

impl Table {
    pub(crate) fn new(terms: Terms, viewer: Role) -> Self {
        Self {
            terms,
            viewer,
            deeds: 0,
            withdrawals: 0,
            round: 0,
            game: Game::new(terms.rules),
            opening: Opening::new(terms.opening),
            steps: Vec::new(),
            request: None,
            clocks: [terms.clock.map(|it| it.start).unwrap_or_default(); 2],
        }
    }

    /// The terms of the session.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Whether the guest has accepted the terms.
    pub fn has_begun(&self) -> bool {
        self.deeds > 0
    }

    /// How many games came before this one.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// This end's seat in this game.
    pub fn seat(&self) -> Seat {
        self.seat_of(self.viewer)
    }

    /// The steps so far, without any that were undone.
    pub fn steps(&self) -> &[Taken] {
        &self.steps
    }

    /// The stones that they come to.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The opening that they come to.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The request that waits for an answer, and who made it.
    pub fn request(&self) -> Option<(Seat, Request)> {
        self.request
    }

    /// Whether the game has a result.
    pub fn is_over(&self) -> bool {
        let is_called = |last: &Taken| !matches!(last.step, Step::Act(_));
        self.game.outcome().is_some() || self.steps.last().is_some_and(is_called)
    }

    /// Who must act, while the game is on.
    pub fn to_act(&self) -> Option<Seat> {
        let seat = (self.opening.to_act()).or(self.opening.seat_of(self.game.to_move()));
        seat.filter(|_| self.has_begun() && !self.is_over())
    }

    /// Differs between a table and the same table after a step, taken or taken back, or a rematch.
    pub(crate) fn position(&self) -> (u32, usize, usize) {
        (self.round, self.steps.len(), self.withdrawals)
    }

    fn seat_of(&self, role: Role) -> Seat {
        if (role == Role::Host) == self.round.is_multiple_of(2) {
            self.terms.host_seat
        } else {
            self.terms.host_seat.other()
        }
    }

    /// Does `deed` when the clocks show `clocks`, and returns the game that a rematch put away.
    /// A refusal changes nothing.
    pub(crate) fn apply(
        &mut self,
        by: Role,
        deed: Deed,
        clocks: Clocks,
    ) -> Result<Option<Self>, Refusal> {
        let seat = self.seat_of(by);
        self.check(by, deed, clocks)?;
        if let Deed::Act(act) = deed {
            self.act(act)?;
        }
        self.clocks = clocks;
        self.deeds += 1;
        match deed {
            Deed::Begin => {}
            Deed::Act(act) => self.note(seat, Step::Act(act)),
            Deed::Withdraw(offer) => self.withdraw(offer),
            Deed::Resign => self.note(seat, Step::Resign),
            Deed::Flag => self.note(self.to_act().unwrap_or(seat), Step::OutOfTime),
            Deed::Ask(request) => self.request = Some((seat, request)),
            Deed::Decline(_) => self.request = None,
            Deed::Agree(Request::Draw) => self.note(seat, Step::Draw),
            Deed::Agree(Request::Undo) => self.undo(seat.other()),
            Deed::Agree(Request::Rematch) => return Ok(Some(self.clear(self.round + 1))),
        }
        Ok(None)
    }

    fn check(&self, by: Role, deed: Deed, clocks: Clocks) -> Result<(), Refusal> {
        let seat = self.seat_of(by);
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let to_act = self.to_act().ok_or(Refusal::Illegal(IllegalMove::GameOver));
        match deed {
            Deed::Begin => require(by == Role::Guest && !self.has_begun(), Refusal::NotAsked),
            _ if !self.has_begun() => Err(Refusal::NotBegun),
            Deed::Act(_) => require(to_act? == seat, Refusal::NotYourTurn),
            Deed::Withdraw(offer) => {
                require(to_act? == seat, Refusal::NotYourTurn)?;
                let is_offering = matches!(self.opening.task(), Some(Task::Offer { .. }));
                let mut offers = self.opening.offers().iter();
                let is_made = offers.any(|&point| Act::Choose(Choice::Offer(point)) == offer);
                require(is_offering && is_made, OpeningError::NotOffered.into())?;
                require(self.deeds < MAX_DEEDS, Refusal::TooLong)
            }
            Deed::Resign => to_act.map(drop),
            Deed::Flag => {
                let is_up = self.terms.clock.is_some() && clocks[to_act?.index()].is_zero();
                require(by == Role::Host && is_up, Refusal::NotOver)
            }
            Deed::Ask(request) => {
                match request {
                    Request::Rematch => require(self.is_over(), Refusal::NotOver)?,
                    Request::Draw | Request::Undo => to_act.map(drop)?,
                }
                let has_acted = self.steps.iter().any(|it| it.seat == seat);
                require(
                    request != Request::Undo || has_acted,
                    Refusal::NothingToUndo,
                )?;
                require(self.request.is_none(), Refusal::AlreadyAsked)?;
                require(self.deeds < MAX_DEEDS, Refusal::TooLong)
            }
            Deed::Agree(request) | Deed::Decline(request) => require(
                self.request == Some((seat.other(), request)),
                Refusal::NotAsked,
            ),
        }
    }

    fn act(&mut self, act: Act) -> Result<(), Refusal> {
        let mut opening = self.opening.clone();
        if let Act::Move(next) = act {
            self.game.check(next)?;
        }
        opening.apply(act, self.game.board())?;
        if let Act::Move(next) = act {
            self.game.replay(next)?;
        }
        self.opening = opening;
        Ok(())
    }

    /// The end of a turn, however many steps it had, earns the increment.
    fn note(&mut self, seat: Seat, step: Step) {
        let is_act = matches!(step, Step::Act(_));
        if let Some(control) = self.terms.clock
            && is_act
            && self.to_act() != Some(seat)
        {
            self.clocks[seat.index()] += control.increment;
        }
        self.steps.push(Taken {
            seat,
            step,
            clocks_after: self.clocks,
        });
        if self.is_over() || self.request != Some((seat, Request::Draw)) {
            self.request = None;
        }
    }

    fn undo(&mut self, asker: Seat) {
        let mut steps = self.clear(self.round).steps;
        steps.truncate(steps.iter().rposition(|it| it.seat == asker).unwrap_or(0));
        self.replay(steps);
    }

    /// The clocks run on, and an offered draw stands.
    fn withdraw(&mut self, offer: Act) {
        let (request, mut before) = (self.request, self.clear(self.round));
        before.steps.retain(|taken| taken.step != Step::Act(offer));
        self.replay(before.steps);
        self.request = request.filter(|&(_, it)| it != Request::Undo);
        self.clocks = before.clocks;
        self.withdrawals += 1;
    }

    /// Takes `steps` on a cleared table, since an opening only runs forward.
    fn replay(&mut self, steps: Vec<Taken>) {
        for taken in &steps {
            if let Step::Act(act) = taken.step {
                let again = self.act(act);
                debug_assert!(again.is_ok(), "steps once taken can be taken again");
            }
            self.clocks = taken.clocks_after;
        }
        self.steps = steps;
    }

    /// Sets out an empty board, and returns what was there.
    fn clear(&mut self, round: u32) -> Self {
        self.request = None;
        let empty = Self {
            round,
            deeds: self.deeds,
            withdrawals: self.withdrawals,
            ..Self::new(self.terms, self.viewer)
        };
        std::mem::replace(self, empty)
    }
}
