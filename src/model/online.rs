//! Playing a friend who is somewhere else. The protocol is `wuziqi-remote`'s.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use wuziqi_remote::{Options, Relay, Request, Role, Session, Status, Table};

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

/// One end of one invitation. It names the file with that end's keys, and gives none away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chair {
    pub invitation: u64,
    pub is_host: bool,
}

impl Chair {
    pub fn of(session: &Session) -> Self {
        Self {
            invitation: u64::from_str_radix(&session.id(), 16).unwrap_or_default(),
            is_host: session.role() == Role::Host,
        }
    }
}

/// What makes a match an online one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meeting {
    pub chair: Chair,
    /// Which game on the invitation this is, from 1. It is 0 until the guest has come.
    pub game: u32,
    /// Whether it is over, but the friend may not know, or a rematch waits for its answer.
    pub is_unsettled: bool,
}

impl Meeting {
    pub fn number(table: &Table) -> u32 {
        table.round() + u32::from(table.has_begun())
    }

    pub fn is_invitation(self) -> bool {
        self.game == 0
    }
}

/// A line of chat.
#[derive(Debug)]
pub(crate) struct Said {
    pub is_own: bool,
    pub text: String,
}

/// The session with a friend. Like the match, it is no screen.
#[derive(Debug)]
pub(crate) struct Online {
    pub session: Session,
    pub chat: VecDeque<Said>,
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

    pub fn chair(&self) -> Chair {
        Chair::of(&self.session)
    }

    pub fn has_begun(&self) -> bool {
        self.session.table().is_some_and(Table::has_begun)
    }

    pub fn is_connected(&self) -> bool {
        self.session.status() == Status::Connected
    }

    /// The request that waits for an answer, and whether it is this player's own.
    pub fn request(&self) -> Option<(Request, bool)> {
        let table = self.session.table()?;
        let (asker, request) = table.request()?;
        Some((request, asker == table.seat()))
    }

    pub fn note(&mut self, said: Said) {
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
