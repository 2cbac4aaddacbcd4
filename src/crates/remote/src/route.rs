//! How the two ends reach each other, and whom else that involves.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Role;
use crate::keys::Secret;

const MAX_URL: usize = 200;

/// Who helps the two ends to meet. It is written `public`, `none` or as a URL.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Relay {
    /// The relays and the directory that iroh's makers run.
    #[default]
    Public,
    /// This relay, and nobody else.
    Own(RelayUrl),
    /// Nobody: the guest must be able to reach the host's address.
    None,
}

/// An `http` or `https` address in printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl(String);

impl fmt::Display for RelayUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// The text is no [`Relay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a relay is public, none, or a URL of up to 200 characters such as https://example.org")]
pub struct ParseRelayError;

impl FromStr for Relay {
    type Err = ParseRelayError;

    fn from_str(text: &str) -> Result<Self, ParseRelayError> {
        let url = text.trim_end_matches('/');
        let is_plain = url.len() <= MAX_URL && url.bytes().all(|it| it.is_ascii_graphic());
        match (&*text.to_ascii_lowercase(), url.split_once("://")) {
            ("public", _) => Ok(Self::Public),
            ("none", _) => Ok(Self::None),
            (_, Some(("http" | "https", _))) if is_plain => Ok(Self::Own(RelayUrl(url.into()))),
            _ => Err(ParseRelayError),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public => f.pad("public"),
            Self::Own(url) => url.fmt(f),
            Self::None => f.pad("none"),
        }
    }
}

impl TryFrom<String> for Relay {
    type Error = ParseRelayError;

    fn try_from(text: String) -> Result<Self, ParseRelayError> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.to_string()
    }
}

/// The invitation needs this relay, which the guest's choice of relay rules out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the invitation needs the relay {0}")]
pub struct NeedsRelay(pub Relay);

/// One player's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// What the peer is to call this player. It may be empty.
    pub name: String,
    /// For a host, the relay to use. A guest uses the invitation's, and anything but
    /// [`Relay::Public`] here refuses an invitation that needs another.
    pub relay: Relay,
    /// The one address to use, rather than all. Port 0 is any port.
    pub listen: Option<SocketAddr>,
}

impl Options {
    /// This name, the public relays and every address.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }
}

/// All that a link must know to start. It holds secret keys, which `Debug` leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) role: Role,
    pub(crate) relay: Relay,
    pub(crate) listen: Option<SocketAddr>,
    /// The port to use where `listen` leaves it open, or 0.
    pub(crate) port: u16,
    pub(crate) own_key: Secret,
    pub(crate) host_key: Secret,
    pub(crate) host_addresses: Vec<SocketAddr>,
}

impl Plan {
    /// Whom it may contact besides the peer.
    pub fn relay(&self) -> &Relay {
        &self.relay
    }
}
