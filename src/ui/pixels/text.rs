//! Short texts in DejaVu Sans, fitted to whole pixels so that small ones stay crisp.

use std::sync::LazyLock;

use tiny_skia::{FillRule, PathBuilder, Pixmap, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::glyphs::{Glyphs, UNITS_PER_EM};
use super::pen::{blank, paint};
use crate::ui::look::Rgb;

/// The heights of `x` and of a digit, as shares of the font's size.
const SMALL_HEIGHT: f32 = 0.547;
const TALL_HEIGHT: f32 = 0.729;
/// Below this size, nothing can be read.
const LEAST_SIZE: i32 = 8;

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans_condensed::bold()]
        .map(|file| Face::parse(file, 0).expect("the built-in font is valid"))
});

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text {
    pub(super) words: String,
    /// The font's size in pixels.
    pub(super) size: i32,
    pub(super) bold: bool,
    pub(super) colour: Rgb,
    /// Those of its letters that come from other fonts.
    pub(super) borrowed: Glyphs,
}

impl Text {
    pub(super) fn bold(words: impl ToString, size: f32, colour: Rgb) -> Self {
        Self {
            words: words.to_string(),
            size: (size.round() as i32).max(LEAST_SIZE),
            bold: true,
            colour,
            borrowed: Glyphs::default(),
        }
    }

    pub(super) fn borrowing(self, glyphs: &Glyphs) -> Self {
        let borrowed = glyphs.of(&self.words);
        Self { borrowed, ..self }
    }

    fn face(&self) -> &'static Face<'static> {
        &FACES[usize::from(self.bold)]
    }

    fn pixels_per_unit(&self) -> f32 {
        self.size as f32 / UNITS_PER_EM
    }

    /// Whether it has a glyph for each letter.
    pub(super) fn is_drawable(&self) -> bool {
        let has = |letter| is_built_in(letter) || self.borrowed.get(letter).is_some();
        self.words.chars().all(has)
    }

    /// How far a letter moves the next along.
    fn advance(&self, letter: char) -> f32 {
        let own = || {
            let glyph = self.face().glyph_index(letter).unwrap_or_default();
            f32::from(self.face().glyph_hor_advance(glyph).unwrap_or(0))
        };
        let borrowed = self.borrowed.get(letter);
        borrowed.map_or_else(own, |it| it.advance.into()) * self.pixels_per_unit()
    }

    pub(super) fn width(&self) -> f32 {
        self.words.chars().map(|it| self.advance(it)).sum()
    }

    /// Made smaller until it is no wider than `width`, or as small as can be read.
    pub(super) fn within(mut self, width: f32) -> Self {
        let fitting = self.size as f32 * width / self.width().max(width);
        self.size = (fitting as i32).max(LEAST_SIZE);
        self
    }

    pub(super) fn draw(&self) -> Pixmap {
        let mut pixmap = blank(((self.width() as i32 + 4) | 1, (self.size * 3 / 2) | 1));
        self.write(&mut pixmap);
        pixmap
    }

    /// Writes it in the middle of `pixmap`.
    pub(super) fn write(&self, pixmap: &mut Pixmap) {
        self.write_lowered(pixmap, 0.0);
    }

    /// Writes it this many pixels below the middle of `pixmap`.
    pub(super) fn write_lowered(&self, pixmap: &mut Pixmap, pixels: f32) {
        let (size, unit) = (self.size as f32, self.pixels_per_unit());
        let heights = [SMALL_HEIGHT, TALL_HEIGHT].map(|share| share * size);
        let is_small = self.words.chars().all(|it| "acemnorsuvwxz".contains(it));
        // A lone bold letter is centred on a badge. Plain ones stand in a row.
        let height = heights[usize::from(!(is_small && self.bold))].round();
        let mut outline = Outline {
            path: PathBuilder::new(),
            unit,
            heights,
            left: 0.0,
            baseline: ((pixmap.height() as f32 + height) / 2.0).floor() + pixels.round(),
        };
        let mut pen = (pixmap.width() as f32 - self.width()) / 2.0;
        for letter in self.words.chars() {
            if let Some(glyph) = self.borrowed.get(letter) {
                outline.left = pen.round();
                glyph.trace(&mut outline);
            } else {
                let glyph = self.face().glyph_index(letter).unwrap_or_default();
                let bounds = self.face().glyph_bounding_box(glyph);
                let bearing = bounds.map_or(0.0, |it| f32::from(it.x_min) * unit);
                outline.left = (pen + bearing).round() - bearing;
                self.face().outline_glyph(glyph, &mut outline);
            }
            pen += self.advance(letter);
        }
        if let Some(path) = outline.path.finish() {
            let ink = paint(self.colour, 1.0);
            pixmap.fill_path(&path, &ink, FillRule::Winding, Transform::identity(), None);
        }
    }
}

/// Whether a letter needs no joining or reordering.
pub(super) fn is_simple(letter: char) -> bool {
    !matches!(letter, '\u{300}'..='\u{36f}' | '\u{590}'..='\u{1cff}')
}

pub(super) fn is_built_in(letter: char) -> bool {
    is_simple(letter) && FACES.iter().all(|it| it.glyph_index(letter).is_some())
}

/// Takes a glyph from the font's units to pixels.
struct Outline {
    path: PathBuilder,
    unit: f32,
    /// Of small and tall letters, which are each stretched to a whole pixel.
    heights: [f32; 2],
    left: f32,
    baseline: f32,
}

impl Outline {
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        let ([small, tall], y) = (self.heights, y * self.unit);
        let low = (small.round() - small) * (y / small).clamp(0.0, 1.0);
        let share_high = ((y - small) / (tall - small)).clamp(0.0, 1.0);
        let stretch = low + (tall.round() - tall - low) * share_high;
        (self.left + x * self.unit, self.baseline - y - stretch)
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (pull, end) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(pull.0, pull.1, end.0, end.1);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (a, b, end) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
