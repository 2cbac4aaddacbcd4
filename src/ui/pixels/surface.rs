//! The bare board: wood, its bevelled edge, the grid and the star points.

use tiny_skia::{Pixmap, Rect, Transform};

use super::pen::{Pen, blank, ease, opaque, paint, polylines};
use super::{Layout, Pixel};
use crate::ui::look::{Rgb, Theme};
use crate::ui::scene::is_star;

/// The shades of the wood. The grain runs across, so a row is long runs of each, which both
/// Sixel and PNG pack well.
pub(super) const SHADES: usize = 16;
/// The grain is worked out at every so many pixels of a row, and is straight in between.
const STRIDE: usize = 32;
/// How far the lit edge goes towards white, and the shaded edge towards black.
pub(super) const BEVEL: f32 = 0.4;

pub(super) fn draw(layout: &Layout, theme: &Theme) -> Pixmap {
    let mut pen = Pen::at_corner(wood(layout.size, theme.pixels.grain));
    if layout.squares {
        walls(&mut pen, layout, theme);
    } else {
        grid(&mut pen, layout, theme);
    }
    edges(&mut pen.pixmap, theme.page.background);
    pen.pixmap
}

/// Smooth noise from -1 to 1, with about one hill or hollow to a unit. Neither `x` nor `y` is
/// below 0.
fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x as i32, y as i32);
    let corner = |across: i32, down: i32| {
        let (x, y) = ((left + across) as u32, (top + down) as u32);
        let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
        f32::from(((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 16) as i16) / 32768.0
    };
    let [across, down] = [x - left as f32, y - top as f32].map(|part| ease(0.0, 1.0, part));
    let [top, bottom] = [0, 1].map(|y| corner(0, y) * (1.0 - across) + corner(1, y) * across);
    top + (bottom - top) * down
}

/// A place on a plank sawn along the trunk: how many growth rings out from the heart it lies, how
/// dark its fibres are, and how much darker the end of a year is. Each is in 65,536ths.
fn grain(x: f32, y: f32) -> [i32; 3] {
    let sway = 15.0 * noise(x / 420.0 + 3.0, y / 170.0) + 2.2 * noise(x / 110.0, y / 45.0 + 9.0);
    let y = y + 18.0 + sway;
    let rings = 8.0 + y / 9.0 + 2.6 * noise(0.5, y / 52.0);
    let tone = 0.15 * noise(x / 520.0 + 7.0, y / 60.0) + 0.1 * noise(x / 110.0, y / 1.6);
    let depth = 0.22 + 0.13 * noise(x / 260.0 + 20.0, y / 14.0);
    [rings, 0.3 + tone, depth].map(|value| (value * 65_536.0) as i32)
}

pub(super) fn wood(size: Pixel, [light, dark]: [Rgb; 2]) -> Pixmap {
    let mut pixmap = blank(size);
    let shades: [_; 256] = std::array::from_fn(|darkness| {
        let shade = darkness * SHADES / 256;
        opaque(light.mix(dark, shade as f32 / (SHADES - 1) as f32))
    });
    // Wood darkens slowly through a year, and turns pale again quickly.
    let seasons: [_; 256] = std::array::from_fn(|day| {
        let season = day as f32 / 256.0;
        (256.0 * (season * 1.3).min((1.0 - season) * 4.3).powi(2)) as i32
    });
    let width = pixmap.width() as usize;
    // A larger board is seen from nearer, though less than in proportion.
    let zoom = (width as f32 / 600.0).sqrt();
    for (y, row) in pixmap.pixels_mut().chunks_mut(width).enumerate() {
        let sample = |run: usize| grain((run * STRIDE) as f32 / zoom, y as f32 / zoom);
        let mut at = sample(0);
        for (index, run) in row.chunks_mut(STRIDE).enumerate() {
            let to = sample(index + 1);
            let step = [0, 1, 2].map(|i| (to[i] - at[i]) / STRIDE as i32);
            for pixel in run {
                let [rings, tone, depth] = at;
                let darkness = tone + depth * seasons[usize::from((rings >> 8) as u8)] / 256;
                *pixel = shades[usize::from((darkness >> 8) as u8)];
                at = [rings + step[0], tone + step[1], depth + step[2]];
            }
            at = to;
        }
    }
    pixmap
}

