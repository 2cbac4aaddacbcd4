//! Renju fouls, read from the shapes.

use wuziqi_rules::Side::{self, Black};

use super::{
    Position,
    cell::{Cell, CellSet, set_bits},
    shape::{CENTRE, Shape, threat},
    window::KEY_STEP,
};

impl Position {
    /// Whether the side to move may play the free `cell`.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.is_foul(cell, self.to_move())
    }

    #[inline]
    pub fn is_foul(&mut self, cell: Cell, side: Side) -> bool {
        self.is_foul_noting(cell, side, &mut |_, _| {})
    }

    /// `note` is shown each other point whose shapes the answer rests on.
    #[inline]
    fn is_foul_noting(
        &mut self,
        cell: Cell,
        side: Side,
        note: &mut impl FnMut(&Self, Cell),
    ) -> bool {
        self.makes(cell, side, threat::MAYBE_FOUL) && self.is_real_foul(cell, note)
    }

    /// Where one more stone of `side` might change whether the free `cell` is a foul for Black.
    pub fn foul_zone(&mut self, cell: Cell, side: Side) -> CellSet {
        let mut zone = CellSet::EMPTY;
        let note = &mut |position: &Self, cell| position.add_influences(cell, side, &mut zone);
        note(self, cell);
        self.is_foul_noting(cell, Black, note);
        zone
    }

    /// Adds `cell`, and the points where a stone of `side` would give Black another three, four,
    /// five or overline there, or take one away.
    fn add_influences(&self, cell: Cell, side: Side, zone: &mut CellSet) {
        zone.insert(cell);
        let counted = |key: u32| {
            let shape = self.tables.entries[key as usize].shapes[Black as usize];
            (shape >= Shape::OpenThree || shape == Shape::Overline).then_some(shape)
        };
        for (direction, key) in self.spots[cell].keys.into_iter().enumerate() {
            for place in set_bits(self.free_around(cell, direction)) {
                if counted(key + (side as u32 + 1) * KEY_STEP[2 * CENTRE - place]) != counted(key) {
                    zone.insert(cell.step(direction, place as i32 - CENTRE as i32));
                }
            }
        }
    }

    fn is_real_foul(&mut self, cell: Cell, note: &mut impl FnMut(&Self, Cell)) -> bool {
        let shapes = self.shapes(cell, Black);
        if shapes.fours() >= 2 || shapes.count(Shape::Overline) > 0 {
            return true;
        }
        self.place(cell, Black);
        let threes = (0..4).filter(|&direction| shapes.get(direction) == Shape::OpenThree);
        let is_double = threes
            .filter(|&direction| self.is_real_three(cell, direction, note))
            .nth(1)
            .is_some();
        self.undo();
        is_double
    }

    /// Whether a legal move can turn the three through the stone on `cell` into an open four.
    fn is_real_three(
        &mut self,
        cell: Cell,
        direction: usize,
        note: &mut impl FnMut(&Self, Cell),
    ) -> bool {
        let free = self.free_around(cell, direction);
        // A three is open, so the nearest free points are the two ends of its run.
        [-1, 1].into_iter().any(|sign: i32| {
            let mut steps = (1..4).map(|distance| sign * distance);
            steps
                .find(|steps| free >> (CENTRE as i32 + steps) & 1 != 0)
                .is_some_and(|steps| {
                    let end = cell.step(direction, steps);
                    note(self, end);
                    self.shapes(end, Black).get(direction) == Shape::OpenFour
                        && !self.makes(end, Black, threat::FIVE)
                        && !self.is_foul_noting(end, Black, note)
                })
        })
    }
}
