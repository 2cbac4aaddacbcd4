//! The moves that the attacker tries.

use std::collections::HashSet;

use super::{Method, QuietThreats, ThreatSearch};
use crate::position::{
    cell::{Cell, CellSet},
    shape::{Shape, threat},
    tactics::Urgency,
};

const LOUD: u8 = threat::FOUR | threat::THREE;
/// The two, a four-three, the open four and the five.
const QUICKEST_WIN_BY_A_TWO: i32 = 4;

/// Moves that make neither a four nor a three, but may be threats.
#[derive(Default)]
pub(super) struct QuietMoves {
    pub cells: CellSet,
    /// Whether there might be more if more moves were allowed.
    pub is_cut_short: bool,
}

impl ThreatSearch<'_, '_> {
    pub(super) fn loud_moves(&self) -> CellSet {
        let wanted = match self.query.method {
            Method::Fours => threat::FOUR,
            Method::Threats | Method::All => LOUD,
        };
        self.position.cells_making(self.position.to_move(), wanted)
    }

    /// The quiet moves for a win in `moves`, where there is none by fours alone.
    pub(super) fn quiet_moves(&mut self, moves: i32) -> QuietMoves {
        let mut quiet = QuietMoves::default();
        match self.query.quiet_threats {
            QuietThreats::None => {}
            QuietThreats::Likely if moves >= QUICKEST_WIN_BY_A_TWO => {
                quiet.cells = self.position.twos_beside_fours();
            }
            QuietThreats::Likely => {
                quiet.is_cut_short = self.position.twos_beside_fours() != CellSet::default();
            }
            QuietThreats::All => {
                self.gather_helpers(moves - 2, &mut quiet, &mut HashSet::new());
                quiet.cells &= self.position.free_cells().without(&self.loud_moves());
            }
        }
        quiet
    }

    /// Walks every run of up to `fours` fours, none of which wins, and gathers the points where
    /// one more attacking stone would change it: by adding a four, or by taking away a four that
    /// the defender's replies make. A stone anywhere else threatens nothing, unless a foul is in
    /// question, since any stone might decide that.
    fn gather_helpers(&mut self, fours: i32, quiet: &mut QuietMoves, seen: &mut HashSet<u64>) {
        if fours <= 0 || self.is_interrupted() {
            quiet.is_cut_short = true;
            return;
        }
        let (us, them) = (self.position.to_move(), self.position.to_move().opponent());
        let mut blocks = CellSet::EMPTY;
        for five in self.position.cells_making(them, threat::FIVE) {
            blocks |= self.position.spoilers(five, them);
        }
        quiet.cells |= self.position.cells_making(us, LOUD);
        quiet.cells |= blocks;
        let mut cells = self.position.cells_making(us, threat::FOUR);
        if blocks != CellSet::default() {
            cells &= blocks;
        }
        for four in cells {
            let mut replies = self.position.fives_after(four, us);
            if self.position.makes(four, us, threat::MAYBE_FOUL)
                || replies.any(|reply| self.position.makes(reply, them, threat::MAYBE_FOUL))
            {
                quiet.cells |= self.position.free_cells();
            }
            if !self.position.is_legal(four) {
                continue;
            }
            self.position.play(four);
            if let Urgency::Block(replies) = self.position.urgency() {
                for reply in replies {
                    if seen.insert(self.position.hash_after(reply)) {
                        self.position.play(reply);
                        self.gather_helpers(fours - 1, quiet, seen);
                        self.position.undo();
                    }
                }
            }
            self.position.undo();
        }
    }

    pub(super) fn strongest_first(&mut self, cells: CellSet) -> Vec<Cell> {
        let mut cells: Vec<_> = cells
            .into_iter()
            .filter(|&cell| self.position.is_legal(cell))
            .collect();
        cells.sort_by_cached_key(|&cell| {
            let shapes = self.position.shapes(cell, self.position.to_move());
            let worth = |shape| match shape {
                Shape::OpenThree | Shape::Four => 6,
                Shape::ClosedThree => 3,
                Shape::OpenTwo => 2,
                Shape::ClosedTwo => 1,
                _ => 0,
            };
            -(0..4)
                .map(|direction| worth(shapes.get(direction)))
                .sum::<i32>()
        });
        cells
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use wuziqi_rules::{Game, Rule, RuleSet};

    use super::{
        super::{Answer, ProofQuery, UNLIMITED},
        *,
    };
    use crate::{Limits, limits::Budget, opening::scatter, position::Position};

    #[test]
    fn no_threat_is_left_out() {
        let (rng, stop) = (&mut ChaCha8Rng::seed_from_u64(1), &false.into());
        let (mut quiet_threats, mut less_than_twos) = (0, 0);
        let rules = Rule::GOMOKU.iter().copied().chain([Rule::Renju; 2]);
        for (round, rule) in (0..3500).zip(rules.cycle()) {
            let empty = Game::new(RuleSet::new(rule, 9).unwrap());
            let game = scatter(&empty, 12 + round % 23, rng);
            let budget = &mut Budget::start(&Limits::default(), stop);
            let mut search =
                ThreatSearch::new(Position::from_game(&game), ProofQuery::THREATS, budget);
            let moves = [4, 6, UNLIMITED][round % 3];
            let wins = |search: &mut ThreatSearch, moves| {
                matches!(search.attack_by_fours(moves), Answer::Won(_))
            };
            if game.outcome().is_some()
                || search.position.urgency() != Urgency::Open
                || wins(&mut search, moves)
            {
                continue;
            }
            let (quiet, twos) = (search.quiet_moves(moves).cells, search.position.twos());
            let others = search.position.free_cells().without(&search.loud_moves());
            for cell in search.strongest_first(others) {
                search.position.play(cell);
                search.position.pass();
                if wins(&mut search, moves - 1) {
                    assert!(quiet.contains(cell), "{cell:?} in {game:?}");
                    quiet_threats += 1;
                    less_than_twos += usize::from(!twos.contains(cell));
                }
                search.position.undo();
                search.position.undo();
            }
        }
        assert!(quiet_threats > 100 && less_than_twos > 0);
    }
}
