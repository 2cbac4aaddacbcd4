//! The event loop, which joins the state to the terminal, the workers and the disk.

mod console;
#[cfg_attr(unix, path = "device/unix.rs")]
#[cfg_attr(windows, path = "device/windows.rs")]
mod device;
mod event_loop;
mod examination;
mod input;
mod link;
mod mouse;
mod pace;
mod painter;
mod pictures;
mod players;
mod terminal;
mod workers;

use std::io;
use std::time::Duration;

use jiff::Zoned;
use jiff::civil::Date;
use ratatui::layout::Size;
#[cfg(test)]
pub(crate) use {painter::repaint, workers::Tools};

use self::console::Console;
pub(crate) use self::event_loop::{EventLoop, Host, Message};
pub(crate) use self::examination::examine;
use self::input::Termination;
use self::link::Links;
pub(crate) use self::pictures::Pictures;
use self::workers::Workers;
use crate::app::{App, Event, Launch, Leftovers};
use crate::features::Effect;
use crate::storage::Storage;
use crate::ui::Frame;
use crate::ui::look::Look;

/// Runs the game until the player quits. `tell` gets whatever could not be saved, once the
/// terminal is handed back and before a signal has its way.
pub(crate) fn run(
    app: App,
    storage: Storage,
    launch: Launch,
    tell: impl FnOnce(Leftovers),
) -> io::Result<()> {
    // Read first: the start screen depends on it, and until then Ctrl-C works as usual.
    let console = Console::open(vec![Event::Launch(Box::new(storage.kept()), launch)])?;
    let workers = Workers::new(storage, console.mailbox());
    let links = Links::new(console.mailbox());
    let mut event_loop = EventLoop::new(
        app,
        System {
            console,
            workers,
            links,
        },
    );
    while !event_loop.app.has_quit() {
        event_loop.turn();
    }
    tell(event_loop.finish());
    event_loop.host.links.finish();
    let (termination, error) = (event_loop.host.console.termination, event_loop.error.take());
    drop(event_loop);
    match termination {
        // Dying of the signal itself tells the shell what happened.
        #[cfg(unix)]
        Some(Termination::Signal(signal)) => {
            signal_hook::low_level::emulate_default_handler(signal)
        }
        Some(Termination::Hangup) => Ok(()),
        None => error.map_or(Ok(()), Err),
    }
}

/// Whether keys can be had from a terminal, whatever standard input is.
pub(crate) fn has_keyboard() -> bool {
    device::open().is_ok()
}

/// The real world.
struct System {
    console: Console,
    workers: Workers,
    links: Links,
}

impl Host for System {
    fn now(&self) -> Duration {
        self.console.now()
    }

    fn today(&self) -> Date {
        Zoned::now().date()
    }

    fn receive(&mut self, patience: Duration) -> Option<Message> {
        self.console.receive(patience)
    }

    fn window(&self) -> Size {
        self.console.window()
    }

    fn show(&mut self, frame: &Frame, look: Look) -> io::Result<()> {
        self.console.show(frame, look)
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Start(id, job) => self.workers.start(id, job)?,
            Effect::Stop(id) => self.workers.stop(id),
            Effect::Link(order) => self.links.obey(order, self.console.is_closed()),
            Effect::Bell => self.console.ring()?,
            Effect::Copy(text) => self.console.copy(&text)?,
            Effect::Redraw => self.console.redraw(),
            Effect::Suspend => self.console.suspend()?,
            Effect::Quit => self.console.close(),
        }
        Ok(())
    }
}
