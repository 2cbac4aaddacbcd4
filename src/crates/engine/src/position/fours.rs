//! The quick search for a win by continuous fours, and the defences to one.

use wuziqi_rules::Side;

use super::{
    Position,
    cell::{Cell, CellSet},
    shape::{has_fouls, threat},
    tactics::{Defences, Urgency},
};

/// How many fours in a row the quick search follows unless told otherwise.
pub const USUAL_FOURS: i32 = 16;

/// A quick search for a win by continuous fours. But for its detours, it follows only fours
/// that build on the last one. So it can miss a win, but what it finds is sound.
#[derive(Default)]
pub struct QuickFours {
    /// The fours of the win just found, last first.
    line: Vec<Cell>,
    /// Positions that it may still visit in this search.
    allowance: i32,
    /// How many fours of a run may lead to no other, or lie apart from the last.
    detours: i32,
    /// Positions visited since this was last taken.
    pub nodes: u64,
}

impl QuickFours {
    /// The first move and the plies of a win for the side to move, whose urgency is `Open`.
    #[inline]
    pub fn find(&mut self, position: &mut Position, fours: i32) -> Option<(Cell, i32)> {
        let us = position.to_move();
        if !position.can_make(us, self.worth_trying(position, us)) {
            return None;
        }
        self.line.clear();
        self.allowance = 4 * fours;
        let plies = self.attack(position, None, fours)?;
        Some((*self.line.last()?, plies))
    }

    /// Runs `work` with a slower search that misses fewer wins.
    pub fn with_detours<T>(&mut self, detours: i32, work: impl FnOnce(&mut Self) -> T) -> T {
        self.detours = detours;
        let result = work(self);
        self.detours = 0;
        result
    }

    /// Any four may win if its reply can be a foul; otherwise it must lead to another.
    fn worth_trying(&self, position: &Position, attacker: Side) -> u8 {
        let can_trap = position.can_make(attacker.opponent(), threat::MAYBE_FOUL);
        if can_trap || self.detours > 0 {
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
            position.cells_making(us, self.worth_trying(position, us))
        };
        for cell in cells {
            if fours == 0 || self.allowance <= 0 {
                break;
            }
            let plies = if last.is_none_or(|last| share_a_line(cell, last))
                && is_promising(position, cell)
            {
                self.try_four(position, cell, Some(cell), fours)
            } else if self.detours > 0 {
                self.detours -= 1;
                let plies = self.try_four(position, cell, None, fours);
                self.detours += 1;
                plies
            } else {
                None
            };
            if plies.is_some() {
                self.line.push(cell);
                return plies;
            }
        }
        None
    }

    /// The next four is to share a line with `anchor`, which a detour does not have.
    fn try_four(
        &mut self,
        position: &mut Position,
        cell: Cell,
        anchor: Option<Cell>,
        fours: i32,
    ) -> Option<i32> {
        let us = position.to_move();
        let reply = position.fives_after(cell, us).next()?;
        if !position.is_legal(cell) {
            return None;
        }
        if position.makes(cell, us, threat::WINNING_FOUR) {
            return Some(3);
        }
        self.allowance -= 1;
        self.nodes += 1;
        position.play(cell);
        // The reply to a detour may itself make a point forbidden.
        let next_fours = match anchor {
            None if has_fouls(position.rules().rule(), us.opponent()) => threat::FOUR,
            _ => self.worth_trying(position, us),
        };
        let plies = if !position.is_legal(reply) {
            Some(3)
        } else if position.can_make(us, next_fours) {
            self.nodes += 1;
            position.play(reply);
            let rest = self.attack(position, anchor, fours - 1);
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

/// Whether a four on `cell` leads to another, or its reply may be a foul.
fn is_promising(position: &Position, cell: Cell) -> bool {
    let us = position.to_move();
    let is_trap = |reply| position.makes(reply, us.opponent(), threat::MAYBE_FOUL);
    position.makes(cell, us, threat::FOUR_AND_MORE | threat::WINNING_FOUR)
        || position.fives_after(cell, us).next().is_some_and(is_trap)
}

fn share_a_line(first: Cell, second: Cell) -> bool {
    let across = first.column().abs_diff(second.column());
    let up = first.row().abs_diff(second.row());
    across.max(up) <= 4 && (across == 0 || up == 0 || across == up)
}
