//! The size of what stands on a point.

/// How large a figure on a point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scale {
    pub(super) pitch: i32,
    /// Whether the grid's lines are an odd number of pixels thick. A figure must be so too, or
    /// it would lie half a pixel off its crossing.
    pub(super) odd: bool,
}

impl Scale {
    /// The even or odd length that reaches `share` of the pitch to either side of a point.
    pub(super) fn span(self, share: f32) -> i32 {
        2 * self.of(share).ceil() as i32 + i32::from(self.odd)
    }

    pub(super) fn of(self, share: f32) -> f32 {
        share * self.pitch as f32
    }

    /// Stones all but touch.
    pub(super) fn stone_radius(self) -> f32 {
        self.of(0.488) - 0.2
    }
}
