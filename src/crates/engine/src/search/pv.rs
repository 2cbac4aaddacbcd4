//! Reads the principal variation back out of the table.

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Move, Side};

use super::{
    PLY, Searcher,
    query::NodeQuery,
    value::{self, SURE},
    vct::DETOURS,
};
use crate::{
    Limits, ScoredLine,
    limits::Budget,
    position::{
        blocks::Blocks,
        cell::Cell,
        fours::{QuickFours, USUAL_FOURS},
        shape::threat,
        tactics::Urgency,
    },
};

const LONGEST_ESTIMATED_LINE: usize = 24;
/// The most nodes spent on finding again parts of a proof that the table has lost.
const REPAIR_NODES: u64 = 2_000;

impl Searcher<'_, '_> {
    /// The line that starts with `first`. With `may_repair`, gaps in a proof are searched again.
    pub(super) fn line(&mut self, first: Cell, value: i32, may_repair: bool) -> ScoredLine {
        static NEVER: AtomicBool = AtomicBool::new(false);
        let allowance = Limits::nodes(if may_repair { REPAIR_NODES } else { 0 });
        let budget = std::mem::replace(&mut self.budget, Budget::start(&allowance, &NEVER));

        let us = self.position.to_move();
        let winner = value::is_proof(value).then(|| if value > 0 { us } else { us.opponent() });
        let start = self.position.turns();
        let mut moves = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            moves.push(Move::Place(cell.into()));
            let ends_game = self
                .position
                .makes(cell, self.position.to_move(), threat::FIVE);
            self.position.play(cell);
            let goes_on = !ends_game && (winner.is_some() || moves.len() < LONGEST_ESTIMATED_LINE);
            next = if goes_on {
                self.expected_move(winner)
            } else {
                None
            };
        }
        (start..self.position.turns()).for_each(|_| self.position.undo());
        self.budget = budget;
        ScoredLine {
            score: value::to_score(value),
            moves,
        }
    }

    fn expected_move(&mut self, winner: Option<Side>) -> Option<Cell> {
        let us = self.position.to_move();
        match self.position.urgency() {
            Urgency::Wins { cell, .. } | Urgency::Block(Blocks(cell, None)) => Some(cell),
            Urgency::Block(_) if winner == Some(us) => self.winning_move(),
            Urgency::Block(blocks) => {
                (self.remembered_move().filter(|&it| blocks.contains(it))).or(Some(blocks.0))
            }
            Urgency::Full => None,
            Urgency::Lost => {
                let blocks = self.position.cells_making(us.opponent(), threat::FIVE);
                let mut moves = blocks.into_iter().chain(self.position.near_cells());
                moves.find(|&cell| self.position.is_legal(cell))
            }
            Urgency::Open => match winner {
                Some(winner) if winner == us => self.winning_move(),
                Some(_) => self.remembered_move().or_else(|| self.likeliest_defence()),
                None => self.remembered_move(),
            },
        }
    }

    fn remembered_move(&mut self) -> Option<Cell> {
        let cell = self.table.get(self.position.hash())?.best?;
        (self.position.is_free(cell) && self.position.is_legal(cell)).then_some(cell)
    }

    fn winning_move(&mut self) -> Option<Cell> {
        let mut depth = 0;
        loop {
            if self
                .table
                .get(self.position.hash())
                .is_some_and(|entry| entry.reaches(2 * SURE))
            {
                return self.remembered_move();
            }
            let has_vct = self.config.vct_effort.own > 0;
            for detours in 0..=DETOURS * i32::from(has_vct) {
                let find = |fours: &mut QuickFours| fours.find(&mut self.position, 4 * USUAL_FOURS);
                if let Some((cell, _)) = self.fours.with_detours(detours, find) {
                    return Some(cell);
                }
            }
            if self.budget.visit() {
                return None;
            }
            depth += 2 * PLY;
            self.search(NodeQuery::at_root(SURE, 2 * SURE, depth));
        }
    }

    fn likeliest_defence(&mut self) -> Option<Cell> {
        let defences = self.fours.defences(&mut self.position, USUAL_FOURS);
        let threat_points = self
            .position
            .cells_making(self.position.to_move().opponent(), threat::WINNING_FOUR);
        let choices = defences.map(|defences| defences.cells).into_iter();
        choices
            .chain([threat_points, self.position.free_cells()])
            .find_map(|cells| {
                self.rate(cells, 0);
                let rated = std::mem::take(&mut self.moves).into_iter();
                rated
                    .filter(|rated| self.position.is_legal(rated.cell()))
                    .max()
                    .map(|rated| rated.cell())
            })
    }
}
