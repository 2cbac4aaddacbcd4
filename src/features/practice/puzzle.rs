//! One go at a puzzle: how it is reached, its help, and what it does to the rating.

use wuziqi_coach::{Goal, Hint, Proof, PuzzleFilter, PuzzleResult, RatedPuzzle, Topic, explain};
use wuziqi_rules::{Game, Move, Point, Rule};

use super::attempt::{Practice, Task};
use crate::features::{Place, Route, Shared};
use crate::model::{daily_puzzle, puzzle_number};
use crate::tr;

/// The puzzle to offer of those that `filter` allows. Renju waits until its fouls are known.
pub(super) fn suitable(shared: &Shared, mut filter: PuzzleFilter) -> Option<&'static RatedPuzzle> {
    filter.without_renju = !shared.course.knows_fouls();
    shared.puzzles.next(filter)
}

/// Opens `game`, which the puzzle has led to, as a study.
pub(super) fn study(rated: &RatedPuzzle, game: &Game, shared: &mut Shared) {
    let title = tr!(
        shared.look.language,
        "study-of-puzzle",
        number = puzzle_number(rated)
    );
    shared.visit(Place::Study(game.clone(), title));
}

/// How the player gets from a list or a menu to the puzzle that they chose.
pub(super) struct Way {
    /// What the puzzles after it are held to.
    pub filter: PuzzleFilter,
    /// How many screens under the one on top make way for it.
    pub covered: usize,
    /// It waits while the fouls are taught.
    waiting: Option<&'static RatedPuzzle>,
}

impl Way {
    pub fn new(filter: PuzzleFilter, covered: usize) -> Self {
        Self {
            filter,
            covered,
            waiting: None,
        }
    }

    pub fn is_barred(rated: &RatedPuzzle, shared: &Shared) -> bool {
        rated.rule() == Rule::Renju && !shared.course.knows_fouls()
    }

    pub fn open(&mut self, rated: &'static RatedPuzzle, shared: &mut Shared) {
        if Self::is_barred(rated, shared) {
            self.waiting = Some(rated);
            return shared.visit(Place::Fouls);
        }
        (0..=self.covered).for_each(|_| shared.go(Route::Back));
        shared.open(Sitting::begin(rated, self.filter, shared));
    }

    /// Goes on to the puzzle that waited, unless the player left the fouls unlearnt.
    pub fn resume(&mut self, shared: &mut Shared) {
        if let Some(rated) = self.waiting.take()
            && !Self::is_barred(rated, shared)
        {
            self.open(rated, shared);
        }
    }
}

pub(super) struct Sitting {
    pub rated: &'static RatedPuzzle,
    /// What the puzzles after it are held to.
    pub filter: PuzzleFilter,
    pub is_daily: bool,
    /// Whether today's puzzle is another, and has not been tried.
    pub offers_daily: bool,
    /// Whether this is the first try ever, which is the one that is rated.
    pub is_rated: bool,
    pub rating: u16,
    /// What the result did to the rating, once there is one. Later moves change nothing.
    pub change: Option<i32>,
    /// Whether the result is a miss, whatever is played afterwards.
    pub is_missed: bool,
}

impl Sitting {
    pub fn begin(rated: &'static RatedPuzzle, filter: PuzzleFilter, shared: &Shared) -> Practice {
        let (progress, daily) = (&shared.puzzles, daily_puzzle(shared.today).id());
        let sitting = Self {
            rated,
            filter,
            is_daily: rated.id() == daily,
            offers_daily: rated.id() != daily && progress.solved(daily).is_none(),
            is_rated: progress.solved(rated.id()).is_none(),
            rating: progress.rating(),
            change: None,
            is_missed: false,
        };
        let game = &rated.puzzle().game;
        let mut practice = Practice::new(Task::Puzzle(sitting), game.clone());
        // On a stone, one Space too many on the way here plays no move.
        practice.input.cursor = middle_stone(game).unwrap_or(practice.input.cursor);
        practice
    }

    pub fn count(&mut self, solved: bool, shared: &mut Shared) {
        if self.change.is_some() {
            return;
        }
        let (id, before) = (self.rated.id(), shared.puzzles.rating());
        shared.record(
            |shared| &mut shared.puzzles,
            move |it| it.add(PuzzleResult { id, solved }),
        );
        (self.rating, self.is_missed) = (shared.puzzles.rating(), !solved);
        self.change = Some(i32::from(self.rating) - i32::from(before));
    }
}

/// The stone that is the fewest steps from all the others.
fn middle_stone(game: &Game) -> Option<Point> {
    let stones: Vec<_> = game.board().stones().map(|(point, _)| point).collect();
    let steps = |a: Point, b: Point| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
    let to_all = |&a: &Point| -> usize { stones.iter().map(|&b| usize::from(steps(a, b))).sum() };
    stones.iter().copied().min_by_key(to_all)
}

/// The stored solution from the start.
pub(super) fn stored_line(rated: &RatedPuzzle) -> Vec<Move> {
    rated.line().iter().map(|&point| point.into()).collect()
}

/// The first move of `line`, which solves the puzzle from `game`.
pub(super) fn hint_from(rated: &RatedPuzzle, game: &Game, line: &[Move]) -> Option<Hint> {
    let &next = line.first()?;
    let hint = |proof| Hint {
        next,
        reason: explain(game, next),
        proof,
    };
    Some(hint(match rated.puzzle().goal {
        // A four or an open three is plainer than the win that it leads to.
        Goal::Defend(_) if matches!(hint(None).clue(game).topic, Topic::Theirs(_)) => None,
        Goal::Defend(moves) => Some(Proof::StopsWinIn(moves)),
        _ => Some(Proof::WinsIn(line.len().div_ceil(2))),
    }))
}

#[cfg(test)]
mod tests {
    use wuziqi_coach::Shape;

    use super::*;
    use crate::model::PUZZLES;

    #[test]
    fn the_first_hint_of_every_puzzle_lights_stones_and_is_about_its_task() {
        for rated in *PUZZLES {
            let game = &rated.puzzle().game;
            let clue = hint_from(rated, game, &stored_line(rated))
                .unwrap()
                .clue(game);
            let suits = match clue.topic {
                Topic::Theirs(Shape::Four) => true,
                Topic::Theirs(_) | Topic::ThreatOfWinIn(_) => !rated.defences().is_empty(),
                Topic::Own(_) | Topic::WinIn(_) => rated.defences().is_empty(),
                _ => false,
            };
            assert!(suits && !clue.stones.is_empty(), "{clue:?} in {rated}");
        }
    }
}
