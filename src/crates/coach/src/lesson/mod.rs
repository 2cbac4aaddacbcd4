//! The few mistakes of a game that a player could have seen, and would gain most from.

mod answers;
mod choice;
mod count;
mod deep;
mod describe;
mod last_move;
mod mistake;
mod opening;
mod praise;
mod prover;
mod retry;

use std::sync::atomic::{AtomicBool, Ordering};

use strum::{EnumString, IntoStaticStr, VariantArray};
use wuziqi_rules::{Game, Move, Point, Side};

pub(crate) use self::mistake::{Mistake, ProvedGame};
pub use self::{
    count::plain_mistakes,
    describe::explain_line,
    praise::Praise,
    retry::{Retry, SecondTry},
};
use crate::{
    Allowance, Judge, Prospect, Review,
    game::after,
    proof::ANY_LENGTH,
    reason::Reason,
    shape::{Shape, ThreatKind},
};

pub(crate) const MOST_LESSONS: usize = 3;

/// What was wrong with a move, the plainest first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonKind {
    /// It could have completed a line.
    MissedFive,
    /// It left the one point where the other side completes a line.
    UnblockedFour,
    /// It was no four, and left an open three whose block would have put off the loss.
    UnblockedThree,
    /// It let the other side win by making two threats at once.
    AllowedFork,
    /// It let a forced win go.
    MissedWin,
    /// It let the other side force a win.
    AllowedWin,
    /// It was an early move that the engine rates below another.
    Opening,
    /// It was a later move that the review rates far below another.
    LostGround,
}

impl LessonKind {
    /// Every kind, the plainest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in JSON and in files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it rests on the engine's estimate. Every other kind is proved.
    pub const fn is_estimate(self) -> bool {
        matches!(self, Self::Opening | Self::LostGround)
    }

    /// Whether it is about the player's own win, rather than the other side's.
    pub const fn is_missed_chance(self) -> bool {
        matches!(self, Self::MissedFive | Self::MissedWin)
    }
}

/// How long a win a player can be expected to see. Only attacking moves count, not blocks of the
/// fours that the loser throws in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Up to four moves.
    #[default]
    Beginner,
    /// Up to seven.
    Club,
    /// Any that a short search proves.
    Strong,
}

impl Depth {
    /// The depth of somebody who chooses to play this level, from 1 to 10.
    pub const fn against_level(level: u8) -> Self {
        match level {
            ..=4 => Self::Beginner,
            5..=7 => Self::Club,
            _ => Self::Strong,
        }
    }

    /// The nodes for finding the win in each position of the game.
    const fn nodes(self) -> u64 {
        match self {
            Self::Beginner => 400,
            Self::Club => 800,
            Self::Strong => prover::NODES,
        }
    }

    const fn attacks(self) -> usize {
        match self {
            Self::Beginner => 4,
            Self::Club => 7,
            Self::Strong => ANY_LENGTH,
        }
    }
}

/// One stone of a line that is played out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplainedMove {
    /// Who plays it.
    pub side: Side,
    /// The move.
    pub next: Move,
    /// What it does.
    pub reason: Reason,
    /// The other stones of the threats that it makes or blocks.
    pub stones: Vec<Point>,
    /// What still wins after it blocks a line: the other end of an open four, or a second four.
    pub unstopped: Option<ThreatKind>,
}

/// A mistake, with all that it takes to teach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLesson {
    /// The move's place among the game's moves, from 1.
    pub number: usize,
    /// Who played it.
    pub side: Side,
    /// The game up to that move, for [a second try](Self::judge).
    pub position: Game,
    /// The move.
    pub played: Move,
    /// What was wrong with it.
    pub kind: LessonKind,
    /// What there was to see. A fork or a win that was allowed has an open three here if the move
    /// blocked that at the wrong point.
    pub shape: Shape,
    /// The stones of that shape in `position`.
    pub stones: Vec<Point>,
    /// The answers, at least one. The [`Judge`] has checked each.
    pub better: Vec<Point>,
    /// What is to be expected after them. If it is too late, no other move is known to help.
    pub prospect: Prospect,
    /// If it was too late, where the review finds that it was not.
    pub turning_point: Option<TurningPoint>,
    /// The lesson of the turning point, if a move held there. It is the one to practise.
    pub earlier: Option<Box<GameLesson>>,
    /// Whether the win is beyond the short search by threats.
    pub is_deep: bool,
    /// The winner's moves, at most, in the win that was missed or allowed.
    pub moves: usize,
    /// That win, stone by stone from [`line_start`](Self::line_start): the punishment, or what
    /// could have been. Empty for a foul and for an estimate.
    pub line: Vec<ExplainedMove>,
}

/// An earlier move of the same side, at which the game was not yet lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its place among the game's moves, from 1.
    pub number: usize,
    /// The move that holds there, unless the chances were poor even then.
    pub better: Option<Move>,
}

