//! The names of the languages and themes that a player can choose.

use serde::Serialize;

/// A language that every message is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
pub enum Language {
    /// English
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    /// Simplified Chinese
    #[serde(rename = "zh-CN")]
    #[value(name = "zh-CN", alias = "zh_CN", alias = "zh")]
    SimplifiedChinese,
    /// Traditional Chinese
    #[serde(rename = "zh-TW")]
    #[value(name = "zh-TW", alias = "zh_TW")]
    TraditionalChinese,
}

impl Language {
    /// Every language, in the order of the settings screen.
    pub const ALL: [Self; 3] = [
        Self::English,
        Self::SimplifiedChinese,
        Self::TraditionalChinese,
    ];
}

/// A theme, by the name that `--theme` and the settings use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ThemeName {
    /// A wooden board
    #[default]
    #[value(alias = "wooden")]
    Wood,
    /// The Turbo C look
    Classic,
    /// High contrast
    #[value(alias = "high-contrast")]
    Contrast,
}

impl ThemeName {
    pub const ALL: [Self; 3] = [Self::Wood, Self::Classic, Self::Contrast];
}

/// How pictures reach the terminal, by the name that `--graphics` and the settings use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Graphics {
    /// Ask the terminal
    #[default]
    Auto,
    /// The Kitty graphics protocol
    Kitty,
    /// Sixel
    Sixel,
    /// Characters only
    Off,
}

impl Graphics {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Kitty, Self::Sixel, Self::Off];
}
