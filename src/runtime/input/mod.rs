//! What the terminal sends: keys, the mouse, pastes, and answers to our questions.

#[cfg(unix)]
mod parser;
#[cfg(unix)]
mod paste;
#[cfg(any(test, not(unix)))]
#[cfg_attr(unix, expect(dead_code, reason = "built here only to be checked"))]
mod portable;
#[cfg(unix)]
mod reader;
#[cfg(unix)]
mod sequence;
#[cfg(all(test, unix))]
mod tests;

use crossterm::event::MouseEvent;

#[cfg(not(unix))]
pub(super) use self::portable::Reader;
#[cfg(unix)]
pub(super) use self::reader::Reader;
use crate::ui::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    #[cfg_attr(not(unix), expect(dead_code, reason = "crossterm reports none"))]
    Answer(Answer),
}

/// A terminal's answer, without its introducer and string terminator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "crossterm reports none"))]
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
