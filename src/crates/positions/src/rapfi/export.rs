//! From the store into a database.

use std::io::{self, BufWriter, Write};

use super::{MOST_BYTES, MOST_RECORDS, TransferError, file, key, value};
use crate::{Store, key::Stones, table::Table};

/// What was written to a database.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exported {
    /// The positions.
    pub positions: u32,
    /// Those of them whose text was too long for the format, and was cut.
    pub shortened: u32,
}

impl Store {
    /// Writes every position that Rapfi's database can hold, with its best finding and its note.
    ///
    /// # Errors
    ///
    /// If the store cannot be read, `sink` fails, or the file would be too large to import.
    pub fn export(&self, sink: &mut dyn Write) -> Result<Exported, TransferError> {
        let written = self.read(|table| {
            // SQLite sorts the records into Rapfi's order, on disk if they are many.
            let connection = table.connection;
            connection.execute_batch("CREATE TEMP TABLE export (place BLOB, record BLOB)")?;
            let written = match gather(table)? {
                Some(exported) => write_sorted(table, exported, sink)?,
                None => Err(TransferError::TooLarge),
            };
            connection.execute_batch("DROP TABLE export")?;
            Ok(written)
        })?;
        written.unwrap_or_else(|| write_file(Exported::default(), std::iter::empty(), sink))
    }
}

/// Puts the records in the temporary table, unless they are too many.
fn gather(table: &Table) -> rusqlite::Result<Option<Exported>> {
    let mut insert = table
        .connection
        .prepare("INSERT INTO export VALUES (?, ?)")?;
    let (mut exported, mut bytes) = (Exported::default(), 0);
    table.for_each(|stored, entry| {
        if let Some(written) = Stones::in_key(&stored).as_ref().and_then(key::write) {
            let (value, is_whole) = value::write(&entry.turned(written.turn));
            let record = file::record(&written.key, &value);
            bytes += record.len() as u64;
            exported.positions = exported.positions.saturating_add(1);
            exported.shortened += u32::from(!is_whole);
            insert.execute((written.order, record))?;
        }
        Ok(())
    })?;
    let fits = exported.positions < MOST_RECORDS && bytes + head(0).len() as u64 <= MOST_BYTES;
    Ok(fits.then_some(exported))
}

fn write_sorted(
    table: &Table,
    exported: Exported,
    sink: &mut dyn Write,
) -> rusqlite::Result<Result<Exported, TransferError>> {
    let sql = "SELECT record FROM export ORDER BY place";
    let mut select = table.connection.prepare(sql)?;
    let mut failure = None;
    let records = select.query_map([], |row| row.get(0))?;
    let records = records.map_while(|record| record.map_err(|it| failure = Some(it)).ok());
    let written = write_file(exported, records, sink);
    failure.map_or(Ok(written), Err)
}

/// The count, and the record that names the character set.
fn head(positions: u32) -> Vec<u8> {
    let charset = file::record(&key::CHARSET, value::UTF_8);
    [&(positions + 1).to_le_bytes(), &charset[..]].concat()
}

fn write_file(
    exported: Exported,
    records: impl Iterator<Item = Vec<u8>>,
    sink: &mut dyn Write,
) -> Result<Exported, TransferError> {
    let mut buffered = BufWriter::new(sink);
    let mut packer = file::packer(&mut buffered);
    for bytes in [head(exported.positions)].into_iter().chain(records) {
        packer.write_all(&bytes)?;
    }
    packer.finish().map_err(io::Error::from)?.flush()?;
    Ok(exported)
}
