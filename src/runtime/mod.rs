//! The event loop, which joins the state to the terminal, the worker and the disk.

mod console;
mod disk;
mod event_loop;
mod input;
mod mouse;
mod painter;
mod terminal;
mod worker;

use std::io;
use std::time::Duration;

use ratatui::layout::Size;
#[cfg(test)]
pub(crate) use {
    disk::{at_launch, perform},
    painter::repaint,
    worker::Players,
};

use self::console::{Console, Farewell};
pub(crate) use self::event_loop::{EventLoop, Host, Message};
use crate::app::{App, Effect, Event, Launch};
use crate::storage::Storage;
use crate::ui::Frame;
use crate::ui::look::Look;

/// Runs the game until the player quits.
pub(crate) fn run(app: App, storage: Storage, launch: Launch) -> io::Result<()> {
    let stored = disk::at_launch(&storage).into_iter().map(Event::Stored);
    let console = Console::open(stored.chain([Event::Launch(launch)]).collect())?;
    let mail = console.mailbox();
    let worker = worker::Worker::spawn(move |id, reply| mail(Event::Reply(id, reply)))?;
    let system = System {
        console,
        worker,
        storage,
    };
    let mut event_loop = EventLoop::new(app, system);
    while !event_loop.has_quit {
        event_loop.turn();
    }
    let (farewell, error) = (event_loop.host.console.farewell, event_loop.error.take());
    drop(event_loop);
    match farewell {
        // Dying of the signal itself tells the shell what happened.
        #[cfg(unix)]
        Some(Farewell::Signal(signal)) => signal_hook::low_level::emulate_default_handler(signal),
        Some(Farewell::Hangup) => Ok(()),
        None => error.map_or(Ok(()), Err),
    }
}

/// The real world.
struct System {
    console: Console,
    worker: worker::Worker,
    storage: Storage,
}

impl Host for System {
    fn now(&self) -> Duration {
        self.console.now()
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
            Effect::Start(id, job) => self.worker.start(id, job),
            Effect::Stop => self.worker.stop(),
            Effect::Copy(text) => self.console.copy(&text)?,
            Effect::Redraw => self.console.redraw(),
            Effect::Suspend => self.console.suspend()?,
            Effect::Quit => self.console.close(),
            // Thousands of files take long enough to notice.
            Effect::List => {
                let (storage, mail) = (self.storage.clone(), self.console.mailbox());
                std::thread::spawn(move || {
                    let news = disk::perform(&storage, Effect::List).into_iter();
                    news.map(Event::Stored).for_each(mail);
                });
            }
            other => {
                let news = disk::perform(&self.storage, other).into_iter();
                news.map(Event::Stored).for_each(self.console.mailbox());
            }
        }
        Ok(())
    }
}
