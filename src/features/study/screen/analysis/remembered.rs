//! What is known of a position, as rows, marks and words. Each result says whose it is.

use unicode_width::UnicodeWidthStr;
use wuziqi_engine::Score;
use wuziqi_positions::{Bound, Facts, Finding, Known, KnownMove, Note};
use wuziqi_rules::Game;

use super::rows::{Row, won_and_lost};
use crate::locale::printable;
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::fitted;
use crate::ui::look::{Look, Tone};

/// In columns. A file's name can be any length.
const WIDEST_NAME: usize = 14;
/// In characters.
const LONGEST_LABEL: usize = 40;

/// A row for each known move. Estimates past the first `count` step into the background.
pub(super) fn rows(known: &Known, count: usize, look: Look) -> Vec<Row> {
    // Where a four must be blocked, the other moves are any at all.
    let is_shown = |&(index, known): &(usize, &KnownMove)| {
        index == 0
            || known
                .facts
                .finding()
                .is_none_or(|it| it.score != Score::Loss(2))
    };
    let row = |(index, KnownMove { play, facts }): (usize, &KnownMove)| {
        let mut row = match facts.finding() {
            Some(finding) => found(finding, index == 0, look),
            None => {
                let sign = facts
                    .note
                    .label
                    .map_or("?".to_owned(), |it| printable(&it.to_string()));
                Row::new(
                    vec![*play],
                    look.label("memory-unscored"),
                    sign,
                    Tone::Dim,
                    false,
                )
            }
        };
        if index >= count && row.tone == Tone::Accent {
            row.fade();
        }
        row.remark = remark(facts, look);
        row
    };
    let moves = known.moves.iter().enumerate();
    moves.filter(is_shown).map(row).collect()
}

fn found(finding: &Finding, is_best: bool, look: Look) -> Row {
    let moves = finding.line.clone();
    let mut row = match finding.source.is_outside() {
        true => {
            let (verdict, sign, tone) = word_of_another(finding, look);
            Row::new(moves, verdict, sign, tone, is_best)
        }
        false => Row::scored(moves, finding.score, is_best, look),
    };
    if !row.is_proved && !finding.is_claim() {
        let bound = match finding.bound {
            Bound::Exact => "",
            Bound::Upper => "≤",
            Bound::Lower => "≥",
        };
        // The board has no room for the sign.
        if finding.bound == Bound::Upper {
            row.fade();
        }
        if !bound.is_empty() {
            row.verdict = format!("{bound}{}", row.verdict.trim_start());
            // A fourth column would leave no room for 32 side by side.
            row.brief = format!("{bound}{}", row.brief.trim_matches([' ', '%']));
        }
        row.set_depth((finding.depth > 0).then_some(finding.depth));
    }
    if finding.is_old() {
        row.fade();
        row.brief = format!("{} {}", row.brief, look.label("memory-old"));
    }
    row
}

/// Its score is in its own terms, and its wins have a question mark, since they are no proofs.
fn word_of_another(finding: &Finding, look: Look) -> (String, String, Tone) {
    let [won, lost] = won_and_lost(look);
    let (key, sign, tone) = match finding.score {
        Score::Estimate(value) => {
            let score = tr!(
                look.language,
                "analysis-own-score",
                score = value.to_string()
            );
            return (score, format!("{value:+}"), Tone::Dim);
        }
        Score::Draw => ("score-draw", '=', Tone::Dim),
        Score::Win(_) => ("memory-wins", won, Tone::Good),
        Score::Loss(_) => ("memory-loses", lost, Tone::Bad),
    };
    let verdict = match finding.plies() {
        Some(_) => look.words().score(finding.score),
        None => look.label(key),
    };
    (verdict, format!("{sign}?"), tone)
}

