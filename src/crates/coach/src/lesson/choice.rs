//! Which mistakes become lessons.

use std::cmp::Reverse;

use wuziqi_rules::Side;

use super::{MOST_LESSONS, Mistake, ProvedGame};

/// Up to three of `mistakes`, plainest first. The one that lost the game is always among them,
/// and a third of one kind only if there is nothing else.
pub(super) fn choose(
    proved: &ProvedGame,
    mut mistakes: Vec<Mistake>,
    loser: Option<Side>,
) -> Vec<Mistake> {
    let last = (mistakes.iter()).rposition(|mistake| Some(proved.side(mistake.index)) == loser);
    let mut chosen: Vec<_> = last.map(|at| mistakes.remove(at)).into_iter().collect();
    mistakes.sort_by_key(|it| (it.kind, it.only_delays, it.attacks(), Reverse(it.index)));
    while chosen.len() < MOST_LESSONS && !mistakes.is_empty() {
        let is_fresh = |next: &Mistake| chosen.iter().filter(|it| it.kind == next.kind).count() < 2;
        let at = mistakes.iter().position(is_fresh).unwrap_or(0);
        chosen.push(mistakes.remove(at));
    }
    chosen.sort_by_key(|it| (it.kind, it.attacks(), it.index));
    chosen
}
