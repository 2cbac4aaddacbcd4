//! One exercise a line. Its first word says which kind it is.

use std::{fmt, str::FromStr};

use wuziqi_rules::{Game, Move, Point, Rule, RuleSet, Seat};

use super::{FirstMove, Swap2Offer, WonOpening};
use crate::{Means, Question, notation::joined};

/// Small enough for large stones in a window of 80×24.
const FIRST_BOARD: u8 = 9;
const OPENING_BOARD: u8 = 15;

/// What an exercise of the course sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// A line that begins with the name of an idea.
    Idea(Question),
    /// `first-stone`: a stone anywhere on this empty board.
    FirstStone(Game),
    /// `first-move MOVES ANSWERS`
    FirstMove(FirstMove),
    /// `won MOVES LINE`
    Won(WonOpening),
    /// `offer MOVES PERCENT REPLY`
    Offer(Swap2Offer),
    /// `swap2 first` or `swap2 second`: the opening rule played through from that seat.
    Swap2(Game, Seat),
}

impl Task {
    /// The position that it starts from.
    pub fn game(&self) -> &Game {
        match self {
            Self::Idea(Question { game, .. })
            | Self::FirstStone(game)
            | Self::FirstMove(FirstMove { game, .. })
            | Self::Won(WonOpening { game, .. })
            | Self::Offer(Swap2Offer { game, .. })
            | Self::Swap2(game, _) => game,
        }
    }

    /// Whether the player can get it wrong.
    pub fn has_answer(&self) -> bool {
        !matches!(self, Self::FirstStone(_) | Self::Swap2(..))
    }

    /// The first move to show, if it is answered with a stone.
    pub fn answer(&self) -> Option<Point> {
        match self {
            Self::Idea(Question { answers, .. }) | Self::FirstMove(FirstMove { answers, .. }) => {
                answers.first().copied()
            }
            Self::Won(won) => won.line.first()?.point(),
            Self::FirstStone(_) | Self::Offer(_) | Self::Swap2(..) => None,
        }
    }

    /// The lines of stones that it is about.
    pub fn lit(&self) -> Vec<Vec<Point>> {
        match self {
            Self::Idea(question) => question.lit(),
            Self::FirstMove(first) => vec![first.lit()],
            Self::Won(won) => vec![won.lit()],
            Self::FirstStone(_) | Self::Offer(_) | Self::Swap2(..) => Vec::new(),
        }
    }

    /// Whether its answer begins a win that is played out.
    pub fn is_win(&self) -> bool {
        match self {
            Self::Idea(question) => question.idea.is_win(),
            _ => matches!(self, Self::Won(_)),
        }
    }

    /// What its win is to be made of.
    pub fn means(&self) -> Means {
        match self {
            Self::Idea(question) => question.idea.means(),
            _ => Means::Any,
        }
    }

    /// Whether its answer is a forbidden point, on which no stone is placed.
    pub fn is_pointed_at(&self) -> bool {
        matches!(self, Self::Idea(question) if question.idea.is_pointed_at())
    }

    /// The empty board on which the openings are played.
    pub fn opening_board() -> Game {
        empty(OPENING_BOARD)
    }
}

fn empty(size: u8) -> Game {
    Game::new(RuleSet::new(Rule::Freestyle, size).expect("freestyle has boards of these sizes"))
}

fn point(name: &str) -> Result<Point, String> {
    name.parse().map_err(|_| format!("{name:?} is no point"))
}

fn played(mut game: Game, names: &str) -> Result<Game, String> {
    for name in names.split(',') {
        (game.play(point(name)?)).map_err(|_| format!("{name} cannot be played there"))?;
    }
    Ok(game)
}

fn free_point(game: &Game, name: &str) -> Result<Point, String> {
    played(game.clone(), name).and_then(|_| point(name))
}

impl FromStr for Task {
    /// What is wrong with the line.
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let opening = |moves| played(Self::opening_board(), moves);
        Ok(match Vec::from_iter(line.split_whitespace())[..] {
            ["first-stone"] => Self::FirstStone(empty(FIRST_BOARD)),
            ["swap2", "first"] => Self::Swap2(Self::opening_board(), Seat::First),
            ["swap2", "second"] => Self::Swap2(Self::opening_board(), Seat::Second),
            ["first-move", moves, answers] => {
                let game = opening(moves)?;
                let answers = answers.split(',').map(|name| free_point(&game, name));
                let answers = answers.collect::<Result<_, _>>()?;
                Self::FirstMove(FirstMove { game, answers })
            }
            ["won", moves, line] => {
                let game = opening(moves)?;
                let end = played(game.clone(), line)?;
                if end.winner() != Some(game.to_move()) {
                    return Err("the line does not end in a five of the side to move".to_owned());
                }
                let line = end.moves()[game.moves().len()..].to_vec();
                Self::Won(WonOpening { game, line })
            }
            ["offer", moves, percent, reply] => {
                let game = opening(moves)?;
                if game.moves().len() != 3 {
                    return Err("an offer has three stones".to_owned());
                }
                Self::Offer(Swap2Offer {
                    percent: (percent.parse().ok().filter(|&it| it <= 100))
                        .ok_or_else(|| format!("{percent:?} is no number from 0 to 100"))?,
                    reply: free_point(&game, reply)?,
                    game,
                })
            }
            ["first-stone", ..] => return Err("expected `first-stone` alone".to_owned()),
            ["swap2", ..] => return Err("expected `swap2 first` or `swap2 second`".to_owned()),
            ["first-move", ..] => return Err("expected `first-move MOVES ANSWERS`".to_owned()),
            ["won", ..] => return Err("expected `won MOVES LINE`".to_owned()),
            ["offer", ..] => return Err("expected `offer MOVES PERCENT REPLY`".to_owned()),
            _ => Self::Idea(Question::from_str(line).map_err(|error| error.to_string())?),
        })
    }
}

fn written(moves: &[Move]) -> String {
    joined(moves.iter().filter_map(|it| it.point()))
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = written(self.game().moves());
        match self {
            Self::Idea(question) => question.fmt(f),
            Self::FirstStone(_) => write!(f, "first-stone"),
            Self::Swap2(_, Seat::First) => write!(f, "swap2 first"),
            Self::Swap2(_, Seat::Second) => write!(f, "swap2 second"),
            Self::FirstMove(it) => write!(
                f,
                "first-move {moves} {}",
                joined(it.answers.iter().copied())
            ),
            Self::Won(it) => write!(f, "won {moves} {}", written(&it.line)),
            Self::Offer(it) => write!(f, "offer {moves} {} {}", it.percent, it.reply),
        }
    }
}
