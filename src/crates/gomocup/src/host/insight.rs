//! An engine's evaluations and lines, and the ways in which it may name points.

use std::fmt;

use wuziqi_rules::{Game, Move, Point};

use super::Effort;

/// What an engine has said about a position so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insight {
    /// Its depth and speed.
    pub effort: Effort,
    /// Its score for the side to move.
    pub evaluation: Option<Evaluation>,
    /// The play that it expects, which is legal. It is empty until a move is known.
    pub line: Vec<Move>,
    /// The next best moves, in its order, if it was asked for several and can give them.
    pub runners_up: Vec<RunnerUp>,
}

/// A line that an engine ranks below its best.
#[derive(Clone, Debug, PartialEq)]
pub struct RunnerUp {
    /// The depth at which it last told of it.
    pub depth: Option<u32>,
    /// Its score for the side to move.
    pub evaluation: Option<Evaluation>,
    /// Legal moves, at least one.
    pub line: Vec<Move>,
}

/// A score in an engine's own terms, which no two engines share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evaluation {
    /// More is usually better.
    Lead(f32),
    /// It claims a win, usually in this many plies.
    Win(u16),
    /// It claims a loss, usually in this many plies.
    Loss(u16),
}

impl Evaluation {
    pub(super) fn parse(word: &str) -> Option<Self> {
        if let Some(plies) = word.strip_prefix("-m") {
            return plies.parse().ok().map(Self::Loss);
        }
        if let Some(plies) = word.trim_start_matches('+').strip_prefix('m') {
            return plies.parse().ok().map(Self::Win);
        }
        let lead = word.parse::<f32>().ok().filter(|it| it.abs() < 1e6)?;
        Some(Self::Lead((lead * 100.0).round() / 100.0))
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lead(lead) => lead.fmt(f),
            Self::Win(plies) => write!(f, "+M{plies}"),
            Self::Loss(plies) => write!(f, "-M{plies}"),
        }
    }
}

/// A way to read `h8`, which the protocol leaves open.
#[derive(Clone, Copy)]
enum Notation {
    FromBottom,
    FromTop,
    /// From the bottom, by an engine that takes `x,y` for a row and a column.
    Swapped,
}

impl Notation {
    /// The point that is meant by `named`. Each notation undoes itself.
    fn point(self, named: Point, size: u8) -> Option<Point> {
        let mirrored = |at: u8| (size - 1).checked_sub(at);
        let (left, down) = (mirrored(named.column())?, mirrored(named.row())?);
        Some(match self {
            Self::FromBottom => named,
            Self::FromTop => Point::new(named.column(), down),
            Self::Swapped => Point::new(down, left),
        })
    }

    /// As much of the line as is legal.
    fn read(self, named: &[Point], game: &Game) -> Vec<Move> {
        let mut game = game.clone();
        let play = |&named: &Point| {
            let point = self.point(named, game.rules().size())?;
            game.play(point).is_ok().then_some(point.into())
        };
        named.iter().map_while(play).collect()
    }

    /// Whether the stones have the same names in both, so that a line is as good in either.
    fn is_like(self, other: Self, game: &Game) -> bool {
        let (board, size) = (game.board(), game.rules().size());
        board.stones().all(|(point, side)| {
            let twin = self.point(point, size).and_then(|it| other.point(it, size));
            twin.and_then(|it| board.get(it)) == Some(side)
        })
    }
}

/// The notations that fit an engine's answers so far.
pub(super) struct Notations(Vec<Notation>);

impl Default for Notations {
    fn default() -> Self {
        Self(vec![
            Notation::FromBottom,
            Notation::FromTop,
            Notation::Swapped,
        ])
    }
}

impl Notations {
    /// The engine's last line began with `named`, and it then played `answer`.
    pub fn learn(&mut self, named: Point, answer: Move, size: u8) {
        let fits = |notation: &Notation| notation.point(named, size) == answer.point();
        // An engine may change its mind without a word, which could pass for another notation.
        if self.0.iter().any(fits) {
            self.0.retain(fits);
        } else if Self::default().0.iter().any(fits) {
            *self = Self::default();
        }
    }

    /// The start of the line that is the same in every notation left.
    pub fn read(&self, named: &[Point], game: &Game) -> Vec<Move> {
        let mut line = self.0[0].read(named, game);
        for other in self.rivals(game) {
            let other = other.read(named, game);
            let shared = line.iter().zip(&other).take_while(|(a, b)| a == b).count();
            line.truncate(shared);
        }
        line
    }

    pub fn are_settled(&self, game: &Game) -> bool {
        self.rivals(game).next().is_none()
    }

    fn rivals(&self, game: &Game) -> impl Iterator<Item = &Notation> {
        self.0[1..]
            .iter()
            .filter(|it| !self.0[0].is_like(**it, game))
    }
}
