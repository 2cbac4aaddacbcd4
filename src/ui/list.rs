//! The selection in a list of rows.

use std::ops::Range;

use super::{Heading, Nav, Spot};

const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct List {
    selected: usize,
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self { selected }
    }

    /// The selected one of `count` rows, which may have become fewer.
    pub fn selected(self, count: usize) -> usize {
        self.selected.min(count.saturating_sub(1))
    }

    /// Moves among `count` rows, and returns the row if `nav` chooses it. Up and down go round
    /// at the ends; left and right do nothing, since the rows are one above another.
    pub fn navigate(&mut self, nav: Nav, count: usize) -> Option<usize> {
        let (last, selected) = (count.checked_sub(1)?, self.selected(count));
        self.selected = match nav {
            Nav::Step(Heading::Up) => (selected + last) % count,
            Nav::Step(Heading::Down) => (selected + 1) % count,
            Nav::Step(Heading::Left | Heading::Right) => selected,
            Nav::Hover(Spot::Row(row)) | Nav::Click(Spot::Row(row)) if row < count => row,
            other => slide(selected, last, other),
        };
        let chooses = nav == Nav::Confirm || nav == Nav::Click(Spot::Row(self.selected));
        chooses.then_some(self.selected)
    }

    /// The same, for rows that are values.
    pub fn choose<T: Clone>(&mut self, nav: Nav, rows: &[T]) -> Option<T> {
        self.navigate(nav, rows.len()).map(|row| rows[row].clone())
    }

    /// The rows to show in `room` lines: a whole page, so that they stay put under the mouse.
    pub fn page(self, count: usize, room: u16) -> Range<usize> {
        let room = usize::from(room.max(1));
        let first = self.selected(count) / room * room;
        first..count.min(first + room)
    }
}

/// Where `nav` takes a place between 0 and `last`, stopping at the ends.
pub(crate) fn slide(place: usize, last: usize, nav: Nav) -> usize {
    let moved = |way, distance| match way {
        Heading::Up | Heading::Left => place.min(last).saturating_sub(distance),
        Heading::Down | Heading::Right => place + distance,
    };
    let place = match nav {
        Nav::Step(way) | Nav::Wheel(way) => moved(way, 1),
        Nav::Jump(way) => moved(way, PAGE),
        Nav::First => 0,
        Nav::Last => last,
        Nav::Confirm | Nav::Hover(_) | Nav::Click(_) => place,
    };
    place.min(last)
}
