//! What an end must store to go on after a restart.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::keys::{Bytes, Secret};
use crate::log::Entry;
use crate::operation::Operation;
use crate::terms::NamedTerms;
use crate::{Invitation, Role};

const FORMAT: u32 = 1;

/// All that [`Session::resume`](crate::Session::resume) needs, to be stored as JSON.
///
/// It holds keys, so it belongs in a file of its own that only its owner can read. A game to show
/// or export comes from the [`OnlineMatch`](crate::OnlineMatch), which holds none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub(crate) version: u32,
    pub(crate) keys: Keys,
    pub(crate) name: String,
    pub(crate) peer_name: String,
    pub(crate) game: Option<SavedGame>,
    #[serde(default)]
    pub(crate) peer_has: usize,
    #[serde(default)]
    pub(crate) owes_time: bool,
}

/// Who this end is, and how it meets the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keys {
    pub role: Role,
    pub invitation: Invitation,
    pub listen: Option<SocketAddr>,
    pub secret: Secret,
    /// A host keeps the key that owns the seat. A guest keeps the host's proof.
    pub peer: Option<Bytes<32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub terms: NamedTerms,
    pub entries: Vec<Entry>,
    pub pending: Vec<Operation>,
    pub clocks: [u64; 2],
}

/// Why a session cannot go on from what was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResumeError {
    /// A newer release stored it.
    #[error("the online game is from a newer release")]
    Newer,
    /// It is not as it was stored.
    #[error("the online game is damaged")]
    Damaged,
}

impl Saved {
    pub(crate) fn new(keys: Keys, name: String) -> Self {
        Self {
            version: FORMAT,
            keys,
            name,
            peer_name: String::new(),
            game: None,
            peer_has: 0,
            owes_time: false,
        }
    }

    pub(crate) fn check_version(version: u32) -> Result<(), ResumeError> {
        match version {
            FORMAT => Ok(()),
            0 => Err(ResumeError::Damaged),
            _ => Err(ResumeError::Newer),
        }
    }

    /// As JSON, with a `version`.
    pub fn to_bytes(&self) -> Vec<u8> {
        crate::json::to_bytes(self)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave, the version before anything else.
    ///
    /// # Errors
    ///
    /// If it is from a newer release, or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ResumeError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |_| ResumeError::Damaged;
        let Versioned { version } = serde_json::from_slice(bytes).map_err(damaged)?;
        Self::check_version(version)?;
        serde_json::from_slice(bytes).map_err(damaged)
    }

    /// Tells whether a guest stored this under `invitation`, and if so takes the host's addresses
    /// from it, since a host that has moved shows the same invitation with others.
    pub fn renew(&mut self, invitation: &Invitation) -> bool {
        let own = &mut self.keys.invitation;
        let is_same = (own.code, &own.relay) == (invitation.code, &invitation.relay);
        let is_renewed = is_same && self.keys.role == Role::Guest;
        if is_renewed {
            own.addresses.clone_from(&invitation.addresses);
        }
        is_renewed
    }
}
