//! The order in which a node tries its moves, and how much less depth the later ones get.

use std::cmp::Ordering;

use wuziqi_rules::Side;

use super::{MOST_PLIES, Searcher, params::SearchParams};
use crate::{
    net::RatedMove,
    position::cell::{Cell, CellMap, CellSet},
};

const HISTORY_LIMIT: i32 = 4096;

/// Which points have been good moves elsewhere in this game. The policy cannot know that.
pub struct History {
    merit: Box<[CellMap<i16>; 2]>,
    /// For each ply, the move that last refuted a sibling.
    killers: [Option<Cell>; MOST_PLIES as usize + 1],
}

impl Default for History {
    fn default() -> Self {
        Self {
            merit: Box::default(),
            killers: [None; MOST_PLIES as usize + 1],
        }
    }
}

impl History {
    /// As it is two plies later.
    pub fn for_next_move(mut self) -> Self {
        self.killers.rotate_left(2);
        self
    }

    /// Notes that `best` refuted a move where the moves in `failed` did not.
    pub fn learn(
        &mut self,
        side: Side,
        ply: i32,
        depth: i32,
        best: Cell,
        failed: impl Iterator<Item = Cell>,
    ) {
        self.killers[ply as usize] = Some(best);
        let reward = (4 * depth).min(HISTORY_LIMIT / 4);
        for (cell, change) in failed
            .map(|cell| (cell, -reward / 2))
            .chain([(best, reward)])
        {
            let merit = &mut self.merit[side as usize][cell];
            *merit += (change - i32::from(*merit) * change.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

/// A move to try.
#[derive(Clone, Copy)]
pub struct Pick {
    pub cell: Cell,
    /// How far its rating is behind the best.
    pub gap: i32,
}

/// A move, and how deeply it is to be searched.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub cell: Cell,
    pub depth: i32,
    /// With a reduction it is first tried cheaply, against alpha alone.
    pub reduction: Option<i32>,
}

impl Attempt {
    pub fn reduced_depth(self) -> i32 {
        self.depth - self.reduction.unwrap_or(0)
    }

    /// Whether too little depth is left for it to be worth a try.
    pub fn is_negligible(self, params: &SearchParams) -> bool {
        self.reduced_depth() < -params.pruning_depth
    }
}

/// Hands out a node's moves lazily: the remembered move, then the likely ones by policy, and
/// only when those all lose, every other.
pub struct MovePicker {
    remembered: Option<Cell>,
    /// The moves that are not yet known to lose, where a threat limits them.
    defences: Option<CellSet>,
    /// Whether the likely moves are all the near ones, and not just the close ones.
    is_wide: bool,
    stage: Stage,
    /// Where this node's list starts in the searcher's, and its next move.
    start: usize,
    next: usize,
    top_rating: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Remembered,
    Unrated,
    Likely,
    Remote,
}

impl MovePicker {
    /// After this many picks the node will probably want them all, so the rest are sorted.
    const PICKS_BEFORE_SORTING: usize = 12;

    pub fn new(
        searcher: &Searcher,
        remembered: Option<Cell>,
        defences: Option<CellSet>,
        depth: i32,
    ) -> Self {
        let is_sensible = |&cell: &Cell| {
            searcher.position.is_free(cell) && defences.is_none_or(|set| set.contains(cell))
        };
        let start = searcher.moves.len();
        let remembered = remembered.filter(is_sensible);
        Self {
            remembered,
            defences,
            is_wide: depth >= searcher.config.params.wide_depth,
            stage: Stage::Remembered,
            start,
            next: start,
            top_rating: 0,
        }
    }

    /// The next move. `is_desperate` says that every move so far has lost.
    #[inline]
    pub fn pick(&mut self, searcher: &mut Searcher, ply: i32, is_desperate: bool) -> Option<Pick> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::Unrated;
            if let Some(cell) = self.remembered {
                return Some(Pick { cell, gap: 0 });
            }
        }
        loop {
            if let Some(rated) = self.take_best(searcher) {
                if self.next == self.start + 1 {
                    self.top_rating = rated.rating();
                }
                if Some(rated.cell()) != self.remembered {
                    return Some(Pick {
                        cell: rated.cell(),
                        gap: (self.top_rating - rated.rating()).max(0),
                    });
                }
                continue;
            }
            let position = &searcher.position;
            let likely = || match self.is_wide {
                true => position.near_cells(),
                false => position.close_cells(),
            };
            let cells;
            (self.stage, cells) = match (self.stage, self.defences) {
                (Stage::Unrated, Some(defences)) => (Stage::Remote, defences),
                (Stage::Unrated, None) => (Stage::Likely, likely()),
                (Stage::Likely, _) if is_desperate => {
                    (Stage::Remote, position.free_cells().without(&likely()))
                }
                _ => return None,
            };
            searcher.rate(cells, ply);
            self.line_up(searcher);
        }
    }

    fn take_best(&mut self, searcher: &mut Searcher) -> Option<RatedMove> {
        let best = *searcher.moves.get(self.next)?;
        self.next += 1;
        self.line_up(searcher);
        Some(best)
    }

    /// Brings the next move to the front a turn early, so that what is known of its position
    /// has come from memory by the time that it is tried.
    fn line_up(&self, searcher: &mut Searcher) {
        let rest = &mut searcher.moves[self.next..];
        match (self.next - self.start).cmp(&Self::PICKS_BEFORE_SORTING) {
            Ordering::Less => {
                if let Some(best) = searcher.evaluator.find_best(rest) {
                    rest.swap(0, best);
                }
            }
            Ordering::Equal => rest.sort_unstable_by(|a, b| b.cmp(a)),
            Ordering::Greater => {}
        }
        if let Some(next) = rest.first() {
            let hash = searcher.position.hash_after(next.cell());
            searcher.eval_cache.prefetch(hash);
        }
    }

    /// The moves handed out so far.
    pub fn tried<'a>(&self, moves: &'a [RatedMove]) -> impl Iterator<Item = Cell> + use<'a> {
        moves[self.start..self.next]
            .iter()
            .map(|rated| rated.cell())
    }

    pub fn finish(self, searcher: &mut Searcher) {
        searcher.moves.truncate(self.start);
    }
}

impl Searcher<'_, '_> {
    /// Appends `cells` to the move list, rated by policy and history.
    pub(super) fn rate(&mut self, cells: CellSet, ply: i32) {
        let bonuses = &self.config.params.bonus;
        let merit = &self.history.merit[self.position.to_move() as usize];
        let killer = self.history.killers[ply as usize];
        // Stones from before the search are left out, so that their order does not matter.
        let recent = [1, 2].map(|back| {
            let turn = (ply as usize >= back).then(|| self.position.turns() - back)?;
            self.position.turn(turn).0
        });
        // A stone that is missing counts for nothing, which spares the loop a branch.
        let worth = |cell: Option<Cell>, bonus| cell.map_or((Cell::default(), 0), |it| (it, bonus));
        let (killer, for_killer) = worth(killer, bonuses.killer);
        let [(last, near_last), (earlier, near_earlier)] =
            [0, 1].map(|back| worth(recent[back], bonuses.near[back]));
        let for_merit = bonuses.history;
        let bonus = move |cell: Cell| {
            for_merit * i32::from(merit[cell]) / HISTORY_LIMIT
                + for_killer * i32::from(cell == killer)
                + near_last * i32::from(last.is_near(cell))
                + near_earlier * i32::from(earlier.is_near(cell))
        };
        self.evaluator
            .rate_plus(&mut self.position, cells, bonus, &mut self.moves);
    }
}
