//! Reads a win back out of the search's memory.

use wuziqi_rules::Move;

use super::{ProofQuery, ThreatSearch, UNLIMITED};
use crate::position::{cell::Cell, fours::USUAL_FOURS, shape::threat, tactics::Urgency};

impl ThreatSearch<'_, '_> {
    /// The remembered win, against the reply that lasts longest at each turn.
    pub(super) fn line(&mut self) -> Vec<Move> {
        let (start, mut line) = (self.position.turns(), Vec::new());
        while let Some((cell, needed)) = self.winning_move() {
            line.push(Move::Place(cell.into()));
            if needed == 1 {
                break;
            }
            self.position.play(cell);
            let Some(reply) = self.longest_reply() else {
                break;
            };
            line.push(Move::Place(reply.into()));
            self.position.play(reply);
        }
        (start..self.position.turns()).for_each(|_| self.position.undo());
        line
    }

    fn winning_move(&mut self) -> Option<(Cell, i32)> {
        let remembered = [self.query, ProofQuery::FOURS]
            .into_iter()
            .filter_map(|query| self.memo(query).win)
            .min_by_key(|&(_, needed)| needed);
        let (cell, plies) = match (self.position.urgency(), remembered) {
            (Urgency::Wins { cell, plies }, _) if plies <= 3 => (cell, plies),
            (_, Some((cell, needed))) => return Some((cell, needed.into())),
            _ => self.fours.find(&mut self.position, 4 * USUAL_FOURS)?,
        };
        Some((cell, (plies + 1) / 2))
    }

    pub(super) fn longest_reply(&mut self) -> Option<Cell> {
        let attacker = self.position.to_move().opponent();
        let (replies, _) = self.replies(UNLIMITED).ok()?;
        let lasting = replies.into_iter().max_by_key(|&cell| {
            self.position.play(cell);
            let needed = self.winning_move().map(|(_, needed)| needed);
            self.position.undo();
            needed
        });
        lasting.or_else(|| {
            let gestures = [threat::FIVE, threat::WINNING_FOUR]
                .map(|wanted| self.position.cells_making(attacker, wanted));
            let mut cells = gestures
                .into_iter()
                .flatten()
                .chain(self.position.near_cells());
            cells.find(|&cell| self.position.is_legal(cell))
        })
    }
}
