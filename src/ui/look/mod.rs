//! How the program looks: language, theme, and what the terminal can draw.

mod colour;
mod theme;

use std::path::Path;

pub(crate) use colour::{Depth, Rgb};
use ratatui::style::{Modifier, Style};
pub(crate) use theme::Theme;
use wuziqi_rules::{Ending, Rule, Side};

use super::CellSize;
use crate::locale::{Language, Words};
pub(crate) use crate::model::ThemeName;
use crate::model::{Graphics, Terms};
use wuziqi_coach::{Grade, MoveReview};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub language: Language,
    pub theme_name: ThemeName,
    pub ascii: bool,
    pub depth: Depth,
    pub glyphs: Glyphs,
    pub graphics: Graphics,
    /// The size of a cell, while the terminal shows pictures.
    pub pixels: Option<CellSize>,
}

/// A stone that counts as one column and fills two, if the second is blank.
pub(crate) const WIDE_STONE: char = '⬤';

/// How the terminal draws characters. None can be asked, so each is known by its variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glyphs {
    /// It may cut a character that is wider than its column in half, as xterm does.
    Cut,
    /// It draws such a character whole.
    Whole,
    /// It also strikes through blanks, draws blocks with a sloping side by itself, and draws a
    /// circled digit almost as large as a stone.
    Fine,
    /// It also has a font with the full-width letters of East Asia.
    FullWidth,
}

/// Where distributions install the fonts that have full-width letters.
/// Asking fontconfig would take longer than the whole launch.
const EAST_ASIAN_FONTS: [&str; 8] = [
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/wqy",
    "/usr/share/fonts/google-noto-sans-cjk-vf-fonts",
    "/usr/share/fonts/google-noto-sans-cjk-fonts",
    "/usr/share/fonts/google-noto-cjk",
    "/usr/share/fonts/noto-cjk",
    "/usr/share/fonts/wenquanyi",
];

impl Glyphs {
    pub fn of_environment() -> Self {
        let is_installed = |font: &&str| Path::new(font).exists();
        match Self::of(|name| std::env::var_os(name).is_some()) {
            Self::Fine if EAST_ASIAN_FONTS.iter().any(is_installed) => Self::FullWidth,
            glyphs => glyphs,
        }
    }

    fn of(is_set: impl Fn(&str) -> bool) -> Self {
        // An xterm inherits the variables of the terminal that started it.
        if is_set("XTERM_VERSION") {
            Self::Cut
        } else if is_set("VTE_VERSION") || is_set("KITTY_WINDOW_ID") {
            Self::Fine
        } else if is_set("TERM_SESSION_ID") {
            // macOS Terminal sets this, which unlike `TERM_PROGRAM` outlives tmux.
            Self::Whole
        } else {
            Self::Cut
        }
    }
}

/// What a piece of text means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Dim,
    Accent,
    Good,
    Bad,
}

