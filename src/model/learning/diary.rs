//! The player's results at exercises of every kind, day by day.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuziqi_coach::Theme;

use super::{Answered, Report};

/// Older results no longer move any estimate.
const MOST_KEPT: usize = 3000;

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Diary {
    /// Oldest first.
    results: Vec<Entry>,
}

impl Diary {
    pub fn add(&mut self, report: &Report, today: Date) {
        self.results.push(Entry {
            day: Some(today),
            answered: report.answered,
            difficulty: report.difficulty,
            themes: report.themes.clone(),
        });
        (self.results).drain(..self.results.len().saturating_sub(MOST_KEPT));
    }
}
