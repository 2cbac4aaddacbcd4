//! Web addresses in a line of text.

use percent_encoding::percent_decode_str;

use crate::{
    error::excerpt,
    read::text::{TextLine, plain},
};

/// The parts of a line that look like addresses.
pub(super) fn addresses(line: TextLine<'_>) -> impl Iterator<Item = TextLine<'_>> {
    let ends = |c| !plain(c).is_ascii_graphic() && c != '…' || "<>()[]\"'`|*".contains(plain(c));
    line.split(ends).filter_map(move |part| {
        let text = part.text.trim_end_matches(ends);
        let is_address = text.contains(|c| "/%#".contains(plain(c)))
            && (host(text).is_some() || renju_note_fields(text).is_some());
        is_address.then_some(TextLine { text, ..part })
    })
}

/// `g:H8G9,c:2` after a `#`. The site's address is not confirmed, so the form alone counts.
pub(super) fn renju_note_fields(address: &str) -> Option<&str> {
    let (_, fields) = address.split_once('#')?;
    let is_known = matches!(
        fields.as_bytes(),
        [b'g' | b'c' | b'b' | b'w' | b'p', b':', ..]
    );
    is_known.then_some(fields)
}

/// The name of the site, such as `www.renju.net`.
pub(super) fn host(address: &str) -> Option<String> {
    let start = decoded(&address[..address.floor_char_boundary(300)]);
    let is_host = |name: &&str| {
        let ending = name.rsplit_once('.').filter(|it| it.0.len() > 2);
        ending.is_some_and(|(_, it)| it.len() > 1 && it.bytes().all(|c| c.is_ascii_alphabetic()))
    };
    let mut parts = start.split(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c));
    parts.find(is_host).map(excerpt)
}

pub(super) fn decoded(address: &str) -> String {
    let mut text: String = address.chars().map(plain).filter(|&c| c != '\\').collect();
    // lfz084's old links divide their fields with `%`.
    if let Some((start, fields)) = text.split_once('#')
        && !fields.contains('&')
        && !start.to_lowercase().contains("gomocalc")
        && (fields.split_once('%'))
            .is_some_and(|it| !it.1.starts_with(|c: char| c.is_ascii_digit()))
    {
        text = format!("{start}#{}", fields.replace('%', "&"));
    }
    let text = percent_decode_str(&text).decode_utf8_lossy();
    text.replace("&amp;", "&")
}
