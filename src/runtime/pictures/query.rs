//! Asks the terminal what it can show, without ever waiting for it to answer.

use std::env;

use super::sixel::Grain;
use super::terminals::Support;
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
    Sixel(Grain),
}

/// How the board is shown, or why it is in characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pictures {
    Multiplexer,
    /// The game is in ASCII or has few colours.
    Plain,
    /// The player has switched them off.
    Off,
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
    name: Option<String>,
    /// What the environment calls it, which may be left over from another terminal.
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
        let variable = |name: &str| env::var(name).unwrap_or_default();
        let term = variable("TERM");
        Self {
            in_multiplexer: ["TMUX", "STY", "ZELLIJ"]
                .iter()
                .any(|it| !variable(it).is_empty())
                || term.starts_with("tmux")
                || term.starts_with("screen"),
            program: match variable("MLTERM").is_empty() {
                true => env::var("TERM_PROGRAM").unwrap_or_else(|_| variable("LC_TERMINAL")),
                false => "mlterm".to_owned(),
            },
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

    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.program)
    }

    /// Over SSH only its name gives a multiplexer away.
    fn is_multiplexer(&self) -> bool {
        self.in_multiplexer || self.name.as_deref().map(Support::of) == Some(Support::Multiplexer)
    }

    fn carries_kitty(&self) -> bool {
        self.kitty && self.name.as_deref().map(Support::of) == Some(Support::Kitty)
    }

    fn carries_sixel(&self) -> bool {
        self.sixel && matches!(Support::of(self.name()), Support::Kitty | Support::Sixel(_))
    }

    fn wish(&self, look: Look) -> Graphics {
        // A console of 16 colours has no pictures, and may print the questions.
        let is_plain = match look.graphics {
            Graphics::Auto => !look.paints() || look.depth == Depth::Sixteen,
            _ => !look.paints(),
        };
        if is_plain || self.is_multiplexer() {
            Graphics::Off
        } else {
            look.graphics
        }
    }

    /// How pictures can be shown, and in cells of what size.
    pub fn offer(&self, look: Look) -> Option<(Protocol, CellSize)> {
        let sixel = Protocol::Sixel(match Support::of(self.name()) {
            Support::Sixel(grain) => grain,
            _ => Grain::Cells,
        });
        let assumed = self.cell.or(CellSize::new(USUAL_CELL.0, USUAL_CELL.1));
        let has_colours = self.colours.is_none_or(|it| it >= COLOURS_NEEDED);
        match self.wish(look) {
            Graphics::Kitty => Some((Protocol::Kitty, assumed?)),
            Graphics::Sixel => Some((sixel, assumed?)),
            Graphics::Auto if self.carries_kitty() => Some((Protocol::Kitty, self.cell?)),
            Graphics::Auto if self.carries_sixel() && has_colours => Some((sixel, self.cell?)),
            Graphics::Auto | Graphics::Off => None,
        }
    }

    /// Whether an answer is still to come that could change [`pictures`](Self::pictures).
    pub fn is_waiting(&self, look: Look) -> bool {
        let lacks_colours = self.talk.wants_colours && self.colours < Some(COLOURS_NEEDED);
        self.wish(look) != Graphics::Off && (!self.talk.has_answered || lacks_colours)
    }

    pub fn pictures(&self, look: Look) -> Pictures {
        match self.offer(look) {
            Some((Protocol::Kitty, _)) => Pictures::Kitty,
            Some((Protocol::Sixel(_), _)) => Pictures::Sixel,
            None if self.is_multiplexer() => Pictures::Multiplexer,
            None if look.graphics == Graphics::Off => Pictures::Off,
            None if self.wish(look) == Graphics::Off => Pictures::Plain,
            None if self.talk.has_answered => Pictures::None,
            None => Pictures::NoAnswer,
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
        let is_iterm = self.name().contains("iTerm");
        let talk = &mut self.talk;
        if talk.wants_colours && !std::mem::replace(&mut talk.has_asked_colours, true) {
            orders.extend([MORE_COLOURS[0], ASK_COLOURS]);
            undoing += MORE_COLOURS[1];
        }
        // iTerm2 counts in points here and there, which are not pixels on a Retina screen.
        let is_measured = self.cell.is_some() && !is_iterm;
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
                self.name = Some(name.to_owned());
            }
            Answer::Dcs(_) | Answer::Osc(_) => {}
        }
    }

    fn hear_numbers(&mut self, text: &str) {
        let parts = text.split(|it: char| !it.is_ascii_digit());
        let numbers: Vec<u32> = parts.filter_map(|part| part.parse().ok()).collect();
        let mouse = self.talk.mouse;
        match (text.chars().last(), numbers.as_slice()) {
            (Some('t'), &[6, height, width]) => {
                self.cell = CellSize::new(width, height).or(self.cell)
            }
            (Some('S'), &[1, 0, colours]) => self.colours = Some(colours),
            (Some('c'), [_class, features @ ..]) if text.starts_with('?') => {
                self.talk.has_answered = true;
                self.sixel = features.contains(&4);
                let has_few = self.colours.is_some_and(|it| it < COLOURS_NEEDED);
                self.talk.wants_colours = self.carries_sixel() && has_few && !self.carries_kitty();
            }
            (Some('y'), [1016, 2]) if mouse == PixelMouse::Asked => {
                self.talk.mouse = PixelMouse::Offered
            }
            (Some('y'), [1016, 1]) => self.talk.mouse = PixelMouse::On,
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
    fn a_claim_is_believed_only_where_our_pictures_are_known_to_work() {
        let look = Look {
            depth: Depth::True,
            ..crate::tests::PLAIN
        };
        for (name, program, expected) in [
            (Some("kitty(0.26.5)"), "vscode", Pictures::Kitty),
            (Some("ghostty 1.1.3"), "", Pictures::Kitty),
            (Some("xterm.js(6.1.0)"), "", Pictures::Sixel),
            (Some("foot(1.13.1)"), "", Pictures::Sixel),
            (None, "", Pictures::Sixel),
            (None, "ghostty", Pictures::Sixel),
            (None, "WezTerm", Pictures::None),
            (Some("WezTerm 20240203"), "", Pictures::None),
            (Some("Warp(v0.2025)"), "", Pictures::None),
            (Some("Zellij(4301)"), "", Pictures::Multiplexer),
            (Some("tmux 3.5"), "", Pictures::Multiplexer),
        ] {
            let mut abilities = Abilities {
                program: program.to_owned(),
                ..Abilities::default()
            };
            abilities.hear(&Answer::Csi("6;20;10t".into()));
            abilities.hear(&Answer::Apc("Gi=31;OK".into()));
            assert_eq!(abilities.offer(look), None);
            name.inspect(|name| abilities.hear(&Answer::Dcs(format!(">|{name}"))));
            abilities.hear(&Answer::Csi("?62;4c".into()));
            assert_eq!(abilities.pictures(look), expected, "{name:?} {program}");
        }
    }

    #[test]
    fn only_a_terminal_that_layers_images_is_sent_clear_pixels() {
        let look = Look {
            depth: Depth::True,
            graphics: Graphics::Sixel,
            ..crate::tests::PLAIN
        };
        for (name, grain) in [
            ("XTerm(379)", Grain::Pixels),
            ("mlterm(3.9.3)", Grain::Cells),
            ("xterm.js(6.1.0)", Grain::Rows),
            ("iTerm2 3.5", Grain::Cells),
        ] {
            let mut abilities = Abilities::default();
            abilities.hear(&Answer::Dcs(format!(">|{name}")));
            assert_eq!(abilities.offer(look).unwrap().0, Protocol::Sixel(grain));
        }
    }
}
