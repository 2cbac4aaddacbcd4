//! What a new stone changes for the free points that see it.

use super::{
    Change, MOST_CHANGES, RING_SLOT, Spot,
    cell::{Cell, CellMap, set_bits},
    ring::{LEAP_STEP, LEAPS},
    shape::CENTRE,
    window::{Entry, KEY_STEP, ThreatBits},
};

/// The parts of a position that a stone touches, borrowed apart so that they stay in registers.
pub(super) struct Update<'a> {
    pub cell: Cell,
    /// The stone's digit in a key.
    pub digit: u32,
    pub entries: &'a [Entry],
    pub threat_bits: [&'a ThreatBits; 2],
    pub spots: &'a mut CellMap<Spot>,
    pub threats: &'a mut [CellMap<u8>; 2],
    pub changes: &'a mut [Change; MOST_CHANGES],
    pub count: usize,
}

impl Update<'_> {
    /// `places` has a bit for each free point of the line that sees the stone.
    #[inline(always)]
    pub fn line<const DIRECTION: usize>(&mut self, places: u32) {
        for place in set_bits(places) {
            let seer = self.cell.step(DIRECTION, place as i32 - CENTRE as i32);
            let spot = &mut self.spots[seer];
            let key = spot.keys[DIRECTION] + self.digit * KEY_STEP[place];
            let entry = self.entries[key as usize];
            self.changes[self.count % MOST_CHANGES] = Change {
                before: *spot,
                threats_before: [self.threats[0][seer], self.threats[1][seer]],
                cell: seer,
                slot: DIRECTION as u16,
                old_input: spot.inputs[DIRECTION],
                new_input: entry.window,
            };
            self.count += 1;
            spot.set_entry(DIRECTION, key, entry);
            [self.threats[0][seer], self.threats[1][seer]] = spot.threats(self.threat_bits);
        }
    }

    /// `leaps` has a bit for each free point a knight's move away.
    #[inline(always)]
    pub fn ring(&mut self, leaps: u32) {
        for leap in set_bits(leaps) {
            let seer = self.cell.offset(LEAPS[leap % 8]);
            let spot = &mut self.spots[seer];
            let old_input = spot.inputs[RING_SLOT];
            let new_input = old_input + self.digit as u16 * LEAP_STEP[leap % 8];
            self.changes[self.count % MOST_CHANGES] = Change {
                before: *spot,
                threats_before: [self.threats[0][seer], self.threats[1][seer]],
                cell: seer,
                slot: RING_SLOT as u16,
                old_input,
                new_input,
            };
            self.count += 1;
            spot.inputs[RING_SLOT] = new_input;
        }
    }
}
