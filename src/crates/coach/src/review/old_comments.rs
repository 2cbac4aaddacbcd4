//! Version 0.1.0 did not note which comments were its own, so they are known by their wording.
//! These are the words of files already written: they do not follow the locale files.

// Patterns are parted by `|`, and `*` stands for any text.
const VERDICTS: &str = "best|good|inaccuracy (* is better)|mistake (* is better)|\
    blunder (* is better)|最佳|好棋|欠佳（* 更好）|失误（* 更好）|严重失误（* 更好）|\
    失誤（* 更好）|嚴重失誤（* 更好）";
const LOSSES: &str = "This is the losing move.|This is probably the losing move.|\
    It misses a forced win in *.|这是败着。|这很可能是败着。|错过了 * 步的必胜。|\
    這是敗著。|這很可能是敗著。|錯過了 * 步的必勝。";
const OUTLOOKS: &str = "Proved: *.|Estimated: *%.|Black wins|White wins|X wins|O wins|\
    已证明：此后*。|估计：此后*%。|黑方胜|白方胜|X胜|O胜|\
    已證明：此後*。|估計：此後*%。|黑方勝|白方勝|X勝|O勝";
/// The better line, then the refutation.
const LINES: [&str; 2] = [
    "Better: *|更好的下法：*",
    "Refutation: *|对方的反击：*|對方的反擊：*",
];

/// What is left of `comment` without that version's reviews, if it holds any.
pub(super) fn without_old_reviews(comment: &str) -> Option<String> {
    let lines: Vec<_> = comment.lines().collect();
    let (mut rest, mut kept) = (&lines[..], Vec::new());
    while let [line, after_line @ ..] = rest {
        rest = after_review(rest).unwrap_or_else(|| {
            kept.push(*line);
            after_line
        });
    }
    (kept.len() < lines.len()).then(|| kept.join("\n"))
}

/// The lines that follow a whole review, if one comes first. A word such as "good" alone is the
/// player's.
fn after_review<'a>(mut lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    lines = after(VERDICTS, lines)?;
    while let Some(rest) = after(LOSSES, lines) {
        lines = rest;
    }
    lines = after(OUTLOOKS, lines)?;
    for patterns in LINES {
        lines = after(patterns, lines).unwrap_or(lines);
    }
    Some(lines)
}

fn after<'a>(patterns: &str, lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let (&line, rest) = lines.split_first()?;
    let fits = |pattern: &str| match pattern.split_once('*') {
        Some((start, end)) => line.starts_with(start) && line.ends_with(end),
        None => line == pattern,
    };
    patterns.split('|').any(fits).then_some(rest)
}
