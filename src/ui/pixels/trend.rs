//! A rating over time: a line through each result, on the page's own background.

use tiny_skia::{PathBuilder, Pixmap, Rect};

use super::pen::{Pen, blank, opaque, paint, polylines};
use super::{Drawing, Figure, Layer, Pixel, Ramp};
use crate::ui::look::ThemeName;

/// Round the line, in pixels, so that no dot is cut.
const MARGIN: f32 = 6.0;
/// Each result has a dot while they are this many pixels apart.
const ROOM_FOR_DOTS: f32 = 12.0;
/// How strong the colour under the line is, and the rules behind it.
const WASH: f32 = 0.2;
const RULES: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trend {
    size: Pixel,
    /// In thousandths of the scale.
    heights: Vec<u16>,
    theme: ThemeName,
}

pub(super) fn draw(heights: &[u16], size: Pixel, theme: ThemeName) -> Drawing {
    let page = &theme.theme().page;
    let mut drawing = Drawing {
        ramps: vec![
            Ramp(page.background, page.accent, 41),
            Ramp(page.background, page.dim, 9),
        ],
        ..Drawing::default()
    };
    let trend = Trend {
        size,
        heights: heights.to_vec(),
        theme,
    };
    drawing.stamp(
        Layer::Ground,
        (size.0 / 2, size.1 / 2),
        Figure::Trend(trend),
    );
    drawing
}

impl Trend {
    pub(super) fn draw(&self) -> Pixmap {
        let page = &self.theme.theme().page;
        let (width, height) = (self.size.0 as f32, self.size.1 as f32);
        let pitch = (width - 2.0 * MARGIN) / (self.heights.len().max(2) - 1) as f32;
        let y = |share: f32| MARGIN + (1.0 - share) * (height - 2.0 * MARGIN);
        let place = |(index, &it)| (MARGIN + index as f32 * pitch, y(f32::from(it) / 1000.0));
        let places = Vec::from_iter(self.heights.iter().enumerate().map(place));

        let mut pen = Pen::at_corner(blank(self.size));
        pen.pixmap.pixels_mut().fill(opaque(page.background));
        for share in [0.0, 0.5, 1.0] {
            let rule = Rect::from_xywh(0.0, y(share).round(), width, 1.0);
            pen.fill(rule.map(PathBuilder::from_rect), &paint(page.dim, RULES));
        }
        let floor = [(width - MARGIN, y(0.0)), (MARGIN, y(0.0))];
        let hill = polylines([places.iter().copied().chain(floor)]);
        pen.fill(hill, &paint(page.accent, WASH));
        pen.stroke(polylines([places.clone()]), 2.0, &paint(page.accent, 1.0));
        for &place in places.iter().filter(|_| pitch >= ROOM_FOR_DOTS) {
            pen.disc(place, 2.8, page.accent);
        }
        if let Some(&latest) = places.last() {
            pen.disc(latest, 4.5, page.accent);
        }
        pen.pixmap
    }
}
