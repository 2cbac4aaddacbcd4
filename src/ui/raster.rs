//! Turns smooth shapes into block characters with two colours each.

use ratatui::buffer::Cell;

use crate::ui::look::{Depth, Rgb};

/// Samples along each edge of a character cell.
const SAMPLES: usize = 8;

/// A colour that may be partly clear: red, green and blue times the opacity, then the opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Paint([f32; 4]);

impl Paint {
    pub const CLEAR: Self = Self([0.0; 4]);

    pub fn new(colour: Rgb, opacity: f32) -> Self {
        let [red, green, blue] = colour.0.map(|value| f32::from(value) / 255.0 * opacity);
        Self([red, green, blue, opacity])
    }

    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + other.0[i]))
    }

    fn times(self, factor: f32) -> Self {
        Self(self.0.map(|value| value * factor))
    }

    /// The squared length. Opacity counts most, so that outlines win over shading.
    fn weight(self) -> f32 {
        let [red, green, blue, opacity] = self.0;
        red * red + green * green + blue * blue + 4.0 * opacity * opacity
    }

    /// Clear below `faint`, opaque from `solid` and stronger between, which keeps edges crisp.
    fn snapped(self, faint: f32, solid: f32) -> Self {
        match self.0[3] {
            opacity if opacity < faint => Self::CLEAR,
            opacity if opacity >= solid => self.times(1.0 / opacity),
            opacity => self.times(1.0 / opacity.sqrt()),
        }
    }

    pub fn over(self, ground: Rgb) -> Rgb {
        Rgb(std::array::from_fn(|i| {
            (self.0[i] * 255.0 + f32::from(ground.0[i]) * (1.0 - self.0[3]) + 0.5) as u8
        }))
    }
}

/// A block character and the samples that it covers, as columns and rows from the top left.
struct Block(char, fn(usize, usize) -> bool);

/// The first two are in every console font.
const BLOCKS: [Block; 18] = [
    Block('▄', |_, y| y >= 4),
    Block('▌', |x, _| x < 4),
    Block('▁', |_, y| y >= 7),
    Block('▂', |_, y| y >= 6),
    Block('▃', |_, y| y >= 5),
    Block('▅', |_, y| y >= 3),
    Block('▆', |_, y| y >= 2),
    Block('▇', |_, y| y >= 1),
    Block('▏', |x, _| x < 1),
    Block('▎', |x, _| x < 2),
    Block('▍', |x, _| x < 3),
    Block('▋', |x, _| x < 5),
    Block('▊', |x, _| x < 6),
    Block('▉', |x, _| x < 7),
    Block('▖', |x, y| x < 4 && y >= 4),
    Block('▗', |x, y| x >= 4 && y >= 4),
    Block('▘', |x, y| x < 4 && y < 4),
    Block('▝', |x, y| x >= 4 && y < 4),
];

/// The best that one character cell can show of a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tile {
    glyph: char,
    front: Paint,
    back: Paint,
}

impl Tile {
    /// Fits `shape`, which is given places in the cell from 0 to 1 across and down.
    /// There is no tile where the shape leaves the cell all but clear.
    pub fn fit(depth: Depth, shape: impl Fn(f32, f32) -> Paint) -> Option<Self> {
        let place = |index: usize| (index as f32 + 0.5) / SAMPLES as f32;
        let samples: [Paint; SAMPLES * SAMPLES] =
            std::array::from_fn(|i| shape(place(i % SAMPLES), place(i / SAMPLES)));
        if samples.iter().map(|sample| sample.0[3]).sum::<f32>() < 3.0 {
            return None;
        }
        let blocks = if depth == Depth::Sixteen {
            &BLOCKS[..2]
        } else {
            &BLOCKS
        };
        let fits = blocks.iter().rev().map(|Block(glyph, covers)| {
            let (mut sums, mut counts) = ([Paint::CLEAR; 2], [0.0; 2]);
            for (i, &sample) in samples.iter().enumerate() {
                let part = usize::from(covers(i % SAMPLES, i / SAMPLES));
                sums[part] = sums[part].plus(sample);
                counts[part] += 1.0;
            }
            // The squared error is least where this is greatest.
            let merit = sums[0].weight() / counts[0] + sums[1].weight() / counts[1];
            let [back, front] = [0, 1].map(|part| match sums[part].times(1.0 / counts[part]) {
                mean if depth == Depth::True => mean.snapped(0.3, 0.8),
                // Blends need more colours than a palette has.
                mean => mean.snapped(0.45, 0.45),
            });
            (
                merit,
                Self {
                    glyph: *glyph,
                    front,
                    back,
                },
            )
        });
        let (_, best) = fits.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (best.front != Paint::CLEAR || best.back != Paint::CLEAR).then_some(best)
    }

    pub fn draw(self, cell: &mut Cell, ground: Rgb) {
        let (front, back) = (self.front.over(ground), self.back.over(ground));
        // A console has bright colours for the front only.
        let glyph = if front == back { '█' } else { self.glyph };
        cell.set_char(glyph)
            .set_fg(front.into())
            .set_bg(back.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyph_of(inside: fn(f32, f32) -> bool) -> Option<char> {
        let shape = |x, y| Paint::new(Rgb::WHITE, f32::from(inside(x, y)));
        Tile::fit(Depth::True, shape).map(|tile| tile.glyph)
    }

    #[test]
    fn the_block_follows_the_edge() {
        assert_eq!(glyph_of(|_, y| y > 0.75), Some('▂'));
        assert_eq!(glyph_of(|x, _| x > 0.75), Some('▊'));
        assert_eq!(glyph_of(|x, y| x > 0.5 && y < 0.5), Some('▝'));
        assert_eq!(glyph_of(|_, _| false), None);
    }
}
