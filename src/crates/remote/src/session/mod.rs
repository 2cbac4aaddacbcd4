//! One end of the protocol: how it starts, and what can be read from it.

mod absence;
mod actions;
mod channel;
mod handshake;
mod reports;
#[cfg(test)]
mod tests;

use std::time::Duration;

use wuziqi_rules::{Clocks, Seat};

pub use self::absence::GRACE;
use self::channel::Channel;
use self::handshake::Caller;
use crate::chat::{Chat, plain};
use crate::clock::{at_most, millis};
use crate::keys::Bytes;
use crate::log::Log;
use crate::saved::{Keys, SavedGame};
use crate::{
    Effect, Invitation, MAX_NAME, NeedsRelay, OnlineMatch, Options, Plan, Relay, ResumeError, Role,
    Saved, Status, Terms,
};

/// One end of a game with a friend, and of its rematches. See the [crate] for an example.
#[derive(Clone, Debug)]
pub struct Session {
    keys: Keys,
    name: String,
    peer_name: String,
    /// A guest has none until it is told the terms.
    log: Option<Log>,
    chat: Chat,
    /// The connection to the peer, once the handshake is over.
    channel: Option<Channel>,
    /// The connections that are still in their handshake.
    callers: Vec<Caller>,
    /// The status while the two logs are not in sync.
    unsynced_status: Status,
    since: Duration,
    dial_at: Option<Duration>,
    /// The most entries that the peer has said it has.
    peer_has: usize,
    /// Whether this end is a host that quit in its own turn, and is yet to be charged for it.
    owes_time: bool,
    /// For a guest whose host has quit and run out of time: the match as the host will leave it.
    claim: Option<OnlineMatch>,
    has_relay: bool,
    is_unlisted: bool,
    is_closed: bool,
    effects: Vec<Effect>,
    is_changed: bool,
    is_unsaved: bool,
}

impl Session {
    /// Invites a friend. The keys come from `seed`, which must be secret, random and new.
    pub fn host(terms: Terms, options: Options, seed: [u8; 32], now: Duration) -> Self {
        let invitation = Invitation {
            code: Bytes(seed).derive("code", &[]),
            relay: options.relay.clone(),
            addresses: Vec::new(),
        };
        let mut session = Self::fresh(Role::Host, invitation, &options, seed, now);
        session.log = Some(session.new_log(terms));
        session
    }

    /// Answers an invitation. The key comes from it and `seed`, which must be secret and random.
    /// The same two take the seat again, and get the game back, even if nothing else was stored.
    ///
    /// # Errors
    ///
    /// If that would contact a relay which `options` rule out.
    pub fn join(
        invitation: &Invitation,
        options: Options,
        seed: [u8; 32],
        now: Duration,
    ) -> Result<Self, NeedsRelay> {
        let needed = &invitation.relay;
        if options.relay != Relay::Public && ![&Relay::None, &options.relay].contains(&needed) {
            return Err(NeedsRelay(needed.clone()));
        }
        let invitation = invitation.clone();
        Ok(Self::fresh(Role::Guest, invitation, &options, seed, now))
    }

    /// Goes on from what was stored, however long ago, with the relay and the address that it had.
    /// The peer supplies whatever happened since.
    ///
    /// # Errors
    ///
    /// If it is from a newer release, or damaged.
    pub fn resume(mut saved: Saved, now: Duration) -> Result<Self, ResumeError> {
        Saved::check_version(saved.version)?;
        let game = saved.game.take();
        let mut session = Self::starting(saved, now);
        let Some(game) = game else {
            let is_guest = session.role() == Role::Guest;
            return is_guest.then_some(session).ok_or(ResumeError::Damaged);
        };
        let mut log = session.new_log(game.terms.known().ok_or(ResumeError::Newer)?);
        for entry in game.entries {
            log.push(entry).map_err(|_| ResumeError::Damaged)?;
        }
        log.clock.left = at_most(game.clocks, log.clock.left);
        for operation in game.pending {
            log.submit(operation).map_err(|_| ResumeError::Damaged)?;
        }
        log.notices.clear();
        session.log = Some(log);
        session.claim_flag();
        Ok(session)
    }

    fn fresh(
        role: Role,
        invitation: Invitation,
        options: &Options,
        seed: [u8; 32],
        now: Duration,
    ) -> Self {
        let keys = Keys {
            role,
            secret: Bytes(seed).derive("secret", &invitation.code.0),
            invitation,
            listen: options.listen,
            peer: None,
        };
        let mut session = Self::starting(Saved::new(keys, options.name.clone()), now);
        session.is_unsaved = true;
        session
    }

    fn starting(saved: Saved, now: Duration) -> Self {
        let mut session = Self {
            keys: saved.keys,
            name: plain(&saved.name, MAX_NAME),
            peer_name: plain(&saved.peer_name, MAX_NAME),
            log: None,
            chat: Chat::new(),
            channel: None,
            callers: Vec::new(),
            unsynced_status: Status::Starting,
            since: now,
            dial_at: None,
            peer_has: saved.peer_has,
            owes_time: saved.owes_time,
            claim: None,
            has_relay: false,
            is_unlisted: false,
            is_closed: false,
            effects: Vec::new(),
            is_changed: false,
            is_unsaved: false,
        };
        session.effects.push(Effect::Start(session.plan()));
        session
    }

