//! Asks the terminal about itself, outside any game.

use std::io;
use std::time::Duration;

use ratatui::layout::Size;

use super::console::Console;
use super::pictures::Pictures;
use crate::model::Graphics;
use crate::ui::Frame;
use crate::ui::look::Look;

const PATIENCE: Duration = Duration::from_secs(1);

/// The size of the terminal and what it can show. It is taken over for a moment to ask.
pub(crate) fn examine(look: Look) -> io::Result<(Size, Pictures)> {
    let look = Look {
        graphics: Graphics::Auto,
        ..look
    };
    let mut console = Console::open(Vec::new())?;
    console.show(&Frame::default(), look)?;
    let deadline = console.now() + PATIENCE;
    while console.pictures(look) == Pictures::NoAnswer
        && console.farewell.is_none()
        && console
            .receive(deadline.saturating_sub(console.now()))
            .is_some()
    {}
    Ok((console.window(), console.pictures(look)))
}
