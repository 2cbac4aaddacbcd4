//! The terminal as the loop sees it: input and signals in, frames out, and the time.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::terminal::Terminal;
use super::{Message, input};
use crate::app::Event;
use crate::ui::Frame;
use crate::ui::look::Look;

/// What the program's threads send to the one that runs the loop.
pub(super) enum Arrival {
    Message(Message),
    Resized,
    Farewell(Farewell),
}

impl From<Event> for Arrival {
    fn from(event: Event) -> Self {
        Self::Message(Message::App(event))
    }
}

/// What ended the program, other than the player.
#[derive(Clone, Copy)]
pub(super) enum Farewell {
    Hangup,
    #[cfg(unix)]
    Signal(i32),
}

pub(super) struct Console {
    terminal: Terminal,
    sender: Sender<Arrival>,
    inbox: Receiver<Arrival>,
    /// The launch, moved on by the time spent suspended.
    epoch: Instant,
    pub farewell: Option<Farewell>,
}

impl Console {
    /// Takes the terminal over. `first` comes before any input.
    pub fn open(first: Vec<Event>) -> io::Result<Self> {
        let (sender, inbox) = mpsc::channel();
        for event in first {
            let _ = sender.send(event.into());
        }
        #[cfg(unix)]
        input::catch_signals(sender.clone())?;
        let terminal = Terminal::take()?;
        input::listen(&sender);
        Ok(Self {
            terminal,
            sender,
            inbox,
            epoch: Instant::now(),
            farewell: None,
        })
    }

    /// A way for another thread to send the state an event.
    pub fn mailbox(&self) -> impl Fn(Event) + Clone + Send + use<> {
        let sender = self.sender.clone();
        move |event| drop(sender.send(event.into()))
    }

    pub fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    pub fn receive(&mut self, patience: Duration) -> Option<Message> {
        let farewell = match self.inbox.recv_timeout(patience) {
            Ok(Arrival::Message(message)) => return Some(message),
            Ok(Arrival::Resized) => {
                self.terminal.forget();
                return Some(Message::App(Event::Tick));
            }
            Err(RecvTimeoutError::Timeout) => return None,
            Ok(Arrival::Farewell(farewell)) => farewell,
            Err(RecvTimeoutError::Disconnected) => Farewell::Hangup,
        };
        self.farewell.get_or_insert(farewell);
        Some(Message::App(Event::Terminate))
    }

    pub fn window(&self) -> Size {
        Terminal::size()
    }

    pub fn show(&mut self, frame: &Frame, look: Look) -> io::Result<()> {
        self.terminal.show(frame, look.depth)
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.terminal.copy(text)
    }

    /// Makes the next frame a whole one.
    pub fn redraw(&mut self) {
        self.terminal.forget();
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        let stopped = Instant::now();
        self.terminal.suspend()?;
        self.epoch += stopped.elapsed();
        Ok(())
    }

    /// Hands the terminal back for good. Events from other threads, and signals, still arrive.
    pub fn close(&mut self) {
        self.terminal.give_back();
    }
}
