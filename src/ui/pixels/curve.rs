//! The review's graph, with its key and its marks.

use std::ops::Range;

use wuziqi_rules::{Rule, Side};

use super::marks::Emblem;
use super::pieces::{Aspect, Form, Piece};
use super::plot::Plot;
use super::scale::Scale;
use super::{Drawing, Figure, Layer, Pixel, ramps};
use crate::ui::look::ThemeName;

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
        let rule = Figure::Emblem(Emblem::Bar(pixels.accent, (2, size.1)), scale);
        drawing.stamp(Layer::Piece, (plot.x(index) as i32, size.1 / 2), rule);
    }
    drawing.stamp(Layer::Ground, (size.0 / 2, size.1 / 2), Figure::Plot(plot));
    drawing
}
