//! From bytes to text whose lines end in a line feed. This comes before parsing, because the
//! second byte of a GBK character can be `]` or `\`.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Note;

pub(super) fn decode(bytes: &[u8]) -> (String, Option<Note>) {
    let (text, note) = characters(bytes);
    if text.contains('\r') {
        (text.replace("\r\n", "\n").replace('\r', "\n"), note)
    } else {
        (text, note)
    }
}

fn characters(bytes: &[u8]) -> (String, Option<Note>) {
    let lossy = |encoding: &'static Encoding, bytes| {
        let (text, _) = encoding.decode_without_bom_handling(bytes);
        text.into_owned()
    };
    let (marked, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) => (Some(encoding), &bytes[length..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    if let Some(utf16) = marked.filter(|&encoding| encoding != UTF_8) {
        return (lossy(utf16, bytes), None);
    }
    let exact = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    if let Some(text) = exact(UTF_8).or_else(|| exact(declared(bytes)?)) {
        return (text.into_owned(), None);
    }
    // The wrong guess turns characters into errors, and may swallow a closing bracket.
    let damage = |text: &str| {
        let count = |character| text.matches(character).count();
        (count('[').abs_diff(count(']')), count('\u{fffd}'))
    };
    let guesses = [GBK, UTF_8].map(|encoding| (encoding, lossy(encoding, bytes)));
    let mostly_right = |(_, text): &(_, String)| {
        let foreign = text.chars().filter(|c| !c.is_ascii()).count();
        damage(text).1 * 3 <= foreign
    };
    let (encoding, text) = (guesses.into_iter().filter(mostly_right))
        .min_by_key(|(_, text)| damage(text))
        .into_iter()
        .chain([(WINDOWS_1252, lossy(WINDOWS_1252, bytes))])
        .min_by_key(|(_, text)| damage(text).0)
        .unwrap_or((UTF_8, String::new()));
    (text, Some(Note::AssumedEncoding(encoding.name())))
}

/// Records are mostly ASCII, which UTF-16 pads with a zero byte on one side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    // However many zero bytes its comments hold, this is the start of a file in ASCII.
    if bytes.starts_with(b"(;") {
        return None;
    }
    let pairs = || bytes.chunks_exact(2).take(256);
    let padded = |side: usize| {
        let ascii = pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0);
        ascii.count() * 3 > pairs().count()
    };
    (padded(1).then_some(UTF_16LE)).or(padded(0).then_some(UTF_16BE))
}

/// What SGF's `CA` property says.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes
        .windows(3)
        .position(|w| w.eq_ignore_ascii_case(b"CA["))?
        + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}
