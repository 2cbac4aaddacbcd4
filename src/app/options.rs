//! The settings screen.

use std::path::PathBuf;

use super::{Action, Context, Controller, Heading, Key, Mode, turned};
use crate::locale::{Language, path, printable};
use crate::ui::look::ThemeName;

const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptionRow {
    Language,
    Theme,
    Characters,
    Threats,
    /// The first or the second outside engine.
    Engine(usize),
}

impl OptionRow {
    pub const ALL: [Self; 6] = [
        Self::Language,
        Self::Theme,
        Self::Characters,
        Self::Threats,
        Self::Engine(0),
        Self::Engine(1),
    ];
}

#[derive(Debug, Default)]
pub(crate) struct Options {
    pub selected: usize,
    /// The path being typed into the selected row.
    pub typed: Option<String>,
}

impl Options {
    pub(super) fn asking_for_engine() -> Self {
        let row = OptionRow::ALL
            .iter()
            .position(|&row| row == OptionRow::Engine(0));
        Self {
            selected: row.unwrap_or_default(),
            typed: Some(String::new()),
        }
    }

    fn accept(&mut self, cx: &mut Context) {
        let typed = self.typed.take().unwrap_or_default();
        // A file dragged onto a terminal arrives in quotes.
        let typed = typed.trim().trim_matches(['"', '\'']);
        let engine = (!typed.is_empty()).then(|| PathBuf::from(typed));
        cx.change_settings(|settings| match OptionRow::ALL[self.selected] {
            OptionRow::Engine(0) => settings.engine = engine,
            _ => settings.second_engine = engine,
        });
    }
}

impl Controller for Options {
    fn mode(&self) -> Mode {
        if self.typed.is_some() {
            Mode::Typing
        } else {
            Mode::Settings
        }
    }

    fn intercept(&mut self, key: Key, bound: Option<Action>, cx: &mut Context) -> Option<Action> {
        let Some(typed) = &mut self.typed else {
            return bound;
        };
        match key {
            Key::Char(c) => drop(self.paste(&c.to_string())),
            Key::Backspace => drop(typed.pop()),
            Key::Ctrl('u') => typed.clear(),
            Key::Enter => self.accept(cx),
            Key::Esc => self.typed = None,
            _ => return bound,
        }
        None
    }

    fn paste(&mut self, text: &str) -> bool {
        let Some(typed) = &mut self.typed else {
            return false;
        };
        if typed.len() + text.len() <= LONGEST_PATH {
            typed.push_str(&printable(text));
        }
        true
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if self.typed.is_some() {
            return;
        }
        let Some((row, way)) = action.fill_in(&mut self.selected, &OptionRow::ALL) else {
            return;
        };
        let (way, mut look) = (way.unwrap_or(Heading::Right), cx.look);
        cx.change_settings(|settings| match row {
            OptionRow::Language => {
                look.language = turned(&Language::ALL, &look.language, way);
                settings.language = Some(look.language);
            }
            OptionRow::Theme => {
                look.theme_name = turned(&ThemeName::ALL, &look.theme_name, way);
                settings.theme = look.theme_name;
            }
            OptionRow::Characters => {
                look.ascii = !look.ascii;
                settings.ascii = Some(look.ascii);
            }
            OptionRow::Threats => settings.threats = !settings.threats,
            OptionRow::Engine(index) => {
                self.typed = Some(settings.engines()[index].map(path).unwrap_or_default())
            }
        });
        cx.look = look;
    }
}
