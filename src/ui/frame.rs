//! What one drawing of the state yields: cells, click targets and pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::Spot;
use super::pixels::Subject;

#[derive(Debug, Default)]
pub(crate) struct Frame {
    pub cells: Buffer,
    /// Later targets lie on top of earlier ones.
    pub targets: Vec<ClickTarget>,
    pub pictures: Vec<Picture>,
}

impl Frame {
    pub fn target_at(&self, place: Position) -> Option<&ClickTarget> {
        let mut topmost_first = self.targets.iter().rev();
        topmost_first.find(|target| target.area.contains(place))
    }
}

/// A part of the screen that answers the mouse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClickTarget {
    pub area: Rect,
    pub spot: Spot,
    /// Whether the mouse selects it without a click.
    pub hovers: bool,
}

/// Something that a terminal with pictures can show better than the cells in its area do.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub area: Rect,
    pub subject: Subject,
    /// The parts of the area that something drawn later lies on, such as a menu.
    pub covered: Vec<Rect>,
}
