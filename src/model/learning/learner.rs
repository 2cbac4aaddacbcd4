//! All that is known of the player, seen together.

use jiff::civil::Date;
use wuziqi_rules::Rule;

use super::diary::Entry;
use super::report::theme_of;
use super::{Answered, Diary, Schedule, Skills};
use crate::model::{Course, GameHistory, Level, PuzzleResults, Settings};

#[derive(Clone, Copy)]
pub(crate) struct Learner<'a> {
    pub course: &'a Course,
    pub puzzles: &'a PuzzleResults,
    pub schedule: &'a Schedule,
    pub diary: &'a Diary,
    pub history: &'a GameHistory,
    pub settings: &'a Settings,
    pub today: Date,
}

impl Learner<'_> {
    pub fn skills(&self) -> Skills {
        self.skills_from(|_| true)
    }

    /// The estimates as they were before today's first result.
    pub fn skills_this_morning(&self) -> Skills {
        self.skills_from(|result| result.day < Some(self.today))
    }

    /// Each kind of mistake in a game counts as one miss, after the exercises of that day.
    fn skills_from(&self, counts: impl Fn(&Entry) -> bool) -> Skills {
        let miss = |(day, kind)| Entry {
            day,
            answered: Answered::Wrong,
            difficulty: None,
            themes: Vec::from_iter(theme_of(kind)),
        };
        let in_games = Vec::from_iter(self.history.mistakes_made().map(miss));
        let all = self.diary.results().iter().chain(&in_games);
        let mut results = Vec::from_iter(all.filter(|it| counts(it)));
        results.sort_by_key(|it| it.day);
        Skills::after(results, self.today)
    }

    /// Whether the player did an exercise or finished a game against a level.
    pub fn was_active(&self, day: Date) -> bool {
        self.diary.has_day(day) || self.history.first_on(day).is_some()
    }

    /// A run is not broken until a whole day has gone by.
    pub fn days_in_a_row(&self) -> usize {
        let earlier = std::iter::successors(self.today.yesterday().ok(), |it| it.yesterday().ok());
        earlier.take_while(|&day| self.was_active(day)).count()
            + usize::from(self.was_active(self.today))
    }

    /// The level nearest to the player's rating, or the one that they chose while they have none.
    pub fn fitting_level(&self) -> Level {
        let nearest = self.history.ratings().pop().and_then(|rating| {
            let distance = |it: &Level| it.rating().map(|it| it.abs_diff(rating as u16));
            Level::all(Rule::Freestyle).into_iter().min_by_key(distance)
        });
        nearest.unwrap_or(self.settings.gomoku_level())
    }
}
