//! What the player does.

use std::time::Duration;

use wuziqi_rules::{Act, Choice, Point, Refusal};

use super::Session;
use crate::operation::Operation;
use crate::wire::Message;
use crate::{DisconnectReason, Effect, Request, Role, SessionError, Status};

/// An operation shows on the [`online_match`](Self::online_match) at once. One that is done while
/// the peer is away goes when they are back. Each fails, and changes nothing, if the
/// [`SessionError`] applies.
impl Session {
    /// As the guest, accepts the terms, which begins the game. To decline, [`leave`](Self::leave).
    pub fn accept(&mut self, now: Duration) -> Result<(), SessionError> {
        self.submit(Operation::Begin, now)
    }

    /// Places a stone, passes, or answers the opening rule.
    pub fn play(&mut self, act: Act, now: Duration) -> Result<(), SessionError> {
        self.submit(Operation::Act(act), now)
    }

    /// Takes back an offer, which needs no consent until the last one has ended the turn.
    pub fn withdraw(&mut self, offer: Point, now: Duration) -> Result<(), SessionError> {
        self.submit(Operation::Withdraw(Act::Choose(Choice::Offer(offer))), now)
    }

    /// Gives up the game, in either player's turn.
    pub fn resign(&mut self, now: Duration) -> Result<(), SessionError> {
        self.submit(Operation::Resign, now)
    }

    /// Makes a request. To ask for a draw or a rematch that the peer has asked for is to agree.
    pub fn ask(&mut self, request: Request, now: Duration) -> Result<(), SessionError> {
        self.submit(Operation::Ask(request), now)
    }

    /// Answers the peer's request, if it is still this one.
    pub fn answer(
        &mut self,
        request: Request,
        agrees: bool,
        now: Duration,
    ) -> Result<(), SessionError> {
        let answer = if agrees {
            Operation::Agree
        } else {
            Operation::Decline
        };
        self.submit(answer(request), now)
    }

    /// Sends a line of chat, and returns it as the peer will see it.
    pub fn say(&mut self, text: &str, now: Duration) -> Result<String, SessionError> {
        let sent = self.chat.say(text)?;
        self.report(now);
        Ok(sent)
    }

    /// Tells the peer that this player is going. Carry out the effects, and then drop the session
    /// and its link. The game can be resumed, but to go in one's own turn does not stop the clock.
    pub fn leave(&mut self, now: Duration) {
        // To go is to say no, if the peer has asked.
        if self.is_synced() {
            self.answer(Request::Rematch, false, now).ok();
        }
        self.end_absence(now);
        self.owes_time |= self.own_flag_at().is_some();
        let callers = self.callers.iter().map(|it| it.connection);
        let channel = self.channel.as_ref().map(|it| it.connection);
        for connection in callers.chain(channel).collect::<Vec<_>>() {
            self.send(connection, &Message::Bye(None));
            self.hang_up(connection, now);
        }
        self.is_closed = true;
        self.dial_at = None;
    }

    /// Tries again after [`Status::Ended`].
    pub fn retry(&mut self, now: Duration) {
        match self.status() {
            Status::Ended(DisconnectReason::Link(_)) => {
                self.unsynced_status = Status::Starting;
                self.effects.push(Effect::Start(self.plan()));
            }
            Status::Ended(_) => self.wait(now),
            _ => return,
        }
        self.since = now;
        self.tick(now);
    }

    fn submit(&mut self, operation: Operation, now: Duration) -> Result<(), SessionError> {
        self.tick(now);
        if self.claim.is_some() {
            return Err(Refusal::GAME_OVER.into());
        }
        let log = self.log.as_mut().ok_or(SessionError::NotBegun)?;
        if !log.is_ahead() && log.committed.to_act() == Some(log.committed.seat()) {
            log.clock.settle(now);
        }
        log.submit(operation)?;
        self.is_changed = true;
        if self.role() == Role::Host {
            self.commit_own(now);
        }
        self.report(now);
        Ok(())
    }
}
