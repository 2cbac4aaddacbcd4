//! A computer player for tic-tac-toe, gomoku and renju.
//!
//! [`Engine`] analyses a position, proves wins, and plays at a chosen [`Level`]. Each call
//! takes a stop flag that another thread may set.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use wuziqi_engine::{Engine, Limits, Options, Score};
//! use wuziqi_rules::{Game, Point, RuleSet};
//!
//! let mut game = Game::new(RuleSet::GOMOKU);
//! for point in ["j10", "a1", "k10", "a19", "l10", "s1"] {
//!     game.play(point.parse::<Point>()?)?;
//! }
//! let mut engine = Engine::new(Options::default());
//! let report = engine.search(&game, &Limits::nodes(1000), &AtomicBool::new(false), &mut |_| {});
//! assert_eq!(report.score(), Some(Score::Win(3)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

mod bench;
mod checksum;
mod engine;
#[doc(hidden)]
pub mod lab;
mod levels;
mod limits;
mod memory;
mod net;
mod opening;
mod play;
mod position;
mod report;
mod search;
mod solver;
mod tictactoe;

pub use bench::{Bench, bench};
pub use engine::{Engine, Options};
pub use levels::{GomokuLevel, Level, WrittenLevel};
pub use limits::{Clock, Limits};
pub use net::Instructions;
pub use opening::{Analyst, OpeningAdviser, OpeningAnswer, OpeningTurn};
pub use report::{Report, Score, ScoredLine};
pub use solver::{MOST_PROOF_MOVES, Method, NoTree, ProofQuery, Solution, Verdict};
