//! Estimates of the positions that ended a line at once, and so have no entry.
//!
//! A quarter of all estimates are of a position that an earlier iteration dismissed. Finding it
//! here spares the move, the network and the trip to the table.

use crate::{memory, net::Estimate};

/// Few enough to stay in the processor's cache beside the network's vectors.
const SLOTS: usize = 1 << 15;

/// A false hit costs an estimate and never a proof, so a part of the hash is enough.
#[derive(Clone, Copy, Default)]
struct Leaf {
    check: u32,
    value: i16,
    downside: i16,
}

pub struct EvalCache(Box<[Leaf; SLOTS]>);

impl Default for EvalCache {
    fn default() -> Self {
        Self((vec![Leaf::default(); SLOTS].try_into().ok()).expect("the length was just chosen"))
    }
}

impl EvalCache {
    pub fn prefetch(&self, hash: u64) {
        memory::prefetch(&self.0[hash as usize % SLOTS]);
    }

    /// The estimate, without its upside.
    pub fn get(&self, hash: u64) -> Option<Estimate> {
        let leaf = self.0[hash as usize % SLOTS];
        (leaf.check == check(hash)).then(|| Estimate {
            value: leaf.value.into(),
            downside: leaf.downside.into(),
            upside: 0,
        })
    }

    pub fn put(&mut self, hash: u64, estimate: Estimate) {
        self.0[hash as usize % SLOTS] = Leaf {
            check: check(hash),
            value: estimate.value as i16,
            downside: estimate.downside as i16,
        };
    }

    /// For a position that has got an entry, which says more.
    pub fn remove(&mut self, hash: u64) {
        let leaf = &mut self.0[hash as usize % SLOTS];
        if leaf.check == check(hash) {
            *leaf = Leaf::default();
        }
    }
}

/// Never zero, which marks an empty slot.
fn check(hash: u64) -> u32 {
    (hash >> 32) as u32 | 1
}
