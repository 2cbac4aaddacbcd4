//! Pictures in real pixels. Nothing here knows of a terminal.
//!
//! A picture is a list of [`Stamp`]s, each a small [`Figure`] at a place. So two pictures are
//! compared without drawing either, and each figure is drawn once.

mod curve;
mod cutting;
mod figure;
mod figure_cache;
mod glyphs;
mod layout;
mod marks;
mod palette;
mod pen;
mod pieces;
mod plot;
mod ramps;
mod scale;
mod scene;
mod surface;
#[cfg(test)]
mod tests;
mod text;
mod trend;

pub(crate) use curve::Curve;
pub(crate) use figure::Figure;
pub(crate) use figure_cache::{FigureCache, png};
pub(crate) use glyphs::Glyphs;
pub(crate) use layout::Layout;
pub(crate) use palette::{CLEAR, Palette};
pub(crate) use ramps::Ramp;
pub(crate) use scene::shown_label;

use self::text::Text;
use super::scene::Scene;
pub(crate) use super::{CellSize, Pixel};
use crate::ui::look::{Rgb, ThemeName};

/// What a picture shows.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Board(Scene),
    Graph(Curve),
    /// A rating after each result, in thousandths of the scale.
    Trend(Vec<u16>),
}

/// What lies on what, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Layer {
    Ground,
    Lines,
    Shadow,
    Glow,
    Piece,
    Air,
    Cursor,
    Mark,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stamp {
    pub layer: Layer,
    pub centre: Pixel,
    pub figure: Figure,
}

/// Text that the picture's font lacks, left for a terminal to write.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Caption {
    pub centre: Pixel,
    /// Free of control characters.
    pub text: String,
    pub ground: Rgb,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    /// From the bottom up. The first is opaque, and as large as the picture.
    pub stamps: Vec<Stamp>,
    pub captions: Vec<Caption>,
    /// The colours that it is made of, for a terminal that has few.
    pub ramps: Vec<Ramp>,
}

impl Drawing {
    /// `subject` in a picture that is `size` wide and high.
    pub fn of(subject: &Subject, size: Pixel, theme: ThemeName) -> Self {
        match subject {
            Subject::Board(board) => {
                let layout = Layout::showing(board.board.rules(), board.view, size);
                Self::of_board(board, layout, theme, &Glyphs::default())
            }
            Subject::Graph(graph) => curve::draw(graph, size, theme).sorted(),
            Subject::Trend(heights) => trend::draw(heights, size, theme),
        }
    }

    pub fn of_board(board: &Scene, layout: Layout, theme: ThemeName, glyphs: &Glyphs) -> Self {
        scene::draw(board, layout, theme, glyphs).sorted()
    }

    /// Adds a line of text on top, in a font that is as large as `room` is high, if that fits.
    pub fn write(&mut self, words: &str, centre: Pixel, room: Pixel, ink: Rgb, glyphs: &Glyphs) {
        let text = Text {
            bold: false,
            ..Text::bold(words, room.1 as f32, ink)
        };
        let text = text.borrowing(glyphs).within(room.0 as f32);
        self.stamp(Layer::Mark, centre, Figure::Text(text));
    }

    fn sorted(mut self) -> Self {
        self.stamps.sort_by_key(|stamp| stamp.layer);
        self
    }

    fn stamp(&mut self, layer: Layer, centre: Pixel, figure: Figure) {
        self.stamps.push(Stamp {
            layer,
            centre,
            figure,
        });
    }
}
