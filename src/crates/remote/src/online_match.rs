//! The match that two ends share. The rules' referee runs it, and this adds what needs consent.

use wuziqi_rules::{Act, Choice, Clocks, Game, OpeningError, Referee, Refusal, Seat, Step};

use crate::errors::SessionError;
use crate::operation::{Operation, Request};
use crate::terms::{Role, Terms};

/// Past this many operations nothing more can be asked for, so the game in hand is the last.
const MAX_OPERATIONS: usize = 5000;

/// The current match of a session, as one end sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct OnlineMatch {
    terms: Terms,
    /// The end that this copy belongs to.
    viewer: Role,
    /// How many there have been in the whole session, rematches included.
    operations: usize,
    withdrawals: usize,
    round: u32,
    referee: Referee,
    request: Option<(Seat, Request)>,
}

impl OnlineMatch {
    pub(crate) fn new(terms: Terms, viewer: Role) -> Self {
        Self {
            terms,
            viewer,
            operations: 0,
            withdrawals: 0,
            round: 0,
            referee: new_referee(&terms),
            request: None,
        }
    }

    /// The terms of the session.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Whether the guest has accepted the terms.
    pub fn has_begun(&self) -> bool {
        self.operations > 0
    }

    /// How many games came before this one.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// This end's seat in this game.
    pub fn seat(&self) -> Seat {
        self.seat_of(self.viewer)
    }

    /// The game as it stands. Its clocks are those of the last operation: for the time left now,
    /// ask [`Session::clocks`](crate::Session::clocks).
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The request that waits for an answer, and who made it.
    pub fn request(&self) -> Option<(Seat, Request)> {
        self.request
    }

    /// Whether the game has a result.
    pub fn is_over(&self) -> bool {
        self.referee.ending().is_some()
    }

    /// Who must act, while the game is on.
    pub fn to_act(&self) -> Option<Seat> {
        self.referee.to_act().filter(|_| self.has_begun())
    }

    /// A value that changes when a step is taken or taken back, and when a rematch begins.
    pub(crate) fn position(&self) -> (u32, usize, usize) {
        (self.round, self.referee.steps().len(), self.withdrawals)
    }

    fn seat_of(&self, role: Role) -> Seat {
        if (role == Role::Host) == self.round.is_multiple_of(2) {
            self.terms.host_seat
        } else {
            self.terms.host_seat.other()
        }
    }

    /// Does `operation` when the clocks show `clocks`, and returns the game that a rematch put
    /// away. A refusal changes nothing.
    pub(crate) fn apply(
        &mut self,
        by: Role,
        operation: Operation,
        clocks: Clocks,
    ) -> Result<Option<Self>, SessionError> {
        let earlier = std::mem::replace(&mut self.referee.clocks, clocks);
        self.perform(by, operation)
            .inspect_err(|_| self.referee.clocks = earlier)?;
        self.operations += 1;
        Ok((operation == Operation::Agree(Request::Rematch)).then(|| self.begin_rematch()))
    }

    fn perform(&mut self, by: Role, operation: Operation) -> Result<(), SessionError> {
        let seat = self.seat_of(by);
        match operation {
            Operation::Begin => require(
                by == Role::Guest && !self.has_begun(),
                SessionError::NotAsked,
            ),
            _ if !self.has_begun() => Err(SessionError::NotBegun),
            Operation::Act(act) => self.take(seat, Step::Act(act)),
            Operation::Withdraw(offer) => self.withdraw(seat, offer),
            Operation::Resign => self.take(seat, Step::Resign),
            Operation::Flag => {
                let loser = self.referee.out_of_time().filter(|_| by == Role::Host);
                self.take(loser.ok_or(SessionError::NotOver)?, Step::OutOfTime)
            }
            Operation::Ask(request) => self.ask(seat, request),
            Operation::Agree(request) => {
                self.close_request(seat, request)?;
                match request {
                    Request::Draw => self.take(seat, Step::AgreeDraw)?,
                    Request::Undo => {
                        let kept = self.last_step_of(seat.other()).unwrap_or(0);
                        self.referee.take_back(kept);
                    }
                    // The caller puts this game away.
                    Request::Rematch => {}
                }
                Ok(())
            }
            Operation::Decline(request) => self.close_request(seat, request),
        }
    }

    /// A step ends any open request, except an offer of a draw by the player who takes the step.
    fn take(&mut self, seat: Seat, step: Step) -> Result<(), SessionError> {
        self.referee.take(seat, step)?;
        if self.is_over() || self.request != Some((seat, Request::Draw)) {
            self.request = None;
        }
        Ok(())
    }

    /// The clocks run on, and an offered draw stands.
    fn withdraw(&mut self, seat: Seat, offer: Act) -> Result<(), SessionError> {
        let to_act = self.to_act().ok_or(Refusal::GAME_OVER)?;
        require(to_act == seat, Refusal::NotYourTurn.into())?;
        require(self.operations < MAX_OPERATIONS, SessionError::TooLong)?;
        let Act::Choose(Choice::Offer(point)) = offer else {
            return Err(Refusal::Opening(OpeningError::NotOffered).into());
        };
        self.referee.withdraw(point)?;
        self.request.take_if(|it| it.1 == Request::Undo);
        self.withdrawals += 1;
        Ok(())
    }

    fn ask(&mut self, seat: Seat, request: Request) -> Result<(), SessionError> {
        match request {
            Request::Rematch => require(self.is_over(), SessionError::NotOver)?,
            Request::Draw | Request::Undo => require(!self.is_over(), Refusal::GAME_OVER.into())?,
        }
        require(
            request != Request::Undo || self.last_step_of(seat).is_some(),
            SessionError::NothingToUndo,
        )?;
        require(self.request.is_none(), SessionError::AlreadyAsked)?;
        require(self.operations < MAX_OPERATIONS, SessionError::TooLong)?;
        self.request = Some((seat, request));
        Ok(())
    }

    /// Closes `request`, if it is open and is for `seat` to answer.
    fn close_request(&mut self, seat: Seat, request: Request) -> Result<(), SessionError> {
        let closed = self.request.take_if(|it| *it == (seat.other(), request));
        require(closed.is_some(), SessionError::NotAsked)
    }

    fn last_step_of(&self, seat: Seat) -> Option<usize> {
        self.referee.steps().iter().rposition(|it| it.seat == seat)
    }

    /// Sets out an empty board, and returns the game that was there.
    fn begin_rematch(&mut self) -> Self {
        let next = Self {
            round: self.round + 1,
            referee: new_referee(&self.terms),
            ..*self
        };
        std::mem::replace(self, next)
    }
}

fn new_referee(terms: &Terms) -> Referee {
    Referee::new(terms.opening, &Game::new(terms.rules), terms.clock)
}

fn require(holds: bool, error: SessionError) -> Result<(), SessionError> {
    if holds { Ok(()) } else { Err(error) }
}
