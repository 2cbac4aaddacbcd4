//! The search of one position below the root.

use super::{
    MOST_PLIES, PLY, Searcher,
    order::{Attempt, Picker, reduction},
    query::Query,
    sharing::Share,
    table::{Bound, Record},
    value::{self, INFINITE, is_loss, is_proof, loss_at, win_at},
};
use crate::{
    net::{Estimate, SCORE_PER_LOGIT},
    position::{
        cell::Cell,
        fours::QuickFours,
        tactics::{Defences, Urgency},
    },
};

/// What a reply to an open three costs: there are so few that they are cheap to follow.
const DEFENCE_COST: i32 = 7;
/// Later moves lose this much depth for each logit by which the estimate is below alpha.
const DEFICIT_REDUCTION: i32 = 7;
const SINGULAR_DEPTH: i32 = 6 * PLY;
/// For each ply left, how far behind the other moves must be for one to be singular.
const SINGULAR_MARGIN: i32 = 17;
/// Moves on the principal line are reduced by this much less.
const PRINCIPAL_RELIEF: i32 = 22;

/// Which moves a node tries first or leaves out.
#[derive(Clone, Copy)]
enum Lead {
    Remembered { cell: Option<Cell>, extension: i32 },
    Excluded(Cell),
}

impl Searcher<'_, '_> {
    /// The value for the side to move, meaningless once the budget is spent.
    pub(super) fn search(&mut self, query: Query) -> i32 {
        let Query {
            alpha,
            beta,
            depth,
            ply,
            ..
        } = query;
        if self.budget.visit() || ply >= MOST_PLIES {
            return 0;
        }
        match self.position.urgency() {
            Urgency::Wins { plies, .. } => return win_at(ply + plies),
            Urgency::Lost => return loss_at(ply + 2),
            Urgency::Block(cell) => {
                let block = Attempt {
                    cell,
                    depth,
                    reduction: None,
                };
                return self.search_move(block, query);
            }
            Urgency::Full => return 0,
            Urgency::Open => {}
        }
        // Nothing found from here can be as quick as a proof that is already known.
        if win_at(ply + 5) <= alpha {
            return win_at(ply + 5);
        }
        if loss_at(ply + 4) >= beta {
            return loss_at(ply + 4);
        }

        let record = self.recall(ply);
        if let Some(record) = record
            && (record.is_proof() || (record.depth >= depth && !query.is_principal()))
            && (record.reaches(beta)
                || record.stays_within(alpha)
                || record.is_proof() && !is_proof(alpha) && !is_proof(beta))
        {
            return record.value;
        }
        let estimate = record.map_or_else(|| self.estimate(), |record| record.estimate);
        // Only positions without a win by fours are stored, so a record spares that search.
        if record.is_none() {
            if query.is_cut_by(estimate) {
                self.leaves.put(self.position.hash(), estimate);
                return estimate.value;
            }
            if let Some((_, plies)) = self.win_by_fours(ply, 0) {
                return win_at(ply + plies);
            }
        }
        let guess = match record {
            Some(record)
                if record.reaches(estimate.value) || record.stays_within(estimate.value) =>
            {
                record.value
            }
            _ => estimate.value,
        };
        if query.is_settled_by(guess, estimate) {
            if record.is_none() {
                self.remember(
                    ply,
                    Record {
                        value: estimate.value,
                        bound: Bound::Exact,
                        depth: 0,
                        best: None,
                        estimate,
                    },
                );
            }
            return guess;
        }

        let extension = record.map_or(0, |record| self.singular_extension(query, record));
        let cell = record.and_then(|record| record.best);
        let (value, best) = self.search_moves(query, guess, Lead::Remembered { cell, extension });
        if !self.budget.is_spent() {
            let bound = match value {
                _ if value >= beta => Bound::AtLeast,
                _ if value <= alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            self.remember(
                ply,
                Record {
                    value,
                    bound,
                    depth,
                    best,
                    estimate,
                },
            );
        }
        value
    }

    pub(super) fn recall(&self, ply: i32) -> Option<Record> {
        let record = self.table.get(self.position.hash())?;
        let value = value::seen_from(record.value, -ply);
        let record = Record { value, ..record };
        // "No quicker win" is true but must not pass for a win, so only its move is kept.
        Some(if is_proof(value) && !record.is_proof() {
            Record {
                value: record.estimate.value,
                bound: Bound::Exact,
                depth: 0,
                ..record
            }
        } else {
            record
        })
    }

    fn remember(&mut self, ply: i32, record: Record) {
        let hash = self.position.hash();
        self.leaves.remove(hash);
        // A thread that is behind must not undo the work of one that is ahead.
        if self.claims.is_some()
            && self
                .table
                .get(hash)
                .is_some_and(|old| old.outweighs(&record))
        {
            return;
        }
        let value = value::seen_from(record.value, ply);
        self.table.put(hash, Record { value, ..record });
    }

    /// The first move and the plies of a quick win by fours, which is remembered.
    pub(super) fn win_by_fours(&mut self, ply: i32, detours: i32) -> Option<(Cell, i32)> {
        let find = |fours: &mut QuickFours| fours.find(&mut self.position, self.sight.fours);
        let found = self.fours.with_detours(detours, find);
        self.budget.nodes += std::mem::take(&mut self.fours.nodes);
        let (cell, plies) = found?;
        let value = win_at(ply + plies);
        self.remember(
            ply,
            Record {
                value,
                bound: Bound::Exact,
                depth: 0,
                best: Some(cell),
                estimate: Estimate {
                    value: value::SURE,
                    ..Estimate::default()
                },
            },
        );
        found
    }

    pub(super) fn defences(&mut self, detours: i32) -> Option<Defences> {
        let find = |fours: &mut QuickFours| fours.defences(&mut self.position, self.sight.fours);
        let defences = self.fours.with_detours(detours, find);
        self.budget.nodes += std::mem::take(&mut self.fours.nodes);
        defences
    }

    /// More depth for the remembered move if no other comes close to it.
    fn singular_extension(&mut self, query: Query, record: Record) -> i32 {
        let is_trusted = record.bound != Bound::AtMost && record.depth >= query.depth - 3 * PLY;
        match record.best {
            Some(cell)
                if query.depth >= SINGULAR_DEPTH && is_trusted && !is_proof(record.value) =>
            {
                let beta = record.value - SINGULAR_MARGIN * query.depth / PLY;
                let others = Query {
                    alpha: beta - 1,
                    beta,
                    depth: query.depth / 2,
                    ..query
                };
                if self
                    .search_moves(others, record.value, Lead::Excluded(cell))
                    .0
                    < beta
                {
                    PLY
                } else {
                    0
                }
            }
            _ => 0,
        }
    }

    /// The best value among the moves, and the move if it beats alpha or resists longest.
    fn search_moves(&mut self, mut query: Query, guess: i32, lead: Lead) -> (i32, Option<Cell>) {
        let Query { depth, ply, .. } = query;
        let defences = self.defences(0);
        let cost = match defences {
            Some(Defences { plies: 4, .. }) => DEFENCE_COST,
            _ => PLY,
        };
        let mut best_value = defences.map_or(-INFINITE, |defences| loss_at(ply + defences.plies));
        let mut best = None;
        let (remembered, mut extension, excluded) = match lead {
            Lead::Remembered { cell, extension } => (cell, extension, None),
            Lead::Excluded(cell) => (None, 0, Some(cell)),
        };
        let deficit = (query.alpha - guess).clamp(0, 2 * SCORE_PER_LOGIT);
        let leaning = deficit * DEFICIT_REDUCTION / SCORE_PER_LOGIT
            - i32::from(query.is_principal()) * PRINCIPAL_RELIEF;

        let mut picker = Picker::new(self, remembered, defences.map(|defences| defences.cells));
        let mut share = self.claims.map(Share::new);
        let mut rank = 0;
        while best_value < query.beta {
            let is_desperate = is_loss(best_value);
            let mut fresh = || {
                let pick = loop {
                    let pick = picker.pick(self, ply, is_desperate)?;
                    if Some(pick.cell) != excluded && self.position.is_legal(pick.cell) {
                        break pick;
                    }
                };
                let attempt = Attempt {
                    cell: pick.cell,
                    depth: depth - cost + std::mem::take(&mut extension),
                    reduction: (rank > 0)
                        .then(|| (reduction(pick.gap, rank, depth) + leaning).max(0)),
                };
                rank += 1;
                // Until one move is known not to lose, pruning could invent a loss.
                (is_desperate || !attempt.is_negligible())
                    .then(|| (attempt, self.position.hash_after(pick.cell)))
            };
            let next = match &mut share {
                Some(share) => share.next(is_desperate, fresh),
                None => fresh().map(|(attempt, _)| attempt),
            };
            let Some(attempt @ Attempt { cell, .. }) = next else {
                break;
            };
            let value = self.search_move(attempt, query);
            if self.budget.is_spent() {
                break;
            }
            if value > best_value {
                best_value = value;
                if value > query.alpha || is_loss(value) {
                    best = Some(cell);
                }
                if value >= query.beta {
                    let failed = picker.tried(&self.moves).filter(|&tried| tried != cell);
                    self.history
                        .learn(self.position.to_move(), ply, depth, cell, failed);
                } else {
                    query.alpha = query.alpha.max(value);
                }
            }
            if value::is_win(value) && !is_proof(query.beta) {
                break;
            }
        }
        picker.finish(self);

        // A pass cannot meet a threat, so it matters only where there is none.
        if is_loss(best_value) && self.position.is_renju() && defences.is_none() {
            best_value = best_value.max(self.search_pass(query));
        }
        (best_value.max(loss_at(ply + 2)), best)
    }

    /// The value of a pass, which renju allows, as a last defence.
    pub(super) fn search_pass(&mut self, query: Query) -> i32 {
        self.position.pass();
        let value = -self.search(query.child(query.depth - PLY));
        self.position.undo();
        value
    }

    /// The value of a move.
    #[inline]
    pub(super) fn search_move(&mut self, attempt: Attempt, query: Query) -> i32 {
        let Attempt {
            cell,
            depth,
            reduction,
        } = attempt;
        let hash = self.position.hash_after(cell);
        if let Some(reduction) = reduction
            && let Some(estimate) = self.leaves.get(hash)
            && query.scout(depth - reduction).is_cut_by(estimate)
            && !is_proof(query.alpha)
        {
            self.budget.visit();
            return -estimate.value;
        }
        self.table.prefetch(hash);
        self.position.play(cell);
        let mut value = INFINITE;
        if let Some(reduction) = reduction {
            value = -self.search(query.scout(depth - reduction));
            if value > query.alpha && reduction > 0 && depth > 0 && !value::is_win(value) {
                value = -self.search(query.scout(depth));
            }
        }
        if reduction.is_none() || (value > query.alpha && query.is_principal()) {
            value = -self.search(query.child(depth));
        }
        self.position.undo();
        value
    }
}
