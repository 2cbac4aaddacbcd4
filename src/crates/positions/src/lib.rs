//! A memory of analysed positions, in SQLite.
//!
//! A [`Store`] finds a position again by any order of moves and in any mirror image.
//! [`Store::analyse`] searches on from what it knows, and [`Store::known`] only looks.
//!
//! ```
//! use wuziqi_engine::{Engine, Limits, Options, Score};
//! use wuziqi_positions::Store;
//! use wuziqi_rules::{Game, Point, RuleSet};
//!
//! let mut game = Game::new(RuleSet::GOMOKU);
//! for point in ["j10", "a1", "k10", "a19", "l10", "s1"] {
//!     game.play(point.parse::<Point>()?)?;
//! }
//! let folder = tempfile::tempdir()?;
//! let store = Store::at(folder.path().join("positions.sqlite"));
//! let mut engine = Engine::new(Options::default());
//! store.analyse(&mut engine, &game, &Limits::nodes(1000), &false.into(), &mut |_| {});
//! let known = store.known(&game)?;
//! assert_eq!(known.candidates().next().map(|best| best.score), Some(Score::Win(3)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod analyse;
mod climb;
mod entry;
mod error;
mod family;
mod finding;
mod key;
mod known;
mod opening;
mod rapfi;
mod remember;
mod schema;
mod store;
mod table;

pub use analyse::Analysis;
pub use entry::Note;
pub use error::{Problem, StoreError};
pub use finding::{Bound, Finding, Source};
pub use key::Key;
pub use known::{Facts, Known, KnownMove};
pub use opening::Answered;
pub use rapfi::{Exported, Imported, MOST_BYTES, MOST_RECORDS, TransferError};
pub use store::Store;
