//! A finished review and its lessons as one root property of the game's record.
//!
//! The value is words with spaces between them. The first is the version and the second names the
//! game; each of the rest is a letter for what it holds and then fields with commas between them.
//! Points are two letters, column and row from `a`, and `zz` is a pass.

use std::str::FromStr;

use strum::VariantArray;
use thiserror::Error;
use wuziqi_engine::{Score, ScoredLine};
use wuziqi_records::Record;
use wuziqi_rules::{Foul, Game, Move, Point, Side};

use super::{Grade, Review, Scope};
use crate::{
    Attack, GameLesson, Lessons, PlainMistake, Praise, Prospect, Shape, explain_line,
    game::positions, score::for_last_mover,
};

const VERSION: &str = "1";
/// Stored by their place here, so new ones go at the end.
const SHAPES: [Shape; 14] = [
    Shape::Four,
    Shape::OpenThree,
    Shape::BrokenThree,
    Shape::Fork(Attack::DoubleFour),
    Shape::Fork(Attack::FourThree),
    Shape::Fork(Attack::DoubleThree),
    Shape::Fork(Attack::Fork),
    Shape::Fours,
    Shape::Threats,
    Shape::Foul(Foul::DoubleThree),
    Shape::Foul(Foul::DoubleFour),
    Shape::Foul(Foul::Overline),
    Shape::Opening,
    Shape::Force,
];

/// A finished review with its lessons, which a record can keep.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptReview {
    review: Review,
    lessons: Lessons,
}

/// Why a record has no review to give.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum NotKept {
    /// It holds none.
    #[error("the record holds no review")]
    Absent,
    /// A later release wrote it.
    #[error("the review is in a newer format")]
    Version,
    /// The rule, the stones or the moves have changed since.
    #[error("the review is of other moves")]
    OtherMoves,
    /// It makes no sense.
    #[error("the review is damaged")]
    Damaged,
}

impl KeptReview {
    /// The root property that holds it.
    pub const PROPERTY: &str = "WZREVIEW";

    /// `None` unless the review is finished and has moves.
    pub fn new(review: Review, lessons: Lessons) -> Option<Self> {
        (review.progress >= 1.0 && !review.moves.is_empty()).then_some(Self { review, lessons })
    }

    /// The review and the lessons.
    pub fn into_parts(self) -> (Review, Lessons) {
        (self.review, self.lessons)
    }

    /// Puts it into `record`, in place of any other. `scope` is what was reviewed.
    pub fn write(&self, record: &mut Record, scope: &Scope) {
        let Self { review, lessons } = self;
        let mut words = vec![VERSION.to_owned(), fingerprint(scope.game())];
        for judged in &review.moves {
            let (grade, score) = (judged.grade as u8, score_text(judged.before));
            words.push(format!("m{grade},{score},{}", letters(&judged.better)));
        }
        words.extend(review.moves.last().map(|last| {
            let score = score_text(for_next_mover(last.after));
            format!("e{score},{}", letters(&last.refutation))
        }));
        words.extend(review.losing_move.map(|number| format!("x{number}")));
        let doubted = review.moves.iter().filter(|it| it.is_doubted);
        words.extend(doubted.map(|it| format!("d{}", it.number)));
        for it in &lessons.list {
            let line: Vec<_> = it.line.iter().map(|step| step.next).collect();
            let flags = match it.prospect {
                Prospect::Holds => 0,
                Prospect::Lost => 1,
                Prospect::ProbablyLost => 4,
                Prospect::Doubtful => 8,
            } + 2 * u8::from(it.is_deep);
            let shape = shape_fields(it.number, it.shape, it.moves, &it.stones, flags);
            let (kind, better) = (it.kind.name(), letters(&it.better));
            words.push(format!("l{shape},{kind},{better},{}", letters(&line)));
        }
        words.extend(lessons.praise.as_ref().map(|it| {
            format!(
                "p{}",
                shape_fields(it.number, it.shape, it.moves, &it.stones, it.wins.into())
            )
        }));
        let mistakes = lessons.mistakes.iter();
        words.extend(mistakes.map(|it| format!("c{},{}", it.number, it.kind.name())));
        record.set_property(record.root(), Self::PROPERTY, &words.join(" "));
    }

