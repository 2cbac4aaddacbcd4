//! The languages on offer, and which one the system asks for.

use serde::{Deserialize, Serialize};

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    /// English
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    /// Simplified Chinese
    #[serde(rename = "zh-CN")]
    #[value(name = "zh-CN", alias = "zh_CN", alias = "zh")]
    SimplifiedChinese,
    /// Traditional Chinese
    #[serde(rename = "zh-TW")]
    #[value(name = "zh-TW", alias = "zh_TW")]
    TraditionalChinese,
}

impl Language {
    /// Every language, in the order of the settings screen.
    pub const ALL: [Self; 3] = [
        Self::English,
        Self::SimplifiedChinese,
        Self::TraditionalChinese,
    ];

    /// The language of the user's locale, or English when it is none of ours.
    pub fn of_system() -> Self {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|value| !value.is_empty())
            .or_else(sys_locale::get_locale)
            .map_or(Self::English, |name| Self::of_locale(&name))
    }

    /// Reads a POSIX name such as `zh_TW.UTF-8` or a tag such as `zh-Hant-HK`.
    fn of_locale(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let parts: Vec<&str> = name.split(['_', '-', '.', '@']).collect();
        let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
        if parts[0] != "zh" {
            Self::English
        } else if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) {
            Self::TraditionalChinese
        } else {
            Self::SimplifiedChinese
        }
    }

    /// The tag that `--lang` takes, which also names the folder of its messages.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-CN",
            Self::TraditionalChinese => "zh-TW",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn locale_names_choose_the_script() {
        for (name, language) in [
            ("", English),
            ("C", English),
            ("ja_JP.UTF-8", English),
            ("zh", SimplifiedChinese),
            ("zh_CN.UTF-8", SimplifiedChinese),
            ("zh-Hans-HK", SimplifiedChinese),
            ("zh_TW.UTF-8", TraditionalChinese),
            ("zh_HK", TraditionalChinese),
            ("zh-Hant", TraditionalChinese),
        ] {
            assert_eq!(Language::of_locale(name), language, "{name}");
        }
    }
}
