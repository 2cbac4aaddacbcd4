//! Opening rules, as a state machine that says who acts and what they may do.

mod act;
mod script;
#[cfg(test)]
mod tests;

use std::{error::Error, fmt};

pub use self::act::{Act, Choice, Seat, Task, Zone};
use self::script::{Actor, Stage, Work};
use crate::{Board, Move, Point, Side};

/// How the first stones are placed, and how the players get their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// The first player is Black, and starts anywhere.
    #[default]
    Free,
    /// One player places three stones. The other takes a colour, or adds two stones and hands
    /// the choice back.
    Swap2,
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &[Self] = &[Self::Free, Self::Swap2];

    /// Its name in lower case, such as `swap2`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        }
    }

    /// The rule that has this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// Whether the first player may end up with either colour.
    pub fn swaps_colours(self) -> bool {
        script::of(self).iter().any(Stage::swaps_colours)
    }
}

/// An opening under way. It follows a game, and does not play the stones itself.
///
/// ```
/// use wuziqi_rules::{Act, Choice, Game, Opening, OpeningRule, Point, RuleSet, Seat, Side};
///
/// let (mut opening, mut game) = (Opening::new(OpeningRule::Swap2), Game::new(RuleSet::GOMOKU));
/// for point in ["j10", "k11", "l10"] {
///     let point: Point = point.parse()?;
///     opening.apply(Act::Move(point.into()), game.board())?;
///     game.play(point)?;
/// }
/// assert_eq!(opening.to_act(), Some(Seat::Second));
/// opening.apply(Act::Choose(Choice::Take(Side::Black)), game.board())?;
/// assert_eq!((opening.task(), opening.seat_of(Side::White)), (None, Some(Seat::First)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// What is still to do, the present stage first.
    stages: &'static [Stage],
    /// The stones that were down when the present stage began.
    stones_before: usize,
    stones: usize,
    black: Option<Seat>,
    last_to_act: Seat,
    declared: u8,
    offers: Vec<Point>,
}

impl Opening {
    /// The opening before its first stone.
    pub fn new(rule: OpeningRule) -> Self {
        Self::following(script::of(rule))
    }

    fn following(stages: &'static [Stage]) -> Self {
        // Where one player places both colours, nobody has one until a colour is taken.
        let is_open = stages.first().is_some_and(|it| it.actor == Actor::First);
        Self {
            stages,
            stones_before: 0,
            stones: 0,
            black: (!is_open).then_some(Seat::First),
            last_to_act: Seat::First,
            declared: 0,
            offers: Vec::new(),
        }
    }

    /// Who must act, or `None` once the opening is over.
    pub fn to_act(&self) -> Option<Seat> {
        match self.stages.first()?.actor {
            Actor::First => Some(Seat::First),
            Actor::Same => Some(self.last_to_act),
            Actor::Other => Some(self.last_to_act.other()),
            Actor::Holder(side) => self.seat_of(side),
        }
    }

    /// What they must do, or `None` once the opening is over.
    pub fn task(&self) -> Option<Task> {
        Some(match self.stages.first()?.work {
            Work::Place(zones) => Task::Place {
                zone: zones[self.stones - self.stones_before],
                until: self.stones_before + zones.len(),
            },
            Work::Swap => Task::Choose([Side::White, Side::Black].map(Choice::Take).into()),
            Work::Branch(branches) => Task::Choose(branches.iter().map(|it| it.0).collect()),
            Work::Declare(most) => Task::Choose((1..=most).map(Choice::Declare).collect()),
            Work::Offer(count) => Task::Offer {
                until: count.unwrap_or(self.declared).into(),
            },
            Work::Keep => Task::Keep,
        })
    }

    /// A lower-case name for the present stage of its rule, by which to look up words for it.
    pub fn stage(&self) -> Option<&'static str> {
        self.stages.first().map(|stage| stage.name)
    }

    /// Who has `side` for now, if anybody has.
    pub fn seat_of(&self, side: Side) -> Option<Seat> {
        let black = self.black?;
        Some(if side == Side::Black {
            black
        } else {
            black.other()
        })
    }

    /// How many stones have been placed under the rule.
    pub fn stones(&self) -> usize {
        self.stones
    }

    /// The points on offer for the next stone.
    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// Moves on by `act`, where `board` is as it stands before it. Once the opening is over,
    /// any move is accepted. Whether a stone is legal is for the game to say.
    ///
    /// # Errors
    ///
    /// If the rule does not allow `act` now. The opening is then unchanged.
    pub fn apply(&mut self, act: Act, board: &Board) -> Result<(), OpeningError> {
        let (Some(seat), Some(task)) = (self.to_act(), self.task()) else {
            return match act {
                Act::Move(_) => Ok(()),
                Act::Choose(_) => Err(OpeningError::OutOfOrder),
            };
        };
        let mut next = &self.stages[1..];
        let is_done = match (task, act) {
            (Task::Place { zone, until }, Act::Move(Move::Place(point))) => {
                if !zone.contains(point, board) {
                    return Err(OpeningError::OutsideZone(zone));
                }
                self.stones += 1;
                self.stones == until
            }
            (Task::Keep, Act::Move(Move::Place(point))) => {
                if !self.offers.contains(&point) {
                    return Err(OpeningError::NotOffered);
                }
                self.offers.clear();
                self.stones += 1;
                true
            }
            (Task::Offer { until }, Act::Choose(Choice::Offer(point))) => {
                self.offer(point, board)?;
                self.offers.len() == until
            }
            (Task::Choose(choices), Act::Choose(choice)) if choices.contains(&choice) => {
                match choice {
                    Choice::Take(Side::Black) => self.black = Some(seat),
                    Choice::Take(Side::White) => self.black = Some(seat.other()),
                    Choice::Declare(number) => self.declared = number,
                    Choice::AddTwo | Choice::MakeOffers | Choice::Offer(_) => {}
                }
                next = self.stages[0].branch(choice).unwrap_or(next);
                true
            }
            _ => return Err(OpeningError::OutOfOrder),
        };
        if is_done {
            (self.stages, self.stones_before, self.last_to_act) = (next, self.stones, seat);
        }
        Ok(())
    }

    fn offer(&mut self, point: Point, board: &Board) -> Result<(), OpeningError> {
        if !board.is_free(point) {
            return Err(OpeningError::NotFree);
        }
        if let Some(&twin) = self.offers.iter().find(|&&it| board.are_twins(it, point)) {
            return Err(OpeningError::SameShape(twin));
        }
        self.offers.push(point);
        Ok(())
    }
}

/// Why an opening rule refuses an [`Act`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpeningError {
    /// The rule is waiting for something else.
    OutOfOrder,
    /// The stone must go in this zone.
    OutsideZone(Zone),
    /// An offer must be a free point of the board.
    NotFree,
    /// The offer gives the same shape as this earlier one.
    SameShape(Point),
    /// The stone must go on one of the offers.
    NotOffered,
}

impl fmt::Display for OpeningError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfOrder => f.write_str("the opening rule is waiting for something else"),
            Self::OutsideZone(_) => f.write_str("the opening rule does not allow a stone there"),
            Self::NotFree => f.write_str("an offer must be a free point"),
            Self::SameShape(twin) => write!(f, "the offer gives the same shape as {twin}"),
            Self::NotOffered => f.write_str("the point was not offered"),
        }
    }
}

impl Error for OpeningError {}
