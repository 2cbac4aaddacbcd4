//! The attributes of an XML element.

use std::borrow::Cow;

use quick_xml::{escape::unescape, events::BytesStart};

/// An element's attributes.
pub(super) struct Attributes<'a>(Vec<(&'a str, Cow<'a, str>)>);

impl<'a> Attributes<'a> {
    const MOST: usize = 64;

    pub fn of(tag: &'a BytesStart<'a>) -> Option<Self> {
        let mut all = Vec::with_capacity(16);
        // The check for repeated names takes time that grows with the square of their number.
        for attribute in tag.attributes().with_checks(false).take(Self::MOST) {
            let attribute = attribute.ok()?;
            all.push((attribute.key.0, attribute.value));
        }
        Some(Self(all))
    }

    /// Empty if there is none. A value with a stray `&` stays as it is written.
    pub fn get(&self, name: &str) -> Cow<'_, str> {
        let found = self.0.iter().find(|(key, _)| *key == name);
        found.map_or("".into(), |(_, value)| unescaped(value))
    }
}

pub(super) fn unescaped(raw: &str) -> Cow<'_, str> {
    unescape(raw).unwrap_or(raw.into())
}
