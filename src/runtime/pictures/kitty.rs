//! The Kitty graphics protocol: each figure is sent once, and then placed wherever it shows.
//!
//! Placements are direct, since kitty 0.26 draws garbage for Unicode placeholders. They are
//! cropped around a menu, since terminals differ on what a negative z-index lies under.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Position;
use rustc_hash::{FxHashMap, FxHashSet};

use super::move_to;
use super::sheet::Sheet;
use crate::ui::pixels::{Figure, FigureCache, Layer, Pixel, Stamp, png};

/// Takes every image off the screen, and frees it.
pub(crate) const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The protocol's limit on the data in one escape sequence.
const CHUNK: usize = 4096;
/// Images that are out of use are kept for another time, up to this many.
const SPARE_IMAGES: usize = 200;
/// An image of more pixels is packed in a hurry.
const LARGE: u32 = 40_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placement {
    image: u32,
    cell: Position,
    /// Within that cell.
    offset: Pixel,
    /// The left, top, width and height of the part that shows, unless all does.
    crop: Option<[i32; 4]>,
    layer: Layer,
}

struct Image {
    id: u32,
    /// A whole picture's, which is freed as soon as it is out of use.
    is_ground: bool,
}

#[derive(Default)]
pub(super) struct Kitty {
    images: FxHashMap<Figure, Image>,
    placed: FxHashMap<Placement, u32>,
    /// The last that an image or a placement was given.
    id: u32,
}

impl Kitty {
    pub fn show(&mut self, sheets: &[Sheet], figure_cache: &mut FigureCache, out: &mut Vec<u8>) {
        let mut stale = std::mem::take(&mut self.placed);
        for sheet in sheets {
            for placement in self.placements(sheet, figure_cache, out) {
                if !self.placed.contains_key(&placement) {
                    let id = stale.remove(&placement);
                    let id = id.unwrap_or_else(|| self.place(placement, out));
                    self.placed.insert(placement, id);
                }
            }
        }
        for (Placement { image, .. }, id) in stale {
            let _ = write!(out, "\x1b_Ga=d,d=i,i={image},p={id},q=2\x1b\\");
        }
        self.free_spare_images(out);
    }

    fn next_id(&mut self) -> u32 {
        self.id += 1;
        self.id
    }

    /// Where a sheet's figures go. Those that the terminal lacks are sent to it.
    fn placements(
        &mut self,
        sheet: &Sheet,
        figure_cache: &mut FigureCache,
        out: &mut Vec<u8>,
    ) -> Vec<Placement> {
        let open: Vec<_> = sheet
            .open
            .iter()
            .filter_map(|&it| sheet.pixels(it))
            .collect();
        let mut placements = Vec::new();
        for stamp in &sheet.drawing.stamps {
            let bounds = figure_cache.bounds(stamp);
            for part in open.iter().filter_map(|open| open.intersect(&bounds)) {
                let corner = (part.x(), part.y());
                let cell_corner = sheet.cell.pixels(sheet.cell.cell_at(corner));
                let (left, top) = (part.x() - bounds.x(), part.y() - bounds.y());
                let crop = [left, top, part.width() as i32, part.height() as i32];
                placements.push(Placement {
                    image: self.image(stamp, figure_cache, out),
                    cell: sheet.cell_at(corner),
                    offset: (corner.0 - cell_corner.0, corner.1 - cell_corner.1),
                    crop: (part != bounds).then_some(crop),
                    layer: stamp.layer,
                });
            }
        }
        placements
    }

    fn image(&mut self, stamp: &Stamp, figure_cache: &mut FigureCache, out: &mut Vec<u8>) -> u32 {
        let (figure, is_ground) = (&stamp.figure, stamp.layer == Layer::Ground);
        if let Some(image) = self.images.get(figure) {
            return image.id;
        }
        let (id, pixmap) = (self.next_id(), figure_cache.pixmap(figure));
        let is_large = pixmap.width() * pixmap.height() > LARGE;
        let data = BASE64_STANDARD.encode(png(&pixmap, is_large));
        let mut keys = format!("a=t,f=100,i={id},");
        let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
        while let Some(chunk) = chunks.next() {
            let more = u8::from(chunks.peek().is_some());
            let _ = write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys));
            out.extend(chunk);
            out.extend(b"\x1b\\");
        }
        self.images.insert(figure.clone(), Image { id, is_ground });
        id
    }

    fn place(&mut self, placement: Placement, out: &mut Vec<u8>) -> u32 {
        let id = self.next_id();
        let (image, (x, y), z) = (placement.image, placement.offset, placement.layer as u8);
        move_to(placement.cell, out);
        let _ = write!(out, "\x1b_Ga=p,i={image},p={id},X={x},Y={y},z={z}");
        if let Some([x, y, width, height]) = placement.crop {
            let _ = write!(out, ",x={x},y={y},w={width},h={height}");
        }
        out.extend(b",C=1,q=2\x1b\\");
        id
    }

    /// All or none, because freeing one image makes some versions of kitty free every spare one.
    fn free_spare_images(&mut self, out: &mut Vec<u8>) {
        let used: FxHashSet<_> = self.placed.keys().map(|it| it.image).collect();
        let is_spare = |image: &Image| !used.contains(&image.id);
        let is_due = used.is_empty()
            || self.images.len() > used.len() + SPARE_IMAGES
            || self.images.values().any(|it| it.is_ground && is_spare(it));
        if is_due {
            for (_, Image { id, .. }) in self.images.extract_if(|_, image| is_spare(image)) {
                let _ = write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
            }
        }
    }
}
