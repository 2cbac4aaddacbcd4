//! lfz084's problem books, in JSON.

use serde_json::{Map, Value};
use wuziqi_rules::{Point, Rule, Side};

use super::{
    Drafts, Format,
    draft::{Draft, Stated, turn_by_count},
    text::{every_line, is_blank, plain},
    turn_in_title,
};
use crate::{
    Cause, Kind, Note, OtherFormat, Progress, Task,
    book::kind,
    error::{Fault, excerpt},
    limits,
    markup::letters,
    rule_name,
};

/// A smaller board is the top left corner of this one, and keeps its names.
const WHOLE_BOARD: u8 = 15;
/// Stands for a turn that a side leaves out.
const PASS: &str = "a0";

type Object = Map<String, Value>;

/// A problem's own settings, and then the book's.
struct Settings<'a>(&'a Object, &'a Object);

pub(super) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    if text.len() > limits::BOOK_BYTES {
        return Err(Cause::BookTooLarge.into());
    }
    // Without any fences of a block of code.
    let start = every_line(text).next().map_or(0, |line| line.offset);
    let json = text[start..].trim_end_matches(|c| c == '`' || is_blank(c));
    let book: Value = serde_json::from_str(json).map_err(|why| syntax_fault(json, start, &why))?;
    let puzzles = book["puzzles"].as_array();
    let puzzles = puzzles.ok_or(Cause::UnsupportedFormat(OtherFormat::Json))?;
    let none = Object::new();
    let defaults = match &book["defaultSettings"] {
        Value::Null => &none,
        value => (value.as_object()).ok_or_else(|| unexpected("defaultSettings", value))?,
    };
    // Each problem gets a copy of the defaults.
    let copied = book["defaultSettings"].to_string().len();
    if puzzles.is_empty() {
        return Err(Cause::NoProblems.into());
    } else if puzzles.len() > limits::PROBLEMS || copied * puzzles.len() > limits::BYTES {
        return Err(Cause::BookTooLarge.into());
    }
    let mut drafts = Drafts::new();
    for puzzle in puzzles {
        progress.report(drafts.len(), puzzles.len())?;
        let own = (puzzle.as_object()).ok_or_else(|| unexpected("puzzles", puzzle));
        let draft = own.and_then(|own| Settings(own, defaults).draft());
        drafts.push(draft.map_err(Fault::from));
    }
    Ok(drafts)
}

/// `text` begins at `start` in the file.
fn syntax_fault(text: &str, start: usize, error: &serde_json::Error) -> Fault {
    if error.is_eof() {
        return Cause::Unclosed('{').at(start);
    }
    let lines = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let offset = text.floor_char_boundary(offset);
    Cause::Unexpected(excerpt(text[offset..].lines().next().unwrap_or(""))).at(start + offset)
}

fn unexpected(key: &str, value: &Value) -> Cause {
    Cause::Unexpected(excerpt(&format!("{key}: {value}")))
}

