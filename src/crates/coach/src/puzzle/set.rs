//! A collection of rated puzzles, and the ways to choose from it.

use std::collections::HashMap;

use wuziqi_rules::Rule;

use super::{Band, ParsePuzzleError, Puzzle, Theme};

/// A player solves about two in three of the puzzles that are rated this far below them.
const COMFORT: u16 = 120;
/// Puzzles this close in rating count as equally suitable, so that themes take turns.
const AS_GOOD: u16 = 60;
const DAILY_BANDS: [Band; 2] = [Band::Easy, Band::Medium];
/// A puzzle that was missed comes back only after this many others.
const REST: usize = 10;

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
struct Tries {
    count: usize,
    is_solved: bool,
    /// How many others must still be tried before it.
    rest_owed: usize,
}

/// Which puzzles are wanted. The default allows all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleFilter {
    /// Only those with this theme.
    pub theme: Option<Theme>,
    /// Only those under this rule.
    pub rule: Option<Rule>,
    /// Only those in this band.
    pub band: Option<Band>,
    /// None under the standard rule, for a player who has not met it.
    pub without_standard: bool,
    /// None under renju, for a player who has not learnt its fouls.
    pub without_renju: bool,
}

impl PuzzleFilter {
    /// Whether `puzzle` is wanted.
    pub fn allows(&self, puzzle: &Puzzle) -> bool {
        (self.theme).is_none_or(|theme| puzzle.themes().contains(&theme))
            && self.rule.is_none_or(|rule| puzzle.rule() == rule)
            && self.band.is_none_or(|band| puzzle.band() == band)
            && !(self.without_standard && puzzle.rule() == Rule::Standard)
            && !(self.without_renju && puzzle.rule() == Rule::Renju)
    }
}

/// Rated puzzles, in the order of their file.
///
/// ```
/// use wuziqi_coach::{PuzzleFilter, PuzzleResult, PuzzleSet, Theme};
///
/// let set = PuzzleSet::parse("630 block-three e8,i8 - defend 2 freestyle 15 white e8 f8,g8,h8 a1")?;
/// let mut filter = PuzzleFilter::default();
/// filter.theme = Some(Theme::BlockThree);
/// let id = set.next(filter, 800, &[]).expect("one is unsolved").id();
/// assert_eq!(set.next(filter, 800, &[PuzzleResult { id, solved: true }]), None);
/// # Ok::<(), wuziqi_coach::ParsePuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet(Vec<Puzzle>);

impl PuzzleSet {
    /// Reads one [`Puzzle`] a line. Blank lines and those that start with `#` are passed over.
    ///
    /// # Errors
    ///
    /// At the first other line that is not a rated puzzle.
    pub fn parse(text: &str) -> Result<Self, ParsePuzzleError> {
        (text.lines().zip(1..))
            .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
            .map(|(line, number)| Puzzle::parse(line).ok_or(ParsePuzzleError(number)))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Every puzzle.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.0
    }

    /// The puzzles that `filter` allows.
    pub fn matching(&self, filter: PuzzleFilter) -> impl Iterator<Item = &Puzzle> + Clone {
        self.0.iter().filter(move |puzzle| filter.allows(puzzle))
    }

    /// The puzzle to offer a player of this `rating` after `results`, oldest first. Of those that
    /// `filter` allows, it is each lesson once, in order, and then an unsolved one a little below
    /// the rating. A missed one rests for a while. `None` when all are solved.
    pub fn next(
        &self,
        filter: PuzzleFilter,
        rating: u16,
        results: &[PuzzleResult],
    ) -> Option<&Puzzle> {
        let aim = rating.saturating_sub(COMFORT);
        let mut all_tries = HashMap::<_, Tries>::new();
        for (later, result) in results.iter().rev().enumerate().rev() {
            let tries = all_tries.entry(result.id).or_default();
            tries.count += 1;
            tries.is_solved |= result.solved;
            tries.rest_owed = REST.saturating_sub(later);
        }
        let tries = |puzzle: &Puzzle| all_tries.get(&puzzle.id()).copied().unwrap_or_default();
        let new_lesson =
            (self.matching(filter)).find(|it| it.lesson.is_some() && tries(it).count == 0);
        new_lesson.or_else(|| {
            let unsolved = self.matching(filter).filter(|it| !tries(it).is_solved);
            // The id shuffles the kinds of puzzle that are equally near.
            unsolved.min_by_key(|it| {
                let distance = it.rating().abs_diff(aim) / AS_GOOD;
                (tries(it).rest_owed, distance, tries(it).count, it.id())
            })
        })
    }

