//! What the terminal sends: keys, the mouse, pastes, and answers to our questions.

#[cfg(any(test, windows))]
mod keystrokes;
mod parser;
mod paste;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod reader;
mod sequence;
#[cfg(test)]
mod tests;

use crossterm::event::MouseEvent;

pub(super) use self::reader::Reader;
use crate::app::Event;
use crate::ui::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    Answer(Answer),
}

/// A terminal's answer, without its introducer and string terminator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// After `ESC [`, with the final letter: `?62;4c`, `6;20;10t`, `?2026;2$y`.
    Csi(String),
    /// After `ESC _`: `Gi=31;OK`.
    Apc(String),
    /// After `ESC P`: `>|XTerm(379)`.
    Dcs(String),
    /// After `ESC ]`: `11;rgb:0000/0000/0000`.
    Osc(String),
}

/// What the program's threads send to the one that runs the loop.
pub(super) enum LoopMessage {
    Event(Event),
    Input(Input),
    Resized,
    /// The program runs again after a stop, in the foreground or not.
    #[cfg(unix)]
    Continued,
    Termination(Termination),
}

/// What ended the program, other than the player.
#[derive(Clone, Copy)]
pub(super) enum Termination {
    Hangup,
    #[cfg(unix)]
    Signal(i32),
}
