//! Asks the terminal what it can show, without ever waiting for it to answer.

use std::env;

use crate::model::Graphics;
use crate::runtime::input::Answer;
use crate::ui::look::{Depth, Look};
use crate::ui::pixels::CellSize;

/// An image of one pixel, only to be checked.
const ASK_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const ASK_CELL_SIZE: &str = "\x1b[16t";
const ASK_NAME: &str = "\x1b[>q";
const ASK_COLOURS: &str = "\x1b[?1;1;0S";
/// Nearly every terminal answers this. It is asked last, so by then the other answers are in.
const ASK_ATTRIBUTES: &str = "\x1b[c";
const ASK_PIXEL_MOUSE: &str = "\x1b[?1016$p";
const PIXEL_MOUSE: [&str; 2] = ["\x1b[?1016h", "\x1b[?1016l"];
/// xterm starts with 16 colours when it plays a VT340, and gives more to whoever asks.
const MORE_COLOURS: [&str; 2] = ["\x1b[?1;3;256S", "\x1b[?1;2;0S"];
const COLOURS_NEEDED: u32 = 256;
/// A VT340's cell, which Windows Terminal keeps to whatever its font.
const USUAL_CELL: (u32, u32) = (10, 20);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Protocol {
    Kitty,
    /// With `layers`, an image's clear pixels leave an earlier one showing.
    Sixel {
        layers: bool,
    },
}

/// What the terminal has said of pictures.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pictures {
    /// It is not asked inside tmux or screen.
    Multiplexer,
    /// Nor where the game is in ASCII or has few colours.
    Plain,
    NoAnswer,
    None,
    Kitty,
    Sixel,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum PixelMouse {
    #[default]
    Off,
    Asked,
    Offered,
    /// Reports that were already on their way are still in cells.
    Ordered,
    On,
}

/// What the environment and the terminal's answers have said.
#[derive(Default)]
pub(crate) struct Abilities {
    in_multiplexer: bool,
    /// What the terminal calls itself, if anything.
    program: String,
    kitty: bool,
    sixel: bool,
    colours: Option<u32>,
    cell: Option<CellSize>,
    /// What the system last said of the cell.
    measured: Option<CellSize>,
    talk: Talk,
}

/// What has passed since we last took the terminal.
#[derive(Default)]
struct Talk {
    has_asked: bool,
    has_answered: bool,
    has_asked_cell: bool,
    wants_colours: bool,
    has_asked_colours: bool,
    mouse: PixelMouse,
}

