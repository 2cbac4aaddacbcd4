//! Which puzzle comes next.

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

/// The index of the puzzle to offer after `results`, oldest first: each lesson once, in order,
/// and then the unsolved puzzle nearest to the player's level. `None` when all are solved.
pub fn next_puzzle(puzzles: &[Puzzle], results: &[PuzzleResult]) -> Option<usize> {
    let ids: Vec<_> = puzzles.iter().map(Puzzle::id).collect();
    let tries = |index: usize| {
        let id = ids[index];
        results
            .iter()
            .rev()
            .enumerate()
            .filter(move |(_, result)| result.id == id)
    };
    let is_new_lesson =
        |&index: &usize| puzzles[index].lesson.is_some() && tries(index).count() == 0;
    if let Some(lesson) = (0..puzzles.len()).find(is_new_lesson) {
        return Some(lesson);
    }
    let step = |level: f64, result: &PuzzleResult| {
        (level + if result.solved { STEP_UP } else { -STEP_DOWN }).clamp(0.0, 10.0)
    };
    let level = results.iter().fold(0.0, step).round() as u8;
    (0..puzzles.len())
        .filter(|&index| !tries(index).any(|(_, result)| result.solved))
        .min_by_key(|&index| {
            let rest_owed = tries(index)
                .next()
                .map_or(0, |(ago, _)| REST.saturating_sub(ago));
            // The id shuffles the kinds of puzzle that share a difficulty.
            (
                rest_owed,
                puzzles[index].difficulty().abs_diff(level),
                tries(index).count(),
                ids[index],
            )
        })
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
    fn a_missed_puzzle_comes_back_after_a_rest() {
        let weak = offered(false, 20);
        let again = (1..weak.len()).find(|&turn| weak[..turn].contains(&weak[turn]));
        assert_eq!(again, Some(REST + 1));
    }
}
