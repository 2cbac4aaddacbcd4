//! The puzzles, and how the player has done at them.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use wuziqi_coach::{Puzzle, PuzzleResult, PuzzleSet};

use super::Rating;

static SET: LazyLock<PuzzleSet> = LazyLock::new(|| {
    PuzzleSet::parse(include_str!("../../assets/puzzles/puzzles.txt"))
        .expect("the built-in puzzles are valid")
});

/// The screens ask for "the only defence", so those with several are left out.
pub(crate) static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let shown = (SET.puzzles().iter()).filter(|rated| rated.defences().len() <= 1);
    shown.map(|rated| rated.puzzle().clone()).collect()
});

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// Each try, oldest first: the puzzle's id, and whether it was solved without help.
    results: Vec<(u32, bool)>,
}

impl Progress {
    pub fn add(&mut self, result: PuzzleResult) {
        self.results.push((result.id, result.solved));
    }

    /// Whether the puzzle was ever solved without help, if it was tried at all.
    pub fn solved(&self, id: u32) -> Option<bool> {
        self.results
            .iter()
            .filter(|result| result.0 == id)
            .map(|result| result.1)
            .max()
    }

    /// The player's rating after each try that counts, oldest first. That is the first at each
    /// puzzle, since the answer is known at a later one.
    #[allow(dead_code)]
    pub fn ratings(&self) -> Vec<f64> {
        let rated = SET.puzzles().iter().map(|it| (it.id(), it.rating()));
        let (mut untried, mut rating): (HashMap<_, _>, _) = (rated.collect(), Rating::default());
        let count = |&(id, solved): &(u32, bool)| {
            rating = rating.after(untried.remove(&id)?.into(), solved.into());
            Some(rating.value())
        };
        self.results.iter().filter_map(count).collect()
    }

    /// The index of the puzzle that suits the player now, unless all are solved.
    pub fn next(&self) -> Option<usize> {
        let results = self
            .results
            .iter()
            .map(|&(id, solved)| PuzzleResult { id, solved });
        wuziqi_coach::next_puzzle(&PUZZLES, &results.collect::<Vec<_>>())
    }
}
