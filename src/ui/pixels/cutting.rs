//! What a part of the board has that depends on where the part lies: stars, edge lines, and lines
//! that run on. These are stamps, so that scrolling draws no new wood.

use super::marks::Emblem;
use super::scale::Scale;
use super::{Drawing, Figure, Layer, Layout, Pixel};
use crate::ui::look::Rgb;
use crate::ui::scene::is_star;

pub(super) fn draw(drawing: &mut Drawing, layout: Layout, scale: Scale, colour: Rgb) {
    let (view, line) = (layout.view, layout.line());
    let mut stamp = |centre, emblem| {
        drawing.stamp(Layer::Lines, centre, Figure::Emblem(emblem, scale));
    };
    for point in view.points().filter(|&it| is_star(view.size(), it)) {
        stamp(layout.centre(point), Emblem::Spot(colour));
    }
    let Some(corner) = view.points().next() else {
        return;
    };
    let (left, top) = layout.centre(corner);
    let (left, top) = (left - line / 2, top - line / 2);
    let length = i32::from(layout.points() - 1) * layout.pitch + line;
    let [across, [below, above]] = view.goes_on();
    for (is_upright, ends) in [(true, across), (false, [above, below])] {
        // A bar on the left or the right, or the same turned for the top or the bottom.
        let turned = |(x, y): Pixel| if is_upright { (x, y) } else { (y, x) };
        let mut bar = |start: Pixel, size: Pixel| {
            let ((x, y), size) = (turned(start), turned(size));
            let centre = (left + x + size.0 / 2, top + y + size.1 / 2);
            stamp(centre, Emblem::Bar(colour, size));
        };
        let stub = layout.pitch / 2 - line;
        let places = [(-stub, -2), (length, length - line)];
        for (goes_on, (outside, edge)) in ends.into_iter().zip(places) {
            if goes_on {
                for along in (0..length).step_by(layout.pitch as usize) {
                    bar((outside, along), (stub, line));
                }
            } else {
                bar((edge, -1), (line + 2, length + 2));
            }
        }
    }
}
