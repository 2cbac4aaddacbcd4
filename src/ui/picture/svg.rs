//! The picture in shapes and text, which scale, and take the viewer's fonts.

use std::fmt::{self, Display, Formatter};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;
use wuziqi_records::Mark as Symbol;
use wuziqi_rules::{Point, Rule, Side};

use super::Picture;
use crate::locale::printable;
use crate::ui::board::{Mark, is_star};
use crate::ui::look::{Rgb, Theme};

/// A point's square is 100 units wide. The margins hold the coordinates.
const PITCH: u32 = 100;
const MARGIN: u32 = 56;
/// In characters. The rest of a longer label shows when the mouse rests on it.
const LONGEST_LABEL: usize = 6;
const FONTS: &str = "Helvetica Neue, Helvetica, Arial, DejaVu Sans, sans-serif";

pub(super) struct Svg<'a>(pub &'a Picture);

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Text from a record as the content of an element.
fn escaped(text: &str) -> String {
    let allowed = printable(text).replace(['\u{fffe}', '\u{ffff}'], "");
    (allowed.replace('&', "&amp;").replace('<', "&lt;")).replace('>', "&gt;")
}

/// `text` must be escaped. It is centred on the place by its baseline, which every viewer knows.
fn text(f: &mut Formatter, (x, y): (u32, u32), size: u32, ink: Rgb, text: &str) -> fmt::Result {
    let (y, ink) = (y + size * 36 / 100, hex(ink));
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{text}</text>"#
    )
}

