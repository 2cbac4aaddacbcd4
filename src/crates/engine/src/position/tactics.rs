//! What the shapes alone prove: short wins, forced replies, and the defences to a threat.

use wuziqi_rules::Side;

use super::{
    Position,
    cell::{Cell, CellSet},
    shape::threat,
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
    /// The opponent has a four, and this is the only reply.
    Block(Cell),
    Full,
    Open,
}

/// The only moves that may stop the opponent's threat. Any other loses within `plies`.
#[derive(Clone, Copy)]
pub struct Defences {
    pub cells: CellSet,
    pub plies: i32,
}

/// How many fours in a row the quick search follows unless told otherwise.
pub const USUAL_FOURS: i32 = 16;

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
            let mut fives = self.cells_making(them, threat::FIVE).into_iter();
            return match (fives.next(), fives.next()) {
                (Some(cell), None) if self.is_legal(cell) => Urgency::Block(cell),
                _ => Urgency::Lost,
            };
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
            .map(|four| {
                self.fives_after(four, them)
                    .chain([four])
                    .collect::<CellSet>()
            })
            .reduce(|mut common, spoilers| {
                common &= spoilers;
                common
            })?;
        cells |= self.cells_making(us, threat::FOUR);
        Some(Defences { cells, plies: 4 })
    }
}

/// A quick search for a win by continuous fours. It follows only fours that build on the last
/// one, so it can miss a win, but what it finds is sound.
#[derive(Default)]
pub struct QuickFours {
    /// The fours of the win just found, last first.
    line: Vec<Cell>,
    /// Positions that it may still visit in this search.
    allowance: i32,
    /// Positions visited since this was last taken.
    pub nodes: u64,
}

impl QuickFours {
    /// The first move and the plies of a win for the side to move, whose urgency is `Open`.
    #[inline]
    pub fn find(&mut self, position: &mut Position, fours: i32) -> Option<(Cell, i32)> {
        let us = position.to_move();
        if !position.can_make(us, Self::worth_trying(position, us)) {
            return None;
        }
        self.line.clear();
        self.allowance = 4 * fours;
        let plies = self.attack(position, None, fours)?;
        Some((*self.line.last()?, plies))
    }

    /// Any four may win if its reply can be a foul; otherwise it must lead to another.
    fn worth_trying(position: &Position, attacker: Side) -> u8 {
        let can_trap = position.can_make(attacker.opponent(), threat::MAYBE_FOUL);
        if can_trap {
            threat::FOUR
        } else {
            threat::FOUR_AND_MORE | threat::WINNING_FOUR
        }
    }

    fn attack(&mut self, position: &mut Position, last: Option<Cell>, fours: i32) -> Option<i32> {
        let (us, them) = (position.to_move(), position.to_move().opponent());
        let cells = if position.can_make(them, threat::FIVE) {
            let Urgency::Block(cell) = position.urgency() else {
                return None;
            };
            position
                .makes(cell, us, threat::FOUR)
                .then(|| CellSet::from_iter([cell]))?
        } else if let Some(cell) = position.first_legal(threat::WINNING_FOUR) {
            self.line.push(cell);
            return Some(3);
        } else {
            position.cells_making(us, Self::worth_trying(position, us))
        };
        for cell in cells {
            if fours == 0 || self.allowance <= 0 {
                break;
            }
            if last.is_none_or(|last| share_a_line(cell, last))
                && let Some(plies) = self.try_four(position, cell, fours)
            {
                self.line.push(cell);
                return Some(plies);
            }
        }
        None
    }

    fn try_four(&mut self, position: &mut Position, cell: Cell, fours: i32) -> Option<i32> {
        let (us, them) = (position.to_move(), position.to_move().opponent());
        let reply = position.fives_after(cell, us).next()?;
        let promising = position.makes(cell, us, threat::FOUR_AND_MORE | threat::WINNING_FOUR)
            || position.makes(reply, them, threat::MAYBE_FOUL);
        if !promising || !position.is_legal(cell) {
            return None;
        }
        if position.makes(cell, us, threat::WINNING_FOUR) {
            return Some(3);
        }
        self.allowance -= 1;
        self.nodes += 1;
        position.play(cell);
        let plies = if !position.is_legal(reply) {
            Some(3)
        } else if position.can_make(us, Self::worth_trying(position, us)) {
            self.nodes += 1;
            position.play(reply);
            let rest = self.attack(position, Some(cell), fours - 1);
            position.undo();
            rest.map(|plies| plies + 2)
        } else {
            None
        };
        position.undo();
        plies
    }

    /// The defences to an open three or to a win by fours that the opponent threatens. The
    /// urgency of the side to move is `Open`.
    pub fn defences(&mut self, position: &mut Position, fours: i32) -> Option<Defences> {
        if let Some(defences) = position.defences_to_threes() {
            return Some(defences);
        }
        position.pass();
        let threat = self.find(position, fours).map(|(_, plies)| {
            let cells = self
                .spoilers(position)
                .unwrap_or_else(|| position.free_cells());
            Defences {
                cells,
                plies: plies + 1,
            }
        });
        position.undo();
        threat
    }

    /// Where one more defending stone could break the win just found: on a point that the win
    /// uses, or where the forced replies would give it a four. `None` if a foul is in question,
    /// since then any stone might.
    fn spoilers(&self, position: &mut Position) -> Option<CellSet> {
        let (attacker, defender) = (position.to_move(), position.to_move().opponent());
        let start = position.turns();
        let mut cells = CellSet::default();
        let mut is_exact = true;
        for (later_fours, &four) in self.line.iter().enumerate().rev() {
            cells |= position.cells_making(defender, threat::FOUR | threat::FIVE);
            cells |= position.fives_after(four, attacker).chain([four]).collect();
            is_exact &= !position.makes(four, attacker, threat::MAYBE_FOUL);
            match position.fives_after(four, attacker).next() {
                Some(reply) if later_fours > 0 => {
                    position.play(four);
                    position.play(reply);
                }
                _ => is_exact &= position.makes(four, attacker, threat::WINNING_FOUR),
            }
        }
        (start..position.turns()).for_each(|_| position.undo());
        is_exact.then_some(cells)
    }
}

fn share_a_line(first: Cell, second: Cell) -> bool {
    let across = first.column().abs_diff(second.column());
    let up = first.row().abs_diff(second.row());
    across.max(up) <= 4 && (across == 0 || up == 0 || across == up)
}
