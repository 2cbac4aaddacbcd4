//! The order in which a node tries its moves, and how much less depth the later ones get.

use wuziqi_rules::Side;

use super::{
    MOST_PLIES, Searcher,
    style::{Bonuses, Style},
};
use crate::{
    net::RatedMove,
    position::cell::{Cell, CellMap, CellSet},
};

const HISTORY_LIMIT: i32 = 4096;

/// Which points have been good moves elsewhere in this search. The policy cannot know that.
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

    fn bonus(&self, side: Side, ply: i32, cell: Cell, bonuses: &Bonuses) -> i32 {
        let killer = i32::from(self.killers[ply as usize] == Some(cell)) * bonuses.killer;
        killer + i32::from(self.merit[side as usize][cell]) * bonuses.history / HISTORY_LIMIT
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
    pub fn is_negligible(self, style: &Style) -> bool {
        self.reduced_depth() < -style.pruning_depth
    }
}

/// Hands out a node's moves lazily: the remembered move, then the likely ones by policy, and
/// only when those all lose, every other.
pub struct Picker {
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

impl Picker {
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
            is_wide: depth >= searcher.sight.style.wide_depth,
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
        }
    }

    fn take_best(&mut self, searcher: &mut Searcher) -> Option<RatedMove> {
        let rest = &mut searcher.moves[self.next..];
        let picks = self.next - self.start;
        if picks < Self::PICKS_BEFORE_SORTING {
            rest.swap(0, searcher.evaluator.find_best(rest)?);
        } else if picks == Self::PICKS_BEFORE_SORTING {
            rest.sort_unstable_by(|a, b| b.cmp(a));
        }
        let best = *rest.first()?;
        self.next += 1;
        Some(best)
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
        let (start, side) = (self.moves.len(), self.position.to_move());
        self.evaluator
            .rate(&mut self.position, cells, &mut self.moves);
        let bonuses = &self.sight.style.bonus;
        // Stones from before the search are left out, so that their order does not matter.
        let recent = [1, 2].map(|back| {
            let turn = (ply as usize >= back).then(|| self.position.turns() - back)?;
            self.position.turn(turn).0
        });
        for rated in &mut self.moves[start..] {
            let cell = rated.cell();
            let mut bonus = self.history.bonus(side, ply, cell, bonuses);
            for (stone, near) in recent.into_iter().zip(bonuses.near) {
                bonus += near * i32::from(stone.is_some_and(|stone| stone.is_near(cell)));
            }
            *rated = RatedMove::new(cell, rated.rating() + bonus);
        }
    }
}
