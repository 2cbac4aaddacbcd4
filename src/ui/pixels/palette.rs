//! The colours of a Sixel picture or a GIF. They are fixed, and nothing is dithered, so a pixel has
//! the same colour in whichever image it is sent, and images meet without seams.

use rustc_hash::FxHashMap;

use super::Ramp;

/// In place of a colour: a pixel that is left as it is.
pub(crate) const CLEAR: u8 = u8::MAX;
const SLOT_BITS: u32 = 14;

pub(crate) struct Palette {
    /// Red, green and blue in percent, as Sixel has them.
    pub colours: Vec<[u8; 3]>,
    /// By its hash, the last pixel that was looked up, and its number.
    found: Vec<([u8; 4], u8)>,
    /// The nearest to each colour in percent that has been wanted.
    searched: FxHashMap<[u8; 3], u8>,
}

fn percent(colour: [u8; 3]) -> [u8; 3] {
    colour.map(|value| ((u16::from(value) * 100 + 127) / 255) as u8)
}

impl Palette {
    pub fn of(ramps: &[Ramp]) -> Self {
        let mut colours = Vec::new();
        for colour in ramps.iter().flat_map(|ramp| ramp.colours()) {
            if !colours.contains(&percent(colour.0)) {
                colours.push(percent(colour.0));
            }
        }
        debug_assert!(colours.len() <= CLEAR.into(), "{} colours", colours.len());
        colours.truncate(CLEAR.into());
        let found = vec![([0; 4], 0); 1 << SLOT_BITS];
        Self {
            colours,
            found,
            searched: FxHashMap::default(),
        }
    }

    /// The number of the nearest colour to each of some opaque RGBA pixels.
    pub fn numbers<'a>(&mut self, pixels: &'a [u8]) -> impl Iterator<Item = u8> + use<'a, '_> {
        pixels.as_chunks::<4>().0.iter().map(|&pixel| {
            let hash = u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1);
            let slot = (hash >> (32 - SLOT_BITS)) as usize;
            if self.found[slot].0 != pixel {
                self.found[slot] = (pixel, self.nearest(percent([pixel[0], pixel[1], pixel[2]])));
            }
            self.found[slot].1
        })
    }

    #[cold]
    fn nearest(&mut self, wanted: [u8; 3]) -> u8 {
        let distance = |colour: &[u8; 3]| {
            let gap = |i: usize| u32::from(colour[i].abs_diff(wanted[i])).pow(2);
            3 * gap(0) + 5 * gap(1) + 2 * gap(2)
        };
        *self.searched.entry(wanted).or_insert_with(|| {
            let numbered = (0..CLEAR).zip(&self.colours);
            let nearest = numbered.min_by_key(|(_, colour)| distance(colour));
            nearest.map_or(0, |(number, _)| number)
        })
    }
}
