//! Gomoku game records: SGF, PSQ, Yixin SAV and move lists, told apart by content.
//!
//! ```
//! use wuziqi_records::{Options, read, write_sgf};
//!
//! let opened = read(b"1. H8 I9 2. J10", &Options::default())?;
//! assert_eq!(opened.record.moves().len(), 3);
//! assert!(write_sgf(&opened.record).contains(";B[hh];W[ig];B[jf]"));
//! # Ok::<(), wuziqi_records::ReadError>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod error;
pub mod limits;
mod note;
mod position;
mod property;
mod read;
mod record;
mod result;
mod rule_name;
mod write;

pub use error::{Cause, Place, ReadError};
pub use note::Note;
pub use position::BadMove;
pub use read::{Format, Opened, Options, read, read_all};
pub use record::{NodeId, Record};
pub use result::{Ending, GameResult};
pub use write::{Loss, WriteError, Written, write_moves, write_psq, write_sgf};
