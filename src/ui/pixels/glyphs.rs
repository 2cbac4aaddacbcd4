//! Letters that the built-in font lacks, borrowed from the system's fonts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Style};
use ttf_parser::{Face, OutlineBuilder, Tag};

use super::text::{is_built_in, is_simple};
use crate::model::Language;

/// The size of every [`Glyph`], which is also that of the built-in font.
pub(super) const UNITS_PER_EM: f32 = 2048.0;
/// Heavy enough to be read on a badge, and light enough for a character of many strokes.
const WEIGHT: u16 = 500;
/// The usual fonts of Linux, macOS and Windows, for simplified and for traditional characters.
const FAMILIES: [[&str; 2]; 6] = [
    ["Noto Sans CJK SC", "Noto Sans CJK TC"],
    ["Source Han Sans SC", "Source Han Sans TC"],
    ["PingFang SC", "PingFang TC"],
    ["Hiragino Sans GB", "Heiti TC"],
    ["Microsoft YaHei", "Microsoft JhengHei"],
    ["WenQuanYi Micro Hei", "WenQuanYi Micro Hei"],
];

type Place = [i16; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Segment {
    Move(Place),
    Line(Place),
    Quad([Place; 2]),
    Curve([Place; 3]),
    Close,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    pub advance: i16,
    segments: Vec<Segment>,
}

impl Glyph {
    /// `None` also where the font has only a bitmap, as for an emoji.
    fn of(face: &Face, letter: char) -> Option<Self> {
        let id = face.glyph_index(letter)?;
        let mut tracer = Tracer {
            scale: UNITS_PER_EM / f32::from(face.units_per_em()),
            segments: Vec::new(),
        };
        let is_drawn = face.outline_glyph(id, &mut tracer).is_some() || letter.is_whitespace();
        let [advance, _] = tracer.place(face.glyph_hor_advance(id)?.into(), 0.0);
        let segments = tracer.segments;
        is_drawn.then_some(Self { advance, segments })
    }

    pub fn trace(&self, outline: &mut impl OutlineBuilder) {
        for &segment in &self.segments {
            match segment {
                Segment::Move([x, y]) => outline.move_to(x.into(), y.into()),
                Segment::Line([x, y]) => outline.line_to(x.into(), y.into()),
                Segment::Quad(places) => {
                    let [[x1, y1], [x, y]] = places.map(|it| it.map(f32::from));
                    outline.quad_to(x1, y1, x, y);
                }
                Segment::Curve(places) => {
                    let [[x1, y1], [x2, y2], [x, y]] = places.map(|it| it.map(f32::from));
                    outline.curve_to(x1, y1, x2, y2, x, y);
                }
                Segment::Close => outline.close(),
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Glyphs(BTreeMap<char, Arc<Glyph>>);

impl Glyphs {
    /// What `text` needs, or else the letters that cannot be drawn. The disk is read only if the
    /// built-in font lacks a letter.
    pub fn borrow(text: &str, language: Language) -> Result<Self, BTreeSet<char>> {
        Self::borrow_from(Database::load_system_fonts, text, language)
    }

    fn borrow_from(
        load: impl FnOnce(&mut Database),
        text: &str,
        language: Language,
    ) -> Result<Self, BTreeSet<char>> {
        let (mut wanted, mut lacking): (BTreeSet<_>, _) =
            (text.chars().filter(|&it| !is_built_in(it))).partition(|&it| is_simple(it));
        let (mut fonts, mut glyphs) = (Database::new(), BTreeMap::new());
        if !wanted.is_empty() {
            load(&mut fonts);
        }
        // That font of macOS has a box for every letter.
        let is_real = |font: &&FaceInfo| !font.post_script_name.contains("LastResort");
        let mut order: Vec<_> = fonts.faces().filter(is_real).collect();
        order.sort_by_cached_key(|font| preference(font, language));
        for font in order {
            if wanted.is_empty() {
                break;
            }
            fonts.with_face_data(font.id, |file, index| {
                let mut face = Face::parse(file, index).ok()?;
                face.set_variation(Tag::from_bytes(b"wght"), WEIGHT.into());
                let found = |&letter: &char| Some((letter, Arc::new(Glyph::of(&face, letter)?)));
                glyphs.extend(wanted.iter().filter_map(found));
                Some(())
            });
            wanted.retain(|letter| !glyphs.contains_key(letter));
        }
        lacking.append(&mut wanted);
        lacking.is_empty().then_some(Self(glyphs)).ok_or(lacking)
    }

    /// Only those that `text` has.
    pub(super) fn of(&self, text: &str) -> Self {
        let own = |letter| Some((letter, Arc::clone(self.0.get(&letter)?)));
        Self(text.chars().filter_map(own).collect())
    }

    pub(super) fn get(&self, letter: char) -> Option<&Glyph> {
        self.0.get(&letter).map(Arc::as_ref)
    }
}

/// The least is tried first. The name makes the order the same whatever the disk lists first.
fn preference(font: &FaceInfo, language: Language) -> impl Ord + use<> {
    let script = usize::from(language == Language::TraditionalChinese);
    let is_its = |names: &[&str; 2]| font.families.iter().any(|it| it.0 == names[script]);
    (
        Reverse(FAMILIES.iter().rev().position(is_its)),
        font.style != Style::Normal,
        font.weight.0.abs_diff(WEIGHT),
        font.post_script_name.clone(),
    )
}

struct Tracer {
    scale: f32,
    segments: Vec<Segment>,
}

impl Tracer {
    fn place(&self, x: f32, y: f32) -> Place {
        [x, y].map(|it| (it * self.scale).round() as i16)
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(self.place(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.place(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let places = [self.place(x1, y1), self.place(x, y)];
        self.segments.push(Segment::Quad(places));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let places = [self.place(x1, y1), self.place(x2, y2), self.place(x, y)];
        self.segments.push(Segment::Curve(places));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}

#[cfg(test)]
mod tests {
    use super::super::text::Text;
    use super::*;
    use crate::ui::look::Rgb;

    /// DejaVu Serif has this letter, and DejaVu Sans does not.
    const ITALIC_A: &str = "\u{1d434}";

    fn serif(fonts: &mut Database) {
        fonts.load_font_data(dejavu::serif::regular().to_vec());
    }

    #[test]
    fn no_font_is_looked_for_while_the_built_in_one_will_do() {
        let glyphs = Glyphs::borrow_from(|_| panic!("looked"), "Åke Ж?", Language::English);
        assert_eq!(glyphs, Ok(Glyphs::default()));
    }

    #[test]
    fn a_borrowed_letter_is_drawn_and_the_others_are_named() {
        let glyphs = Glyphs::borrow_from(serif, ITALIC_A, Language::English).unwrap();
        let own = Text::bold(ITALIC_A, 30.0, Rgb::BLACK);
        let borrowed = own.clone().borrowing(&glyphs);
        assert!(!own.is_drawable() && borrowed.is_drawable());
        let picture = borrowed.draw();
        assert!(picture.pixels().iter().any(|it| it.is_opaque()) && picture != own.draw());

        let lacking = Glyphs::borrow_from(serif, &format!("a{ITALIC_A}甲甲ب"), Language::English);
        assert_eq!(lacking, Err(['ب', '甲'].into()));
    }
}
