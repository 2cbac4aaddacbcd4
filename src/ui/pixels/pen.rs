//! Drawing about the middle of a figure.

use tiny_skia::{
    ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PremultipliedColorU8,
    Stroke, Transform,
};

use super::Pixel;
use crate::ui::look::Rgb;

pub(super) fn blank((width, height): Pixel) -> Pixmap {
    Pixmap::new(width.max(1) as u32, height.max(1) as u32).expect("a figure is of a sane size")
}

pub(super) fn opaque(Rgb([red, green, blue]): Rgb) -> PremultipliedColorU8 {
    ColorU8::from_rgba(red, green, blue, 255).premultiply()
}

pub(super) fn paint(Rgb([red, green, blue]): Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

/// A square figure, from the colour and opacity at each distance across and down from its middle.
pub(super) fn shaded(span: i32, shader: impl Fn(f32, f32) -> (Rgb, f32)) -> Pixmap {
    let mut pixmap = blank((span, span));
    let offset = |index: usize| index as f32 + 0.5 - span as f32 / 2.0;
    for (y, row) in pixmap.pixels_mut().chunks_mut(span as usize).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let (Rgb([red, green, blue]), opacity) = shader(offset(x), offset(y));
            *pixel = ColorU8::from_rgba(red, green, blue, (opacity * 255.0) as u8).premultiply();
        }
    }
    pixmap
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub(super) fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Lines through each list of places.
pub(super) fn polylines<L>(lines: impl IntoIterator<Item = L>) -> Option<Path>
where
    L: IntoIterator<Item = (f32, f32)>,
{
    let mut path = PathBuilder::new();
    for line in lines {
        for (index, (x, y)) in line.into_iter().enumerate() {
            if index == 0 {
                path.move_to(x, y);
            } else {
                path.line_to(x, y);
            }
        }
    }
    path.finish()
}

/// Draws on a figure from an origin. An empty path draws nothing.
pub(super) struct Pen {
    pub pixmap: Pixmap,
    origin: Transform,
}

impl Pen {
    pub fn at_corner(pixmap: Pixmap) -> Self {
        let origin = Transform::identity();
        Self { pixmap, origin }
    }

    pub fn centred(size: Pixel) -> Self {
        Self {
            pixmap: blank(size),
            origin: Transform::from_translate(size.0 as f32 / 2.0, size.1 as f32 / 2.0),
        }
    }

    pub fn fill(&mut self, path: Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            self.pixmap
                .fill_path(&path, paint, FillRule::Winding, self.origin, None);
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, paint: &Paint) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap
                .stroke_path(&path, paint, &stroke, self.origin, None);
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), &paint(colour, 1.0));
    }
}
