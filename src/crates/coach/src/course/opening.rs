//! The tasks of the unit on openings. Their answers come from a deep search, made in the lab, and
//! their reasons are read off the board.

use wuziqi_rules::{Board, Direction, Game, Move, Point, Side};

use crate::shape::{attack, has_open_room, in_line_with, with_stone};

/// Stones further apart than this seldom work together.
const NEAR: u8 = 2;
/// A stone with fewer lines than this between it and the edge lacks room.
const ROOM: u8 = 3;
/// From this winning chance on, a side is clearly ahead.
const CLEAR_PERCENT: u8 = 65;

/// One of a game's first five moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstMove {
    /// The moves so far.
    pub game: Game,
    /// The moves that are clearly best by estimate, the best first.
    pub answers: Vec<Point>,
}

/// The most telling thing about an early stone. Black's is judged by what it builds, and White's by
/// what it hinders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// No other stone is near it.
    Far,
    /// It makes an open three.
    Forces,
    /// Black's makes this many open twos.
    Builds(usize),
    /// White's blocks an open two.
    Blocks,
    /// White's leaves every open two alone.
    LeavesTwo,
    /// Black has no open two yet, and White's touches a black stone.
    Touches,
    /// Black has no open two yet, and White's touches no black stone.
    Loose,
}

impl Footing {
    /// Whether it is what the course's rules of thumb ask for.
    pub fn is_sound(self) -> bool {
        matches!(self, Self::Builds(1..) | Self::Blocks | Self::Touches)
    }
}

fn black_stones(game: &Game) -> impl Iterator<Item = Point> {
    let stones = game.board().stones();
    stones.filter_map(|(point, side)| (side == Side::Black).then_some(point))
}

impl FirstMove {
    /// Black's stones, which both sides play around.
    pub fn lit(&self) -> Vec<Point> {
        black_stones(&self.game).collect()
    }

    /// What a stone on the free `point` would do.
    pub fn footing(&self, point: Point) -> Footing {
        let (board, side) = (self.game.board(), self.game.to_move());
        let twos = |board: &Board, point| {
            let is_open = |&way: &Direction| has_open_room(board, point, Side::Black, way, 2);
            Direction::ALL.into_iter().filter(is_open).count()
        };
        let built = twos(&with_stone(board, point, side), point);
        if attack(board, point, side).is_some() {
            Footing::Forces
        } else if side == Side::Black && built > 0 {
            Footing::Builds(built)
        } else if side == Side::White && twos(board, point) > 0 {
            Footing::Blocks
        } else if board.stones().all(|(it, _)| it.distance(point) > NEAR) {
            Footing::Far
        } else if side == Side::Black {
            Footing::Builds(0)
        } else if black_stones(&self.game).any(|stone| twos(board, stone) > 0) {
            Footing::LeavesTwo
        } else if black_stones(&self.game).any(|stone| stone.distance(point) == 1) {
            Footing::Touches
        } else {
            Footing::Loose
        }
    }
}

/// An opening that is proved to be won before its last move, which is one of the defences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonOpening {
    /// The opening and the defence.
    pub game: Game,
    /// One line of the proof, up to the five.
    pub line: Vec<Move>,
}

impl WonOpening {
    /// The winner's stones that are in line with the first move of the win.
    pub fn lit(&self) -> Vec<Point> {
        let first = self.line.first().and_then(|it| it.point());
        let in_line = |point| in_line_with(self.game.board(), point, self.game.to_move(), 1);
        first.map(in_line).unwrap_or_default()
    }
}

/// Whom a position favours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    /// This side is clearly ahead.
    To(Side),
    /// Neither is.
    Even,
}

impl Lean {
    /// In the order in which they are offered.
    pub const ALL: [Self; 3] = [Self::To(Side::Black), Self::To(Side::White), Self::Even];

    /// That of a position in which Black's winning chance is so many `percent`.
    pub fn of(percent: u8) -> Self {
        match percent {
            CLEAR_PERCENT.. => Self::To(Side::Black),
            _ if 100 - percent >= CLEAR_PERCENT => Self::To(Side::White),
            _ => Self::Even,
        }
    }
}

/// Three stones, for the other player to pick a colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap2Offer {
    /// The stones, with White to move.
    pub game: Game,
    /// Black's winning chance, by estimate.
    pub percent: u8,
    /// White's best move, by estimate.
    pub reply: Point,
}

impl Swap2Offer {
    /// Whether Black's two stones are near each other.
    pub fn is_together(&self) -> bool {
        let is_near =
            |one: Point| black_stones(&self.game).all(|other| one.distance(other) <= NEAR);
        black_stones(&self.game).all(is_near)
    }

    /// Whether both of Black's stones are well away from the edge.
    pub fn has_room(&self) -> bool {
        let board = self.game.board();
        let reach = board.size() / 2 - ROOM;
        black_stones(&self.game).all(|stone| stone.distance(board.centre()) <= reach)
    }
}
