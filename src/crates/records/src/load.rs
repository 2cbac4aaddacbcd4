//! A file's bytes: taken within the limits, and unpacked if they are gzipped.

use std::{
    borrow::Cow,
    io::{self, ErrorKind, Read},
};

use flate2::bufread::MultiGzDecoder;

use crate::{Cause, Progress, limits, rif};

const GZIP: [u8; 3] = [0x1f, 0x8b, 8];
const CHUNK: u64 = 1 << 20;

/// The bytes of `source`, for [`read`](crate::read()). It ends early once they are past the limit
/// or `progress` is stopped, so that endless input is refused too.
///
/// # Errors
///
/// Those of `source`.
pub fn load(mut source: impl Read, progress: &Progress) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while check_size(&bytes).is_ok()
        && !progress.is_stopped()
        && source.by_ref().take(CHUNK).read_to_end(&mut bytes)? > 0
    {}
    Ok(bytes)
}

/// Only a database may be larger than [`limits::BYTES`], packed or not.
fn check_size(bytes: &[u8]) -> Result<(), Cause> {
    let holds_database = || {
        let mut head = Vec::new();
        let decoder = MultiGzDecoder::new(&bytes[..CHUNK as usize]);
        let unpacked = decoder.take(rif::HEAD as u64).read_to_end(&mut head);
        unpacked.is_ok() && rif::is_database(&head)
    };
    match bytes.len() {
        ..=limits::BYTES => Ok(()),
        _ if !rif::is_database(bytes) && !holds_database() => Err(Cause::TooLarge),
        size if size <= limits::DATABASE_BYTES => Ok(()),
        _ => Err(Cause::DatabaseTooLarge),
    }
}

/// A database that is cut short keeps the games before the cut. Any other damage is refused.
pub(super) fn unpacked<'a>(bytes: &'a [u8], progress: &Progress) -> Result<Cow<'a, [u8]>, Cause> {
    check_size(bytes)?;
    if !bytes.starts_with(&GZIP) {
        return Ok(bytes.into());
    }
    let (mut decoder, mut whole) = (MultiGzDecoder::new(bytes), Vec::new());
    loop {
        progress.report(0, 1)?;
        let read = decoder.by_ref().take(CHUNK).read_to_end(&mut whole);
        check_size(&whole)?;
        match read.map_err(|error| error.kind()) {
            Ok(0) => return Ok(whole.into()),
            Ok(_) => {}
            Err(ErrorKind::UnexpectedEof) if rif::is_database(&whole) => return Ok(whole.into()),
            Err(_) => return Err(Cause::BadGzip),
        }
    }
}
