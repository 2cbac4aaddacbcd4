//! The line that a host sends through a chat program.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};

use crate::Relay;
use crate::keys::{Bytes, Code};

const PREFIX: &str = "wzq";
const FORMAT: u8 = b'1';
const CHECK: usize = 3;
/// The bytes that every invitation has: the length of its route, its code and its check.
const FIXED: usize = 1 + size_of::<Code>() + CHECK;
/// How far into a text an invitation is looked for, in characters.
const MAX_TEXT: usize = 16 * 1024;
pub(crate) const MAX_ADDRESSES: usize = 4;

/// What each part of a route begins with.
const URL: u8 = 1;
const IPV4: u8 = 4;
const IPV6: u8 = 6;

/// Crockford's digits, where a letter that looks like a number is read as that number.
static DIGITS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut digits = Specification::new();
    digits.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    digits.translate.from.push_str("oil");
    digits.translate.to.push_str("011");
    digits.encoding().expect("32 different digits")
});

/// Where a host is, and the secret that admits one guest.
///
/// It is displayed as one word of letters and digits, and parsed from any text that holds that
/// word, in either case and however it is broken up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub(crate) code: Code,
    pub(crate) relay: Relay,
    /// Only without a relay.
    pub(crate) addresses: Vec<SocketAddr>,
}

/// Why a text gives no [`Invitation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    /// Nothing in it looks like one.
    #[error("that is not an invitation")]
    Absent,
    /// It has one that is mistyped or cut short.
    #[error("the invitation is mistyped or cut short")]
    Mistyped,
    /// It has one in a later format.
    #[error("the invitation is from a newer release")]
    Newer,
}

impl Invitation {
    /// Sixteen hex digits that name the session at both ends, and give nothing away.
    pub fn id(&self) -> String {
        self.code.derive::<8>("id", &[]).into()
    }

    /// The relay that it needs.
    pub fn relay(&self) -> &Relay {
        &self.relay
    }

    /// The host's addresses, if it needs no relay.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    fn route(&self) -> Vec<u8> {
        if let Relay::Own(url) = &self.relay {
            let url = url.to_string();
            return [&[URL], url.trim_start_matches("https://").as_bytes()].concat();
        }
        let parts = self.addresses.iter().take(MAX_ADDRESSES).map(|address| {
            let port = address.port().to_be_bytes();
            match address.ip() {
                IpAddr::V4(ip) => [&[IPV4][..], &ip.octets(), &port].concat(),
                IpAddr::V6(ip) => [&[IPV6][..], &ip.octets(), &port].concat(),
            }
        });
        parts.flatten().collect()
    }

    fn from_parts(code: Code, mut route: &[u8]) -> Option<Self> {
        let mut addresses = Vec::new();
        let relay = match route {
            [] => Relay::Public,
            [URL, url @ ..] => match str::from_utf8(url).ok()? {
                url if url.starts_with("http://") => url.parse().ok()?,
                url => format!("https://{url}").parse().ok()?,
            },
            _ => {
                while let Some((&kind, rest)) = route.split_first() {
                    let (ip, rest) = match kind {
                        IPV4 => rest.split_first_chunk::<4>().map(with_ip)?,
                        IPV6 => rest.split_first_chunk::<16>().map(with_ip)?,
                        _ => return None,
                    };
                    let (&port, rest) = rest.split_first_chunk()?;
                    addresses.push(SocketAddr::new(ip, u16::from_be_bytes(port)));
                    route = rest;
                }
                Relay::None
            }
        };
        (addresses.len() <= MAX_ADDRESSES).then_some(Self {
            code,
            relay,
            addresses,
        })
    }

    /// Reads what follows the prefix. Its own length says where it ends.
    fn read(text: &[u8]) -> Result<Self, InvitationError> {
        let (&written, digits) = text.split_first().ok_or(InvitationError::Absent)?;
        let format = match written {
            b'i' | b'l' => b'1',
            _ => written,
        };
        let checked = || {
            let route_length = DIGITS.decode(digits.get(..8)?).ok()?[0];
            let digits = digits.get(..DIGITS.encode_len(FIXED + usize::from(route_length)))?;
            let bytes = DIGITS.decode(digits).ok()?;
            let (body, sum) = bytes.split_last_chunk()?;
            (*sum == check(format, body)).then(|| body[1..].to_vec())
        };
        match (checked(), format) {
            (Some(body), FORMAT) => (body.split_first_chunk())
                .and_then(|(&code, route)| Self::from_parts(Bytes(code), route))
                .ok_or(InvitationError::Newer),
            (Some(_), _) => Err(InvitationError::Newer),
            (None, _) if written.is_ascii_digit() && digits.len() >= 8 => {
                Err(InvitationError::Mistyped)
            }
            (None, _) => Err(InvitationError::Absent),
        }
    }
}

fn with_ip<'a, T: Copy + Into<IpAddr>>((&ip, rest): (&T, &'a [u8])) -> (IpAddr, &'a [u8]) {
    (ip.into(), rest)
}

fn check(format: u8, body: &[u8]) -> [u8; CHECK] {
    Bytes([format]).derive("check", body).0
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = self.route();
        let mut bytes = [&[route.len() as u8][..], &self.code.0, &route].concat();
        bytes.extend(check(FORMAT, &bytes));
        write!(f, "{PREFIX}{}{}", FORMAT as char, DIGITS.encode(&bytes))
    }
}

impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        let text: String = (text.chars().take(MAX_TEXT).map(narrow))
            .filter(char::is_ascii_alphanumeric)
            .map(|it| it.to_ascii_lowercase())
            .collect();
        let mut error = InvitationError::Absent;
        for (start, _) in text.match_indices(PREFIX) {
            match Self::read(&text.as_bytes()[start + PREFIX.len()..]) {
                Ok(invitation) => return Ok(invitation),
                Err(InvitationError::Absent) => {}
                Err(InvitationError::Mistyped) if error == InvitationError::Newer => {}
                Err(other) => error = other,
            }
        }
        Err(error)
    }
}

/// The ASCII for a full-width character, as a Chinese input method may type it.
fn narrow(wide: char) -> char {
    match wide {
        '！'..='～' => char::from((u32::from(wide) - 0xfee0) as u8),
        _ => wide,
    }
}
