//! Winning chances over a game. The first player's lead rises from the midline, and the second's
//! hangs from it.

use std::cmp::Reverse;

use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use wuziqi_coach::Grade;
use wuziqi_rules::{Rule, Side};

use super::move_list::sign;
use super::pixels::Curve;
use super::{Canvas, Spot, Subject};
use crate::ui::look::{Depth, Tone};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Columns on the left, which say whose half is whose.
const GUTTER: u16 = 3;

pub(crate) struct Graph<'a> {
    pub rule: Rule,
    /// Black's chance before the first move and after each, where known.
    pub chances: &'a [Option<f64>],
    /// The move number of the first chance.
    pub offset: usize,
    pub current: usize,
    /// The number and the grade of each move that has a mark in the list of moves.
    pub mistakes: &'a [(usize, Grade)],
}

impl Graph<'_> {
    /// Under the plot, one row of `area` numbers the moves and one names the mistakes.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < 4 || area.width < GUTTER + 8 || self.chances.len() < 2 {
            return;
        }
        let rows = (area.height - 2) / 2 * 2;
        let plot = Rect::new(area.x + GUTTER, area.y, area.width - GUTTER - 1, rows);
        let look = canvas.look;
        canvas.shade(
            Rect {
                height: rows,
                ..area
            },
            look.theme().board.surface,
        );
        for (side, y) in [(Side::Black, plot.y), (Side::White, plot.bottom() - 1)] {
            let style = Style::new().fg(look.glyph_colour(self.rule, side).into());
            canvas.put(
                Position::new(area.x + 1, y),
                look.glyph(self.rule, side),
                style,
            );
        }
        let midline = Position::new(area.x, plot.y + rows / 2 - 1);
        if rows > 2 {
            let style = Style::new().fg(look.theme().board.labels.into());
            canvas.write(midline, "50%", style.add_modifier(Modifier::UNDERLINED));
        }
        self.plot(canvas, plot);
        self.axis(canvas, plot);
        self.name_mistakes(canvas, plot);
        let place = |number: usize| {
            number
                .checked_sub(self.offset)
                .filter(|&it| it < self.chances.len())
        };
        let curve = Curve {
            rule: self.rule,
            chances: self.chances.to_vec(),
            columns: area.width,
            plotted: GUTTER..GUTTER + plot.width,
            current: place(self.current),
            mistakes: self.mistakes.iter().filter_map(|it| place(it.0)).collect(),
        };
        canvas.picture(
            Rect {
                height: rows,
                ..area
            },
            Subject::Graph(curve),
        );
    }

    /// The column of the position after move `number`.
    fn column(&self, plot: Rect, number: usize) -> Option<u16> {
        let last = self.chances.len() - 1;
        let index = number.checked_sub(self.offset).filter(|&it| it <= last)?;
        Some(plot.x + ((index * usize::from(plot.width - 1) + last / 2) / last) as u16)
    }

    fn plot(&self, canvas: &mut Canvas, plot: Rect) {
        let (last, current) = (self.chances.len() - 1, self.column(plot, self.current));
        for (column, cells) in plot.columns().enumerate() {
            let place = (column * last) as f64 / f64::from(plot.width - 1);
            let [before, after] =
                [place.floor(), place.ceil()].map(|index| self.chances[index as usize]);
            let between = before
                .zip(after)
                .map(|(before, after)| before + (after - before) * place.fract());
            bar(
                canvas,
                cells,
                between.or(before).or(after),
                current == Some(cells.x),
            );
            let height = cells.height + 2;
            let number = self.offset + place.round() as usize;
            canvas.target(Rect { height, ..cells }, Spot::Move(number));
        }
    }

    /// The move on show, and round numbers where they leave it room.
    fn axis(&self, canvas: &mut Canvas, plot: Rect) {
        let (look, last) = (canvas.look, self.chances.len() - 1);
        let mut row = Labels::new(plot, plot.bottom());
        if let Some(x) = self.column(plot, self.current) {
            let (number, digits) = (self.current, self.current.to_string().len() as u16);
            let forms = [
                (x, format!("▴{number}")),
                (x.saturating_sub(digits), format!("{number}▴")),
            ];
            row.add(canvas, forms, number, look.style(Tone::Accent));
        }
        let is_wide_enough = |step: &usize| step * usize::from(plot.width) >= 6 * last;
        let step = [1, 5, 10, 20, 50].into_iter().find(is_wide_enough);
        for number in (0..=self.offset + last).step_by(step.unwrap_or(100)) {
            if let Some(x) = self.column(plot, number) {
                let text = number.to_string();
                row.place(canvas, x, &text, number, look.style(Tone::Dim));
            }
        }
    }

    fn name_mistakes(&self, canvas: &mut Canvas, plot: Rect) {
        let mut row = Labels::new(plot, plot.bottom() + 1);
        // The gravest have first call on the room, and of those the last, which decided the game.
        let mut marks = self.mistakes.to_vec();
        marks.sort_by_key(|&(number, grade)| Reverse((grade, number)));
        for (number, grade) in marks {
            let Some(x) = self.column(plot, number) else {
                continue;
            };
            let style = (canvas.look.style(Tone::of_grade(grade))).add_modifier(Modifier::BOLD);
            let text = format!("{number}{}", sign(grade));
            let shifted = (0..text.len() as u16).map(|back| (x.saturating_sub(back), text.clone()));
            row.add(
                canvas,
                shifted.chain([(x, sign(grade).to_owned())]),
                number,
                style,
            );
        }
    }
}

