//! What can go wrong in a session, as data for a program to word.

use serde::{Deserialize, Serialize};
use wuziqi_rules::Refusal;

/// Why a session cannot do what its player asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SessionError {
    /// The referee refuses it.
    #[error(transparent)]
    Refused(#[from] Refusal),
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

/// Why a connection was broken off. The game is as it was, and can be taken up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DisconnectReason {
    /// This end found fault with the peer.
    Peer(Fault),
    /// The peer found fault with this end.
    Refused(Fault),
    /// The network could not be used at all.
    Link(LinkError),
}

/// What one end holds against the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// It speaks this version of the protocol, and not [`VERSION`](crate::VERSION).
    Version(u32),
    /// The invitation is not for the game that is hosted there.
    WrongInvitation,
    /// Another guest is there now.
    SecondGuest,
    /// The seat belongs to another guest, who is away.
    UsedInvitation,
    /// The same guest has connected again from elsewhere.
    Replaced,
    /// It has the invitation, but is not the host who was met before.
    Impostor,
    /// The terms name a rule or a limit that the guest's release lacks.
    UnknownTerms,
    /// A step that the rules do not allow.
    IllegalStep,
    /// A step in the other's turn.
    OutOfTurn,
    /// Its account of the game is not what happened.
    FalseHistory,
    /// Something that is no message, or none for this moment.
    Garbage,
    /// A frame longer than [`MAX_FRAME`](crate::MAX_FRAME).
    HugeFrame,
    /// Too many messages.
    Flood,
    /// It did not finish the handshake in time.
    Stalled,
}

/// Why the link could not start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// Another program listens on this port.
    #[error("port {0} is in use")]
    PortInUse(u16),
    /// Anything else, in the system's words.
    #[error("{0}")]
    Other(String),
}
