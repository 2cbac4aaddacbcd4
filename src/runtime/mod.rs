//! The event loop, which joins the state to the terminal, the worker and the disk.

mod disk;
mod input;
mod mouse;
mod painter;
mod terminal;
mod worker;

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

#[cfg(test)]
pub(crate) use {
    disk::{at_launch, perform},
    mouse::Mouse,
    painter::repaint,
    worker::Players,
};

use crate::app::{App, Effect, Event, Launch};
use crate::screens;
use crate::storage::Storage;

/// Anything that wakes the loop.
enum Message {
    App(Event),
    Mouse(crossterm::event::MouseEvent),
    Resized,
    Hangup,
    #[cfg(unix)]
    Signal(i32),
}

/// Runs the game until the player quits.
pub(crate) fn run(app: App, storage: Storage, launch: Launch) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    #[cfg(unix)]
    input::catch_signals(sender.clone())?;
    let replies = sender.clone();
    let worker = worker::Worker::spawn(move |id, reply| {
        drop(replies.send(Message::App(Event::Reply(id, reply))))
    })?;
    let terminal = terminal::Terminal::take()?;
    input::listen(&sender);
    let mut queue: VecDeque<_> = disk::at_launch(&storage)
        .into_iter()
        .map(Event::Stored)
        .collect();
    queue.push_back(Event::Launch(launch));
    let mut runtime = Runtime {
        terminal,
        worker,
        app,
        storage,
        sender,
        inbox,
        queue,
        mouse: mouse::Mouse::default(),
        epoch: Instant::now(),
        farewell: None,
    };
    let result = runtime.serve();
    let farewell = runtime.farewell;
    drop(runtime);
    match farewell {
        // Dying of the signal itself tells the shell what happened.
        #[cfg(unix)]
        Some(Farewell::Signal(signal)) => signal_hook::low_level::emulate_default_handler(signal),
        Some(Farewell::Hangup) => Ok(()),
        None => result,
    }
}

/// What ended the program, other than the player.
#[derive(Clone, Copy)]
enum Farewell {
    Hangup,
    #[cfg(unix)]
    Signal(i32),
}

struct Runtime {
    /// First, so that it is handed back before the worker is waited for.
    terminal: terminal::Terminal,
    worker: worker::Worker,
    app: App,
    storage: Storage,
    sender: Sender<Message>,
    inbox: Receiver<Message>,
    /// Events that come before anything in the inbox.
    queue: VecDeque<Event>,
    mouse: mouse::Mouse,
    /// The launch, moved on by the time spent suspended.
    epoch: Instant,
    farewell: Option<Farewell>,
}

impl Runtime {
    fn serve(&mut self) -> io::Result<()> {
        let mut error = None;
        loop {
            let event = self.queue.pop_front().unwrap_or_else(|| self.wait());
            let effects = self.app.update(event, self.epoch.elapsed());
            // The frame comes first, so that a slow disk never holds up a stone.
            let quits = effects.iter().any(|effect| matches!(effect, Effect::Quit));
            let mut result = if self.queue.is_empty() && !quits {
                self.draw()
            } else {
                Ok(())
            };
            for effect in effects {
                result = result.and(self.perform(effect));
            }
            if quits {
                return error.map_or(Ok(()), Err);
            }
            if let Err(failed) = result {
                error = Some(failed);
                self.queue.push_back(Event::Terminate);
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let mode = self.app.mode();
        let targets = self.terminal.show(self.app.cx.look.depth, |buffer| {
            screens::draw(&self.app, mode, buffer)
        })?;
        self.mouse.aim_at(targets);
        Ok(())
    }

    /// Blocks until something happens that the state must hear of.
    fn wait(&mut self) -> Event {
        let wake_at = self.app.wake_at();
        loop {
            let patience =
                wake_at.map_or(Duration::MAX, |at| at.saturating_sub(self.epoch.elapsed()));
            self.farewell = Some(match self.inbox.recv_timeout(patience) {
                Ok(Message::App(event)) => {
                    self.mouse.forget_hover();
                    return event;
                }
                Ok(Message::Mouse(event)) => match self.mouse.action(event) {
                    Some(action) => return Event::Mouse(action),
                    None => continue,
                },
                Ok(Message::Resized) => {
                    self.terminal.forget();
                    return Event::Tick;
                }
                Err(RecvTimeoutError::Timeout) => return Event::Tick,
                Ok(Message::Hangup) | Err(RecvTimeoutError::Disconnected) => Farewell::Hangup,
                #[cfg(unix)]
                Ok(Message::Signal(signal)) => Farewell::Signal(signal),
            });
            return Event::Terminate;
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Start(id, job) => self.worker.start(id, job),
            Effect::Stop => self.worker.stop(),
            Effect::Copy(text) => self.terminal.copy(&text)?,
            Effect::Redraw => {
                self.terminal.forget();
                self.draw()?;
            }
            Effect::Suspend => {
                let stopped = Instant::now();
                self.terminal.suspend()?;
                self.epoch += stopped.elapsed();
                self.draw()?;
            }
            // Thousands of files take long enough to notice.
            Effect::List => {
                let (storage, sender) = (self.storage.clone(), self.sender.clone());
                std::thread::spawn(move || {
                    let news = disk::perform(&storage, Effect::List).into_iter();
                    news.for_each(|stored| drop(sender.send(Message::App(Event::Stored(stored)))));
                });
            }
            other => self.queue.extend(
                disk::perform(&self.storage, other)
                    .into_iter()
                    .map(Event::Stored),
            ),
        }
        Ok(())
    }
}
