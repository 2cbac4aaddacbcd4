//! The player's own lessons, which come back as puzzles until they are solved.

use std::sync::atomic::AtomicBool;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuziqi_coach::{Depth, GameLesson, LessonKind, Pupil, Retry, SecondTry};
use wuziqi_records::{GameResult, ReadOptions, Record, read, write_sgf};
use wuziqi_rules::{Board, Game, Move, Point};

use super::{Level, Match, Player};

/// The days until a lesson comes back: at first, and after each miss.
const WAITS: [i64; 4] = [1, 2, 4, 7];
/// Beyond this the oldest go, solved ones first.
const MOST_KEPT: usize = 500;

/// Whom the lessons of `record` are for: the person who played a program, at the depth of the
/// level that they chose, and otherwise both sides. `played` is the match in it, if it is ours.
pub(crate) fn pupil_of(record: &Record, played: Option<&Match>) -> Pupil {
    let person = played.and_then(|it| Some((it, it.terms.lone_human()?)));
    let depth = match person.map(|(played, seat)| played.terms.player(seat.other())) {
        Some(&Player::Computer(Level::Number(level))) => Depth::against_level(level.number()),
        _ => Depth::Beginner,
    };
    let loser = match record.result() {
        Some(GameResult::Win(winner, _)) => Some(winner.opponent()),
        _ => None,
    };
    let side = person.and_then(|(played, seat)| played.side_of(seat));
    Pupil::new(side, depth).lost_by(loser)
}

/// A position in which to mend a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) struct Mistake {
    /// With no moves behind it.
    pub position: Game,
    pub kind: LessonKind,
    /// The shape that there is to see.
    pub stones: Vec<Point>,
    /// A move that mends it. Others may too.
    pub answer: Point,
    /// The other moves that the lesson named.
    others: Vec<Point>,
    /// The mistake itself, where the short search would not show it wrong.
    played: Option<Point>,
    /// Whether it takes a deep search to judge a try.
    is_deep: bool,
}

impl Mistake {
    /// The exercise of `lesson`, or of its turning point if it came too late.
    pub fn of(lesson: &GameLesson) -> Option<Self> {
        let lesson = lesson.earlier.as_deref().unwrap_or(lesson);
        Some(Self {
            position: Game::from_board(lesson.position.board().clone(), lesson.side),
            kind: lesson.kind,
            stones: lesson.stones.clone(),
            answer: *lesson.better.first()?,
            others: lesson.better[1..].to_vec(),
            played: (lesson.played.point()).filter(|_| lesson.is_deep || lesson.kind.is_estimate()),
            is_deep: lesson.is_deep,
        })
    }

    /// Judges a second try. `None` if it is illegal or `stop` was raised.
    pub fn judge(&self, attempt: Move, stop: &AtomicBool) -> Option<Retry> {
        let second_try = SecondTry {
            position: &self.position,
            kind: self.kind,
            is_deep: self.is_deep,
            answers: &[&[self.answer], &self.others[..]].concat(),
            played: self.played.map(Move::from),
        };
        second_try.judge(attempt, stop)
    }
}

/// An exercise as the file has it: SGF, the kind's name, and points.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    position: String,
    kind: String,
    stones: String,
    answer: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    others: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    played: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    deep: bool,
}

impl From<Mistake> for Written {
    fn from(exercise: Mistake) -> Self {
        let names =
            |points: &[Point]| Vec::from_iter(points.iter().map(Point::to_string)).join(" ");
        Self {
            position: write_sgf(&Record::from_game(&exercise.position))
                .trim()
                .to_owned(),
            kind: exercise.kind.name().to_owned(),
            stones: names(&exercise.stones),
            answer: exercise.answer.to_string(),
            others: names(&exercise.others),
            played: names(exercise.played.as_slice()),
            deep: exercise.is_deep,
        }
    }
}

