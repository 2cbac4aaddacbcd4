//! Opening rules, as a state machine that says who acts and what they may do.

mod act;
mod named;
mod rule;
mod script;

use std::{error::Error, fmt};

use self::script::{Actor, Stage, Work};
pub use self::{
    act::{Act, Choice, Seat, Task, Zone},
    named::NamedOpening,
    rule::OpeningRule,
};
use crate::{Board, Move, Point, Side};

/// An opening under way. It places no stones: a [`Referee`](crate::Referee) keeps it in step
/// with its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    rule: OpeningRule,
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
        let stages = script::of(rule);
        // Where one player places both colours, nobody has one until a colour is taken.
        let is_open = stages.first().is_some_and(|it| it.actor == Actor::First);
        Self {
            rule,
            stages,
            stones_before: 0,
            stones: 0,
            black: (!is_open).then_some(Seat::First),
            last_to_act: Seat::First,
            declared: 0,
            offers: Vec::new(),
        }
    }

    /// The rule that it follows.
    pub fn rule(&self) -> OpeningRule {
        self.rule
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

    /// A lower-case name for the present stage, by which to look up words for it. Stages that
    /// mean the same have the same name in every rule.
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

    /// Whether the colours may still change hands, at this stage or a later one. Until they
    /// cannot, it pays to keep the position even.
    pub fn may_swap(&self) -> bool {
        self.stages.iter().any(Stage::swaps_colours)
    }

    /// How many offers there are to be in all, from when that is settled until one is kept.
    pub fn offers_due(&self) -> Option<usize> {
        let due = self.stages.iter().find_map(|stage| match stage.work {
            Work::Offer(count) => Some(count.unwrap_or(self.declared).into()),
            Work::Keep => Some(self.offers.len()),
            _ => None,
        });
        due.filter(|&due| due > 0)
    }

    /// Everything that the rule allows now on `board`: nothing, once the opening is over.
    ///
    /// ```
    /// use wuziqi_rules::{Board, Opening, OpeningRule, Point, RuleSet};
    ///
    /// let acts = Opening::new(OpeningRule::Pro).acts(&Board::new(RuleSet::RENJU));
    /// assert_eq!(acts, [Point::new(7, 7).into()]);
    /// ```
    pub fn acts(&self, board: &Board) -> Vec<Act> {
        let free = board.points().filter(|&point| board.is_free(point));
        match self.task() {
            None => Vec::new(),
            Some(Task::Place { zone, .. }) => {
                let inside = free.filter(|&point| zone.contains(point, board));
                inside.map(Act::from).collect()
            }
            Some(Task::Choose(choices)) => choices.into_iter().map(Act::Choose).collect(),
            Some(Task::Offer { .. }) => {
                let new = free.filter(|&point| self.twin_of(point, board).is_none());
                new.map(|point| Act::Choose(Choice::Offer(point))).collect()
            }
            Some(Task::Keep) => self.offers.iter().copied().map(Act::from).collect(),
        }
    }

    /// The offer that gives the same shape on `board` as `point` would.
    pub fn twin_of(&self, point: Point, board: &Board) -> Option<Point> {
        let mut offers = self.offers.iter().copied();
        offers.find(|&offer| board.are_twins(offer, point))
    }

    /// Whether the opening rule lets the player pass on `board`. The game may still refuse.
    pub fn allows_pass(&self, board: &Board) -> bool {
        self.stages.is_empty() && board.stones().count() >= self.rule.stones_before_a_pass()
    }

    /// Moves on by `act`, where `board` is as it stands before it. Once the opening is over,
    /// any stone is accepted. Whether a stone is legal is for the game to say.
    ///
    /// # Errors
    ///
    /// If the rule does not allow `act` now. The opening is then unchanged.
    pub fn apply(&mut self, act: Act, board: &Board) -> Result<(), OpeningError> {
        let (Some(seat), Some(task)) = (self.to_act(), self.task()) else {
            return match act {
                Act::Move(Move::Pass) if !self.allows_pass(board) => Err(OpeningError::EarlyPass),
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
            (_, Act::Move(Move::Pass)) if self.stones < self.rule.stones_before_a_pass() => {
                return Err(OpeningError::EarlyPass);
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
        if let Some(twin) = self.twin_of(point, board) {
            return Err(OpeningError::SameShape(twin));
        }
        self.offers.push(point);
        Ok(())
    }
}

/// Why an opening rule refuses an [`Act`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Nobody may pass until move 6 is on the board.
    EarlyPass,
}

impl fmt::Display for OpeningError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfOrder => f.write_str("the opening rule is waiting for something else"),
            Self::OutsideZone(_) => f.write_str("the opening rule does not allow a stone there"),
            Self::NotFree => f.write_str("an offer must be a free point"),
            Self::SameShape(twin) => write!(f, "the offer gives the same shape as {twin}"),
            Self::NotOffered => f.write_str("the point was not offered"),
            Self::EarlyPass => f.write_str("nobody may pass until move 6 is on the board"),
        }
    }
}

impl Error for OpeningError {}
