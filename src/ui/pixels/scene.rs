//! Turns what the board shows into stamps.

use wuziqi_rules::{Point, Side, Zone};

use super::layout::{band, lettering};
use super::marks::Emblem;
use super::pieces::{Aspect, Form, Piece, STEPS};
use super::scale::Scale;
use super::text::Text;
use super::{Caption, Drawing, Figure, Glyphs, Layer, Layout, Pixel, cutting, ramps};
use crate::locale::printable;
use crate::ui::look::{Rgb, ThemeName, Tone};
use crate::ui::scene::{Mark, Scene};

/// A longer label is cut, since it would hide the points around it.
const LONGEST_LABEL: usize = 4;
/// In pixels. On a smaller point, a second line could not be read.
const PITCH_FOR_TWO_LINES: i32 = 23;

pub(super) fn draw(scene: &Scene, layout: Layout, theme: ThemeName, glyphs: &Glyphs) -> Drawing {
    let mut artist = Artist {
        drawing: Drawing {
            ramps: ramps::of_board(theme.theme()),
            ..Drawing::default()
        },
        scene,
        layout,
        theme,
        glyphs,
    };
    let surface = Figure::Surface(layout.unscrolled(), theme);
    let middle = (layout.size.0 / 2, layout.size.1 / 2);
    artist.drawing.stamp(Layer::Ground, middle, surface);
    if !layout.view.is_whole() {
        let scale = artist.scale();
        cutting::draw(
            &mut artist.drawing,
            layout,
            scale,
            theme.theme().pixels.lines,
        );
    }
    artist.zone();
    for (column, row) in layout.view.columns().zip(layout.view.rows()) {
        artist.coordinates(Point::new(column, row));
        for point in layout.view.columns().map(|column| Point::new(column, row)) {
            artist.pieces(point);
            artist.marks(point);
        }
    }
    artist.drawing
}

/// As much of a label as is drawn.
pub(crate) fn shown_label(label: &str) -> String {
    let words = printable(label);
    match words.chars().nth(LONGEST_LABEL) {
        Some(_) => words.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
        None => words,
    }
}

fn steps(share: f32) -> u8 {
    (share.clamp(0.0, 1.0) * f32::from(STEPS)).round() as u8
}

struct Artist<'a> {
    drawing: Drawing,
    scene: &'a Scene,
    layout: Layout,
    theme: ThemeName,
    glyphs: &'a Glyphs,
}

