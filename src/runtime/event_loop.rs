//! The one event loop. The program runs it on a terminal, and the screen tests on a host of theirs.

use std::io;
use std::time::Duration;

use crossterm::event::MouseEvent;
use jiff::civil::Date;
use ratatui::layout::Size;

use super::mouse::Mouse;
use crate::app::{App, Event, Leftovers};
use crate::features::Effect;
use crate::ui::Frame;
use crate::ui::look::Look;

/// A flood of events is still shown this often.
const MOST_EVENTS_A_FRAME: usize = 256;
/// How long quitting waits for a disk that does nothing, and for one that is only slow.
const PATIENCE_FOR_ONE: Duration = Duration::from_secs(5);
const PATIENCE_IN_ALL: Duration = Duration::from_secs(15);

/// Anything that wakes the loop.
pub(crate) enum Message {
    App(Event),
    Mouse(MouseEvent),
}

/// The world outside the state.
pub(crate) trait Host {
    /// The time since launch, less any for which the program was stopped.
    fn now(&self) -> Duration;

    fn today(&self) -> Date;

    /// The next message, unless none comes within `patience`.
    fn receive(&mut self, patience: Duration) -> Option<Message>;

    fn window(&self) -> Size;

    fn show(&mut self, frame: &Frame, look: Look) -> io::Result<()>;

    /// Sets the work going, and does not wait for it.
    fn perform(&mut self, effect: Effect) -> io::Result<()>;
}

pub(crate) struct EventLoop<H> {
    pub app: App,
    pub host: H,
    /// The first failure of the terminal, which ends the program.
    pub error: Option<io::Error>,
    frame: Frame,
    /// Whether the state has had an event since `frame` was drawn from it.
    stale: bool,
    /// Whether the host has yet to show `frame`.
    unshown: bool,
    mouse: Mouse,
}

impl<H: Host> EventLoop<H> {
    pub fn new(app: App, host: H) -> Self {
        Self {
            app,
            host,
            error: None,
            frame: Frame::default(),
            stale: true,
            unshown: false,
            mouse: Mouse::default(),
        }
    }

    /// Waits for something to happen, takes in all else that is waiting, and then shows one frame.
    pub fn turn(&mut self) {
        self.take_in();
        self.present();
    }

    pub fn take_in(&mut self) {
        let wake_at = self.app.wake_at();
        let patience = wake_at.map_or(Duration::MAX, |at| at.saturating_sub(self.host.now()));
        let first = self.host.receive(patience);
        let window = self.host.window();
        if window != self.app.shared.window {
            self.update(Event::Resized(window));
        }
        let today = self.host.today();
        if today != self.app.shared.today {
            self.update(Event::NewDay(today));
        }
        self.take(first.unwrap_or(Message::App(Event::Tick)));
        for _ in 1..MOST_EVENTS_A_FRAME {
            let Some(message) = self.host.receive(Duration::ZERO) else {
                break;
            };
            self.take(message);
        }
    }

    pub fn present(&mut self) {
        if !self.app.has_quit() {
            self.draw();
            if std::mem::take(&mut self.unshown) {
                let shown = self.host.show(&self.frame, self.app.shared.look);
                self.check(shown);
            }
        }
    }

    /// Waits, once the player has quit, until the disk has everything or time is up.
    pub fn finish(&mut self) -> Leftovers {
        let last_moment = self.host.now() + PATIENCE_IN_ALL;
        while let Some(write) = self.app.awaited_write() {
            let deadline = last_moment.min(self.host.now() + PATIENCE_FOR_ONE);
            while self.app.awaited_write() == Some(write) {
                let left = deadline.checked_sub(self.host.now());
                match left.and_then(|left| self.host.receive(left)) {
                    Some(message) => self.take(message),
                    None => return self.app.take_leftovers(),
                }
            }
        }
        self.app.take_leftovers()
    }

    fn take(&mut self, message: Message) {
        match message {
            Message::App(event) => {
                self.mouse.forget_hover();
                self.update(event);
            }
            Message::Mouse(event) => {
                // A click means what the keys before it have put under the mouse.
                self.draw();
                if let Some(pointer) = self.mouse.read(event, &self.frame) {
                    self.update(Event::Pointer(pointer));
                }
            }
        }
    }

    fn update(&mut self, event: Event) {
        self.stale = true;
        for effect in self.app.update(event, self.host.now()) {
            let performed = self.host.perform(effect);
            self.check(performed);
        }
    }

    fn draw(&mut self) {
        if std::mem::take(&mut self.stale) {
            self.app.draw(&mut self.frame);
            self.unshown = true;
        }
    }

    fn check(&mut self, result: io::Result<()>) {
        if let Err(error) = result
            && self.error.is_none()
        {
            self.error = Some(error);
            self.update(Event::Terminate);
        }
    }
}
