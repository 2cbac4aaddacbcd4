//! What a problem asks, and how files say so.

use crate::{error::excerpt, read::text::plain};

/// The root property that holds a [`Kind`].
pub(crate) const PROPERTY: &str = "WZPROBLEM";

/// A task for the side to move that the solver can judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// Win with nothing but fours: VCF.
    Fours,
    /// Win with fours, and moves that threaten a win by fours: VCT.
    Threats,
    /// Win by threats in this many moves. A run of fours is one, and a forced block is none.
    ThreatsIn(u8),
    /// Win with this many more stones, the five included.
    Stones(u8),
    /// Win in any way.
    Win,
    /// Find a move that stops the opponent's forced win.
    Defend,
}

/// What an entry of a book is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A problem to play out.
    Task(Task),
    /// A title page.
    Cover,
    /// "Mark every point that...", or a choice among lettered points.
    MarkPoints,
    /// One that is not known, as the file names it.
    Other(String),
}

impl Task {
    /// Its name in files and in JSON, such as `fours` or `stones-4`.
    pub fn name(self) -> String {
        match self {
            Self::Fours => "fours".into(),
            Self::Threats => "threats".into(),
            Self::ThreatsIn(moves) => format!("threats-{moves}"),
            Self::Stones(stones) => format!("stones-{stones}"),
            Self::Win => "win".into(),
            Self::Defend => "defend".into(),
        }
    }

    /// The task with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        match name.split_once('-') {
            Some(("threats", moves)) => count(moves).map(Self::ThreatsIn),
            Some(("stones", stones)) => count(stones).map(Self::Stones),
            _ => [Self::Fours, Self::Threats, Self::Win, Self::Defend]
                .into_iter()
                .find(|task| task.name() == name),
        }
    }
}

impl Kind {
    /// Its name in files and in JSON.
    pub fn name(&self) -> String {
        match self {
            Self::Task(task) => task.name(),
            Self::Cover => "cover".into(),
            Self::MarkPoints => "mark-points".into(),
            Self::Other(name) => name.clone(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Self {
        let name = name.trim().to_lowercase();
        let known = [Self::Cover, Self::MarkPoints];
        (Task::from_name(&name).map(Self::Task))
            .or_else(|| known.into_iter().find(|kind| kind.name() == name))
            .unwrap_or_else(|| Self::Other(excerpt(&name)))
    }

    /// The kind that a title or a caption names, in English, Chinese or Japanese.
    pub(crate) fn in_words(text: &str) -> Option<Self> {
        const LONGEST: usize = 400;
        let letters = text.chars().take(LONGEST).map(plain);
        let text: String = letters.flat_map(char::to_lowercase).collect();
        let says = |phrases: &str| phrases.split('|').any(|it| text.contains(it));
        let task = if says("mark every|mark all|find every|find all|找全|选择题|選擇題") {
            return Some(Self::MarkPoints);
        } else if says(
            "to defend|and defend|, defend|only defen|find the defen|先防|先守|唯一防|防守题|防守題",
        ) {
            Task::Defend
        } else if let Some(stones) = count_before(&text, "子五连|子五連|步胜|步勝") {
            Task::Stones(stones)
        } else if let Some(moves) = count_before(&text, "手胜|手勝") {
            Task::ThreatsIn(moves)
        } else if let Some(stones) = count_after(&text, "win in |wins in |win with ") {
            Task::Stones(stones)
        } else if says("vct|by threats|continuous threats|追胜|追勝|追詰") {
            Task::Threats
        } else if says("vcf|by fours|continuous fours|冲四胜|衝四勝|沖四勝|连续冲四|連續衝四|四追")
        {
            Task::Fours
        } else {
            return None;
        };
        Some(Self::Task(task))
    }
}

/// The number that ends where one of `phrases` begins, as in `三手胜`.
fn count_before(text: &str, phrases: &str) -> Option<u8> {
    const NUMERALS: &str = "一二三四五六七八九";
    let (before, _) = phrases.split('|').find_map(|it| text.split_once(it))?;
    let before = before.trim_end().replace(['两', '兩'], "二");
    let rest =
        before.trim_end_matches(|c: char| c.is_ascii_digit() || c == '十' || NUMERALS.contains(c));
    let number = &before[rest.len()..];
    let numeral = NUMERALS
        .chars()
        .zip(1..)
        .find(|it| number.chars().eq([it.0]));
    count(number).or(numeral.map(|it| it.1))
}

/// The number that follows one of `phrases`, as in `win in 4`.
fn count_after(text: &str, phrases: &str) -> Option<u8> {
    const WORDS: &str = "one two three four five six seven eight nine";
    let (_, after) = phrases.split('|').find_map(|it| text.split_once(it))?;
    let number = after
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .next()?;
    let word = WORDS.split(' ').zip(1..).find(|it| it.0 == number);
    // "Win with four threes" counts nothing.
    let is_counted = !text.contains("win with ") || after.contains("stone");
    count(number).or(word.map(|it| it.1)).filter(|_| is_counted)
}

fn count(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|&count| count > 0)
}
