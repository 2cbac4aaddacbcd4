//! RenLib's files: libraries (`.lib`) and positions (`.pos`). Both are 15x15, Black moves first,
//! and neither names a rule or a character set.

mod plain;
mod pos;
mod read;
mod write;

use wuziqi_rules::{Move, Point, Rule, RuleSet};

pub use self::write::write_lib;
use crate::{Cause, Format, Note, ReadOptions, Reading, Record, tree::Tree};

const SIZE: u8 = 15;
const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const NEWEST_VERSION: [u8; 2] = [3, 4];
const CENTRE: u8 = 0x78;

/// The bits of a record's second byte.
mod flag {
    pub const HAS_SIBLING: u8 = 0x80;
    pub const NO_CHILDREN: u8 = 0x40;
    pub const OLD_COMMENT: u8 = 0x20;
    pub const MARKED: u8 = 0x10;
    pub const COMMENT: u8 = 0x08;
    pub const START: u8 = 0x04;
    pub const NOT_A_MOVE: u8 = 0x02;
    pub const EXTENDED: u8 = 0x01;
}

/// The extension that says that a label follows.
const LABELLED: [u8; 2] = [0, 1];
/// Divides a comment's title from its body.
const TITLE_END: char = '\x08';
/// SGF's node name and hotspot keep the label and the mark of a record that has no point.
const POINTLESS_LABEL: &str = "N";
const POINTLESS_MARK: &str = "HO";

fn move_of(byte: u8) -> Option<Move> {
    match (byte >> 4, byte & 15) {
        (0, 0) => Some(Move::Pass),
        (SIZE, _) | (_, 0) => None,
        (row, column) => Some(Point::new(column - 1, SIZE - 1 - row).into()),
    }
}

fn byte_of(point: Option<Point>) -> u8 {
    point.map_or(0, |it| (SIZE - 1 - it.row()) * 16 + it.column() + 1)
}

/// `None` if the bytes are neither a library nor a position.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Option<Reading>, Cause> {
    let (format, (tree, mut notes)) = if bytes.starts_with(MAGIC) {
        (Format::Lib, read::library(bytes, options)?)
    } else if let Some(tree) = pos::read(bytes) {
        (Format::Pos, (tree, Vec::new()))
    } else if read::is_bare_library(bytes) {
        (Format::Lib, read::records(bytes, 0, options)?)
    } else {
        return Ok(None);
    };
    let record = settle(tree, options, &mut notes)?;
    Ok(Some(Reading::new(record, format, notes)))
}

fn settle(tree: Tree, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Record, Cause> {
    let (rule, size) = (options.rule.unwrap_or(Rule::Renju), SIZE.into());
    let rules = RuleSet::new(rule, SIZE).or(Err(Cause::UnsupportedSize { rule, size }))?;
    if options.rule.is_none() {
        notes.insert(0, Note::AssumedRule(rule));
    }
    if options.size.is_some_and(|asked| asked != SIZE) {
        notes.push(Note::SizeKept(SIZE));
    }
    let mut record = Record { rules, tree };
    record.mend_main_line();
    Ok(record)
}
