//! What goes into a session, and what comes out.

use std::fmt;
use std::net::SocketAddr;
use std::sync::Arc;

use crate::{DisconnectReason, Fault, Key, LinkError, OnlineMatch, Plan, Request};

/// The number that a link gives a connection. It gives none twice.
pub type Connection = u64;

/// One message, as bytes.
#[derive(Clone)]
pub struct Frame {
    bytes: Vec<u8>,
    /// A link reads only so far ahead of the frames that have been dropped.
    pub(crate) _credit: Option<Arc<dyn Send + Sync>>,
}

impl Frame {
    /// Its content.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl From<Vec<u8>> for Frame {
    fn from(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            _credit: None,
        }
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Frame({} bytes)", self.bytes.len())
    }
}

/// What a link tells its session.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// It has started, at these addresses. Only a host without a relay needs any.
    Listening(Vec<SocketAddr>),
    /// It could not start.
    Failed(LinkError),
    /// Whether it is in touch with a relay.
    Relay(bool),
    /// Whether the directory of the public relays has this host's record.
    Listed(bool),
    /// A peer with this key has connected, or has answered [`Command::Dial`].
    Opened(Connection, Key),
    /// Nobody answered [`Command::Dial`].
    Unanswered,
    /// The host of another game answered [`Command::Dial`].
    WrongHost,
    /// The peer sent this.
    Frame(Connection, Frame),
    /// The peer began a frame that is too long to read.
    HugeFrame(Connection),
    /// The connection is gone.
    Closed(Connection),
}

/// What a session asks of its link.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Try once to reach the host.
    Dial,
    /// Send this.
    Send(Connection, Frame),
    /// Send what is left, and forget the connection. Every one that was opened gets this.
    Close(Connection),
}

/// What a session asks of its program.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Start a link, in place of any that the session had.
    Start(Plan),
    /// Hand this to the link.
    Link(Command),
    /// Store [`Session::saved`](crate::Session::saved). Nothing need wait for the disk.
    Save,
    /// The match, a name, or whether the match is confirmed has changed.
    Changed,
    /// Tell the player.
    Notice(Notice),
}

/// Something that happened, and that the status and the match do not keep.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A guest looked at the terms and went. The invitation is still good.
    TermsDeclined,
    /// The host sent away somebody who does not have the seat. Nothing else has changed.
    TurnedAway(Fault),
    /// The peer asks for this.
    Asked(Request),
    /// The peer agreed to this.
    Agreed(Request),
    /// The peer said no to this.
    Declined(Request),
    /// An unconfirmed step of this player was taken off, because something else came first.
    Overtaken,
    /// A rematch has begun. This is the game before it, as it ended.
    Rematch(Box<OnlineMatch>),
    /// The peer said this.
    Chat(String),
}

/// How things stand between the two ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The link is starting.
    Starting,
    /// No game has begun. A host waits for a guest, and a guest looks for the host.
    Waiting,
    /// The guest has the terms, and is yet to [`accept`](crate::Session::accept) them.
    Deciding,
    /// Both are there.
    Connected,
    /// The connection is lost, or not yet made after a restart. It mends itself.
    Away,
    /// The peer closed the game. It goes on if they come back.
    Left,
    /// Broken off. A host still listens, unless its link failed; anything else needs a
    /// [`retry`](crate::Session::retry).
    Ended(DisconnectReason),
}
