//! The terminal as the loop sees it: input and signals in, frames out, and the time.

#[cfg(windows)]
mod closing;
#[cfg(unix)]
mod signals;
mod stopwatch;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::execute;
use crossterm::style::Print;
use ratatui::layout::Size;

use self::stopwatch::{BEAT, Pace, Stopwatch};
use super::Message;
use super::device;
use super::input::{Input, LoopMessage, Reader, Termination};
use super::pictures::Abilities;
use super::terminal::{Fit, Terminal};
use crate::app::Event;
use crate::ui::Frame;
use crate::ui::look::Look;

/// Whose the terminal is.
enum Ownership {
    Ours {
        _reader: Reader,
    },
    /// We are a background job. Touching the terminal would stop us, deaf to `kill`.
    Away,
    Closed,
}

pub(super) struct Console {
    terminal: Terminal,
    ownership: Ownership,
    sender: Sender<LoopMessage>,
    inbox: Receiver<LoopMessage>,
    stopwatch: Stopwatch,
    pub termination: Option<Termination>,
}

impl Console {
    /// Takes the terminal over. `first` comes before any input.
    pub fn open(first: Vec<Event>) -> io::Result<Self> {
        let (sender, inbox) = mpsc::channel();
        let mut console = Self {
            terminal: Terminal::new(),
            ownership: Ownership::Away,
            sender,
            inbox,
            stopwatch: Stopwatch::start(Instant::now()),
            termination: None,
        };
        first.into_iter().for_each(console.mailbox());
        #[cfg(unix)]
        signals::catch(
            console.sender.clone(),
            console.stopwatch.was_stopped.clone(),
        )?;
        #[cfg(windows)]
        closing::catch(console.sender.clone())?;
        console.claim()?;
        Ok(console)
    }

    /// A way for another thread to send the state an event.
    pub fn mailbox(&self) -> impl Fn(Event) + Clone + Send + use<> {
        let sender = self.sender.clone();
        move |event| drop(sender.send(LoopMessage::Event(event)))
    }

    /// The time since launch, less any spent stopped or in the background.
    pub fn now(&self) -> Duration {
        self.stopwatch.read(Instant::now())
    }

    /// The next message, unless [`Self::now`] moves on by `patience` first.
    pub fn receive(&mut self, patience: Duration) -> Option<Message> {
        let deadline = self.now().checked_add(patience);
        loop {
            let arrival = self.wait(deadline).or_else(|| self.look_for_foreground());
            if let Some(message) = arrival.and_then(|arrival| self.message_of(arrival)) {
                return Some(message);
            }
            if deadline.is_some_and(|deadline| self.now() >= deadline) {
                return None;
            }
        }
    }

    /// Waits one beat at most, unless nothing depends on the time.
    fn wait(&mut self, deadline: Option<Duration>) -> Option<LoopMessage> {
        if deadline.is_none() && !matches!(self.ownership, Ownership::Away) {
            self.stopwatch.set(Pace::Asleep, Instant::now());
            let arrival = self.inbox.recv().ok();
            self.stopwatch.set(Pace::Beating, Instant::now());
            return arrival;
        }
        let left = deadline.map_or(BEAT, |deadline| deadline.saturating_sub(self.now()));
        let stands_still = matches!(self.ownership, Ownership::Away) && !left.is_zero();
        let time = if stands_still { BEAT } else { left.min(BEAT) };
        self.inbox.recv_timeout(time).ok()
    }

    /// A shell's `fg` sends no signal to a job that is running.
    fn look_for_foreground(&self) -> Option<LoopMessage> {
        #[cfg(unix)]
        if matches!(self.ownership, Ownership::Away) {
            return match device::is_in_front() {
                Some(in_front) => in_front.then_some(LoopMessage::Continued),
                None => Some(LoopMessage::Termination(Termination::Hangup)),
            };
        }
        None
    }

    fn message_of(&mut self, arrival: LoopMessage) -> Option<Message> {
        Some(Message::App(match arrival {
            LoopMessage::Event(event) => event,
            LoopMessage::Input(Input::Key(key)) => Event::Key(key),
            LoopMessage::Input(Input::Paste(text)) => Event::Paste(text),
            LoopMessage::Input(Input::Mouse(mouse)) => {
                return Some(Message::Mouse(self.terminal.locate(mouse)));
            }
            LoopMessage::Input(Input::Answer(answer)) => {
                self.terminal.hear(&answer);
                Event::Tick
            }
            LoopMessage::Resized => {
                self.terminal.resized();
                Event::Tick
            }
            #[cfg(unix)]
            LoopMessage::Continued => match self.claim() {
                Ok(()) => Event::Tick,
                Err(_) => self.end(Termination::Hangup),
            },
            LoopMessage::Termination(termination) => self.end(termination),
        }))
    }

    fn end(&mut self, termination: Termination) -> Event {
        self.termination.get_or_insert(termination);
        Event::Terminate
    }

    /// Takes the terminal afresh if we are in the foreground, and otherwise lets go of it.
    fn claim(&mut self) -> io::Result<()> {
        match self.ownership {
            Ownership::Closed => {}
            _ if device::is_in_front() == Some(false) => self.let_go(Ownership::Away),
            Ownership::Ours { .. } => self.terminal.take()?,
            Ownership::Away => {
                self.terminal.take()?;
                let _reader = Reader::start(&self.sender)?;
                self.ownership = Ownership::Ours { _reader };
                self.stopwatch.set(Pace::Beating, Instant::now());
            }
        }
        Ok(())
    }

    fn let_go(&mut self, ownership: Ownership) {
        let pace = match ownership {
            Ownership::Away => Pace::Paused,
            Ownership::Ours { .. } | Ownership::Closed => Pace::Beating,
        };
        self.stopwatch.set(pace, Instant::now());
        self.ownership = ownership;
        self.terminal.give_back();
    }

    /// Asks the system too, since a frame may be ready before the news of `bg` has arrived.
    fn may_write(&self) -> bool {
        matches!(self.ownership, Ownership::Ours { .. }) && device::is_in_front() != Some(false)
    }

    pub fn window(&self) -> Size {
        Terminal::size()
    }

    pub fn abilities(&self) -> &Abilities {
        self.terminal.abilities()
    }

    pub fn show(&mut self, frame: &Frame, look: Look) -> io::Result<()> {
        if self.may_write()
            && let Fit::Needs(cell) = self.terminal.show(frame, look)?
        {
            self.mailbox()(Event::Pixels(cell));
        }
        Ok(())
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        if self.may_write() {
            self.terminal.copy(text)?;
        }
        Ok(())
    }

    pub fn ring(&mut self) -> io::Result<()> {
        if self.may_write() {
            execute!(io::stdout(), Print('\x07'))?;
        }
        Ok(())
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.ownership, Ownership::Closed)
    }

    /// Makes the next frame a whole one.
    pub fn redraw(&mut self) {
        self.terminal.forget();
    }

    /// Returns once the shell continues us, or at once if there is no shell to do so.
    pub fn suspend(&mut self) -> io::Result<()> {
        if !matches!(self.ownership, Ownership::Closed) {
            self.let_go(Ownership::Away);
        }
        device::stop_job();
        self.claim()
    }

    /// Hands the terminal back for good. Events from other threads, and signals, still arrive.
    pub fn close(&mut self) {
        self.let_go(Ownership::Closed);
    }
}
