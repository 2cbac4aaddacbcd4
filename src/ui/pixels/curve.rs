//! The review's graph: a smooth line, filled from the midline in the colour of the side ahead.

use std::ops::Range;

use tiny_skia::{PathBuilder, Pixmap, Rect};
use wuziqi_rules::{Rule, Side};

use super::figure::Scale;
use super::marks::Emblem;
use super::pen::{Pen, paint, polylines};
use super::pieces::{Aspect, Form, GHOST_OPACITY, Piece};
use super::{Drawing, Figure, Layer, Pixel, ramps, surface};
use crate::ui::look::{Rgb, ThemeName};

/// Between the edge of the graph and a certain win, in pixels.
const HEADROOM: f32 = 7.0;

/// What the graph shows.
#[derive(Clone, Debug)]
pub(crate) struct Curve {
    pub rule: Rule,
    /// The first player's chance at each place, where known.
    pub chances: Vec<Option<f64>>,
    pub columns: u16,
    /// The columns from the first place to the last. Those on the left say whose half is whose.
    pub plotted: Range<u16>,
    /// The place on show.
    pub current: Option<usize>,
    pub mistakes: Vec<usize>,
}

/// The graph without its marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plot {
    size: Pixel,
    /// How far across the first and last places are.
    ends: [i32; 2],
    /// In thousandths.
    chances: Vec<Option<u16>>,
    theme: ThemeName,
}

pub(super) fn draw(curve: &Curve, size: Pixel, theme: ThemeName) -> Drawing {
    let thousandths = |chance: &Option<f64>| chance.map(|it| (it.clamp(0.0, 1.0) * 1000.0) as u16);
    let column = size.0 / i32::from(curve.columns.max(1));
    let middle_of = |index: u16| i32::from(index) * column + column / 2;
    let plot = Plot {
        size,
        ends: [curve.plotted.start, curve.plotted.end.saturating_sub(1)].map(middle_of),
        chances: curve.chances.iter().map(thousandths).collect(),
        theme,
    };
    let mut drawing = Drawing {
        ramps: ramps::of_board(theme.theme()),
        ..Drawing::default()
    };
    let pixels = &theme.theme().pixels;
    let scale = Scale {
        pitch: (7 * column / 2).max(28),
        odd: true,
    };
    for (side, y) in [(Side::Black, size.1 / 4), (Side::White, size.1 * 3 / 4)] {
        let key = Figure::Piece(Piece {
            form: Form::of(curve.rule, side),
            aspect: Aspect::Solid(side, 0),
            scale: Scale {
                pitch: (2 * column).min(size.1 / 2 - 2),
                ..scale
            },
            theme,
        });
        drawing.stamp(Layer::Piece, (plot.ends[0] / 2 - 1, y), key);
    }
    let mistakes = curve
        .mistakes
        .iter()
        .map(|&at| (at, Layer::Mark, pixels.bad));
    let current = curve.current.map(|at| (at, Layer::Cursor, pixels.accent));
    for (index, layer, colour) in mistakes.chain(current) {
        if let Some((x, y)) = plot.place(index) {
            let pin = Figure::Emblem(Emblem::Pin(colour), scale);
            drawing.stamp(layer, (x as i32, y as i32), pin);
        }
    }
    if let Some(index) = curve.current {
        let rule = Figure::Emblem(Emblem::Upright(pixels.accent, size.1), scale);
        drawing.stamp(Layer::Piece, (plot.x(index) as i32, size.1 / 2), rule);
    }
    drawing.stamp(Layer::Ground, (size.0 / 2, size.1 / 2), Figure::Plot(plot));
    drawing
}

impl Plot {
    fn x(&self, index: usize) -> f32 {
        let share = index as f32 / (self.chances.len().max(2) - 1) as f32;
        self.ends[0] as f32 + share * (self.ends[1] - self.ends[0]) as f32
    }

    fn place(&self, index: usize) -> Option<(f32, f32)> {
        let chance = f32::from((*self.chances.get(index)?)?) / 1000.0;
        let y = HEADROOM + (1.0 - chance) * (self.size.1 as f32 - 2.0 * HEADROOM);
        Some((self.x(index), y))
    }

    pub(super) fn draw(&self) -> Pixmap {
        let theme = self.theme.theme();
        let middle = (self.size.1 / 2) as f32;
        let places: Vec<_> = (0..self.chances.len()).map(|it| self.place(it)).collect();
        let runs = places.split(Option::is_none);
        let runs: Vec<Vec<_>> = runs
            .map(|run| run.iter().flatten().copied().collect())
            .collect();
        // Each half is the whole graph filled in one side's colour.
        let [mut upper, lower] = [Side::Black, Side::White].map(|side| {
            let mut pen = Pen::at_corner(surface::wood(self.size, theme.pixels.grain));
            let [_, body, _] = theme.pixels.stone(side);
            for run in runs.iter().filter(|run| run.len() > 1) {
                let mut area = smooth(run);
                area.line_to(run[run.len() - 1].0, middle);
                area.line_to(run[0].0, middle);
                pen.fill(area.finish(), &paint(body, GHOST_OPACITY));
            }
            pen
        });
        let half = 4 * (self.size.0 * middle as i32) as usize;
        upper.pixmap.data_mut()[half..].copy_from_slice(&lower.pixmap.data()[half..]);
        let midline = Rect::from_xywh(0.0, middle, self.size.0 as f32, 1.0);
        upper.fill(
            midline.map(PathBuilder::from_rect),
            &paint(theme.pixels.lines, 1.0),
        );
        let ink = paint(Rgb::BLACK, 0.85);
        for run in &runs {
            match run[..] {
                [] => {}
                [(x, y)] => upper.stroke(polylines([[(x - 1.0, y), (x + 1.0, y)]]), 2.0, &ink),
                _ => upper.stroke(smooth(run).finish(), 1.8, &ink),
            }
        }
        surface::edges(&mut upper.pixmap, theme.page.background);
        upper.pixmap
    }
}

/// A curve through `places` that overshoots none, so it shows no swing that the game lacked.
fn smooth(places: &[(f32, f32)]) -> PathBuilder {
    let rise = |from: usize| Some(places.get(from + 1)?.1 - places[from].1);
    let tangent = |at: usize| match (at.checked_sub(1).and_then(rise), rise(at)) {
        (Some(before), Some(after)) if before * after > 0.0 => {
            2.0 * before * after / (before + after)
        }
        _ => 0.0,
    };
    let mut path = PathBuilder::new();
    path.move_to(places[0].0, places[0].1);
    for (index, pair) in places.windows(2).enumerate() {
        let ((from_x, from_y), (x, y)) = (pair[0], pair[1]);
        let third = (x - from_x) / 3.0;
        let [out, into] = [index, index + 1].map(|at| tangent(at) / 3.0);
        path.cubic_to(from_x + third, from_y + out, x - third, y - into, x, y);
    }
    path
}