    /// What `record` keeps for `scope`.
    ///
    /// # Errors
    ///
    /// If it keeps nothing, or nothing that fits these very moves.
    pub fn read(record: &Record, scope: &Scope) -> Result<Self, NotKept> {
        let text = record
            .property(record.root(), Self::PROPERTY)
            .ok_or(NotKept::Absent)?;
        let mut words = text.split_whitespace();
        if words.next() != Some(VERSION) {
            return Err(NotKept::Version);
        }
        if words.next() != Some(&fingerprint(scope.game())) {
            return Err(NotKept::OtherMoves);
        }
        parse(scope.game(), words).ok_or(NotKept::Damaged)
    }
}

fn parse<'a>(game: &Game, words: impl Iterator<Item = &'a str>) -> Option<KeptReview> {
    let (positions, moves) = (positions(game), game.moves());
    let (mut lines, mut grades, mut losing_move) = (Vec::new(), Vec::new(), None);
    let (mut lessons, mut doubted) = (Lessons::default(), Vec::new());
    // A move's number, the position before it, and the move.
    let turn = |text: &str| {
        let index = usize::from_str(text).ok()?.checked_sub(1)?;
        Some((index + 1, positions.get(index)?, *moves.get(index)?))
    };
    let shape = |text: &str| SHAPES.get(usize::from_str(text).ok()?).copied();
    let count = |text: &str| u16::from_str(text).ok().map(usize::from);
    for word in words {
        let (letter, fields) = word.split_at_checked(1)?;
        let line_from = |score, line| {
            let moves = playable(positions.get(lines.len())?, line)?;
            Some(ScoredLine {
                score: read_score(score)?,
                moves,
            })
        };
        match (letter, &fields.split(',').collect::<Vec<_>>()[..]) {
            ("m", &[grade, score, line]) => {
                grades.push(*Grade::VARIANTS.get(count(grade)?)?);
                lines.push(Some(line_from(score, line)?));
            }
            ("e", &[score, line]) => lines.push(Some(line_from(score, line)?)),
            ("d", &[number]) => doubted.push(turn(number)?.0),
            ("x", &[number]) => losing_move = Some(turn(number)?.0),
            ("l", &[number, shown, length, stones, flag, kind, better, line])
                if lessons.list.len() < crate::lesson::MOST_LESSONS =>
            {
                let (number, position, played) = turn(number)?;
                let mut lesson = GameLesson {
                    number,
                    side: position.to_move(),
                    position: position.clone(),
                    played,
                    kind: kind.parse().ok()?,
                    shape: shape(shown)?,
                    stones: points(stones, |point| position.board().get(point).is_some())?,
                    better: points(better, |point| position.check(point).is_ok())?,
                    prospect: match flag {
                        "1" | "3" => Prospect::Lost,
                        "4" | "6" => Prospect::ProbablyLost,
                        "8" | "10" => Prospect::Doubtful,
                        _ => Prospect::Holds,
                    },
                    turning_point: None,
                    earlier: None,
                    is_deep: matches!(flag, "2" | "3" | "6" | "10"),
                    moves: count(length)?,
                    line: Vec::new(),
                };
                let start = lesson.line_start();
                lesson.line = explain_line(&start, &playable(&start, line)?);
                lesson.better.first()?;
                lessons.list.push(lesson);
            }
            ("p", &[number, shown, length, stones, flag]) => {
                let (number, position, played) = turn(number)?;
                lessons.praise = Some(Praise {
                    number,
                    side: position.to_move(),
                    point: played.point()?,
                    wins: flag == "1",
                    shape: shape(shown)?,
                    moves: count(length)?,
                    stones: points(stones, |point| position.board().get(point).is_some())?,
                });
            }
            ("c", &[number, kind]) => {
                let ((number, position, _), kind) = (turn(number)?, kind.parse().ok()?);
                let side = position.to_move();
                lessons.mistakes.push(PlainMistake { number, side, kind });
            }
            _ => return None,
        }
    }
    if (grades.len(), lines.len()) != (moves.len(), positions.len()) {
        return None;
    }
    let mut review = Review::of_lines(positions[0].to_move(), moves, &lines, 1.0);
    review.losing_move = losing_move;
    for (judged, grade) in review.moves.iter_mut().zip(grades) {
        judged.grade = grade;
        judged.is_doubted = doubted.contains(&judged.number);
    }
    for lesson in &mut lessons.list {
        lesson.go_back(&review);
    }
    KeptReview::new(review, lessons)
}

