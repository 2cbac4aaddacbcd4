//! What an opening rule asks of the players, and what they answer.

use std::fmt;

use crate::{Board, Move, Point, Side};

/// A player, apart from colour: an opening rule may give the first player either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The one who places the first stone.
    First,
    /// The other.
    Second,
}

impl Seat {
    /// Both seats, in the order of [`index`](Self::index).
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The other seat.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first, and 1 for the second.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// What an opening rule waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// A stone of the colour whose turn it is.
    Place {
        /// Where it may go.
        zone: Zone,
        /// The same player goes on until this many stones are down.
        until: usize,
    },
    /// One of these.
    Choose(Vec<Choice>),
    /// A [`Choice::Offer`].
    Offer {
        /// The same player goes on until there are this many.
        until: usize,
    },
    /// A stone on one of the offers.
    Keep,
}

/// Where a stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// On any point.
    Anywhere,
    /// In the central square with this many points a side.
    Within(u8),
    /// Out of that square.
    Outside(u8),
}

impl Zone {
    /// Whether `point` of `board` is in the zone.
    pub fn contains(self, point: Point, board: &Board) -> bool {
        let distance = point.distance(board.centre());
        match self {
            Self::Anywhere => true,
            Self::Within(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }
}

/// What a player does in a turn, or in part of one. It is displayed as `h8`, `pass` or
/// `choose white`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// A stone or a pass.
    Move(Move),
    /// An answer to the opening rule.
    Choose(Choice),
}

impl Act {
    /// The point, the pass or the choice alone, as one word.
    pub fn word(self) -> String {
        match self {
            Self::Move(made) => made.to_string(),
            Self::Choose(choice) => choice.to_string(),
        }
    }

    /// The act that is displayed as `words`.
    ///
    /// ```
    /// use wuziqi_rules::{Act, Choice, Move, Point};
    ///
    /// let point = Point::new(7, 7);
    /// for act in [point.into(), Act::Move(Move::Pass), Act::Choose(Choice::Offer(point))] {
    ///     assert_eq!(Act::from_words(&act.to_string()), Some(act));
    /// }
    /// ```
    pub fn from_words(words: &str) -> Option<Self> {
        match words.strip_prefix("choose ") {
            Some(word) => Choice::from_word(word).map(Self::Choose),
            None if words == "pass" => Some(Self::Move(Move::Pass)),
            None => words.parse::<Point>().ok().map(Self::from),
        }
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(made) => made.fmt(f),
            Self::Choose(choice) => write!(f, "choose {choice}"),
        }
    }
}

impl From<Point> for Act {
    fn from(point: Point) -> Self {
        Self::Move(point.into())
    }
}

/// An answer to an opening rule that puts no stone on the board. It is displayed as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Play this colour.
    Take(Side),
    /// Add two stones, and let the opponent take a colour.
    AddTwo,
    /// Keep Black, and make offers for the next stone.
    MakeOffers,
    /// This many offers are to be made.
    Declare(u8),
    /// A candidate for the next stone.
    Offer(Point),
}

impl Choice {
    /// The choice that is displayed as `word`.
    ///
    /// ```
    /// use wuziqi_rules::Choice;
    ///
    /// assert_eq!(Choice::from_word(&Choice::AddTwo.to_string()), Some(Choice::AddTwo));
    /// ```
    pub fn from_word(word: &str) -> Option<Self> {
        let [black, white] = Side::ALL.map(Self::Take);
        let mut plain = [black, white, Self::AddTwo, Self::MakeOffers].into_iter();
        (plain.find(|choice| choice.to_string() == word))
            .or_else(|| word.parse().ok().map(Self::Declare))
            .or_else(|| word.parse().ok().map(Self::Offer))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(Side::Black) => f.write_str("black"),
            Self::Take(Side::White) => f.write_str("white"),
            Self::AddTwo => f.write_str("two"),
            Self::MakeOffers => f.write_str("offers"),
            Self::Declare(number) => number.fmt(f),
            Self::Offer(point) => point.fmt(f),
        }
    }
}
