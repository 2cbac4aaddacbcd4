//! Where the attacker's moves come from.

use wuziqi_rules::{Game, Move};

use super::{Attack, Builder, END, Method, NoTree, Verdict};
use crate::{
    Limits,
    position::{blocks::Blocks, cell::Cell, shape::threat, tactics::Urgency},
    solver::{ProofQuery, threats::ThreatSearch},
};

/// A search that need not succeed gets this many nodes more than the first solution took.
const SPARE_NODES: u64 = 200_000;
/// A part with this many moves is worth a search of so many nodes for a quicker win.
const LARGE_MOVES: usize = 150;
const QUICKER_NODES: u64 = 20_000;

impl Builder<'_> {
    /// The proof of a won position.
    pub(super) fn attack(&mut self) -> Result<Attack, NoTree> {
        let hash = self.position.hash();
        if let Some(&attack) = self.attacks.get(&hash) {
            return Ok(attack);
        }
        let attack = match self.last_threat() {
            Some(cell) => Attack { cell, then: END },
            None => {
                let first = self.solved_attack()?;
                let quicker = self.quicker_than(first);
                quicker
                    .filter(|&it| self.moves_after(it) < self.moves_after(first))
                    .unwrap_or(first)
            }
        };
        self.attacks.insert(hash, attack);
        Ok(attack)
    }

    /// The proof that begins with the search's own move.
    pub(super) fn solved_attack(&mut self) -> Result<Attack, NoTree> {
        let cell = self.winning_move(u64::MAX).ok_or(NoTree::Unfinished)?;
        let then = match self.makes(cell, threat::FIVE) {
            true => END,
            false => self.after(Some(cell), Self::fork)?,
        };
        Ok(Attack { cell, then })
    }

    /// Only in renju must a pass lose. Elsewhere the win may rest on the defender having to move.
    pub(super) fn attack_after_pass(&mut self) -> Result<Option<Attack>, NoTree> {
        if !self.position.is_renju() && self.winning_move(self.spare_nodes()).is_none() {
            return Ok(None);
        }
        self.attack().map(Some)
    }

    fn spare_nodes(&self) -> u64 {
        self.solved_in + SPARE_NODES
    }

    /// A threat after which no reply matters. The search keeps the first win that it finds, which
    /// is often a longer one.
    fn last_threat(&mut self) -> Option<Cell> {
        if self.method == Method::Fours || self.position.urgency() != Urgency::Open {
            return None;
        }
        let threes = self
            .position
            .cells_making(self.position.to_move(), threat::THREE);
        threes
            .into_iter()
            .find(|&cell| self.wins_by(Attack { cell, then: END }))
    }

    /// The proof of the quickest win by threes, if that of `first` is large and begins otherwise.
    fn quicker_than(&mut self, first: Attack) -> Option<Attack> {
        if self.moves_after(first) < LARGE_MOVES || self.position.urgency() != Urgency::Open {
            return None;
        }
        let (position, us) = (self.position.clone(), self.position.to_move());
        let quickest = self.budget.lend(QUICKER_NODES, |budget| {
            ThreatSearch::new(position, ProofQuery::THREES, budget).quickest(us, usize::MAX)
        });
        quickest
            .line
            .first()
            .filter(|&&it| it != as_move(Some(first.cell)))?;
        self.note_line(&quickest.line);
        self.solved_attack().ok()
    }

    fn winning_move(&mut self, most_nodes: u64) -> Option<Cell> {
        let hash = self.position.hash();
        let known = match self.position.urgency() {
            Urgency::Wins { cell, .. } => Some(cell),
            // It is forced, but after a pass nothing says that it wins.
            Urgency::Block(Blocks(cell, None)) if most_nodes == u64::MAX => Some(cell),
            _ => self.engine.proved_move(hash),
        };
        let known = self.solved.get(&hash).copied().or(known);
        known.or_else(|| {
            let line = self.solve(most_nodes)?;
            self.note_line(&line);
            self.solved.get(&hash).copied()
        })
    }

    /// Searches a position that the first search never met, or that the table has lost.
    fn solve(&mut self, most_nodes: u64) -> Option<Vec<Move>> {
        let (game, spare_nodes) = (self.game_here()?, self.spare_nodes());
        if self.method == Method::Threats
            && let Some(line) = self.engine.search_vct(&game, spare_nodes, &mut self.budget)
        {
            return Some(line);
        }
        let nodes_left = (self.limits.nodes.unwrap_or(u64::MAX)).saturating_sub(self.budget.nodes);
        let limits = Limits {
            time: (self.limits.time).map(|time| time.saturating_sub(self.budget.elapsed())),
            ..Limits::nodes(nodes_left.min(most_nodes))
        };
        let solution = self.engine.solve(&game, self.method, &limits, self.stop);
        self.budget.nodes += solution.nodes;
        (solution.verdict == Verdict::Win).then_some(solution.line)
    }

    fn game_here(&self) -> Option<Game> {
        let mut game = self.game.clone();
        for turn in self.start..self.position.turns() {
            game.replay(as_move(self.position.turn(turn).0)).ok()?;
        }
        Some(game)
    }

    /// Remembers the winner's moves in a line that it begins.
    pub(super) fn note_line(&mut self, line: &[Move]) {
        if let [Move::Place(point), rest @ ..] = line {
            let cell = Cell::from(*point);
            self.solved.insert(self.position.hash(), cell);
            if let [reply, rest @ ..] = rest {
                let reply = reply.point().map(Cell::from);
                self.after(Some(cell), |it| it.after(reply, |it| it.note_line(rest)));
            }
        }
    }
}

pub(super) fn as_move(cell: Option<Cell>) -> Move {
    cell.map_or(Move::Pass, |cell| Move::Place(cell.into()))
}
