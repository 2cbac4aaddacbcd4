//! The flat signs that lie on points and stones.

use std::f32::consts::PI;

use tiny_skia::{Path, PathBuilder, Pixmap, Rect};
use wuziqi_records::Mark as Symbol;

use super::Pixel;
use super::pen::{Pen, blank, opaque, paint, polylines, shaded};
use super::scale::Scale;
use super::surface::star_radius;
use super::text::Text;
use crate::ui::look::Rgb;

pub(super) const ZONE_OPACITY: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Emblem {
    /// The last move.
    Dot(Rgb),
    /// A stone of the winning line.
    Star(Rgb),
    /// A stone of a threat or of a lesson's shape.
    Ring(Rgb),
    /// A forbidden point.
    Cross(Rgb),
    /// A mark from a record, as an outline.
    Symbol(Symbol, Rgb),
    /// The cursor, in the corners that stones leave free.
    Corners { colour: Rgb, edge: Rgb },
    /// Where a stone may go: a square of so many points a side, less a smaller one.
    Zone { colour: Rgb, sides: [u8; 2] },
    /// The same for one point, in a part of the board.
    Tint(Rgb),
    /// A place on the graph's line.
    Pin(Rgb),
    /// A line so many pixels wide and high.
    Bar(Rgb, Pixel),
    /// A star point.
    Spot(Rgb),
    /// A point that answers a threat. On a disc, it could pass for a stone.
    Diamond { text: Text, ground: Rgb },
    /// A figure that keeps to its point, so that its neighbours can be read too.
    Counter {
        text: Text,
        footnote: Option<Text>,
        ground: Rgb,
        is_square: bool,
    },
    /// Text on a patch of colour: round, or as long as the text needs.
    Badge { text: Text, ground: Rgb },
}

impl Emblem {
    pub(super) fn draw(&self, scale: Scale) -> Pixmap {
        let mut pen = Pen::centred((scale.span(0.5), scale.span(0.5)));
        match *self {
            Self::Dot(colour) => pen.disc((0.0, 0.0), scale.of(0.13).max(2.8), colour),
            Self::Star(colour) => {
                let tips = (0..10_u8).map(|index| {
                    let radius = scale.of(if index % 2 == 0 { 0.27 } else { 0.115 });
                    let (across, up) = (f32::from(index) * PI / 5.0).sin_cos();
                    (radius * across, -radius * up)
                });
                pen.fill(polylines([tips]), &paint(colour, 1.0));
            }
            Self::Ring(colour) => {
                let width = scale.of(0.1).max(2.0);
                let radius = scale.stone_radius() + 0.2 - width / 2.0;
                let ring = PathBuilder::from_circle(0.0, 0.0, radius);
                pen.stroke(ring, width, &paint(colour, 1.0));
            }
            Self::Cross(colour) => {
                pen.stroke(cross(scale.of(0.2)), scale.of(0.11), &paint(colour, 1.0));
            }
            Self::Symbol(symbol, colour) => {
                let (reach, arm) = (scale.of(0.29), scale.of(0.21));
                let outline = match symbol {
                    Symbol::Square => {
                        Rect::from_ltrb(-arm, -arm, arm, arm).map(PathBuilder::from_rect)
                    }
                    Symbol::Circle => PathBuilder::from_circle(0.0, 0.0, scale.of(0.24)),
                    Symbol::Cross => cross(arm),
                    _ => polylines([[0.0, 1.0, 2.0, 3.0].map(|third: f32| {
                        let (across, up) = (third * 2.0 * PI / 3.0).sin_cos();
                        (reach * across, -reach * up)
                    })]),
                };
                pen.stroke(outline, scale.of(0.08).max(1.6), &paint(colour, 1.0));
            }
            Self::Pin(colour) => {
                pen.disc((0.0, 0.0), scale.of(0.15), Rgb::WHITE);
                pen.disc((0.0, 0.0), scale.of(0.15) - 1.2, colour);
            }
            Self::Spot(colour) => pen.disc((0.0, 0.0), star_radius(scale.pitch), colour),
            Self::Bar(colour, size) => {
                pen.pixmap = blank(size);
                pen.pixmap.pixels_mut().fill(opaque(colour));
            }
            Self::Diamond { ref text, ground } => {
                for (reach, colour) in [(0.0, ground.ink()), (-1.4, ground)] {
                    let reach = reach + scale.of(0.48);
                    let tips = [(reach, 0.0), (0.0, reach), (-reach, 0.0), (0.0, -reach)];
                    pen.fill(polylines([tips]), &paint(colour, 1.0));
                }
                text.write(&mut pen.pixmap);
            }
            Self::Counter {
                ref text,
                ref footnote,
                ground,
                is_square,
            } => {
                for (reach, colour) in [(0.0, ground.ink()), (-1.0, ground)] {
                    let reach = reach + scale.of(0.46).round();
                    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
                    let corners = corners.map(|(x, y)| (x * reach, y * reach));
                    match is_square {
                        true => pen.fill(polylines([corners]), &paint(colour, 1.0)),
                        false => pen.disc((0.0, 0.0), reach, colour),
                    }
                }
                match footnote {
                    Some(footnote) => {
                        text.write_lowered(&mut pen.pixmap, -scale.of(0.15));
                        footnote.write_lowered(&mut pen.pixmap, scale.of(0.21));
                    }
                    None => text.write(&mut pen.pixmap),
                }
            }
            Self::Tint(colour) => return shaded(scale.pitch, |_, _| (colour, ZONE_OPACITY)),
            Self::Corners { colour, edge } => return corners(colour, edge, scale),
            Self::Zone { colour, sides } => return zone(colour, sides, scale),
            Self::Badge { ref text, ground } => return badge(text, ground, scale),
        }
        pen.pixmap
    }
}

