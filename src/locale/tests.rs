use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::tr;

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

/// The program's own code, without comments and tests.
fn code_under(folder: &Path) -> String {
    let files = crate::tests::sources::under(folder);
    files.into_iter().map(|(_, code)| code).collect()
}

/// Literals that look like keys and are none.
const NOT_KEYS: [&str; 9] = [
    "exactly-five",
    "five-first",
    "xterm-256color",
    "high-contrast",
    "tic-tac-toe",
    "pbrain-wuziqi",
    "wuziqi-game",
    "xterm-16color",
    "xterm-color",
];

/// Keys are passed around before they are looked up, so any literal like `some-words` counts, in
/// any folder. A key of one word counts where it is looked up.
fn keys_in(code: &str) -> BTreeSet<&str> {
    let is_word = |word: &str| {
        let is_letter = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        !word.is_empty() && word.chars().all(is_letter)
    };
    let is_key = |text: &&str| text.split('-').all(is_word);
    let translated = code.split("tr!(").skip(1);
    let translated = translated.filter_map(|call| Some(call.split_once(',')?.1));
    let looked_up = (translated.chain(code.split(".label(").skip(1)))
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let literals = code.split('"').filter(|text| text.contains('-'));
    literals.chain(looked_up).filter(is_key).collect()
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
    let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let (mut used, english) = (keys_in(&code), catalogue(Language::English));
    assert!(
        2 * used.len() > english.len(),
        "most of the code was not read"
    );
    used.retain(|key| !english.contains_key(key) && !NOT_KEYS.contains(key));
    assert!(used.is_empty(), "no message for {used:?}");
}

#[test]
fn control_codes_never_survive() {
    assert_eq!(printable("a\u{1b}[2J\r\nb\u{9b}\u{202e}五"), "a[2J b五");
}

#[test]
fn an_argument_gets_a_space_where_chinese_meets_a_digit_or_a_letter() {
    let language = Language::TraditionalChinese;
    let said = |name| tr!(language, "step-choose", rule = "Swap2", name = name);
    assert_eq!(said("玩家 1"), "Swap2：請玩家 1 選擇。");
    assert_eq!(said("rapfi"), "Swap2：請 rapfi 選擇。");
    assert_eq!(said("電腦"), "Swap2：請電腦選擇。");
    assert_eq!(
        tr!(language, "exported", file = "第1局.sgf"),
        "已儲存為 第1局.sgf"
    );
    assert_eq!(tr!(language, "you-play", side = "黑方"), "你執黑");
    assert_eq!(tr!(language, "you-play", side = "X"), "你執 X");
}

#[test]
fn a_move_is_told_in_the_words_of_its_game() {
    use wuziqi_rules::{Game, Point, RuleSet};
    let told = |language, rules, moves: &str| {
        let mut game = Game::new(rules);
        for point in moves.split(' ') {
            game.play(point.parse::<Point>().unwrap()).unwrap();
        }
        let last = *game.moves().last().unwrap();
        Words::black_and_white(language).played(&game, "A".to_owned(), last, None)
    };
    let (stones, squares) = (RuleSet::GOMOKU, RuleSet::TIC_TAC_TOE);
    for (rules, moves, english, chinese) in [
        (stones, "h8", "h8.", "h8。"),
        (
            stones,
            "h8 a1 i8",
            "i8, making an open two.",
            "i8，做成活二。",
        ),
        (
            stones,
            "h8 g8 i8",
            "i8, starting a new line.",
            "i8，做成眠二。",
        ),
        (
            stones,
            "h8 a1 i8 j8",
            "j8, blocking your open two.",
            "j8，挡住你的活二。",
        ),
        (
            stones,
            "h8 g8 i8 a1 j8 s1 k8 l8",
            "l8, blocking your four.",
            "l8，挡住你的冲四。",
        ),
        (
            stones,
            "a1 s1 b2 s3 c3 s5 d4 s7 e5",
            "e5, making five in a row.",
            "e5，连五。",
        ),
        (
            stones,
            "j10 k9 j9 j8 i10 k8 h10 l10 m11 k10",
            "k10, making an open three and blocking your open three.",
            "k10，做成活三，同时挡住你的活三。",
        ),
        (
            stones,
            "h8 g8 i8 l9 j8 l10 k8 l8",
            "l8, making an open three and blocking your four.",
            "l8，做成活三，同时挡住你的冲四。",
        ),
        (
            squares,
            "a1 b2 a2 a3",
            "a3, threatening three in a row and blocking your column.",
            "a3，再下一子就能连线，同时挡住你的竖线。",
        ),
        (squares, "b2", "b2, taking the centre.", "b2，占中心。"),
        (squares, "b2 a1", "a1, taking a corner.", "a1，占角。"),
        (
            squares,
            "a1 b2 a2",
            "a2, threatening three in a row.",
            "a2，再下一子就能连线。",
        ),
    ] {
        assert_eq!(
            told(Language::English, rules, moves),
            format!("A played {english}")
        );
        assert_eq!(
            told(Language::SimplifiedChinese, rules, moves),
            format!("A 下在 {chinese}")
        );
    }
    for (moves, english) in [
        ("h8 g8 i8 c3 j8 d3 s1 e3 k8 l8", "l8, blocking your four."),
        ("h8 c3 a19 d3 s1 e3 s19 p15", "p15."),
    ] {
        assert_eq!(
            told(Language::English, stones, moves),
            format!("A still has an open three, and played {english}")
        );
    }
}
