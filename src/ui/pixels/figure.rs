//! The things that pictures are made of. Each says all that its pixels depend on.

use tiny_skia::Pixmap;

use super::marks::Emblem;
use super::pieces::Piece;
use super::plot::Plot;
use super::scale::Scale;
use super::text::Text;
use super::trend::Trend;
use super::{Layout, surface};
use crate::ui::look::ThemeName;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    /// The bare board.
    Surface(Layout, ThemeName),
    Plot(Plot),
    Trend(Trend),
    Piece(Piece),
    Emblem(Emblem, Scale),
    Text(Text),
}

impl Figure {
    pub(super) fn draw(&self) -> Pixmap {
        match self {
            Self::Surface(layout, theme) => surface::draw(layout, theme.theme()),
            Self::Plot(plot) => plot.draw(),
            Self::Trend(trend) => trend.draw(),
            Self::Piece(piece) => piece.draw(),
            Self::Emblem(emblem, scale) => emblem.draw(*scale),
            Self::Text(text) => text.draw(),
        }
    }
}