fn grid(pen: &mut Pen, layout: &Layout, theme: &Theme) {
    let (last, line) = (layout.points() - 1, layout.line());
    let (left, top) = (
        layout.corner.0 + layout.pitch / 2,
        layout.corner.1 + layout.pitch / 2,
    );
    let (left, top) = (left - line / 2, top - line / 2);
    let length = i32::from(last) * layout.pitch + line;
    let mut ink = paint(theme.pixels.lines, 1.0);
    ink.anti_alias = false;
    let mut rule = |along: i32, across: i32, long: i32, thick: i32| {
        let both_ways = [(along, across, long, thick), (across, along, thick, long)];
        for (x, y, width, height) in both_ways {
            let [x, y, width, height] = [left + x, top + y, width, height].map(|it| it as f32);
            if let Some(rect) = Rect::from_xywh(x, y, width, height) {
                pen.pixmap
                    .fill_rect(rect, &ink, Transform::identity(), None);
            }
        }
    };
    for across in (0..length).step_by(layout.pitch as usize) {
        if theme.board.dotted {
            let dots = (layout.pitch / (4 * line)).max(1);
            for dot in 0..=i32::from(last) * dots {
                rule(dot * layout.pitch / dots, across, line, line);
            }
        } else {
            rule(0, across, length, line);
        }
    }
    if !layout.view.is_whole() {
        return;
    }
    // The border is a pixel heavier, outwards.
    for across in [-1, length - line] {
        rule(-1, across, length + 2, line + 1);
    }
    let half = (line % 2) as f32 / 2.0;
    for point in layout
        .view
        .points()
        .filter(|&it| is_star(layout.points(), it))
    {
        let (x, y) = layout.centre(point);
        let radius = star_radius(layout.pitch);
        pen.disc(
            (x as f32 + half, y as f32 + half),
            radius,
            theme.pixels.lines,
        );
    }
}

pub(super) fn star_radius(pitch: i32) -> f32 {
    (pitch as f32 * 0.08).max(2.3)
}

/// The four strokes of tic-tac-toe.
fn walls(pen: &mut Pen, layout: &Layout, theme: &Theme) {
    let pitch = layout.pitch as f32;
    let (left, top) = (layout.corner.0 as f32, layout.corner.1 as f32);
    let ends = [0.07 * pitch, 2.93 * pitch];
    let strokes = [pitch, 2.0 * pitch].into_iter().flat_map(|at| {
        [
            ends.map(|x| (left + x, top + at)),
            ends.map(|y| (left + at, top + y)),
        ]
    });
    let width = 2.0 * (pitch / 60.0).round().max(1.0);
    pen.stroke(polylines(strokes), width, &paint(theme.pixels.lines, 1.0));
}

/// Bevels the edges, and rounds the corners against the page.
pub(super) fn edges(pixmap: &mut Pixmap, page: Rgb) {
    let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
    let bevel = (width as f32 / 260.0).clamp(1.5, 4.0);
    let radius = 2.5 * bevel;
    let reach = radius.ceil() as usize;
    let outwards = |at: usize, length: usize| {
        let from_middle = at as f32 + 0.5 - length as f32 / 2.0;
        (from_middle.abs() - (length as f32 / 2.0 - radius)).max(0.0) * from_middle.signum()
    };
    for (y, row) in pixmap.pixels_mut().chunks_mut(width).enumerate() {
        let down = outwards(y, height);
        let inner = if down == 0.0 {
            reach..width.saturating_sub(reach)
        } else {
            0..0
        };
        for x in (0..inner.start.min(width)).chain(inner.end.max(inner.start)..width) {
            let across = outwards(x, width);
            let out = (across * across + down * down).sqrt().max(0.01);
            let away_from_lamp = ((across + down) / out).clamp(-1.0, 1.0);
            let slope = BEVEL * ease(radius - bevel - 0.5, radius, out);
            let colour = Rgb([row[x].red(), row[x].green(), row[x].blue()])
                .mix(Rgb::BLACK, slope * away_from_lamp.max(0.0))
                .mix(Rgb::WHITE, slope * (-away_from_lamp).max(0.0));
            row[x] = opaque(colour.mix(page, (out - radius + 0.5).clamp(0.0, 1.0)));
        }
    }
}