impl Artist<'_> {
    fn scale(&self) -> Scale {
        Scale {
            pitch: self.layout.pitch,
            odd: self.layout.line() % 2 == 1,
        }
    }

    /// Marks on a large square stay the size of those on a stone.
    fn mark_scale(&self) -> Scale {
        let Layout { squares, pitch, .. } = self.layout;
        Scale {
            pitch: if squares {
                (pitch / 3).max(pitch.min(24))
            } else {
                pitch
            },
            ..self.scale()
        }
    }

    fn colour(&self, tone: Tone) -> Rgb {
        self.theme.theme().on_board(tone)
    }

    fn zone(&mut self) {
        let sides = match self.scene.zone {
            Zone::Within(side) => [side, 0],
            Zone::Outside(side) => [self.scene.board.size(), side],
            _ => return,
        };
        let colour = self.colour(Tone::Good);
        if !self.layout.view.is_whole() {
            let (Scene { zone, board, .. }, tint) = (self.scene, Emblem::Tint(colour));
            for point in self
                .layout
                .view
                .points()
                .filter(|&it| zone.contains(it, board))
            {
                let figure = Figure::Emblem(tint.clone(), self.scale());
                self.drawing
                    .stamp(Layer::Shadow, self.layout.centre(point), figure);
            }
            return;
        }
        let figure = Figure::Emblem(Emblem::Zone { colour, sides }, self.scale());
        let centre = self.layout.centre(self.scene.board.centre());
        self.drawing.stamp(Layer::Shadow, centre, figure);
    }

    /// The letter of a point's column and the number of its row. Those of the cursor are bold.
    fn coordinates(&mut self, point: Point) {
        let (Layout { corner, pitch, .. }, points) = (self.layout, self.layout.points());
        let (x, y) = self.layout.centre(point);
        let cursor = self.scene.cursor.map(|(point, _)| point);
        let inset = band(pitch) * 4 / 9;
        let letter = char::from(b'a' + point.column()).to_string();
        let below = corner.1 + i32::from(points) * pitch + inset - 1;
        let labels = [
            (
                letter,
                (x, below),
                cursor.map(Point::column) == Some(point.column()),
            ),
            (
                (point.row() + 1).to_string(),
                (corner.0 - inset, y),
                cursor.map(Point::row) == Some(point.row()),
            ),
        ];
        for (words, centre, bold) in labels {
            let pixels = &self.theme.theme().pixels;
            let text = Text {
                words,
                size: lettering(pitch) + i32::from(bold),
                bold,
                borrowed: Glyphs::default(),
                colour: if bold {
                    pixels.grain[0].ink()
                } else {
                    pixels.lines
                },
            };
            self.drawing.stamp(Layer::Piece, centre, Figure::Text(text));
        }
    }

    fn piece(&mut self, layer: Layer, point: Point, side: Side, aspect: Aspect) {
        let figure = Figure::Piece(Piece {
            form: Form::of(self.scene.board.rules().rule(), side),
            aspect,
            scale: self.scale(),
            theme: self.theme,
        });
        self.drawing.stamp(layer, self.layout.centre(point), figure);
    }

    fn pieces(&mut self, point: Point) {
        let theme = self.theme.theme();
        let stone = self.scene.board.get(point);
        if let Some(side) = stone {
            let height = STEPS - steps(self.scene.landed(point));
            let layer = if height > 0 { Layer::Air } else { Layer::Piece };
            self.piece(layer, point, side, Aspect::Solid(side, height));
            if theme.pixels.shadow > 0.0 {
                self.piece(Layer::Shadow, point, side, Aspect::Shadow(height));
            }
            if let brightness @ 1.. = steps(self.scene.light(point)) {
                self.piece(Layer::Glow, point, side, Aspect::Glow(brightness));
            }
        }
        if let Some((_, side)) = self.scene.cursor.filter(|&(at, _)| at == point) {
            if stone.is_none() {
                self.piece(Layer::Piece, point, side, Aspect::Ghost(side));
            }
            let [_, body, _] = theme.pixels.stone(side);
            let edge = theme.pixels.grain[0].mix(body.ink(), 0.7);
            let corners = Emblem::Corners { colour: body, edge };
            let figure = Figure::Emblem(corners, self.scale());
            let centre = self.layout.centre(point);
            self.drawing.stamp(Layer::Cursor, centre, figure);
        }
    }

    fn marks(&mut self, point: Point) {
        let pixels = &self.theme.theme().pixels;
        let (scale, squares) = (self.mark_scale(), self.layout.squares);
        let stone = self.scene.board.get(point);
        let is_last = self.scene.last == Some(point);
        let mut centre = self.layout.centre(point);
        if squares && stone.is_some() {
            let aside = self.layout.pitch * 3 / 8;
            centre = (centre.0 + aside, centre.1 - aside);
        }
        let under = match stone {
            Some(side) if !squares => pixels.stone(side)[1],
            _ => pixels.grain[0],
        };
        let alarm = if under.is_dark() && under.0[0] < 128 {
            pixels.bad.mix(Rgb::WHITE, 0.2)
        } else {
            pixels.bad
        };
        let ink = if is_last {
            under.bright_ink()
        } else {
            under.ink()
        };
        let written = |number: usize| {
            Figure::Text(Text::bold(number, scale.of(0.4) + 2.5, ink).within(scale.of(0.78)))
        };
        let emblem = |emblem| Figure::Emblem(emblem, scale);
        let figure = match self.scene.marks.get(&point) {
            _ if self.scene.landed(point) < 1.0 => return,
            Some(&Mark::Number(number)) => written(number),
            Some(&Mark::Shape(length, tone)) => {
                let ring = emblem(Emblem::Ring(self.colour(tone)));
                self.drawing.stamp(Layer::Air, centre, ring);
                match length {
                    Some(length) => written(length.into()),
                    None => return,
                }
            }
            Some(&Mark::Sign('!', tone)) if stone.is_none() => {
                let ground = self.colour(tone);
                let text = Text::bold("!", scale.of(0.56), ground.ink());
                emblem(Emblem::Diamond { text, ground })
            }
            Some(&Mark::Sign(sign, tone)) => {
                return self.label(point, centre, &sign.to_string(), tone);
            }
            Some(&Mark::Label(ref text, tone)) => return self.label(point, centre, text, tone),
            Some(&Mark::Symbol(symbol)) => {
                let colour = stone.map_or(self.colour(Tone::Accent), |_| ink);
                emblem(Emblem::Symbol(symbol, colour))
            }
            Some(
                mark @ &Mark::Worth {
                    ref text,
                    tone,
                    is_best,
                    ..
                },
            ) => {
                let ground = self.colour(tone);
                let footnote = mark
                    .footnote()
                    .filter(|_| scale.pitch >= PITCH_FOR_TWO_LINES);
                let size = if footnote.is_some() { 0.44 } else { 0.52 };
                let text = Text::bold(text, scale.of(size), ground.ink()).within(scale.of(0.72));
                let footnote = footnote.map(|it| Text::bold(it, scale.of(0.26), ground.ink()));
                emblem(Emblem::Counter {
                    text,
                    footnote,
                    ground,
                    is_square: is_best,
                })
            }
            Some(Mark::Forbidden) => emblem(Emblem::Cross(alarm)),
            None if self.scene.light(point) > 0.5 && !squares => emblem(Emblem::Star(if is_last {
                alarm
            } else {
                pixels.glow.mix(under.ink(), 0.2)
            })),
            None if is_last => emblem(Emblem::Dot(alarm)),
            None => return,
        };
        self.drawing.stamp(Layer::Mark, centre, figure);
    }

    fn label(&mut self, point: Point, centre: Pixel, text: &str, tone: Tone) {
        let (scale, ground) = (self.mark_scale(), self.colour(tone));
        let words = shown_label(text);
        // The stone must show around it.
        let size = if self.scene.board.is_free(point) {
            0.56
        } else {
            0.44
        };
        let text = Text::bold(&words, scale.of(size), ground.ink());
        let text = text.borrowing(self.glyphs).within(scale.of(0.8));
        if text.is_drawable() {
            let badge = Figure::Emblem(Emblem::Badge { text, ground }, scale);
            self.drawing.stamp(Layer::Mark, centre, badge);
        } else {
            self.drawing.captions.push(Caption {
                centre,
                text: words,
                ground,
            });
        }
    }
}