/// A row of labels that keep clear of each other. A click on one goes to its move.
struct Labels {
    row: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    fn new(plot: Rect, y: u16) -> Self {
        let row = Rect {
            y,
            height: 1,
            ..plot
        };
        Self {
            row,
            taken: Vec::new(),
        }
    }

    /// Writes the first of `forms`, each a column and a text, for which there is room.
    fn add(
        &mut self,
        canvas: &mut Canvas,
        forms: impl IntoIterator<Item = (u16, String)>,
        number: usize,
        style: Style,
    ) {
        for (x, text) in forms {
            if self.place(canvas, x, &text, number, style) {
                break;
            }
        }
    }

    /// Tells whether there was room.
    fn place(
        &mut self,
        canvas: &mut Canvas,
        x: u16,
        text: &str,
        number: usize,
        style: Style,
    ) -> bool {
        let cells = Rect::new(x, self.row.y, text.chars().count() as u16, 1);
        let spaced = Rect::new(x.saturating_sub(1), cells.y, cells.width + 2, 1);
        let fits = self.row.union(cells) == self.row
            && !self.taken.iter().any(|taken| taken.intersects(spaced));
        if fits {
            canvas.write(cells.as_position(), text, style);
            canvas.target(cells, Spot::Move(number));
            self.taken.push(cells);
        }
        fits
    }
}

/// One column of the plot, which has an even number of rows.
fn bar(canvas: &mut Canvas, cells: Rect, chance: Option<f64>, is_current: bool) {
    let look = canvas.look;
    let (theme, half) = (look.theme(), cells.height / 2);
    let board = &theme.board;
    let lead = chance.map_or(0.0, |chance| 2.0 * chance - 1.0);
    let side = if lead > 0.0 { Side::Black } else { Side::White };
    let pieces = theme.pieces(side);
    let mut colour = pieces.outline.map_or(pieces.stone, |_| pieces.mark);
    colour = colour.mix(board.surface, 0.12);
    let mut ground = board.surface;
    if is_current {
        (colour, ground) = (
            colour.mix(board.cursor, 0.45),
            ground.mix(board.cursor, 0.45),
        );
    }
    let is_fine = look.paints() && look.depth != Depth::Sixteen;
    let grain = if is_fine {
        1
    } else if look.ascii {
        8
    } else {
        4
    };
    // A strip of ground stays beyond a certain win, or Black would run into a dark page.
    let eighths = (lead.abs() * f64::from((8 * half - u16::from(is_fine) * 3) / grain)).round()
        as u16
        * grain;
    for (position, row) in cells.positions().zip(0..) {
        let (owner, from_midline) = match row < half {
            true => (Side::Black, half - 1 - row),
            false => (Side::White, row - half),
        };
        let filled = eighths.saturating_sub(8 * from_midline).min(8) * u16::from(owner == side);
        let (glyph, front, back) = match (usize::from(filled), owner) {
            (0, _) if row + 1 == half => (if is_fine { '▁' } else { '_' }, board.labels, ground),
            (0, _) => (' ', colour, ground),
            (filled @ 8, _) | (filled, Side::Black) => (EIGHTHS[filled], colour, ground),
            (4, Side::White) => ('▀', colour, ground),
            (filled, Side::White) => (EIGHTHS[8 - filled], ground, colour),
        };
        canvas.put(
            position,
            glyph,
            Style::new().fg(front.into()).bg(back.into()),
        );
    }
}

/// A progress bar `width` wide.
pub(crate) fn progress_bar(share: f64, width: usize) -> String {
    let done = ((share * width as f64) as usize).min(width);
    "█".repeat(done) + &"░".repeat(width - done)
}