impl Abilities {
    pub fn of_environment() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let term = variable("TERM");
        Self {
            in_multiplexer: !(variable("TMUX") + &variable("STY")).is_empty()
                || term.starts_with("tmux")
                || term.starts_with("screen"),
            program: ["TERM_PROGRAM", "LC_TERMINAL", "MLTERM"]
                .map(variable)
                .concat(),
            ..Self::default()
        }
    }

    /// The terminal has been another's, and may even be another terminal.
    pub fn start_again(&mut self) {
        self.talk = Talk::default();
    }

    pub fn resized(&mut self) {
        self.talk.has_asked_cell = false;
    }

    /// Takes the system's word on the cell whenever it is news. The terminal's own, which leaves
    /// out the window's padding, then follows.
    pub fn measure(&mut self, cell: Option<CellSize>) {
        if std::mem::replace(&mut self.measured, cell) != cell {
            self.cell = cell.or(self.cell);
        }
    }

    fn wish(&self, look: Look) -> Graphics {
        // A console of 16 colours has no pictures, and may print the questions.
        let is_plain = match look.graphics {
            Graphics::Auto => !look.paints() || look.depth == Depth::Sixteen,
            _ => !look.paints(),
        };
        if is_plain || self.in_multiplexer {
            Graphics::Off
        } else {
            look.graphics
        }
    }

    /// How pictures can be shown, and in cells of what size.
    pub fn offer(&self, look: Look) -> Option<(Protocol, CellSize)> {
        // mlterm and iTerm2 put each image in place of the cells' last one. Windows Terminal does
        // not, and gives no name.
        let name = self.program.split('(').next();
        let layers = matches!(name, Some("" | "XTerm" | "foot"));
        let sixel = Protocol::Sixel { layers };
        let assumed = self.cell.or(CellSize::new(USUAL_CELL.0, USUAL_CELL.1));
        let has_colours = self.colours.is_none_or(|it| it >= COLOURS_NEEDED);
        match self.wish(look) {
            Graphics::Kitty => Some((Protocol::Kitty, assumed?)),
            Graphics::Sixel => Some((sixel, assumed?)),
            Graphics::Auto if self.kitty => Some((Protocol::Kitty, self.cell?)),
            Graphics::Auto if self.sixel && has_colours => Some((sixel, self.cell?)),
            Graphics::Auto | Graphics::Off => None,
        }
    }

    pub fn pictures(&self, look: Look) -> Pictures {
        match self.wish(look) {
            _ if self.in_multiplexer => Pictures::Multiplexer,
            Graphics::Off => Pictures::Plain,
            _ if !self.talk.has_answered => Pictures::NoAnswer,
            _ if self.kitty => Pictures::Kitty,
            _ if self.sixel => Pictures::Sixel,
            _ => Pictures::None,
        }
    }

    /// The questions that are due. Some terminals print those that they do not know, so the
    /// screen must be cleared after them.
    pub fn questions(&mut self, look: Look) -> String {
        let mut questions = String::new();
        if self.wish(look) != Graphics::Off {
            if !std::mem::replace(&mut self.talk.has_asked_cell, true) {
                questions += ASK_CELL_SIZE;
            }
            if !std::mem::replace(&mut self.talk.has_asked, true) {
                questions.extend([ASK_KITTY, ASK_NAME, ASK_COLOURS, ASK_ATTRIBUTES]);
            }
        }
        questions
    }

    /// The modes that are due to be set, now that the terminal is known to show pictures, and
    /// what undoes them.
    pub fn orders(&mut self, look: Look) -> [String; 2] {
        let [mut orders, mut undoing] = [String::new(), String::new()];
        let has_pictures = self.offer(look).is_some();
        let talk = &mut self.talk;
        if talk.wants_colours && !std::mem::replace(&mut talk.has_asked_colours, true) {
            orders.extend([MORE_COLOURS[0], ASK_COLOURS]);
            undoing += MORE_COLOURS[1];
        }
        // iTerm2 counts in points here and there, which are not pixels on a Retina screen.
        let is_measured = self.cell.is_some() && !self.program.contains("iTerm");
        if talk.mouse == PixelMouse::Off && has_pictures && is_measured {
            talk.mouse = PixelMouse::Asked;
            orders += ASK_PIXEL_MOUSE;
        } else if talk.mouse == PixelMouse::Offered {
            talk.mouse = PixelMouse::Ordered;
            orders.extend([PIXEL_MOUSE[0], ASK_PIXEL_MOUSE]);
            undoing += PIXEL_MOUSE[1];
        }
        [orders, undoing]
    }

    pub fn hear(&mut self, answer: &Answer) {
        match answer {
            Answer::Apc(text) => self.kitty |= text == "Gi=31;OK",
            Answer::Csi(text) => self.hear_numbers(text),
            Answer::Dcs(text) if let Some(name) = text.strip_prefix(">|") => {
                name.clone_into(&mut self.program);
            }
            Answer::Dcs(_) | Answer::Osc(_) => {}
        }
    }

    fn hear_numbers(&mut self, text: &str) {
        let parts = text.split(|it: char| !it.is_ascii_digit());
        let numbers: Vec<u32> = parts.filter_map(|part| part.parse().ok()).collect();
        let mouse = &mut self.talk.mouse;
        match (text.chars().last(), numbers.as_slice()) {
            (Some('t'), &[6, height, width]) => {
                self.cell = CellSize::new(width, height).or(self.cell)
            }
            (Some('S'), &[1, 0, colours]) => self.colours = Some(colours),
            (Some('c'), [_class, features @ ..]) if text.starts_with('?') => {
                self.talk.has_answered = true;
                self.sixel = features.contains(&4);
                let has_few = self.colours.is_some_and(|it| it < COLOURS_NEEDED);
                self.talk.wants_colours = self.sixel && has_few && !self.kitty;
            }
            (Some('y'), [1016, 2]) if *mouse == PixelMouse::Asked => *mouse = PixelMouse::Offered,
            (Some('y'), [1016, 1]) => *mouse = PixelMouse::On,
            _ => {}
        }
    }

    /// The size of a cell, if the mouse is reported in pixels.
    pub fn pixel_mouse(&self) -> Option<CellSize> {
        self.cell.filter(|_| self.talk.mouse == PixelMouse::On)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_terminal_that_layers_images_is_sent_clear_pixels() {
        let look = Look {
            depth: Depth::True,
            graphics: Graphics::Sixel,
            ..crate::tests::PLAIN
        };
        for (name, layers) in [
            ("XTerm(379)", true),
            ("mlterm(3.9.3)", false),
            ("iTerm2 3.5", false),
        ] {
            let mut abilities = Abilities::default();
            abilities.hear(&Answer::Dcs(format!(">|{name}")));
            assert_eq!(abilities.offer(look).unwrap().0, Protocol::Sixel { layers });
        }
    }
}
