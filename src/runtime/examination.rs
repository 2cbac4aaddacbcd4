//! Asks the terminal about itself, outside any game.

use std::io;
use std::time::Duration;

use ratatui::layout::Size;

use super::console::Console;
use super::pictures::Pictures;
use crate::ui::Frame;
use crate::ui::look::Look;

const PATIENCE: Duration = Duration::from_secs(1);

/// The size of the terminal, and how a game would show its board there. It is taken over for a
/// moment to ask.
pub(crate) fn examine(look: Look) -> io::Result<(Size, Pictures)> {
    let mut console = Console::open(Vec::new())?;
    let deadline = console.now() + PATIENCE;
    loop {
        // An answer may lead to another question.
        console.show(&Frame::default(), look)?;
        let patience = deadline.saturating_sub(console.now());
        let is_waiting = console.abilities().is_waiting(look) && console.termination.is_none();
        if !is_waiting || console.receive(patience).is_none() {
            return Ok((console.window(), console.abilities().pictures(look)));
        }
    }
}
