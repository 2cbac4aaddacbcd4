//! A database as a stream of keys and values.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

use lz4_flex::frame::{self, FrameDecoder};

use super::{MOST_BYTES, MOST_RECORDS, TransferError, key};

const LZ4: [u8; 4] = [0x04, 0x22, 0x4d, 0x18];

/// Gives `take` each record's number, key and value.
pub fn read_records(
    source: &mut dyn Read,
    mut take: impl FnMut(u32, &[u8], &[u8]) -> Result<(), TransferError>,
) -> Result<(), TransferError> {
    let mut source = BufReader::new(source);
    let mut source: Box<dyn BufRead> = match source.fill_buf()?.starts_with(&LZ4) {
        true => Box::new(BufReader::new(FrameDecoder::new(source))),
        false => Box::new(source),
    };
    let mut count = [0; 4];
    source.read_exact(&mut count).map_err(|it| fault(it, 0))?;
    let count = u32::from_le_bytes(count);
    let (mut key, mut value, mut bytes) = (Vec::new(), Vec::new(), 4);
    for number in 1..=count {
        read_field(&mut source, &mut key).map_err(|it| fault(it, number))?;
        // A plain file has no signature, so its first key must tell it from any other file.
        if number == 1 && !key.is_empty() && key::read(&key).is_none() {
            return Err(TransferError::NotADatabase);
        }
        if !key.is_empty() {
            read_field(&mut source, &mut value).map_err(|it| fault(it, number))?;
            bytes += 4 + (key.len() + value.len()) as u64;
            take(number, &key, &value)?;
        }
        if count > MOST_RECORDS || bytes > MOST_BYTES {
            return Err(TransferError::TooLarge);
        }
    }
    // Reading to the end also checks the packing's checksum.
    match source.fill_buf().map_err(|it| fault(it, count))? {
        [] => Ok(()),
        _ if bytes == 4 => Err(TransferError::NotADatabase),
        _ => Err(TransferError::GoesOn(count)),
    }
}

fn read_field(source: &mut dyn BufRead, field: &mut Vec<u8>) -> io::Result<()> {
    let mut length = [0; 2];
    source.read_exact(&mut length)?;
    field.resize(u16::from_le_bytes(length).into(), 0);
    source.read_exact(field)
}

fn fault(error: io::Error, number: u32) -> TransferError {
    match error.kind() {
        ErrorKind::UnexpectedEof if number <= 1 => TransferError::NotADatabase,
        ErrorKind::UnexpectedEof => TransferError::CutShort(number),
        _ if error.get_ref().is_some_and(|it| it.is::<frame::Error>()) => TransferError::BadPacking,
        _ => error.into(),
    }
}

/// A record as it is written. Neither part is longer than its length can say.
pub fn record(key: &[u8], value: &[u8]) -> Vec<u8> {
    let length = |field: &[u8]| (field.len() as u16).to_le_bytes();
    [&length(key), key, &length(value), value].concat()
}

/// Packs what is written to `sink`, as Rapfi does.
pub fn packer(sink: &mut dyn Write) -> frame::FrameEncoder<&mut dyn Write> {
    let info = frame::FrameInfo::new().block_size(frame::BlockSize::Max64KB);
    frame::FrameEncoder::with_frame_info(info.content_checksum(true), sink)
}