impl GameLesson {
    /// Finds the turning point and its lesson, if this one came too late.
    pub(crate) fn go_back(&mut self, review: &Review) {
        self.turning_point = self.turning_point_in(review);
        let held = self.turning_point.filter(|it| it.better.is_some());
        self.earlier = held.and_then(|it| {
            let (judged, mut game) = (review.get(it.number)?, self.position.clone());
            for _ in it.number..self.number {
                game.undo();
            }
            let mistake = deep::blamed(&game, judged)?;
            Some(Box::new(describe::describe(&game, judged.played, mistake)))
        });
    }

    /// The losing move if that came before, or else the last move that gave a fair chance away.
    /// One at which it was not too late comes first.
    fn turning_point_in(&self, review: &Review) -> Option<TurningPoint> {
        if !self.prospect.is_too_late() || review.losing_move == Some(self.number) {
            return None;
        }
        let earlier = review.notable().filter(|it| {
            let turned = Prospect::of(it.after) < Prospect::of(it.before);
            it.side == self.side && it.number < self.number && turned
        });
        let judged = earlier.max_by_key(|it| {
            let is_losing = review.losing_move == Some(it.number);
            (!it.prospect().is_too_late(), is_losing, it.number)
        })?;
        Some(TurningPoint {
            number: judged.number,
            better: (judged.better_move()).filter(|_| !judged.prospect().is_too_late()),
        })
    }

    /// Where the line is played from: before a move that missed a win, after one that allowed it.
    pub fn line_start(&self) -> Game {
        match self.kind.is_missed_chance() {
            true => self.position.clone(),
            false => after(&self.position, self.played),
        }
    }
}

/// A mistake that a beginner could have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainMistake {
    /// The move's place among the game's moves, from 1.
    pub number: usize,
    /// Who played it.
    pub side: Side,
    /// What was wrong with it.
    pub kind: LessonKind,
}

/// What a game has to teach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lessons {
    /// Up to three, plainest first.
    pub list: Vec<GameLesson>,
    /// One thing that was done well.
    pub praise: Option<Praise>,
    /// Every plain mistake, in order. The depth does not change them, so games can be compared.
    pub mistakes: Vec<PlainMistake>,
}

/// Whom the lessons are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    /// One side, or `None` for both.
    pub side: Option<Side>,
    /// What they can be expected to see.
    pub depth: Depth,
    /// Who lost, where the board does not say: by resignation, or on time.
    pub loser: Option<Side>,
}

impl Pupil {
    /// One side, or both, at this depth.
    pub const fn new(side: Option<Side>, depth: Depth) -> Self {
        Self {
            side,
            depth,
            loser: None,
        }
    }

    /// Says who lost a game that did not end on the board.
    #[must_use]
    pub const fn lost_by(self, loser: Option<Side>) -> Self {
        Self { loser, ..self }
    }

    /// The loser of `game`, if the lessons are for them.
    fn loser_of(self, game: &ProvedGame) -> Option<Side> {
        let loser = game.loser().or(self.loser);
        loser.filter(|&loser| self.side.is_none_or(|side| side == loser))
    }
}

/// The lessons of `game` before it is reviewed: the same on every machine, in a fraction of a
/// second. A loser who made no mistake within their depth gets the plainest one beyond it. `None`
/// if `stop` was raised.
///
/// ```
/// use wuziqi_coach::{LessonKind, Pupil, lessons};
/// use wuziqi_rules::{Game, Point, RuleSet};
///
/// let mut game = Game::new(RuleSet::GOMOKU);
/// for point in ["i10", "a1", "j10", "s1", "k10", "a19"] {
///     game.play(point.parse::<Point>()?)?;
/// }
/// let lesson = &lessons(&game, Pupil::default(), &false.into()).unwrap().list[0];
/// assert_eq!((lesson.number, lesson.kind), (6, LessonKind::UnblockedThree));
/// let ends = ["h10".parse()?, "l10".parse()?];
/// assert!(ends.contains(&lesson.better[0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn lessons(game: &Game, pupil: Pupil, stop: &AtomicBool) -> Option<Lessons> {
    let lessons = choice::teach(game, pupil, None, Judge::quick(stop), stop);
    (!stop.load(Ordering::Relaxed)).then_some(lessons)
}

/// The [`lessons`] of `game` once its `review`, which had `allowance`, is finished. They agree
/// with it, and the losing move is among them unless it is beyond a beginner.
pub fn lessons_after(
    review: &Review,
    game: &Game,
    pupil: Pupil,
    allowance: Allowance,
    stop: &AtomicBool,
) -> Option<Lessons> {
    let judge = Judge::for_review(allowance.nodes(), stop);
    let lessons = choice::teach(game, pupil, Some(review), judge, stop);
    (!stop.load(Ordering::Relaxed)).then_some(lessons)
}
