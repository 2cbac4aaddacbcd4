//! The database of renju.net: XML with lists of rules, players, tournaments and games, which
//! refer to each other by id.

mod attributes;
mod items;
mod walk;

use encoding_rs::UTF_8;
use quick_xml::{Reader, events::Event};

use crate::{Cause, Charset, Collection, Note, ReadError, ReadOptions, read::text::is_blank};

/// The root element must begin within this many bytes.
pub(super) const HEAD: usize = 16 << 10;

pub(super) fn is_database(bytes: &[u8]) -> bool {
    declared_charset(bytes).is_some()
}

/// What the file says that it is written in, if it is a database at all.
fn declared_charset(bytes: &[u8]) -> Option<Charset> {
    let (head, ..) = UTF_8.decode(&bytes[..bytes.len().min(HEAD)]);
    let (mut reader, mut declared) = (Reader::from_str(&head), None);
    loop {
        match reader.read_event().ok()? {
            Event::Decl(declaration) => {
                let label = declaration.encoding().and_then(Result::ok);
                declared = label.and_then(|label| Charset::from_label(&label));
            }
            Event::Start(root) | Event::Empty(root) => {
                // UTF-16 is known by its byte-order mark, and these bytes may have none.
                let charset = declared.map_or(UTF_8, |it| it.0.output_encoding());
                return (root.local_name().as_ref() == "database").then_some(Charset(charset));
            }
            Event::Text(text) if text.chars().all(is_blank) => {}
            Event::Comment(_) | Event::PI(_) | Event::DocType(_) => {}
            _ => return None,
        }
    }
}

/// `None` if the bytes are something else.
pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Option<Collection>, ReadError> {
    let Some(declared) = declared_charset(bytes) else {
        return Ok(None);
    };
    let (text, used, is_damaged) = options.charset.unwrap_or(declared).0.decode(bytes);
    let mut items = items::Items::new(&text, options)?;
    let is_whole = walk::walk(&text, &options.progress, &mut items);
    let is_whole = is_whole.map_err(|fault| fault.locate(&text))?;
    let mut collection = items.finish();
    match collection.len() {
        0 if is_whole => return Err(Cause::NoGames.into()),
        0 => return Err(Cause::Unclosed('<').at(text.len()).locate(&text)),
        games if !is_whole => collection.notes.push(Note::CutShort(games)),
        _ => {}
    }
    (collection.notes).extend(is_damaged.then(|| Note::DamagedText(used.name())));
    collection.note_faults();
    Ok(Some(collection))
}
