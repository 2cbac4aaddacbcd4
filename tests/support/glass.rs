//! The pictures that a terminal would show for the bytes it is sent, by Kitty's protocol or Sixel.
#![allow(dead_code, reason = "each target that includes this uses a part of it")]

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};
use unicode_width::UnicodeWidthChar;

/// What kitty and xterm answer, less the size of a cell.
pub const KITTY_ANSWERS: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c";
pub const SIXEL_ANSWERS: &str = "\x1b[?1;0;256S\x1b[?63;1;2;4;6;9;15;22c";

type Place = (usize, usize);
/// Red, green and blue by row and column, for each pixel that a picture lies on.
pub type Pixels = BTreeMap<Place, [u8; 3]>;

struct Placement {
    keys: HashMap<String, usize>,
    corner: Place,
}

/// As unhelpful as any real terminal: text cuts holes in Sixel, and only deleting takes Kitty's
/// images away.
#[derive(Default)]
pub struct Glass {
    pub cell: Place,
    /// In pixels, across and down.
    cursor: Place,
    sixels: Pixels,
    /// The width and the RGBA bytes of each.
    pub images: HashMap<usize, (usize, Vec<u8>)>,
    placements: Vec<Placement>,
    arriving: (usize, String),
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').map(|it| it.parse().unwrap_or(0)).collect()
}

impl Glass {
    /// An unfinished sequence at the end of `output` is left out.
    pub fn after(output: &[u8], cell: (u16, u16)) -> Self {
        let mut glass = Self {
            cell: (cell.0.into(), cell.1.into()),
            ..Self::default()
        };
        glass.take(output);
        glass
    }

    pub fn take(&mut self, output: &[u8]) {
        let output = String::from_utf8_lossy(output);
        let pieces: Vec<_> = output.split('\x1b').collect();
        for (index, piece) in pieces.iter().enumerate() {
            let is_ended = pieces.get(index + 1).is_some_and(|it| it.starts_with('\\'));
            match piece.split_at_checked(1) {
                Some(("[", rest)) => self.control(rest),
                Some(("P", rest)) if is_ended => self.sixel(rest.split_once('q').unwrap().1),
                Some(("_", rest)) if is_ended => self.kitty(&rest[1..]),
                _ => {}
            }
        }
    }

    fn control(&mut self, piece: &str) {
        let Some(end) = piece.find(|it: char| it.is_ascii_alphabetic()) else {
            return;
        };
        match (&piece[end..=end], &numbers(&piece[..end])[..]) {
            ("H", [row, column]) => {
                self.cursor = ((column - 1) * self.cell.0, (row - 1) * self.cell.1)
            }
            ("J", [2]) => self.sixels.clear(),
            _ => {}
        }
        let columns: usize = piece[end + 1..].chars().filter_map(|it| it.width()).sum();
        let (left, top) = self.cursor;
        self.cursor.0 += columns * self.cell.0;
        for y in top..top + self.cell.1 {
            let written = (y, left)..(y, self.cursor.0);
            self.sixels.extract_if(written, |_, _| true).for_each(drop);
        }
    }

