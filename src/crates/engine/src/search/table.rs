//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{PLY, value};
use crate::{memory, net::Estimate, position::cell::Cell};

/// What a stored value says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// What is known of a position. A proof's length counts from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableEntry {
    pub value: i32,
    pub bound: Bound,
    /// From 0 to 1023.
    pub depth: i32,
    pub best: Option<Cell>,
    /// Its downside and upside are kept only roughly.
    pub estimate: Estimate,
}

/// An estimate's downside and upside are stored in steps of this size.
const DOUBT_STEP: i32 = 32;
const AGE_SHIFT: u32 = 59;
const AGES: u8 = 1 << (u64::BITS - AGE_SHIFT);

impl TableEntry {
    /// Whether the true value is known to be at least `threshold`.
    pub fn reaches(&self, threshold: i32) -> bool {
        self.bound != Bound::AtMost && self.value >= threshold
    }

    /// Whether the true value is known to be at most `threshold`.
    pub fn stays_within(&self, threshold: i32) -> bool {
        self.bound != Bound::AtLeast && self.value <= threshold
    }

    /// Whether it comes from a search within `slack` of `depth`. An estimate has no slack.
    pub fn is_deep_enough(&self, depth: i32, slack: i32) -> bool {
        self.depth + if self.depth > 0 { slack } else { 0 } >= depth
    }

    /// Whether it proves a win or a loss, which holds at any depth.
    pub fn is_proof(&self) -> bool {
        value::is_proof(self.value)
            && self.bound
                != if self.value > 0 {
                    Bound::AtMost
                } else {
                    Bound::AtLeast
                }
    }

    /// Whether it tells more than a `later` entry of the same position.
    pub fn outweighs(&self, later: &Self) -> bool {
        later.bound != Bound::Exact && !later.is_proof() && self.depth > later.depth + PLY
    }

    fn pack(self, age: u8) -> u64 {
        let best = self.best.map_or(0, |cell| cell.index() as u64 + 1);
        let steps = |doubt: i32| ((doubt + DOUBT_STEP / 2) / DOUBT_STEP).min(31) as u64;
        u64::from(self.value as u16)
            | ((self.estimate.value + value::SURE) as u64) << 16
            | steps(self.estimate.downside) << 27
            | best << 32
            | steps(self.estimate.upside) << 42
            | (self.depth.clamp(0, 1023) as u64) << 47
            | (self.bound as u64) << 57
            | u64::from(age) << AGE_SHIFT
    }

    fn unpack(bits: u64) -> Self {
        Self {
            value: i32::from(bits as i16),
            estimate: Estimate {
                value: (bits >> 16 & 2047) as i32 - value::SURE,
                downside: (bits >> 27 & 31) as i32 * DOUBT_STEP,
                upside: (bits >> 42 & 31) as i32 * DOUBT_STEP,
            },
            best: ((bits >> 32) as u32 & 1023)
                .checked_sub(1)
                .map(Cell::from_bits),
            depth: (bits >> 47) as i32 & 1023,
            bound: [Bound::Exact, Bound::AtMost, Bound::AtLeast, Bound::Exact]
                [(bits >> 57) as usize & 3],
        }
    }
}

/// The hash is stored XORed with the data, so a write torn by another thread reads as a miss.
/// All 64 bits are kept because a false hit could become a false proof.
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

const BUCKET: usize = 4;

pub struct TranspositionTable {
    slots: Box<[Slot]>,
    /// The first slot that starts a cache line.
    offset: usize,
    buckets: usize,
    age: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<[Slot; BUCKET]>()).max(16);
        // Zeroed memory costs nothing until it is touched, so the engine is ready at once.
        // SAFETY: a slot is two integers, for which zero bytes are a valid value.
        let slots: Box<[Slot]> =
            unsafe { Box::new_zeroed_slice((buckets + 1) * BUCKET).assume_init() };
        memory::ask_for_huge_pages(&slots);
        let offset = slots.as_ptr().addr().wrapping_neg() / size_of::<Slot>() % BUCKET;
        Self {
            slots,
            offset,
            buckets,
            age: 0,
        }
    }

    /// Marks what is stored as older than the search about to start.
    pub fn age(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, hash: u64) -> &[Slot] {
        let bucket = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        &self.slots[self.offset + bucket * BUCKET..][..BUCKET]
    }

    /// Starts to fetch the bucket while the move is being made.
    pub fn prefetch(&self, hash: u64) {
        memory::prefetch(&self.bucket(hash)[0]);
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<TableEntry> {
        self.bucket(hash).iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == hash).then(|| TableEntry::unpack(data))
        })
    }

    pub fn put(&self, hash: u64, mut entry: TableEntry) {
        let bucket = self.bucket(hash);
        let (mut victim, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let data = slot.data.load(Relaxed);
            let old = TableEntry::unpack(data);
            if slot.check.load(Relaxed) ^ data == hash {
                if old.is_proof() && !entry.is_proof() {
                    return;
                }
                entry.best = entry.best.or(old.best);
                victim = slot;
                break;
            }
            let staleness = i32::from(self.age.wrapping_sub((data >> AGE_SHIFT) as u8) % AGES);
            let worth = if data == 0 {
                i32::MIN
            } else {
                old.depth - 64 * staleness
            };
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        let data = entry.pack(self.age);
        victim.check.store(hash ^ data, Relaxed);
        victim.data.store(data, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extremes_of_every_field_survive_packing() {
        let corner = Some(Cell::new(21, 21));
        for (sign, best, depth, doubt) in [(1, corner, 1023, 31), (-1, None, 0, 0)] {
            let entry = TableEntry {
                value: sign * value::win_at(1),
                bound: if sign > 0 {
                    Bound::Exact
                } else {
                    Bound::AtMost
                },
                depth,
                best,
                estimate: Estimate {
                    value: sign * value::SURE,
                    downside: doubt * DOUBT_STEP,
                    upside: (31 - doubt) * DOUBT_STEP,
                },
            };
            assert_eq!(TableEntry::unpack(entry.pack(AGES - 1)), entry);
        }
    }
}
