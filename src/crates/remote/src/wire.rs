//! The messages, and their bytes.

use serde::{Deserialize, Serialize};

use crate::keys::{Bytes, Tag};
use crate::log::Entry;
use crate::table::Deed;
use crate::terms::NamedTerms;
use crate::{Fault, Frame};

/// The version of the protocol. Both ends must have the same.
pub const VERSION: u32 = 1;
/// The most bytes in a frame.
pub const MAX_FRAME: usize = 8192;
/// The most entries in a frame. With all else at its longest they fit.
pub(crate) const MAX_ENTRIES: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Message {
    /// The guest's first words, with proof that it has the invitation.
    Hello {
        name: String,
        proof: Tag,
    },
    /// The host's answer, with a proof that only this host could give this guest again.
    Welcome {
        name: String,
        proof: Bytes<32>,
        terms: NamedTerms,
    },
    Report(Report),
    /// The last words, with any fault that was found.
    Bye(Option<Fault>),
}

/// All that one end has to tell. Any report can stand in for those before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// How many entries the sender has, and their digest.
    pub have: u32,
    pub digest: Tag,
    /// Entries that the peer may lack, and the number of the first.
    pub from: u32,
    pub entries: Vec<Entry>,
    /// The guest's deeds for the host to enter, numbered from `have`.
    pub proposals: Vec<(Deed, Tag)>,
    /// The host's clocks, as the guest should show them on arrival.
    pub clocks: [u64; 2],
    /// Milliseconds since the sender saw the connection open.
    pub stamp: u64,
    /// The peer's latest stamp, plus the time since it came.
    pub echo: Option<u64>,
    pub chat: Option<(u32, String)>,
    pub heard: u32,
}

/// Every version begins its frames with its number, whatever follows.
#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    wuziqi: u32,
    message: Option<T>,
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("plain data is JSON")
}

impl Message {
    pub fn to_frame(&self) -> Frame {
        Frame::from(to_bytes(&Envelope {
            wuziqi: VERSION,
            message: Some(self),
        }))
    }

    pub fn from_frame(frame: &Frame) -> Result<Self, Fault> {
        fn open<'a, T: Deserialize<'a>>(frame: &'a Frame) -> Result<Envelope<T>, Fault> {
            serde_json::from_slice(frame.bytes()).map_err(|_| Fault::Garbage)
        }
        if frame.bytes().len() > MAX_FRAME {
            return Err(Fault::HugeFrame);
        }
        match open::<serde::de::IgnoredAny>(frame)?.wuziqi {
            VERSION => open(frame)?.message.ok_or(Fault::Garbage),
            other => Err(Fault::Version(other)),
        }
    }
}

/// An act goes in the words of the rules, so a new kind needs nothing here.
pub(crate) mod act {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use wuziqi_rules::Act;

    pub fn serialize<S: Serializer>(act: &Act, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(act)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Act, D::Error> {
        Act::from_words(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("an unknown step"))
    }
}
