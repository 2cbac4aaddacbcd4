//! An engine's evaluation and line, picked out of its `MESSAGE` lines.

use std::fmt;

use wuziqi_rules::{Game, Move, Point};

use super::{Effort, effort::words};

/// What an engine has said about a position so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insight {
    /// Its depth and speed.
    pub effort: Effort,
    /// Its score for the side to move.
    pub evaluation: Option<Evaluation>,
    /// The play that it expects, which is legal. It is empty until a move is known.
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
    fn parse(word: &str) -> Option<Self> {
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

/// What the messages of one search come to, with its points as the engine names them.
#[derive(Default)]
pub(super) struct SearchMessages {
    effort: Effort,
    evaluation: Option<Evaluation>,
    line: Vec<Point>,
}

impl SearchMessages {
    /// Takes in what follows `MESSAGE`, and tells whether it held a line.
    pub fn read(&mut self, message: &str) -> bool {
        let message = message.to_lowercase();
        // `[h,8]` is a point.
        let tight = |word: &str| match word.starts_with('[') {
            true => word.replace(['[', ',', ']'], ""),
            false => word.to_owned(),
        };
        let message = message.split(' ').map(tight).collect::<Vec<_>>().join(" ");
        let words = words(&message);
        let scored = (words.windows(2))
            .find(|pair| matches!(pair[0], "score" | "ev" | "eval" | "evaluation" | "val"));
        let evaluation = scored.and_then(|pair| Evaluation::parse(pair[1]));
        self.effort.read(&message);
        self.evaluation = evaluation.or(self.evaluation);
        let named = (words.iter()).position(|&it| matches!(it, "pv" | "line" | "bestline"));
        let line: Vec<Point> = match (named, scored) {
            (Some(at), _) => (words[at + 1..].iter().map_while(|it| it.parse().ok())).collect(),
            // Without a name, the line is the last part of a message with a score.
            (None, Some(_)) => {
                let last = message.rsplit('|').next().unwrap_or_default();
                (last.split_whitespace().map_while(|it| it.parse().ok())).collect()
            }
            (None, None) => Vec::new(),
        };
        let has_line = !line.is_empty();
        if has_line {
            self.line = line;
        }
        has_line
    }

    /// What it comes to in `game`. `answer` is the move that ended the search.
    pub fn insight(&self, game: &Game, notations: &mut Notations, answer: Option<Move>) -> Insight {
        if let Some((&first, answer)) = self.line.first().zip(answer) {
            notations.learn(first, answer, game.rules().size());
        }
        let mut line = notations.read(&self.line, game);
        if let Some(answer) = answer.filter(|it| line.first() != Some(it)) {
            line = vec![answer];
        }
        Insight {
            effort: self.effort,
            evaluation: self.evaluation,
            line,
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
    fn learn(&mut self, named: Point, answer: Move, size: u8) {
        let fits = |notation: &Notation| notation.point(named, size) == answer.point();
        // An engine may change its mind without a word, which could pass for another notation.
        if self.0.iter().any(fits) {
            self.0.retain(fits);
        } else if Self::default().0.iter().any(fits) {
            *self = Self::default();
        }
    }

    /// The start of the line that is the same in every notation left.
    fn read(&self, named: &[Point], game: &Game) -> Vec<Move> {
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

#[cfg(test)]
mod tests {
    use wuziqi_rules::RuleSet;

    use super::*;

    /// The depth, the score and the line after these messages, and then this answer.
    fn understood(messages: &str, answer: Option<&str>) -> String {
        let mut game = Game::new(RuleSet::RENJU);
        for stone in ["c4", "d4"] {
            game.play(stone.parse::<Point>().unwrap()).unwrap();
        }
        let mut heard = SearchMessages::default();
        for message in messages.lines() {
            heard.read(message);
        }
        let answer = answer.map(|it| Move::Place(it.parse().unwrap()));
        let insight = heard.insight(&game, &mut Notations::default(), answer);
        let depth = insight.effort.depth.map(|it| format!("d{it}"));
        let score = insight.evaluation.map(|it| it.to_string());
        let line = insight.line.iter().map(Move::to_string);
        let words: Vec<_> = depth.into_iter().chain(score).chain(line).collect();
        words.join(" ")
    }

    #[test]
    fn the_usual_forms_are_read() {
        for (messages, expected) in [
            ("depth 12 score -414 nodes 7 line e5 f6", "d12 -414 e5 f6"),
            ("DEPTH 12-20 EV 35 N 100K N/MS 9 PV E5 F6", "d12 35 e5 f6"),
            ("Depth 12-20 | Eval +M5 | Time 1s | E5 F6", "d12 +M5 e5 f6"),
            (
                "Depth 3 | Eval -M4 | Time 1s\nBestline E5 F6",
                "d3 -M4 e5 f6",
            ),
            ("Depth 3-4 | Eval M5", "d3 +M5 e5"),
            ("Evaluation: 56.25\nBESTLINE: [E,5] [F,6]", "56.25 e5 f6"),
            ("loaded v2 weights | b4", "e5"),
            ("eval nan\neval 1e30\neval m99999\nscore", "e5"),
            ("pv e5 c4 f6", "e5"),
            ("pv e5 z99 f6", "e5"),
            ("pv a2 b3", "e5"),
        ] {
            assert_eq!(understood(messages, Some("e5")), expected, "{messages}");
        }
    }

    #[test]
    fn the_answer_tells_how_the_engine_names_points() {
        for named in ["pv e6 f9", "pv e10 f7", "pv j11 g10"] {
            assert_eq!(understood(named, Some("e6")), "e6 f9", "{named}");
            assert_eq!(understood(named, None), "", "{named}");
        }
        // The middle row is the same from the top and from the bottom.
        assert_eq!(understood("pv e8 f8 g9", Some("e8")), "e8 f8");
    }
}
