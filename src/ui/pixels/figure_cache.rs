//! Draws figures, keeps them, and lays them on one another.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tiny_skia::{IntRect, Pixmap};

use super::pen::blank;
use super::{Figure, Layer, Stamp};

/// Figures that are out of use are dropped once they take this many bytes.
const SPARE_BYTES: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct FigureCache {
    drawn: FxHashMap<Figure, Rc<Pixmap>>,
}

impl FigureCache {
    pub fn pixmap(&mut self, figure: &Figure) -> Rc<Pixmap> {
        if let Some(pixmap) = self.drawn.get(figure) {
            return Rc::clone(pixmap);
        }
        let pixmap = Rc::new(figure.draw());
        self.drawn.insert(figure.clone(), Rc::clone(&pixmap));
        pixmap
    }

    /// The part of its picture that a stamp lies on.
    pub fn bounds(&mut self, stamp: &Stamp) -> IntRect {
        let pixmap = self.pixmap(&stamp.figure);
        let (width, height) = (pixmap.width(), pixmap.height());
        let (x, y) = (
            stamp.centre.0 - width as i32 / 2,
            stamp.centre.1 - height as i32 / 2,
        );
        IntRect::from_xywh(x, y, width, height).expect("a figure is of a sane size")
    }

    /// A part of the picture that `stamps` make. A pixel is the same in whatever part it lies.
    pub fn compose(&mut self, stamps: &[Stamp], part: IntRect) -> Pixmap {
        let mut canvas = blank((part.width() as i32, part.height() as i32));
        for stamp in stamps {
            let bounds = self.bounds(stamp);
            let Some(shared) = bounds.intersect(&part) else {
                continue;
            };
            let figure = self.pixmap(&stamp.figure);
            for y in shared.top()..shared.bottom() {
                let row = |of: IntRect| {
                    let start = (y - of.y()) * of.width() as i32 + shared.x() - of.x();
                    4 * start as usize..4 * (start as usize + shared.width() as usize)
                };
                let (over, under) = (
                    &figure.data()[row(bounds)],
                    &mut canvas.data_mut()[row(part)],
                );
                match stamp.layer {
                    Layer::Ground => under.copy_from_slice(over),
                    _ => lay(over, under),
                }
            }
        }
        canvas
    }

    /// Bounds the memory, by dropping figures that none of `stamps` shows.
    pub fn tidy<'a>(&mut self, stamps: impl Iterator<Item = &'a Stamp>) {
        let mut spare = std::mem::take(&mut self.drawn);
        self.drawn = stamps
            .filter_map(|stamp| spare.remove_entry(&stamp.figure))
            .collect();
        if spare.values().map(|it| it.data().len()).sum::<usize>() < SPARE_BYTES {
            self.drawn.extend(spare);
        }
    }
}

/// Lays one row of premultiplied pixels over another, several times faster than `draw_pixmap`.
fn lay(over: &[u8], under: &mut [u8]) {
    for (over, under) in over
        .as_chunks::<4>()
        .0
        .iter()
        .zip(under.as_chunks_mut::<4>().0)
    {
        match over[3] {
            0 => {}
            255 => *under = *over,
            opacity => {
                let through = |value: u8| (u16::from(value) * u16::from(255 - opacity) + 127) / 255;
                *under = std::array::from_fn(|i| over[i].saturating_add(through(under[i]) as u8));
            }
        }
    }
}

/// A PNG file. `hurry` gives up some size for a lot of time, which suits a large picture.
pub(crate) fn png(pixmap: &Pixmap, hurry: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    if hurry {
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Sub);
    }
    let is_opaque = pixmap.pixels().iter().all(|pixel| pixel.is_opaque());
    let plain = (!is_opaque).then(|| pixmap.clone().take_demultiplied());
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(plain.as_deref().unwrap_or(pixmap.data())))
        .expect("a pixmap is a whole image, and memory takes any write");
    file
}
