//! Gomoku game records: SGF, RenLib, PSQ, move lists, links and more, told apart by content.
//!
//! ```
//! use wuziqi_records::{ReadOptions, read, write_sgf};
//!
//! let opened = read(b"1. H8 I9 2. J10", &ReadOptions::default())?;
//! assert_eq!(opened.record.moves().len(), 3);
//! assert!(write_sgf(&opened.record).contains(";B[hh];W[ig];B[jf]"));
//! # Ok::<(), wuziqi_records::ReadError>(())
//! ```
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod book;
mod charset;
mod collection;
mod editor;
mod error;
mod file;
mod folder;
mod images;
mod known;
pub mod limits;
mod load;
mod markup;
mod merge;
mod note;
mod opening;
mod position;
mod progress;
mod property;
mod read;
mod record;
mod reference;
mod renlib;
mod repertoire;
mod result;
mod rif;
mod rule_name;
mod transform;
mod tree;
mod write;

pub use book::{Book, Kind, NotAdded, PassedOver, Problem, Task, add_to_book};
pub use charset::Charset;
pub use collection::{
    Collection, Continuation, Filter, Participant, RuleUse, Sighting, Summary, Tally,
};
pub use editor::Editor;
pub use error::{Cause, OtherFormat, Place, ReadError};
pub use file::{Contents, read, read_all, read_collection, read_contents, read_each};
pub use folder::{PathError, folder_holds, read_folder, read_path};
pub use known::{KnownMove, PositionIndex, Route};
pub use load::load;
pub use markup::Mark;
pub use merge::{Joining, MergeError, Merger};
pub use note::Note;
pub use opening::{OpeningLog, OpeningReplay, OpeningStep, ReplayedAct};
pub use position::BadMove;
pub use progress::Progress;
pub use read::{Format, ReadOptions, Reading};
pub use record::Record;
pub use reference::{Comparison, Landmark, Parting, Reference, ReferenceMove};
pub use renlib::write_lib;
pub use repertoire::{Branch, MoveKey, Repertoire};
pub use result::{Ending, GameResult};
pub use tree::NodeId;
pub use write::{
    Omission, SgfFile, WriteError, Written, has_link, write_diagram, write_link, write_moves,
    write_psq, write_sgf,
};
