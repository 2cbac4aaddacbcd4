//! From bytes to text whose lines end in a line feed. This comes before parsing, because the
//! second byte of a GBK character can be `]` or `\`.

use encoding_rs::{Encoding, UTF_8};

use crate::Charset;

/// The text, and the character set if that is a guess. A byte-order mark wins, even over the set
/// that was `asked` for.
pub(super) fn decode(bytes: &[u8], asked: Option<Charset>) -> (String, Option<Charset>) {
    let Charset(chosen) = asked.unwrap_or_else(|| Charset::detect(bytes, country(bytes)));
    let (text, used, _) = chosen.decode(bytes);
    let is_guess = asked.is_none() && used == chosen && used != UTF_8;
    (
        text.replace("\r\n", "\n").replace('\r', "\n"),
        is_guess.then_some(Charset(used)),
    )
}

/// SGF's `CA` as the hint that chardetng takes. It is too often wrong to be obeyed, and a name of
/// two characters is too short to be told without it.
fn country(bytes: &[u8]) -> Option<&'static [u8]> {
    let start = bytes.windows(3).position(|it| it == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Some(match Encoding::for_label(label)?.name() {
        "GBK" | "gb18030" => b"cn",
        "Big5" => b"tw",
        "Shift_JIS" | "EUC-JP" => b"jp",
        "EUC-KR" => b"kr",
        "windows-1251" | "KOI8-R" => b"ru",
        _ => return None,
    })
}
