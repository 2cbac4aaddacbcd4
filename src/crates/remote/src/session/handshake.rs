//! Connections: how they open, who is let in, and how they end.

use std::net::SocketAddr;
use std::time::Duration;

use super::Session;
use super::channel::{Channel, HEARTBEAT, IDLE_TIMEOUT};
use crate::chat::{Chat, plain};
use crate::invitation::MAX_ADDRESSES;
use crate::keys::{Bytes, Tag};
use crate::terms::NamedTerms;
use crate::wire::Message;
use crate::{
    Command, Connection, DisconnectReason, Effect, Event, Fault, Frame, Key, MAX_NAME, Notice,
    Relay, Role, Status,
};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_CALLERS: usize = 4;
const REDIAL: Duration = Duration::from_millis(500);

/// A connection in its handshake.
#[derive(Clone, Debug)]
pub(super) struct Caller {
    pub connection: Connection,
    peer: Key,
    deadline: Duration,
    /// When a guest is to say hello, or say it again.
    hello_at: Option<Duration>,
}

impl Session {
    /// Takes in what the link has to tell.
    pub fn handle(&mut self, event: Event, now: Duration) {
        match event {
            Event::Opened(connection, _) if self.is_closed => {
                self.command(Command::Close(connection))
            }
            _ if self.is_closed => {}
            Event::Listening(addresses) => self.listening(addresses, now),
            Event::Failed(error) => {
                self.unsynced_status = Status::Ended(DisconnectReason::Link(error))
            }
            Event::Relay(has_relay) => self.has_relay = has_relay,
            Event::Listed(is_listed) => self.is_unlisted = !is_listed,
            Event::Opened(connection, peer) => self.opened(connection, peer, now),
            Event::Unanswered => self.dial_at = Some(now + REDIAL),
            Event::WrongHost => {
                self.unsynced_status =
                    Status::Ended(DisconnectReason::Refused(Fault::WrongInvitation))
            }
            Event::Frame(connection, frame) => {
                if let Err(fault) = self.read(connection, &frame, now) {
                    self.refuse(connection, fault, now);
                }
            }
            Event::HugeFrame(connection) => self.refuse(connection, Fault::HugeFrame, now),
            Event::Closed(connection) => self.hang_up(connection, now),
        }
        self.tick(now);
    }

