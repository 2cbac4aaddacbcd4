//! The many ways in which files name a rule.

use wuziqi_rules::Rule;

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
    }
}

/// Renju is often named by its opening rule. Earlier entries win: "free renju" is renju.
const WORDS: [(Named, &[&str]); 6] = [
    (Named::Unsupported, &["caro", "pente", "connect6", "omok"]),
    (Named::Rule(Rule::Freestyle), &["无禁", "無禁", "fastgame"]),
    (
        Named::Rule(Rule::Renju),
        &[
            "renju",
            "rif",
            "soosyrv",
            "yamaguchi",
            "taraguchi",
            "tarannikov",
            "sakata",
            "连珠",
            "連珠",
            "有禁",
            "禁手",
        ],
    ),
    (Named::Rule(Rule::Standard), &["standard", "exact"]),
    (Named::Rule(Rule::Freestyle), &["free"]),
    (Named::Rule(Rule::TicTacToe), &["tic-tac-toe", "tictactoe"]),
];

/// Reads free text, or the bit mask of the Gomocup protocol.
pub(crate) fn recognise(text: &str) -> Named {
    let text = text.trim().to_lowercase();
    match text.parse::<u8>() {
        Ok(0) => Named::Rule(Rule::Freestyle),
        Ok(1) => Named::Rule(Rule::Standard),
        Ok(4 | 5) => Named::Rule(Rule::Renju),
        Ok(8..=15) => Named::Unsupported,
        _ => {
            // A Latin word must start a word of the text: "gomoku" is not "omok".
            let holds = |word: &&str| {
                text.match_indices(word).any(|(start, _)| {
                    !word.is_ascii() || !text[..start].ends_with(|c: char| c.is_ascii_alphabetic())
                })
            };
            let found = WORDS.iter().find(|(_, words)| words.iter().any(holds));
            found.map_or(Named::Unknown, |&(named, _)| named)
        }
    }
}