    /// The puzzle of the day with this number, such as the days since 1970. It is easy or medium,
    /// of freestyle and never a lesson, and none comes again until all such have come.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        let suits = |rated: &&Puzzle| {
            DAILY_BANDS.contains(&rated.band())
                && rated.rule() == Rule::Freestyle
                && rated.lesson.is_none()
        };
        let mut suitable: Vec<_> = self.0.iter().filter(suits).collect();
        suitable.sort_by_key(|rated| rated.id());
        Some(suitable[(day as usize).checked_rem(suitable.len())?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A lesson rated 500, and then one for each hundred up to 1800. The odd hundreds are renju.
    fn set() -> PuzzleSet {
        let line = |row: usize| {
            let lesson = if row == 1 { "five" } else { "-" };
            let rule = if row > 1 && row % 2 == 1 {
                "renju"
            } else {
                "freestyle"
            };
            let theme = if row == 9 { "forced-foul" } else { "five" };
            let rating = 400 + 100 * row;
            format!("{rating} {theme} o15 {lesson} fours 1 {rule} 15 black o15 a1 b{row}\n")
        };
        PuzzleSet::parse(&(1..=14).map(line).collect::<String>()).unwrap()
    }

    #[test]
    fn the_lesson_comes_first_and_then_the_rating_chooses() {
        let (set, mut results) = (set(), Vec::new());
        let mut offer = |filter, solved| {
            let next = set.next(filter, 1420, &results)?;
            let id = next.id();
            results.push(PuzzleResult { id, solved });
            Some(next.rating())
        };
        let all = PuzzleFilter::default();
        assert_eq!(offer(all, false), Some(500));
        assert_eq!(offer(all, false), Some(1300));
        assert!(matches!(offer(all, true), Some(1200 | 1400)));
        let fouls = PuzzleFilter {
            theme: Some(Theme::ForcedFoul),
            ..all
        };
        assert_eq!(offer(fouls, true), Some(1300));
        assert_eq!(offer(fouls, true), None);
    }

    /// The ids of the first 20 puzzles offered to a player who solves all of them, or none.
    fn offered(solved: bool) -> Vec<u32> {
        let (set, mut results) = (set(), Vec::new());
        while let Some(next) = set.next(PuzzleFilter::default(), 800, &results)
            && results.len() < 20
        {
            let id = next.id();
            results.push(PuzzleResult { id, solved });
        }
        results.iter().map(|result| result.id).collect()
    }

    #[test]
    fn each_puzzle_is_offered_until_it_is_solved_and_a_missed_one_rests_first() {
        assert_eq!(offered(true).len(), 14);
        let weak = offered(false);
        let again = (1..weak.len()).find(|&turn| weak[..turn].contains(&weak[turn]));
        assert_eq!(again, Some(REST + 1));
    }

    #[test]
    fn a_filter_narrows_by_rule_and_band() {
        let ratings = |rule, band, without_renju| {
            let filter = PuzzleFilter {
                rule,
                band,
                without_renju,
                ..PuzzleFilter::default()
            };
            let ratings = |set: PuzzleSet| set.matching(filter).map(Puzzle::rating).collect();
            let ratings: Vec<_> = ratings(set());
            ratings
        };
        let easy = Some(Band::Easy);
        assert_eq!(ratings(None, easy, false), [800, 900, 1000, 1100]);
        assert_eq!(ratings(None, easy, true), [800, 1000]);
        assert_eq!(ratings(Some(Rule::Renju), easy, false), [900, 1100]);
    }

    #[test]
    fn the_daily_puzzle_goes_round_all_that_suit_whatever_their_order() {
        let (set, mut reversed) = (set(), set());
        reversed.0.reverse();
        let days = 20_000..20_004;
        assert!(
            days.clone()
                .all(|day| set.daily(day) == reversed.daily(day))
        );
        let mut ratings: Vec<_> = days.map(|day| set.daily(day).unwrap().rating()).collect();
        ratings.sort_unstable();
        assert_eq!(ratings, [800, 1000, 1200, 1400]);
        assert_eq!(PuzzleSet::parse("").unwrap().daily(1), None);
    }

    #[test]
    fn a_bad_line_is_named() {
        let good = "500 five o15 - fours 1 freestyle 15 black o15 a1 b1";
        for (part, bad) in [
            ("500", "-5"),
            ("five", "six"),
            ("e o15", "e o14"),
            ("e o15", "e o15,z9"),
            ("500 ", ""),
        ] {
            let text = format!("{good}\n{}", good.replacen(part, bad, 1));
            assert_eq!(PuzzleSet::parse(&text), Err(ParsePuzzleError(2)), "{bad}");
        }
    }
}
