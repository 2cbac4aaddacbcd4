//! A library's records, depth first, into a tree.

use std::borrow::Cow;

use wuziqi_rules::{Move, Side};

use super::{
    CENTRE, HEADER_LENGTH, LABELLED, MAGIC, NEWEST_VERSION, POINTLESS_LABEL, POINTLESS_MARK, SIZE,
    TITLE_END, flag, move_of,
};
use crate::{
    Cause, Charset, Mark, NodeId, Note, ReadOptions, limits,
    markup::{push_label, push_mark},
    property::{escape, push_value},
    tree::{ROOT, Tree},
};

pub(super) fn library(bytes: &[u8], options: &ReadOptions) -> Result<(Tree, Vec<Note>), Cause> {
    let header = bytes.get(..HEADER_LENGTH).ok_or(Cause::LibraryHeader)?;
    let (major, minor) = (header[MAGIC.len()], header[MAGIC.len() + 1]);
    if [major, minor] > NEWEST_VERSION {
        return Err(Cause::LibraryVersion { major, minor });
    }
    records(bytes, HEADER_LENGTH, options)
}

/// The oldest libraries have no header and start with `h8`, which is also the letter `x`. They
/// count only if they are one whole tree, and are no text.
pub(super) fn is_bare_library(bytes: &[u8]) -> bool {
    if bytes.first() != Some(&CENTRE) || !bytes.contains(&0) {
        return false;
    }
    let (mut entries, mut open) = (Entries::new(bytes, 0), 1_usize);
    while open > 0 {
        let Some(entry) = entries.next().filter(|it| move_of(it.point).is_some()) else {
            return false;
        };
        open += usize::from(entry.has(flag::HAS_SIBLING));
        open -= usize::from(entry.has(flag::NO_CHILDREN));
    }
    entries.rest.len() <= 1
}

pub(super) fn records(
    bytes: &[u8],
    start: usize,
    options: &ReadOptions,
) -> Result<(Tree, Vec<Note>), Cause> {
    check(bytes, start, options)?;
    let mut entries = Entries::new(bytes, start);
    let mut builder = Builder::new(options.charset);
    let (mut is_first, mut awaits_sibling) = (true, false);
    while !builder.path.is_empty()
        && let Some(entry) = entries.next()
    {
        let done = bytes.len() - entries.rest.len();
        options.progress.report(done, bytes.len())?;
        builder.add(&entry, is_first)?;
        is_first = false;
        awaits_sibling = entry.has(flag::NO_CHILDREN) && !builder.path.is_empty();
    }
    let mut notes = Vec::new();
    // A saved position never says that it ends, and one stray byte is common too.
    if entries.is_cut || awaits_sibling || !builder.forks.is_empty() {
        notes.push(Note::LibraryCutShort);
    } else if entries.rest.len() > 1 {
        notes.push(Note::BytesAfterLibrary(entries.rest.len()));
    }
    builder.close_to(0);
    let name = builder.charset.name();
    if builder.has_foreign_text && options.charset.is_none() {
        notes.push(Note::AssumedEncoding(name));
    }
    notes.extend(builder.has_damaged_text.then_some(Note::DamagedText(name)));
    Ok((builder.tree, notes))
}

/// Refuses a file past the limit before any memory is spent on it. Items are counted as in SGF,
/// so that what opens also opens once it is saved.
fn check(bytes: &[u8], start: usize, options: &ReadOptions) -> Result<(), Cause> {
    /// More than the root of our SGF holds.
    const ROOT_ITEMS: usize = 100;
    if ROOT_ITEMS + bytes.len() <= limits::ITEMS {
        return Ok(());
    }
    let mut items = ROOT_ITEMS;
    for entry in Entries::new(bytes, start) {
        options.progress.report(0, 1)?;
        let values = [entry.comment.len(), entry.label.len()].map(|it| usize::from(it > 0));
        items += 1 + values[0] + values[1] + usize::from(entry.has(flag::MARKED));
        if items > limits::ITEMS {
            return Err(Cause::TooManyItems);
        }
    }
    Ok(())
}

/// One record of the file.
struct Entry<'a> {
    offset: usize,
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Entry<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

struct Entries<'a> {
    length: usize,
    rest: &'a [u8],
    /// Whether the file ended inside a text.
    is_cut: bool,
}

impl<'a> Entries<'a> {
    fn new(bytes: &'a [u8], start: usize) -> Self {
        Self {
            length: bytes.len(),
            rest: &bytes[start..],
            is_cut: false,
        }
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let (&pair, rest) = self.rest.split_first_chunk()?;
        self.rest = rest;
        Some(pair)
    }