    /// Changes the guest's name, until the terms are accepted.
    pub fn rename(&mut self, name: &str) {
        if self.role() == Role::Host || self.has_begun() {
            return;
        }
        self.name = plain(name, MAX_NAME);
        let callers = self.callers.iter().map(|it| it.connection);
        let channel = self.channel.as_ref().map(|it| it.connection);
        if let Some(connection) = channel.into_iter().chain(callers).next() {
            let (name, proof) = (self.name.clone(), self.ticket());
            self.send(connection, &Message::Hello { name, proof });
        }
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn wake_at(&self) -> Option<Duration> {
        let callers = (self.callers.iter()).flat_map(|it| [Some(it.deadline), it.hello_at]);
        let silence = self
            .channel
            .as_ref()
            .map(|channel| channel.heard_at + IDLE_TIMEOUT);
        let others = [
            self.dial_at,
            silence,
            self.report_at(),
            self.own_flag_at(),
            self.absent_flag_at(),
        ];
        callers.chain(others).flatten().min()
    }

    /// Does what is due. It may be called at any time.
    pub fn tick(&mut self, now: Duration) {
        while let Some(late) = self.callers.iter().find(|it| it.deadline <= now) {
            self.refuse(late.connection, Fault::Stalled, now);
        }
        if let Some(channel) = self
            .channel
            .as_ref()
            .filter(|it| it.heard_at + IDLE_TIMEOUT <= now)
        {
            self.hang_up(channel.connection, now);
        }
        if self.dial_at.take_if(|at| *at <= now).is_some() {
            self.command(Command::Dial);
        }
        if let Some(caller) = self.callers.first_mut()
            && caller.hello_at.is_some_and(|at| at <= now)
        {
            caller.hello_at = Some(now + HEARTBEAT);
            let (connection, name, proof) = (caller.connection, self.name.clone(), self.ticket());
            self.send(connection, &Message::Hello { name, proof });
        }
        if self.own_flag_at().is_some_and(|at| at <= now) {
            self.run_clock(now);
            self.report(now);
        }
        if self.absent_flag_at().is_some_and(|at| at <= now) {
            self.call_absent_flag(now);
        }
        if self.report_at().is_some_and(|at| at <= now) {
            self.report(now);
        }
    }

    fn listening(&mut self, mut addresses: Vec<SocketAddr>, now: Duration) {
        if self.role() == Role::Host && *self.relay() == Relay::None && !addresses.is_empty() {
            addresses.truncate(MAX_ADDRESSES);
            self.keys.invitation.addresses = addresses;
            self.is_unsaved = true;
        }
        self.wait(now);
    }

    /// Waits for the peer, or as the guest goes to look.
    pub(super) fn wait(&mut self, dial_at: Duration) {
        self.unsynced_status = if self.has_begun() {
            Status::Away
        } else {
            Status::Waiting
        };
        self.dial_at = (self.role() == Role::Guest).then_some(dial_at);
    }

    fn opened(&mut self, connection: Connection, peer: Key, now: Duration) {
        // The oldest makes way, so that those who stall cannot keep the guest out.
        if self.callers.len() == MAX_CALLERS {
            let stranger = self.callers.iter().find(|it| !self.owns_seat(it.peer));
            let oldest = stranger.unwrap_or(&self.callers[0]).connection;
            self.refuse(oldest, Fault::Stalled, now);
        }
        self.callers.push(Caller {
            connection,
            peer,
            deadline: now + HANDSHAKE_TIMEOUT,
            hello_at: (self.role() == Role::Guest).then_some(now),
        });
    }

    fn read(&mut self, connection: Connection, frame: &Frame, now: Duration) -> Result<(), Fault> {
        let Some(peer) = self.peer_on(connection) else {
            return Ok(());
        };
        let is_channel = self.is_channel(connection);
        let mut is_progress = false;
        let message = Message::from_frame(frame)?;
        let is_report = matches!(message, Message::Report(_));
        match (message, self.role(), is_channel) {
            (Message::Bye(fault), ..) => self.bye(connection, fault, now),
            (Message::Report(report), _, true) => is_progress = self.take_report(&report, now)?,
            (Message::Hello { name, proof }, Role::Host, _) => {
                if !is_channel {
                    self.admit(peer, proof, now)?;
                    self.meet(connection, peer, &name, now);
                } else if !self.has_begun() {
                    self.peer_name = plain(&name, MAX_NAME);
                }
                self.welcome(connection, peer);
            }
            (Message::Welcome { name, proof, terms }, Role::Guest, false) => {
                self.recognise(proof, &terms)?;
                self.meet(connection, peer, &name, now);
                self.report(now);
            }
            // A repeat.
            (Message::Welcome { .. }, Role::Guest, true) => {}
            _ => return Err(Fault::Garbage),
        }
        if let Some(channel) = self
            .channel
            .as_mut()
            .filter(|it| it.connection == connection)
        {
            // Whoever only repeats the handshake, or never gets in sync, is as good as silent.
            if is_progress || (is_report && channel.is_synced) {
                channel.heard_at = now;
            }
            if !is_progress && !channel.rate_limit.allows(now) {
                return Err(Fault::Flood);
            }
        }
        Ok(())
    }

    /// Proof of having the invitation, since the host's public key is no secret to a relay.
    pub(super) fn ticket(&self) -> Tag {
        self.keys.invitation.code.derive("ticket", &[])
    }

    fn admit(&mut self, peer: Key, proof: Tag, now: Duration) -> Result<(), Fault> {
        let present = self.channel.as_ref().map(|it| (it.connection, it.peer));
        match present {
            _ if proof != self.ticket() => return Err(Fault::WrongInvitation),
            Some((_, guest)) if guest != peer => return Err(Fault::SecondGuest),
            Some((old, _)) => {
                self.send(old, &Message::Bye(Some(Fault::Replaced)));
                self.hang_up(old, now);
            }
            None if self.keys.peer.is_none() || self.owns_seat(peer) => {}
            None => return Err(Fault::UsedInvitation),
        }
        Ok(())
    }

    fn welcome(&mut self, connection: Connection, guest: Key) {
        if let Some(terms) = self.terms() {
            let welcome = Message::Welcome {
                name: self.name.clone(),
                proof: self.keys.secret.derive("host's proof", &guest.0.0),
                terms: terms.into(),
            };
            self.send(connection, &welcome);
        }
    }

    /// Anyone with the invitation can work out the host's key, but not the host's proof.
    fn recognise(&mut self, proof: Bytes<32>, terms: &NamedTerms) -> Result<(), Fault> {
        if self.keys.peer.is_some_and(|known| known != proof) {
            return Err(Fault::Impostor);
        }
        let terms = terms.known().ok_or(Fault::UnknownTerms)?;
        match self.terms() {
            None => self.log = Some(self.new_log(terms)),
            Some(known) if *known == terms => {}
            Some(_) => return Err(Fault::FalseHistory),
        }
        self.keys.peer = Some(proof);
        Ok(())
    }

    fn meet(&mut self, connection: Connection, peer: Key, name: &str, now: Duration) {
        // A late hello on a connection that the guest has given up must not replace this one.
        while let Some(earlier) = self.callers.iter().find(|it| it.peer == peer)
            && earlier.connection != connection
        {
            self.hang_up(earlier.connection, now);
        }
        self.callers.retain(|it| it.connection != connection);
        self.end_absence(now);
        self.channel = Some(Channel::new(connection, peer, now));
        self.peer_name = plain(name, MAX_NAME);
        self.is_changed = true;
    }

    fn bye(&mut self, connection: Connection, fault: Option<Fault>, now: Duration) {
        let (is_peer, was_channel) = (self.is_peer(connection), self.is_channel(connection));
        let was_synced = was_channel && self.is_synced();
        self.hang_up(connection, now);
        match fault {
            Some(fault) if is_peer => self.end(DisconnectReason::Refused(fault)),
            None if is_peer => {
                self.unsynced_status = Status::Left;
                if was_synced {
                    self.begin_absence(now);
                }
            }
            Some(fault) if was_channel => self.notify(Notice::TurnedAway(fault)),
            None if was_channel => self.notify(Notice::TermsDeclined),
            _ => {}
        }
    }

    fn refuse(&mut self, connection: Connection, fault: Fault, now: Duration) {
        if self.peer_on(connection).is_none() {
            return;
        }
        let is_peer = self.is_peer(connection);
        self.send(connection, &Message::Bye(Some(fault)));
        self.hang_up(connection, now);
        if is_peer {
            self.end(DisconnectReason::Peer(fault));
        } else {
            self.notify(Notice::TurnedAway(fault));
        }
    }

    fn end(&mut self, end: DisconnectReason) {
        // Between two who have met, a stall is only a bad connection.
        let is_stall = matches!(
            end,
            DisconnectReason::Peer(Fault::Stalled) | DisconnectReason::Refused(Fault::Stalled)
        );
        if !is_stall || self.keys.peer.is_none() {
            self.unsynced_status = Status::Ended(end);
            self.dial_at = None;
        }
    }

    pub(super) fn hang_up(&mut self, connection: Connection, now: Duration) {
        if self.peer_on(connection).is_none() {
            return;
        }
        self.command(Command::Close(connection));
        self.callers.retain(|it| it.connection != connection);
        if let Some(channel) = self.channel.take_if(|it| it.connection == connection) {
            self.stop_clock(now);
            self.wait(now + REDIAL);
            if channel.is_synced {
                self.since = now;
            }
            if self.keys.peer.is_none() {
                self.forget_visitor();
            }
        } else if self.role() == Role::Guest {
            self.dial_at = Some(now + REDIAL);
        }
    }

    /// What passed with one who never took the seat is not for the next.
    fn forget_visitor(&mut self) {
        self.peer_name.clear();
        self.chat = Chat::new();
        self.is_changed = true;
    }

    fn peer_on(&self, connection: Connection) -> Option<Key> {
        let callers = self.callers.iter().map(|it| (it.connection, it.peer));
        let mut all = callers.chain(self.channel.as_ref().map(|it| (it.connection, it.peer)));
        all.find(|it| it.0 == connection).map(|it| it.1)
    }

    fn is_channel(&self, connection: Connection) -> bool {
        (self.channel.as_ref()).is_some_and(|channel| channel.connection == connection)
    }

    fn owns_seat(&self, peer: Key) -> bool {
        self.keys.peer == Some(peer.0)
    }

    /// Whether the other player is on `connection`, rather than a stranger.
    fn is_peer(&self, connection: Connection) -> bool {
        let peer = self.peer_on(connection);
        self.role() == Role::Guest || peer.is_some_and(|peer| self.owns_seat(peer))
    }

    pub(super) fn send(&mut self, connection: Connection, message: &Message) {
        self.command(Command::Send(connection, message.to_frame()));
    }

    fn command(&mut self, command: Command) {
        self.effects.push(Effect::Link(command));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.effects.push(Effect::Notice(notice));
    }
}
