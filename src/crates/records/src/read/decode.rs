//! From bytes to text whose lines end in a line feed. This comes before parsing, because the
//! second byte of a GBK character can be `]` or `\`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::{Charset, Remark};

/// A byte-order mark wins, even over the set that was `asked` for.
pub(super) fn decode(bytes: &[u8], asked: Option<Charset>) -> (String, Option<Remark>) {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    let chosen = asked.map_or_else(guess, |charset| charset.0);
    let (text, used, _) = chosen.decode(bytes);
    let is_guess = asked.is_none() && used == chosen && used != UTF_8;
    (
        text.replace("\r\n", "\n").replace('\r', "\n"),
        is_guess.then(|| Remark::AssumedEncoding(used.name())),
    )
}
