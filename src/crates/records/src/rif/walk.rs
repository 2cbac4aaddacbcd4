//! XML as a series of tags and text, taken up again after any damage.
//!
//! Only the five entities of XML and numbered characters are understood. A document type is
//! passed over, so nothing is expanded and nothing is fetched.

use quick_xml::{Reader, events::Event};

use super::attributes::{Attributes, unescaped};
use super::items::Items;
use crate::{Cause, Progress, error::Fault, limits};

/// Damage can make the parser run to the end of the file before it gives up. This is how many
/// times the whole length it may do so.
const MOST_DETOURS: usize = 4;

fn reader_of(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
    config.check_end_names = false;
    reader
}

/// Hands the whole of `text` to `items`, and tells whether it reached the end of the database.
pub(super) fn walk(text: &str, progress: &Progress, items: &mut Items) -> Result<bool, Fault> {
    let (mut base, mut reader) = (0, reader_of(text));
    let (mut open, mut detours, mut is_whole) = (Vec::<&str>::new(), 0, false);
    loop {
        let offset = base + reader.buffer_position() as usize;
        progress.report(offset, text.len())?;
        let event = reader.read_event();
        match &event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                if let Some(attributes) = Attributes::of(tag) {
                    let name = tag_name(text, offset);
                    // An item may lack its end tag, but never holds its own kind.
                    close(&mut open, name);
                    if open.len() >= limits::DATABASE_NESTING {
                        return Err(Cause::XmlTooDeep.at(offset));
                    }
                    is_whole &= name != "database";
                    items.begin(name, &attributes, offset)?;
                    match event {
                        Ok(Event::Start(_)) => open.push(name),
                        _ => items.end(name),
                    }
                    continue;
                }
            }
            Ok(Event::End(tag)) if !tag.contains('<') => {
                let name = tag.local_name();
                close(&mut open, name.as_ref());
                items.end(name.as_ref());
                is_whole |= name.as_ref() == "database";
                continue;
            }
            Ok(Event::End(_)) | Err(_) => {}
            Ok(Event::Eof) => return Ok(is_whole),
            Ok(other) => {
                match other {
                    Event::Text(part) => items.text(part),
                    Event::CData(part) => items.text(part),
                    Event::GeneralRef(name) => items.text(&unescaped(&format!("&{};", &**name))),
                    _ => {}
                }
                continue;
            }
        }
        let after = text.ceil_char_boundary(offset + 1);
        detours += (base + reader.buffer_position() as usize).saturating_sub(offset);
        let next = text[after..].find('<');
        let Some(next) = next.filter(|_| detours <= MOST_DETOURS * text.len()) else {
            return Ok(is_whole);
        };
        items.damage(tag_name(text, offset), offset)?;
        base = after + next;
        reader = reader_of(&text[base..]);
    }
}

/// The name of the tag at `offset`, without any namespace.
fn tag_name(text: &str, offset: usize) -> &str {
    let rest = text.get(offset + 1..).unwrap_or_default();
    let is_end = |c: char| c.is_ascii_whitespace() || matches!(c, '>' | '/' | '<');
    let name = rest.split(is_end).next().unwrap_or(rest);
    name.rsplit(':').next().unwrap_or(name)
}

fn close(open: &mut Vec<&str>, name: &str) {
    if let Some(depth) = open.iter().rposition(|&it| it == name) {
        open.truncate(depth);
    }
}
