//! The points that a four or a five needs, and those that stop it.

use std::{iter, option};

use wuziqi_rules::Side;

use super::{
    Position,
    cell::{Cell, CellSet},
    shape::{CENTRE, Places, Shape, threat},
};

/// The only replies to a four. There is a second only where a five can be blocked at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocks(pub Cell, pub Option<Cell>);

impl Blocks {
    pub fn contains(self, cell: Cell) -> bool {
        self.0 == cell || self.1 == Some(cell)
    }

    pub fn cells(self) -> CellSet {
        self.into_iter().collect()
    }
}

impl IntoIterator for Blocks {
    type Item = Cell;
    type IntoIter = iter::Chain<iter::Once<Cell>, option::IntoIter<Cell>>;

    fn into_iter(self) -> Self::IntoIter {
        iter::once(self.0).chain(self.1)
    }
}

impl Position {
    /// The points that would make five once `side` has played `cell`.
    pub fn fives_after(&self, cell: Cell, side: Side) -> impl Iterator<Item = Cell> + use<> {
        cells_at(cell, self.places(cell, side).map(|it| it.fives))
    }

    /// The replies to the four that `side` would make on `cell`, unless it is a winning one.
    pub fn blocks_after(&self, cell: Cell, side: Side) -> Option<Blocks> {
        let blocks = cells_at(cell, self.places(cell, side).map(|it| it.blocks));
        let mut blocks = blocks.filter(|&it| self.is_free(it));
        Some(Blocks(blocks.next()?, blocks.next()))
    }

    /// Where a stone of the other side would weaken the four that `side` would make on `cell`,
    /// or its five.
    pub fn spoilers(&self, cell: Cell, side: Side) -> CellSet {
        let lines = match self.makes(cell, side, threat::FIVE) {
            true => self.places_of_fives(cell, side),
            false => self.places(cell, side),
        };
        let others = cells_at(cell, lines.map(|it| it.spoilers)).filter(|&it| self.is_free(it));
        others.chain([cell]).collect()
    }

    /// The legal moves that stop every five of the opponent, who can make one.
    pub(super) fn blocks(&mut self) -> Option<Blocks> {
        let them = self.to_move().opponent();
        let mut fives = self.cells_making(them, threat::FIVE).into_iter();
        let first = fives.next()?;
        let mut blocks = [Some(first), self.far_block(first, them)];
        for five in fives {
            let stoppers = Blocks(five, self.far_block(five, them));
            blocks = blocks.map(|block| block.filter(|&it| stoppers.contains(it)));
        }
        let mut legal = blocks.into_iter().flatten().filter(|&it| self.is_legal(it));
        Some(Blocks(legal.next()?, legal.next()))
    }

    /// The end at which a stone would spoil the five that `side` can make on `cell`.
    fn far_block(&self, cell: Cell, side: Side) -> Option<Cell> {
        if !self.rules.rule().counts_blocks() || self.shapes(cell, side).count(Shape::Five) > 1 {
            return None;
        }
        let mut blocks = cells_at(cell, self.places_of_fives(cell, side).map(|it| it.blocks));
        blocks.find(|&it| it != cell && self.is_free(it))
    }

    fn places(&self, cell: Cell, side: Side) -> [Places; 4] {
        (self.spots[cell].keys).map(|key| self.tables.places[key as usize][side as usize])
    }

    fn places_of_fives(&self, cell: Cell, side: Side) -> [Places; 4] {
        let (places, shapes) = (self.places(cell, side), self.shapes(cell, side));
        std::array::from_fn(|direction| match shapes.get(direction) {
            Shape::Five => places[direction],
            _ => Places::default(),
        })
    }
}

/// The cells at these places of the four lines through `centre`. Rows are padded, so a place off
/// the board is no free cell.
fn cells_at(centre: Cell, lines: [u16; 4]) -> impl Iterator<Item = Cell> {
    let mut all = (lines.into_iter().rev()).fold(0, |all, line| all << 16 | u64::from(line));
    iter::from_fn(move || {
        let bit = (all != 0).then(|| all.trailing_zeros() as usize)?;
        all &= all - 1;
        Some(centre.step(bit / 16, (bit % 16) as i32 - CENTRE as i32))
    })
}
