//! Which exercise to ask in a theme, and in which theme.

use std::collections::{HashMap, HashSet};

use wuziqi_coach::{Puzzle, PuzzleFilter, Step, Theme};

use super::{Exercise, Learner, Skill};
use crate::model::{CourseExercise, PUZZLES, daily_puzzle, syllabus};

/// A player solves about three in four of the puzzles that are rated this far below them.
const COMFORT: u16 = 200;
/// A puzzle that is rated more than this above the player is out of reach.
const REACH: u16 = 150;
/// A weak theme reaches this much further, since its own misses have lowered the rating.
const FURTHER: u16 = 250;
/// However low the rating, this many puzzles are within reach.
const FEWEST_IN_REACH: usize = 40;
/// A theme that is going well is left out once its puzzles are this far below the player.
const OUTGROWN: u16 = 700;
const GOING_WELL: f64 = 0.85;

/// What there is to choose from.
#[derive(Clone)]
struct Stock<'a> {
    learner: Learner<'a>,
    /// What has its own day in the schedule, or is still fresh in the player's mind.
    resting: Vec<&'a Exercise>,
    puzzles: Vec<&'static Puzzle>,
    tries: HashMap<u32, usize>,
    rating: u16,
    hardest: u16,
}

impl<'a> Stock<'a> {
    fn new(learner: Learner<'a>) -> Self {
        let waiting = learner.schedule.waiting().map(|(exercise, _)| exercise);
        let resting = Vec::from_iter(waiting.chain(learner.diary.recent(learner.today)));
        let id = |exercise: &Exercise| match *exercise {
            Exercise::Puzzle(id) => Some(id),
            _ => None,
        };
        let mut taken: HashSet<_> = resting.iter().copied().filter_map(id).collect();
        taken.insert(daily_puzzle(learner.today).id());
        let met = learner.course.within_rules_met(PuzzleFilter::default());
        let is_free = |it: &&Puzzle| !taken.contains(&it.id()) && met.allows(it);
        let mut puzzles = Vec::from_iter(PUZZLES.iter().filter(is_free));
        puzzles.sort_by_key(|it| it.rating());
        let mut tries = HashMap::new();
        for (puzzle, _) in learner.puzzles.each_try() {
            *tries.entry(puzzle.id()).or_default() += 1;
        }
        let rating = learner.puzzles.rating();
        let floor = puzzles.get(FEWEST_IN_REACH).or(puzzles.last());
        Self {
            learner,
            resting,
            hardest: floor.map_or(0, |it| it.rating()).max(rating + REACH),
            puzzles,
            tries,
            rating,
        }
    }

    /// Leaves only the puzzles that need no theme of `ahead`.
    fn without(&self, ahead: &[Theme]) -> Self {
        let mut stock = self.clone();
        (stock.puzzles).retain(|it| !it.themes().iter().any(|theme| ahead.contains(theme)));
        stock
    }

    /// The least tried of those within reach, and of these the one that teaches the theme by name,
    /// or else the most comfortable.
    fn puzzle(&self, theme: Theme) -> Option<&'static Puzzle> {
        let aim = self.rating.saturating_sub(COMFORT);
        let of_theme = (self.puzzles.iter().copied()).filter(|it| it.themes().contains(&theme));
        of_theme.min_by_key(|it| {
            (
                it.rating() > self.hardest,
                self.tries.get(&it.id()),
                it.lesson != Some(theme),
                it.rating().abs_diff(aim),
            )
        })
    }

    /// The exercises of the steps that are done take turns.
    fn in_course(&self, theme: Theme, skill: Skill, barred: &[&Exercise]) -> Option<Exercise> {
        let is_met = |step: &&Step| step.theme == theme && self.learner.course.is_past(&step.id);
        let all = syllabus()
            .steps()
            .filter(is_met)
            .flat_map(CourseExercise::all_of);
        let mut known = Vec::from_iter(all.map(Exercise::Course));
        known.retain(|it| !barred.contains(&it));
        let turn = skill.tried.checked_rem(known.len())?;
        Some(known.swap_remove(turn))
    }

    /// One that is neither too hard nor a waste of time.
    fn fitting(&self, theme: Theme, skill: Skill) -> Option<Exercise> {
        let hardest = self.hardest + if skill.is_weak() { FURTHER } else { 0 };
        match self.puzzle(theme).filter(|it| it.rating() <= hardest) {
            Some(easy) if easy.rating() + OUTGROWN < self.rating && skill.mastery > GOING_WELL => {
                None
            }
            Some(puzzle) => Some(Exercise::Puzzle(puzzle.id())),
            None => self.in_course(theme, skill, &self.resting),
        }
    }

    fn any(&self, theme: Theme, skill: Skill) -> Option<Exercise> {
        (self.fitting(theme, skill))
            .or_else(|| Some(Exercise::Puzzle(self.puzzle(theme)?.id())))
            .or_else(|| self.in_course(theme, skill, &[]))
    }
}

impl<'a> Learner<'a> {
    /// `None` if only a step of the course that is still to come can teach it.
    pub fn exercise_in(&self, theme: Theme) -> Option<Exercise> {
        Stock::new(*self).any(theme, self.skills().of(theme))
    }

    /// The weakest theme that has a fitting exercise, and that exercise. Somebody who is taking the
    /// course gets the themes that they have met and the next, and more only when those run out.
    pub fn weakest_exercise(&self) -> Option<(Theme, Exercise)> {
        let (stock, skills) = (Stock::new(*self), self.skills());
        // Of the untried themes, those that the first puzzles teach by name matter most.
        let named = Vec::from_iter(PUZZLES.iter().map_while(|it| it.lesson));
        let mut themes = Theme::ALL.to_vec();
        themes.sort_by_key(|it| !named.contains(it));
        skills.sort(&mut themes);
        let weakest = |stock: &Stock<'a>, choose: fn(&Stock<'a>, Theme, Skill) -> _| {
            (themes.iter()).find_map(|&it| Option::zip(Some(it), choose(stock, it, skills.of(it))))
        };
        let ahead = self.course.themes_ahead();
        (ahead.len().min(1)..=ahead.len())
            .find_map(|opened| weakest(&stock.without(&ahead[opened..]), Stock::fitting))
            .or_else(|| weakest(&stock, Stock::any))
    }

    /// The puzzle that suits the player best. It teaches no theme that they know.
    pub fn next_puzzle(&self, filter: PuzzleFilter) -> Option<&'static Puzzle> {
        let (filter, skills) = (self.course.within_rules_met(filter), self.skills());
        (self
            .puzzles
            .next_past(filter, |theme| skills.of(theme).is_known()))
        .or_else(|| self.puzzles.next(filter))
    }
}