/// What the signs of those wins and losses mean, for each that `rows` have.
pub(super) fn legend(rows: &[Row], look: Look) -> Vec<String> {
    let signs = won_and_lost(look).map(|it| format!("{it}?"));
    let keys = signs
        .iter()
        .zip(["memory-said-to-win", "memory-said-to-lose"]);
    (keys.filter(|(sign, _)| rows.iter().any(|it| it.brief == **sign)))
        .map(|(sign, key)| tr!(look.language, key, sign = sign))
        .collect()
}

fn name(finding: &Finding) -> String {
    let name = printable(&finding.source.name);
    fitted(&name, name.width().min(WIDEST_NAME))
}

/// Whose word it is or that it is old, what another says against it, and its label.
fn remark(facts: &Facts, look: Look) -> String {
    let source = facts.finding().and_then(|it| match it.is_old() {
        true => Some(look.label("memory-old")),
        false => it.source.is_outside().then(|| name(it)),
    });
    let is_open = facts.ours.as_ref().is_some_and(|it| !it.is_proof());
    let claim = facts.outside.as_ref().filter(|it| is_open && it.is_claim());
    let label = facts.note.label.map(|label| match label {
        '!' => look.label("memory-forced"),
        'x' => look.label("memory-blocked"),
        other => printable(&other.to_string()),
    });
    let parts = [source, claim.map(|it| quoted(it, look)), label];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

fn quoted(finding: &Finding, look: Look) -> String {
    let verdict = word_of_another(finding, look).0;
    tr!(
        look.language,
        "memory-quoted",
        name = name(finding),
        verdict = verdict
    )
}

/// All that is known of one move, as parts of a sentence.
pub(super) fn in_full(KnownMove { play, facts }: &KnownMove, look: Look) -> Vec<String> {
    let depth = |finding: &Finding| match finding.score {
        Score::Estimate(_) if finding.depth > 0 => {
            format!(
                " {}",
                tr!(look.language, "analysis-depth", depth = finding.depth)
            )
        }
        _ => String::new(),
    };
    let ours = facts.ours.iter().map(|it| {
        let old = it
            .is_old()
            .then(|| format!(" {}", look.label("memory-old")));
        found(it, false, look).verdict + &depth(it) + &old.unwrap_or_default()
    });
    let outside = facts.outside.iter().map(|it| quoted(it, look) + &depth(it));
    let comment = facts.note.comment.lines().take(1);
    let comment = comment.map(|it| printable(&it.chars().take(100).collect::<String>()));
    let parts = [look.words().move_name(*play)].into_iter().chain(ours);
    parts.chain(outside).chain(comment).collect()
}

/// How the position stands, if it is proved, or if no move of it has a result to say so.
pub(super) fn standing(known: &Known, game: &Game, look: Look) -> Option<(String, Tone)> {
    let (words, rule, side) = (look.words(), game.rules().rule(), game.to_move());
    match known.facts.finding()? {
        proof if proof.is_proof() => {
            let is_lost = matches!(proof.score, Score::Loss(_));
            let tone = if is_lost { Tone::Bad } else { Tone::Good };
            Some((words.outlook(rule, side, proof.score), tone))
        }
        _ if known.candidates().next().is_some() => None,
        finding => {
            let (row, side) = (found(finding, false, look), words.side_name(rule, side));
            let depth = row
                .depth
                .map(|it| tr!(look.language, "analysis-depth", depth = it));
            let parts = [
                row.verdict,
                depth.unwrap_or_default(),
                remark(&known.facts, look),
            ];
            let result = Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" · ");
            let text = tr!(
                look.language,
                "memory-position",
                side = side,
                result = result
            );
            Some((text, Tone::Strong))
        }
    }
}

/// Writes the labels that came with a position, where the study has none of its own.
pub(super) fn label(scene: &mut Scene, note: &Note) {
    for (point, text) in &note.marks {
        if !matches!(
            scene.marks.get(point),
            Some(Mark::Label(..) | Mark::Symbol(_))
        ) {
            let text = text.chars().take(LONGEST_LABEL).collect();
            scene.marks.insert(*point, Mark::Label(text, Tone::Accent));
        }
    }
}
