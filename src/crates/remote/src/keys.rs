//! Secrets, and what is derived from them.

use std::fmt;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Bytes that are stored and sent as hex, and never printed.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Bytes<const N: usize>(pub [u8; N]);

/// What an invitation keeps secret. Whoever has it can find the host, and ask for the seat.
pub(crate) type Code = Bytes<10>;
/// Known to one end alone.
pub(crate) type Secret = Bytes<32>;
/// A digest, or a seal made with a secret.
pub(crate) type Tag = Bytes<16>;

impl<const N: usize> Bytes<N> {
    /// A hash of these bytes and `data`, unrelated to that for any other `purpose`.
    pub fn derive<const M: usize>(&self, purpose: &str, data: &[u8]) -> Bytes<M> {
        let mut hash = Sha256::new();
        for part in [b"wuziqi", purpose.as_bytes(), &self.0, data] {
            hash.update((part.len() as u64).to_be_bytes());
            hash.update(part);
        }
        let hash = hash.finalize();
        Bytes(std::array::from_fn(|index| hash[index]))
    }
}

impl<const N: usize> fmt::Debug for Bytes<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl<const N: usize> From<Bytes<N>> for String {
    fn from(bytes: Bytes<N>) -> Self {
        HEXLOWER.encode(&bytes.0)
    }
}

impl<const N: usize> TryFrom<String> for Bytes<N> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = HEXLOWER.decode(text.as_bytes()).ok();
        (bytes.and_then(|it| it.try_into().ok()).map(Self)).ok_or("a key is damaged")
    }
}

/// The public key that a peer has proved to the link to be its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(crate) Bytes<32>);

impl From<[u8; 32]> for Key {
    fn from(bytes: [u8; 32]) -> Self {
        Self(Bytes(bytes))
    }
}
