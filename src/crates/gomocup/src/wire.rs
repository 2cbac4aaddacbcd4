//! What both ends agree on: lines, coordinates and rule numbers.

use std::io::{self, BufRead};

use wuziqi_rules::{Move, Point};

/// The protocol lets a reader cut longer lines.
const LONGEST_LINE: usize = 1024;
/// A line that never ends is handed over in pieces of this size, so that it can be noticed.
const LONGEST_WAIT: usize = 1 << 20;

pub(crate) struct ProtocolLine {
    /// Trimmed, cut, and without control codes.
    pub text: String,
    /// How much input it took.
    pub bytes: usize,
}

impl ProtocolLine {
    pub fn is_cut(&self) -> bool {
        self.bytes > LONGEST_LINE
    }
}

/// The next line, ended by CR, LF or the end of the input. It may be empty.
pub(crate) fn read_line(input: &mut impl BufRead) -> Option<ProtocolLine> {
    let (mut kept, mut bytes) = (Vec::new(), 0);
    while bytes < LONGEST_WAIT {
        let available = match input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok([]) | Err(_) if bytes == 0 => return None,
            Ok([]) | Err(_) => break,
            Ok(available) => available,
        };
        let end = available.iter().position(|byte| b"\r\n".contains(byte));
        let taken = end.map_or(available.len(), |end| end + 1);
        kept.extend(available[..taken].iter().take(LONGEST_LINE - kept.len()));
        input.consume(taken);
        bytes += taken;
        if end.is_some() {
            break;
        }
    }
    let blank = |c: char| c.is_control() || c == '\u{feff}';
    let text = String::from_utf8_lossy(&kept).replace(blank, " ");
    let text = text.trim().to_owned();
    Some(ProtocolLine { text, bytes })
}

/// The first word in capitals, and the rest.
pub(crate) fn split_command(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Whole numbers with commas or spaces between them.
pub(crate) fn numbers(text: &str) -> Option<Vec<i64>> {
    let fields = text.split([',', ' ']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect()
}

/// The numbers of a line that is nothing but points, each as `x,y`, with spaces between them.
pub(crate) fn points(line: &str) -> Option<Vec<[i64; 2]>> {
    let tight = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let point = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let points: Option<Vec<_>> = tight.split_whitespace().map(point).collect();
    points.filter(|points| !points.is_empty())
}

/// The move at `x,y`, counted from the top left. Renju hosts write a pass as `-1,-1`.
pub(crate) fn decode(x: i64, y: i64, size: u8) -> Option<Move> {
    let index = |number| u8::try_from(number).ok().filter(|&index| index < size);
    if (x, y) == (-1, -1) {
        return Some(Move::Pass);
    }
    Some(Point::new(index(x)?, size - 1 - index(y)?).into())
}

pub(crate) fn encode(played: impl Into<Move>, size: u8) -> String {
    match played.into() {
        Move::Place(point) => format!("{},{}", point.column(), size - 1 - point.row()),
        Move::Pass => "-1,-1".to_owned(),
    }
}
