//! What a node draws on the board: labels and marks.

use std::collections::BTreeMap;

use strum::{IntoStaticStr, VariantArray};
use wuziqi_rules::Point;

use crate::{
    NodeId, Record,
    property::{escape, push_value, shown, unescape},
};

/// A shape drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
pub enum Mark {
    /// SGF's `TR`, and a move that RenLib's user has marked.
    #[strum(serialize = "TR")]
    Triangle,
    /// SGF's `SQ`.
    #[strum(serialize = "SQ")]
    Square,
    /// SGF's `CR`.
    #[strum(serialize = "CR")]
    Circle,
    /// SGF's `MA`.
    #[strum(serialize = "MA")]
    Cross,
}

impl Mark {
    pub(crate) fn property(self) -> &'static str {
        self.into()
    }

    pub(crate) fn of_property(name: &str) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|mark| mark.property() == name)
    }
}

/// The point that two letters name, with its row counted from the top.
pub(crate) fn as_point(value: &str) -> Option<Point> {
    let index = |letter: u8| {
        letter
            .is_ascii_alphabetic()
            .then(|| letter.to_ascii_lowercase() - b'a')
    };
    match *value.as_bytes() {
        [column, row] => Some(Point::new(index(column)?, index(row)?)),
        _ => None,
    }
}

/// The point that two letters name, if it is on the board. SGF counts rows from the top.
pub(crate) fn read_point(letters: &str, size: u8) -> Option<Point> {
    let place = as_point(letters.trim()).filter(|it| it.column().max(it.row()) < size)?;
    Some(Point::new(place.column(), size - 1 - place.row()))
}

pub(crate) fn letters(point: Point, size: u8) -> [char; 2] {
    let from_top = (size - 1).saturating_sub(point.row());
    [point.column(), from_top].map(|index| char::from(b'a' + index.min(25)))
}

/// One point, or all between two corners.
fn read_points(value: &str, size: u8) -> Vec<Point> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let Some((from, to)) = read_point(from, size).zip(read_point(to, size)) else {
        return Vec::new();
    };
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let row_points = |row| span(from.column(), to.column()).map(move |c| Point::new(c, row));
    span(from.row(), to.row()).flat_map(row_points).collect()
}

/// Control codes alone make no label: nothing would be drawn, and a library cannot store them all.
pub(crate) fn read_label(value: &str, size: u8) -> Option<(Point, &str)> {
    let (place, text) = value.split_once(':')?;
    shown(text).next()?;
    Some((read_point(place, size)?, text))
}

pub(crate) fn push_label(properties: &mut String, point: Point, text: &str, size: u8) {
    properties.push_str("LB[");
    properties.extend(letters(point, size));
    properties.extend([":", &escape(text), "]"]);
}

pub(crate) fn push_mark(properties: &mut String, point: Point, mark: Mark, size: u8) {
    let place = String::from_iter(letters(point, size));
    push_value(properties, mark.property(), &place);
}

impl Record {
    /// The text to write on points of the board in a node's position (`LB`).
    pub fn labels(&self, node: NodeId) -> Vec<(Point, String)> {
        (self.tree.values(node).filter(|&(name, _)| name == "LB"))
            .filter_map(|(_, value)| read_label(value, self.rules.size()))
            .map(|(point, text)| (point, unescape(text)))
            .collect()
    }

    /// The marks to draw in a node's position, at most one on a point.
    pub fn marks(&self, node: NodeId) -> Vec<(Point, Mark)> {
        let mut marks = BTreeMap::new();
        for (name, value) in self.tree.values(node) {
            if let Some(mark) = Mark::of_property(name) {
                let points = read_points(value, self.rules.size());
                marks.extend(points.into_iter().map(|point| (point, mark)));
            }
        }
        marks.into_iter().collect()
    }

    /// Empty text takes the label away.
    pub(crate) fn set_label(&mut self, node: NodeId, point: Point, text: &str) {
        let size = self.rules.size();
        let mut kept = self.tree.properties_without(node, |name, value| {
            name == "LB" && read_label(value, size).is_some_and(|(at, _)| at == point)
        });
        if !text.is_empty() {
            push_label(&mut kept, point, text, size);
        }
        self.tree.set_properties(node, &kept);
    }

    pub(crate) fn set_mark(&mut self, node: NodeId, point: Point, mark: Option<Mark>) {
        let mut marks = self.marks(node);
        marks.retain(|&(at, _)| at != point);
        let mut kept = self
            .tree
            .properties_without(node, |name, _| Mark::of_property(name).is_some());
        for (point, mark) in marks.into_iter().chain(mark.map(|mark| (point, mark))) {
            push_mark(&mut kept, point, mark, self.rules.size());
        }
        self.tree.set_properties(node, &kept);
    }
}