impl TryFrom<Written> for Mistake {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let opened = read(written.position.as_bytes(), &ReadOptions::default()).ok();
        let position = opened.and_then(|it| it.record.game_at(it.record.end()).ok());
        let position = position.ok_or("the position is no SGF record")?;
        let stone = |name: &str| {
            name.parse()
                .ok()
                .filter(|&it| position.board().get(it).is_some())
        };
        let stones = written
            .stones
            .split_whitespace()
            .map(stone)
            .collect::<Option<_>>();
        let free = |name: &str| {
            name.parse()
                .ok()
                .filter(|&it: &Point| position.check(it).is_ok())
        };
        let moves = |names: &str| {
            names
                .split_whitespace()
                .map(free)
                .collect::<Option<Vec<_>>>()
        };
        let answer = free(&written.answer);
        Ok(Self {
            kind: written
                .kind
                .parse()
                .map_err(|_| "no lesson is of this kind")?,
            stones: stones.ok_or("the stones are not in the position")?,
            answer: answer.ok_or("the answer is no legal move")?,
            others: moves(&written.others).ok_or("an answer is no legal move")?,
            played: moves(&written.played)
                .ok_or("the mistake is no legal move")?
                .pop(),
            is_deep: written.deep,
            position,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    /// Never, once it is solved. It is kept so that another review does not bring it back.
    due: Option<Date>,
    misses: u8,
    exercise: Mistake,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mistakes {
    /// Oldest first.
    lessons: Vec<Card>,
}

fn after_misses(misses: u8, today: Date) -> Date {
    today.saturating_add(WAITS[usize::from(misses).min(WAITS.len() - 1)].days())
}

impl Mistakes {
    /// An estimate makes no puzzle.
    pub fn would_add(&self, exercise: &Mistake) -> bool {
        !exercise.kind.is_estimate() && self.lessons.iter().all(|it| it.exercise != *exercise)
    }

    /// Whether an exercise has this position.
    pub fn has(&self, board: &Board) -> bool {
        self.lessons
            .iter()
            .any(|it| it.exercise.position.board() == board)
    }

    /// Drops the exercise with this position.
    pub fn withdraw(&mut self, board: &Board) {
        self.lessons
            .retain(|it| it.exercise.position.board() != board);
    }

    /// A position that is there already keeps its day, and takes the newer answers.
    pub fn add(&mut self, exercise: &Mistake, today: Date) {
        if !self.would_add(exercise) {
            return;
        }
        let is_known = |card: &&mut Card| card.exercise.position == exercise.position;
        if let Some(card) = self.lessons.iter_mut().find(is_known) {
            card.exercise = exercise.clone();
            return;
        }
        if self.lessons.len() >= MOST_KEPT {
            let solved = self.lessons.iter().position(|card| card.due.is_none());
            self.lessons.remove(solved.unwrap_or_default());
        }
        self.lessons.push(Card {
            due: Some(after_misses(0, today)),
            misses: 0,
            exercise: exercise.clone(),
        });
    }

    pub fn tried(&mut self, exercise: &Mistake, solved: bool, today: Date) {
        for card in self
            .lessons
            .iter_mut()
            .filter(|card| card.exercise == *exercise)
        {
            card.misses = card.misses.saturating_add(u8::from(!solved));
            card.due = (!solved).then(|| after_misses(card.misses, today));
        }
    }

    pub fn unsolved(&self) -> usize {
        self.lessons
            .iter()
            .filter(|card| card.due.is_some())
            .count()
    }

    /// The unsolved one that is due soonest, and when.
    pub fn next(&self) -> Option<(&Mistake, Date)> {
        let unsolved = self
            .lessons
            .iter()
            .filter_map(|card| Some((&card.exercise, card.due?)));
        unsolved.min_by_key(|&(_, due)| due)
    }

    pub fn due(&self, today: Date) -> Option<&Mistake> {
        self.next()
            .and_then(|(exercise, due)| (due <= today).then_some(exercise))
    }
}
