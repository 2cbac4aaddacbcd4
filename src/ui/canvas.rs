//! The surface that screens draw on. It clips everything, and notes what the mouse can hit.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{ClickTarget, Frame, Picture, Spot, Subject};
use crate::locale::Language;
use crate::ui::look::{Look, Rgb, Tone};

pub(crate) struct Canvas<'a> {
    frame: &'a mut Frame,
    pub look: Look,
    aside: Option<Rect>,
}

impl<'a> Canvas<'a> {
    /// Starts `frame` afresh, on the theme's own background.
    pub fn new(frame: &'a mut Frame, window: Size, look: Look) -> Self {
        let mut blank = Cell::EMPTY;
        blank.set_style(
            look.style(Tone::Plain)
                .bg(look.theme().page.background.into()),
        );
        frame.cells.resize(window.into());
        frame.cells.content.fill(blank);
        frame.targets.clear();
        frame.pictures.clear();
        Self {
            frame,
            look,
            aside: None,
        }
    }

    /// Notes where something can float without covering the board.
    pub fn set_aside(&mut self, area: Rect) {
        self.aside = Some(area);
    }

    pub fn aside(&self) -> Option<Rect> {
        self.aside
    }

    pub fn area(&self) -> Rect {
        self.frame.cells.area
    }

    pub fn cell(&mut self, position: Position) -> Option<&mut Cell> {
        self.frame.cells.cell_mut(position)
    }

    pub fn put(&mut self, position: Position, glyph: char, style: Style) {
        if let Some(cell) = self.cell(position) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn tint(&mut self, position: Position, style: Style) {
        if let Some(cell) = self.cell(position) {
            cell.set_style(style);
        }
    }

    /// Sets the background of `area`.
    pub fn shade(&mut self, area: Rect, colour: Rgb) {
        for position in area.intersection(self.area()).positions() {
            self.frame.cells[position].bg = colour.into();
        }
    }

    /// The background for a character that is to replace a painted cell.
    pub fn blend(&mut self, position: Position) -> Style {
        let Some(cell) = self.cell(position) else {
            return Style::new();
        };
        let (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) = (cell.fg, cell.bg) else {
            return Style::new();
        };
        let share_of_front = match cell.symbol() {
            "▅" | "▆" | "▇" | "█" | "▉" | "▊" | "▋" => 1.0,
            "▄" | "▌" => 0.5,
            _ => 0.0,
        };
        Style::new().bg(Rgb([red, green, blue])
            .mix(Rgb([r, g, b]), share_of_front)
            .into())
    }

    /// Blanks `area` for something that floats: pictures too, and a wide character at its edge.
    pub fn clear(&mut self, area: Rect, style: Style) {
        for picture in &mut self.frame.pictures {
            if picture.area.intersects(area) {
                picture.covered.push(picture.area.intersection(area));
            }
        }
        for position in area.positions() {
            if let Some(cell) = self.cell(position) {
                cell.reset();
                cell.set_style(style);
            }
        }
        for y in (area.y..area.bottom()).filter(|_| area.x > 0) {
            if let Some(cell) = self
                .cell(Position::new(area.x - 1, y))
                .filter(|it| it.symbol().width() > 1)
            {
                cell.set_char(' ');
            }
        }
    }

    pub fn write(&mut self, position: Position, text: &str, style: Style) {
        let row = Rect::new(position.x, position.y, text.width() as u16, 1);
        self.line(row, &Line::from(Span::styled(text, style)));
    }

    /// Writes one line at the top left of `area`, cut to its width.
    pub fn line(&mut self, area: Rect, line: &Line) {
        if !area.is_empty() && self.area().contains(area.as_position()) {
            self.frame.cells.set_line(area.x, area.y, line, area.width);
        }
    }

    pub fn centred(&mut self, area: Rect, line: &Line) {
        let indent = area.width.saturating_sub(line.width() as u16) / 2;
        self.line(
            Rect {
                x: area.x + indent,
                width: area.width - indent,
                ..area
            },
            line,
        );
    }

    /// Draws a line with round corners through the outermost cells of `area`.
    pub fn border(&mut self, area: Rect, style: Style) {
        let rule = "─".repeat(area.width.saturating_sub(2).into());
        for row in area.rows() {
            if row.y == area.top() || row.bottom() == area.bottom() {
                let [left, right] = if row.y == area.top() {
                    ['╭', '╮']
                } else {
                    ['╰', '╯']
                };
                self.line(row, &Line::styled(format!("{left}{rule}{right}"), style));
            } else {
                for x in [row.left(), row.right().saturating_sub(1)] {
                    self.write(Position::new(x, row.y), "│", style);
                }
            }
        }
    }

    /// Makes `area` answer a click.
    pub fn target(&mut self, area: Rect, spot: Spot) {
        self.hover_target(area, spot, false);
    }

    /// Makes `area` answer a click and, if it `hovers`, the mouse passing over it.
    pub fn hover_target(&mut self, area: Rect, spot: Spot, hovers: bool) {
        self.frame.targets.push(ClickTarget { area, spot, hovers });
    }

    /// Offers a picture in place of the cells of `area`.
    pub fn picture(&mut self, area: Rect, subject: Subject) {
        let covered = Vec::new();
        self.frame.pictures.push(Picture {
            area,
            subject,
            covered,
        });
    }

    /// Ends the frame.
    pub fn finish(self) {
        if self.look.ascii {
            let keep_words = self.look.language != Language::English;
            for cell in self
                .frame
                .cells
                .content
                .iter_mut()
                .filter(|cell| !cell.symbol().is_ascii())
            {
                if !keep_words || cell.symbol().width() < 2 {
                    cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
                }
            }
        }
    }
}

fn is_block(glyph: char) -> bool {
    ('▀'..='▟').contains(&glyph)
}

fn to_ascii(glyph: char) -> char {
    match glyph {
        '·' | '–' | '—' | '─' | '━' | '┄' | '┅' => '-',
        '│' | '┃' | '┊' | '┋' => '|',
        '─'..='╿' => '+',
        '×' => 'x',
        '▸' | '→' | '›' => '>',
        '◂' | '←' | '‹' => '<',
        '▴' | '↑' | '▲' => '^',
        '■' => '=',
        '◎' => '@',
        '✕' => '%',
        '▾' | '↓' => 'v',
        '≤' => '<',
        '≥' => '>',
        '…' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '●' | '★' | '✓' => '*',
        '░' => '.',
        glyph if is_block(glyph) => '#',
        _ => '?',
    }
}
