//! The one schedule of repeats. Whatever was missed comes back until it is got right.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuziqi_rules::Board;

use super::{Answered, Exercise};
use crate::model::Mistake;

/// The days until an exercise comes back: at first, and after each further miss.
const WAITS: [i64; 4] = [1, 2, 4, 7];
/// Beyond this the oldest go: first what is mended, and last the player's own mistakes.
const MOST_KEPT: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    /// Never, for a mistake that is mended. It is kept so that another review does not bring it
    /// back.
    due: Option<Date>,
    misses: u8,
    exercise: Exercise,
}

impl Card {
    fn is_mistake_at(&self, board: &Board) -> bool {
        (self.exercise.as_mistake()).is_some_and(|it| it.position.board() == board)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Schedule {
    /// Oldest first.
    lessons: Vec<Card>,
}

fn after_misses(misses: u8, today: Date) -> Date {
    today.saturating_add(WAITS[usize::from(misses).min(WAITS.len() - 1)].days())
}

impl Schedule {
    fn place(&self, exercise: &Exercise) -> Option<usize> {
        (self.lessons.iter()).position(|card| card.exercise.is_same(exercise))
    }

    /// Whether [`Self::tried`] would change anything.
    pub fn is_moved_by(&self, exercise: &Exercise, answered: Answered) -> bool {
        answered != Answered::Right || self.place(exercise).is_some()
    }

    pub fn tried(&mut self, exercise: &Exercise, answered: Answered, today: Date) {
        match (self.place(exercise), answered) {
            (None, Answered::Right) => {}
            (None, _) => self.begin(exercise.clone(), today),
            (Some(place), Answered::Right) => match exercise.as_mistake() {
                Some(_) => self.lessons[place].due = None,
                None => drop(self.lessons.remove(place)),
            },
            (Some(place), _) => {
                let card = &mut self.lessons[place];
                card.misses = card.misses.saturating_add(1);
                card.due = Some(after_misses(card.misses, today));
                card.exercise = exercise.clone();
            }
        }
    }

    /// Drops an exercise that cannot be got right.
    pub fn forget(&mut self, exercise: &Exercise) {
        self.lessons.retain(|card| !card.exercise.is_same(exercise));
    }

    fn begin(&mut self, exercise: Exercise, today: Date) {
        if self.lessons.len() >= MOST_KEPT {
            let worth = |card: &Card| (card.due.is_some(), card.exercise.as_mistake().is_some());
            let least = (0..self.lessons.len()).min_by_key(|&it| worth(&self.lessons[it]));
            self.lessons.remove(least.unwrap_or_default());
        }
        self.lessons.push(Card {
            due: Some(after_misses(0, today)),
            misses: 0,
            exercise,
        });
    }

    /// All that is still to be got right, each with its day, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = (&Exercise, Date)> {
        let askable = (self.lessons.iter()).filter(|card| card.exercise.position().is_some());
        askable.filter_map(|card| Some((&card.exercise, card.due?)))
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = (&Exercise, Date)> {
        self.waiting().filter(move |&(_, due)| due <= today)
    }

    /// It looks no exercise up, and so counts a lost one until that is dropped.
    pub fn count_due(&self, today: Date) -> usize {
        let days = self.lessons.iter().filter_map(|card| card.due);
        days.filter(|&due| due <= today).count()
    }

    /// Whether it has a puzzle, or an exercise of the course, that this release lacks.
    pub fn has_lost(&self) -> bool {
        (self.lessons.iter()).any(|card| card.exercise.position().is_none())
    }

    pub fn drop_lost(&mut self) {
        (self.lessons).retain(|card| card.exercise.position().is_some());
    }
}

/// The player's own mistakes, which a review puts here before they are ever tried.
impl Schedule {
    /// An estimate makes no exercise.
    pub fn would_add(&self, mistake: &Mistake) -> bool {
        let is_other = |card: &Card| card.exercise.as_mistake() != Some(mistake);
        !mistake.kind.is_estimate() && self.lessons.iter().all(is_other)
    }

    /// Whether a mistake has this position.
    pub fn has(&self, board: &Board) -> bool {
        self.lessons.iter().any(|card| card.is_mistake_at(board))
    }

    /// Drops the mistake with this position.
    pub fn withdraw(&mut self, board: &Board) {
        self.lessons.retain(|card| !card.is_mistake_at(board));
    }

    /// A position that is there already keeps its day, and takes the newer answers.
    pub fn add(&mut self, mistake: &Mistake, today: Date) {
        if !self.would_add(mistake) {
            return;
        }
        let exercise = Exercise::Mistake(mistake.clone());
        match self.place(&exercise) {
            Some(place) => self.lessons[place].exercise = exercise,
            None => self.begin(exercise, today),
        }
    }

    fn mistakes(&self) -> impl Iterator<Item = (&Mistake, Date)> {
        (self.waiting()).filter_map(|(exercise, due)| Some((exercise.as_mistake()?, due)))
    }

    pub fn unmended(&self) -> usize {
        self.mistakes().count()
    }

    /// The one that is due soonest, and when.
    pub fn next_mistake(&self) -> Option<(&Mistake, Date)> {
        self.mistakes().min_by_key(|&(_, due)| due)
    }

    pub fn due_mistake(&self, today: Date) -> Option<&Mistake> {
        (self.next_mistake()).and_then(|(mistake, due)| (due <= today).then_some(mistake))
    }
}
