//! The player's results at exercises of every kind, day by day.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuziqi_coach::Theme;

use super::{Answered, Exercise, Part, Report};
use crate::model::PuzzleResults;

/// Older results no longer move any estimate.
const MOST_KEPT: usize = 2000;
const MOST_RECENT: usize = 200;

/// One result. The file has it as a line: the day, the answer, the difficulty and the themes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Entry {
    /// None for a result from before days were noted.
    pub day: Option<Date>,
    pub answered: Answered,
    pub difficulty: Option<u16>,
    pub themes: Vec<Theme>,
}

const UNKNOWN: &str = "-";

impl From<Entry> for String {
    fn from(entry: Entry) -> Self {
        let day = entry.day.map(|it| it.to_string());
        let difficulty = entry.difficulty.map(|it| it.to_string());
        let mut words = vec![
            day.as_deref().unwrap_or(UNKNOWN),
            entry.answered.into(),
            difficulty.as_deref().unwrap_or(UNKNOWN),
        ];
        words.extend(entry.themes.iter().map(|it| it.name()));
        words.join(" ")
    }
}

impl TryFrom<String> for Entry {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        fn known<T: std::str::FromStr>(word: &str) -> Option<Option<T>> {
            match word {
                UNKNOWN => Some(None),
                _ => word.parse().ok().map(Some),
            }
        }
        let mut words = line.split_whitespace();
        let mut read = || {
            Some(Self {
                day: known(words.next()?)?,
                answered: words.next()?.parse().ok()?,
                difficulty: known(words.next()?)?,
                themes: (words.by_ref().map(|it| it.parse().ok())).collect::<Option<_>>()?,
            })
        };
        read().ok_or("a result is a day, an answer, a difficulty and themes")
    }
}

/// What was done of Today on the day that it was last begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sitting {
    day: Date,
    /// The part of each task.
    done: Vec<Part>,
    /// Whether no exercise was left after the last of them.
    over: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Diary {
    /// Every day that had a result. None is ever dropped.
    days: BTreeSet<Date>,
    /// Oldest first.
    results: Vec<Entry>,
    /// The built-in exercises of the latest day and the one before, each with its day.
    recent: Vec<(Date, Exercise)>,
    today: Option<Sitting>,
}

impl Entry {
    fn of(report: &Report, day: Option<Date>) -> Self {
        Self {
            day,
            answered: report.answered,
            difficulty: report.difficulty,
            themes: report.themes.clone(),
        }
    }
}

fn is_recent(day: Date, today: Date) -> bool {
    day == today || today.yesterday().is_ok_and(|it| it == day)
}

impl Diary {
    pub fn add(&mut self, report: &Report, today: Date) {
        self.days.insert(today);
        self.push(Entry::of(report, Some(today)));
        self.recent.retain(|&(day, _)| is_recent(day, today));
        if let Some(asked @ (Exercise::Puzzle(_) | Exercise::Course(_))) = &report.exercise {
            self.recent.push((today, asked.clone()));
            (self.recent).drain(..self.recent.len().saturating_sub(MOST_RECENT));
        }
    }

    fn push(&mut self, result: Entry) {
        self.results.push(result);
        (self.results).drain(..self.results.len().saturating_sub(MOST_KEPT));
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty()
    }

    /// Begins an empty diary with the puzzle results of the releases that kept none.
    pub fn carry_over(&mut self, puzzles: &PuzzleResults) {
        if self.is_empty() {
            for (puzzle, solved) in puzzles.each_try() {
                let answered = if solved {
                    Answered::Right
                } else {
                    Answered::Wrong
                };
                self.push(Entry::of(&Report::puzzle(puzzle, answered), None));
            }
        }
    }

    pub(super) fn results(&self) -> &[Entry] {
        &self.results
    }

    /// The answers from `day` on, oldest first.
    pub fn since(&self, day: Date) -> impl Iterator<Item = Answered> {
        let recent = self.results.iter().filter(move |it| it.day >= Some(day));
        recent.map(|it| it.answered)
    }

    /// The built-in exercises that were asked today or yesterday.
    pub(super) fn recent(&self, today: Date) -> impl Iterator<Item = &Exercise> {
        let recent = (self.recent.iter()).filter(move |&&(day, _)| is_recent(day, today));
        recent.map(|(_, exercise)| exercise)
    }

    pub(super) fn has_day(&self, day: Date) -> bool {
        self.days.contains(&day)
    }

    /// One more task of Today is done.
    pub fn note_done(&mut self, day: Date, part: Part) {
        let (done, over) = ([self.done_on(day), &[part]].concat(), self.is_over(day));
        self.today = Some(Sitting { day, done, over });
    }

    /// The player is within a task of Today.
    pub fn note_begun(&mut self, day: Date) {
        if !self.is_begun(day) {
            let (done, over) = (Vec::new(), false);
            self.today = Some(Sitting { day, done, over });
        }
    }

    /// A game or the daily puzzle that was played elsewhere does not begin Today.
    pub fn is_begun(&self, day: Date) -> bool {
        self.today.as_ref().is_some_and(|it| it.day == day)
    }

    pub fn note_over(&mut self) {
        self.today.iter_mut().for_each(|it| it.over = true);
    }

    /// The part of each task of Today that was done on `day`.
    pub fn done_on(&self, day: Date) -> &[Part] {
        let sitting = self.today.as_ref().filter(|it| it.day == day);
        sitting.map_or(&[], |it| &it.done)
    }

    pub fn is_over(&self, day: Date) -> bool {
        (self.today.as_ref()).is_some_and(|it| it.day == day && it.over)
    }
}
