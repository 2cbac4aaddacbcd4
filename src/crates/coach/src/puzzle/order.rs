//! Which puzzle comes next.

use std::collections::HashMap;

use wuziqi_rules::Rule;

use super::Puzzle;

/// A puzzle that was missed comes back only after this many others.
const REST: usize = 10;
/// What a result does to the difficulty aimed at. It settles where two in three are solved.
const STEP_UP: f64 = 0.35;
const STEP_DOWN: f64 = 0.7;

/// One try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleResult {
    /// Its [`Puzzle::id`].
    pub id: u32,
    /// Whether it was solved with no wrong move and no help.
    pub solved: bool,
}

/// How one puzzle has gone.
#[derive(Clone, Copy, Default)]
struct Record {
    tries: usize,
    solved: bool,
    /// How many others must still be tried before it.
    rest_owed: usize,
}

/// The record of each puzzle that was tried, by its id.
pub(super) struct History(HashMap<u32, Record>);

impl History {
    pub(super) fn of(results: &[PuzzleResult]) -> Self {
        let mut records = HashMap::<_, Record>::new();
        for (result, later) in results.iter().zip((0..results.len()).rev()) {
            let record = records.entry(result.id).or_default();
            record.tries += 1;
            record.solved |= result.solved;
            record.rest_owed = REST.saturating_sub(later);
        }
        Self(records)
    }
}

/// The first lesson not yet tried, or else the unsolved puzzle that suits best. An offer is a
/// puzzle, its id, whether it is a lesson, and how far it is from the difficulty aimed at.
pub(super) fn pick<T>(
    offers: impl Iterator<Item = (T, u32, bool, u16)> + Clone,
    history: &History,
) -> Option<T> {
    let record = |id| history.0.get(&id).copied().unwrap_or_default();
    let lesson = (offers.clone()).find(|&(_, id, is_lesson, _)| is_lesson && record(id).tries == 0);
    let nearest = || {
        // The id shuffles the kinds of puzzle that are equally near.
        offers
            .filter(|&(_, id, ..)| !record(id).solved)
            .min_by_key(|&(_, id, _, distance)| {
                (record(id).rest_owed, distance, record(id).tries, id)
            })
    };
    lesson.or_else(nearest).map(|(puzzle, ..)| puzzle)
}

/// The index of the puzzle to offer after `results`, oldest first: each lesson once, in order,
/// and then the unsolved puzzle nearest to the player's level. It is never one of renju, whose
/// fouls the player may not know. `None` when all others are solved.
pub fn next_puzzle(puzzles: &[Puzzle], results: &[PuzzleResult]) -> Option<usize> {
    let step = |level: f64, result: &PuzzleResult| {
        (level + if result.solved { STEP_UP } else { -STEP_DOWN }).clamp(0.0, 10.0)
    };
    let level = results.iter().fold(0.0, step).round() as u8;
    let offers = (puzzles.iter().enumerate())
        .filter(|(_, puzzle)| puzzle.game.rules().rule() != Rule::Renju)
        .map(|(index, puzzle)| {
            let distance = puzzle.difficulty().abs_diff(level).into();
            (index, puzzle.id(), puzzle.lesson.is_some(), distance)
        });
    pick(offers, &History::of(results))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two lessons, then three puzzles of each length from 1 to 4.
    fn puzzles() -> Vec<Puzzle> {
        let line = |index: usize| {
            let lesson = if index < 2 { "four" } else { "-" };
            let moves = (index + 1) / 3;
            format!(
                "{lesson} fours {moves} freestyle 15 black o15 a1 b{}\n",
                index + 1
            )
        };
        Puzzle::parse_all(&(0..14).map(line).collect::<String>()).unwrap()
    }

    fn offered(solved: bool, count: usize) -> Vec<usize> {
        let (puzzles, mut results, mut offered) = (puzzles(), Vec::new(), Vec::new());
        while let Some(index) = next_puzzle(&puzzles, &results).filter(|_| offered.len() < count) {
            results.push(PuzzleResult {
                id: puzzles[index].id(),
                solved,
            });
            offered.push(index);
        }
        offered
    }

    #[test]
    fn lessons_come_first_and_success_leads_to_harder_puzzles() {
        let (strong, weak) = (offered(true, 100), offered(false, 5));
        assert_eq!((&strong[..2], &weak[..2]), (&[0, 1][..], &[0, 1][..]));
        assert_eq!(strong.len(), 14);
        let hardest = |order: &[usize]| {
            order
                .iter()
                .map(|&index| puzzles()[index].difficulty())
                .max()
        };
        assert_eq!((hardest(&weak), hardest(&strong[..9])), (Some(1), Some(3)));
    }

    #[test]
    fn renju_is_never_offered() {
        let renju = Puzzle::parse_all("four fours 1 renju 15 black o15 a1 b1").unwrap();
        assert_eq!(next_puzzle(&renju, &[]), None);
    }

    #[test]
    fn a_missed_puzzle_comes_back_after_a_rest() {
        let weak = offered(false, 20);
        let again = (1..weak.len()).find(|&turn| weak[..turn].contains(&weak[turn]));
        assert_eq!(again, Some(REST + 1));
    }
}
