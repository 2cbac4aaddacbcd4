//! How deeply a node is searched, beyond what it was asked for.

use std::ops::ControlFlow;

use super::{
    PLY, Searcher,
    node::Lead,
    params::in_doubts,
    query::NodeQuery,
    table::{Bound, TableEntry},
    value::is_proof,
};
use crate::net::Estimate;

/// A shallower node finds its way as cheaply as a reduced one would.
const UNGUIDED_DEPTH: i32 = 4 * PLY;
/// How much further behind than singular the other moves are when they are far behind.
const FAR_BEHIND: i32 = 80;
/// Beyond this ply neither that nor a surprise earns more, so that a line cannot run away.
const FAR_EXTENSION_PLIES: i32 = 24;

impl Searcher<'_, '_> {
    /// The depth that a node deserves: less if its `guess` is unlikely to come back into the
    /// window, or if its `entry` is a poor guide where a good move is expected.
    pub(super) fn deserved_depth(
        &self,
        query: NodeQuery,
        guess: i32,
        estimate: Estimate,
        entry: Option<TableEntry>,
    ) -> i32 {
        let NodeQuery {
            alpha,
            beta,
            mut depth,
            ..
        } = query;
        let reductions = &self.config.params.node;
        let guide = entry.filter(|entry| entry.best.is_some());
        depth -= match guide.map(|entry| depth - entry.depth) {
            _ if depth < UNGUIDED_DEPTH => 0,
            None if query.is_refuting || query.is_principal() => reductions.unguided,
            Some(lack) if lack > UNGUIDED_DEPTH && query.is_principal() => reductions.stale,
            _ => 0,
        };
        if query.is_principal() || [alpha, beta, guess].into_iter().any(is_proof) {
            return depth;
        }
        let below = in_doubts(alpha - guess, estimate.upside) * reductions.per_upside;
        let above = in_doubts(guess - beta, estimate.downside) * reductions.per_downside;
        (depth - (below + above) / 16).max(1)
    }

    /// The depth that the remembered move gains, by how close the others come to it. Where one
    /// of them reaches beta too, that is the node's value.
    pub(super) fn singular_extension(
        &mut self,
        query: NodeQuery,
        entry: TableEntry,
    ) -> ControlFlow<i32, i32> {
        let singular = &self.config.params.singular;
        let is_trusted = entry.bound != Bound::AtMost
            && entry.depth >= query.depth - 3 * PLY
            && !is_proof(entry.value);
        let Some(cell) = entry
            .best
            .filter(|_| is_trusted && query.depth >= singular.depth)
        else {
            return ControlFlow::Continue(0);
        };
        let beta = entry.value - singular.margin * query.depth / PLY;
        let others = NodeQuery {
            alpha: beta - 1,
            beta,
            depth: query.depth / 2,
            ..query
        };
        let (value, _) = self.search_moves(others, 0, Lead::Excluded(cell));
        let is_scout = !query.is_principal();
        if value < beta {
            let is_far = value < beta - FAR_BEHIND && is_scout && query.ply < FAR_EXTENSION_PLIES;
            ControlFlow::Continue(singular.extension + i32::from(is_far) * singular.far_extension)
        } else if singular.cuts
            && is_scout
            && value >= query.beta
            && !is_proof(value)
            && !is_proof(query.beta)
        {
            ControlFlow::Break(value)
        } else if entry.value >= query.beta || query.is_refuting {
            ControlFlow::Continue(-singular.reduction)
        } else {
            ControlFlow::Continue(0)
        }
    }

    /// The depth that a reduced move gains for having come back with `value`.
    pub(super) fn surprise_extension(&self, query: NodeQuery, value: i32) -> i32 {
        let surprise = self.config.params.surprise;
        let is_surprise = value > query.alpha + surprise.margin && !is_proof(query.alpha);
        i32::from(is_surprise && query.ply < FAR_EXTENSION_PLIES) * surprise.extension
    }

    /// What each later move of a node loses for the look of the position.
    pub(super) fn leaning(
        &self,
        query: NodeQuery,
        guess: i32,
        estimate: Estimate,
        entry: Option<TableEntry>,
    ) -> i32 {
        let before = (query.ply as usize)
            .checked_sub(2)
            .and_then(|ply| self.path[ply]);
        let gain = before.map_or(0, |before| estimate.value - before);
        let was_principal = entry.is_some_and(|it| it.bound == Bound::Exact && it.depth > 0);
        let later = &self.config.params.later;
        later.of_position(estimate, query.alpha - guess, gain)
            + i32::from(was_principal && !query.is_principal()) * later.once_principal
    }
}
