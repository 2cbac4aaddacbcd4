//! The many ways in which files name a rule.

use wuziqi_rules::{OpeningRule, Rule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Named {
    Rule(Rule),
    Unsupported,
    Unknown,
}

/// The name that we write.
pub(crate) fn canonical(rule: Rule) -> &'static str {
    match rule {
        Rule::TicTacToe => "Tic-tac-toe",
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
        Rule::Caro => "Caro",
        Rule::CaroExact => "Caro-exact",
    }
}

const LONGEST_NAME: usize = 200;

/// What names are made of, without their spaces and hyphens. Renju is often named by its opening
/// rule.
const WORDS: [(Option<Named>, &str); 8] = [
    (Some(Named::Unsupported), "pente connect6 omok"),
    (
        Some(Named::Rule(Rule::Caro)),
        "caro cờcaro cocaro freecaro freestylecaro",
    ),
    (
        Some(Named::Rule(Rule::CaroExact)),
        "caroexact caroexactly exactcaro standardcaro carostandard",
    ),
    (
        Some(Named::Rule(Rule::Freestyle)),
        "freestyle free fastgame 无禁 無禁 无禁手 無禁手",
    ),
    (
        Some(Named::Rule(Rule::Standard)),
        "standard exact exactly 标准 標準",
    ),
    (
        Some(Named::Rule(Rule::Renju)),
        "renju freerenju standardrenju rif soosyrv soosõrv yamaguchi taraguchi tarannikov sakata \
         连珠 連珠 有禁 有禁手 禁手",
    ),
    (Some(Named::Rule(Rule::TicTacToe)), "tictactoe 井字棋"),
    // These go with any rule. The numbers are those of leagues, offers and board sizes.
    (
        None,
        "gomoku rule rules opening swap pro longpro classic five inarow 五子棋 规则 規則 \
         1 2 3 4 5 7 8 10 15 19 20 15x15 19x19 20x20",
    ),
];

/// Reads free text, or the bit mask of the Gomocup protocol.
pub(crate) fn recognise(text: &str) -> Named {
    match text.trim().parse::<u8>() {
        Ok(mask) if let Some(rule) = Rule::from_gomocup_mask(mask) => Named::Rule(rule),
        Ok(10..=15) => Named::Unsupported,
        _ if text.len() > LONGEST_NAME => Named::Unknown,
        _ => katagomo(text)
            .or_else(|| by_words(text))
            .unwrap_or(Named::Unknown),
    }
}

/// Whether it is a program's code, which tells a reader nothing.
pub(crate) fn is_code(text: &str) -> bool {
    text.trim().parse::<u8>().is_ok() || katagomo(text).is_some()
}

/// Such as `basicruleRENJUvcnruleNOVCfirstpasswin0maxmoves0`. Its other settings are handicaps,
/// which do not change what a five is.
fn katagomo(text: &str) -> Option<Named> {
    let name = text.trim().strip_prefix("basicrule")?;
    by_words(name.split(|c: char| !c.is_ascii_uppercase()).next()?)
}

/// The opening rule in a name such as `Soosõrv-8` or `Gomoku - Pro`. One that names only what wins
/// is free.
pub(crate) fn opening(name: &str) -> Option<OpeningRule> {
    const NOISE: &str = "gomoku renju standard freestyle classic opening rule rules";
    let letters = |name: &str| {
        let name = name.to_lowercase().replace('õ', "y");
        let words = name.split(|it: char| !it.is_alphanumeric());
        words
            .filter(|word| !NOISE.split(' ').any(|it| it == *word))
            .collect::<String>()
    };
    let wanted = letters(name);
    let mut rules = OpeningRule::ALL.iter().copied();
    rules.find(|&rule| {
        letters(rule.name()) == wanted || rule == OpeningRule::Free && wanted.is_empty()
    })
}

/// Every word must be known, because one such as "non" turns the others round.
fn by_words(text: &str) -> Option<Named> {
    let mut letters = text.to_lowercase();
    letters.retain(char::is_alphanumeric);
    let (mut rest, mut meanings) = (letters.as_str(), Vec::new());
    while !rest.is_empty() {
        let (meaning, word) = (WORDS.iter())
            .flat_map(|&(meaning, words)| words.split(' ').map(move |word| (meaning, word)))
            .filter(|(_, word)| rest.starts_with(word))
            .max_by_key(|(_, word)| word.len())?;
        meanings.extend(meaning);
        rest = &rest[word.len()..];
    }
    meanings.dedup();
    match meanings[..] {
        [only] => Some(only),
        _ => meanings.into_iter().find(|&it| it == Named::Unsupported),
    }
}
