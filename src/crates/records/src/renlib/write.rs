//! A tree into a library's records.

use std::collections::BTreeMap;

use wuziqi_rules::{Move, Point, Rule};

use super::{
    CENTRE, HEADER_LENGTH, LABELLED, MAGIC, NEWEST_VERSION, POINTLESS_LABEL, POINTLESS_MARK, SIZE,
    TITLE_END, byte_of, flag, plain::plain,
};
use crate::{
    Charset, Mark, NodeId, Omission, Record, WriteError, Written,
    markup::{read_label, read_point},
    property::unescape_all,
    tree::ROOT,
};

/// The whole tree as a RenLib library, with its comments, labels and marked moves. RenLib's own
/// character set is that of its user's Windows, most often [`Charset::GBK`].
///
/// # Errors
///
/// If the board is not 15x15, or a set-up takes a stone off it.
pub fn write_lib(record: &Record, charset: Charset) -> Result<Written<Vec<u8>>, WriteError> {
    if record.rules().size() != SIZE {
        return Err(WriteError::NotFifteen);
    }
    let mut omissions = Vec::new();
    let record = plain(record, &mut omissions)?;
    let mut writer = Writer {
        record: &record,
        charset,
        bytes: [MAGIC, &NEWEST_VERSION].concat(),
        has_pass: false,
        drops_properties: false,
        lacks_characters: false,
    };
    writer.bytes.resize(HEADER_LENGTH, 0xff);
    let mut waiting = vec![Entry {
        node: Some(ROOT),
        ..Entry::default()
    }];
    while let Some(entry) = waiting.pop() {
        writer.write(entry, &mut waiting);
    }
    writer.drop_needless_root();
    let lost = [
        (Omission::Properties, writer.drops_properties),
        (Omission::Rule, record.rules().rule() != Rule::Renju),
        (Omission::Characters(charset), writer.lacks_characters),
    ];
    omissions.extend(lost.into_iter().filter(|it| it.1).map(|it| it.0));
    let content = writer.bytes;
    Ok(Written { content, omissions })
}

/// A record that is still to be written.
#[derive(Default)]
struct Entry<'a> {
    /// `None` for a label on a point where no move is.
    node: Option<NodeId>,
    point: Option<Point>,
    /// Still escaped.
    label: &'a str,
    has_sibling: bool,
}

struct Writer<'a> {
    record: &'a Record,
    charset: Charset,
    bytes: Vec<u8>,
    has_pass: bool,
    drops_properties: bool,
    lacks_characters: bool,
}

impl<'a> Writer<'a> {
    fn write(&mut self, mut entry: Entry<'a>, waiting: &mut Vec<Entry<'a>>) {
        let (record, others) = (self.record, waiting.len());
        let (mut comments, mut labels, mut is_marked) = (Vec::new(), BTreeMap::new(), false);
        for (name, value) in entry.node.into_iter().flat_map(|it| record.tree.values(it)) {
            match (name, entry.point) {
                ("C", _) => comments.push(value),
                ("LB", _) => labels.extend(read_label(value, SIZE)),
                ("RU", _) => {}
                (POINTLESS_LABEL, None) => entry.label = value,
                (POINTLESS_MARK, None) => is_marked = true,
                (_, point) => {
                    let is_on_move = point.is_some() && read_point(value, SIZE) == point;
                    let mark = Mark::of_property(name).filter(|_| is_on_move);
                    is_marked |= mark.is_some();
                    self.drops_properties |= mark != Some(Mark::Triangle);
                }
            }
        }
        if let Some(node) = entry.node {
            self.add_children(node, labels, waiting);
        }
        let comment = storable(&comments.join("\n"));
        let label = storable(entry.label);
        let flags = [
            (flag::HAS_SIBLING, entry.has_sibling),
            (flag::NO_CHILDREN, waiting.len() == others),
            (flag::MARKED, is_marked),
            (flag::COMMENT, !comment.is_empty()),
            (
                flag::START,
                entry.node.is_some() && entry.node == record.tree.start,
            ),
            (flag::NOT_A_MOVE, entry.node.is_none()),
            (flag::EXTENDED, !label.is_empty()),
        ];
        let flags = flags.into_iter().filter(|it| it.1).map(|it| it.0).sum();
        self.bytes.extend([byte_of(entry.point), flags]);
        if !label.is_empty() {
            self.bytes.extend(LABELLED);
        }
        self.push_text(&with_title(&comment));
        self.push_text(&label);
    }

    /// A label is stored with the move on its point, or else in a record of its own.
    fn add_children(
        &mut self,
        node: NodeId,
        mut labels: BTreeMap<Point, &'a str>,
        waiting: &mut Vec<Entry<'a>>,
    ) {
        let first = waiting.len();
        for &child in self.record.children(node) {
            let played = self.record.played(child).map(|(_, played)| played);
            let point = played.and_then(Move::point);
            self.has_pass |= point.is_none();
            waiting.push(Entry {
                node: Some(child),
                point,
                label: point.and_then(|it| labels.remove(&it)).unwrap_or_default(),
                has_sibling: true,
            });
        }
        waiting.extend(labels.into_iter().map(|(point, label)| Entry {
            node: None,
            point: Some(point),
            label,
            has_sibling: true,
        }));
        waiting[first..].reverse();
        if let Some(last) = waiting.get_mut(first) {
            last.has_sibling = false;
        }
    }

    fn push_text(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let (mut bytes, is_whole) = self.charset.encode(text);
        self.lacks_characters |= !is_whole;
        if !is_whole && self.charset == Charset::GBK {
            // GB18030 extends GBK to all of Unicode, so at least we read the text back.
            bytes = encoding_rs::GB18030.encode(text).0;
        }
        self.bytes.extend_from_slice(&bytes);
        let padded = (self.bytes.len() + 1).next_multiple_of(2);
        self.bytes.resize(padded, 0);
    }

    /// Version 3.0, which every program opens, starts at `h8`. With a pass the root must stay,
    /// because RenLib takes the first record without a point for it.
    fn drop_needless_root(&mut self) {
        if let [0, 0, CENTRE, flags, ..] = self.bytes[HEADER_LENGTH..]
            && flags & (flag::HAS_SIBLING | flag::NOT_A_MOVE) == 0
            && !self.has_pass
        {
            self.bytes.drain(HEADER_LENGTH..HEADER_LENGTH + 2);
            self.bytes[MAGIC.len() + 1] = 0;
        }
    }
}

/// The text of a value, without the codes that mean something in a library.
fn storable(raw: &str) -> String {
    (unescape_all(raw).filter(|&it| !matches!(it, '\0' | '\r' | TITLE_END))).collect()
}

/// The first line is the title.
fn with_title(comment: &str) -> String {
    match comment.split_once('\n') {
        Some((title, body)) if !body.is_empty() => {
            format!("{title}{TITLE_END}{}", body.replace('\n', "\r\n"))
        }
        Some((title, _)) => format!("{title}\r\n"),
        None => comment.to_owned(),
    }
}
