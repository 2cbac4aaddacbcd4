//! Turning and mirroring a whole record.

use wuziqi_rules::{Move, Point, Symmetry};

use crate::opening;
use crate::{
    Record,
    markup::{letters, read_point},
    property::push_value,
};

impl Record {
    /// Moves every point. What a comment or an unknown property says stays as it is.
    pub(crate) fn transform(&mut self, symmetry: Symmetry) {
        let size = self.rules.size();
        let turn = |point| symmetry.apply(point, size).unwrap_or(point);
        let mut properties = String::new();
        for node in self.tree.ids() {
            if let Some((side, Move::Place(point))) = self.played(node) {
                self.tree.set_played(node, Some((side, turn(point).into())));
            } else if let Some(set_up) = self.tree.set_up(node) {
                let stones = set_up.stones.iter();
                let stones: Vec<_> = stones.map(|&(point, stone)| (turn(point), stone)).collect();
                self.tree.set_stones(node, &stones);
            }
            properties.clear();
            for (name, value) in self.tree.values(node) {
                let turned = turn_value(name, value, symmetry, size);
                push_value(&mut properties, name, turned.as_deref().unwrap_or(value));
            }
            self.tree.set_properties(node, &properties);
        }
    }
}

/// `None` where the value holds no point of the board.
pub(crate) fn turn_value(name: &str, value: &str, symmetry: Symmetry, size: u8) -> Option<String> {
    let turn = |text| symmetry.apply(read_point(text, size)?, size);
    let write = |point| String::from_iter(letters(point, size));
    match (name, value.split_once(':')) {
        (opening::STEPS, _) => Some(opening::turned_steps(value, symmetry, size)),
        ("LB", Some((place, text))) => Some(write(turn(place)?) + ":" + text),
        ("AR" | "LN", Some((from, to))) => Some(write(turn(from)?) + ":" + &write(turn(to)?)),
        ("CR" | "DD" | "L" | "M" | "MA" | "SL" | "SQ" | "TB" | "TR" | "TW" | "VW", corners) => {
            let Some((from, to)) = corners else {
                return turn(value).map(write);
            };
            let (a, b) = (turn(from)?, turn(to)?);
            let top_left = Point::new(a.column().min(b.column()), a.row().max(b.row()));
            let bottom_right = Point::new(a.column().max(b.column()), a.row().min(b.row()));
            Some(write(top_left) + ":" + &write(bottom_right))
        }
        _ => None,
    }
}
