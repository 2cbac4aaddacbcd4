use strum::{IntoStaticStr, VariantArray};
use wuziqi_engine::Score;

use crate::score::{is_better, is_lost};

/// Above this, a move that let a proved win go is taken to be a slower win.
pub(super) const STILL_WINNING: f64 = 0.9;
/// The least winning chance that each grade gives away.
const DROPS: [(f64, Grade); 3] = [
    (0.30, Grade::Blunder),
    (0.18, Grade::Mistake),
    (0.08, Grade::Inaccuracy),
];

/// How good a move was, from best to worst. Saved reviews hold its place in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// No move was better.
    Best,
    /// It gave little away.
    Good,
    /// It gave something away.
    Inaccuracy,
    /// It gave much away.
    Mistake,
    /// It changed the likely result.
    Blunder,
}

impl Grade {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The grade of a move that scores `played` where the best move scores `best`.
    pub(crate) fn of(best: Score, played: Score) -> Self {
        match (best, played) {
            _ if !is_better(best, played) => Self::Best,
            (Score::Win(1), _) if played.win_chance() >= STILL_WINNING => Self::Mistake,
            (Score::Loss(_), _) | (_, Score::Win(_)) => Self::Good,
            _ if played.win_chance() >= STILL_WINNING || is_lost(best) => Self::Good,
            (_, Score::Loss(_)) => Self::Blunder,
            _ => {
                let drop = best.win_chance() - played.win_chance();
                let reached = DROPS.into_iter().find(|&(least, _)| drop >= least);
                reached.map_or(Self::Good, |(_, grade)| grade)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Grade::*, Score::*, *};

    #[test]
    fn proofs_decide_before_chances_do() {
        for (best, played, grade) in [
            (Win(3), Win(3), Best),
            (Win(3), Win(15), Good),
            (Win(1), Win(3), Mistake),
            (Win(1), Estimate(100_000), Mistake),
            (Win(1), Loss(2), Blunder),
            (Win(5), Estimate(100_000), Good),
            (Win(5), Estimate(0), Blunder),
            (Win(5), Draw, Blunder),
            (Draw, Draw, Best),
            (Estimate(0), Loss(20), Blunder),
            (Estimate(-100_000), Loss(2), Good),
            (Loss(20), Loss(2), Good),
        ] {
            assert_eq!(Grade::of(best, played), grade, "{best:?} {played:?}");
        }
    }

    #[test]
    fn the_grade_worsens_step_by_step() {
        let mut grades: Vec<_> = (0..2000)
            .map(|drop| Grade::of(Draw, Estimate(-drop)))
            .collect();
        grades.dedup();
        assert_eq!(grades, [Best, Good, Inaccuracy, Mistake, Blunder]);
    }
}
