//! From a database into the store.

use std::{
    io::{Read, Seek},
    thread,
};

use wuziqi_records::Charset;

use super::{
    TransferError,
    file::read_records,
    key::{self, Subject},
    value,
};
use crate::{
    Source, Store, StoreError,
    entry::Entry,
    key::{Key, Place, Turn},
    store::PAUSE,
};

/// Records are sorted in batches of this size, since SQLite is far quicker with keys in order.
const BATCH_BYTES: usize = 96 << 20;
/// Few enough that another copy never waits long for its turn to write.
const RECORDS_A_WRITE: usize = 20_000;
/// Enough text to guess its character set from.
const SAMPLE_BYTES: usize = 1 << 16;

/// What a database held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The positions that are now in the store.
    pub positions: u32,
    /// Those left out, because their board is not square or has a size that we lack.
    pub skipped: u32,
    /// The character set of the text, if that had to be guessed.
    pub guess: Option<Charset>,
}

impl Store {
    /// Adds the positions of one of Rapfi's databases, as the word of `name`. `charset` overrides
    /// the file's own. `progress` hears how many positions are stored, and of how many.
    ///
    /// # Errors
    ///
    /// A file with any fault adds nothing. If the store fails, a part may have been added, and
    /// importing it again adds the rest.
    pub fn import(
        &self,
        mut file: impl Read + Seek,
        name: &str,
        charset: Option<Charset>,
        progress: &mut dyn FnMut(u32, u32),
    ) -> Result<Imported, TransferError> {
        let (imported, charset) = survey(&mut file, charset)?;
        file.rewind()?;
        let mut done = 0;
        let importer = Importer {
            store: self,
            source: Source::outside(name),
            charset,
        };
        importer.run(&mut file, &mut |more| {
            done += more;
            progress(done, imported.positions);
        })?;
        Ok(imported)
    }
}

/// Checks the whole file, and settles its character set.
fn survey(
    file: &mut dyn Read,
    asked: Option<Charset>,
) -> Result<(Imported, Charset), TransferError> {
    let (mut imported, mut stated, mut sample) = (Imported::default(), None, Vec::new());
    read_records(file, |number, key, value| {
        match key::read(key).ok_or(TransferError::BadRecord(number))? {
            Subject::Charset => stated = value::charset(value),
            Subject::Position(_) => imported.positions += 1,
            Subject::OtherBoard => imported.skipped += 1,
        }
        let text = value::text(value);
        if sample.len() < SAMPLE_BYTES && !text.is_ascii() {
            sample.extend(text.iter().map(|&byte| byte.max(b' ')).chain([b'\n']));
        }
        Ok(())
    })?;
    let charset = asked.or(stated).unwrap_or_else(|| {
        imported.guess = Charset::guess(&sample);
        imported.guess.unwrap_or(Charset::UTF_8)
    });
    Ok((imported, charset))
}

/// Our keys and the file's values, end to end.
#[derive(Default)]
struct Batch {
    bytes: Vec<u8>,
    records: Vec<Record>,
}

struct Record {
    /// Where its key begins, where its value does, and where that ends.
    at: [u32; 3],
    turn: Turn,
}

impl Record {
    fn part<'a>(&self, index: usize, bytes: &'a [u8]) -> &'a [u8] {
        &bytes[self.at[index] as usize..self.at[index + 1] as usize]
    }
}

impl Batch {
    fn push(&mut self, Place { key, turn }: Place, value: &[u8]) {
        let at = [&[], &key.0[..], value].map(|part| {
            self.bytes.extend_from_slice(part);
            self.bytes.len() as u32
        });
        self.records.push(Record { at, turn });
    }

    fn is_full(&self) -> bool {
        self.bytes.len() + size_of_val(&self.records[..]) >= BATCH_BYTES
    }
}

struct Importer<'a> {
    store: &'a Store,
    source: Source,
    charset: Charset,
}

impl Importer<'_> {
    fn run(&self, file: &mut dyn Read, stored: &mut dyn FnMut(u32)) -> Result<(), TransferError> {
        let mut batch = Batch::default();
        read_records(file, |_, key, value| {
            if let Some(Subject::Position(stones)) = key::read(key) {
                batch.push(stones.place(), value);
            }
            if batch.is_full() {
                self.empty(&mut batch, stored)?;
            }
            Ok(())
        })?;
        Ok(self.empty(&mut batch, stored)?)
    }

    fn empty(&self, batch: &mut Batch, stored: &mut dyn FnMut(u32)) -> Result<(), StoreError> {
        let Batch { bytes, records } = batch;
        records.sort_unstable_by_key(|record| (record.part(0, bytes), record.at[0]));
        for (index, records) in records.chunks(RECORDS_A_WRITE).enumerate() {
            if index > 0 {
                thread::sleep(2 * PAUSE);
            }
            self.store.write(|table| {
                let entries = records.iter().map(|record| {
                    let entry = value::read(record.part(1, bytes), self.charset, &self.source);
                    (
                        Key(record.part(0, bytes).to_vec()),
                        entry.turned(record.turn),
                    )
                });
                table.add_each(entries, Entry::take_in_imported)
            })?;
            stored(records.len() as u32);
        }
        bytes.clear();
        records.clear();
        Ok(())
    }
}
