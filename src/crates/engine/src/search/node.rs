//! The search of one position below the root.

use std::ops::ControlFlow;

use super::{
    MOST_PLIES, PLY, Searcher,
    order::{Attempt, MovePicker},
    query::NodeQuery,
    sharing::Share,
    table::{Bound, TableEntry},
    value::{self, INFINITE, is_loss, is_proof, loss_at, win_at},
};
use crate::{
    net::Estimate,
    position::{
        blocks::Blocks,
        cell::Cell,
        fours::QuickFours,
        shape::threat,
        tactics::{Defences, Urgency},
    },
};

/// Which moves a node tries first or leaves out.
#[derive(Clone, Copy)]
pub(super) enum Lead {
    Remembered { cell: Option<Cell>, extension: i32 },
    Excluded(Cell),
}

impl Searcher<'_, '_> {
    /// The value for the side to move, meaningless once the budget is spent.
    pub(super) fn search(&mut self, query: NodeQuery) -> i32 {
        let NodeQuery {
            alpha,
            beta,
            depth,
            ply,
            ..
        } = query;
        if self.budget.visit() || ply >= MOST_PLIES {
            return 0;
        }
        let params = self.config.params;
        self.path[ply as usize] = None;
        match self.position.urgency() {
            Urgency::Wins { plies, .. } => return win_at(ply + plies),
            Urgency::Lost => return loss_at(ply + 2),
            Urgency::Block(blocks) => return self.search_blocks(blocks, query),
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

        let entry = self.recall(ply);
        if let Some(entry) = entry
            && (entry.is_proof()
                || (entry.is_deep_enough(depth, params.entry_slack) && !query.is_principal()))
            && (entry.reaches(beta)
                || entry.stays_within(alpha)
                || entry.is_proof() && !is_proof(alpha) && !is_proof(beta))
        {
            return entry.value;
        }
        let estimate = entry.map_or_else(|| self.estimate(), |entry| entry.estimate);
        self.path[ply as usize] = Some(estimate.value);
        // Only positions without a win by fours are stored, so an entry spares that search.
        if entry.is_none() {
            if query.is_cut_by(estimate, params) {
                self.eval_cache.put(self.position.hash(), estimate);
                return estimate.value;
            }
            if let Some((_, plies)) = self.win_by_fours(ply, 0) {
                return win_at(ply + plies);
            }
        }
        let guess = match entry {
            Some(entry) if entry.reaches(estimate.value) || entry.stays_within(estimate.value) => {
                entry.value
            }
            _ => estimate.value,
        };
        if query.is_settled_by(guess, estimate, params) {
            if entry.is_none() {
                self.remember(
                    ply,
                    TableEntry {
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

        let cell = entry.and_then(|entry| entry.best);
        let query = NodeQuery {
            depth: self.deserved_depth(query, guess, estimate, entry),
            ..query
        };
        let extension = match entry.map(|entry| self.singular_extension(query, entry)) {
            Some(ControlFlow::Break(value)) => return value,
            Some(ControlFlow::Continue(extension)) => extension,
            None => 0,
        };
        let leaning = self.leaning(query, guess, estimate, entry);
        let (value, best) = self.search_moves(query, leaning, Lead::Remembered { cell, extension });
        if !self.budget.is_spent() {
            let bound = query.bound_of(value);
            self.remember(
                ply,
                TableEntry {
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

    /// The value of the better reply to a four. A forced move is never a leaf.
    #[inline]
    fn search_blocks(&mut self, blocks: Blocks, query: NodeQuery) -> i32 {
        let attempt = |cell, reduction| Attempt {
            cell,
            depth: query.depth + self.config.params.block_refund,
            reduction,
        };
        let [first, second] = match blocks {
            Blocks(only, None) => return self.search_move(attempt(only, None), query),
            Blocks(near, Some(far)) => match self.recall(query.ply).and_then(|it| it.best) {
                Some(best) if best == far => [attempt(far, None), attempt(near, Some(0))],
                _ => [attempt(near, None), attempt(far, Some(0))],
            },
        };
        let mut best = (self.search_move(first, query), first.cell);
        if best.0 < query.beta {
            let alpha = query.alpha.max(best.0);
            let value = self.search_move(second, NodeQuery { alpha, ..query });
            if value > best.0 {
                best = (value, second.cell);
            }
        }
        if !self.budget.is_spent() {
            let entry = TableEntry {
                value: best.0,
                bound: query.bound_of(best.0),
                depth: 0,
                best: Some(best.1),
                estimate: Estimate::default(),
            };
            self.remember(query.ply, entry);
        }
        best.0
    }

    pub(super) fn recall(&self, ply: i32) -> Option<TableEntry> {
        let entry = self.table.get(self.position.hash())?;
        let value = value::seen_from(entry.value, -ply);
        let entry = TableEntry { value, ..entry };
        // "No quicker win" is true but must not pass for a win, so only its move is kept.
        Some(if is_proof(value) && !entry.is_proof() {
            TableEntry {
                value: entry.estimate.value,
                bound: Bound::Exact,
                depth: 0,
                ..entry
            }
        } else {
            entry
        })
    }

    fn remember(&mut self, ply: i32, entry: TableEntry) {
        let hash = self.position.hash();
        self.eval_cache.remove(hash);
        if self.config.params.keeps_deeper_entries
            && self
                .table
                .get(hash)
                .is_some_and(|old| old.outweighs(&entry))
        {
            return;
        }
        let value = value::seen_from(entry.value, ply);
        self.table.put(hash, TableEntry { value, ..entry });
    }

    /// The first move and the plies of a quick win by fours, which is remembered.
    pub(super) fn win_by_fours(&mut self, ply: i32, detours: i32) -> Option<(Cell, i32)> {
        let find = |fours: &mut QuickFours| fours.find(&mut self.position, self.config.fours);
        let found = self.fours.with_detours(detours, find);
        self.budget.nodes += std::mem::take(&mut self.fours.nodes);
        let (cell, plies) = found?;
        let value = win_at(ply + plies);
        self.remember(
            ply,
            TableEntry {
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
        let find = |fours: &mut QuickFours| fours.defences(&mut self.position, self.config.fours);
        let defences = self.fours.with_detours(detours, find);
        self.budget.nodes += std::mem::take(&mut self.fours.nodes);
        defences
    }

    /// The best value among the moves, and the move if it beats alpha or resists longest. Each
    /// later move is reduced by `leaning` more.
    pub(super) fn search_moves(
        &mut self,
        mut query: NodeQuery,
        leaning: i32,
        lead: Lead,
    ) -> (i32, Option<Cell>) {
        let NodeQuery { depth, ply, .. } = query;
        let params = self.config.params;
        let defences = match depth >= params.threat_depth {
            true => self.defences(0),
            false => self.position.defences_to_threes(),
        };
        let cost = match defences {
            Some(Defences { plies: 4, .. }) => params.defence_cost,
            _ => PLY,
        };
        let mut best_value = defences.map_or(-INFINITE, |defences| loss_at(ply + defences.plies));
        let mut best = None;
        let (remembered, mut extension, excluded) = match lead {
            Lead::Remembered { cell, extension } => (cell, extension, None),
            Lead::Excluded(cell) => (None, 0, Some(cell)),
        };
        let leaning = leaning
            + match query {
                _ if query.is_principal() => params.later.principal,
                NodeQuery {
                    is_refuting: true, ..
                } => params.later.refuting,
                _ => params.later.refuted,
            };

        let mut picker = MovePicker::new(
            self,
            remembered,
            defences.map(|defences| defences.cells),
            depth,
        );
        let mut share = self.team.map(Share::new);
        let (mut rank, mut after_rise) = (0, 0);
        while best_value < query.beta {
            let is_desperate = is_loss(best_value);
            let mut fresh = || {
                let pick = loop {
                    let pick = picker.pick(self, ply, is_desperate)?;
                    if Some(pick.cell) != excluded && self.position.is_legal(pick.cell) {
                        break pick;
                    }
                };
                let makes = |wanted| {
                    self.position
                        .makes(pick.cell, self.position.to_move(), wanted)
                };
                let is_three = makes(threat::THREE) && !makes(threat::FOUR);
                let leaning = leaning + i32::from(is_three) * params.later.three;
                let attempt = Attempt {
                    cell: pick.cell,
                    depth: depth - cost - after_rise + std::mem::take(&mut extension),
                    reduction: (rank > 0)
                        .then(|| (params.later.of_move(pick.gap, rank, depth) + leaning).max(0)),
                };
                rank += 1;
                // Until one move is known not to lose, pruning could invent a loss.
                (is_desperate || !attempt.is_negligible(params))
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
                } else if value > query.alpha {
                    query.alpha = value;
                    if depth > 2 * PLY && !is_proof(value) {
                        after_rise = params.later.after_rise;
                    }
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
    pub(super) fn search_pass(&mut self, query: NodeQuery) -> i32 {
        self.position.pass();
        let value = -self.search(query.child(query.depth - PLY));
        self.position.undo();
        value
    }

    /// The value of a move.
    #[inline]
    pub(super) fn search_move(&mut self, attempt: Attempt, query: NodeQuery) -> i32 {
        let Attempt {
            cell,
            mut depth,
            reduction,
        } = attempt;
        let (hash, params) = (self.position.hash_after(cell), self.config.params);
        if let Some(reduction) = reduction
            && let Some(estimate) = self.eval_cache.get(hash)
            && query.scout(depth - reduction).is_cut_by(estimate, params)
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
            if value > query.alpha
                && reduction > params.trusted_reduction
                && depth > 0
                && !value::is_win(value)
            {
                depth += self.surprise_extension(query, value);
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
