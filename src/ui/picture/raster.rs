//! The picture in pixels, for a PNG or for each frame of an animation.

use tiny_skia::IntRect;

use super::presentation::CAPTION_COLUMNS;
use crate::locale::Language;
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::ThemeName;
use crate::ui::pixels::{Drawing, Glyphs, Layout, shown_label};

/// The coordinates' margins together, and the bare wood outside each.
const MARGINS: i32 = 62;
const FRAME: i32 = 14;
/// The screen's board has its corners rounded against a dark page, which a file does not have.
const TRIM: i32 = 6;
/// How many of the letters that no font has are named.
const NAMED_LETTERS: usize = 8;

/// What the frames of one picture share.
pub(super) struct Easel<'a> {
    layout: Layout,
    /// The width, and the height without the caption.
    edge: i32,
    caption: &'a [String],
    glyphs: Glyphs,
    theme: ThemeName,
}

impl<'a> Easel<'a> {
    /// `scenes` have one view. The error names the letters that no font has.
    pub fn new(
        scenes: &[Scene],
        caption: &'a [String],
        [pitch, least_edge]: [i32; 2],
        theme: ThemeName,
        language: Language,
    ) -> Result<Self, String> {
        let mut text = caption.concat();
        for mark in scenes.iter().flat_map(|it| it.marks.values()) {
            if let Mark::Label(label, _) = mark {
                text += &shown_label(label);
            }
        }
        let glyphs = Glyphs::borrow(&text, language).map_err(|lacking| {
            let named = lacking.iter().take(NAMED_LETTERS).map(char::to_string);
            let more = (lacking.len() > NAMED_LETTERS).then(|| "...".to_owned());
            let letters = Vec::from_iter(named.chain(more)).join(" ");
            let is_chinese = |it: &char| matches!(it, '\u{2e80}'..='\u{9fff}');
            match lacking.iter().any(is_chinese) {
                true => tr!(language, "picture-lacks-chinese", letters = letters),
                false => tr!(language, "picture-lacks-letters", letters = letters),
            }
        })?;
        let Scene { board, view, .. } = &scenes[0];
        let edge = (i32::from(view.counts()[0]) * pitch + MARGINS).max(least_edge);
        Ok(Self {
            layout: Layout::showing(board.rules(), *view, (edge, edge)).framed(FRAME + TRIM),
            edge: edge + 2 * FRAME,
            caption,
            glyphs,
            theme,
        })
    }

    /// The size of the caption's font, in which a column is a little over half as wide.
    fn lettering(&self) -> i32 {
        self.edge * 16 / (10 * i32::from(CAPTION_COLUMNS))
    }

    fn leading(&self) -> i32 {
        self.lettering() * 3 / 2
    }

    /// The height that the caption adds.
    fn foot(&self) -> i32 {
        match self.caption.len() as i32 {
            0 => 0,
            lines => lines * self.leading() + FRAME,
        }
    }

    /// The part of a drawing that the file has.
    pub fn bounds(&self) -> IntRect {
        let (width, height) = (self.edge as u32, (self.edge + self.foot()) as u32);
        IntRect::from_xywh(TRIM, TRIM, width, height).expect("it has an area")
    }

    pub fn draw(&self, scene: &Scene) -> Drawing {
        let layout = self.layout.footed(self.foot());
        let mut drawing = Drawing::of_board(scene, layout, self.theme, &self.glyphs);
        let ink = self.theme.theme().pixels.grain[0].ink();
        for (line, index) in self.caption.iter().zip(0..) {
            let down = self.edge + index * self.leading() + self.leading() / 2 - FRAME / 2;
            let (centre, room) = ((TRIM + self.edge / 2, TRIM + down), self.edge - 2 * FRAME);
            drawing.write(line, centre, (room, self.lettering()), ink, &self.glyphs);
        }
        drawing
    }
}
