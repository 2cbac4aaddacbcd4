//! What the shapes alone prove: short wins, forced replies, and the defences to a threat.

use super::{
    Position,
    blocks::Blocks,
    cell::{Cell, CellSet, ROWS},
    shape::{Shape, threat},
};

/// The state of the side to move, as far as it needs no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// `cell` wins within `plies`.
    Wins {
        cell: Cell,
        plies: i32,
    },
    /// The opponent makes five next, whatever is played.
    Lost,
    /// The opponent has a four, and these are the only replies.
    Block(Blocks),
    Full,
    Open,
}

/// The only moves that may stop the opponent's threat. Any other loses within `plies`.
#[derive(Clone, Copy)]
pub struct Defences {
    pub cells: CellSet,
    pub plies: i32,
}

/// Which twos are tried as threats.
#[derive(Clone, Copy)]
pub enum Twos {
    /// Those that the first four of a run would meet, or all if one four leads to another.
    Likely,
    /// Also those that a run reaches only by way of a detour.
    All,
}

impl Position {
    #[inline]
    pub fn urgency(&mut self) -> Urgency {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        if self.can_make(
            us,
            threat::FIVE | threat::WINNING_FOUR | threat::DOUBLE_THREE,
        ) || self.can_make(them, threat::FIVE)
            || self.free_count() == 0
        {
            self.find_urgency()
        } else {
            Urgency::Open
        }
    }

    fn find_urgency(&mut self) -> Urgency {
        let them = self.to_move().opponent();
        if let Some(cell) = self.first_legal(threat::FIVE) {
            return Urgency::Wins { cell, plies: 1 };
        }
        if self.can_make(them, threat::FIVE) {
            return self.blocks().map_or(Urgency::Lost, Urgency::Block);
        }
        if let Some(cell) = self.first_legal(threat::WINNING_FOUR) {
            return Urgency::Wins { cell, plies: 3 };
        }
        if !self.can_make(them, threat::FOUR)
            && let Some(cell) = self.first_legal(threat::DOUBLE_THREE)
        {
            return Urgency::Wins { cell, plies: 5 };
        }
        if self.free_count() == 0 {
            Urgency::Full
        } else {
            Urgency::Open
        }
    }

    /// A legal move of the side to move that makes one of the `wanted` threats.
    pub fn first_legal(&mut self, wanted: u8) -> Option<Cell> {
        if !self.can_make(self.to_move(), wanted) {
            return None;
        }
        self.cells_making(self.to_move(), wanted)
            .into_iter()
            .find(|&cell| self.is_legal(cell))
    }

    /// The moves that may be threats, less those that leave an open three standing.
    pub fn likely_threats(&self, twos: Twos) -> CellSet {
        let us = self.to_move();
        let start_of_run = match twos {
            Twos::Likely => threat::FOUR_AND_MORE,
            Twos::All => threat::FOUR,
        };
        let mut cells = self.cells_making(us, threat::FOUR | threat::THREE);
        cells |= match self.can_make(us, start_of_run) {
            true => self.twos(),
            false => self.twos_beside_fours(),
        };
        if let Some(defences) = self.defences_to_threes() {
            cells &= defences.cells;
        }
        cells
    }

    /// The points where the side to move makes a two and no more.
    pub fn twos(&self) -> CellSet {
        let makes_two = |&cell: &Cell| (0..4).any(|direction| self.makes_two(cell, direction));
        self.quiet_cells().into_iter().filter(makes_two).collect()
    }

    /// The [`Self::twos`] whose line goes through a point that makes a four.
    pub fn twos_beside_fours(&self) -> CellSet {
        let (quiet, mut twos) = (self.quiet_cells(), CellSet::default());
        for four in self.cells_making(self.to_move(), threat::FOUR) {
            for direction in 0..4 {
                // Rows are padded, so a step off the board lands on no free cell.
                for cell in (-4..=4).map(|steps| four.step(direction, steps)) {
                    if cell.row() < ROWS && quiet.contains(cell) && self.makes_two(cell, direction)
                    {
                        twos.insert(cell);
                    }
                }
            }
        }
        twos
    }

    fn quiet_cells(&self) -> CellSet {
        let loud = self.cells_making(self.to_move(), threat::FOUR | threat::THREE);
        self.free_cells().without(&loud)
    }

    fn makes_two(&self, cell: Cell, direction: usize) -> bool {
        let shape = self.shapes(cell, self.to_move()).get(direction);
        matches!(shape, Shape::OpenTwo | Shape::ClosedTwo)
    }

    /// The defences to the opponent's open threes, if there are any. No five may be pending.
    pub fn defences_to_threes(&self) -> Option<Defences> {
        let (us, them) = (self.to_move(), self.to_move().opponent());
        if !self.can_make(them, threat::WINNING_FOUR) {
            return None;
        }
        let fours = self.cells_making(them, threat::WINNING_FOUR).into_iter();
        // A stone far away can change whether a point is a foul, so such a point limits nothing.
        let mut cells = fours
            .filter(|&four| !self.makes(four, them, threat::MAYBE_FOUL))
            .map(|four| self.spoilers(four, them))
            .reduce(|mut common, spoilers| {
                common &= spoilers;
                common
            })?;
        cells |= self.cells_making(us, threat::FOUR);
        Some(Defences { cells, plies: 4 })
    }
}
