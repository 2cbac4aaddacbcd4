//! Playing a friend who is somewhere else. The protocol is `wuziqi-remote`'s.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use wuziqi_remote::{OnlineMatch, Options, Relay, Request, Role, Session, Status};

use super::{Name, Settings};

/// Whether this build can reach a network.
pub(crate) const HAS_NETWORK: bool = cfg!(feature = "online");
/// Older lines of chat are forgotten.
const MOST_LINES: usize = 100;

/// What the command line has chosen for this run, in place of the settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Network {
    pub name: Option<Name>,
    pub relay: Option<Relay>,
    pub listen: Option<SocketAddr>,
}

impl Network {
    pub fn options(&self, settings: &Settings) -> Options {
        let name = self.name.as_ref().or(settings.name.as_ref());
        let mut options = Options::new(name.map_or("", Name::as_str));
        let relay = self.relay.as_ref().or(settings.relay.as_ref());
        options.relay = relay.cloned().unwrap_or_default();
        options.listen = self.listen.or(settings.listen);
        options
    }
}

/// Identifies one end of one invitation. It names the file with that end's keys, and is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SessionId {
    pub invitation: u64,
    pub is_host: bool,
}

impl SessionId {
    pub fn of(session: &Session) -> Self {
        Self {
            invitation: u64::from_str_radix(&session.id(), 16).unwrap_or_default(),
            is_host: session.role() == Role::Host,
        }
    }
}

/// Which session an online match belongs to, and which of its games it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OnlineInfo {
    pub session_id: SessionId,
    /// Which game on the invitation this is, from 1. It is 0 until the guest has come.
    pub game: u32,
    /// Whether it is over, but the friend may not know, or a rematch waits for its answer.
    pub is_unsettled: bool,
}

impl OnlineInfo {
    pub fn number(online_match: &OnlineMatch) -> u32 {
        online_match.round() + u32::from(online_match.has_begun())
    }

    /// Whether it names the present game of the match with `session_id`.
    pub fn is_of(self, session_id: SessionId, online_match: &OnlineMatch) -> bool {
        (self.session_id, self.game) == (session_id, Self::number(online_match))
    }

    pub fn is_invitation(self) -> bool {
        self.game == 0
    }
}

/// A line of chat.
#[derive(Debug)]
pub(crate) struct ChatLine {
    pub is_own: bool,
    pub text: String,
}

/// The session with a friend. Like the match, it goes on whichever screen is on top.
#[derive(Debug)]
pub(crate) struct Online {
    pub session: Session,
    pub chat: VecDeque<ChatLine>,
    /// Whether the friend has been there in this run.
    pub has_met: bool,
    /// Whether the player has gone, so that only the goodbye is left to send.
    pub has_left: bool,
    /// Whether chat has come since the board was last on screen.
    pub has_unread: bool,
    /// Whether the game was over when the board was last on screen.
    pub has_seen_end: bool,
}

impl Online {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            chat: VecDeque::new(),
            has_met: false,
            has_left: false,
            has_unread: false,
            has_seen_end: false,
        }
    }

    pub fn session_id(&self) -> SessionId {
        SessionId::of(&self.session)
    }

    pub fn has_begun(&self) -> bool {
        self.session
            .online_match()
            .is_some_and(OnlineMatch::has_begun)
    }

    pub fn is_connected(&self) -> bool {
        self.session.status() == Status::Connected
    }

    /// The request that waits for an answer, and whether it is this player's own.
    pub fn request(&self) -> Option<(Request, bool)> {
        let online_match = self.session.online_match()?;
        let (asker, request) = online_match.request()?;
        Some((request, asker == online_match.seat()))
    }

    pub fn note(&mut self, said: ChatLine) {
        if self.chat.len() == MOST_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(said);
    }

    pub fn leave(&mut self, now: Duration) {
        self.session.leave(now);
        self.has_left = true;
    }
}