    fn sixel(&mut self, mut rest: &str) {
        let (mut palette, mut colour) = (HashMap::new(), [0; 3]);
        let (mut x, mut y, mut count, mut size) = (0, 0, 1, (0, 0));
        while let Some(command) = rest.bytes().next() {
            let digits = rest[1..].find(|it: char| !it.is_ascii_digit() && it != ';');
            let (values, after) = rest[1..].split_at(digits.unwrap_or(rest.len() - 1));
            rest = after;
            match (command, &numbers(values)[..]) {
                (b'"', &[1, 1, width, height]) => size = (width, height),
                (b'#', &[number @ 0..256, 2, red, green, blue]) => {
                    palette.insert(number, [red, green, blue].map(|it| (it * 255 / 100) as u8));
                }
                (b'#', [number]) => colour = palette[number],
                (b'!', &[times]) => count = times,
                (b'$', _) => x = 0,
                (b'-', _) => (x, y) = (0, y + 6),
                (b'?'..=b'~', _) => {
                    for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                        assert!(x + count <= size.0 && y + row < size.1);
                        let (left, top) = (self.cursor.0 + x, self.cursor.1 + y + row);
                        self.sixels
                            .extend((left..left + count).map(|x| ((top, x), colour)));
                    }
                    x += std::mem::replace(&mut count, 1);
                }
                other => panic!("not Sixel: {other:?}"),
            }
        }
    }

    fn kitty(&mut self, command: &str) {
        let (control, data) = command.split_once(';').unwrap_or((command, ""));
        let pairs = control.split(',').filter_map(|pair| pair.split_once('='));
        let words: HashMap<_, _> = pairs.collect();
        let keys = words
            .iter()
            .filter_map(|(key, value)| Some((key.to_string(), value.parse().ok()?)));
        let keys: HashMap<String, usize> = keys.collect();
        match (words.get("a").copied(), words.get("d").copied()) {
            (Some("q"), _) => {}
            (Some("p"), _) => {
                assert!(
                    self.images.contains_key(&keys["i"]),
                    "no image for {control}"
                );
                assert!(keys["X"] < self.cell.0 && keys["Y"] < self.cell.1);
                let corner = (self.cursor.0 + keys["X"], self.cursor.1 + keys["Y"]);
                self.placements.push(Placement { keys, corner });
            }
            (Some("d"), Some(which)) => {
                let is_meant = |it: &Placement| {
                    let agrees = |key| keys.get(key).is_none_or(|&value| it.keys[key] == value);
                    agrees("i") && agrees("p")
                };
                self.placements.retain(|it| !is_meant(it));
                // As kitty 0.26 does, which frees every image that is not on show.
                let is_kept =
                    |id| which == "i" || self.placements.iter().any(|it| it.keys["i"] == id);
                self.images.retain(|&id, _| is_kept(id));
            }
            _ => self.receive(&keys, data),
        }
    }

    fn receive(&mut self, keys: &HashMap<String, usize>, data: &str) {
        assert!(data.len() <= 4096);
        self.arriving.0 = keys.get("i").copied().unwrap_or(self.arriving.0);
        self.arriving.1 += data;
        if keys["m"] == 0 {
            let (id, data) = std::mem::take(&mut self.arriving);
            let file = std::io::Cursor::new(BASE64_STANDARD.decode(data).unwrap());
            let mut reader = png::Decoder::new(file).read_info().unwrap();
            let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
            let width = reader.next_frame(&mut bytes).unwrap().width;
            self.images.insert(id, (width as usize, bytes));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sixels.is_empty() && self.placements.is_empty()
    }

    pub fn pixels(&self) -> Pixels {
        let mut pixels = self.sixels.clone();
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|it| it.keys["z"]);
        for Placement { keys, corner } in placements {
            let (width, bytes) = &self.images[&keys["i"]];
            let key = |name, otherwise| keys.get(name).copied().unwrap_or(otherwise);
            let (left, top, columns) = (key("x", 0), key("y", 0), key("w", *width));
            for y in 0..key("h", bytes.len() / 4 / width) {
                let row = bytes[4 * ((top + y) * width + left)..]
                    .chunks(4)
                    .take(columns);
                for (x, over) in row.enumerate() {
                    let under = pixels.entry((corner.1 + y, corner.0 + x)).or_default();
                    let share = f32::from(over[3]) / 255.0;
                    let mixed =
                        |i: usize| f32::from(over[i]) * share + f32::from(under[i]) * (1.0 - share);
                    *under = [0, 1, 2].map(|i| mixed(i).round() as u8);
                }
            }
        }
        pixels
    }
}

/// The left, top, width and height of the least rectangle that holds `pixels`.
pub fn extent(pixels: &Pixels) -> [usize; 4] {
    let (rows, columns): (Vec<_>, Vec<_>) = pixels.keys().copied().unzip();
    let span = |all: Vec<usize>| (*all.iter().min().unwrap(), all.iter().max().unwrap() + 1);
    let ((left, right), (top, bottom)) = (span(columns), span(rows));
    [left, top, right - left, bottom - top]
}
