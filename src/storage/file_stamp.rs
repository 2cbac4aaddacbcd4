//! Knowing whether anybody else has changed a file.

use std::path::PathBuf;

use wuziqi_records::{ReadOptions, Record, limits};

use super::{Problem, Trouble, files};

/// A file as we last read or wrote it.
#[derive(Clone, Debug)]
pub(crate) struct FileStamp {
    pub path: PathBuf,
    pub bytes: u64,
    fingerprint: u32,
}

/// A checksum. It must be the same in every release, since a study keeps it.
pub(super) fn fingerprint(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

impl FileStamp {
    pub fn new(path: PathBuf, content: &[u8]) -> Self {
        Self {
            path,
            bytes: content.len() as u64,
            fingerprint: fingerprint(content),
        }
    }

    /// The text to store, unless the path is not Unicode.
    pub fn to_words(&self) -> Option<String> {
        let path = std::path::absolute(&self.path).ok()?;
        Some(format!(
            "{} {} {}",
            self.bytes,
            self.fingerprint,
            path.to_str()?
        ))
    }

    pub fn from_words(words: &str) -> Option<Self> {
        let mut words = words.splitn(3, ' ');
        Some(Self {
            bytes: words.next()?.parse().ok()?,
            fingerprint: words.next()?.parse().ok()?,
            path: words.next()?.into(),
        })
    }

    pub fn read_record(file: PathBuf) -> Result<(Record, Self), Trouble> {
        let bytes = files::read(&file, limits::BYTES as u64).map_err(Trouble::reading(&file))?;
        match wuziqi_records::read(&bytes, &ReadOptions::default()) {
            Ok(opened) => Ok((opened.record, Self::new(file, &bytes))),
            Err(error) => Err(Trouble {
                file,
                problem: Problem::Record(error),
            }),
        }
    }

    pub(super) fn is_untouched(&self) -> bool {
        files::read(&self.path, self.bytes)
            .is_ok_and(|bytes| fingerprint(&bytes) == self.fingerprint)
    }
}
