//! Where things lie in an SVG of the board, and their shapes. A drawing and a lesson's diagram
//! colour these each in their own way.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;
use wuziqi_records::Mark as Symbol;
use wuziqi_rules::{Point, Rule, Side};

use crate::locale::printable;
use crate::ui::board::{Scene, is_star};

/// A point's square is 100 units wide. The margins hold the coordinates.
const PITCH: u32 = 100;
const MARGIN: u32 = 56;

/// Across and down.
pub(crate) type Place = (u32, u32);

/// Text from a record as the content of an element.
pub(crate) fn escaped(text: &str) -> String {
    let allowed = printable(text).replace(['\u{fffe}', '\u{ffff}'], "");
    (allowed.replace('&', "&amp;").replace('<', "&lt;")).replace('>', "&gt;")
}

/// It is centred on the place by its baseline, which every viewer knows. Each of `attributes`
/// begins with a space.
pub(crate) fn text((x, y): Place, size: u32, attributes: &str, words: &str) -> String {
    let (y, words) = (y + size * 36 / 100, escaped(words));
    format!(r#"<text x="{x}" y="{y}" font-size="{size}"{attributes}>{words}</text>"#)
}

/// The size of a number on a stone, of which two digits are `usual`.
pub(crate) fn number_size(number: usize, usual: u32) -> u32 {
    if number < 100 { usual } else { usual * 4 / 5 }
}

/// The path of a mark's outline.
pub(crate) fn outline((x, y): Place, symbol: Symbol) -> String {
    let shape = match symbol {
        Symbol::Square => "m-21 -21h42v42h-42z",
        Symbol::Circle => "m-24 0a24 24 0 0 0 48 0a24 24 0 0 0-48 0",
        Symbol::Cross => "m-20-20l40 40m0-40l-40 40",
        Symbol::Triangle => "m0-29l25 44h-50z",
    };
    format!("M{x} {y}{shape}")
}

/// The path of a cross or a nought of tic-tac-toe.
pub(crate) fn piece(place: Place, side: Side) -> String {
    outline(place, [Symbol::Cross, Symbol::Circle][side as usize])
}

/// A label on its patch.
pub(crate) struct Badge {
    pub words: String,
    pub is_cut: bool,
    pub size: u32,
    /// A `rect` that is still open, for its colours.
    pub patch: String,
}

impl Badge {
    /// It shows the `longest` number of characters, in a font of the `largest` size, at most.
    pub fn new((x, y): Place, label: &str, longest: usize, largest: u32) -> Self {
        let whole = printable(label);
        let mut shown: Vec<_> = whole.graphemes(true).take(longest + 1).collect();
        let is_cut = shown.len() > longest;
        if is_cut {
            shown.splice(longest - 1.., ["…"]);
        }
        let words = shown.concat();
        // A column of text is about 0.62 of the font's size.
        let columns = words.width().clamp(1, 2 * longest) as u32;
        let size = (150 / columns).clamp(18, largest);
        let height = size * 3 / 2;
        let width = (columns * size * 62 / 100 + size / 2).max(height);
        let (left, top, round) = (x.saturating_sub(width / 2), y - height / 2, height / 2);
        let patch =
            format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{round}""#);
        Self {
            words,
            is_cut,
            size,
            patch,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Plan<'a>(pub &'a Scene);

impl Plan<'_> {
    pub fn has_squares(self) -> bool {
        self.0.board.rules().rule() == Rule::TicTacToe
    }

    pub fn edge(self) -> u32 {
        u32::from(self.0.view.counts()[0]) * PITCH + 2 * MARGIN
    }

    /// `point` is in view.
    pub fn centre(self, point: Point) -> Place {
        let (across, down) = self.0.view.place(point);
        let along = |index: u8| MARGIN + PITCH / 2 + PITCH * u32::from(index);
        (along(across), along(down))
    }

    /// From the first line to the last, across and down alike.
    fn span(self) -> RangeInclusive<u32> {
        MARGIN + PITCH / 2..=self.edge() - MARGIN - PITCH / 2
    }

    /// The path of the grid. Its lines run on a little where the board does.
    pub fn lines(self) -> String {
        let (first, last) = self.span().into_inner();
        if self.has_squares() {
            let (from, to) = (first - 44, last + 44);
            let wall = |at: u32| format!("M{from} {at}H{to}M{at} {from}V{to}");
            return [first + PITCH / 2, last - PITCH / 2].map(wall).concat();
        }
        let stubs = self
            .0
            .view
            .goes_on()
            .map(|it| it.map(|on| 36 * u32::from(on)));
        let [[left, right], [below, above]] = stubs;
        let (left, right, top, bottom) = (first - left, last + right, first - above, last + below);
        let line = |at: u32| format!("M{left} {at}H{right}M{at} {top}V{bottom}");
        self.span().step_by(PITCH as usize).map(line).collect()
    }

    /// The path of as much of the board's edge as is in view.
    pub fn border(self) -> String {
        let (first, last) = self.span().into_inner();
        let [[left, right], [below, above]] = self.0.view.goes_on();
        let sides = [
            (left, format!("M{first} {first}V{last}")),
            (right, format!("M{last} {first}V{last}")),
            (above, format!("M{first} {first}H{last}")),
            (below, format!("M{first} {last}H{last}")),
        ];
        let is_drawn = |side: &(bool, String)| !side.0 && !self.has_squares();
        sides.into_iter().filter(is_drawn).map(|it| it.1).collect()
    }

    pub fn stars(self) -> impl Iterator<Item = Place> {
        let view = self.0.view;
        let stars = view.points().filter(move |&it| is_star(view.size(), it));
        (stars.filter(move |_| !self.has_squares())).map(move |it| self.centre(it))
    }

    /// The letters below the board and the numbers on its left, as `text` elements.
    pub fn coordinates(self, size: u32) -> String {
        let size = if self.has_squares() { 20 } else { size };
        let mut all = String::new();
        for (column, row) in self.0.view.columns().zip(self.0.view.rows()) {
            let (x, y) = self.centre(Point::new(column, row));
            let letter = char::from(b'a' + column).to_string();
            all += &text((x, self.edge() - MARGIN * 3 / 5), size, "", &letter);
            all += &text((MARGIN * 5 / 9, y), size, "", &(row + 1).to_string());
        }
        all
    }
}
