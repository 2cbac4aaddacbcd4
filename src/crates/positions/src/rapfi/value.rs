//! A record's value: its label, score, depth and text.

use std::collections::BTreeMap;

use wuziqi_engine::Score;
use wuziqi_records::Charset;
use wuziqi_rules::Point;

use crate::{Bound, Finding, Note, Source, entry::Entry, finding::UNKNOWN_PLIES};

/// The value of the record that says that all text is UTF-8.
pub const UTF_8: &[u8] = b"\0\0\0\0\0charset=\"UTF-8\"";
/// The bytes before the text.
const HEAD: usize = 5;
const LONGEST_TEXT: usize = u16::MAX as usize - HEAD;
const UNDECIDED: u8 = 0xff;
/// The score of a five on the board. One within `LONGEST_WIN` of it is a win in that many plies.
const FIVE: i32 = 30_000;
const LONGEST_WIN: i32 = 500;
const BOUNDS: [Option<Bound>; 4] = [
    None,
    Some(Bound::Upper),
    Some(Bound::Lower),
    Some(Bound::Exact),
];
const MARKS: &str = "@BTXT@";
/// It ends the marks, and breaks a comment's lines.
const BREAK: &str = "\u{8}";

pub fn text(value: &[u8]) -> &[u8] {
    let text = value.get(HEAD..).unwrap_or_default();
    &text[..text
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(0, |at| at + 1)]
}

/// The character set that the first record names.
pub fn charset(value: &[u8]) -> Option<Charset> {
    let quoted = str::from_utf8(text(value)).ok()?.strip_prefix("charset=")?;
    Charset::from_label(quoted.trim_matches('"'))
}

/// The record as the word of `source`. Fields that are missing from its end count as zero.
pub fn read(value: &[u8], charset: Charset, source: &Source) -> Entry {
    let number = |at| value.get(at..).and_then(<[u8]>::first_chunk).copied();
    let [score, depth] = [1, 3].map(|at| number(at).map_or(0, i16::from_le_bytes));
    let label = value.first().map_or(0, u8::to_ascii_lowercase);
    let bound = BOUNDS[(depth & 3) as usize];
    let finding = |score| Finding {
        score,
        depth: (depth >> 2).max(0) as u32,
        bound: match score {
            Score::Estimate(_) => bound.unwrap_or(Bound::Exact),
            _ => Bound::Exact,
        },
        line: Vec::new(),
        source: source.clone(),
    };
    Entry {
        outside: read_score(label, score.into(), bound).map(finding),
        note: Note {
            label: Some(label.into()).filter(|&it| is_sign(it)),
            ..read_text(&charset.decode(text(value)))
        },
        ..Entry::default()
    }
}

/// Whether a label can be written, and is not taken for a result.
fn is_sign(label: char) -> bool {
    label.is_ascii_graphic() && !"wldWLD".contains(label)
}

/// The label speaks for the side that has just moved, and the score for the side to move.
fn read_score(label: u8, score: i32, bound: Option<Bound>) -> Option<Score> {
    let plies = |score: i32| {
        (0..=LONGEST_WIN)
            .contains(&(FIVE - score))
            .then_some((FIVE - score) as u16)
    };
    match (label, plies(score), plies(-score)) {
        (b'w', _, loss) => Some(Score::Loss(loss.unwrap_or(UNKNOWN_PLIES))),
        (b'l', win, _) => Some(Score::Win(win.unwrap_or(UNKNOWN_PLIES))),
        (b'd', ..) => Some(Score::Draw),
        (_, Some(win), _) => (bound != Some(Bound::Upper)).then_some(Score::Win(win)),
        (_, _, Some(loss)) => (bound != Some(Bound::Lower)).then_some(Score::Loss(loss)),
        _ => (bound.is_some() && score.abs() < FIVE).then_some(Score::Estimate(score)),
    }
}

fn read_text(text: &str) -> Note {
    let (marks, comment) = match text.strip_prefix(MARKS) {
        Some(rest) => rest.split_once(BREAK).unwrap_or((rest, "")),
        None => ("", text),
    };
    let mark = |line: &str| {
        let mut letters = line.chars();
        let mut number = || Some(letters.next()?.to_digit(36)? as u8);
        let point = Point::new(number()?, number()?);
        Some((point, letters.as_str().replace('\r', ""))).filter(|it| !it.1.is_empty())
    };
    let marks: BTreeMap<_, _> = marks.lines().filter_map(mark).collect();
    Note {
        label: None,
        comment: comment.replace(BREAK, "\n"),
        marks: marks.into_iter().collect(),
    }
}

/// The best finding of an entry and its note, and whether all the text had room.
pub fn write(entry: &Entry) -> (Vec<u8>, bool) {
    let finding = match (entry.ours(), &entry.outside) {
        (Some(ours), Some(theirs)) if !ours.is_proof() && !ours.replaces(theirs) => Some(theirs),
        (ours, theirs) => ours.or(theirs.as_ref()),
    };
    let sign = entry
        .note
        .label
        .filter(|&it| is_sign(it))
        .map(|it| it as u8);
    let plies = finding.and_then(Finding::plies).map(i32::from);
    let five = plies.filter(|&it| it <= LONGEST_WIN).map(|it| FIVE - it);
    // A sign has the label's place if the score tells the result.
    let (label, score) = match finding.map(|it| it.score) {
        Some(Score::Win(_)) => (five.and(sign).unwrap_or(b'l'), five),
        Some(Score::Loss(_)) => (five.and(sign).unwrap_or(b'w'), five.map(|it| -it)),
        Some(Score::Draw) => (b'd', Some(0)),
        Some(Score::Estimate(score)) => {
            let most = FIVE - LONGEST_WIN - 1;
            (sign.unwrap_or(UNDECIDED), Some(score.clamp(-most, most)))
        }
        None => (sign.unwrap_or(UNDECIDED), None),
    };
    let bound = score.and(finding).map(|it| it.bound);
    let bound = BOUNDS.iter().take_while(|&&it| it != bound).count() as i16;
    let depth = finding.map_or(0, |it| it.depth.min(i16::MAX as u32 >> 2)) as i16;
    let text = write_text(&entry.note);
    let kept = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    let mut value = vec![label];
    value.extend((score.unwrap_or(0) as i16).to_le_bytes());
    value.extend((depth << 2 | bound).to_le_bytes());
    value.extend(kept.as_bytes());
    (value, kept.len() == text.len())
}

fn write_text(note: &Note) -> String {
    let comment = note.comment.replace('\n', BREAK);
    if note.marks.is_empty() && !comment.starts_with(MARKS) {
        return comment;
    }
    let letter = |number: u8| char::from_digit(number.into(), 36).map(|it| it.to_ascii_uppercase());
    let mark = |(point, label): &(Point, String)| {
        let (x, y) = (letter(point.column())?, letter(point.row())?);
        Some(format!("{x}{y}{}", label.replace(BREAK, " ")))
    };
    let marks: Vec<_> = note.marks.iter().filter_map(mark).collect();
    format!("{MARKS}{}{BREAK}{comment}", marks.join("\n"))
}
