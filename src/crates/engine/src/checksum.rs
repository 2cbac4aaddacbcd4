//! Which network is inside the program.

use std::sync::LazyLock;

use crate::{Engine, position::scramble};

impl Engine {
    /// A checksum of the strongest weights. Estimates made under another are out of date.
    pub fn network_checksum() -> u32 {
        static CHECKSUM: LazyLock<u32> = LazyLock::new(|| {
            let (words, rest) = include_bytes!("net/weights.bin").as_chunks();
            let words = words.iter().copied().map(u64::from_le_bytes);
            let all = words.chain(rest.iter().copied().map(u64::from));
            all.fold(0, |sum, word| scramble(sum ^ word)) as u32
        });
        *CHECKSUM
    }
}
