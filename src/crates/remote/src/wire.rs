//! The messages, and their bytes.

use serde::{Deserialize, Serialize};

use crate::json::to_bytes;
use crate::keys::{Bytes, Tag};
use crate::log::Entry;
use crate::operation::Operation;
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
    /// The guest's operations for the host to commit, numbered from `have`.
    pub proposals: Vec<(Operation, Tag)>,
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
