//! A lesson of the player's own game, as an exercise.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use wuziqi_coach::{Depth, GameLesson, LessonKind, Prospect, Pupil, Retry, SecondTry, Step, Theme};
use wuziqi_records::{GameResult, Record};
use wuziqi_rules::{Game, Move, Point};

use super::{Level, Match, Player, as_sgf, syllabus};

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
    /// The exercise of `lesson`, or of its turning point if it came too late. There is none where
    /// the answer is proved to lose as well.
    pub fn of(lesson: &GameLesson) -> Option<Self> {
        let lesson = lesson.earlier.as_deref().unwrap_or(lesson);
        (lesson.prospect != Prospect::Lost).then(|| Self::at(lesson))
    }

    /// The mistake of `lesson` itself, too late or not.
    pub fn at(lesson: &GameLesson) -> Self {
        Self {
            position: Game::from_board(lesson.position.board().clone(), lesson.side),
            kind: lesson.kind,
            stones: lesson.stones.clone(),
            answer: lesson.better[0],
            others: lesson.better[1..].to_vec(),
            played: (lesson.played.point()).filter(|_| lesson.is_deep || lesson.kind.is_estimate()),
            is_deep: lesson.is_deep,
        }
    }

    /// The win that `lesson` allowed, to be played from the other side, if it is more than a five.
    pub fn punishing(lesson: &GameLesson) -> Option<Self> {
        let is_worth_playing = !lesson.kind.is_missed_chance() && lesson.moves > 1;
        let (first, start) = (
            lesson.line.first().filter(|_| is_worth_playing)?,
            lesson.line_start(),
        );
        Some(Self {
            position: Game::from_board(start.board().clone(), first.side),
            kind: LessonKind::MissedWin,
            stones: first.stones.clone(),
            answer: first.next.point()?,
            others: Vec::new(),
            played: None,
            is_deep: lesson.is_deep,
        })
    }

    pub fn theme(&self) -> Option<Theme> {
        self.kind.theme(&self.position, self.answer)
    }

    /// The step of the course whose rule of thumb would have found the answer.
    pub fn step(&self) -> Option<&'static Step> {
        match self.theme()? {
            // The first step on fives only tells how the game is played.
            Theme::Five => syllabus().step("five-first"),
            theme => syllabus().teaching(theme),
        }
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
    #[serde(with = "as_sgf")]
    position: Game,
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
            kind: exercise.kind.name().to_owned(),
            stones: names(&exercise.stones),
            answer: exercise.answer.to_string(),
            others: names(&exercise.others),
            played: names(exercise.played.as_slice()),
            deep: exercise.is_deep,
            position: exercise.position,
        }
    }
}

impl TryFrom<Written> for Mistake {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let position = written.position;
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