/// FNV-1a of the rule, the size, the stones, the turn and the moves.
fn fingerprint(game: &Game) -> String {
    let stones = |side| {
        let own = game.board().stones().filter(|&(_, owner)| owner == side);
        letters(&own.map(|(point, _)| point).collect::<Vec<_>>())
    };
    let (rules, turn) = (game.rules(), game.to_move() as u8);
    let ([black, white], moves) = (Side::ALL.map(stones), letters(game.moves()));
    let text = format!(
        "{} {} {black} {white} {turn} {moves}",
        rules.rule(),
        rules.size()
    );
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

fn shape_fields(number: usize, shape: Shape, moves: usize, stones: &[Point], flags: u8) -> String {
    let shape = SHAPES
        .iter()
        .position(|&it| it == shape)
        .unwrap_or(SHAPES.len());
    format!("{number},{shape},{moves},{},{flags}", letters(stones))
}

fn letters(moves: &[impl Into<Move> + Copy]) -> String {
    let pair = |next: Move| {
        next.point()
            .map_or([25; 2], |point| [point.column(), point.row()])
    };
    let offsets = moves.iter().flat_map(|&next| pair(next.into()));
    offsets
        .map(|offset| char::from(b'a'.saturating_add(offset)))
        .collect()
}

fn read_letters(text: &str) -> Option<Vec<Move>> {
    let read = |pair: &[u8]| match *pair {
        [b'z', b'z'] => Some(Move::Pass),
        [column @ b'a'..=b'y', row @ b'a'..=b'y'] => {
            Some(Point::new(column - b'a', row - b'a').into())
        }
        _ => None,
    };
    text.as_bytes().chunks(2).map(read).collect()
}

fn points(text: &str, fits: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let moves = read_letters(text)?.into_iter();
    let points: Vec<_> = moves
        .map(|next| next.point().filter(|&point| fits(point)))
        .collect::<Option<_>>()?;
    (crate::shape::in_order(points.clone()).len() == points.len()).then_some(points)
}

/// The moves, if they can be played from `game` and are no more than its board has points.
fn playable(game: &Game, text: &str) -> Option<Vec<Move>> {
    let (moves, mut game) = (read_letters(text)?, game.clone());
    let fits = moves.len() <= game.board().points().count();
    (fits && moves.iter().all(|&next| game.replay(next).is_ok())).then_some(moves)
}

fn score_text(score: Score) -> String {
    match score {
        Score::Win(plies) => format!("W{plies}"),
        Score::Loss(plies) => format!("L{plies}"),
        Score::Draw => "D".to_owned(),
        Score::Estimate(lead) => lead.to_string(),
    }
}

fn read_score(text: &str) -> Option<Score> {
    Some(match text.split_at_checked(1)? {
        ("W", plies) => Score::Win(plies.parse().ok()?),
        ("L", plies) => Score::Loss(plies.parse().ok()?),
        ("D", "") => Score::Draw,
        _ => Score::Estimate(i16::from_str(text).ok()?.into()),
    })
}

/// Undoes [`for_last_mover`].
fn for_next_mover(score: Score) -> Score {
    match score {
        Score::Win(plies) => Score::Loss(plies.saturating_sub(1)),
        Score::Loss(plies) => Score::Win(plies.saturating_sub(1)),
        other => for_last_mover(other),
    }
}
