//! A list whose rows have values, which left and right change.

use super::{Heading, List, Nav, Spot};

/// What was done to a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Turn(Heading),
    Confirm,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Form {
    rows: List,
}

impl Form {
    pub fn at(selected: usize) -> Self {
        let rows = List::at(selected);
        Self { rows }
    }

    pub fn selected(self, count: usize) -> usize {
        self.rows.selected(count)
    }

    /// Moves among `rows`, and returns any that `nav` does something to.
    pub fn navigate<T: Copy>(&mut self, nav: Nav, rows: &[T]) -> Option<(T, Edit)> {
        let (nav, edit) = match nav {
            Nav::Step(way @ (Heading::Left | Heading::Right)) => (Nav::Confirm, Edit::Turn(way)),
            Nav::Click(Spot::RowBack(row)) => {
                (Nav::Click(Spot::Row(row)), Edit::Turn(Heading::Left))
            }
            Nav::Click(_) => (nav, Edit::Turn(Heading::Right)),
            _ => (nav, Edit::Confirm),
        };
        Some((self.rows.choose(nav, rows)?, edit))
    }
}

/// The value before or after `current`, going round at the ends.
pub(crate) fn turned<T: Clone + PartialEq>(values: &[T], current: &T, way: Heading) -> T {
    let next = |index: usize| match way {
        Heading::Up | Heading::Left => (index + values.len() - 1) % values.len(),
        Heading::Down | Heading::Right => (index + 1) % values.len(),
    };
    let index = values.iter().position(|value| value == current);
    values.get(index.map_or(0, next)).unwrap_or(current).clone()
}
