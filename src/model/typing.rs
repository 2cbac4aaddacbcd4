//! What a Chinese input method makes of letters and digits.

/// The ASCII for a full-width character. Any other stays as it is.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}
