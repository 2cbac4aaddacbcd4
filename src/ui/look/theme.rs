//! The themes in `assets/themes`.

use std::sync::OnceLock;

use serde::Deserialize;
use wuziqi_rules::Side;

use super::{Rgb, Tone};
use crate::model::ThemeName;

impl ThemeName {
    pub fn theme(self) -> &'static Theme {
        static THEMES: [OnceLock<Theme>; 3] = [const { OnceLock::new() }; 3];
        let source = match self {
            Self::Wood => include_str!("../../../assets/themes/wood.toml"),
            Self::Classic => include_str!("../../../assets/themes/classic.toml"),
            Self::Contrast => include_str!("../../../assets/themes/contrast.toml"),
        };
        THEMES[self as usize]
            .get_or_init(|| toml::from_str(source).expect("a built-in theme is valid"))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub page: Page,
    pub board: Surface,
    pub pixels: Pixels,
    first: Pieces,
    second: Pieces,
}

impl Theme {
    /// A tone, deep enough to show on the board.
    pub fn on_board(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Accent => self.pixels.accent,
            Tone::Good => self.pixels.good,
            Tone::Bad => self.pixels.bad,
            // A dark patch would pass for a stone.
            Tone::Dim => self.pixels.accent.mix(self.board.surface, 0.6),
            Tone::Plain | Tone::Strong => self.pixels.lines,
        }
    }

    pub fn pieces(&self, side: Side) -> &Pieces {
        match side {
            Side::Black => &self.first,
            Side::White => &self.second,
        }
    }
}

/// Everything around the board.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Page {
    pub background: Rgb,
    /// Behind menus and the selected row.
    pub raised: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub accent: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
}

/// The board itself.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Surface {
    pub surface: Rgb,
    /// How far streaks darken the surface, from 0 to 1.
    pub grain: f32,
    pub lines: Rgb,
    pub dotted: bool,
    pub labels: Rgb,
    pub last: Rgb,
    pub cursor: Rgb,
    /// The winning line.
    pub lit: Rgb,
    /// How strongly large stones are shaded, from 0 to 1.
    pub gloss: f32,
}

/// One player's stones and marks.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pieces {
    /// Completes the key of the player's name, `side-…`.
    pub name: String,
    pub stone: Rgb,
    pub outline: Option<Rgb>,
    /// The stone where it has a single character.
    pub glyph: char,
    /// The X or O of tic-tac-toe.
    pub mark: Rgb,
}

/// The board where the terminal shows pictures.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pixels {
    /// The lightest and the darkest of the surface.
    pub grain: [Rgb; 2],
    pub lines: Rgb,
    /// How dark it is under a stone, from 0 to 1.
    pub shadow: f32,
    /// Around the winning line.
    pub glow: Rgb,
    first: [Rgb; 3],
    second: [Rgb; 3],
    /// The page's tones, deep enough to show on the board and on either stone.
    pub accent: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
}

impl Pixels {
    /// A side's stone in the shade, in the light, and where it shines.
    pub fn stone(&self, side: Side) -> [Rgb; 3] {
        match side {
            Side::Black => self.first,
            Side::White => self.second,
        }
    }
}
