//! Rapfi's database, the `.db` file in which Yixin-Board keeps its users' analysis.

mod export;
mod file;
mod import;
mod key;
mod value;

use std::io;

pub use export::Exported;
pub use import::Imported;

use crate::StoreError;

/// The most records in a database.
pub const MOST_RECORDS: u32 = 100_000_000;
/// The size of the largest database, once it is unpacked.
pub const MOST_BYTES: u64 = 8 << 30;

/// Why a database could not be imported or exported. Records are counted from 1.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum TransferError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a database of Rapfi's")]
    NotADatabase,
    #[error("its LZ4 packing is damaged")]
    BadPacking,
    #[error("it ends inside record {0}")]
    CutShort(u32),
    #[error("record {0} is no position")]
    BadRecord(u32),
    #[error("it goes on after the {0} records that it announces")]
    GoesOn(u32),
    #[error("more than {MOST_RECORDS} records or {} GB", MOST_BYTES >> 30)]
    TooLarge,
}
