//! Writes numbered colours as a Sixel image.
//!
//! An image is bands of six rows. Each colour of a band is one pass along it, with a character
//! for each column's six pixels and a short form for repeats. A pass may paint pixels that a later
//! one paints over, which makes its repeats longer.

use std::cmp::Reverse;
use std::io::Write;

use crate::ui::pixels::{CLEAR, Palette};

const BAND: usize = 6;

pub(super) fn image(colours: &[u8], width: usize, palette: &Palette, out: &mut Vec<u8>) {
    let height = colours.len() / width;
    // The second 1 leaves unpainted pixels alone, such as those that fill up the last band.
    let _ = write!(out, "\x1bP0;1q\"1;1;{width};{height}");
    let mut is_used = [false; 256];
    colours
        .iter()
        .for_each(|&it| is_used[usize::from(it)] = true);
    for (number, [red, green, blue]) in palette.colours.iter().enumerate() {
        if is_used[number] {
            let _ = write!(out, "#{number};2;{red};{green};{blue}");
        }
    }
    let mut passes = std::array::from_fn(|_| Pass::default());
    let mut unfinished = vec![0; width];
    for (index, band) in colours.chunks(BAND * width).enumerate() {
        if index > 0 {
            out.push(b'-');
        }
        sort_by_colour(band, &mut passes, &mut unfinished);
        let numbered = (0..).zip(&mut passes);
        let mut order: Vec<_> = numbered.filter(|(_, it)| !it.columns.is_empty()).collect();
        order.sort_by_key(|(_, pass)| Reverse(pass.columns.len()));
        for (index, (colour, pass)) in order.into_iter().enumerate() {
            out.extend(if index > 0 { &b"$#"[..] } else { b"#" });
            number(colour, out);
            pass.write(&mut unfinished, out);
        }
    }
    out.extend(b"\x1b\\");
}

/// Fills the passes of a band, and notes which pixels of each column are to be painted.
fn sort_by_colour(band: &[u8], passes: &mut [Pass; 256], unfinished: &mut [u8]) {
    let (width, mut rows_of) = (unfinished.len(), [0_u8; 256]);
    for (x, unfinished) in unfinished.iter_mut().enumerate() {
        let column: [_; BAND] =
            std::array::from_fn(|row| usize::from(*band.get(row * width + x).unwrap_or(&CLEAR)));
        for (row, colour) in column.into_iter().enumerate() {
            rows_of[colour] |= 1 << row;
        }
        *unfinished = !std::mem::take(&mut rows_of[usize::from(CLEAR)]) % (1 << BAND);
        for colour in column {
            // Taking an empty entry back is faster than a branch that cannot be predicted.
            let (rows, columns) = (
                std::mem::take(&mut rows_of[colour]),
                &mut passes[colour].columns,
            );
            columns.push((x, rows));
            columns.truncate(columns.len() - usize::from(rows == 0));
        }
    }
}

/// One colour of a band.
#[derive(Default)]
struct Pass {
    /// From the left, each column that has the colour, and a bit for each of its rows that does.
    columns: Vec<(usize, u8)>,
}

impl Pass {
    /// Writes the pass and empties it. It may paint whatever is `unfinished`, and finishes its own.
    fn write(&mut self, unfinished: &mut [u8], out: &mut Vec<u8>) {
        let (mut written, mut next) = (0, 0);
        while let Some(&(start, mut bits)) = self.columns.get(next) {
            let (mut end, mut allowed) = (start + 1, unfinished[start]);
            next += 1;
            while let Some(&(x, more)) = self.columns.get(next) {
                let wanted = bits | more;
                let mut between = unfinished[end..=x].iter();
                let narrowed = between.try_fold(allowed, |allowed, &free| {
                    (wanted & !(allowed & free) == 0).then_some(allowed & free)
                });
                let Some(narrowed) = narrowed else { break };
                (end, allowed, bits, next) = (x + 1, narrowed, wanted, next + 1);
            }
            repeat(0, start - written, out);
            repeat(bits, end - start, out);
            written = end;
        }
        for (x, bits) in self.columns.drain(..) {
            unfinished[x] &= !bits;
        }
    }
}

fn repeat(bits: u8, count: usize, out: &mut Vec<u8>) {
    if count > 3 {
        out.push(b'!');
        number(count, out);
        out.push(b'?' + bits);
    } else {
        out.resize(out.len() + count, b'?' + bits);
    }
}

/// Several times faster than `write!`, which would take most of the time.
fn number(value: usize, out: &mut Vec<u8>) {
    if value >= 10 {
        number(value / 10, out);
    }
    out.push(b'0' + (value % 10) as u8);
}
