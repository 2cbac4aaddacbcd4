//! Stones, crosses and noughts: solid things under one lamp, up on the left.

use tiny_skia::Pixmap;
use wuziqi_rules::{Rule, Side};

use super::pen::{ease, shaded};
use super::scale::Scale;
use crate::ui::look::{Rgb, ThemeName};

/// Towards the lamp: across, down and out of the board.
const LAMP: [f32; 3] = [-0.42, -0.54, 0.73];
/// Halfway between the lamp and the eye, which is the way that a shining spot faces.
const MIRROR: [f32; 3] = [-0.29, -0.37, 0.883];
/// An animation has this many looks, so that few figures are drawn and sent.
pub(super) const STEPS: u8 = 6;
pub(super) const GHOST_OPACITY: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Stone,
    Cross,
    Nought,
}

impl Form {
    pub(super) fn of(rule: Rule, side: Side) -> Self {
        match (rule, side) {
            (Rule::TicTacToe, Side::Black) => Self::Cross,
            (Rule::TicTacToe, Side::White) => Self::Nought,
            _ => Self::Stone,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aspect {
    /// So many steps above the board.
    Solid(Side, u8),
    /// The shadow of a piece so many steps above the board.
    Shadow(u8),
    /// Where the piece would go.
    Ghost(Side),
    /// So many steps bright.
    Glow(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(super) form: Form,
    pub(super) aspect: Aspect,
    pub(super) scale: Scale,
    pub(super) theme: ThemeName,
}

fn share(steps: u8) -> f32 {
    f32::from(steps) / f32::from(STEPS)
}

fn length((x, y): (f32, f32)) -> f32 {
    (x * x + y * y).sqrt()
}

impl Piece {
    pub(super) fn draw(&self) -> Pixmap {
        match self.aspect {
            Aspect::Solid(side, height) => self.solid(side, share(height)),
            Aspect::Shadow(height) => self.shadow(share(height)),
            Aspect::Ghost(side) => self.ghost(side),
            Aspect::Glow(brightness) => self.glow(share(brightness)),
        }
    }

    /// A piece is all that lies within this distance of its spine: a point, a cross or a circle.
    fn girth(&self) -> f32 {
        match self.form {
            Form::Stone => self.scale.stone_radius(),
            Form::Cross | Form::Nought => self.scale.of(0.072),
        }
    }

    /// The way to a place from the nearest part of the spine.
    fn off_spine(&self, x: f32, y: f32) -> (f32, f32) {
        match self.form {
            Form::Stone => (x, y),
            Form::Cross => {
                let (arm, slope) = (self.scale.of(0.215), (x * y).signum());
                let along = ((x + slope * y) / 2.0).clamp(-arm, arm);
                (x - along, y - slope * along)
            }
            Form::Nought => {
                let (radius, distance) = (self.scale.of(0.245), length((x, y)));
                if distance == 0.0 {
                    return (radius, 0.0);
                }
                (x - x * radius / distance, y - y * radius / distance)
            }
        }
    }

    /// How many pixels inside the piece a place is. Outside, it is below 0.
    fn depth(&self, x: f32, y: f32) -> f32 {
        self.girth() - length(self.off_spine(x, y))
    }

    /// The theme's line around a piece that is the colour of the board.
    fn outlined(&self, side: Side, colour: Rgb, depth: f32) -> Rgb {
        let width = (self.girth() * 0.1).max(1.5);
        let outline = self.theme.theme().pieces(side).outline;
        outline.map_or(colour, |outline| {
            outline.mix(colour, (depth - width + 0.5).clamp(0.0, 1.0))
        })
    }

    fn solid(&self, side: Side, height: f32) -> Pixmap {
        let [shade, body, shine] = self.theme.theme().pixels.stone(side);
        let (girth, nearness) = (self.girth(), 1.0 + 0.3 * height * height);
        shaded(self.scale.span(0.5 * nearness), |x, y| {
            let off = self.off_spine(x / nearness, y / nearness);
            let depth = girth - length(off);
            if depth < -0.5 {
                return (body, 0.0);
            }
            let light = light(off.0 / girth, off.1 / girth);
            let colour = if light < 1.0 {
                shade.mix(body, light)
            } else {
                body.mix(shine, light - 1.0)
            };
            let opacity = (depth + 0.5).min(1.0) * (1.0 - 0.5 * height);
            (self.outlined(side, colour, depth), opacity)
        })
    }

    fn ghost(&self, side: Side) -> Pixmap {
        let [_, body, _] = self.theme.theme().pixels.stone(side);
        shaded(self.scale.span(0.5), |x, y| {
            let depth = self.depth(x, y) - self.girth() * 0.2;
            // An edge of few shades is fewer bytes of Sixel for each arrow key.
            let opacity = ((depth + 0.5).clamp(0.0, 1.0) * 3.0).round() / 3.0 * GHOST_OPACITY;
            (self.outlined(side, body, depth), opacity)
        })
    }

    fn shadow(&self, height: f32) -> Pixmap {
        let darkness = self.theme.theme().pixels.shadow * (1.0 - 0.6 * height);
        let thickness = match self.form {
            Form::Stone => 0.1,
            Form::Cross | Form::Nought => 0.035,
        };
        let reach = thickness * (1.0 + 1.5 * height);
        let fall = self.scale.of(reach);
        shaded(self.scale.span(0.5 + 2.0 * reach), |x, y| {
            let depth = self.depth(x - 0.55 * fall, y - 0.8 * fall);
            (Rgb::BLACK, darkness * ease(-1.2 * fall, 1.3 * fall, depth))
        })
    }

    fn glow(&self, brightness: f32) -> Pixmap {
        let colour = self.theme.theme().pixels.glow;
        let reach = match self.form {
            Form::Stone => self.scale.of(0.36),
            Form::Cross | Form::Nought => self.scale.of(0.13),
        };
        shaded(self.scale.span(0.86), |x, y| {
            let nearness = ease(-reach, -0.1 * reach, self.depth(x, y));
            (colour, brightness * nearness * nearness)
        })
    }
}

/// From 0 in the shade, through 1 in the light, to 2 where it shines, at a place on a unit disc.
fn light(x: f32, y: f32) -> f32 {
    // A stone is a lens, flatter than a ball.
    let (x, y) = (0.88 * x, 0.88 * y);
    let tilt = (x * x + y * y).min(1.0);
    let facing = |way: [f32; 3]| x * way[0] + y * way[1] + (1.0 - tilt).sqrt() * way[2];
    let mirrored = facing(MIRROR).max(0.0);
    let diffuse = 1.0 - (1.0 - ease(-0.55, 1.05, facing(LAMP))) * 1.05;
    let sheen = 0.36 * mirrored.powi(9) + 0.42 * mirrored.powi(48);
    // The board throws some light back up at the far edge.
    let bounce = 0.9 * tilt.powi(3) * (0.5 * x + 0.7 * y).max(0.0);
    (diffuse + sheen + bounce).clamp(0.0, 2.0)
}