fn cross(arm: f32) -> Option<Path> {
    polylines([arm, -arm].map(|x| [(x, -arm), (-x, arm)]))
}

/// On whole pixels, which is crisp and also few colours to send.
fn corners(colour: Rgb, edge: Rgb, scale: Scale) -> Pixmap {
    let width = (scale.pitch / 16).clamp(2, 4) as f32;
    let span = scale.span(if scale.pitch > 100 { 0.43 } else { 0.5 });
    let mut pen = Pen::centred((span + 2, span + 2));
    for (colour, more) in [(edge, 1.0), (colour, 0.0)] {
        let (outer, width) = (span as f32 / 2.0 + more, width + 2.0 * more);
        let arm = scale.of(0.24).min(26.0).round() + 2.0 * more;
        let inwards = [
            (0.0, 0.0),
            (arm, 0.0),
            (arm, width),
            (width, width),
            (width, arm),
            (0.0, arm),
        ];
        let quarters = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let outlines = quarters
            .map(|(across, down)| inwards.map(|(x, y)| (across * (outer - x), down * (outer - y))));
        pen.fill(polylines(outlines), &paint(colour, 1.0));
    }
    pen.pixmap
}

fn zone(colour: Rgb, sides: [u8; 2], scale: Scale) -> Pixmap {
    let [outer, inner] = sides.map(|side| scale.span(f32::from(side) / 2.0) as f32 / 2.0);
    let square = |half: f32| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| (x * half, y * half))
    };
    // The hole runs the other way round, and so stays empty.
    let frame =
        |outer: f32, inner: f32| polylines([square(outer), square(inner).map(|(x, y)| (y, x))]);
    let span = (2.0 * outer) as i32;
    let mut pen = Pen::centred((span, span));
    let has_hole = sides[1] > 0;
    pen.fill(
        frame(outer, if has_hole { inner } else { 0.0 }),
        &paint(colour, ZONE_OPACITY),
    );
    let edge = if has_hole { inner + 2.0 } else { outer };
    pen.fill(frame(edge, edge - 2.0), &paint(colour, 1.0));
    pen.pixmap
}

fn badge(text: &Text, ground: Rgb, scale: Scale) -> Pixmap {
    let radius = (text.size as f32 * 0.74).min(scale.stone_radius());
    let stretch = (text.width() / 2.0 - radius * 0.72).max(0.0);
    let span = |half: f32| scale.span((half + 1.0) / scale.of(1.0));
    let mut pen = Pen::centred((span(radius + stretch), span(radius)));
    // The pale edge parts it from a dark stone.
    for (radius, colour) in [(radius, ground.ink()), (radius - 1.0, ground)] {
        // A path of no length would draw nothing.
        let spine = polylines([[(-stretch - 0.01, 0.0), (stretch + 0.01, 0.0)]]);
        pen.stroke(spine, 2.0 * radius, &paint(colour, 1.0));
    }
    text.write(&mut pen.pixmap);
    pen.pixmap
}
