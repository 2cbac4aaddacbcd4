//! Exact play where few points still matter. Only here can a draw be proved.

use std::collections::HashMap;

use wuziqi_rules::{Move, Rule, Side};

use super::query::{Solution, Verdict};
use crate::{
    limits::Budget,
    position::{
        Position,
        cell::{Cell, CellSet},
        shape::threat,
        tactics::Urgency,
    },
};

/// An empty 5×5 board is just within reach.
const MOST_LIVE_POINTS: usize = 25;
/// Past this many positions nothing more is remembered, which keeps it under about 70 MB.
const MOST_REMEMBERED: usize = 1_700_000;

/// The points that either side could still use in a five.
fn live_cells(position: &Position) -> CellSet {
    let mut cells = position.cells_making(Side::Black, threat::ALIVE);
    cells |= position.cells_making(Side::White, threat::ALIVE);
    cells
}

pub fn is_within_reach(position: &Position) -> bool {
    live_cells(position).into_iter().count() <= MOST_LIVE_POINTS
}

pub fn solve(mut position: Position, budget: &mut Budget) -> Solution {
    let us = position.to_move();
    for (attacker, verdict) in [(us, Verdict::Win), (us.opponent(), Verdict::Loss)] {
        let mut endgame = Endgame {
            position: &mut position,
            attacker,
            budget,
            known: HashMap::new(),
        };
        if endgame.attacker_wins() {
            return Solution::new(verdict, endgame.line());
        }
    }
    Solution::without_line(match budget.is_spent() {
        true => Verdict::Unknown,
        false => Verdict::Draw,
    })
}

/// Decides whether one side can force a five.
struct Endgame<'a, 'b> {
    position: &'a mut Position,
    attacker: Side,
    budget: &'a mut Budget<'b>,
    known: HashMap<u64, bool>,
}

impl Endgame<'_, '_> {
    /// False once the budget is spent, so that true is always a proof.
    fn attacker_wins(&mut self) -> bool {
        let attacks = self.position.to_move() == self.attacker;
        match self.position.urgency() {
            Urgency::Wins { .. } => return attacks,
            Urgency::Lost => return !attacks,
            _ if !self.position.can_make(self.attacker, threat::ALIVE) => return false,
            _ => {}
        }
        let hash = self.position.hash();
        if let Some(&wins) = self.known.get(&hash) {
            return wins;
        }
        if self.budget.visit() {
            return false;
        }
        let mut moves = self.moves().into_iter();
        let wins = if attacks {
            moves.any(|next| self.wins_after(next))
        } else {
            moves.all(|next| self.wins_after(next))
        };
        if self.known.len() < MOST_REMEMBERED {
            self.known.insert(hash, wins);
        }
        wins
    }

    fn wins_after(&mut self, next: Option<Cell>) -> bool {
        self.make(next);
        let wins = self.attacker_wins();
        self.position.undo();
        wins
    }

    fn make(&mut self, next: Option<Cell>) {
        match next {
            Some(cell) => self.position.play(cell),
            None => self.position.pass(),
        }
    }

    /// The moves worth trying, those in most of the attacker's lines first. `None` is a pass,
    /// which only the defender needs: if the attacker passed, a pass in reply would draw.
    fn moves(&mut self) -> Vec<Option<Cell>> {
        let cells = match self.position.urgency() {
            Urgency::Wins { cell, .. } => return vec![Some(cell)],
            Urgency::Block(blocks) => return blocks.into_iter().map(Some).collect(),
            // Where overlines win, a stone never harms its owner, so a dead point is never best.
            _ if self.position.rules().rule() == Rule::Freestyle => live_cells(self.position),
            _ => self.position.free_cells(),
        };
        let mut moves: Vec<_> = cells
            .into_iter()
            .filter(|&cell| self.position.is_legal(cell))
            .collect();
        moves.sort_by_cached_key(|&cell| {
            let shapes = self.position.shapes(cell, self.attacker);
            -(0..4)
                .map(|direction| (shapes.get(direction) as i32).pow(2))
                .sum::<i32>()
        });
        let may_pass = self.position.is_renju() && self.position.to_move() != self.attacker;
        moves
            .into_iter()
            .map(Some)
            .chain(may_pass.then_some(None))
            .collect()
    }

    /// One way in which the proved win is played out.
    fn line(&mut self) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some(next) = self
            .moves()
            .into_iter()
            .find(|&next| self.is_five(next) || self.wins_after(next))
        {
            line.push(next.map_or(Move::Pass, |cell| Move::Place(cell.into())));
            if self.is_five(next) {
                break;
            }
            self.make(next);
        }
        line
    }

    fn is_five(&self, next: Option<Cell>) -> bool {
        next.is_some_and(|cell| {
            self.position
                .makes(cell, self.position.to_move(), threat::FIVE)
        })
    }
}
