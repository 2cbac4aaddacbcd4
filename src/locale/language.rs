//! Which language and character set the system asks for.

use crate::model::Language;

/// The first of these variables that is not empty.
fn first_set(names: &[&str]) -> Option<String> {
    let mut values = names.iter().filter_map(|name| std::env::var(name).ok());
    values.find(|value| !value.is_empty())
}

/// Whether the locale names a character set other than UTF-8, which is all that we write.
pub(crate) fn lacks_utf8() -> bool {
    first_set(&["LC_ALL", "LC_CTYPE", "LANG"]).is_some_and(|name| names_other_charset(&name))
}

fn names_other_charset(locale: &str) -> bool {
    let name = locale.split_once('@').map_or(locale, |(name, _)| name);
    (name.split_once('.'))
        .is_some_and(|(_, charset)| !charset.replace('-', "").eq_ignore_ascii_case("utf8"))
}

impl Language {
    /// The language of the user's locale, or English when it is none of ours or cannot be shown.
    pub fn of_system() -> Self {
        if lacks_utf8() {
            return Self::English;
        }
        let locale = first_set(&["LC_ALL", "LC_MESSAGES", "LANG"]).or_else(sys_locale::get_locale);
        Self::of_wishes(
            first_set(&["LANGUAGE"]).as_deref(),
            &locale.unwrap_or_default(),
        )
    }

    /// As in gettext, `LANGUAGE` is a list that overrules any locale but the plain one.
    fn of_wishes(list: Option<&str>, locale: &str) -> Self {
        let list = list.filter(|_| !matches!(locale, "C" | "POSIX"));
        let mut names = list.unwrap_or(locale).split(':');
        names.find_map(Self::of_locale).unwrap_or(Self::English)
    }

    /// Reads a POSIX name such as `zh_TW.UTF-8` or a tag such as `zh-Hant-HK`.
    fn of_locale(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let parts: Vec<&str> = name.split(['_', '-', '.', '@']).collect();
        let has = |wanted: &[&str]| parts.iter().any(|part| wanted.contains(part));
        match parts[0] {
            "en" | "c" | "posix" => Some(Self::English),
            "zh" if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => {
                Some(Self::TraditionalChinese)
            }
            "zh" => Some(Self::SimplifiedChinese),
            _ => None,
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
            assert_eq!(Language::of_wishes(None, name), language, "{name}");
        }
    }

    #[test]
    fn the_first_of_our_languages_in_the_list_wins_except_in_the_plain_locale() {
        for (list, locale, language) in [
            ("zh_CN:en", "en_US.UTF-8", SimplifiedChinese),
            ("en_GB:zh_CN", "zh_CN.UTF-8", English),
            ("ja::zh_TW", "C.UTF-8", TraditionalChinese),
            ("ja", "zh_CN.UTF-8", English),
            ("zh_CN", "C", English),
            ("zh_CN", "POSIX", English),
        ] {
            assert_eq!(Language::of_wishes(Some(list), locale), language, "{list}");
        }
    }

    #[test]
    fn only_a_named_character_set_counts_against_utf8() {
        let other = ["zh_CN.GBK", "zh_TW.Big5", "de_DE.ISO-8859-15@euro"];
        assert!(other.into_iter().all(super::names_other_charset));
        let fine = [
            "C",
            "POSIX",
            "zh_CN",
            "UTF-8",
            "C.utf8",
            "sr_RS.UTF-8@latin",
        ];
        assert!(!fine.into_iter().any(super::names_other_charset));
    }
}