fn outline(f: &mut Formatter, (x, y): (u32, u32), symbol: Symbol, ink: Rgb) -> fmt::Result {
    let shape = match symbol {
        Symbol::Square => "m-21 -21h42v42h-42z",
        Symbol::Circle => "m-24 0a24 24 0 0 0 48 0a24 24 0 0 0-48 0",
        Symbol::Cross => "m-20-20l40 40m0-40l-40 40",
        _ => "m0-29l25 44h-50z",
    };
    write!(
        f,
        r#"<path d="M{x} {y}{shape}" fill="none" stroke="{}" "#,
        hex(ink)
    )?;
    writeln!(
        f,
        r#"stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (size, edge) = (self.size(), self.edge());
        let pixels = (edge / 2).max(360);
        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {edge} {edge}" "#
        )?;
        write!(f, r#"width="{pixels}" height="{pixels}" "#)?;
        writeln!(f, r#"font-family="{FONTS}" text-anchor="middle">"#)?;
        if !self.0.title.is_empty() {
            writeln!(f, "<title>{}</title>", escaped(&self.0.title))?;
        }
        self.paints(f)?;
        self.surface(f)?;
        for index in 0..size {
            let (x, y) = self.centre(Point::new(index, index));
            let (ink, font) = (
                self.theme().pixels.lines,
                if self.has_squares() { 20 } else { 34 },
            );
            let letter = char::from(b'a' + index).to_string();
            text(f, (x, edge - MARGIN * 2 / 3), font, ink, &letter)?;
            text(f, (MARGIN * 3 / 5, y), font, ink, &(index + 1).to_string())?;
        }
        self.stones(f)?;
        writeln!(f, r#"<g font-weight="bold">"#)?;
        for (&point, mark) in &self.0.scene.marks {
            self.mark(f, point, mark)?;
        }
        writeln!(f, "</g>\n</svg>")
    }
}

impl Svg<'_> {
    fn theme(&self) -> &'static Theme {
        self.0.theme.theme()
    }

    fn size(&self) -> u8 {
        self.0.scene.board.rules().size()
    }

    fn has_squares(&self) -> bool {
        self.0.scene.board.rules().rule() == Rule::TicTacToe
    }

    fn edge(&self) -> u32 {
        u32::from(self.size()) * PITCH + 2 * MARGIN
    }

    fn centre(&self, point: Point) -> (u32, u32) {
        let along = |index: u8| MARGIN + PITCH / 2 + PITCH * u32::from(index);
        (along(point.column()), along(self.size() - 1 - point.row()))
    }

    fn paints(&self, f: &mut Formatter) -> fmt::Result {
        let pixels = &self.theme().pixels;
        let stop =
            |at: f32, colour| format!(r#"<stop offset="{at}" stop-color="{}"/>"#, hex(colour));
        let [light, dark] = pixels.grain;
        write!(f, r#"<defs><linearGradient id="board" x2="1" y2="1">"#)?;
        writeln!(
            f,
            "{}{}</linearGradient>",
            stop(0.0, light.mix(dark, 0.15)),
            stop(1.0, light.mix(dark, 0.55))
        )?;
        for side in Side::ALL {
            let [shade, body, shine] = pixels.stone(side);
            write!(
                f,
                r#"<radialGradient id="side{}" cx=".36" cy=".3" r=".8">"#,
                side as u8
            )?;
            let stops = [
                stop(0.0, body.mix(shine, 0.55)),
                stop(0.45, body),
                stop(1.0, body.mix(shade, 0.8)),
            ];
            writeln!(f, "{}</radialGradient>", stops.concat())?;
        }
        write!(
            f,
            r#"<radialGradient id="shadow"><stop offset=".75" stop-opacity="{}"/>"#,
            pixels.shadow
        )?;
        writeln!(
            f,
            r#"<stop offset="1" stop-opacity="0"/></radialGradient></defs>"#
        )
    }

    fn surface(&self, f: &mut Formatter) -> fmt::Result {
        let (size, edge, ink) = (self.size(), self.edge(), hex(self.theme().pixels.lines));
        writeln!(
            f,
            r#"<rect width="{edge}" height="{edge}" rx="18" fill="url(#board)"/>"#
        )?;
        let (first, last) = self.centre(Point::new(0, 0));
        if self.has_squares() {
            let (from, to) = (first - 44, last + 44);
            let wall = |at: u32| format!("M{from} {at}H{to}M{at} {from}V{to}");
            let walls = [first + PITCH / 2, last - PITCH / 2].map(wall).concat();
            return writeln!(
                f,
                r#"<path d="{walls}" stroke="{ink}" stroke-width="3" stroke-linecap="round"/>"#
            );
        }
        let line = |at: u32| format!("M{first} {at}H{last}M{at} {first}V{last}");
        let lines: String = (first..=last).step_by(PITCH as usize).map(line).collect();
        writeln!(f, r#"<path d="{lines}" stroke="{ink}" stroke-width="2"/>"#)?;
        let border = format!("M{first} {first}H{last}V{last}H{first}Z");
        writeln!(
            f,
            r#"<path d="{border}" fill="none" stroke="{ink}" stroke-width="5"/>"#
        )?;
        let points = (0..size).flat_map(|row| (0..size).map(move |column| Point::new(column, row)));
        for (x, y) in points
            .filter(|&it| is_star(size, it))
            .map(|it| self.centre(it))
        {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="8" fill="{ink}"/>"#)?;
        }
        Ok(())
    }

    fn stones(&self, f: &mut Formatter) -> fmt::Result {
        let (scene, theme) = (&self.0.scene, self.theme());
        for (point, _) in scene.board.stones().filter(|_| !self.has_squares()) {
            let (x, y) = self.centre(point);
            writeln!(
                f,
                r#"<circle cx="{}" cy="{}" r="55" fill="url(#shadow)"/>"#,
                x + 4,
                y + 6
            )?;
        }
        for (point, side) in scene.board.stones() {
            let (x, y) = self.centre(point);
            let edge = Some(theme.pixels.glow).filter(|_| scene.lit.contains(&point));
            if self.has_squares() {
                let shape = match side {
                    Side::Black => format!(r#"path d="M{} {}l44 44m0-44l-44 44""#, x - 22, y - 22),
                    Side::White => format!(r#"circle cx="{x}" cy="{y}" r="24""#),
                };
                let ink = hex(edge.unwrap_or(theme.pieces(side).mark));
                writeln!(
                    f,
                    r#"<{shape} fill="none" stroke="{ink}" stroke-width="12" stroke-linecap="round"/>"#
                )?;
                continue;
            }
            write!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="47" fill="url(#side{})""#,
                side as u8
            )?;
            if let Some(edge) = edge.or(theme.pieces(side).outline) {
                write!(f, r#" stroke="{}" stroke-width="6""#, hex(edge))?;
            }
            writeln!(f, "/>")?;
        }
        Ok(())
    }

    fn mark(&self, f: &mut Formatter, point: Point, mark: &Mark) -> fmt::Result {
        let (scene, pixels) = (&self.0.scene, &self.theme().pixels);
        let ((x, y), stone) = (self.centre(point), scene.board.get(point));
        let is_last = scene.last == Some(point);
        match *mark {
            Mark::Number(number) if self.has_squares() => {
                let ink = if is_last { pixels.bad } else { pixels.lines };
                text(f, (x + 38, y - 38), 16, ink, &number.to_string())
            }
            Mark::Number(number) => {
                let under = stone.map_or(pixels.grain[0], |side| pixels.stone(side)[1]);
                let ink = if is_last {
                    under.bright_ink()
                } else {
                    under.ink()
                };
                let size = if number < 100 { 48 } else { 38 };
                text(f, (x, y), size, ink, &number.to_string())
            }
            Mark::Forbidden => outline(f, (x, y), Symbol::Cross, pixels.bad),
            Mark::Symbol(symbol) => {
                let stone = stone.filter(|_| !self.has_squares());
                let ink = stone.map_or(pixels.accent, |side| pixels.stone(side)[1].ink());
                outline(f, (x, y), symbol, ink)
            }
            Mark::Label(ref label, _) => self.label(f, point, label),
            _ => Ok(()),
        }
    }

    fn label(&self, f: &mut Formatter, point: Point, whole: &str) -> fmt::Result {
        let ((x, y), ground) = (self.centre(point), self.theme().pixels.accent);
        let whole = printable(whole);
        let mut shown: Vec<_> = whole.graphemes(true).take(LONGEST_LABEL + 1).collect();
        write!(f, "<g>")?;
        if shown.len() > LONGEST_LABEL {
            shown.splice(LONGEST_LABEL - 1.., ["…"]);
            write!(f, "<title>{}</title>", escaped(&whole))?;
        }
        let shown = shown.concat();
        // The stone must show around it. A column of text is about 0.62 of the font's size.
        let largest = if self.0.scene.board.is_free(point) {
            52
        } else {
            42
        };
        let columns = shown.width().clamp(1, 2 * LONGEST_LABEL) as u32;
        let size = (140 / columns).clamp(18, largest);
        let height = size * 3 / 2;
        let width = (columns * size * 62 / 100 + size / 2).max(height);
        let (left, top) = (x.saturating_sub(width / 2), y - height / 2);
        write!(
            f,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{}" "#,
            height / 2
        )?;
        write!(
            f,
            r#"fill="{}" stroke="{}" stroke-width="2"/>"#,
            hex(ground),
            hex(ground.ink())
        )?;
        text(f, (x, y), size, ground.ink(), &escaped(&shown))?;
        writeln!(f, "</g>")
    }
}