impl Settings<'_> {
    fn get(&self, key: &str) -> Option<&Value> {
        let mut values = [self.0, self.1].into_iter().filter_map(|it| it.get(key));
        values.find(|value| !value.is_null())
    }

    /// What a number means, if it is there. It may be in quotes.
    fn number<T>(&self, key: &str, meaning: impl Fn(u8) -> Option<T>) -> Result<Option<T>, Cause> {
        let read = |value: &Value| {
            let number = value
                .as_f64()
                .or_else(|| value.as_str()?.trim().parse().ok());
            let byte = number.filter(|&it| f64::from(it as u8) == it);
            (byte.and_then(|it| meaning(it as u8))).ok_or_else(|| unexpected(key, value))
        };
        self.get(key).map(read).transpose()
    }

    fn points(&self, key: &str, size: u8) -> Result<Vec<Option<Point>>, Cause> {
        let Some(value) = self.get(key) else {
            return Ok(Vec::new());
        };
        let text = value.as_str().ok_or_else(|| unexpected(key, value))?;
        let text: Vec<_> = (text.chars().map(plain).filter(|c| !" ,".contains(*c))).collect();
        let words = text.chunk_by(|_, next| !next.is_ascii_alphabetic());
        let read = |word: String| match word.eq_ignore_ascii_case(PASS) {
            true => Ok(None),
            false => point(&word, size).map(Some),
        };
        words.map(String::from_iter).map(read).collect()
    }

    fn stones(&self, size: u8) -> Result<Vec<(Point, Side)>, Cause> {
        let mut stones = Vec::<(Point, Side)>::new();
        for (key, sides) in [
            ("stones", Side::ALL),
            ("blackStones", [Side::Black; 2]),
            ("whiteStones", [Side::White; 2]),
        ] {
            let points = self.points(key, size)?.into_iter();
            let placed = points.zip(sides.into_iter().cycle());
            for (point, side) in placed.filter_map(|(point, side)| Some((point?, side))) {
                if stones.iter().any(|it| it.0 == point) {
                    return Err(Cause::StoneTwice(point));
                }
                stones.push((point, side));
            }
        }
        Ok(stones)
    }

    fn draft(&self) -> Result<Draft, Cause> {
        let of_two = |number: u8| usize::from(number).checked_sub(1).filter(|&it| it < 2);
        let fits = |size| (*Rule::Renju.sizes().start()..=WHOLE_BOARD).contains(&size);
        let size = self.number("size", |size| fits(size).then_some(size))?;
        let size = size.unwrap_or(WHOLE_BOARD);
        let rule = self.number("rule", |it| {
            Some([Rule::Freestyle, Rule::Renju][of_two(it)?])
        })?;
        let side = self.number("side", |it| Some(Side::ALL[of_two(it)?]))?;
        let kind = self.number("mode", |mode| Some(kind_of(mode)))?;
        let stones = self.stones(size)?;

        let mut draft = Draft::new(Format::Problems);
        draft.size = Some(Stated(size.into(), 0));
        draft.rule = rule.map(|rule| Stated(rule_name::canonical(rule).to_owned(), 0));
        let side = side.or_else(|| turn_in_title(self.get("title")?.as_str()?));
        let first = side.unwrap_or_else(|| turn_by_count(&stones));
        draft
            .notes
            .extend(side.is_none().then_some(Note::AssumedTurn(first)));
        draft.set_up(&stones, first);
        let text = |value: Option<&Value>| value?.as_str().map(without_html);
        for (name, text) in [
            ("EV", text(self.1.get("title"))),
            ("GN", text(self.0.get("title"))),
            (kind::PROPERTY, kind.map(|kind| kind.name())),
            ("C", text(self.get("comment"))),
        ] {
            if let Some(text) = text.filter(|it| !it.is_empty()) {
                draft.set_root_text(name, &text);
            }
        }
        let labels = self.get("labels").and_then(Value::as_array);
        for label in labels.into_iter().flatten() {
            let parts = label.as_str().and_then(|it| it.split_once(','));
            let (at, text) = parts.ok_or_else(|| unexpected("labels", label))?;
            let at = String::from_iter(letters(point(at, size)?, size));
            draft.set_root_text("LB", &format!("{at}:{text}"));
        }
        Ok(draft)
    }
}

/// The top three bits give the kind, and the others its count.
fn kind_of(mode: u8) -> Kind {
    Kind::Task(match (mode >> 5, mode & 31) {
        (0, 0) => return Kind::Cover,
        (1, 0) => Task::Fours,
        (2, 0) => Task::Threats,
        (2, moves) => Task::ThreatsIn(moves),
        (3, 0) => Task::Win,
        (5, stones @ 1..) => Task::Stones(stones),
        (6.., _) => return Kind::MarkPoints,
        _ => return Kind::Other(format!("mode {mode}")),
    })
}

fn point(word: &str, size: u8) -> Result<Point, Cause> {
    let text = excerpt(word);
    let named: Point = (word.trim().parse()).map_err(|_| Cause::NotAMove(text.clone()))?;
    match named.row().checked_sub(WHOLE_BOARD - size) {
        Some(row) if row < size && named.column() < size => Ok(Point::new(named.column(), row)),
        _ => Err(Cause::OffBoard { text, size }),
    }
}

/// The text of a comment. A `<` that opens no tag stays.
fn without_html(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        match part.split_once('>').filter(|_| is_tag) {
            Some((tag, rest)) => {
                let name = tag.trim_end_matches(['/', ' ']).to_lowercase();
                text.extend(["br", "/p", "/div"].contains(&&*name).then_some('\n'));
                text.push_str(rest);
            }
            None => text.extend(["<", part]),
        }
    }
    let text = text.replace("&nbsp;", " ").replace("\r\n", "\n");
    let unescaped = quick_xml::escape::unescape(&text);
    unescaped.as_deref().unwrap_or(&text).trim().to_owned()
}
