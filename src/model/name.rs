//! What a person is called.

use serde::{Deserialize, Serialize};

/// One short line, never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = wuziqi_remote::MAX_NAME;

    /// As much of `text` as can be a name, if any of it can.
    pub fn new(text: &str) -> Option<Self> {
        let letters = text.trim().chars().filter(|c| !c.is_control());
        let name: String = letters.take(Self::LONGEST).collect();
        (!name.trim().is_empty()).then(|| Self(name.trim().to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or("a name cannot be empty; leave the line out to have none")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        let name = |text: &str| Name::new(text).map(|it| it.0);
        assert_eq!(name(" 小\x1b明\n").as_deref(), Some("小明"));
        assert_eq!(name(&"棋".repeat(99)), Some("棋".repeat(Name::LONGEST)));
        assert_eq!(name("\x07 \x07"), None);
    }
}
