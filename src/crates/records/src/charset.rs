use std::{borrow::Cow, fmt};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The character set of a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset(pub(crate) &'static Encoding);

impl Charset {
    /// Unicode.
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);
    /// Simplified Chinese.
    pub const GBK: Self = Self(&encoding_rs::GBK_INIT);
    /// Traditional Chinese.
    pub const BIG5: Self = Self(&encoding_rs::BIG5_INIT);
    /// Japanese.
    pub const SHIFT_JIS: Self = Self(&encoding_rs::SHIFT_JIS_INIT);
    /// Korean.
    pub const EUC_KR: Self = Self(&encoding_rs::EUC_KR_INIT);
    /// Cyrillic.
    pub const WINDOWS_1251: Self = Self(&encoding_rs::WINDOWS_1251_INIT);
    /// Western European, Latin-1 included.
    pub const WINDOWS_1252: Self = Self(&encoding_rs::WINDOWS_1252_INIT);
    /// The character sets in which libraries are passed around, the commonest first.
    pub const USUAL: &[Self] = &[
        Self::GBK,
        Self::BIG5,
        Self::UTF_8,
        Self::SHIFT_JIS,
        Self::EUC_KR,
        Self::WINDOWS_1251,
        Self::WINDOWS_1252,
    ];

    /// The set that a web browser knows by this label, such as `gbk`, `big5` or `latin1`.
    pub fn from_label(label: &str) -> Option<Self> {
        Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }

    /// The likeliest set of text that states none, unless it is UTF-8.
    pub fn guess(bytes: &[u8]) -> Option<Self> {
        Some(Self::detect(bytes, None)).filter(|&set| set != Self::UTF_8)
    }

    /// `country` is a top-level domain, such as `cn`, whose sets are likelier.
    pub(crate) fn detect(bytes: &[u8], country: Option<&[u8]>) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Self(detector.guess(country, Utf8Detection::Allow))
    }

    /// Its usual name, which is also a label.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The text, with U+FFFD for bytes that mean nothing in this set.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// The bytes, and whether the set has every character. One that it lacks becomes `&#NUMBER;`
    /// or a look-alike. UTF-16 is only read: it gives UTF-8.
    pub fn encode(self, text: &str) -> (Cow<'_, [u8]>, bool) {
        let (bytes, used, _) = self.0.encode(text);
        // An encoder does not report a look-alike, such as Shift-JIS's backslash for `¥`.
        let is_whole = used.decode_without_bom_handling(&bytes).0 == text;
        (bytes, is_whole)
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
