//! How threads divide the VCT search: each steps aside from a branch that another is in, if the
//! next one is nearly as urgent, and reads the others' results from the table.

use super::{Branch, VctSearch};
use crate::search::Searcher;

/// A thread steps aside to an attack that is up to this many times as dear, or to a defence
/// that is up to this many times as cheap.
const ASIDE: [f32; 2] = [3.0, 8.0];

impl Searcher<'_, '_> {
    /// An attack within `limit` to follow in place of the `cheapest`, and the cost up to which.
    pub(super) fn attack_aside(
        &self,
        vct: &VctSearch,
        start: usize,
        cheapest: usize,
        limit: f32,
    ) -> Option<(usize, f32)> {
        let most = limit.min(ASIDE[0] * vct.branches[cheapest].cost());
        let (index, branch) = self.vacant(vct, start, cheapest)?.min_by(by_cost)?;
        (branch.cost() <= most).then_some((index, most))
    }

    /// A defence to follow in place of the `dearest`.
    pub(super) fn defence_aside(
        &self,
        vct: &VctSearch,
        start: usize,
        dearest: usize,
    ) -> Option<usize> {
        let (index, branch) = self.vacant(vct, start, dearest)?.max_by(by_cost)?;
        (ASIDE[1] * branch.cost() >= vct.branches[dearest].cost()).then_some(index)
    }

    /// The branches that no thread is in, if one is in the `wanted` branch.
    fn vacant<'v>(
        &self,
        vct: &'v VctSearch,
        start: usize,
        wanted: usize,
    ) -> Option<impl Iterator<Item = (usize, &'v Branch)>> {
        let team = (self.team).filter(|team| team.is_claimed(vct.branches[wanted].key))?;
        let all = vct.branches.iter().enumerate().skip(start);
        Some(all.filter(|(_, branch)| !team.is_claimed(branch.key)))
    }

    pub(super) fn hear_of_others(&self, vct: &mut VctSearch, start: usize) {
        if self.team.is_some() {
            (vct.branches[start..].iter_mut()).for_each(|branch| branch.look_up(self.table));
        }
    }
}

fn by_cost(one: &(usize, &Branch), other: &(usize, &Branch)) -> std::cmp::Ordering {
    one.1.cost().total_cmp(&other.1.cost())
}
