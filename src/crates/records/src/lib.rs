//! Gomoku game records: SGF, RenLib, PSQ, move lists, links and more, told apart by content.
//!
//! ```
//! use wuziqi_records::{ReadOptions, open, write_sgf};
//!
//! let opened = open(b"1. H8 I9 2. J10", &ReadOptions::default())?;
//! assert_eq!(opened.record.moves().len(), 3);
//! assert!(write_sgf(&opened.record).contains(";B[hh];W[ig];B[jf]"));
//! # Ok::<(), wuziqi_records::OpenError>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod charset;
mod collection;
mod editor;
mod error;
mod file;
mod known;
pub mod limits;
mod load;
mod markup;
mod note;
mod opening;
mod position;
mod progress;
mod property;
mod read;
mod record;
mod renlib;
mod result;
mod rif;
mod rule_name;
mod transform;
mod tree;
mod write;

pub use charset::Charset;
pub use collection::{Collection, Continuation, Filter, RuleUse, Sighting, Summary, Tally};
pub use editor::Editor;
pub use error::{Flaw, OpenError, OtherFormat, Place};
pub use file::{Contents, open, open_all, open_contents, open_each};
pub use known::{KnownMove, PositionIndex, Route};
pub use load::load;
pub use markup::Mark;
pub use note::Remark;
pub use opening::{OpeningLog, OpeningStep};
pub use position::BadMove;
pub use progress::Progress;
pub use read::{FileFormat, ReadOptions, Reading};
pub use record::Record;
pub use renlib::write_lib;
pub use result::{Ending, GameResult};
pub use tree::NodeId;
pub use write::{
    ExportError, Exported, Omission, SgfFile, export_link, export_moves, export_psq, has_link,
    write_diagram, write_sgf,
};
