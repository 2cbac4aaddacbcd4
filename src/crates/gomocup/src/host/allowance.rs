//! How much of the machine an outside engine may use.

use std::{num::NonZeroU32, time::Duration};

/// What an engine needs beside its table, since `max_memory` is for its whole process.
const BYTES_BESIDE_TABLE: u64 = 128 << 20;

/// What an engine may use. Where nothing is set, it is told nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowance {
    /// Its search threads.
    pub threads: Option<NonZeroU32>,
    /// The size of its transposition table.
    pub table_megabytes: Option<NonZeroU32>,
    /// Its time for a position.
    pub time: Option<Duration>,
}

impl Allowance {
    /// The `INFO` keys and values. Yixin's `hash_size` is last, so that it wins where both are known.
    pub(super) fn info(self) -> Vec<(String, String)> {
        let table = self.table_megabytes.map(|it| u64::from(it.get()) << 20);
        let values = [
            ("thread_num", self.threads.map(|it| it.get().into())),
            ("max_memory", table.map(|bytes| bytes + BYTES_BESIDE_TABLE)),
            ("hash_size", table.map(|bytes| bytes >> 10)),
        ];
        let set = |(key, value): (&str, Option<u64>)| Some((key.to_owned(), value?.to_string()));
        values.into_iter().filter_map(set).collect()
    }
}
