//! Where each point lies in a picture of the board. Drawing and the mouse both go by this.

use ratatui::layout::{Rect, Size};
use wuziqi_rules::{Point, Rule, RuleSet};

use super::{CellSize, Pixel};
use crate::ui::framing::View;

/// The most pixels along a board's edge, which bounds the memory and the time that it takes.
const LONGEST_EDGE: i32 = 1800;
/// The fewest pixels from one point to the next at which stones are still stones.
const LEAST_PITCH: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub(super) size: Pixel,
    /// It has as many columns as rows.
    pub(super) view: View,
    pub(super) squares: bool,
    /// From one point to the next, across and down alike.
    pub(super) pitch: i32,
    /// The top left of the square around the top left point.
    pub(super) corner: Pixel,
}

/// The size of the coordinates' font.
pub(super) fn lettering(pitch: i32) -> i32 {
    (6 + pitch / 5).clamp(11, 20)
}

/// The margin on the left and at the bottom, which holds the coordinates.
pub(super) fn band(pitch: i32) -> i32 {
    lettering(pitch) * 4 / 3 + 1 + pitch.min(60) / 10
}

/// The least margin on the right and at the top. Small boards have no room to spare for it.
fn rim(pitch: i32) -> i32 {
    ((pitch - 18) / 2).clamp(1, band(pitch))
}

fn edge(points: u8, pitch: i32) -> i32 {
    i32::from(points) * pitch + band(pitch) + rim(pitch)
}

impl Layout {
    /// The largest board in a picture of `size`.
    pub fn new(rules: RuleSet, size: Pixel) -> Self {
        Self::showing(rules, View::whole(rules.size()), size)
    }

    /// The same for a square part of the board.
    pub fn showing(rules: RuleSet, view: View, size: Pixel) -> Self {
        let [points, _] = view.counts();
        let room = size.0.min(size.1).min(LONGEST_EDGE);
        let mut pitches = (1..=room / i32::from(points)).rev();
        let pitch = pitches.find(|&it| edge(points, it) <= room).unwrap_or(1);
        let spare = |length: i32| length - i32::from(points) * pitch;
        let labelled = |length: i32| (spare(length) / 2).max(band(pitch));
        Self {
            size,
            view,
            squares: rules.rule() == Rule::TicTacToe,
            pitch,
            corner: (labelled(size.0), spare(size.1) - labelled(size.1)),
        }
    }

    /// The same board with `margin` more pixels on every side.
    pub fn framed(self, margin: i32) -> Self {
        Self {
            size: (self.size.0 + 2 * margin, self.size.1 + 2 * margin),
            corner: (self.corner.0 + margin, self.corner.1 + margin),
            ..self
        }
    }

    /// The same board with `height` more pixels below it.
    pub fn footed(self, height: i32) -> Self {
        let size = (self.size.0, self.size.1 + height);
        Self { size, ..self }
    }

    /// The cells that the largest board in `room` takes. None if some point would then have no
    /// cell of its own to be clicked.
    pub fn fit(rules: RuleSet, room: Size, cell: CellSize) -> Option<Size> {
        let (points, pitch) = (rules.size(), Self::new(rules, cell.pixels(room)).pitch);
        if pitch < cell.width.max(cell.height).max(LEAST_PITCH) {
            return None;
        }
        let least = cell.cells_for((edge(points, pitch), edge(points, pitch)));
        let square = cell.cell_at((cell.pixels(least).1, 0)).x;
        let width = square.clamp(least.width, room.width);
        Some(Size::new(width, least.height))
    }

    /// How many points there are along an edge.
    pub(super) fn points(&self) -> u8 {
        self.view.counts()[0]
    }

    /// The same for every view of as many points, so that they share one surface.
    pub(super) fn unscrolled(self) -> Self {
        let view = View::around(&[], self.view.size(), self.view.counts());
        Self { view, ..self }
    }

    /// How thick the grid's lines are.
    pub(super) fn line(&self) -> i32 {
        1 + self.pitch / 72
    }

    fn square(&self, point: Point) -> Pixel {
        let (across, down) = self.view.place(point);
        (
            self.corner.0 + i32::from(across) * self.pitch,
            self.corner.1 + i32::from(down) * self.pitch,
        )
    }

    pub fn centre(&self, point: Point) -> Pixel {
        let (x, y) = self.square(point);
        (x + self.pitch / 2, y + self.pitch / 2)
    }

    pub fn point_at(&self, (x, y): Pixel) -> Option<Point> {
        let index = |offset: i32| u8::try_from(offset.div_euclid(self.pitch)).ok();
        (self.view).point_at(index(x - self.corner.0)?, index(y - self.corner.1)?)
    }

    /// The cells whose middles are nearer to `point` than to any other, counted from the
    /// picture's first. The cell under the point's centre is always among them.
    pub fn cells(&self, point: Point, cell: CellSize) -> Rect {
        let (x, y) = self.square(point);
        let first_from = |x: i32, y: i32| cell.cell_at((x + cell.width / 2, y + cell.height / 2));
        let (start, end) = (first_from(x, y), first_from(x + self.pitch, y + self.pitch));
        Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
    }
}
