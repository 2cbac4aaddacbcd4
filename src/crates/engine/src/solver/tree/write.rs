//! Writes a proof out as variations.

use wuziqi_rules::{Game, Move, Side, Variation};

use super::{Attack, Builder, END, ForkId, attack::as_move};
use crate::{
    position::{cell::Cell, shape::threat},
    solver::{ProofQuery, threats::ThreatSearch},
    tictactoe,
};

/// More moves than fit on any board.
pub(super) const LONGEST_ENDING: usize = 500;
/// The most nodes spent on playing out the main line.
const ENDING_NODES: u64 = 20_000;

impl Builder<'_> {
    pub(super) fn write_attack(&mut self, attack: Attack, is_main: bool) -> Vec<Variation> {
        let next = match self.makes(attack.cell, threat::FIVE) {
            true => Vec::new(),
            false => self.after(Some(attack.cell), |it| it.write_fork(attack.then, is_main)),
        };
        let played = as_move(Some(attack.cell));
        vec![Variation { played, next }]
    }

    pub(super) fn write_fork(&mut self, fork: ForkId, is_main: bool) -> Vec<Variation> {
        if is_main && fork == END {
            return Variation::line(&self.ending().unwrap_or_default());
        }
        let answers = self.forks[fork.0].answers.clone().into_iter().enumerate();
        let write = |(place, (reply, attack))| Variation {
            played: as_move(reply),
            next: self.after(reply, |it| it.write_attack(attack, is_main && place == 0)),
        };
        answers.map(write).collect()
    }

    /// A reply that looks like a defence, and the fours that beat it.
    fn ending(&mut self) -> Option<Vec<Move>> {
        let (us, them) = (self.position.to_move(), self.position.to_move().opponent());
        let fours = self.position.cells_making(us, threat::FOUR);
        let choices = [
            self.position.cells_making(them, threat::FIVE),
            self.choice()?.cells.without(&fours),
            self.position.cells_making(them, threat::WINNING_FOUR),
            self.position.near_cells(),
        ];
        let reply = choices.into_iter().find_map(|cells| {
            let lasting = cells
                .into_iter()
                .filter_map(|cell| Some((self.lasts(cell)?, cell)));
            lasting
                .max_by_key(|&(plies, _)| plies)
                .map(|(_, cell)| cell)
        })?;
        let position = self.after(Some(reply), |it| it.position.clone());
        let run = self.budget.lend(ENDING_NODES, |budget| {
            ThreatSearch::new(position, ProofQuery::FOURS, budget).solve()
        });
        Some([vec![as_move(Some(reply))], run.line].concat())
    }

    fn lasts(&mut self, reply: Cell) -> Option<i32> {
        (self.position.is_legal(reply)).then(|| self.after(Some(reply), Self::plies_by_fours))?
    }
}

/// The whole tree of a decided game, which is small enough to need no reply left out. It begins
/// with `line`.
pub(super) fn tic_tac_toe(game: &mut Game, winner: Side, line: &[Move]) -> Vec<Variation> {
    let mut moves: Vec<_> = game.legal_points().map(Move::Place).collect();
    if game.outcome().is_none() {
        let best = (line.first().copied()).or_else(|| {
            tictactoe::analyse(game, 1)
                .lines
                .first()?
                .moves
                .first()
                .copied()
        });
        moves.sort_by_key(|&it| Some(it) != best);
    }
    if game.to_move() == winner {
        moves.truncate(1);
    }
    let write = |played| {
        game.play(played).ok()?;
        let rest = line.strip_prefix(&[played]).unwrap_or_default();
        let next = tic_tac_toe(game, winner, rest);
        game.undo();
        Some(Variation { played, next })
    };
    moves.into_iter().filter_map(write).collect()
}