    /// The bytes up to one that ends a text, which is included, and then past any padding.
    fn until(&mut self, ends: impl Fn(&u8) -> bool) -> &'a [u8] {
        let end = self.rest.iter().position(ends);
        self.is_cut |= end.is_none();
        let text = &self.rest[..end.map_or(self.rest.len(), |end| end + 1)];
        self.rest = (self.rest.get(text.len().next_multiple_of(2)..)).unwrap_or_default();
        text
    }

    fn text(&mut self) -> &'a [u8] {
        let text = self.until(|&byte| byte == 0);
        text.strip_suffix(&[0]).unwrap_or(text)
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let offset = self.length - self.rest.len();
        let [point, flags] = self.pair()?;
        let mut entry = Entry {
            offset,
            point,
            flags,
            comment: &[],
            label: &[],
        };
        let extension = entry.has(flag::EXTENDED).then(|| self.pair()).flatten();
        if entry.has(flag::OLD_COMMENT) {
            entry.comment = self.until(|byte| !byte.is_ascii());
        } else if entry.has(flag::COMMENT) {
            entry.comment = self.text();
        }
        if extension.is_some_and(|[_, bits]| bits & LABELLED[1] != 0) {
            entry.label = self.text();
        }
        Some(entry)
    }
}

struct Builder {
    tree: Tree,
    /// From the root to the parent of the next record, each with where its properties start.
    /// It is empty once the tree is complete.
    path: Vec<(NodeId, usize)>,
    /// Those of the nodes on the path. A node's labels come with its children, and are stored in
    /// one piece when the last of them is done.
    properties: String,
    /// The length of the path at each node that has another child to come.
    forks: Vec<usize>,
    charset: Charset,
    has_foreign_text: bool,
    has_damaged_text: bool,
}

impl Builder {
    fn new(charset: Option<Charset>) -> Self {
        Self {
            tree: Tree::default(),
            path: vec![(ROOT, 0)],
            properties: String::new(),
            forks: Vec::new(),
            // Zero bytes end a text, so none is UTF-16.
            charset: Charset(charset.unwrap_or(Charset::GBK).0.output_encoding()),
            has_foreign_text: false,
            has_damaged_text: false,
        }
    }

    fn add(&mut self, entry: &Entry, is_first: bool) -> Result<(), Cause> {
        let offset = entry.offset;
        let played = move_of(entry.point).ok_or(Cause::LibraryPoint { offset })?;
        let depth = self.path.len();
        if depth.max(self.forks.len()) >= limits::NESTING {
            return Err(Cause::TooDeep);
        }
        if entry.has(flag::HAS_SIBLING) {
            self.forks.push(depth);
        }
        let label = self.decode(entry.label);
        if let Some(point) = played.point().filter(|_| !label.is_empty()) {
            push_label(&mut self.properties, point, &label, SIZE);
        }
        let mut node = self.path[depth - 1].0;
        let is_root = is_first && played == Move::Pass;
        if !is_root && !entry.has(flag::NOT_A_MOVE) {
            let side = Side::ALL[(depth - 1) % 2];
            node = self.tree.add_child(node, Some((side, played)));
            self.path.push((node, self.properties.len()));
        }
        if entry.has(flag::START) {
            self.tree.start.get_or_insert(node);
        }
        self.add_comment(entry);
        if played == Move::Pass && !label.is_empty() {
            push_value(&mut self.properties, POINTLESS_LABEL, &escape(&label));
        }
        match played.point() {
            _ if !entry.has(flag::MARKED) => {}
            Some(point) => push_mark(&mut self.properties, point, Mark::Triangle, SIZE),
            None => push_value(&mut self.properties, POINTLESS_MARK, "1"),
        }
        if entry.has(flag::NO_CHILDREN) {
            let depth = self.forks.pop().unwrap_or(0);
            self.close_to(depth);
        }
        Ok(())
    }

    fn add_comment(&mut self, entry: &Entry) {
        let text = match entry.comment {
            [] => return,
            bytes if entry.has(flag::OLD_COMMENT) => bytes.iter().map(old_character).collect(),
            bytes => self.decode(bytes),
        };
        let text = with_line_feeds(text);
        let text = text.strip_suffix(TITLE_END).unwrap_or(&text);
        if !text.is_empty() {
            let text = text.replace(TITLE_END, "\n");
            let raw = escape(&text);
            push_value(&mut self.properties, "C", &raw);
        }
    }

    fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        if bytes.is_empty() {
            return Cow::Borrowed("");
        }
        let (text, is_damaged) = self.charset.0.decode_without_bom_handling(bytes);
        self.has_foreign_text |= !bytes.is_ascii();
        self.has_damaged_text |= is_damaged;
        with_line_feeds(text)
    }

    fn close_to(&mut self, depth: usize) {
        for (node, start) in self.path.drain(depth..).rev() {
            self.tree.add_properties(node, &self.properties[start..]);
            self.properties.truncate(start);
        }
    }
}

fn with_line_feeds(text: Cow<str>) -> Cow<str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    }
}

/// Old comments are Swedish seven-bit text, with the top bit set on the last character.
fn old_character(byte: &u8) -> char {
    match byte & 0x7f {
        0 => ' ',
        b'{' => 'ä',
        b'|' => 'ö',
        b'}' => 'å',
        b'[' => 'Ä',
        b'\\' => 'Ö',
        b']' => 'Å',
        other => other.into(),
    }
}
