//! Renju fouls, read from the shapes.

use wuziqi_rules::Side::{self, Black};

use super::{
    Position,
    cell::Cell,
    shape::{CENTRE, Shape, threat},
};

impl Position {
    /// Whether the side to move may play the free `cell`.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.is_foul(cell, self.to_move())
    }

    #[inline]
    pub fn is_foul(&mut self, cell: Cell, side: Side) -> bool {
        self.makes(cell, side, threat::MAYBE_FOUL) && self.is_real_foul(cell)
    }

    fn is_real_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(cell, Black);
        if shapes.fours() >= 2 || shapes.count(Shape::Overline) > 0 {
            return true;
        }
        self.place(cell, Black);
        let threes = (0..4).filter(|&direction| shapes.get(direction) == Shape::OpenThree);
        let is_double = threes
            .filter(|&direction| self.is_real_three(cell, direction))
            .nth(1)
            .is_some();
        self.undo();
        is_double
    }

    /// Whether a legal move can turn the three through the stone on `cell` into an open four.
    fn is_real_three(&mut self, cell: Cell, direction: usize) -> bool {
        let free = self.free_around(cell, direction);
        // A three is open, so the nearest free points are the two ends of its run.
        [-1, 1].into_iter().any(|sign: i32| {
            let mut steps = (1..4).map(|distance| sign * distance);
            steps
                .find(|steps| free >> (CENTRE as i32 + steps) & 1 != 0)
                .is_some_and(|steps| {
                    let end = cell.step(direction, steps);
                    self.shapes(end, Black).get(direction) == Shape::OpenFour
                        && !self.makes(end, Black, threat::FIVE)
                        && !self.is_foul(end, Black)
                })
        })
    }
}
