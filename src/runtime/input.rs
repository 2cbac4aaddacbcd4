//! Threads that wait for keys, the mouse, signals and the end of the terminal.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Message;
use super::console::{Arrival, Farewell};
use crate::app::Event;
use crate::ui::{Heading, Key};

/// How long an Esc waits for the rest of an arrow key that a slow link has split.
const ESCAPE_WAIT: Duration = Duration::from_millis(40);

pub(super) fn listen(sender: &Sender<Arrival>) {
    let keys = sender.clone();
    thread::spawn(move || {
        let _ = read_terminal(&keys);
        let _ = keys.send(Arrival::Farewell(Farewell::Hangup));
    });
    #[cfg(unix)]
    {
        let hangup = sender.clone();
        thread::spawn(move || wait_for_hangup(&hangup));
    }
}

/// Forwards the signals that end or stop a program, so that it can tidy up first.
#[cfg(unix)]
pub(super) fn catch_signals(sender: Sender<Arrival>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(match signal {
                SIGTSTP => Arrival::from(Event::Key(Key::Ctrl('z'))),
                _ => Arrival::Farewell(Farewell::Signal(signal)),
            });
        }
    });
    Ok(())
}

/// crossterm spins inside its read when the terminal closes, so another thread must notice.
#[cfg(unix)]
fn wait_for_hangup(sender: &Sender<Arrival>) {
    use rustix::event::{PollFd, PollFlags, poll};
    let screen = io::stdout();
    let mut watched = [PollFd::new(&screen, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
    {
        let _ = sender.send(Arrival::Farewell(Farewell::Hangup));
    }
}

fn read_terminal(sender: &Sender<Arrival>) -> io::Result<()> {
    let mut joiner = Joiner::default();
    loop {
        let mut keys = Vec::new();
        let mut other = None;
        if joiner.holds_escape() && !event::poll(ESCAPE_WAIT)? {
            keys.extend(joiner.give_up());
        } else {
            match event::read()? {
                Raw::Key(event) => {
                    keys.extend(keys_of(event).into_iter().flat_map(|key| joiner.push(key)))
                }
                Raw::Mouse(mouse) => other = Some(Arrival::Message(Message::Mouse(mouse))),
                Raw::Paste(text) => other = Some(Arrival::from(Event::Paste(text))),
                Raw::Resize(..) => other = Some(Arrival::Resized),
                Raw::FocusGained | Raw::FocusLost => {}
            }
        }
        if other.is_some() {
            keys.extend(joiner.give_up());
        }
        let keys = keys.into_iter().map(|key| Arrival::from(Event::Key(key)));
        for message in keys.chain(other) {
            sender.send(message).map_err(io::Error::other)?;
        }
    }
}

fn keys_of(event: KeyEvent) -> Vec<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = |heading| {
        if held(KeyModifiers::SHIFT) {
            Key::ShiftArrow(heading)
        } else {
            Key::Arrow(heading)
        }
    };
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Vec::new(),
        // AltGr arrives as both Ctrl and Alt.
        KeyCode::Char(c) if held(KeyModifiers::CONTROL | KeyModifiers::ALT) => Key::Char(c),
        KeyCode::Char('j') if held(KeyModifiers::CONTROL) => Key::Enter,
        KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Key::Backspace,
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Key::Ctrl(c),
        // Esc and a key that arrive together read as Alt.
        KeyCode::Char(c) if held(KeyModifiers::ALT) => return vec![Key::Esc, Key::Char(c)],
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => arrow(Heading::Up),
        KeyCode::Down => arrow(Heading::Down),
        KeyCode::Left => arrow(Heading::Left),
        KeyCode::Right => arrow(Heading::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::Char('?'),
        _ => return Vec::new(),
    };
    vec![key]
}

/// Puts together an arrow key whose bytes came in separate reads.
#[derive(Debug, Default, PartialEq)]
enum Joiner {
    #[default]
    Idle,
    /// An Esc is held back.
    Escape,
    /// The Esc has been passed on, but the rest of its sequence may still come.
    Late,
    /// Inside a sequence, with the parameters so far.
    Sequence(String),
    /// Inside a sequence whose Esc has left the screen that the key was meant for.
    Stray,
}

impl Joiner {
    fn holds_escape(&self) -> bool {
        *self == Self::Escape
    }

    fn give_up(&mut self) -> Option<Key> {
        self.holds_escape().then(|| {
            *self = Self::Late;
            Key::Esc
        })
    }

    fn push(&mut self, key: Key) -> Vec<Key> {
        let (next, keys) = match (std::mem::take(self), key) {
            (Self::Late, Key::Char('[')) | (Self::Stray, Key::Char('0'..='9' | ';' | '<')) => {
                (Self::Stray, vec![])
            }
            (Self::Stray, Key::Char(_)) => (Self::Idle, vec![]),
            (Self::Escape, Key::Char('[' | 'O')) => (Self::Sequence(String::new()), vec![]),
            (Self::Sequence(so_far), Key::Char(c @ ('0'..='9' | ';' | '<')))
                if so_far.len() < 16 =>
            {
                (Self::Sequence(format!("{so_far}{c}")), vec![])
            }
            (Self::Sequence(parameters), Key::Char(last)) => {
                let arrow = if parameters.ends_with(";2") {
                    Key::ShiftArrow
                } else {
                    Key::Arrow
                };
                let heading = "ABCD"
                    .find(last)
                    .map(|i| [Heading::Up, Heading::Down, Heading::Right, Heading::Left][i]);
                (Self::Idle, heading.map(arrow).into_iter().collect())
            }
            (Self::Escape, Key::Esc) => (Self::Escape, vec![Key::Esc]),
            (Self::Escape, key) => (Self::Idle, vec![Key::Esc, key]),
            (_, Key::Esc) => (Self::Escape, vec![]),
            (_, key) => (Self::Idle, vec![key]),
        };
        *self = next;
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(text: &str) -> Vec<Key> {
        let mut joiner = Joiner::default();
        let keys = text
            .chars()
            .map(|c| if c == '\x1b' { Key::Esc } else { Key::Char(c) });
        let mut keys: Vec<_> = keys.flat_map(|key| joiner.push(key)).collect();
        keys.extend(joiner.give_up());
        keys
    }

    #[test]
    fn a_split_arrow_is_an_arrow() {
        assert_eq!(joined("\x1b[A"), [Key::Arrow(Heading::Up)]);
        assert_eq!(joined("\x1bOD"), [Key::Arrow(Heading::Left)]);
        assert_eq!(joined("\x1b[1;2C"), [Key::ShiftArrow(Heading::Right)]);
        assert_eq!(joined("\x1b[<35;10;4M"), []);
    }

    #[test]
    fn a_real_escape_is_kept() {
        assert_eq!(joined("\x1b\x1b"), [Key::Esc, Key::Esc]);
        assert_eq!(joined("\x1bu"), [Key::Esc, Key::Char('u')]);
    }

    #[test]
    fn releasing_a_key_does_nothing() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        assert_eq!(keys_of(event(KeyEventKind::Press)), [Key::Enter]);
        assert_eq!(keys_of(event(KeyEventKind::Release)), []);
    }
}
