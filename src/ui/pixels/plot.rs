//! The line of the review's graph, filled from the midline in the colour of the side ahead.

use tiny_skia::{PathBuilder, Pixmap, Rect};
use wuziqi_rules::Side;

use super::pen::{Pen, paint, polylines};
use super::pieces::GHOST_OPACITY;
use super::{Pixel, surface};
use crate::ui::look::{Rgb, ThemeName};

/// Between the edge of the graph and a certain win, in pixels.
const HEADROOM: f32 = 7.0;

/// The graph without its marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plot {
    pub(super) size: Pixel,
    /// How far across the first and last places are.
    pub(super) ends: [i32; 2],
    /// In thousandths.
    pub(super) chances: Vec<Option<u16>>,
    pub(super) theme: ThemeName,
}

impl Plot {
    pub(super) fn x(&self, index: usize) -> f32 {
        let share = index as f32 / (self.chances.len().max(2) - 1) as f32;
        self.ends[0] as f32 + share * (self.ends[1] - self.ends[0]) as f32
    }

    pub(super) fn place(&self, index: usize) -> Option<(f32, f32)> {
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
