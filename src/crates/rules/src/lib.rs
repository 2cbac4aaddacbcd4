//! The rules of tic-tac-toe, gomoku, renju and Caro, with no terminal in them.
//!
//! One [`Game`] serves every [`RuleSet`]. A [`Referee`] runs a whole match: the [`Opening`], the
//! game and the clocks. The code is plain rather than fast, so that faster code can be tested
//! against it.
//!
//! ```
//! use wuziqi_rules::{Game, Point, RuleSet, Side};
//!
//! let mut game = Game::new(RuleSet::TIC_TAC_TOE);
//! for point in ["a1", "a2", "b2", "a3", "c3"] {
//!     game.play(point.parse::<Point>()?)?;
//! }
//! assert_eq!(game.winner(), Some(Side::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod board;
mod fives;
mod foul;
mod game;
mod opening;
mod outcome;
mod point;
mod proof;
mod referee;
mod renju;
mod rule;
mod side;
mod symmetry;

pub use board::Board;
pub use fives::NoWin;
pub use foul::Foul;
pub use game::{Game, Move};
pub use opening::{
    Act, Choice, NamedOpening, Opening, OpeningError, OpeningRule, Seat, Task, Zone,
};
pub use outcome::{IllegalMove, Outcome};
pub use point::{Direction, ParsePointError, Point};
pub use proof::{Flaw, Gap, ProofTree, Variation};
pub use referee::{Clocks, Ending, Referee, Refusal, Step, TakenStep, TimeControl};
pub use rule::{Rule, RuleSet, Run, UnsupportedSize};
pub use side::Side;
pub use symmetry::Symmetry;
