//! The colours that a picture is made of.

use wuziqi_rules::Side;

use super::pieces::GHOST_OPACITY;
use super::surface::{BEVEL, SHADES};
use crate::ui::look::{Rgb, Theme};

/// So many colours, evenly from one to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ramp(pub(super) Rgb, pub(super) Rgb, pub(super) usize);

impl Ramp {
    pub fn colours(self) -> impl Iterator<Item = Rgb> {
        let Self(from, to, count) = self;
        (0..count).map(move |index| from.mix(to, index as f32 / (count - 1) as f32))
    }
}

/// Wide, smooth things get a step for each that Sixel can tell apart, and thin edges get few.
pub(super) fn of_board(theme: &Theme) -> Vec<Ramp> {
    let pixels = &theme.pixels;
    let [light, dark] = pixels.grain;
    let wood = light.mix(dark, 0.37);
    let mut ramps = vec![
        Ramp(light, dark, SHADES),
        Ramp(wood, Rgb::BLACK, 25),
        Ramp(wood, pixels.lines, 4),
        Ramp(wood, pixels.glow, 18),
        Ramp(wood, wood.mix(Rgb::WHITE, BEVEL), 3),
        Ramp(theme.page.background, theme.page.background, 2),
    ];
    for side in [Side::Black, Side::White] {
        let [shade, body, shine] = pixels.stone(side);
        let ghost = wood.mix(body, GHOST_OPACITY);
        ramps.extend([
            smooth(shade, body),
            smooth(body, shine),
            Ramp(ghost, body, 4),
            Ramp(wood.mix(Rgb::BLACK, pixels.shadow), shade, 4),
            Ramp(pixels.glow, shade.mix(body, 0.5), 4),
            Ramp(body, body.ink(), 7),
        ]);
    }
    for tone in [pixels.accent, pixels.good, pixels.bad] {
        ramps.extend([
            Ramp(tone, Rgb::WHITE, 6),
            Ramp(tone, Rgb::BLACK, 4),
            Ramp(tone, wood, 5),
        ]);
    }
    ramps
}

fn smooth(from: Rgb, to: Rgb) -> Ramp {
    let gaps = (0..3).map(|channel| from.0[channel].abs_diff(to.0[channel]));
    let steps = usize::from(gaps.max().unwrap_or(0)) / 3;
    Ramp(from, to, steps.clamp(2, 34))
}
