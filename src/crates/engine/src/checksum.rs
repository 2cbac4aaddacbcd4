//! Which network is inside the program.

use std::sync::LazyLock;

use crate::{Engine, net::weights::STRONGEST, position::scramble};

impl Engine {
    /// A checksum of the strongest weights. Estimates made under another are out of date.
    pub fn network_checksum() -> u32 {
        static CHECKSUM: LazyLock<u32> = LazyLock::new(|| {
            let words = STRONGEST.iter().flat_map(|file| {
                let (words, rest) = file.bytes.as_chunks();
                let words = words.iter().copied().map(u64::from_le_bytes);
                words.chain(rest.iter().copied().map(u64::from))
            });
            words.fold(0, |sum, word| scramble(sum ^ word)) as u32
        });
        *CHECKSUM
    }
}
