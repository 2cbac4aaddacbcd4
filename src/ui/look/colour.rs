//! Colours, and the nearest that a terminal can show.

use ratatui::style::Color;
use serde::Deserialize;

/// A colour, written `#rrggbb` in a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// This colour moved by `share`, from 0 to 1, of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// From 0 for black to 2,550 for white.
    pub fn lightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue
    }

    pub fn is_dark(self) -> bool {
        self.lightness() < 1200
    }

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        if self.is_dark() {
            Self::WHITE
        } else {
            Self::BLACK
        }
    }

    /// Gold or blue, whichever reads better on this colour.
    pub fn bright_ink(self) -> Self {
        if self.is_dark() {
            Self([255, 215, 70])
        } else {
            Self([10, 85, 220])
        }
    }

    fn distance(self, other: Self) -> u32 {
        let gap = |i: usize| u32::from(self.0[i].abs_diff(other.0[i])).pow(2);
        3 * gap(0) + 4 * gap(1) + 2 * gap(2)
    }

    /// The nearest of the 240 colours that are the same in every 256-colour terminal.
    pub fn nearest_of_256(self) -> u8 {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let steps = self.0.map(|value| match value {
            0..48 => 0,
            48..115 => 1,
            _ => (value - 35) / 40,
        });
        let in_cube = Self(steps.map(|step| LEVELS[usize::from(step)]));
        let mean = self.0.map(u32::from).iter().sum::<u32>() / 3;
        let grey_step = (mean.saturating_sub(3) / 10).min(23) as u8;
        if self.distance(Self([8 + 10 * grey_step; 3])) < self.distance(in_cube) {
            232 + grey_step
        } else {
            16 + 36 * steps[0] + 6 * steps[1] + steps[2]
        }
    }

    /// The nearest colour of the Linux console, which has only eight for backgrounds.
    pub fn nearest_of_16(self, background: bool) -> u8 {
        let console = |index: u8| {
            let lift = if index < 8 { 0 } else { 85 };
            let colour = Self([1, 2, 4].map(|bit| lift + if index & bit == 0 { 0 } else { 170 }));
            // Its brown is counted as lighter than it is, so that wood stays wood.
            if index == 3 {
                Self([200, 140, 70])
            } else {
                colour
            }
        };
        let count = if background { 8 } else { 16 };
        let nearest = (0..count).min_by_key(|&index| self.distance(console(index)));
        nearest.unwrap_or_default()
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse() {
            Ok(Color::Rgb(red, green, blue)) => Ok(Self([red, green, blue])),
            _ => Err(format!("`{text}` is not of the form #rrggbb")),
        }
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    pub fn of_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        // Linux in Windows Terminal is known by this variable.
        let is_microsofts = cfg!(windows) || !variable("WT_SESSION").is_empty();
        Self::of(
            &variable("NO_COLOR"),
            &variable("COLORTERM"),
            &variable("TERM"),
            is_microsofts,
        )
    }

    /// Every console of Microsoft's that takes escape codes has full colour, and none says so.
    fn of(no_color: &str, colorterm: &str, term: &str, is_microsofts: bool) -> Self {
        match (colorterm, term) {
            _ if !no_color.is_empty() => Self::None,
            ("truecolor" | "24bit", _) => Self::True,
            (_, "" | "xterm-256color") if is_microsofts => Self::True,
            (_, "dumb" | "vt100" | "vt102" | "vt220") => Self::None,
            (_, "linux" | "ansi" | "cons25" | "xterm-16color" | "xterm-color") => Self::Sixteen,
            _ => Self::Indexed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rgb_is_used_only_where_the_terminal_announces_it() {
        assert_eq!(Depth::of("", "truecolor", "xterm", false), Depth::True);
        assert_eq!(Depth::of("", "", "xterm-256color", false), Depth::Indexed);
        assert_eq!(Depth::of("", "", "linux", false), Depth::Sixteen);
        assert_eq!(Depth::of("1", "truecolor", "xterm", false), Depth::None);
    }

    #[test]
    fn windows_terminal_has_rgb_unannounced() {
        assert_eq!(Depth::of("", "", "", true), Depth::True);
        assert_eq!(Depth::of("", "", "xterm-256color", true), Depth::True);
        assert_eq!(Depth::of("", "", "screen", true), Depth::Indexed);
        assert_eq!(Depth::of("1", "", "", true), Depth::None);
    }

    #[test]
    fn palette_colours_map_to_themselves() {
        assert_eq!(Rgb([215, 175, 95]).nearest_of_256(), 179);
        assert_eq!(Rgb([28, 28, 28]).nearest_of_256(), 234);
        assert_eq!(Rgb::WHITE.nearest_of_256(), 231);
        assert_eq!(Rgb([255, 255, 85]).nearest_of_16(false), 11);
        assert_eq!(Rgb::WHITE.nearest_of_16(true), 7);
    }
}
