//! The puzzles, and how the player has done at them.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuziqi_coach::{Puzzle, PuzzleFilter, PuzzleResult, PuzzleSet, Theme};

use super::Rating;

/// Past this many tries, repeats are forgotten, so that the file stays small.
const MOST_RESULTS: usize = 20_000;

static SET: LazyLock<PuzzleSet> = LazyLock::new(|| {
    PuzzleSet::parse(include_str!("../../assets/puzzles/puzzles.txt"))
        .expect("the built-in puzzles are valid")
});

/// The lessons, and then the rest from the easiest to the hardest.
pub(crate) static PUZZLES: LazyLock<&[Puzzle]> = LazyLock::new(|| SET.puzzles());

/// Each puzzle's index, by its id.
static INDICES: LazyLock<HashMap<u32, usize>> =
    LazyLock::new(|| PUZZLES.iter().map(Puzzle::id).zip(0..).collect());

/// What a puzzle is called on screen: its place in the set, from 1.
pub(crate) fn puzzle_number(puzzle: &Puzzle) -> usize {
    INDICES[&puzzle.id()] + 1
}

pub(crate) fn puzzle_with_id(id: u32) -> Option<&'static Puzzle> {
    INDICES.get(&id).map(|&index| &PUZZLES[index])
}

/// The puzzle of the day, which is the same for everyone on that date.
pub(crate) fn daily_puzzle(today: Date) -> &'static Puzzle {
    let days = today.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24;
    SET.daily(u32::try_from(days).unwrap_or_default())
        .expect("some built-in puzzles are easy")
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PuzzleResults {
    /// Each try, oldest first: the puzzle's id, and whether it was solved without help.
    results: Vec<(u32, bool)>,
}

impl PuzzleResults {
    pub fn add(&mut self, result: PuzzleResult) {
        self.results.push((result.id, result.solved));
        if self.results.len() > MOST_RESULTS {
            self.drop_repeats();
        }
    }

    /// Of the older tries, keeps each puzzle's first, which is rated, and its first solution.
    fn drop_repeats(&mut self) {
        let latest = self
            .results
            .split_off(self.results.len() - MOST_RESULTS / 2);
        let mut seen = HashSet::new();
        self.results.retain(|&result| seen.insert(result));
        self.results.extend(latest);
    }

    /// Each try at a puzzle that this release has, oldest first, and whether it solved it.
    pub fn each_try(&self) -> impl Iterator<Item = (&'static Puzzle, bool)> {
        (self.results.iter()).filter_map(|&(id, solved)| Some((puzzle_with_id(id)?, solved)))
    }

    /// Whether the puzzle was ever solved without help, if it was tried at all.
    pub fn solved(&self, id: u32) -> Option<bool> {
        self.results
            .iter()
            .filter(|result| result.0 == id)
            .map(|result| result.1)
            .max()
    }

    /// How many of `puzzles` were ever solved without help.
    pub fn solved_among<'a>(&self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> usize {
        let solved = self.results.iter().filter(|result| result.1);
        let solved: HashSet<_> = solved.map(|result| result.0).collect();
        let puzzles = puzzles.into_iter();
        puzzles.filter(|it| solved.contains(&it.id())).count()
    }

    /// The player's rating after each try that counts, oldest first. That is the first at each
    /// puzzle, since the answer is known at a later one.
    pub fn ratings(&self) -> Vec<f64> {
        let (mut tried, mut rating) = (HashSet::new(), Rating::default());
        let count = |&(id, solved): &(u32, bool)| {
            let &index = INDICES.get(&id).filter(|_| tried.insert(id))?;
            // The puzzles that teach are there to be got wrong.
            if !solved && PUZZLES[index].lesson.is_some() {
                return None;
            }
            rating = rating.after(PUZZLES[index].rating().into(), solved.into());
            Some(rating.value())
        };
        self.results.iter().filter_map(count).collect()
    }

    /// The player's rating, as it is shown.
    pub fn rating(&self) -> u16 {
        let rating = self.ratings().pop();
        rating.unwrap_or(Rating::default().value()).round() as u16
    }

    /// The puzzle that suits the player now, unless all that `filter` allows are solved.
    pub fn next(&self, filter: PuzzleFilter) -> Option<&'static Puzzle> {
        self.next_past(filter, |_| false)
    }

    /// The same, as if the lessons in each known theme were solved.
    pub fn next_past(
        &self,
        filter: PuzzleFilter,
        is_known: impl Fn(Theme) -> bool,
    ) -> Option<&'static Puzzle> {
        let known = PUZZLES.iter().filter(|it| it.lesson.is_some_and(&is_known));
        let results = (known.map(|it| (it.id(), true)))
            .chain(self.results.iter().copied())
            .map(|(id, solved)| PuzzleResult { id, solved });
        SET.next(filter, self.rating(), &results.collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_tries_keep_the_rating_and_what_was_solved_in_a_short_list() {
        let tries =
            (0..3 * MOST_RESULTS).map(|it| (PUZZLES[it % 97].id(), it % 7 == 0 && it < 300));
        let whole = PuzzleResults {
            results: tries.collect(),
        };
        let mut kept = PuzzleResults::default();
        (whole.results.iter()).for_each(|&(id, solved)| kept.add(PuzzleResult { id, solved }));
        assert!(kept.results.len() <= MOST_RESULTS);
        assert_eq!(kept.ratings(), whole.ratings());
        assert!(
            PUZZLES[..97]
                .iter()
                .all(|it| kept.solved(it.id()) == whole.solved(it.id()))
        );
    }
}
