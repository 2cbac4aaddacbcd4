//! Sixel: the whole picture once, and after that only the cells around what changed.

mod encode;

use ratatui::layout::Rect;
use rustc_hash::FxHashSet;
use tiny_skia::IntRect;

use super::move_to;
use super::sheet::Sheet;
use crate::ui::pixels::{CLEAR, FigureCache, Palette, Stamp};

/// xterm cuts off an image that is longer along either edge.
const LONGEST_EDGE: i32 = 1000;
/// Some terminals take as long over a small image as over a large one, so more than this many
/// go as one.
const MOST_PATCHES: usize = 8;

/// So many rows are composed at a time, which fit the processor's cache.
const STRIP: usize = 96;

/// The least that a terminal can be sent of a picture that it already shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grain {
    /// A clear pixel leaves the earlier image showing.
    Pixels,
    Cells,
    /// A browser's cells may be a fraction of a pixel wider than it says, which leaves a seam at
    /// the right edge of each image.
    Rows,
}

pub(super) struct Sixel {
    pub grain: Grain,
    shown: Vec<Shown>,
}

struct Shown {
    sheet: Sheet,
    palette: Palette,
    /// The colour on the screen at each pixel, or `CLEAR` where that is not the picture's.
    colours: Vec<u8>,
}

impl Sixel {
    pub fn new(grain: Grain) -> Self {
        let shown = Vec::new();
        Self { grain, shown }
    }

    /// Whether `sheets` can follow what is on show without the screen being cleared, which is the
    /// one sure way to take an image off it.
    pub fn can_show(&self, sheets: &[Sheet]) -> bool {
        let stays = |shown: &Shown| sheets.iter().any(|sheet| shown.is_like(sheet));
        self.shown.iter().all(stays)
    }

    pub fn show(&mut self, sheets: Vec<Sheet>, figure_cache: &mut FigureCache, out: &mut Vec<u8>) {
        let mut before = std::mem::take(&mut self.shown);
        for sheet in sheets {
            let (mut shown, patches) = match before.iter().position(|it| it.is_like(&sheet)) {
                Some(index) => {
                    let mut shown = before.swap_remove(index);
                    let patches = shown.turn_to(sheet, figure_cache);
                    (shown, patches)
                }
                None => {
                    let whole = vec![sheet.area];
                    (Shown::blank(sheet), whole)
                }
            };
            let Rect { x, width, .. } = shown.sheet.area;
            let widened = |patch| match self.grain {
                Grain::Rows => Rect { x, width, ..patch },
                Grain::Pixels | Grain::Cells => patch,
            };
            for patch in merged(patches.into_iter().map(widened).collect()) {
                for part in shown.sendable_parts(patch) {
                    shown.send(part, self.grain == Grain::Pixels, figure_cache, out);
                }
            }
            self.shown.push(shown);
        }
    }
}

impl Shown {
    fn blank(sheet: Sheet) -> Self {
        let (width, height) = sheet.cell.pixels(sheet.area.as_size());
        Self {
            palette: Palette::of(&sheet.drawing.ramps),
            colours: vec![CLEAR; (width * height) as usize],
            sheet,
        }
    }

    fn is_like(&self, sheet: &Sheet) -> bool {
        (self.sheet.area, self.sheet.cell) == (sheet.area, sheet.cell)
            && self.sheet.drawing.ramps == sheet.drawing.ramps
    }

    /// The rows of `colours` in a part of the picture.
    fn rows(&mut self, part: IntRect) -> impl Iterator<Item = &mut [u8]> {
        let (width, _) = self.sheet.cell.pixels(self.sheet.area.as_size());
        let rows = self.colours.chunks_mut(width as usize);
        rows.take(part.bottom() as usize)
            .skip(part.top() as usize)
            .map(move |row| &mut row[part.left() as usize..part.right() as usize])
    }

    /// Takes `sheet` in place of the last one, and returns the cells where they may differ.
    fn turn_to(&mut self, sheet: Sheet, figure_cache: &mut FigureCache) -> Vec<Rect> {
        let old = std::mem::replace(&mut self.sheet, sheet);
        let [was, is] = [&old, &self.sheet]
            .map(|sheet| sheet.drawing.stamps.iter().collect::<FxHashSet<&Stamp>>());
        let changed = was.symmetric_difference(&is);
        let mut patches: Vec<_> = changed
            .map(|it| old.cells(figure_cache.bounds(it)))
            .collect();
        if old.covered != self.sheet.covered {
            for part in old.covered.iter().filter_map(|&it| old.pixels(it)) {
                self.rows(part).for_each(|row| row.fill(CLEAR));
            }
            patches.extend(&old.covered);
        }
        patches
    }

    /// The pieces of `patch` that nothing covers, each small enough to be one image.
    fn sendable_parts(&self, patch: Rect) -> Vec<Rect> {
        let most = self.sheet.cell.cell_at((LONGEST_EDGE, LONGEST_EDGE));
        let mut parts = Vec::new();
        for open in self.sheet.open.iter().map(|it| it.intersection(patch)) {
            for y in (open.top()..open.bottom()).step_by(most.y.into()) {
                let columns = (open.left()..open.right()).step_by(most.x.into());
                parts.extend(columns.map(|x| Rect::new(x, y, most.x, most.y).intersection(open)));
            }
        }
        parts
    }

    fn send(
        &mut self,
        cells: Rect,
        layers: bool,
        figure_cache: &mut FigureCache,
        out: &mut Vec<u8>,
    ) {
        let Some(part) = self.sheet.pixels(cells) else {
            return;
        };
        let mut colours = Vec::with_capacity((part.width() * part.height()) as usize);
        for top in (part.top()..part.bottom()).step_by(STRIP) {
            let bottom = part.bottom().min(top + STRIP as i32);
            if let Some(strip) = IntRect::from_ltrb(part.left(), top, part.right(), bottom) {
                let pixmap = figure_cache.compose(&self.sheet.drawing.stamps, strip);
                colours.extend(self.palette.numbers(pixmap.data()));
            }
        }
        let (width, mut differs) = (part.width() as usize, false);
        for (shown, row) in self.rows(part).zip(colours.chunks_mut(width)) {
            differs |= shown != row;
            for (shown, colour) in shown.iter_mut().zip(row) {
                let is_there = std::mem::replace(shown, *colour) == *colour;
                *colour = if is_there && layers { CLEAR } else { *colour };
            }
        }
        if differs {
            move_to(cells.as_position(), out);
            encode::image(&colours, width, &self.palette, out);
        }
    }
}

/// Few rectangles that hold all of `patches`, and do not overlap.
fn merged(patches: Vec<Rect>) -> Vec<Rect> {
    let mut apart: Vec<Rect> = Vec::new();
    for mut patch in patches {
        while let Some(index) = apart.iter().position(|it| it.intersects(patch)) {
            patch = patch.union(apart.swap_remove(index));
        }
        apart.push(patch);
    }
    if apart.len() > MOST_PATCHES {
        return Vec::from_iter(apart.into_iter().reduce(Rect::union));
    }
    apart
}