    fn new_log(&self, terms: Terms) -> Log {
        let keys = &self.keys;
        Log::new(terms, keys.role, keys.invitation.code, keys.secret)
    }

    fn plan(&self) -> Plan {
        let (keys, invitation) = (&self.keys, &self.keys.invitation);
        let host_key = invitation.code.derive("host's key", &[]);
        let (own_key, port) = match keys.role {
            Role::Host => (host_key, invitation.addresses.first().map(|it| it.port())),
            Role::Guest => (keys.secret.derive("guest's key", &[]), None),
        };
        Plan {
            role: keys.role,
            relay: invitation.relay.clone(),
            listen: keys.listen,
            port: port.unwrap_or(0),
            own_key,
            host_key,
            host_addresses: invitation.addresses.clone(),
        }
    }

    /// Takes what the calls so far ask for, to be done in order.
    pub fn effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.effects);
        if let Some(log) = &mut self.log {
            effects.extend(log.notices.drain(..).map(Effect::Notice));
        }
        let is_changed = std::mem::take(&mut self.is_changed);
        effects.extend(is_changed.then_some(Effect::Changed));
        let is_unsaved = std::mem::take(&mut self.is_unsaved);
        effects.extend((is_changed || is_unsaved).then_some(Effect::Save));
        effects
    }

    /// What to store, so as to [`resume`](Self::resume).
    pub fn saved(&self) -> Saved {
        let game = self.log.as_ref().map(|log| SavedGame {
            terms: log.committed.terms().into(),
            entries: log.entries().to_vec(),
            pending: log.pending().to_vec(),
            clocks: log.clock.left.map(millis),
        });
        Saved {
            peer_name: self.peer_name.clone(),
            game,
            peer_has: self.peer_has,
            owes_time: self.owes_time,
            ..Saved::new(self.keys.clone(), self.name.clone())
        }
    }

    /// Which end this is.
    pub fn role(&self) -> Role {
        self.keys.role
    }

    /// The [`Invitation::id`].
    pub fn id(&self) -> String {
        self.keys.invitation.id()
    }

    /// The invitation. A host without a relay has none until its link is listening.
    pub fn invitation(&self) -> Option<&Invitation> {
        Some(&self.keys.invitation).filter(|it| it.relay != Relay::None || !it.addresses.is_empty())
    }

    /// The relay in use.
    pub fn relay(&self) -> &Relay {
        &self.keys.invitation.relay
    }

    /// Whether the link is in touch with that relay. Until a host's is, it cannot be found.
    pub fn has_relay(&self) -> bool {
        self.has_relay
    }

    /// Whether a host on the public relays is missing from their directory, and so cannot be found.
    pub fn is_unlisted(&self) -> bool {
        self.is_unlisted
    }

    /// How things stand with the peer.
    pub fn status(&self) -> Status {
        match (self.is_synced(), self.has_begun()) {
            (true, true) => Status::Connected,
            (true, false) => Status::Deciding,
            (false, _) => self.unsynced_status.clone(),
        }
    }

    /// When the session started, or the peer last came or went.
    pub fn since(&self) -> Duration {
        self.since
    }

    /// This player's name, as the peer sees it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The peer's name, which is plain text and may be empty.
    pub fn peer_name(&self) -> &str {
        &self.peer_name
    }

    /// The terms. A guest has none until it has reached the host.
    pub fn terms(&self) -> Option<&Terms> {
        self.online_match().map(OnlineMatch::terms)
    }

    /// The present game, with this player's pending operations applied. It comes with the terms.
    pub fn online_match(&self) -> Option<&OnlineMatch> {
        self.claim.as_ref().or(self.log.as_ref().map(Log::shown))
    }

    /// Whether the host has committed all that the match shows. Until then a step can be
    /// [overtaken](crate::Notice::Overtaken), and a result is not final.
    pub fn is_confirmed(&self) -> bool {
        self.claim.is_none() && self.log.as_ref().is_none_or(|log| log.pending().is_empty())
    }

    /// Whether the game is over, and the peer knows.
    pub fn is_end_known(&self) -> bool {
        (self.log.as_ref())
            .is_some_and(|log| log.committed.is_over() && self.peer_has >= log.ended_at)
    }

    /// Whether both know that the game is over, and no rematch is asked for. Nothing that is
    /// stored of the session is needed then.
    pub fn is_finished(&self) -> bool {
        self.is_end_known()
            && self
                .online_match()
                .is_some_and(|it| it.is_over() && it.request().is_none())
    }

    /// Whose clock runs. None does while the connection is lost, but that of a peer who quit in
    /// their own turn does.
    pub fn running_clock(&self) -> Option<Seat> {
        self.terms()?.clock?;
        let is_running = self.status() == Status::Connected || self.absent_flag_at().is_some();
        self.online_match()?.to_act().filter(|_| is_running)
    }

    /// The clocks to show, if the game has any.
    pub fn clocks(&self, now: Duration) -> Option<Clocks> {
        self.terms()?.clock?;
        self.log.as_ref().map(|log| log.clocks(now))
    }

    fn has_begun(&self) -> bool {
        self.online_match().is_some_and(OnlineMatch::has_begun)
    }

    /// Whether the peer is there, and this end has all that the peer had.
    fn is_synced(&self) -> bool {
        self.channel
            .as_ref()
            .is_some_and(|channel| channel.is_synced)
    }
}
