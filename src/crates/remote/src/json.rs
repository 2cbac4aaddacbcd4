//! The one encoding of all that is sent, stored or hashed.

use serde::Serialize;

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("plain data is JSON")
}
