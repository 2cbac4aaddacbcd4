use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

/// Each message's key, with the names of the arguments that it uses.
fn catalogue(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    for source in language.sources() {
        if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
            panic!("{}: {errors:?}", language.tag());
        }
        let mut key = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
                key = line.split([' ', '=']).next().unwrap();
                let earlier = messages.insert(key, BTreeSet::new());
                assert!(earlier.is_none(), "{} has `{key}` twice", language.tag());
            }
            for rest in line.split('$').skip(1) {
                let mut words = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
                messages.entry(key).or_default().extend(words.next());
            }
        }
    }
    messages
}

fn keys_used_under(folder: &Path, keys: &mut BTreeSet<String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            keys_used_under(&path, keys);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let lines = source.lines().filter(|line| !line.trim().starts_with("//"));
            let code: String = lines.collect();
            // Screens also pass keys around before they look them up.
            if ["screens", "words"]
                .iter()
                .any(|name| folder.ends_with(name))
            {
                let is_word = |word: &str| {
                    !word.is_empty()
                        && word
                            .chars()
                            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
                };
                let looks_like_key =
                    |text: &&str| text.contains('-') && text.split('-').all(is_word);
                keys.extend(code.split('"').filter(looks_like_key).map(str::to_owned));
            }
            let items = code
                .split('"')
                .filter(|text| text.starts_with(concat!("item", "-")));
            keys.extend(items.map(str::to_owned));
            for call in code.split(concat!("tr", "!(")).skip(1) {
                let (language, rest) = call.split_once(',').unwrap_or_default();
                if let Some(rest) = rest.trim_start().strip_prefix('"')
                    && !language.contains(['"', ';'])
                {
                    keys.extend(rest.split('"').next().map(str::to_owned));
                }
            }
        }
    }
}

#[test]
fn translations_have_the_english_keys_and_no_unknown_argument() {
    let english = catalogue(Language::English);
    for language in Language::ALL {
        let translated = catalogue(language);
        for key in english.keys() {
            assert!(translated.contains_key(key), "{language:?} lacks `{key}`");
        }
        for (key, arguments) in translated {
            let known = english.get(key).is_some_and(|e| arguments.is_subset(e));
            assert!(known, "`{key}` in {language:?} does not match English");
        }
    }
}

#[test]
fn every_key_in_the_source_exists() {
    let mut used = BTreeSet::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    keys_used_under(&source, &mut used);
    assert!(!used.is_empty());
    let english = catalogue(Language::English);
    used.retain(|key| !english.contains_key(key.as_str()));
    assert!(used.is_empty(), "no message for {used:?}");
}

#[test]
fn control_codes_never_survive() {
    assert_eq!(printable("a\u{1b}[2J\r\nb\u{9b}\u{202e}五"), "a[2J b五");
}