impl Look {
    pub fn theme(self) -> &'static Theme {
        self.theme_name.theme()
    }

    /// Whether shapes can be painted from coloured blocks.
    pub fn paints(self) -> bool {
        !self.ascii && self.depth != Depth::None
    }

    /// Whether a stone of one row is a [`WIDE_STONE`], of which there is no hollow form.
    pub fn has_wide_stones(self) -> bool {
        let is_solid = |side| self.theme().pieces(side).outline.is_none();
        let has_colours = matches!(self.depth, Depth::Indexed | Depth::True);
        self.glyphs != Glyphs::Cut
            && !self.ascii
            && has_colours
            && Side::ALL.into_iter().all(is_solid)
    }

    /// The form of an ASCII character that stands in the middle of two columns, if the terminal is
    /// sure to have it. Whoever reads Chinese has such a font.
    pub fn across_two_columns(self, glyph: char) -> Option<char> {
        let has_font = self.glyphs == Glyphs::FullWidth || self.language != Language::English;
        let has_form = has_font && !self.ascii && glyph.is_ascii_graphic();
        char::from_u32(u32::from(glyph) + 0xfee0)
            .filter(|_| has_form && self.depth != Depth::Sixteen)
    }

    /// Behind the panel and the keys.
    pub fn panel(self) -> Rgb {
        let page = &self.theme().page;
        page.background.mix(page.raised, 0.4)
    }

    pub fn colour(self, tone: Tone) -> Rgb {
        let page = &self.theme().page;
        match tone {
            Tone::Plain | Tone::Strong => page.text,
            Tone::Dim => page.dim,
            Tone::Accent => page.accent,
            Tone::Good => page.good,
            Tone::Bad => page.bad,
        }
    }

    pub fn style(self, tone: Tone) -> Style {
        let style = Style::new().fg(self.colour(tone).into());
        match tone {
            Tone::Strong | Tone::Accent => style.add_modifier(Modifier::BOLD),
            _ => style,
        }
    }

    /// The sign on a point that is the one to play.
    pub fn star(self) -> char {
        if self.ascii { '!' } else { '★' }
    }

    /// Between a figure and what it has become. In ASCII a lone `>` would compare them.
    pub fn arrow(self) -> &'static str {
        if self.ascii { "->" } else { "→" }
    }

    /// A side's stone as one character.
    pub fn glyph(self, rule: Rule, side: Side) -> char {
        match side {
            Side::Black if self.ascii || rule == Rule::TicTacToe => 'X',
            Side::White if self.ascii || rule == Rule::TicTacToe => 'O',
            Side::White if self.depth == Depth::None => '○',
            _ => self.theme().pieces(side).glyph,
        }
    }

    /// The colour of [`glyph`](Self::glyph) on the board.
    pub fn glyph_colour(self, rule: Rule, side: Side) -> Rgb {
        let pieces = self.theme().pieces(side);
        match rule {
            Rule::TicTacToe => pieces.mark,
            _ => pieces.outline.unwrap_or(pieces.stone),
        }
    }

    /// The words for everything, with each side named after the colour of its stones.
    pub fn words(self) -> Words {
        let colours = Side::ALL.map(|side| self.theme().pieces(side).name.as_str());
        let language = self.language;
        Words { language, colours }
    }

    /// Short for [`Words::label`].
    pub fn label(self, key: &str) -> String {
        self.words().label(key)
    }
}

impl Tone {
    pub fn of_grade(grade: Grade) -> Self {
        match grade {
            Grade::Best | Grade::Good => Self::Good,
            Grade::Inaccuracy => Self::Accent,
            Grade::Mistake | Grade::Blunder => Self::Bad,
        }
    }

    pub fn of_verdict(judged: &MoveReview) -> Self {
        if judged.is_in_lost_game() {
            Self::Dim
        } else {
            Self::of_grade(judged.grade)
        }
    }

    /// The tone for a bar near the board, whose colour is too like the accent.
    pub fn beside_board(self) -> Self {
        if self == Self::Accent {
            Self::Strong
        } else {
            self
        }
    }

    pub fn of_change(gain: i32) -> Self {
        match gain {
            1.. => Self::Good,
            0 => Self::Dim,
            _ => Self::Bad,
        }
    }

    /// Good or bad news where one side is the player's.
    pub fn of_result(terms: &Terms, ending: Ending) -> Self {
        match ending.winner().zip(terms.lone_human()) {
            Some((winner, human)) if winner == human => Self::Good,
            Some(_) => Self::Bad,
            None => Self::Accent,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Glyphs;

    #[test]
    fn stones_are_wide_only_where_they_are_known_to_be_drawn_whole() {
        let with = |set: &[&str]| Glyphs::of(|name| set.contains(&name));
        assert_eq!(with(&["VTE_VERSION"]), Glyphs::Fine);
        assert_eq!(with(&["TERM_SESSION_ID"]), Glyphs::Whole);
        assert_eq!(with(&["VTE_VERSION", "XTERM_VERSION"]), Glyphs::Cut);
        assert_eq!(with(&[]), Glyphs::Cut);
    }
}
