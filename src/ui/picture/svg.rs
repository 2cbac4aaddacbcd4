//! The picture in shapes and text, which scale, and take the viewer's fonts.

use std::fmt::{self, Display, Formatter};

use wuziqi_records::Mark as Symbol;
use wuziqi_rules::{Point, Side};

use super::Picture;
use super::plan::{self, Badge, Place, Plan, escaped};
use super::presentation::CAPTION_COLUMNS;
use crate::ui::board::Mark;
use crate::ui::look::{Rgb, Theme};

/// In characters. The rest of a longer label shows when the mouse rests on it.
const LONGEST_LABEL: usize = 6;
const FONTS: &str = "Helvetica Neue, Helvetica, Arial, DejaVu Sans, sans-serif";

pub(super) struct Svg<'a> {
    picture: &'a Picture,
    plan: Plan<'a>,
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn text(f: &mut Formatter, place: Place, size: u32, ink: Rgb, words: &str) -> fmt::Result {
    let ink = format!(r#" fill="{}""#, hex(ink));
    writeln!(f, "{}", plan::text(place, size, &ink, words))
}

fn stroke(f: &mut Formatter, path: &str, width: u32, ink: Rgb) -> fmt::Result {
    write!(f, r#"<path d="{path}" fill="none" stroke="{}" "#, hex(ink))?;
    writeln!(
        f,
        r#"stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

fn outline(f: &mut Formatter, place: Place, symbol: Symbol, ink: Rgb) -> fmt::Result {
    stroke(f, &plan::outline(place, symbol), 9, ink)
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (Picture { title, caption, .. }, edge) = (self.picture, self.plan.edge());
        let lettering = edge * 16 / (10 * u32::from(CAPTION_COLUMNS));
        let line = |index: usize| edge + lettering * 3 / 2 * index as u32;
        let height = line(caption.len()) + if caption.is_empty() { 0 } else { lettering };
        let across = (edge / 2).max(360);
        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {edge} {height}" "#
        )?;
        write!(
            f,
            r#"width="{across}" height="{}" "#,
            across * height / edge
        )?;
        writeln!(f, r#"font-family="{FONTS}" text-anchor="middle">"#)?;
        if !title.is_empty() {
            writeln!(f, "<title>{}</title>", escaped(title))?;
        }
        self.paints(f)?;
        writeln!(
            f,
            r#"<rect width="{edge}" height="{height}" rx="18" fill="url(#board)"/>"#
        )?;
        self.grid(f)?;
        self.stones(f)?;
        for (index, words) in caption.iter().enumerate() {
            let ink = self.theme().pixels.grain[0].ink();
            text(
                f,
                (edge / 2, line(index) + lettering),
                lettering,
                ink,
                words,
            )?;
        }
        writeln!(f, r#"<g font-weight="bold">"#)?;
        for (&point, mark) in &self.picture.scene.marks {
            self.mark(f, point, mark)?;
        }
        writeln!(f, "</g>\n</svg>")
    }
}

impl<'a> Svg<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let plan = Plan(&picture.scene);
        Self { picture, plan }
    }

    fn theme(&self) -> &'static Theme {
        self.picture.theme.theme()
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

    fn grid(&self, f: &mut Formatter) -> fmt::Result {
        let (plan, ink) = (self.plan, self.theme().pixels.lines);
        stroke(f, &plan.lines(), 2 + u32::from(plan.has_squares()), ink)?;
        stroke(f, &plan.border(), 5, ink)?;
        writeln!(f, r#"<g fill="{}">{}"#, hex(ink), plan.coordinates(34))?;
        for (x, y) in plan.stars() {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="8"/>"#)?;
        }
        writeln!(f, "</g>")
    }

    fn stones(&self, f: &mut Formatter) -> fmt::Result {
        let (scene, theme) = (&self.picture.scene, self.theme());
        for (point, _) in scene.board.stones().filter(|_| !self.plan.has_squares()) {
            let (x, y) = self.plan.centre(point);
            writeln!(
                f,
                r#"<circle cx="{}" cy="{}" r="55" fill="url(#shadow)"/>"#,
                x + 4,
                y + 6
            )?;
        }
        for (point, side) in scene.board.stones() {
            let (x, y) = self.plan.centre(point);
            let edge = Some(theme.pixels.glow).filter(|_| scene.lit.contains(&point));
            if self.plan.has_squares() {
                let ink = edge.unwrap_or(theme.pieces(side).mark);
                stroke(f, &plan::piece((x, y), side), 12, ink)?;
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
        let (scene, pixels) = (&self.picture.scene, &self.theme().pixels);
        let ((x, y), stone) = (self.plan.centre(point), scene.board.get(point));
        let is_last = scene.last == Some(point);
        match *mark {
            Mark::Number(number) if self.plan.has_squares() => {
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
                let size = plan::number_size(number, 48);
                text(f, (x, y), size, ink, &number.to_string())
            }
            Mark::Forbidden => outline(f, (x, y), Symbol::Cross, pixels.bad),
            Mark::Symbol(symbol) => {
                let stone = stone.filter(|_| !self.plan.has_squares());
                let ink = stone.map_or(pixels.accent, |side| pixels.stone(side)[1].ink());
                outline(f, (x, y), symbol, ink)
            }
            Mark::Label(ref label, _) => self.label(f, point, label),
            _ => Ok(()),
        }
    }

    fn label(&self, f: &mut Formatter, point: Point, whole: &str) -> fmt::Result {
        let (place, ground) = (self.plan.centre(point), self.theme().pixels.accent);
        // The stone must show around it.
        let is_free = self.picture.scene.board.is_free(point);
        let badge = Badge::new(place, whole, LONGEST_LABEL, if is_free { 52 } else { 42 });
        write!(f, "<g>")?;
        if badge.is_cut {
            write!(f, "<title>{}</title>", escaped(whole))?;
        }
        let (patch, fill, ink) = (badge.patch, hex(ground), hex(ground.ink()));
        write!(
            f,
            r#"{patch} fill="{fill}" stroke="{ink}" stroke-width="2"/>"#
        )?;
        text(f, place, badge.size, ground.ink(), &badge.words)?;
        writeln!(f, "</g>")
    }
}
