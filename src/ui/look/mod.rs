//! How the program looks: language, theme, and what the terminal can draw.

mod colour;
mod theme;

pub(crate) use colour::{Depth, Rgb};
use ratatui::style::{Modifier, Style};
pub(crate) use theme::Theme;
use wuziqi_rules::{Rule, Side};

use crate::locale::Language;
pub(crate) use crate::model::ThemeName;
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub language: Language,
    pub theme_name: ThemeName,
    pub ascii: bool,
    pub depth: Depth,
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

    /// What a side is called, which follows the colour of its stones.
    pub fn side_name(self, rule: Rule, side: Side) -> String {
        match rule {
            Rule::TicTacToe => self.glyph(rule, side).to_string(),
            _ => tr!(
                self.language,
                &format!("side-{}", self.theme().pieces(side).name)
            ),
        }
    }
}
