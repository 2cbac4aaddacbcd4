//! Which language the system asks for.

use crate::model::Language;

impl Language {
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
