//! The eight points a knight's move away, which are the nearest that share no line with a point.

use std::sync::LazyLock;

use wuziqi_rules::Side;

use super::window::{digits_of, stone};

/// The steps to those points, in order round the ring.
pub const LEAPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];
/// What a black stone adds to the key of the point that each leap reaches; white adds twice as
/// much. A point off the board counts as empty.
pub const LEAP_STEP: [u16; 8] = [1, 3, 9, 27, 81, 243, 729, 2187];
pub const RING_KEYS: usize = 6561;
/// How many rings there are when turned and mirrored ones count once.
pub const RINGS: usize = 873;

#[derive(Clone, Copy)]
pub struct Ring([Option<Side>; 8]);

impl Ring {
    pub fn from_key(key: usize) -> Self {
        Self(LEAP_STEP.map(|step| stone(key / usize::from(step) % 3)))
    }

    fn key(self) -> usize {
        digits_of(&self.0)
    }

    /// Its number, below [`RINGS`], whichever way round it is.
    pub fn number(self) -> usize {
        static NUMBERS: LazyLock<Vec<u16>> = LazyLock::new(number_rings);
        NUMBERS[self.key()].into()
    }

    pub fn colours_swapped(self) -> Self {
        Self(self.0.map(|point| point.map(Side::opponent)))
    }

    /// The ring with the other side's stones taken away.
    pub fn only(self, side: Side) -> Self {
        Self(self.0.map(|point| point.filter(|&stone| stone == side)))
    }

    pub fn count(self, side: Side) -> usize {
        self.0.iter().filter(|&&point| point == Some(side)).count()
    }
}

/// For each key, a number that it shares with its turns and mirror images.
fn number_rings() -> Vec<u16> {
    let (mut numbers, mut next) = (vec![u16::MAX; RING_KEYS], 0);
    for key in 0..RING_KEYS {
        if numbers[key] == u16::MAX {
            let mut ring = Ring::from_key(key);
            for _ in 0..2 {
                for _ in 0..4 {
                    ring.0.rotate_left(2);
                    numbers[ring.key()] = next;
                }
                ring.0.reverse();
            }
            next += 1;
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_as_many_rings_as_burnside_counts() {
        let highest = number_rings().into_iter().max().unwrap();
        assert_eq!(usize::from(highest) + 1, RINGS);
        assert_eq!(RINGS, (RING_KEYS + 2 * 9 + 5 * 81) / 8);
    }
}
