//! Positions to solve.

mod format;
mod grading;
mod judge;
mod order;
mod proof;
mod rated;
mod set;
mod theme;

use wuziqi_rules::{Game, Point};

pub use self::{
    format::ParsePuzzleError,
    judge::{Assessment, Judgement},
    order::{PuzzleResult, next_puzzle},
    rated::RatedPuzzle,
    set::{PuzzleFilter, PuzzleSet},
    theme::{Band, Theme},
};

/// A position and a task for the side to move. [`Display`](std::fmt::Display) writes the line
/// that [`Puzzle::parse_all`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position, with no moves behind it.
    pub game: Game,
    /// The task.
    pub goal: Goal,
    /// A first move that does it. Others may too.
    pub solution: Point,
    /// The idea that it teaches by name.
    pub lesson: Option<Lesson>,
}

/// What a puzzle asks for. Counts are of the winner's own moves, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    /// Win in this many moves, with nothing but fours.
    WinByFours(usize),
    /// Win in this many moves, where fours alone will not do.
    WinByThreats(usize),
    /// Find the only defence, or one of [a rated puzzle's](RatedPuzzle::defences): after any other
    /// move the opponent wins within this many.
    Defend(usize),
}

/// An idea of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Lesson {
    /// A four becomes five.
    Four,
    /// The opponent's four must be blocked.
    BlockFour,
    /// An open three becomes an open four.
    OpenThree,
    /// Two fours at once.
    DoubleFour,
    /// A four and an open three at once.
    FourThree,
    /// Two open threes at once.
    DoubleThree,
    /// One four after another.
    ContinuousFours,
    /// Threes and fours, each of which must be answered.
    ContinuousThreats,
}

impl Puzzle {
    /// A number that puzzles share if they are the same under rotation, reflection or shift, with
    /// either colour to move. Progress is saved under it.
    pub fn id(&self) -> u32 {
        let placed: Vec<_> = self.game.board().stones().collect();
        let view = |symmetry: u8| {
            let turn = |&(point, side): &(Point, _)| {
                let (x, y) = (i16::from(point.column()), i16::from(point.row()));
                let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
                let sign = |bit| if symmetry & bit == 0 { 1 } else { -1 };
                [
                    x * sign(2),
                    y * sign(4),
                    i16::from(side == self.game.to_move()),
                ]
            };
            let mut stones: Vec<_> = placed.iter().map(turn).collect();
            stones.sort_unstable();
            let [left, low, _] = stones.first().copied().unwrap_or_default();
            stones
                .iter()
                .flat_map(|&[x, y, own]| [x - left, y - low, own])
                .collect::<Vec<_>>()
        };
        // FNV-1a, which unlike the standard hasher never changes.
        let mix = |hash: u32, &part: &i16| (hash ^ part as u32).wrapping_mul(0x0100_0193);
        (0..8)
            .map(view)
            .min()
            .unwrap_or_default()
            .iter()
            .fold(0x811c_9dc5, mix)
    }

    /// How hard it is, from 1 to 10.
    pub fn difficulty(&self) -> u8 {
        let steps = match self.goal {
            Goal::WinByFours(moves @ ..=5) => moves,
            Goal::WinByFours(moves) => 3 + moves / 2,
            Goal::WinByThreats(moves) => moves + 1,
            Goal::Defend(moves) => moves,
        };
        steps.clamp(1, 10) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_id_ignores_rotation_reflection_shift_and_colour() {
        let id = |rest: &str| {
            Puzzle::parse_all(&format!("- fours 1 freestyle 15 {rest}")).unwrap()[0].id()
        };
        let original = id("black o15 a1,b1,c2 a2");
        assert_eq!(id("black o15 h8,h9,g10 g8"), original);
        assert_eq!(id("white o15 e4 e5,d5,c4"), original);
        assert_ne!(id("white o15 a1,b1,c2 a2"), original);
        assert_ne!(id("black o15 a1,b1,c2 b2"), original);
    }
}
